//! How the paths in a report are spelled.

use std::path::{Path, PathBuf};

use coroscope::frame::Report;
use coroscope::normal_path;

/// `path` as seen from `folder`, with no `..`.
pub fn joined(folder: &Path, path: &Path) -> PathBuf {
    normal_path(&[&folder.to_string_lossy(), &path.to_string_lossy()]).into()
}

pub fn current_folder() -> PathBuf {
    std::env::current_dir().unwrap_or_default()
}

/// Relative to `root` if it is below it, and otherwise as it is.
pub fn relative(path: &Path, root: &Path) -> PathBuf {
    let is_useful = root.parent().is_some();
    match path.strip_prefix(root) {
        Ok(inside) if is_useful => inside.to_owned(),
        _ => path.to_owned(),
    }
}

pub fn make_relative(report: &mut Report, root: &Path) {
    for frame in &mut report.coroutines {
        frame.rename_files(|file| relative(Path::new(file), root).to_string_lossy().into_owned());
    }
}

/// The top of the Git checkout that a path is in.
pub fn checkout_of(path: &Path) -> Option<PathBuf> {
    path.ancestors().find(|folder| folder.join(".git").exists()).map(Path::to_owned)
}

pub fn common_folder<'a>(folders: impl IntoIterator<Item = &'a Path>) -> Option<&'a Path> {
    folders.into_iter().reduce(|common, folder| common.ancestors().find(|it| folder.starts_with(it)).unwrap_or(common))
}

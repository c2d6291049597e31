struct Temperature {
  var celsius: Double

  var fahrenheit: Double {
    get { celsius * 1.8 + 32 }
    _modify {
      var temporary = celsius * 1.8 + 32
      yield &temporary
      celsius = (temporary - 32) / 1.8
    }
  }
}

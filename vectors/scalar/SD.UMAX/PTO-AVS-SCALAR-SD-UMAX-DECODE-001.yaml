id: PTO-AVS-SCALAR-SD-UMAX-DECODE-001
summary: The fixed bits and the fields of SD.UMAX
instruction: SD.UMAX
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s2: 0x628f3008dae61674, s7: 0x9e8, memory: {0x9e8: 11d39266c306dd43}}
    run: sd.umax.rl [s7], s2
    expect: {memory: {0x9e8: 7416e6da08308f62}}
  - name: pattern 2
    given: {s7: 0x59642e8d039c788a, t: [24, 25, 26, 0x8d0], memory: {0x8d0: 423f171c7ed1d856}}
    run: sd.umax.rl [t#4], s7
    expect: {memory: {0x8d0: 8a789c038d2e6459}}
  - name: pattern 3
    given: {x1: 0x790, u: [28, 29, 0x5ee74588ae581fba], memory: {0x790: 3da92fc9c5c9544d}}
    run: sd.umax.f [x1], u#3
    expect: {memory: {0x790: ba1f58ae8845e75e}}
  - name: pattern 4
    given: {a6: 0x71843ace5445e5f0, s2: 0x858, memory: {0x858: 7f94ee68ddcc9753}}
    run: sd.umax.f [s2], a6
    expect: {memory: {0x858: f0e54554ce3a8471}}
  - name: pattern 5
    given: {a1: 0x6dcd1c14a4077717, ra: 0x740, memory: {0x740: 38ca924308f64441}}
    run: sd.umax.f [ra], a1
    expect: {memory: {0x740: 177707a4141ccd6d}}
  - name: pattern 6
    given: {a2: 0x9a8, x1: 0x66e141eb901b00bd, memory: {0x9a8: c94362891f598c42}}
    run: sd.umax.rl [a2], x1
    expect: {memory: {0x9a8: bd001b90eb41e166}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x638, a1: 0x624665ee6672c78f, memory: {0x638: dac9b561bf7fb754}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x62315003
  - name: bit 4
    run: 0x6231501b
  - name: bit 5
    run: 0x6231502b
  - name: bit 7
    run: 0x6231508b
  - name: bit 8
    run: 0x6231510b
  - name: bit 9
    run: 0x6231520b
  - name: bit 10
    run: 0x6231540b
  - name: bit 11
    run: 0x6231580b
  - name: bit 13
    run: 0x6231700b
  - name: bit 14
    run: 0x6231100b
  - name: bit 26
    run: 0x6631500b
  - name: bit 31
    run: 0xe231500b

id: PTO-AVS-SCALAR-ORI-ALIASES-001
summary: "ORI: routing, own queue, aliasing, nowhere, missing entries"
instruction: ORI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xe5c396cae4a11b62], u: [28, 29, 30, 31]}
    run: ori t#4, -0x212, ->u
    expect: {u: [-18, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xea5573d90daede40]}
    run: ori u#4, -0x7b8, ->t
    expect: {t: [0xfffffffffffffe48, 24, 25, 26]}
  - name: U to U
    given: {u: [0xfed42b5bdcc24a7e]}
    run: ori u#1, -0x386, ->u
    expect: {u: [0xfffffffffffffe7e, 0xfed42b5bdcc24a7e]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x991beb6c7e911ff4]}
    run: "(ori t#1, -0x165, ->t)*2"
    expect: {t: [-1, -1, 0x991beb6c7e911ff4]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xd1692bfc64dfa97e]}
    run: ori t#4, 0x790, ->t
    expect: {t: [0xd1692bfc64dfaffe, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xde700ea8e47600ab]}
    run: "(ori u#1, -0x381, ->u)*2"
    expect: {u: [0xfffffffffffffcff, 0xfffffffffffffcff, 0xde700ea8e47600ab]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa9a76e126bffcdca]}
    run: ori u#4, -0x679, ->u
    expect: {u: [0xfffffffffffffdcf, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xa99412919ae1b92c}
    run: ori x3, 0x566, ->x3
    expect: {x3: 0xa99412919ae1bd6e}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: ori zero, 123, ->a0
    expect: {a0: 123}
  - name: RegDst is zero
    given: {a0: 0xd63bea5546936a07}
    run: ori a0, -0x21d, ->zero
  - name: discard codes
    given: {a0: 0x79073e8367810f7c, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      ori a0, -0x586, ->discard28
      ori a0, -0x586, ->discard24
      ori a0, -0x586, ->discard27
      ori a0, -0x586, ->discard26
      ori a0, -0x586, ->discard25
      ori a0, -0x586, ->discard29
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x994e777943343579, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: ori t#1, -0x3f6, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: ori t#2, -0x3f6, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: ori t#3, -0x3f6, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: ori t#4, -0x3f6, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: ori u#1, -0x3f6, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: ori u#2, -0x3f6, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: ori u#3, -0x3f6, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: ori u#4, -0x3f6, ->a1

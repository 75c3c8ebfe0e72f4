id: PTO-AVS-SCALAR-SRAW-MASKED-001
summary: "SRAW: masked counts, no shift, routing, own queue, aliasing, nowhere, missing entries"
instruction: SRAW
origin: avs fill, with the model's results
run: sraw sp, a0, ->a1; sraw sp, a2, ->a3; sraw sp, a4, ->a5; sraw sp, a6, ->a7; sraw sp, ra, ->s0; sraw sp, s1, ->s2
expect: {fault: IllegalInstruction}
cases:
- rule: The count is taken modulo the width
  given: {a0: 32, a2: 33, a4: 64, a6: -1, ra: 0x100000003, s1: -27}
  cases:
  - name: negative, by the width to by every unused bit and 5
    given: {sp: 0x6873e4f19b946ee9}
    expect: {a1: 0xffffffff9b946ee9, a3: 0xffffffffcdca3774, a5: 0xffffffff9b946ee9, a7: -1, s0: 0xfffffffff3728ddd, s2: 0xfffffffffcdca377}
  - name: positive, by the width to by every unused bit and 5
    given: {sp: 0xa94d2737646b9116}
    expect: {a1: 0x646b9116, a3: 0x3235c88b, a5: 0x646b9116, s0: 0xc8d7222, s2: 0x3235c88}
- rule: A count of 0 moves no bit, but a word is still sign-extended
  given: {a2: -91}
  run: sraw a0, a1, ->a2
  cases:
  - name: negative, by 0
    given: {a0: 0x272f872f88e76cdf}
    expect: {a2: 0xffffffff88e76cdf}
  - name: positive, by 0
    given: {a0: 0xd8774cf977189320}
    expect: {a2: 0x77189320}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x65256bb035092833], u: [28, 29, 30, 0x637a90498449333c]}
    run: sraw t#4, u#4, ->u
    expect: {u: [3, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xac2e597d1e94da3c], u: [28, 29, 30, 0x5b796cab3eb25acc]}
    run: sraw u#4, t#4, ->t
    expect: {t: [3, 24, 25, 26]}
  - name: U to U
    given: {u: [0x9daccd965005cac1, 0xd9e111485b471eb6]}
    run: sraw u#1, u#2, ->u
    expect: {u: [0x140, 0x9daccd965005cac1, 0xd9e111485b471eb6]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x41f569e0aa9dccd1]}
    run: "(sraw t#1, t#1, ->t)*2"
    expect: {t: [-1, 0xffffffffffffd54e, 0x41f569e0aa9dccd1]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x729426657583cae9]}
    run: sraw t#4, t#4, ->t
    expect: {t: [0x3ac1e5, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xb6d199bfb6cba2b8]}
    run: "(sraw u#1, u#1, ->u)*2"
    expect: {u: [-1, -74, 0xb6d199bfb6cba2b8]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x9f04b12e52f46b78]}
    run: sraw u#4, u#4, ->u
    expect: {u: [82, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xc532b38ee203248e, x3: 0x8a1d260b41b24834}
    run: sraw x3, a0, ->x3
    expect: {x3: 0x106c9}
  - name: RegDst is SrcR
    given: {a0: 0xc7677ba994f5ed8c, x3: 0x646a574d3091d188}
    run: sraw a0, x3, ->x3
    expect: {x3: 0xffffffffff94f5ed}
  - name: one register in every source
    given: {a0: -91, x3: 0xb5b10d007878f175}
    run: sraw x3, x3, ->a0
    expect: {a0: 0x3c3}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x111b8a534677b839}
    run: sraw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xe4020ae6c0d35929}
    run: sraw a0, zero, ->a1
    expect: {a1: 0xffffffffc0d35929}
  - name: RegDst is zero
    given: {a0: 0x2e776db315ede711, a1: 0x1752010943cdb9a5}
    run: sraw a0, a1, ->zero
  - name: discard codes
    given: {a0: 0x98d7f872d42e02a3, a1: 0xdb395cc1f03d5586, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: sraw a0, a1, ->discard24; sraw a0, a1, ->discard27; sraw a0, a1, ->discard28; sraw a0, a1, ->discard29; sraw a0, a1, ->discard25; sraw a0, a1, ->discard26
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xe4dba1e2ced8c069, a1: 0xfcf00ddf90de60e3, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: sraw t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: sraw t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: sraw t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: sraw t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: sraw u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: sraw u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: sraw u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: sraw u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x3810820dd0d327fc, a1: 0xef3ade1fda6f0469, u: [28, 29, 30, 31]}
    run: sraw u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x3810820dd0d327fc, a1: 0xef3ade1fda6f0469, t: [24]}
    run: sraw a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x3810820dd0d327fc, a1: 0xef3ade1fda6f0469, t: [24, 25]}
    run: sraw a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x3810820dd0d327fc, a1: 0xef3ade1fda6f0469, t: [24, 25, 26]}
    run: sraw a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x3810820dd0d327fc, a1: 0xef3ade1fda6f0469, t: [24, 25, 26, 27]}
    run: sraw t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x3810820dd0d327fc, a1: 0xef3ade1fda6f0469, u: [28]}
    run: sraw a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x3810820dd0d327fc, a1: 0xef3ade1fda6f0469, u: [28, 29]}
    run: sraw a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x3810820dd0d327fc, a1: 0xef3ade1fda6f0469, u: [28, 29, 30]}
    run: sraw a0, u#4, ->a2

id: PTO-AVS-SCALAR-MAX-ALIASES-001
summary: MAX takes its sources from any register or queue, and sends its result to any
instruction: MAX
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa1cbeb3cd852d874], u: [28, 29, 30, 0xe9a81d490cc980cd]}
    run: max t#4, u#4, ->u
    expect: {u: [0xe9a81d490cc980cd, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xfd50a0c489030f44], u: [28, 29, 30, 0x99f64553d00c894b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: max u#4, t#4, ->t
    expect: {t: [0xfd50a0c489030f44, 24, 25, 26]}
  - name: U to U
    given: {u: [0xb899bde33e13193b, 0xd6c02119c622aa60]}
    run: max u#1, u#2, ->u
    expect: {u: [0xd6c02119c622aa60, 0xb899bde33e13193b, 0xd6c02119c622aa60]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x82c907af3d7ff566, x3: 0xc6e386fc9e50d872}
    run: max x3, a0, ->x3
    expect: {}
  - name: RegDst is SrcR
    given: {a0: 0xdc0395517aa5e1e7, x3: 0xebc0547c076f70ff}
    run: max a0, x3, ->x3
    expect: {}
  - name: one register in every source
    given: {a0: -91, x3: 0xa954702bc1a8f071}
    run: max x3, x3, ->a0
    expect: {a0: 0xa954702bc1a8f071}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6722a8eedb35ccdf, a1: -91}
    run: max zero, a0, ->a1
    expect: {a1: 0x6722a8eedb35ccdf}
  - name: SrcR is zero
    given: {a0: 0x6293f3c2649295f9, a1: -91}
    run: max a0, zero, ->a1
    expect: {a1: 0x6293f3c2649295f9}
  - name: RegDst is zero
    given: {a0: 0xd6b22d84f40f1799, a1: 0xae90949cca6ebfcf}
    run: max a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x37b9d48f246b9a11, a1: 0x97703826025b898f, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      max a0, a1, ->discard28
      max a0, a1, ->discard26
      max a0, a1, ->discard29
      max a0, a1, ->discard24
      max a0, a1, ->discard25
      max a0, a1, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xe79b4e48c20deee, t: [0x81f071dac6eaaaad]}
    run: max t#1, a0, ->t; max t#1, a0, ->t
    expect: {t: [0xe79b4e48c20deee, 0xe79b4e48c20deee, 0x81f071dac6eaaaad]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x7b59a0be712d8689, 30, 31]}
    run: max t#1, u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0x179c28dab4505bd0, 25, 26, 27]}
    run: max t#1, u#1, ->a0

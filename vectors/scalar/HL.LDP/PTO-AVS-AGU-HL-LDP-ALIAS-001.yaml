id: PTO-AVS-AGU-HL-LDP-ALIAS-001
summary: HL.LDP takes its operands from any register or queue, even one that it writes
instruction: HL.LDP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa83], u: [28, 29, 30, -3], memory: {0xa80: 3f171871e8c6ee57 73db9b0387da3106}}
    run: hl.ldp [t#4, u#4], ->u, t
    expect: {t: [0x631da87039bdb73, 24, 25, 26], u: [0x57eec6e87118173f, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 12], u: [28, 29, 30, 0x8cc], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8d8: a7e19fb5a44e02b3 5177315f962a55e4}}
    run: hl.ldp [u#4, t#4], ->t, u
    expect: {t: [0xb3024ea4b59fe1a7, 24, 25, 26], u: [0xe4552a965f317751, 28, 29, 30]}
  - name: U to U
    given: {u: [0x4d9, 7], memory: {0x4e0: c5db85336e6b00fa df353bceb287c594}}
    run: hl.ldp [u#1, u#2], ->u, u
    expect: {u: [0x94c587b2ce3b35df, 0xfa006b6e3385dbc5, 0x4d9, 7]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -3, a1: -91, x3: 0x463, memory: {0x460: 0f2e0d84b732af12 fd554d2cb0393d75}}
    run: hl.ldp [x3, a0], ->x3, a1
    expect: {a1: 0x753d39b02c4d55fd, x3: 0x12af32b7840d2e0f}
  - name: RegDst1 is SrcR
    given: {a0: 0xa0e, a1: -91, x3: 2, memory: {0xa10: e9940d60c420c70a bf76a36876d2e18a}}
    run: hl.ldp [a0, x3], ->a1, x3
    expect: {a1: 0xac720c4600d94e9, x3: 0x8ae1d27668a376bf}
  - name: RegDst1 is SrcL
    given: {a0: -13, a1: -91, x3: 0x59d, memory: {0x590: 978483faefb6b6a7 2969e3eb86bd68e6}}
    run: hl.ldp [x3, a0], ->a1, x3
    expect: {a1: 0xa7b6b6effa838497, x3: 0xe668bd86ebe36929}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x250, memory: {0x4a0: 08c52fbf09572dec 6bf71c295d5a36ef}}
    run: hl.ldp [x3, x3], ->a0, a1
    expect: {a0: 0xec2d5709bf2fc508, a1: 0xef365a5d291cf76b}
  - name: both results to one register
    given: {a0: 0x57f, a1: -15, x3: -91, memory: {0x570: 7d80e18e216c6bce c7f528c8c2e10fb7}}
    run: hl.ldp [a0, a1], ->x3, x3
    expect: {x3: 0xb70fe1c2c828f5c7}
  - name: both results to one queue
    given: {a0: 0x697, a1: 1, memory: {0x698: 6bbdf1341253e427 fdad4854e01d9fa0}}
    run: hl.ldp [a0, a1], ->t, t
    expect: {t: [0xa09f1de05448adfd, 0x27e4531234f1bd6b]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x440, a1: -91, a2: -91, memory: {0x440: 213c0d069e4134d7 77996126ef877dc7}}
    run: hl.ldp [zero, a0], ->a1, a2
    expect: {a1: 0xd734419e060d3c21, a2: 0xc77d87ef26619977}
  - name: SrcR is zero
    given: {a0: 0x9e8, a1: -91, a2: -91, memory: {0x9e8: 690d4f4a5adcfeab 4fbe5a9ff95ef658}}
    run: hl.ldp [a0, zero], ->a1, a2
    expect: {a1: 0xabfedc5a4a4f0d69, a2: 0x58f65ef99f5abe4f}
  - name: RegDst0 is zero
    given: {a0: 0x91b, a1: -3, a2: -91, memory: {0x918: 8720c727924c8ef0 a97a8664d55f7c56}}
    run: hl.ldp [a0, a1], ->zero, a2
    expect: {a2: 0x567c5fd564867aa9}
  - name: RegDst1 is zero
    given: {a0: 0x86b, a1: -3, a2: -91, memory: {0x868: cddec0b4648894b4 6be4a9a7f9a8313b}}
    run: hl.ldp [a0, a1], ->a2, zero
    expect: {a2: 0xb4948864b4c0decd}
  - name: discard codes
    given: {a0: 0x6cf, a1: 9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x6d8: fbc6f602d84e001a 9975a611207713fa}}
    run: |
      hl.ldp [a0, a1], ->discard28, discard29
      hl.ldp [a0, a1], ->discard25, discard27
      hl.ldp [a0, a1], ->discard24, discard26
    expect: {}

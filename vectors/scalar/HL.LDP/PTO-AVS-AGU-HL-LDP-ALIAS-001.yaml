id: PTO-AVS-AGU-HL-LDP-ALIAS-001
summary: HL.LDP takes its operands from any register or queue, even one that it writes
instruction: HL.LDP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x542, 26, 27], u: [6, 29, 30, 31], memory: {0x548: 73db9b0387da3106 8f0183499371f64c}}
    run: hl.ldp [t#2, u#1], ->u, t
    expect: {t: [0x4cf671934983018f, 24, 0x542, 26], u: [0x631da87039bdb73, 6, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 15, 27], u: [28, 29, 30, 0x9d9], memory: {0x9e8: 4d0d7314244cb07b 85779b68c4db8533}}
    run: hl.ldp [u#4, t#3], ->t, u
    expect: {t: [0x7bb04c2414730d4d, 24, 25, 15], u: [0x3385dbc4689b7785, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -4, a1: -91, s0: 0xab4, memory: {0xab0: 11ba3d2e0e2e0d84 b732af12fc554d2c}}
    run: hl.ldp [s0, a0], ->s0, a1
    expect: {a1: 0x2c4d55fc12af32b7, s0: 0x840d2e0e2e3dba11}
  - name: RegDst1 is SrcR
    given: {a0: 0x7e6, a1: -91, s0: 2, memory: {0x7e8: e9940d60c420c70a bf76a36876d2e18a}}
    run: hl.ldp [a0, s0], ->a1, s0
    expect: {a1: 0xac720c4600d94e9, s0: 0x8ae1d27668a376bf}
  - name: RegDst1 is SrcL
    given: {a0: -13, a1: -91, s0: 0x59d, memory: {0x590: 978483faefb6b6a7 2969e3eb86bd68e6}}
    run: hl.ldp [s0, a0], ->a1, s0
    expect: {a1: 0xa7b6b6effa838497, s0: 0xe668bd86ebe36929}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x250, memory: {0x4a0: 08c52fbf09572dec 6bf71c295d5a36ef}}
    run: hl.ldp [s0, s0], ->a0, a1
    expect: {a0: 0xec2d5709bf2fc508, a1: 0xef365a5d291cf76b}
  - name: both results to one register
    given: {a0: 0x57f, a1: -15, s0: -91, memory: {0x570: 7d80e18e216c6bce c7f528c8c2e10fb7}}
    run: hl.ldp [a0, a1], ->s0, s0
    expect: {s0: 0xb70fe1c2c828f5c7}
  - name: both results to one queue
    given: {a0: 0x697, a1: 1, memory: {0x698: 6bbdf1341253e427 fdad4854e01d9fa0}}
    run: hl.ldp [a0, a1], ->t, t
    expect: {t: [0xa09f1de05448adfd, 0x27e4531234f1bd6b]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x470, a1: -91, memory: {0x470: 9f4134d776996126 ef877dc7cebe1c46}}
    run: hl.ldp [zero, a0], ->a1, a2
    expect: {a1: 0x26619976d734419f, a2: 0x461cbecec77d87ef}
  - name: SrcR is zero
    given: {a0: 0x9e8, a1: -91, memory: {0x9e8: 690d4f4a5adcfeab 4fbe5a9ff95ef658}}
    run: hl.ldp [a0, zero], ->a1, a2
    expect: {a1: 0xabfedc5a4a4f0d69, a2: 0x58f65ef99f5abe4f}
  - name: RegDst0 is zero
    given: {a0: 0x91b, a1: -3, memory: {0x918: 8720c727924c8ef0 a97a8664d55f7c56}}
    run: hl.ldp [a0, a1], ->zero, a2
    expect: {a2: 0x567c5fd564867aa9}
  - name: RegDst1 discards
    given: {a0: 0x86b, a1: -3, memory: {0x868: cddec0b4648894b4 6be4a9a7f9a8313b}}
    run: hl.ldp [a0, a1], ->a2, discard24
    expect: {a2: 0xb4948864b4c0decd}

id: PTO-AVS-SCALAR-HL-CASB-MATCH-001
summary: HL.CASB stores where it finds what it expects
instruction: HL.CASB
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD. The old value is zero-extended
  given: {a3: -91}
  run: hl.casb [a0], a1, a2, ->a3
  cases:
  - name: the smallest
    given: {a0: 0xaf0, a1: 0x199afe24615f6180, a2: 0xb5ce5feb563ae77f, memory: {0xaee: d15f80df6b}}
    expect: {a3: 0x80, memory: {0xaf0: 7f}}
  - name: the largest
    given: {a0: 0xa20, a1: 0xc57d0d3e720cf97f, a2: 0x2e86d40af160f80, memory: {0xa1e: b0a37fde08}}
    expect: {a3: 127, memory: {0xa20: 80}}
  - name: mixed bytes
    given: {a0: 0x683, a1: 0x42898b7b359d11b0, a2: 0x999c5926c3867d4f, memory: {0x681: e175b0f915}}
    expect: {a3: 0xb0, memory: {0x683: 4f}}
  - name: zero
    given: {a0: 0x647, a1: 0xd3ebdcf2ce01cf00, a2: 0x6eb319e3e33ff7ff, memory: {0x645: 162e007440}}
    expect: {a3: 0, memory: {0x647: ff}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: 0x33101754b25bafba, a2: 0x697953aa9adbb692, core_state: 1, memory: {0xfff: ba}}
    run: hl.casb.rl [a0], a1, a2, ->a3
    expect: {a3: 0xba, memory: {0xfff: 92}}
  - name: the end of an application's memory
    given: {a0: 0xbff, a1: 0xea7ee7fe9d91a841, a2: 0xb5bb07d583b10150, core_state: 2, memory: {0xbff: 41}}
    run: hl.casb.aqf [a0], a1, a2, ->a3
    expect: {a3: 65, memory: {0xbff: 50}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x9a9, 0xf3dbd0ef138723f8, 26, 27], u: [28, 29, 30, 0x443053d54cfc4a64], memory: {0x9a9: 64}}
    run: hl.casb.aqf [t#1], u#4, t#2, ->u
    expect: {u: [100, 28, 29, 30], memory: {0x9a9: f8}}
  - name: U to T
    given: {t: [24, 25, 0x9247c6bc1d5e28f6, 27], u: [0xa1e, 29, 30, 0x4401d8893db0f371], memory: {0xa1e: f6}}
    run: hl.casb.rlf [u#1], t#3, u#4, ->t
    expect: {t: [0xf6, 24, 25, 0x9247c6bc1d5e28f6], memory: {0xa1e: 71}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x8494a3f175cb18, a1: 0x5182f3069480bcc8, s0: 0xa9d, memory: {0xa9d: 18}}
    run: hl.casb.aqf [s0], a0, a1, ->s0
    expect: {s0: 24, memory: {0xa9d: c8}}
  - name: RegDst is SrcR
    given: {a0: 0x932, a1: 0xceeefc49fd8dd6df, s0: 0xd58650dc0da2eddc, memory: {0x932: dc}}
    run: hl.casb.aqf [a0], s0, a1, ->s0
    expect: {s0: 0xdc, memory: {0x932: df}}
  - name: RegDst is SrcD
    given: {a0: 0x4a7, a1: 0xb2e701ebbab90b9d, s0: 0x622b609f8f8dc884, memory: {0x4a7: 9d}}
    run: hl.casb.aq [a0], a1, s0, ->s0
    expect: {s0: 0x9d, memory: {0x4a7: 84}}
  - name: one register in every source
    given: {a0: -91, s0: 0x7f7, memory: {0x7f7: d9}}
    run: hl.casb.aq [s0], s0, s0, ->a0
    expect: {a0: 0xd9}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x8df, a1: 0xeecf33fa60e6898f, a2: -91, memory: {0x8df: d5}}
    run: hl.casb.aqrl [a0], zero, a1, ->a2
    expect: {a2: 0xd5}
  - name: SrcD is zero
    given: {a0: 0x989, a1: 0x8a12a249aa8651cd, a2: -91, memory: {0x989: cd}}
    run: hl.casb.aqrlf [a0], a1, zero, ->a2
    expect: {a2: 0xcd, memory: {0x989: 00}}
  - name: RegDst is zero
    given: {a0: 0x7f3, a1: 0xe7e5d045c026c89e, a2: 0xd7686ab7502456a5, memory: {0x7f3: 9e}}
    run: hl.casb.f [a0], a1, a2, ->zero
    expect: {memory: {0x7f3: a5}}
  - name: RegDst discards
    given: {a0: 0x9a1, a1: 0x248a77486a718dbf, a2: 0xff02511eed6706a3, memory: {0x9a1: bf}}
    run: hl.casb.aqrl [a0], a1, a2, ->discard24
    expect: {memory: {0x9a1: a3}}

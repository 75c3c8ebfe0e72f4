id: PTO-AVS-AGU-HL-SDI-UPR-ALIAS-001
summary: HL.SDI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.SDI.UPR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x72bc9ee29bc384ac], u: [0xa13, 29, 30, 31], memory: {0xa18: a7cfa8d9fe136cc0}}
    run: hl.sdi.upr t#4, [u#1, 5], ->u
    expect: {u: [0xa18, 0xa13, 29, 30], memory: {0xa18: ac84c39be29ebc72}}
  - name: U to T
    given: {t: [24, 25, 0xacf, 27], u: [28, 29, 30, 0xd79e7783bbeeec5d], memory: {0xac0: ed013147fcc77ce0}}
    run: hl.sdi.upr u#4, [t#3, -15], ->t
    expect: {t: [0xac0, 24, 25, 0xacf], memory: {0xac0: 5deceebb83779ed7}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x657, s0: 0xbc06ccf70f88c4c3, memory: {0x660: 415f0ee710a7d650}}
    run: hl.sdi.upr s0, [a0, 9], ->s0
    expect: {s0: 0x660, memory: {0x660: c3c4880ff7cc06bc}}
  - name: RegDst is SrcR
    given: {a0: 0xc64c0147822adc31, s0: 0x904, memory: {0x8f8: 310dd9eb272dd507}}
    run: hl.sdi.upr a0, [s0, -12], ->s0
    expect: {s0: 0x8f8, memory: {0x8f9: dc2a8247014cc6}}
  - name: one register in every source
    given: {a0: -91, s0: 0x9b1, memory: {0x9a8: 9bcc3e6d38aafdb3}}
    run: hl.sdi.upr s0, [s0, -9], ->a0
    expect: {a0: 0x9a8, memory: {0x9a8: b109000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x590, a1: -91, memory: {0x598: 91bea940687909a0}}
    run: hl.sdi.upr zero, [a0, 8], ->a1
    expect: {a1: 0x598, memory: {0x598: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0x8f8f9a222edb8634, a1: -91, memory: {0x730: 833e055bdaa90a5d}}
    run: hl.sdi.upr a0, [zero, 0x730], ->a1
    expect: {a1: 0x730, memory: {0x730: 3486db2e229a8f8f}}
  - name: RegDst is zero
    given: {a0: 0x68f7cbbd544b43bd, a1: 0x9e5, memory: {0x9d8: fd658b915a785559}}
    run: hl.sdi.upr a0, [a1, -13], ->zero
    expect: {memory: {0x9d8: bd434b54bdcbf768}}
  - name: RegDst discards
    given: {a0: 0xc9d872dd1885893c, a1: 0x870, memory: {0x868: 1b451a6503dcd42b}}
    run: hl.sdi.upr a0, [a1, -8], ->discard24
    expect: {memory: {0x868: 3c898518dd72d8c9}}

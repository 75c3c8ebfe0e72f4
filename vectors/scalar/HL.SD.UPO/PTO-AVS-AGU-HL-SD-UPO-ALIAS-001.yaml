id: PTO-AVS-AGU-HL-SD-UPO-ALIAS-001
summary: HL.SD.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.SD.UPO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 5, 0x3c64689b5c9e37cd], u: [28, 0x618, 30, 31], memory: {0x618: 794fb325abc2dc5b}}
    run: hl.sd.upo t#4, [u#2, t#3], ->u
    expect: {u: [0x61d, 28, 0x618, 30], memory: {0x618: cd379e5c9b68643c}}
  - name: U to T
    given: {t: [24, 25, 26, 0x7f0], u: [9, 0x26b3117e38e4bcc5, 30, 31], memory: {0x7f0: a17cdc448a265c99}}
    run: hl.sd.upo u#2, [t#4, u#1], ->t
    expect: {t: [0x7f9, 24, 25, 26], memory: {0x7f0: c5bce4387e11b326}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x518, a1: 12, s0: 0x7065b45c5289a8e9, memory: {0x518: 0b1c5282594d701f}}
    run: hl.sd.upo s0, [a0, a1], ->s0
    expect: {s0: 0x524, memory: {0x518: e9a889525cb46570}}
  - name: RegDst is SrcL
    given: {a0: 0x46f01793b895ac64, a1: -10, s0: 0x910, memory: {0x910: 25dedb1bf438e2ca}}
    run: hl.sd.upo a0, [s0, a1], ->s0
    expect: {s0: 0x906, memory: {0x910: 64ac95b89317f046}}
  - name: RegDst is SrcR
    given: {a0: 0x1f13e1e0a96c27d9, a1: 0x9b0, s0: 9, memory: {0x9b0: 4bd44c9ea075a773}}
    run: hl.sd.upo a0, [a1, s0], ->s0
    expect: {s0: 0x9b9, memory: {0x9b0: d9276ca9e0e1131f}}
  - name: one register in every source
    given: {a0: -91, s0: 0xa58, memory: {0xa58: 37203fa52ad2ae8e}}
    run: hl.sd.upo s0, [s0, s0], ->a0
    expect: {a0: 0x14b0, memory: {0xa58: 580a000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x5e0, a1: 12, a2: -91, memory: {0x5e0: bfee62610cf56346}}
    run: hl.sd.upo zero, [a0, a1], ->a2
    expect: {a2: 0x5ec, memory: {0x5e0: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0xc04caeaa9251d6de, a1: 0x830, a2: -91, memory: {0x830: 5fb276564e9eb983}}
    run: hl.sd.upo a0, [a1, zero], ->a2
    expect: {a2: 0x830, memory: {0x830: ded65192aaae4cc0}}
  - name: RegDst is zero
    given: {a0: 0xcb0607077174f4c1, a1: 0x4f0, a2: 7, memory: {0x4f0: dff47146a5f25bae}}
    run: hl.sd.upo a0, [a1, a2], ->zero
    expect: {memory: {0x4f0: c1f47471070706cb}}
  - name: RegDst discards
    given: {a0: 0xde02ed12411fec14, a1: 0x8c8, a2: -14, memory: {0x8c8: 3fb694132ca854b8}}
    run: hl.sd.upo a0, [a1, a2], ->discard28
    expect: {memory: {0x8c8: 14ec1f4112ed02de}}

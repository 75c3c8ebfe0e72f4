id: PTO-AVS-AGU-HL-SD-UPO-ALIAS-001
summary: HL.SD.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.SD.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 4, 0x953f89ad8833c254], u: [28, 29, 30, 0x648], memory: {0x648: 6dcae04c62b6cc47}}
    run: hl.sd.upo t#4, [u#4, t#3], ->u
    expect: {u: [0x64c, 28, 29, 30], memory: {0x648: 54c23388ad893f95}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x568], u: [28, 10, 30, 0xfe8b1052fa8a25dc], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x568: 879e1b94a27894fc}}
    run: hl.sd.upo u#4, [t#4, u#2], ->t
    expect: {t: [0x572, 24, 25, 26], memory: {0x568: dc258afa52108bfe}}
  - name: U to U
    given: {u: [0xa830c6c276cbf2d0, 0x638, 2], memory: {0x638: 235d4c42e926b587}}
    run: hl.sd.upo u#1, [u#2, u#3], ->u
    expect: {u: [0x63a, 0xa830c6c276cbf2d0, 0x638, 2], memory: {0x638: d0f2cb76c2c630a8}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x600, a1: -5, x3: 0x1bb1f070995c268a, memory: {0x600: 7555f185c8e993b1}}
    run: hl.sd.upo x3, [a0, a1], ->x3
    expect: {x3: 0x5fb, memory: {0x600: 8a265c9970f0b11b}}
  - name: RegDst is SrcL
    given: {a0: 0x1f704d5982521c0b, a1: 8, x3: 0x758, memory: {0x758: 23cd1afd64efdd9a}}
    run: hl.sd.upo a0, [x3, a1], ->x3
    expect: {x3: 0x760, memory: {0x758: 0b1c5282594d701f}}
  - name: RegDst is SrcR
    given: {a0: 0x46f01793b895ac64, a1: 0x8b8, x3: -10, memory: {0x8b8: 25dedb1bf438e2ca}}
    run: hl.sd.upo a0, [a1, x3], ->x3
    expect: {x3: 0x8ae, memory: {0x8b8: 64ac95b89317f046}}
  - name: one register in every source
    given: {a0: -91, x3: 0x9b0, memory: {0x9b0: e4aa3ba0e131def5}}
    run: hl.sd.upo x3, [x3, x3], ->a0
    expect: {a0: 0x1360, memory: {0x9b0: b009000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x738, a1: -10, a2: -91, memory: {0x738: 37203fa52ad2ae8e}}
    run: hl.sd.upo zero, [a0, a1], ->a2
    expect: {a2: 0x72e, memory: {0x738: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0x298f86c07a80876c, a1: 0x9a0, a2: -91, memory: {0x9a0: e3dc28f0ba40a480}}
    run: hl.sd.upo a0, [a1, zero], ->a2
    expect: {a2: 0x9a0, memory: {0x9a0: 6c87807ac0868f29}}
  - name: RegDst is zero
    given: {a0: 0x812d5b4f489deb8a, a1: 0x800, a2: -6, memory: {0x800: 1f860cf35c760904}}
    run: hl.sd.upo a0, [a1, a2], ->zero
    expect: {memory: {0x800: 8aeb9d484f5b2d81}}
  - name: discard codes
    given: {a0: 0xdc680e45197087a8, a1: 0x5c0, a2: 4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5c0: dbff289145df21f1}}
    run: |
      hl.sd.upo a0, [a1, a2], ->discard25
      hl.sd.upo a0, [a1, a2], ->discard28
      hl.sd.upo a0, [a1, a2], ->discard27
      hl.sd.upo a0, [a1, a2], ->discard29
      hl.sd.upo a0, [a1, a2], ->discard24
      hl.sd.upo a0, [a1, a2], ->discard26
    expect: {memory: {0x5c0: a8877019450e68dc}}

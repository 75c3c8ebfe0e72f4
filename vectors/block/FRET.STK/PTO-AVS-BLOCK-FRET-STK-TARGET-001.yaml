id: PTO-AVS-BLOCK-FRET-STK-TARGET-001
summary: FRET.STK returns to the address in the first slot
instruction: FRET.STK
origin: avs fill, with the model's results
run: FRET.STK [ra ~ s0], sp!, 16
cases:
- rule: The run fills 8-byte slots downwards from the caller's sp, and sp moves by the frame's size
  cases:
  - name: one register
    given: {sp: 0x7f8, memory: {0x7f0: f6786c72ff910858 120a}}
    run: FRET.STK [ra ~ ra], sp!, 8
    expect: {tpc: 0xa12, sp: 0x800, ra: 0xa12}
  - name: a run
    given: {sp: 0x7e0, memory: {0x7d8: 2600000000000000 ad00000000000000 7900000000000000 20c1116afe28da45 ac0a}}
    run: FRET.STK [ra ~ s2], sp!, 32
    expect: {tpc: 0xaac, sp: 0x800, ra: 0xaac, s0: 0x45da28fe6a11c120, s1: 121, s2: 0xad}
  - name: a roomy frame
    given: {sp: 0xffffffffffff8808, memory: {0x7e8: 8400000000000000 a54cb28a28a0605d a40a}}
    run: FRET.STK [ra ~ s0], sp!, 0x7ff8
    expect: {tpc: 0xaa4, sp: 0x800, ra: 0xaa4, s0: 0x5d60a0288ab24ca5}
  - name: a run that wraps
    given: {sp: 0x788, memory: {0x780: c600000000000000 4f00000000000000 1000000000000000 6f00000000000000 4000000000000000 ab00000000000000 4500000000000000 4200000000000000 1900000000000000 ec00000000000000 c200000000000000 f700000000000000 9700000000000000 cf00000000000000 d9665892d2316553 140a}}
    run: FRET.STK [ra ~ a0], sp!, 120
    expect: {tpc: 0xa14, sp: 0x800, a0: 79, ra: 0xa14, s0: 0x536531d2925866d9, s1: 0xcf, s2: 0x97, s3: 0xf7, s4: 0xc2, s5: 0xec, s6: 25, s7: 66, s8: 69, x0: 0xab, x1: 64, x2: 111, x3: 16}
  - name: every register
    given: {sp: 0x750, memory: {0x748: 5d00000000000000 ae00000000000000 3000000000000000 db00000000000000 a400000000000000 0900000000000000 3800000000000000 1e00000000000000 0300000000000000 9e00000000000000 7f00000000000000 9400000000000000 4200000000000000 9300000000000000 a900000000000000 4000000000000000 6700000000000000 0c00000000000000 4400000000000000 c400000000000000 1000000000000000 c4b8ffb98bcc415a 780b}}
    run: FRET.STK [ra ~ a7], sp!, 176
    expect: {tpc: 0xb78, sp: 0x800, a0: 3, a1: 30, a2: 56, a3: 9, a4: 0xa4, a5: 0xdb, a6: 48, a7: 0xae, ra: 0xb78, s0: 0x5a41cc8bb9ffb8c4, s1: 16, s2: 0xc4, s3: 68, s4: 12, s5: 103, s6: 64, s7: 0xa9, s8: 0x93, x0: 66, x1: 0x94, x2: 127, x3: 0x9e}
- rule: A misaligned slot faults, with sp already moved
  breaks: access-aligned
  cases:
  - name: sp off by 1
    given: {sp: 0x7f1, memory: {0x7e9: 7800000000000000 30d3d35f7232e15a f80a}}
    expect: {fault: DataAlignment, address: 0x7f9, sp: 0x801}
  - name: sp off by 2
    given: {sp: 0x7f2, memory: {0x7ea: 7300000000000000 231bf1c71084305b 000a}}
    expect: {fault: DataAlignment, address: 0x7fa, sp: 0x802}
  - name: sp off by 4
    given: {sp: 0x7f4, memory: {0x7ec: d300000000000000 916f3942862de740 000b}}
    expect: {fault: DataAlignment, address: 0x7fc, sp: 0x804}
- rule: A slot outside memory faults; sp and the slots before it have moved
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the first slot
    given: {sp: 0xff8, memory: {0xff0: 5d00000000000000 86d9a36fb7d4124e}}
    expect: {fault: DataPage, address: 0x1000, sp: 0x1008}
  - name: the second slot
    given: {sp: -24, memory: {0x0: de0b}}
    run: FRET.STK [ra ~ s2], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 8, ra: 0xbde}
  - name: the third slot
    given: {sp: -16, memory: {0x0: 3d25faa4f7fef953 560b}}
    run: FRET.STK [ra ~ s2], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 16, ra: 0xb56, s0: 0x53f9fef7a4fa253d}
  - name: the fourth slot
    given: {sp: -8, memory: {0x0: 1000000000000000 efd480785719e054 480a}}
    run: FRET.STK [ra ~ s2], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 24, ra: 0xa48, s0: 0x54e019577880d4ef, s1: 16}
  - name: beyond ring 2
    given: {sp: 0xbf8, ring: 2, memory: {0xbf0: 8500000000000000 bf57d81d7c0f3556 080b}}
    expect: {fault: DataPage, address: 0xc00, sp: 0xc08, ring: 1}
- rule: The target is the first slot, not ra
  cases:
  - name: after a SETRET
    given: {sp: 0x7f0, memory: {0x7e8: c000000000000000 4f8cfde60665a04d c80b}}
    run: setret 0x480, ->ra; FRET.STK [ra ~ s0], sp!, 16
    expect: {tpc: 0xbc8, sp: 0x800, ra: 0xbc8, s0: 0x4da06506e6fd8c4f}
- rule: All 64 bits of it count
  cases:
  - name: a distant target
    given: {sp: 0x7f8, memory: {0x7f8: 5c951e2677595551}}
    run: FRET.STK [ra ~ ra], sp!, 8
    expect: {tpc: 0x51555977261e955c, sp: 0x800, ra: 0x51555977261e955c}

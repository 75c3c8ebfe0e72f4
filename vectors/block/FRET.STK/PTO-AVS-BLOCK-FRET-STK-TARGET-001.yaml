id: PTO-AVS-BLOCK-FRET-STK-TARGET-001
summary: "FRET.STK: runs, stacked target"
instruction: FRET.STK
origin: avs fill, with the model's results
run: FRET.STK [ra ~ s2], sp!, 32
cases:
- rule: The run fills 8-byte slots downwards from the caller's sp, and sp moves by the frame's size
  run: FRET.STK [ra ~ s3], sp!, 48
  cases:
  - name: one register
    given: {sp: 0x7f8, memory: {0x7f0: 59b70f667040857c 1a0a}}
    run: FRET.STK [ra ~ ra], sp!, 8
    expect: {tpc: 0xa1a, sp: 0x800, ra: 0xa1a}
  - name: a run
    given: {sp: 0x7e0, memory: {0x7d8: a700000000000000 3200000000000000 3100000000000000 5d87ead703f4bc74 680b}}
    run: FRET.STK [ra ~ s2], sp!, 32
    expect: {tpc: 0xb68, sp: 0x800, ra: 0xb68, s0: 0x74bcf403d7ea875d, s1: 49, s2: 50}
  - name: a roomy frame
    given: {sp: 0xffffffffffff8808, memory: {0x7e8: c600000000000000 037539572d05c27d 000a}}
    run: FRET.STK [ra ~ s0], sp!, 0x7ff8
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa00, s0: 0x7dc2052d57397503}
  - name: up to the last
    given: {sp: 0x790, memory: {0x788: 6f00000000000000 6c00000000000000 3000000000000000 d600000000000000 8500000000000000 cb00000000000000 5f00000000000000 de00000000000000 5e00000000000000 fc00000000000000 5b00000000000000 1600000000000000 fd00000000000000 555f655e0bb8f468 7c0a}}
    run: FRET.STK [ra ~ x3], sp!, 112
    expect: {tpc: 0xa7c, sp: 0x800, ra: 0xa7c, s0: 0x68f4b80b5e655f55, s1: 0xfd, s2: 22, s3: 91, s4: 0xfc, s5: 94, s6: 0xde, s7: 95, s8: 0xcb, x0: 0x85, x1: 0xd6, x2: 48, x3: 108}
  - name: a run that wraps
    given: {sp: 0x788, memory: {0x780: 7a00000000000000 a800000000000000 d800000000000000 b900000000000000 7e00000000000000 5000000000000000 1900000000000000 4a00000000000000 7700000000000000 1400000000000000 da00000000000000 a200000000000000 1f00000000000000 8300000000000000 d85cd3abe50e907a e20b}}
    run: FRET.STK [ra ~ a0], sp!, 120
    expect: {tpc: 0xbe2, sp: 0x800, a0: 0xa8, ra: 0xbe2, s0: 0x7a900ee5abd35cd8, s1: 0x83, s2: 31, s3: 0xa2, s4: 0xda, s5: 20, s6: 119, s7: 74, s8: 25, x0: 80, x1: 126, x2: 0xb9, x3: 0xd8}
  - name: every register
    given: {sp: 0x750, memory: {0x748: d800000000000000 4600000000000000 4700000000000000 6700000000000000 f600000000000000 3000000000000000 5f00000000000000 bf00000000000000 c100000000000000 7900000000000000 e000000000000000 5200000000000000 3b00000000000000 c900000000000000 7300000000000000 8600000000000000 8f00000000000000 a700000000000000 9c00000000000000 6b00000000000000 9c00000000000000 10bcafe2fe0e6761 da0a}}
    run: FRET.STK [ra ~ a7], sp!, 176
    expect: {tpc: 0xada, sp: 0x800, a0: 0xc1, a1: 0xbf, a2: 95, a3: 48, a4: 0xf6, a5: 103, a6: 71, a7: 70, ra: 0xada, s0: 0x61670efee2afbc10, s1: 0x9c, s2: 107, s3: 0x9c, s4: 0xa7, s5: 0x8f, s6: 0x86, s7: 115, s8: 0xc9, x0: 59, x1: 82, x2: 0xe0, x3: 121}
  - name: across the edge of a line
    given: {sp: 0x828, memory: {0x828: b300000000000000 5a00000000000000 fb00000000000000 5500000000000000 4a694da210bc3754 fa0a}}
    expect: {tpc: 0xafa, sp: 0x858, ra: 0xafa, s0: 0x5437bc10a24d694a, s1: 85, s2: 0xfb, s3: 90}
  - name: across the edge of a page
    given: {sp: 0x1fe8, memory_size: 16432, memory: {0x1fe8: ec00000000000000 b800000000000000 1e00000000000000 4d00000000000000 7f69d473e0bb0b4e be0b}}
    expect: {tpc: 0xbbe, sp: 0x2018, ra: 0xbbe, s0: 0x4e0bbbe073d4697f, s1: 77, s2: 30, s3: 0xb8}
  - name: across the edge of 64 KiB
    given: {sp: 0xffe8, memory_size: 131120, memory: {0xffe8: 0200000000000000 aa00000000000000 e600000000000000 c500000000000000 f45e93de2d72647e 1e0a}}
    expect: {tpc: 0xa1e, sp: 0x10018, ra: 0xa1e, s0: 0x7e64722dde935ef4, s1: 0xc5, s2: 0xe6, s3: 0xaa}
- rule: A misaligned slot faults, with sp moved
  breaks: access-aligned
  run: FRET.STK [ra ~ s0], sp!, 16
  cases:
  - name: sp off by 1
    given: {sp: 0x7f1, memory: {0x7e9: 8800000000000000 3271097c6e18a576 aa0a}}
    expect: {fault: DataAlignment, address: 0x7f9, sp: 0x801}
  - name: sp off by 2
    given: {sp: 0x7f2, memory: {0x7ea: 2100000000000000 d1e3a076fd17c75f 9a0b}}
    expect: {fault: DataAlignment, address: 0x7fa, sp: 0x802}
  - name: sp off by 4
    given: {sp: 0x7f4, memory: {0x7ec: e100000000000000 1b6654f653802851 4e0a}}
    expect: {fault: DataAlignment, address: 0x7fc, sp: 0x804}
- rule: A slot outside memory faults; sp and the slots before it have moved
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the first slot
    given: {sp: 0xfe8, memory: {0xfe0: 1100000000000000 7800000000000000 0400000000000000 60873c36b6d32a46}}
    expect: {fault: DataPage, address: 0x1000, sp: 0x1008}
  - name: the second slot
    given: {sp: -24, memory: {0x0: f40b}}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 8, ra: 0xbf4}
  - name: the third slot
    given: {sp: -16, memory: {0x0: cc4b705d7efeaf52 5e0a}}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 16, ra: 0xa5e, s0: 0x52affe7e5d704bcc}
  - name: the fourth slot
    given: {sp: -8, memory: {0x0: b100000000000000 b679b2174c39ff57 760b}}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 24, ra: 0xb76, s0: 0x57ff394c17b279b6, s1: 0xb1}
  - name: beyond ring 2
    given: {sp: 0xbf8, ring: 2, memory: {0xbf0: 6100000000000000 454628e387801f4c 6a0a}}
    run: FRET.STK [ra ~ s0], sp!, 16
    expect: {fault: DataPage, address: 0xc00, sp: 0xc08, ring: 1}
- rule: It goes to all 64 bits of the first slot, whatever ra holds
  run: FRET.STK [ra ~ ra], sp!, 8
  cases:
  - name: after a SETRET
    given: {sp: 0x7f0, memory: {0x7e8: 6500000000000000 d1bb934a0dab8f7c b20a}}
    run: setret 0x480, ->ra; FRET.STK [ra ~ s0], sp!, 16
    expect: {tpc: 0xab2, sp: 0x800, ra: 0xab2, s0: 0x7c8fab0d4a93bbd1}
  - name: a distant target
    given: {sp: 0x7f8, memory: {0x7f0: b931ab47bd64d644 c4287f3bd2aa1c57}}
    expect: {tpc: 0x571caad23b7f28c4, sp: 0x800, ra: 0x571caad23b7f28c4}
  - name: its complement
    given: {sp: 0x7f8, memory: {0x7f0: df42b5946677a86f 3ad780c42d55e3a8}}
    expect: {tpc: 0xa8e3552dc480d73a, sp: 0x800, ra: 0xa8e3552dc480d73a}

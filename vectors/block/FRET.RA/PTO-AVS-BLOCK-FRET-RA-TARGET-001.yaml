id: PTO-AVS-BLOCK-FRET-RA-TARGET-001
summary: "FRET.RA: runs, small frames, found target"
instruction: FRET.RA
origin: avs fill, with the model's results
run: setret 0x480, ->ra; FRET.RA [ra ~ s2], sp!, 32
cases:
- rule: The run fills 8-byte slots downwards from the caller's sp, and sp moves by the frame's size
  run: setret 0x480, ->ra; FRET.RA [ra ~ s3], sp!, 48
  cases:
  - name: one register
    given: {sp: 0x7f8, memory: {0x7f0: bd779ed9097f275e b60b}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ ra], sp!, 8
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xbb6}
  - name: a run
    given: {sp: 0x7e0, memory: {0x7d8: 4e00000000000000 1200000000000000 7900000000000000 1143b5da8f599b6a c20a}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ s2], sp!, 32
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xac2, s0: 0x6a9b598fdab54311, s1: 121, s2: 18}
  - name: a roomy frame
    given: {sp: 0xffffffffffff8808, memory: {0x7e8: 4e00000000000000 3204135df8145c5e 060b}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ s0], sp!, 0x7ff8
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xb06, s0: 0x5e5c14f85d130432}
  - name: up to the last
    given: {sp: 0x790, memory: {0x788: 3800000000000000 9800000000000000 2a00000000000000 c300000000000000 f300000000000000 5000000000000000 6c00000000000000 0700000000000000 da00000000000000 d500000000000000 0900000000000000 2d00000000000000 1c00000000000000 34a63d924074855c 9a0a}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ x3], sp!, 112
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa9a, s0: 0x5c857440923da634, s1: 28, s2: 45, s3: 9, s4: 0xd5, s5: 0xda, s6: 7, s7: 108, s8: 80, x0: 0xf3, x1: 0xc3, x2: 42, x3: 0x98}
  - name: a run that wraps
    given: {sp: 0x788, memory: {0x780: 4000000000000000 8100000000000000 1100000000000000 cb00000000000000 7300000000000000 b800000000000000 a500000000000000 2400000000000000 ac00000000000000 0e00000000000000 3500000000000000 e100000000000000 2700000000000000 c700000000000000 1c4f60edaed4d04a fa0a}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ a0], sp!, 120
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x81, ra: 0xafa, s0: 0x4ad0d4aeed604f1c, s1: 0xc7, s2: 39, s3: 0xe1, s4: 53, s5: 14, s6: 0xac, s7: 36, s8: 0xa5, x0: 0xb8, x1: 115, x2: 0xcb, x3: 17}
  - name: every register
    given: {sp: 0x750, memory: {0x748: a500000000000000 1800000000000000 6500000000000000 4100000000000000 c900000000000000 2900000000000000 fa00000000000000 0700000000000000 7300000000000000 0b00000000000000 0700000000000000 5b00000000000000 6000000000000000 e600000000000000 4d00000000000000 8d00000000000000 e200000000000000 3b00000000000000 f800000000000000 8e00000000000000 2c00000000000000 bbf48ede1a67a954 340b}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ a7], sp!, 176
    expect: {tpc: 0xa00, sp: 0x800, a0: 115, a1: 7, a2: 0xfa, a3: 41, a4: 0xc9, a5: 65, a6: 101, a7: 24, ra: 0xb34, s0: 0x54a9671ade8ef4bb, s1: 44, s2: 0x8e, s3: 0xf8, s4: 59, s5: 0xe2, s6: 0x8d, s7: 77, s8: 0xe6, x0: 96, x1: 91, x2: 7, x3: 11}
  - name: the first register
    given: {sp: 0x7f0, memory: {0x7f0: 913f2643d6a40f54 11c0ef954ee3446c}}
    run: setret 0x480, ->ra; FRET.RA [a0 ~ a0], sp!, 16
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x6c44e34e95efc011, ra: 0xa00}
  - name: the last and the first
    given: {sp: 0x7f0, memory: {0x7e8: 5200000000000000 f5a1cd7eaab4d169 597652163e4e2b5e}}
    run: setret 0x480, ->ra; FRET.RA [x3 ~ a0], sp!, 16
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x69d1b4aa7ecda1f5, ra: 0xa00, x3: 0x5e2b4e3e16527659}
  - name: a0 to x3
    given: {sp: 0x750, memory: {0x748: 7200000000000000 b900000000000000 ac00000000000000 f200000000000000 d900000000000000 7f00000000000000 bf00000000000000 1500000000000000 ce00000000000000 4600000000000000 dd00000000000000 8500000000000000 a400000000000000 2800000000000000 6e0b000000000000 1a00000000000000 1b00000000000000 4d00000000000000 8d00000000000000 d200000000000000 1800000000000000 5cc37bd7e7c4007b 008810978096ca5d}}
    run: setret 0x480, ->ra; FRET.RA [a0 ~ x3], sp!, 176
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x5dca968097108800, a1: 0x7b00c4e7d77bc35c, a2: 24, a3: 0xd2, a4: 0x8d, a5: 77, a6: 27, a7: 26, ra: 0xb6e, s0: 40, s1: 0xa4, s2: 0x85, s3: 0xdd, s4: 70, s5: 0xce, s6: 21, s7: 0xbf, s8: 127, x0: 0xd9, x1: 0xf2, x2: 0xac, x3: 0xb9}
  - name: across the edge of a line
    given: {sp: 0x828, memory: {0x828: 8600000000000000 2400000000000000 7100000000000000 9200000000000000 b2caaae42f26d242 7e0b}}
    expect: {tpc: 0xa00, sp: 0x858, ra: 0xb7e, s0: 0x42d2262fe4aacab2, s1: 0x92, s2: 113, s3: 36}
  - name: across the edge of a page
    given: {sp: 0x1fe8, memory_size: 16432, memory: {0x1fe8: e700000000000000 6500000000000000 fa00000000000000 1100000000000000 60a1762beaae4276 600a}}
    expect: {tpc: 0xa00, sp: 0x2018, ra: 0xa60, s0: 0x7642aeea2b76a160, s1: 17, s2: 0xfa, s3: 101}
  - name: across the edge of 64 KiB
    given: {sp: 0xffe8, memory_size: 131120, memory: {0xffe8: fa00000000000000 cf00000000000000 c900000000000000 e500000000000000 e2dfc01098165242 360a}}
    expect: {tpc: 0xa00, sp: 0x10018, ra: 0xa36, s0: 0x4252169810c0dfe2, s1: 0xe5, s2: 0xc9, s3: 0xcf}
- rule: A misaligned slot faults, with sp moved
  breaks: access-aligned
  run: setret 0x480, ->ra; FRET.RA [ra ~ s0], sp!, 16
  cases:
  - name: sp off by 1
    given: {sp: 0x7f1, memory: {0x7e9: 2100000000000000 04a15e7608c2f959 b00b}}
    expect: {fault: DataAlignment, address: 0x7f9, sp: 0x801, ra: 0xa00}
  - name: sp off by 2
    given: {sp: 0x7f2, memory: {0x7ea: 0300000000000000 a30fb757427fbb7c ca0b}}
    expect: {fault: DataAlignment, address: 0x7fa, sp: 0x802, ra: 0xa00}
  - name: sp off by 4
    given: {sp: 0x7f4, memory: {0x7ec: 1c00000000000000 6f04516685594857 6c0b}}
    expect: {fault: DataAlignment, address: 0x7fc, sp: 0x804, ra: 0xa00}
- rule: A slot outside memory faults; sp and the slots before it have moved
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the first slot
    given: {sp: 0xfe8, memory: {0xfe0: 7600000000000000 2200000000000000 e600000000000000 0dbe4e7ad7cc7555}}
    expect: {fault: DataPage, address: 0x1000, sp: 0x1008, ra: 0xa00}
  - name: the second slot
    given: {sp: -24, memory: {0x0: 660b}}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 8, ra: 0xb66}
  - name: the third slot
    given: {sp: -16, memory: {0x0: 6538791296b01070 e80b}}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 16, ra: 0xbe8, s0: 0x7010b09612793865}
  - name: the fourth slot
    given: {sp: -8, memory: {0x0: cc00000000000000 0b49f7bb42b99e51 6e0b}}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 24, ra: 0xb6e, s0: 0x519eb942bbf7490b, s1: 0xcc}
  - name: beyond ring 2
    given: {sp: 0xbf8, ring: 2, memory: {0xbf0: ea00000000000000 d09c22c88d4d1745 020b}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ s0], sp!, 16
    expect: {fault: DataPage, address: 0xc00, sp: 0xc08, ra: 0xa00, ring: 1}
- rule: A frame with fewer slots than registers is illegal, and sp does not move
  breaks: frame-holds-registers
  expect: {fault: IllegalInstruction, ra: 0xa00}
  cases:
  - name: no slot
    given: {sp: 0x800, memory: {0x7f0: f501418ab8fc1064 f20b}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ ra], sp!, 0
  - name: a slot short
    given: {sp: 0x7e8, memory: {0x7d8: cb00000000000000 bb00000000000000 5700000000000000 0d6b386125dee57b 280a}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ s2], sp!, 24
  - name: a slot short of all
    given: {sp: 0x758, memory: {0x748: 3800000000000000 8700000000000000 2800000000000000 8100000000000000 ec00000000000000 d000000000000000 b000000000000000 de00000000000000 ab00000000000000 0500000000000000 e600000000000000 1300000000000000 cf00000000000000 1200000000000000 cf00000000000000 0f00000000000000 4100000000000000 1100000000000000 3900000000000000 3400000000000000 dd00000000000000 f757ed0814fd3c78 800a}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ a7], sp!, 168
- rule: It goes to the return address that it found, which must be even
  given: {sp: 0x7f8, memory: {0x7f0: 14fc6f44e3a00179 af0a}}
  cases:
  - name: an odd value restored to ra
    run: setret 0x480, ->ra; FRET.RA [ra ~ ra], sp!, 8
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xaaf}
  - name: an odd return address
    breaks: target-even
    run: FEXIT [ra ~ ra], sp!, 8; FRET.RA [ra ~ ra], sp!, 8
    expect: {fault: InstructionPC, address: 0xaaf, sp: 0x800, ra: 0xaaf}
- rule: It goes to the return address that it found, which must be even
  tags: [version-specific]
  cases:
  - name: a plain write of ra
    given: {tpc: 0xfc, sp: 0x7f8, memory: {0x7f0: 191ae32e8f50a25a a3ac389a24e41949}}
    run: setret 0x480, ->ra; addi ra, 2, ->ra; FRET.RA [a0 ~ a0], sp!, 8
    expect: {tpc: 0x9fc, sp: 0x800, a0: 0x4919e4249a38aca3, ra: 0x9fe}

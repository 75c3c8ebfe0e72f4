id: PTO-AVS-BLOCK-FRET-STK-TARGET-001
summary: "FRET.STK: runs, stacked target"
instruction: FRET.STK
origin: avs fill, with the model's results
given: {sp: 0x7f8}
run: FRET.STK [ra ~ s2], sp!, 32
cases:
- rule: The run fills 8-byte slots downwards from the caller's sp, and sp moves by the frame's size
  run: FRET.STK [ra ~ s3], sp!, 48
  cases:
  - name: one register
    given: {memory: {0x7f0: 59b70f667040857c 1a0a}}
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
  - name: 2 registers
    given: {sp: 0x7e0, memory: {0x7e8: 5500000000000000 4a694da210bc3754 fa0a}}
    run: FRET.STK [ra ~ s0], sp!, 32
    expect: {tpc: 0xafa, sp: 0x800, ra: 0xafa, s0: 0x5437bc10a24d694a}
  - name: 3 registers
    given: {sp: 0x7e8, memory: {0x7e0: 7400000000000000 e000000000000000 ee251514fea71b49 640b}}
    run: FRET.STK [ra ~ s1], sp!, 24
    expect: {tpc: 0xb64, sp: 0x800, ra: 0xb64, s0: 0x491ba7fe141525ee, s1: 0xe0}
  - name: 4 registers
    given: {sp: 0x7d8, memory: {0x7d8: 1000000000000000 5e00000000000000 1100000000000000 7e04cfb77fe9ee7a 3a0a}}
    run: FRET.STK [ra ~ s2], sp!, 40
    expect: {tpc: 0xa3a, sp: 0x800, ra: 0xa3a, s0: 0x7aeee97fb7cf047e, s1: 17, s2: 94}
  - name: 5 registers
    given: {sp: 0x7c8, memory: {0x7d0: 7f00000000000000 3a00000000000000 0200000000000000 aa00000000000000 fb4d36ffb7c54b79 880b}}
    run: FRET.STK [ra ~ s3], sp!, 56
    expect: {tpc: 0xb88, sp: 0x800, ra: 0xb88, s0: 0x794bc5b7ff364dfb, s1: 0xaa, s2: 2, s3: 58}
  - name: 6 registers
    given: {sp: 0x7d0, memory: {0x7c8: 2100000000000000 8000000000000000 7700000000000000 ce00000000000000 e600000000000000 70cdc187bf46fb4f b40b}}
    run: FRET.STK [ra ~ s4], sp!, 48
    expect: {tpc: 0xbb4, sp: 0x800, ra: 0xbb4, s0: 0x4ffb46bf87c1cd70, s1: 0xe6, s2: 0xce, s3: 119, s4: 0x80}
  - name: 7 registers
    given: {sp: 0x7c0, memory: {0x7c0: 0400000000000000 1900000000000000 3700000000000000 4900000000000000 9400000000000000 e100000000000000 1b6654f653802851 4e0a}}
    run: FRET.STK [ra ~ s5], sp!, 64
    expect: {tpc: 0xa4e, sp: 0x800, ra: 0xa4e, s0: 0x51288053f654661b, s1: 0xe1, s2: 0x94, s3: 73, s4: 55, s5: 25}
  - name: 8 registers
    given: {sp: 0x7b0, memory: {0x7b8: 7200000000000000 f900000000000000 7900000000000000 b100000000000000 e400000000000000 c200000000000000 3400000000000000 19b515849a9f817e 980b}}
    run: FRET.STK [ra ~ s6], sp!, 80
    expect: {tpc: 0xb98, sp: 0x800, ra: 0xb98, s0: 0x7e819f9a8415b519, s1: 52, s2: 0xc2, s3: 0xe4, s4: 0xb1, s5: 121, s6: 0xf9}
  - name: 9 registers
    given: {sp: 0x7b8, memory: {0x7b0: 2400000000000000 b100000000000000 6000000000000000 1800000000000000 bc00000000000000 0800000000000000 5200000000000000 7300000000000000 3f8e26384a13de69 940a}}
    run: FRET.STK [ra ~ s7], sp!, 72
    expect: {tpc: 0xa94, sp: 0x800, ra: 0xa94, s0: 0x69de134a38268e3f, s1: 115, s2: 82, s3: 8, s4: 0xbc, s5: 24, s6: 96, s7: 0xb1}
  - name: 10 registers
    given: {sp: 0x7a8, memory: {0x7a8: 2a00000000000000 b900000000000000 dc00000000000000 6c00000000000000 6400000000000000 8800000000000000 0500000000000000 6100000000000000 3100000000000000 6ea954359111ca78 080b}}
    run: FRET.STK [ra ~ s8], sp!, 88
    expect: {tpc: 0xb08, sp: 0x800, ra: 0xb08, s0: 0x78ca11913554a96e, s1: 49, s2: 97, s3: 5, s4: 0x88, s5: 100, s6: 108, s7: 0xdc, s8: 0xb9}
  - name: 11 registers
    given: {sp: 0x798, memory: {0x7a0: 5500000000000000 6a00000000000000 bd00000000000000 e800000000000000 f100000000000000 6700000000000000 1c00000000000000 4e00000000000000 6800000000000000 2800000000000000 fb8126726772767b 6c0a}}
    run: FRET.STK [ra ~ x0], sp!, 104
    expect: {tpc: 0xa6c, sp: 0x800, ra: 0xa6c, s0: 0x7b767267722681fb, s1: 40, s2: 104, s3: 78, s4: 28, s5: 103, s6: 0xf1, s7: 0xe8, s8: 0xbd, x0: 106}
  - name: 12 registers
    given: {sp: 0x7a0, memory: {0x798: 8600000000000000 5b00000000000000 e600000000000000 d400000000000000 4100000000000000 df00000000000000 bb00000000000000 1800000000000000 b700000000000000 7400000000000000 9f00000000000000 82f563090372b855 220b}}
    run: FRET.STK [ra ~ x1], sp!, 96
    expect: {tpc: 0xb22, sp: 0x800, ra: 0xb22, s0: 0x55b872030963f582, s1: 0x9f, s2: 116, s3: 0xb7, s4: 24, s5: 0xbb, s6: 0xdf, s7: 65, s8: 0xd4, x0: 0xe6, x1: 91}
  - name: 13 registers
    given: {sp: 0x790, memory: {0x790: 4300000000000000 4300000000000000 8900000000000000 da00000000000000 6900000000000000 7900000000000000 9500000000000000 0500000000000000 8100000000000000 da00000000000000 7300000000000000 4500000000000000 b3a68696f6dc0d52 0a0a}}
    run: FRET.STK [ra ~ x2], sp!, 112
    expect: {tpc: 0xa0a, sp: 0x800, ra: 0xa0a, s0: 0x520ddcf69686a6b3, s1: 69, s2: 115, s3: 0xda, s4: 0x81, s5: 5, s6: 0x95, s7: 121, s8: 105, x0: 0xda, x1: 0x89, x2: 67}
  - name: 14 registers
    given: {sp: 0x780, memory: {0x788: d100000000000000 2900000000000000 8500000000000000 3d00000000000000 e900000000000000 f600000000000000 6100000000000000 e900000000000000 3900000000000000 8600000000000000 3e00000000000000 ee00000000000000 8e00000000000000 eb9d1da0eb5f1542 820b}}
    run: FRET.STK [ra ~ x3], sp!, 128
    expect: {tpc: 0xb82, sp: 0x800, ra: 0xb82, s0: 0x42155feba01d9deb, s1: 0x8e, s2: 0xee, s3: 62, s4: 0x86, s5: 57, s6: 0xe9, s7: 97, s8: 0xf6, x0: 0xe9, x1: 61, x2: 0x85, x3: 41}
  - name: 15 registers
    given: {sp: 0x788, memory: {0x780: 6100000000000000 aa00000000000000 3300000000000000 6d00000000000000 a500000000000000 aa00000000000000 dc00000000000000 f300000000000000 b300000000000000 6a00000000000000 2600000000000000 4c00000000000000 4c00000000000000 bc00000000000000 d9964e4837a12267 bc0a}}
    run: FRET.STK [ra ~ a0], sp!, 120
    expect: {tpc: 0xabc, sp: 0x800, a0: 0xaa, ra: 0xabc, s0: 0x6722a137484e96d9, s1: 0xbc, s2: 76, s3: 76, s4: 38, s5: 106, s6: 0xb3, s7: 0xf3, s8: 0xdc, x0: 0xaa, x1: 0xa5, x2: 109, x3: 51}
  - name: 16 registers
    given: {sp: 0x778, memory: {0x778: 0300000000000000 da00000000000000 1000000000000000 7c00000000000000 0f00000000000000 8100000000000000 d600000000000000 8e00000000000000 0400000000000000 ea00000000000000 2800000000000000 da00000000000000 2f00000000000000 3d00000000000000 6b00000000000000 2fbedf2590b3e75e 540b}}
    run: FRET.STK [ra ~ a1], sp!, 136
    expect: {tpc: 0xb54, sp: 0x800, a0: 16, a1: 0xda, ra: 0xb54, s0: 0x5ee7b39025dfbe2f, s1: 107, s2: 61, s3: 47, s4: 0xda, s5: 40, s6: 0xea, s7: 4, s8: 0x8e, x0: 0xd6, x1: 0x81, x2: 15, x3: 124}
  - name: 17 registers
    given: {sp: 0x768, memory: {0x770: fa00000000000000 8800000000000000 7000000000000000 2d00000000000000 8900000000000000 ea00000000000000 0b00000000000000 dc00000000000000 5700000000000000 ce00000000000000 2300000000000000 1100000000000000 a500000000000000 3b00000000000000 d900000000000000 2e00000000000000 bd1ab27d83095f7f 2e0a}}
    run: FRET.STK [ra ~ a2], sp!, 152
    expect: {tpc: 0xa2e, sp: 0x800, a0: 45, a1: 112, a2: 0x88, ra: 0xa2e, s0: 0x7f5f09837db21abd, s1: 46, s2: 0xd9, s3: 59, s4: 0xa5, s5: 17, s6: 35, s7: 0xce, s8: 87, x0: 0xdc, x1: 11, x2: 0xea, x3: 0x89}
  - name: 18 registers
    given: {sp: 0x770, memory: {0x768: 1100000000000000 4d00000000000000 6c00000000000000 d900000000000000 0300000000000000 9500000000000000 4000000000000000 9400000000000000 ba00000000000000 1700000000000000 1000000000000000 1400000000000000 6f00000000000000 0700000000000000 e000000000000000 ff00000000000000 be00000000000000 b4ea3256c5b72a66 e80b}}
    run: FRET.STK [ra ~ a3], sp!, 144
    expect: {tpc: 0xbe8, sp: 0x800, a0: 3, a1: 0xd9, a2: 108, a3: 77, ra: 0xbe8, s0: 0x662ab7c55632eab4, s1: 0xbe, s2: 0xff, s3: 0xe0, s4: 7, s5: 111, s6: 20, s7: 16, s8: 23, x0: 0xba, x1: 0x94, x2: 64, x3: 0x95}
  - name: 19 registers
    given: {sp: 0x760, memory: {0x760: 0500000000000000 b700000000000000 9300000000000000 0d00000000000000 d700000000000000 2300000000000000 c800000000000000 4d00000000000000 0700000000000000 1300000000000000 b700000000000000 2900000000000000 b800000000000000 a400000000000000 d400000000000000 9e00000000000000 8100000000000000 8a00000000000000 9e3c5e5cfb38a255 c80a}}
    run: FRET.STK [ra ~ a4], sp!, 160
    expect: {tpc: 0xac8, sp: 0x800, a0: 35, a1: 0xd7, a2: 13, a3: 0x93, a4: 0xb7, ra: 0xac8, s0: 0x55a238fb5c5e3c9e, s1: 0x8a, s2: 0x81, s3: 0x9e, s4: 0xd4, s5: 0xa4, s6: 0xb8, s7: 41, s8: 0xb7, x0: 19, x1: 7, x2: 77, x3: 0xc8}
  - name: 20 registers
    given: {sp: 0x750, memory: {0x758: d000000000000000 2500000000000000 4300000000000000 9100000000000000 d700000000000000 7a00000000000000 0700000000000000 1000000000000000 f300000000000000 5f00000000000000 3d00000000000000 c500000000000000 1900000000000000 7700000000000000 4100000000000000 6b00000000000000 9200000000000000 3f00000000000000 8200000000000000 de3e3cfd18d2a77f 840a}}
    run: FRET.STK [ra ~ a5], sp!, 176
    expect: {tpc: 0xa84, sp: 0x800, a0: 7, a1: 122, a2: 0xd7, a3: 0x91, a4: 67, a5: 37, ra: 0xa84, s0: 0x7fa7d218fd3c3ede, s1: 0x82, s2: 63, s3: 0x92, s4: 107, s5: 65, s6: 119, s7: 25, s8: 0xc5, x0: 61, x1: 95, x2: 0xf3, x3: 16}
  - name: 21 registers
    given: {sp: 0x758, memory: {0x750: 4200000000000000 0d00000000000000 7600000000000000 8300000000000000 8900000000000000 e200000000000000 ff00000000000000 7400000000000000 7c00000000000000 d900000000000000 8600000000000000 8500000000000000 e600000000000000 5e00000000000000 0700000000000000 4900000000000000 0f00000000000000 3200000000000000 9100000000000000 1b00000000000000 383b056c7d7f227b b00a}}
    run: FRET.STK [ra ~ a6], sp!, 168
    expect: {tpc: 0xab0, sp: 0x800, a0: 116, a1: 0xff, a2: 0xe2, a3: 0x89, a4: 0x83, a5: 118, a6: 13, ra: 0xab0, s0: 0x7b227f7d6c053b38, s1: 27, s2: 0x91, s3: 50, s4: 15, s5: 73, s6: 7, s7: 94, s8: 0xe6, x0: 0x85, x1: 0x86, x2: 0xd9, x3: 124}
  - name: across the edge of a line
    given: {sp: 0x828, memory: {0x828: ca00000000000000 bc00000000000000 1f00000000000000 2700000000000000 882a6646a0557f48 b60b}}
    expect: {tpc: 0xbb6, sp: 0x858, ra: 0xbb6, s0: 0x487f55a046662a88, s1: 39, s2: 31, s3: 0xbc}
  - name: across the edge of a page
    given: {sp: 0x1fe8, memory_size: 16432, memory: {0x1fe8: 9e00000000000000 6000000000000000 7900000000000000 3b00000000000000 e35503181052bd7c a80b}}
    expect: {tpc: 0xba8, sp: 0x2018, ra: 0xba8, s0: 0x7cbd5210180355e3, s1: 59, s2: 121, s3: 96}
  - name: across the edge of 64 KiB
    given: {sp: 0xffe8, memory_size: 131120, memory: {0xffe8: 5800000000000000 d600000000000000 0200000000000000 7b00000000000000 f2628e00e65c7165 800b}}
    expect: {tpc: 0xb80, sp: 0x10018, ra: 0xb80, s0: 0x65715ce6008e62f2, s1: 123, s2: 2, s3: 0xd6}
- rule: A misaligned slot faults, with sp moved
  breaks: access-aligned
  run: FRET.STK [ra ~ s0], sp!, 16
  cases:
  - name: sp off by 1
    given: {sp: 0x7f1, memory: {0x7e9: 5700000000000000 4662529737f41248 f80b}}
    expect: {fault: DataAlignment, address: 0x7f9, sp: 0x801}
  - name: sp off by 2
    given: {sp: 0x7f2, memory: {0x7ea: bb00000000000000 928f3984794de151 820a}}
    expect: {fault: DataAlignment, address: 0x7fa, sp: 0x802}
  - name: sp off by 4
    given: {sp: 0x7f4, memory: {0x7ec: 8200000000000000 35b715f5d359fc56 f20b}}
    expect: {fault: DataAlignment, address: 0x7fc, sp: 0x804}
- rule: A slot outside memory faults; sp and the slots before it have moved
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the first slot
    given: {sp: 0xfe8, memory: {0xfe0: a600000000000000 1900000000000000 fe00000000000000 82a5859f5a500c68}}
    expect: {fault: DataPage, address: 0x1000, sp: 0x1008}
  - name: the second slot
    given: {sp: -24, memory: {0x0: 640b}}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 8, ra: 0xb64}
  - name: the third slot
    given: {sp: -16, memory: {0x0: 96b8f2dbddb9f26c 860b}}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 16, ra: 0xb86, s0: 0x6cf2b9dddbf2b896}
  - name: the fourth slot
    given: {sp: -8, memory: {0x0: 0f00000000000000 1f06e98200162e50 860a}}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 24, ra: 0xa86, s0: 0x502e160082e9061f, s1: 15}
  - name: beyond ring 2
    given: {sp: 0xbf8, ring: 2, memory: {0xbf0: 6800000000000000 fac73a3bc35f9959 6c0b}}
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
    given: {memory: {0x7f0: b931ab47bd64d644 c4287f3bd2aa1c57}}
    expect: {tpc: 0x571caad23b7f28c4, sp: 0x800, ra: 0x571caad23b7f28c4}
  - name: its complement
    given: {memory: {0x7f0: df42b5946677a86f 3ad780c42d55e3a8}}
    expect: {tpc: 0xa8e3552dc480d73a, sp: 0x800, ra: 0xa8e3552dc480d73a}

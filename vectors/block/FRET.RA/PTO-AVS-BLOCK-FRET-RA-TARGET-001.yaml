id: PTO-AVS-BLOCK-FRET-RA-TARGET-001
summary: "FRET.RA: runs, small frames, found target"
instruction: FRET.RA
origin: avs fill, with the model's results
given: {sp: 0x7f8}
run: setret 0x480, ->ra; FRET.RA [ra ~ s2], sp!, 32
expect: {fault: IllegalInstruction, ra: 0xa00}
cases:
- rule: The run fills 8-byte slots downwards from the caller's sp, and sp moves by the frame's size
  given: {sp: 0x750}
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
    given: {memory: {0x748: a500000000000000 1800000000000000 6500000000000000 4100000000000000 c900000000000000 2900000000000000 fa00000000000000 0700000000000000 7300000000000000 0b00000000000000 0700000000000000 5b00000000000000 6000000000000000 e600000000000000 4d00000000000000 8d00000000000000 e200000000000000 3b00000000000000 f800000000000000 8e00000000000000 2c00000000000000 bbf48ede1a67a954 340b}}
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
    given: {memory: {0x748: 7200000000000000 b900000000000000 ac00000000000000 f200000000000000 d900000000000000 7f00000000000000 bf00000000000000 1500000000000000 ce00000000000000 4600000000000000 dd00000000000000 8500000000000000 a400000000000000 2800000000000000 6e0b000000000000 1a00000000000000 1b00000000000000 4d00000000000000 8d00000000000000 d200000000000000 1800000000000000 5cc37bd7e7c4007b 008810978096ca5d}}
    run: setret 0x480, ->ra; FRET.RA [a0 ~ x3], sp!, 176
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x5dca968097108800, a1: 0x7b00c4e7d77bc35c, a2: 24, a3: 0xd2, a4: 0x8d, a5: 77, a6: 27, a7: 26, ra: 0xb6e, s0: 40, s1: 0xa4, s2: 0x85, s3: 0xdd, s4: 70, s5: 0xce, s6: 21, s7: 0xbf, s8: 127, x0: 0xd9, x1: 0xf2, x2: 0xac, x3: 0xb9}
  - name: 2 registers
    given: {sp: 0x7e0, memory: {0x7e8: a800000000000000 54a0712316157861 933a269176db115c}}
    run: setret 0x480, ->ra; FRET.RA [a1 ~ a2], sp!, 32
    expect: {tpc: 0xa00, sp: 0x800, a1: 0x5c11db7691263a93, a2: 0x617815162371a054, ra: 0xa00}
  - name: 3 registers
    given: {sp: 0x7e8, memory: {0x7e0: 6500000000000000 fa00000000000000 aabb0ad9b1563f44 3e3b183058a8dd4a}}
    run: setret 0x480, ->ra; FRET.RA [s8 ~ x1], sp!, 24
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa00, s8: 0x4adda85830183b3e, x0: 0x443f56b1d90abbaa, x1: 0xfa}
  - name: 4 registers
    given: {sp: 0x7d8, memory: {0x7d8: 3100000000000000 fa00000000000000 cf00000000000000 900b000000000000 ebbfaa1bf8373044}}
    run: setret 0x480, ->ra; FRET.RA [a7 ~ s1], sp!, 40
    expect: {tpc: 0xa00, sp: 0x800, a7: 0x443037f81baabfeb, ra: 0xb90, s0: 0xcf, s1: 0xfa}
  - name: 5 registers
    given: {sp: 0x7c8, memory: {0x7d0: f300000000000000 5800000000000000 ca0b000000000000 3d00000000000000 2308e767e2341a48 6d2775d841a8975d}}
    run: setret 0x480, ->ra; FRET.RA [a5 ~ s0], sp!, 56
    expect: {tpc: 0xa00, sp: 0x800, a5: 0x5d97a841d875276d, a6: 0x481a34e267e70823, a7: 61, ra: 0xbca, s0: 88}
  - name: 6 registers
    given: {sp: 0x7d0, memory: {0x7c8: 7b00000000000000 5a00000000000000 4700000000000000 1c00000000000000 5e00000000000000 79092fb61b419459 9923b6d25acbef49}}
    run: setret 0x480, ->ra; FRET.RA [a0 ~ a5], sp!, 48
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x49efcb5ad2b62399, a1: 0x5994411bb62f0979, a2: 94, a3: 28, a4: 71, a5: 90, ra: 0xa00}
  - name: 7 registers
    given: {sp: 0x7c0, memory: {0x7c0: 2600000000000000 1600000000000000 2d00000000000000 c000000000000000 b400000000000000 bb00000000000000 7daf317586242d4d 686f68e5efc44248}}
    run: setret 0x480, ->ra; FRET.RA [s1 ~ s7], sp!, 64
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa00, s1: 0x4842c4efe5686f68, s2: 0x4d2d24867531af7d, s3: 0xbb, s4: 0xb4, s5: 0xc0, s6: 45, s7: 22}
  - name: 8 registers
    given: {sp: 0x7b0, memory: {0x7b8: cc00000000000000 4700000000000000 bc00000000000000 b800000000000000 8d00000000000000 1a00000000000000 5800000000000000 4c0b000000000000 f73142f4194e9e44}}
    run: setret 0x480, ->ra; FRET.RA [a7 ~ s5], sp!, 80
    expect: {tpc: 0xa00, sp: 0x800, a7: 0x449e4e19f44231f7, ra: 0xb4c, s0: 88, s1: 26, s2: 0x8d, s3: 0xb8, s4: 0xbc, s5: 71}
  - name: 9 registers
    given: {sp: 0x7b8, memory: {0x7b0: c600000000000000 1100000000000000 2f00000000000000 d900000000000000 d000000000000000 ea00000000000000 1500000000000000 c900000000000000 c29c26997d3e7960 8e09ffd2f2f4b26e}}
    run: setret 0x480, ->ra; FRET.RA [x1 ~ a5], sp!, 72
    expect: {tpc: 0xa00, sp: 0x800, a0: 21, a1: 0xea, a2: 0xd0, a3: 0xd9, a4: 47, a5: 17, ra: 0xa00, x1: 0x6eb2f4f2d2ff098e, x2: 0x60793e7d99269cc2, x3: 0xc9}
  - name: 10 registers
    given: {sp: 0x7a8, memory: {0x7a8: d000000000000000 d700000000000000 8900000000000000 0800000000000000 4e00000000000000 cc00000000000000 3600000000000000 aa0a000000000000 ea00000000000000 5d55813c9eaa8b70 6923725721fc6167}}
    run: setret 0x480, ->ra; FRET.RA [a5 ~ s5], sp!, 88
    expect: {tpc: 0xa00, sp: 0x800, a5: 0x6761fc2157722369, a6: 0x708baa9e3c81555d, a7: 0xea, ra: 0xaaa, s0: 54, s1: 0xcc, s2: 78, s3: 8, s4: 0x89, s5: 0xd7}
  - name: 11 registers
    given: {sp: 0x798, memory: {0x7a0: de00000000000000 ce00000000000000 cc0a000000000000 9e00000000000000 5400000000000000 6c00000000000000 be00000000000000 f800000000000000 aa00000000000000 a400000000000000 f8054a028154305d 3211fa7fbabd357d}}
    run: setret 0x480, ->ra; FRET.RA [x3 ~ s0], sp!, 104
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x5d305481024a05f8, a1: 0xa4, a2: 0xaa, a3: 0xf8, a4: 0xbe, a5: 108, a6: 84, a7: 0x9e, ra: 0xacc, s0: 0xce, x3: 0x7d35bdba7ffa1132}
  - name: 12 registers
    given: {sp: 0x7a0, memory: {0x798: d400000000000000 1d00000000000000 2e00000000000000 b600000000000000 8e0b000000000000 d900000000000000 8700000000000000 d400000000000000 5a00000000000000 4300000000000000 ce00000000000000 46e96509177b977b bf68daae9714b951}}
    run: setret 0x480, ->ra; FRET.RA [a0 ~ s2], sp!, 96
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x51b91497aeda68bf, a1: 0x7b977b170965e946, a2: 0xce, a3: 67, a4: 90, a5: 0xd4, a6: 0x87, a7: 0xd9, ra: 0xb8e, s0: 0xb6, s1: 46, s2: 29}
  - name: 13 registers
    given: {sp: 0x790, memory: {0x790: 1d00000000000000 3100000000000000 7c00000000000000 5e00000000000000 a200000000000000 3400000000000000 a900000000000000 b300000000000000 9d00000000000000 d00a000000000000 8700000000000000 2c00000000000000 cd77d9ff2b513464 e908795c31939d42}}
    run: setret 0x480, ->ra; FRET.RA [a4 ~ s7], sp!, 112
    expect: {tpc: 0xa00, sp: 0x800, a4: 0x429d93315c7908e9, a5: 0x6434512bffd977cd, a6: 44, a7: 0x87, ra: 0xad0, s0: 0x9d, s1: 0xb3, s2: 0xa9, s3: 52, s4: 0xa2, s5: 94, s6: 124, s7: 49}
  - name: 14 registers
    given: {sp: 0x780, memory: {0x788: 1700000000000000 d900000000000000 a500000000000000 5100000000000000 4e00000000000000 b400000000000000 8200000000000000 c200000000000000 8600000000000000 bf00000000000000 6f00000000000000 af00000000000000 6f00000000000000 9b53d6674cf5074c 1a64997df073ee45}}
    run: setret 0x480, ->ra; FRET.RA [s3 ~ a3], sp!, 128
    expect: {tpc: 0xa00, sp: 0x800, a0: 78, a1: 81, a2: 0xa5, a3: 0xd9, ra: 0xa00, s3: 0x45ee73f07d99641a, s4: 0x4c07f54c67d6539b, s5: 111, s6: 0xaf, s7: 111, s8: 0xbf, x0: 0x86, x1: 0xc2, x2: 0x82, x3: 0xb4}
  - name: 15 registers
    given: {sp: 0x788, memory: {0x780: 8e00000000000000 c500000000000000 a200000000000000 f400000000000000 8c00000000000000 3600000000000000 2500000000000000 d300000000000000 ba00000000000000 7600000000000000 e200000000000000 d500000000000000 6900000000000000 2900000000000000 2d81bdf622f49d7b c25f3ddd4eab816d}}
    run: setret 0x480, ->ra; FRET.RA [s0 ~ a1], sp!, 120
    expect: {tpc: 0xa00, sp: 0x800, a0: 0xa2, a1: 0xc5, ra: 0xa00, s0: 0x6d81ab4edd3d5fc2, s1: 0x7b9df422f6bd812d, s2: 41, s3: 105, s4: 0xd5, s5: 0xe2, s6: 118, s7: 0xba, s8: 0xd3, x0: 37, x1: 54, x2: 0x8c, x3: 0xf4}
  - name: 16 registers
    given: {sp: 0x778, memory: {0x778: ca00000000000000 6c00000000000000 5b00000000000000 6b00000000000000 e800000000000000 d900000000000000 b000000000000000 8a00000000000000 1600000000000000 2300000000000000 3700000000000000 9700000000000000 7900000000000000 2d00000000000000 8f00000000000000 a0303336eb2f4d70 87e2b564dce8c979}}
    run: setret 0x480, ->ra; FRET.RA [s5 ~ a7], sp!, 136
    expect: {tpc: 0xa00, sp: 0x800, a0: 22, a1: 0x8a, a2: 0xb0, a3: 0xd9, a4: 0xe8, a5: 107, a6: 91, a7: 108, ra: 0xa00, s5: 0x79c9e8dc64b5e287, s6: 0x704d2feb363330a0, s7: 0x8f, s8: 45, x0: 121, x1: 0x97, x2: 55, x3: 35}
  - name: 17 registers
    given: {sp: 0x768, memory: {0x770: a200000000000000 9500000000000000 7d00000000000000 0400000000000000 5a00000000000000 7900000000000000 0a00000000000000 9400000000000000 1600000000000000 6a00000000000000 a200000000000000 6b00000000000000 ed00000000000000 4400000000000000 8500000000000000 0200000000000000 7bab134630689570 c1ea2cb11a4e2147}}
    run: setret 0x480, ->ra; FRET.RA [s1 ~ a4], sp!, 152
    expect: {tpc: 0xa00, sp: 0x800, a0: 121, a1: 90, a2: 4, a3: 125, a4: 0x95, ra: 0xa00, s1: 0x47214e1ab12ceac1, s2: 0x709568304613ab7b, s3: 2, s4: 0x85, s5: 68, s6: 0xed, s7: 107, s8: 0xa2, x0: 106, x1: 22, x2: 0x94, x3: 10}
  - name: 18 registers
    given: {sp: 0x770, memory: {0x768: 0700000000000000 400b000000000000 6600000000000000 4100000000000000 9d00000000000000 cb00000000000000 2400000000000000 fa00000000000000 4300000000000000 1000000000000000 e700000000000000 2000000000000000 9400000000000000 9200000000000000 0c00000000000000 6400000000000000 1d00000000000000 d24d4f010edc6a75 7c50a238a3f7694d}}
    run: setret 0x480, ->ra; FRET.RA [s4 ~ ra], sp!, 144
    expect: {tpc: 0xa00, sp: 0x800, a0: 16, a1: 67, a2: 0xfa, a3: 36, a4: 0xcb, a5: 0x9d, a6: 65, a7: 102, ra: 0xb40, s4: 0x4d69f7a338a2507c, s5: 0x756adc0e014f4dd2, s6: 29, s7: 100, s8: 12, x0: 0x92, x1: 0x94, x2: 32, x3: 0xe7}
  - name: 19 registers
    given: {sp: 0x760, memory: {0x760: 1800000000000000 7b00000000000000 dc00000000000000 8200000000000000 b200000000000000 2100000000000000 b500000000000000 e400000000000000 ef00000000000000 c000000000000000 c800000000000000 0600000000000000 9400000000000000 df00000000000000 a300000000000000 bc00000000000000 8000000000000000 5500000000000000 4bed6b97db8e6966 25e25056cfbdb65d}}
    run: setret 0x480, ->ra; FRET.RA [s1 ~ a6], sp!, 160
    expect: {tpc: 0xa00, sp: 0x800, a0: 0xe4, a1: 0xb5, a2: 33, a3: 0xb2, a4: 0x82, a5: 0xdc, a6: 123, ra: 0xa00, s1: 0x5db6bdcf5650e225, s2: 0x66698edb976bed4b, s3: 85, s4: 0x80, s5: 0xbc, s6: 0xa3, s7: 0xdf, s8: 0x94, x0: 6, x1: 0xc8, x2: 0xc0, x3: 0xef}
  - name: 20 registers
    given: {memory: {0x758: c100000000000000 ab00000000000000 0100000000000000 8f00000000000000 b700000000000000 c400000000000000 0900000000000000 1500000000000000 0a00000000000000 7200000000000000 0700000000000000 e000000000000000 6a00000000000000 db00000000000000 ab00000000000000 ac00000000000000 7a00000000000000 3800000000000000 3b00000000000000 14a672ffd4422c65 520b}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ a5], sp!, 176
    expect: {tpc: 0xa00, sp: 0x800, a0: 9, a1: 0xc4, a2: 0xb7, a3: 0x8f, a4: 1, a5: 0xab, ra: 0xb52, s0: 0x652c42d4ff72a614, s1: 59, s2: 56, s3: 122, s4: 0xac, s5: 0xab, s6: 0xdb, s7: 106, s8: 0xe0, x0: 7, x1: 114, x2: 10, x3: 21}
  - name: 21 registers
    given: {sp: 0x758, memory: {0x750: 1400000000000000 a200000000000000 3800000000000000 db00000000000000 c200000000000000 2600000000000000 2500000000000000 4a00000000000000 9600000000000000 2800000000000000 ed00000000000000 3f00000000000000 4c00000000000000 f700000000000000 9600000000000000 6a00000000000000 a700000000000000 2700000000000000 be0a000000000000 7600000000000000 461852166e6b455c eb0f8d3062728e4f}}
    run: setret 0x480, ->ra; FRET.RA [a5 ~ a3], sp!, 168
    expect: {tpc: 0xa00, sp: 0x800, a0: 0xc2, a1: 0xdb, a2: 56, a3: 0xa2, a5: 0x4f8e7262308d0feb, a6: 0x5c456b6e16521846, a7: 118, ra: 0xabe, s0: 39, s1: 0xa7, s2: 106, s3: 0x96, s4: 0xf7, s5: 76, s6: 63, s7: 0xed, s8: 40, x0: 0x96, x1: 74, x2: 37, x3: 38}
  - name: across the edge of a line
    given: {sp: 0x828, memory: {0x828: fb00000000000000 5900000000000000 cd00000000000000 cd00000000000000 dcf60980551e6d7c 260b}}
    expect: {tpc: 0xa00, sp: 0x858, ra: 0xb26, s0: 0x7c6d1e558009f6dc, s1: 0xcd, s2: 0xcd, s3: 89}
  - name: across the edge of a page
    given: {sp: 0x1fe8, memory_size: 16432, memory: {0x1fe8: f900000000000000 9400000000000000 a600000000000000 bd00000000000000 2e548b60fd1a3b5c 3e0b}}
    expect: {tpc: 0xa00, sp: 0x2018, ra: 0xb3e, s0: 0x5c3b1afd608b542e, s1: 0xbd, s2: 0xa6, s3: 0x94}
  - name: across the edge of 64 KiB
    given: {sp: 0xffe8, memory_size: 131120, memory: {0xffe8: 0800000000000000 9b00000000000000 1500000000000000 9d00000000000000 c151a15c886d685c 560b}}
    expect: {tpc: 0xa00, sp: 0x10018, ra: 0xb56, s0: 0x5c686d885ca151c1, s1: 0x9d, s2: 21, s3: 0x9b}
- rule: A misaligned slot faults, with sp moved
  breaks: access-aligned
  run: setret 0x480, ->ra; FRET.RA [ra ~ s0], sp!, 16
  cases:
  - name: sp off by 1
    given: {sp: 0x7f1, memory: {0x7e9: 3500000000000000 5787076ab85c2951 1a0b}}
    expect: {fault: DataAlignment, address: 0x7f9, sp: 0x801, ra: 0xa00}
  - name: sp off by 2
    given: {sp: 0x7f2, memory: {0x7ea: 2b00000000000000 19a9cd32fe07915d 5e0a}}
    expect: {fault: DataAlignment, address: 0x7fa, sp: 0x802, ra: 0xa00}
  - name: sp off by 4
    given: {sp: 0x7f4, memory: {0x7ec: f200000000000000 d2b3efff42d6f35b d20b}}
    expect: {fault: DataAlignment, address: 0x7fc, sp: 0x804, ra: 0xa00}
- rule: A slot outside memory faults; sp and the slots before it have moved
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the first slot
    given: {sp: 0xfe8, memory: {0xfe0: 6d00000000000000 2f00000000000000 df00000000000000 1db05826ceb4a553}}
    expect: {fault: DataPage, address: 0x1000, sp: 0x1008, ra: 0xa00}
  - name: the second slot
    given: {sp: -24, memory: {0x0: 200b}}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 8, ra: 0xb20}
  - name: the third slot
    given: {sp: -16, memory: {0x0: 904a18b640d0f371 fa0b}}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 16, ra: 0xbfa, s0: 0x71f3d040b6184a90}
  - name: the fourth slot
    given: {sp: -8, memory: {0x0: 9400000000000000 f5e8af1e33e4d540 900b}}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 24, ra: 0xb90, s0: 0x40d5e4331eafe8f5, s1: 0x94}
  - name: beyond ring 2
    given: {sp: 0xbf8, ring: 2, memory: {0xbf0: 9000000000000000 9396feeb6302976b 140b}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ s0], sp!, 16
    expect: {fault: DataPage, address: 0xc00, sp: 0xc08, ra: 0xa00, ring: 1}
- rule: A frame with fewer slots than registers is illegal, and sp does not move
  breaks: frame-holds-registers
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
  cases:
  - name: an odd value restored to ra
    given: {memory: {0x7f0: 14fc6f44e3a00179 af0a}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ ra], sp!, 8
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xaaf}
  - name: an odd return address
    breaks: target-even
    given: {memory: {0x7f0: 14fc6f44e3a00179 af0a}}
    run: FEXIT [ra ~ ra], sp!, 8; FRET.RA [ra ~ ra], sp!, 8
    expect: {fault: InstructionPC, address: 0xaaf, sp: 0x800, ra: 0xaaf}
  - name: a plain write of ra
    tags: [version-specific]
    given: {tpc: 0xfc, memory: {0x7f0: 191ae32e8f50a25a a3ac389a24e41949}}
    run: setret 0x480, ->ra; addi ra, 2, ->ra; FRET.RA [a0 ~ a0], sp!, 8
    expect: {tpc: 0x9fc, sp: 0x800, a0: 0x4919e4249a38aca3, ra: 0x9fe}

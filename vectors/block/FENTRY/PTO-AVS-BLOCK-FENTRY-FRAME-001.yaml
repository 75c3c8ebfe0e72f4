id: PTO-AVS-BLOCK-FENTRY-FRAME-001
summary: "FENTRY: runs, reservation"
instruction: FENTRY
origin: avs fill, with the model's results
given: {sp: 0x800}
run: FENTRY [ra ~ s2], sp!, 32
cases:
- rule: The run fills 8-byte slots downwards from the caller's sp, and sp moves by the frame's size
  run: FENTRY [ra ~ s3], sp!, 48
  cases:
  - name: one register
    given: {ra: 0x6cd6c3088393fe9b, memory: {0x7f0: ebb50e4b35473044}}
    run: FENTRY [ra ~ ra], sp!, 8
    expect: {sp: 0x7f8, memory: {0x7f8: 9bfe938308c3d66c}}
  - name: a run
    given: {ra: 0x737ad538888efb0e, s0: 0x5650972febe609a0, s1: 0xff, s2: 84, memory: {0x7d8: d1}}
    run: FENTRY [ra ~ s2], sp!, 32
    expect: {sp: 0x7e0, memory: {0x7e0: 5400000000000000 ff00000000000000 a009e6eb2f975056 0efb8e8838d57a73}}
  - name: a roomy frame
    given: {ra: 0x533b7f62d29183b3, s0: 0x58e9fd5a2b7f13be, memory: {0x7e8: 62}}
    run: FENTRY [ra ~ s0], sp!, 0x7ff8
    expect: {sp: 0xffffffffffff8808, memory: {0x7f0: be137f2b5afde958 b38391d2627f3b53}}
  - name: up to the last
    given: {ra: 0x535705b186f3eac0, s0: 0x60a939fede5d686e, s1: 83, s2: 24, s3: 6, s4: 89, s5: 15, s6: 0xcc, s7: 0xc7, s8: 83, x0: 0x90, x1: 0xfd, x2: 0x99, x3: 54, memory: {0x788: ad}}
    run: FENTRY [ra ~ x3], sp!, 112
    expect: {sp: 0x790, memory: {0x790: 3600000000000000 9900000000000000 fd00000000000000 9000000000000000 5300000000000000 c700000000000000 cc00000000000000 0f00000000000000 5900000000000000 0600000000000000 1800000000000000 5300000000000000 6e685ddefe39a960 c0eaf386b1055753}}
  - name: a run that wraps
    given: {a0: 0xf4, ra: 0x78030b70f7dd0e81, s0: 0x611a6070bdb269f3, s1: 0x89, s2: 0xf9, s3: 0xdc, s4: 0xa5, s5: 99, s6: 0xba, s7: 0xd0, s8: 42, x0: 0xa9, x1: 0xa1, x2: 68, x3: 127, memory: {0x780: dd}}
    run: FENTRY [ra ~ a0], sp!, 120
    expect: {sp: 0x788, memory: {0x788: f400000000000000 7f00000000000000 4400000000000000 a100000000000000 a900000000000000 2a00000000000000 d000000000000000 ba00000000000000 6300000000000000 a500000000000000 dc00000000000000 f900000000000000 8900000000000000 f369b2bd70601a61 810eddf7700b0378}}
  - name: every register
    given: {a0: 0xa3, a1: 10, a2: 13, a3: 0xda, a4: 111, a5: 0xad, a6: 44, a7: 41, ra: 0x7eebf4f34deb9755, s0: 0x6d0b05e810bfcbb6, s1: 0x9a, s2: 16, s3: 17, s4: 0xc9, s5: 41, s6: 102, s7: 93, s8: 70, x0: 46, x1: 30, x2: 117, x3: 9, memory: {0x748: be}}
    run: FENTRY [ra ~ a7], sp!, 176
    expect: {sp: 0x750, memory: {0x750: 2900000000000000 2c00000000000000 ad00000000000000 6f00000000000000 da00000000000000 0d00000000000000 0a00000000000000 a300000000000000 0900000000000000 7500000000000000 1e00000000000000 2e00000000000000 4600000000000000 5d00000000000000 6600000000000000 2900000000000000 c900000000000000 1100000000000000 1000000000000000 9a00000000000000 b6cbbf10e8050b6d 5597eb4df3f4eb7e}}
  - name: the first register
    given: {a0: 0x655d07a5c55123d6, memory: {0x7f0: 4e752ace2abd4858}}
    run: FENTRY [a0 ~ a0], sp!, 16
    expect: {sp: 0x7f0, memory: {0x7f8: d62351c5a5075d65}}
  - name: the last and the first
    given: {a0: 0x541623f1a472a862, x3: 0x6877af68f06f7a95, memory: {0x7e8: 3e}}
    run: FENTRY [x3 ~ a0], sp!, 16
    expect: {sp: 0x7f0, memory: {0x7f0: 62a872a4f1231654 957a6ff068af7768}}
  - name: a0 to x3
    given: {a0: 0x5bae13d094bb6677, a1: 0x6f02389c6f20597b, a2: 19, a3: 110, a4: 0xc3, a5: 25, a6: 39, a7: 8, ra: 0xa6, s0: 0xd1, s1: 0xcc, s2: 12, s3: 0xd0, s4: 0xca, s5: 45, s6: 0xd5, s7: 23, s8: 109, x0: 5, x1: 0xfe, x2: 52, x3: 83, memory: {0x748: 75}}
    run: FENTRY [a0 ~ x3], sp!, 176
    expect: {sp: 0x750, memory: {0x750: 5300000000000000 3400000000000000 fe00000000000000 0500000000000000 6d00000000000000 1700000000000000 d500000000000000 2d00000000000000 ca00000000000000 d000000000000000 0c00000000000000 cc00000000000000 d100000000000000 a600000000000000 0800000000000000 2700000000000000 1900000000000000 c300000000000000 6e00000000000000 1300000000000000 7b59206f9c38026f 7766bb94d013ae5b}}
  - name: 2 registers
    given: {s6: 0x5b7945c618b62b47, s7: 0x7ea3cbb8c4e9e0e0, memory: {0x7e8: 8c}}
    run: FENTRY [s6 ~ s7], sp!, 32
    expect: {sp: 0x7e0, memory: {0x7f0: e0e0e9c4b8cba37e 472bb618c645795b}}
  - name: 3 registers
    given: {s2: 0x66299eb742fa6f9f, s3: 0x41d6175bd34fcf72, s4: 0xbd, memory: {0x7e0: 9d}}
    run: FENTRY [s2 ~ s4], sp!, 24
    expect: {sp: 0x7e8, memory: {0x7e8: bd00000000000000 72cf4fd35b17d641 9f6ffa42b79e2966}}
  - name: 4 registers
    given: {s5: 0x6553b629cd0aaa80, s6: 0x7fc1973c3112cdb3, s7: 0xef, s8: 43, memory: {0x7d8: 1a}}
    run: FENTRY [s5 ~ s8], sp!, 40
    expect: {sp: 0x7d8, memory: {0x7e0: 2b00000000000000 ef00000000000000 b3cd12313c97c17f 80aa0acd29b65365}}
  - name: 5 registers
    given: {a1: 0x5d5a1e0b3dcfca5f, a2: 0x5e51c51bbbc07557, a3: 7, a4: 0xe0, a5: 94, memory: {0x7d0: 0a}}
    run: FENTRY [a1 ~ a5], sp!, 56
    expect: {sp: 0x7c8, memory: {0x7d8: 5e00000000000000 e000000000000000 0700000000000000 5775c0bb1bc5515e 5fcacf3d0b1e5a5d}}
  - name: 6 registers
    given: {a0: 0xb7, a1: 86, a2: 0xf3, a3: 63, x2: 0x5dde6ebe0b4f1b01, x3: 0x57a6ac4596dbb611, memory: {0x7c8: 50}}
    run: FENTRY [x2 ~ a3], sp!, 48
    expect: {sp: 0x7d0, memory: {0x7d0: 3f00000000000000 f300000000000000 5600000000000000 b700000000000000 11b6db9645aca657 011b4f0bbe6ede5d}}
  - name: 7 registers
    given: {s5: 0x492d83331c421f5c, s6: 0x546a6945f4496a20, s7: 22, s8: 118, x0: 0xe0, x1: 77, x2: 0xf6, memory: {0x7c0: ce}}
    run: FENTRY [s5 ~ x2], sp!, 64
    expect: {sp: 0x7c0, memory: {0x7c8: f600000000000000 4d00000000000000 e000000000000000 7600000000000000 1600000000000000 206a49f445696a54 5c1f421c33832d49}}
  - name: 8 registers
    given: {a6: 0x6b6ed3661d7c8529, a7: 0x68ff3c9dbc2ddee5, ra: 80, s0: 13, s1: 23, s2: 0xad, s3: 0x8c, s4: 68, memory: {0x7b8: 6f}}
    run: FENTRY [a6 ~ s4], sp!, 80
    expect: {sp: 0x7b0, memory: {0x7c0: 4400000000000000 8c00000000000000 ad00000000000000 1700000000000000 0d00000000000000 5000000000000000 e5de2dbc9d3cff68 29857c1d66d36e6b}}
  - name: 9 registers
    given: {a7: 0x4410d3c9ce429c9a, ra: 0x4ff67561341ca1f5, s0: 18, s1: 0xe0, s2: 0x80, s3: 0xea, s4: 74, s5: 27, s6: 56, memory: {0x7b0: 3d}}
    run: FENTRY [a7 ~ s6], sp!, 72
    expect: {sp: 0x7b8, memory: {0x7b8: 3800000000000000 1b00000000000000 4a00000000000000 ea00000000000000 8000000000000000 e000000000000000 1200000000000000 f5a11c346175f64f 9a9c42cec9d31044}}
  - name: 10 registers
    given: {ra: 0x4016dc17078a407d, s0: 0x5ff8b77a273ebffc, s1: 116, s2: 19, s3: 0xe3, s4: 18, s5: 0xc7, s6: 45, s7: 116, s8: 0xa0, memory: {0x7a8: 56}}
    run: FENTRY [ra ~ s8], sp!, 88
    expect: {sp: 0x7a8, memory: {0x7b0: a000000000000000 7400000000000000 2d00000000000000 c700000000000000 1200000000000000 e300000000000000 1300000000000000 7400000000000000 fcbf3e277ab7f85f 7d408a0717dc1640}}
  - name: 11 registers
    given: {a7: 0x59db530153194a8a, ra: 0x77cb40424a3ac7b2, s0: 100, s1: 36, s2: 88, s3: 42, s4: 0x99, s5: 0xae, s6: 79, s7: 0x82, s8: 0xc5, memory: {0x7a0: a5}}
    run: FENTRY [a7 ~ s8], sp!, 104
    expect: {sp: 0x798, memory: {0x7a8: c500000000000000 8200000000000000 4f00000000000000 ae00000000000000 9900000000000000 2a00000000000000 5800000000000000 2400000000000000 6400000000000000 b2c73a4a4240cb77 8a4a19530153db59}}
  - name: 12 registers
    given: {s0: 0x6412706f0119b1a5, s1: 0x4c391ed0f76165c8, s2: 11, s3: 89, s4: 126, s5: 0xfc, s6: 71, s7: 48, s8: 90, x0: 0x84, x1: 99, x2: 0x9e, memory: {0x798: 97}}
    run: FENTRY [s0 ~ x2], sp!, 96
    expect: {sp: 0x7a0, memory: {0x7a0: 9e00000000000000 6300000000000000 8400000000000000 5a00000000000000 3000000000000000 4700000000000000 fc00000000000000 7e00000000000000 5900000000000000 0b00000000000000 c86561f7d01e394c a5b119016f701264}}
  - name: 13 registers
    given: {a0: 0x67e521d10d4d161d, a1: 0x78068c94c5f09b9c, a2: 22, a3: 117, a4: 0xbd, a5: 29, a6: 48, a7: 0xad, ra: 56, s0: 93, s1: 0xfb, s2: 0xa5, s3: 0xc8, memory: {0x790: 33}}
    run: FENTRY [a0 ~ s3], sp!, 112
    expect: {sp: 0x790, memory: {0x798: c800000000000000 a500000000000000 fb00000000000000 5d00000000000000 3800000000000000 ad00000000000000 3000000000000000 1d00000000000000 bd00000000000000 7500000000000000 1600000000000000 9c9bf0c5948c0678 1d164d0dd121e567}}
  - name: 14 registers
    given: {a0: 88, a1: 41, a2: 93, a3: 0xb0, s3: 0x71c9eb3518c0bbfd, s4: 0x650d714cb07c5d64, s5: 10, s6: 127, s7: 105, s8: 0x92, x0: 0x96, x1: 98, x2: 66, x3: 114, memory: {0x788: 8d}}
    run: FENTRY [s3 ~ a3], sp!, 128
    expect: {sp: 0x780, memory: {0x790: b000000000000000 5d00000000000000 2900000000000000 5800000000000000 7200000000000000 4200000000000000 6200000000000000 9600000000000000 9200000000000000 6900000000000000 7f00000000000000 0a00000000000000 645d7cb04c710d65 fdbbc01835ebc971}}
  - name: 15 registers
    given: {a6: 0x53f5c34c6631f9b8, a7: 0x5e79b9ba53de9b6e, ra: 20, s0: 125, s1: 45, s2: 111, s3: 66, s4: 105, s5: 38, s6: 7, s7: 32, s8: 108, x0: 0xc7, x1: 42, x2: 121, memory: {0x780: 38}}
    run: FENTRY [a6 ~ x2], sp!, 120
    expect: {sp: 0x788, memory: {0x788: 7900000000000000 2a00000000000000 c700000000000000 6c00000000000000 2000000000000000 0700000000000000 2600000000000000 6900000000000000 4200000000000000 6f00000000000000 2d00000000000000 7d00000000000000 1400000000000000 6e9bde53bab9795e b8f931664cc3f553}}
  - name: 16 registers
    given: {a0: 0xcc, a1: 0xc7, a2: 119, a3: 53, s1: 0x612ed5fda7679659, s2: 0x5cd8c1960f240724, s3: 0xc0, s4: 16, s5: 36, s6: 82, s7: 0x91, s8: 40, x0: 95, x1: 0x8b, x2: 106, x3: 0xe9, memory: {0x778: 9a}}
    run: FENTRY [s1 ~ a3], sp!, 136
    expect: {sp: 0x778, memory: {0x780: 3500000000000000 7700000000000000 c700000000000000 cc00000000000000 e900000000000000 6a00000000000000 8b00000000000000 5f00000000000000 2800000000000000 9100000000000000 5200000000000000 2400000000000000 1000000000000000 c000000000000000 2407240f96c1d85c 599667a7fdd52e61}}
  - name: 17 registers
    given: {a4: 0x428f761d39bcc708, a5: 0x4947f63fd3b2c303, a6: 0x98, a7: 9, ra: 0xd9, s0: 0xf5, s1: 0x8c, s2: 33, s3: 0xf9, s4: 0xba, s5: 16, s6: 62, s7: 0x83, s8: 0xd2, x0: 0x82, x1: 127, x2: 0xb9, memory: {0x770: 69}}
    run: FENTRY [a4 ~ x2], sp!, 152
    expect: {sp: 0x768, memory: {0x778: b900000000000000 7f00000000000000 8200000000000000 d200000000000000 8300000000000000 3e00000000000000 1000000000000000 ba00000000000000 f900000000000000 2100000000000000 8c00000000000000 f500000000000000 d900000000000000 0900000000000000 9800000000000000 03c3b2d33ff64749 08c7bc391d768f42}}
  - name: 18 registers
    given: {a0: 0x480dce055ce9489d, a1: 0xd8, a2: 0xed, a3: 0x9b, a4: 55, a5: 0xa0, a6: 0xb5, a7: 73, ra: 0x83, s0: 65, s1: 24, s2: 0xfd, s3: 0xac, s4: 0xa8, s5: 47, s6: 0x9a, s7: 60, x3: 0x670fdb6a2d141aac, memory: {0x768: d7}}
    run: FENTRY [x3 ~ s7], sp!, 144
    expect: {sp: 0x770, memory: {0x770: 3c00000000000000 9a00000000000000 2f00000000000000 a800000000000000 ac00000000000000 fd00000000000000 1800000000000000 4100000000000000 8300000000000000 4900000000000000 b500000000000000 a000000000000000 3700000000000000 9b00000000000000 ed00000000000000 d800000000000000 9d48e95c05ce0d48 ac1a142d6adb0f67}}
  - name: 19 registers
    given: {a0: 106, a1: 0xa7, a2: 106, a3: 84, a4: 75, a5: 0xce, a6: 70, s1: 0x6b24e02915a89a17, s2: 0x54961dc48552e42a, s3: 0xe4, s4: 41, s5: 85, s6: 0x9e, s7: 0x80, s8: 78, x0: 0x8a, x1: 86, x2: 50, x3: 0xe0, memory: {0x760: 64}}
    run: FENTRY [s1 ~ a6], sp!, 160
    expect: {sp: 0x760, memory: {0x768: 4600000000000000 ce00000000000000 4b00000000000000 5400000000000000 6a00000000000000 a700000000000000 6a00000000000000 e000000000000000 3200000000000000 5600000000000000 8a00000000000000 4e00000000000000 8000000000000000 9e00000000000000 5500000000000000 2900000000000000 e400000000000000 2ae45285c41d9654 179aa81529e0246b}}
  - name: 20 registers
    given: {a0: 25, a1: 51, a2: 98, a3: 55, a4: 0xbd, a5: 78, a6: 14, a7: 93, ra: 10, s0: 0xad, s1: 0xdb, s2: 17, s3: 0xdb, s4: 83, s5: 98, s8: 0x75894088bbac8675, x0: 0x4869f02b048ca947, x1: 8, x2: 0xd2, x3: 0xd7, memory: {0x758: f6}}
    run: FENTRY [s8 ~ s5], sp!, 176
    expect: {sp: 0x750, memory: {0x760: 6200000000000000 5300000000000000 db00000000000000 1100000000000000 db00000000000000 ad00000000000000 0a00000000000000 5d00000000000000 0e00000000000000 4e00000000000000 bd00000000000000 3700000000000000 6200000000000000 3300000000000000 1900000000000000 d700000000000000 d200000000000000 0800000000000000 47a98c042bf06948 7586acbb88408975}}
  - name: 21 registers
    given: {a0: 0xab, a2: 0x41ed182cb963f45d, a3: 0x6ce305b4e0c306ca, a4: 0xd5, a5: 0x95, a6: 30, a7: 29, ra: 50, s0: 57, s1: 70, s2: 0xfd, s3: 0xfe, s4: 49, s5: 4, s6: 0xef, s7: 0x93, s8: 95, x0: 0xc4, x1: 0xc7, x2: 59, x3: 0xd2, memory: {0x750: e1}}
    run: FENTRY [a2 ~ a0], sp!, 168
    expect: {sp: 0x758, memory: {0x758: ab00000000000000 d200000000000000 3b00000000000000 c700000000000000 c400000000000000 5f00000000000000 9300000000000000 ef00000000000000 0400000000000000 3100000000000000 fe00000000000000 fd00000000000000 4600000000000000 3900000000000000 3200000000000000 1d00000000000000 1e00000000000000 9500000000000000 d500000000000000 ca06c3e0b405e36c 5df463b92c18ed41}}
  - name: across the edge of a line
    given: {sp: 0x858, ra: 0x7bff7e998bf44b82, s0: 0x5bc7bbc5efa54099, s1: 68, s2: 0xaf, s3: 0xa5, memory: {0x828: ad}}
    expect: {sp: 0x828, memory: {0x830: a500000000000000 af00000000000000 4400000000000000 9940a5efc5bbc75b 824bf48b997eff7b}}
  - name: across the edge of a page
    given: {sp: 0x2018, ra: 0x46eb332a8b112f35, s0: 0x5b42e9966cf8e813, s1: 81, s2: 13, s3: 102, memory_size: 16432, memory: {0x1fe8: 29}}
    expect: {sp: 0x1fe8, memory: {0x1ff0: 6600000000000000 0d00000000000000 5100000000000000 13e8f86c96e9425b 352f118b2a33eb46}}
  - name: across the edge of 64 KiB
    given: {sp: 0x10018, ra: 0x734bdd766eed8d36, s0: 0x54f3168d28908a52, s1: 0xfa, s2: 0xb2, s3: 0x96, memory_size: 131120, memory: {0xffe8: 6d}}
    expect: {sp: 0xffe8, memory: {0xfff0: 9600000000000000 b200000000000000 fa00000000000000 528a90288d16f354 368ded6e76dd4b73}}
- rule: A misaligned slot faults, with sp moved
  breaks: access-aligned
  run: FENTRY [ra ~ s0], sp!, 16
  cases:
  - name: sp off by 1
    given: {sp: 0x801, ra: 0x5aeb2e7f6e17fc8f, s0: 0x783da434242de4b9, memory: {0x7e9: 2e}}
    expect: {fault: DataAlignment, address: 0x7f9, sp: 0x7f1}
  - name: sp off by 2
    given: {sp: 0x802, ra: 0x768d7779326c8803, s0: 0x53dc548ac01b99ad, memory: {0x7ea: a7}}
    expect: {fault: DataAlignment, address: 0x7fa, sp: 0x7f2}
  - name: sp off by 4
    given: {sp: 0x804, ra: 0x71bfbba3b6303356, s0: 0x60e7b802b704545f, memory: {0x7ec: af}}
    expect: {fault: DataAlignment, address: 0x7fc, sp: 0x7f4}
- rule: A slot outside memory faults; sp and the slots before it have moved
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the first slot
    given: {sp: 0x1008, ra: 0x7d9bb038e6233cef, s0: 0x4ab66315081cff3a, s1: 0xb6, s2: 0xa9, memory: {0xfe0: 9e}}
    expect: {fault: DataPage, address: 0x1000, sp: 0xfe8}
  - name: the second slot
    given: {sp: 8, ra: 0x494bb93c6067178e, s0: 0x7f3764726ee19ab7, s1: 0x86, s2: 125}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: -24, memory: {0x0: 8e1767603cb94b49}}
  - name: the third slot
    given: {sp: 16, ra: 0x6831ae79e71a7969, s0: 0x4142e276c3db0e65, s1: 0xfa, s2: 0xf8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: -16, memory: {0x0: 650edbc376e24241 69791ae779ae3168}}
  - name: the fourth slot
    given: {sp: 24, ra: 0x5723f88cc8d85be9, s0: 0x6d3be7e936199be2, s1: 21, s2: 0xc5}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: -8, memory: {0x0: 1500000000000000 e29b1936e9e73b6d e95bd8c88cf82357}}
  - name: beyond ring 2
    given: {sp: 0xc08, ra: 0x7f6a979a64f33680, s0: 0x5ae8ea98be9f58e5, ring: 2, memory: {0xbf0: dd}}
    run: FENTRY [ra ~ s0], sp!, 16
    expect: {fault: DataPage, address: 0xc00, sp: 0xbf8, ring: 1}
- rule: Its stores drop a reservation
  cases:
  - name: a reserved line
    given: {a0: 5, a1: 0x7f0}
    run: lr.d [a1], ->a2; FENTRY [a0 ~ a0], sp!, 8; sc.d zero, [a1], ->a3
    expect: {sp: 0x7f8, a3: 1, memory: {0x7f8: 05}}

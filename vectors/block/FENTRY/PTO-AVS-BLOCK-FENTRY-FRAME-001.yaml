id: PTO-AVS-BLOCK-FENTRY-FRAME-001
summary: "FENTRY: runs, reservation"
instruction: FENTRY
origin: avs fill, with the model's results
run: FENTRY [ra ~ s2], sp!, 32
cases:
- rule: The run fills 8-byte slots downwards from the caller's sp, and sp moves by the frame's size
  run: FENTRY [ra ~ s3], sp!, 48
  cases:
  - name: one register
    given: {sp: 0x800, ra: 0x6cd6c3088393fe9b, memory: {0x7f0: ebb50e4b35473044}}
    run: FENTRY [ra ~ ra], sp!, 8
    expect: {sp: 0x7f8, memory: {0x7f8: 9bfe938308c3d66c}}
  - name: a run
    given: {sp: 0x800, ra: 0x737ad538888efb0e, s0: 0x5650972febe609a0, s1: 0xff, s2: 84, memory: {0x7d8: d1}}
    run: FENTRY [ra ~ s2], sp!, 32
    expect: {sp: 0x7e0, memory: {0x7e0: 5400000000000000 ff00000000000000 a009e6eb2f975056 0efb8e8838d57a73}}
  - name: a roomy frame
    given: {sp: 0x800, ra: 0x533b7f62d29183b3, s0: 0x58e9fd5a2b7f13be, memory: {0x7e8: 62}}
    run: FENTRY [ra ~ s0], sp!, 0x7ff8
    expect: {sp: 0xffffffffffff8808, memory: {0x7f0: be137f2b5afde958 b38391d2627f3b53}}
  - name: up to the last
    given: {sp: 0x800, ra: 0x535705b186f3eac0, s0: 0x60a939fede5d686e, s1: 83, s2: 24, s3: 6, s4: 89, s5: 15, s6: 0xcc, s7: 0xc7, s8: 83, x0: 0x90, x1: 0xfd, x2: 0x99, x3: 54, memory: {0x788: ad}}
    run: FENTRY [ra ~ x3], sp!, 112
    expect: {sp: 0x790, memory: {0x790: 3600000000000000 9900000000000000 fd00000000000000 9000000000000000 5300000000000000 c700000000000000 cc00000000000000 0f00000000000000 5900000000000000 0600000000000000 1800000000000000 5300000000000000 6e685ddefe39a960 c0eaf386b1055753}}
  - name: a run that wraps
    given: {sp: 0x800, a0: 0xf4, ra: 0x78030b70f7dd0e81, s0: 0x611a6070bdb269f3, s1: 0x89, s2: 0xf9, s3: 0xdc, s4: 0xa5, s5: 99, s6: 0xba, s7: 0xd0, s8: 42, x0: 0xa9, x1: 0xa1, x2: 68, x3: 127, memory: {0x780: dd}}
    run: FENTRY [ra ~ a0], sp!, 120
    expect: {sp: 0x788, memory: {0x788: f400000000000000 7f00000000000000 4400000000000000 a100000000000000 a900000000000000 2a00000000000000 d000000000000000 ba00000000000000 6300000000000000 a500000000000000 dc00000000000000 f900000000000000 8900000000000000 f369b2bd70601a61 810eddf7700b0378}}
  - name: every register
    given: {sp: 0x800, a0: 0xa3, a1: 10, a2: 13, a3: 0xda, a4: 111, a5: 0xad, a6: 44, a7: 41, ra: 0x7eebf4f34deb9755, s0: 0x6d0b05e810bfcbb6, s1: 0x9a, s2: 16, s3: 17, s4: 0xc9, s5: 41, s6: 102, s7: 93, s8: 70, x0: 46, x1: 30, x2: 117, x3: 9, memory: {0x748: be}}
    run: FENTRY [ra ~ a7], sp!, 176
    expect: {sp: 0x750, memory: {0x750: 2900000000000000 2c00000000000000 ad00000000000000 6f00000000000000 da00000000000000 0d00000000000000 0a00000000000000 a300000000000000 0900000000000000 7500000000000000 1e00000000000000 2e00000000000000 4600000000000000 5d00000000000000 6600000000000000 2900000000000000 c900000000000000 1100000000000000 1000000000000000 9a00000000000000 b6cbbf10e8050b6d 5597eb4df3f4eb7e}}
  - name: the first register
    given: {sp: 0x800, a0: 0x655d07a5c55123d6, memory: {0x7f0: 4e752ace2abd4858}}
    run: FENTRY [a0 ~ a0], sp!, 16
    expect: {sp: 0x7f0, memory: {0x7f8: d62351c5a5075d65}}
  - name: the last and the first
    given: {sp: 0x800, a0: 0x541623f1a472a862, x3: 0x6877af68f06f7a95, memory: {0x7e8: 3e}}
    run: FENTRY [x3 ~ a0], sp!, 16
    expect: {sp: 0x7f0, memory: {0x7f0: 62a872a4f1231654 957a6ff068af7768}}
  - name: a0 to x3
    given: {sp: 0x800, a0: 0x5bae13d094bb6677, a1: 0x6f02389c6f20597b, a2: 19, a3: 110, a4: 0xc3, a5: 25, a6: 39, a7: 8, ra: 0xa6, s0: 0xd1, s1: 0xcc, s2: 12, s3: 0xd0, s4: 0xca, s5: 45, s6: 0xd5, s7: 23, s8: 109, x0: 5, x1: 0xfe, x2: 52, x3: 83, memory: {0x748: 75}}
    run: FENTRY [a0 ~ x3], sp!, 176
    expect: {sp: 0x750, memory: {0x750: 5300000000000000 3400000000000000 fe00000000000000 0500000000000000 6d00000000000000 1700000000000000 d500000000000000 2d00000000000000 ca00000000000000 d000000000000000 0c00000000000000 cc00000000000000 d100000000000000 a600000000000000 0800000000000000 2700000000000000 1900000000000000 c300000000000000 6e00000000000000 1300000000000000 7b59206f9c38026f 7766bb94d013ae5b}}
  - name: across the edge of a line
    given: {sp: 0x858, ra: 0x462d8ad179d7e470, s0: 0x713a78386de5171b, s1: 0xfb, s2: 0x8c, s3: 92, memory: {0x828: 43}}
    expect: {sp: 0x828, memory: {0x830: 5c00000000000000 8c00000000000000 fb00000000000000 1b17e56d38783a71 70e4d779d18a2d46}}
  - name: across the edge of a page
    given: {sp: 0x2018, ra: 0x74d3f3dc98a67ade, s0: 0x6f326b0207585d6f, s1: 0x9d, s2: 115, s3: 0xce, memory_size: 16432, memory: {0x1fe8: 96}}
    expect: {sp: 0x1fe8, memory: {0x1ff0: ce00000000000000 7300000000000000 9d00000000000000 6f5d5807026b326f de7aa698dcf3d374}}
  - name: across the edge of 64 KiB
    given: {sp: 0x10018, ra: 0x7fc1973c3112cdb3, s0: 0x4aa4b688eea082c0, s1: 26, s2: 16, s3: 62, memory_size: 131120, memory: {0xffe8: 76}}
    expect: {sp: 0xffe8, memory: {0xfff0: 3e00000000000000 1000000000000000 1a00000000000000 c082a0ee88b6a44a b3cd12313c97c17f}}
- rule: A misaligned slot faults, with sp moved
  breaks: access-aligned
  run: FENTRY [ra ~ s0], sp!, 16
  cases:
  - name: sp off by 1
    given: {sp: 0x801, ra: 0x5e51c51bbbc07557, s0: 0x77cd163a06e91736, memory: {0x7e9: 5e}}
    expect: {fault: DataAlignment, address: 0x7f9, sp: 0x7f1}
  - name: sp off by 2
    given: {sp: 0x802, ra: 0x69a6f4630983c585, s0: 0x5dde6ebe0b4f1b01, memory: {0x7ea: 97}}
    expect: {fault: DataAlignment, address: 0x7fa, sp: 0x7f2}
  - name: sp off by 4
    given: {sp: 0x804, ra: 0x6dad222d5e9ab115, s0: 0x7cba0f3f55f08413, memory: {0x7ec: 3f}}
    expect: {fault: DataAlignment, address: 0x7fc, sp: 0x7f4}
- rule: A slot outside memory faults; sp and the slots before it have moved
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the first slot
    given: {sp: 0x1008, ra: 0x5da912ac4f168ac6, s0: 0x492d83331c421f5c, s1: 0xf5, s2: 82, memory: {0xfe0: 16}}
    expect: {fault: DataPage, address: 0x1000, sp: 0xfe8}
  - name: the second slot
    given: {sp: 8, ra: 0x5d5ae57fff9f7c4a, s0: 0x532ae4b7df56e9b6, s1: 0xf6, s2: 0xce}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: -24, memory: {0x0: 4a7c9fff7fe55a5d}}
  - name: the third slot
    given: {sp: 16, ra: 0x475f214a358cfd9e, s0: 0x6f0b77b9adbb4d98, s1: 0xa4, s2: 80}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: -16, memory: {0x0: 984dbbadb9770b6f 9efd8c354a215f47}}
  - name: the fourth slot
    given: {sp: 24, ra: 0x6b2f62ad1631bcc9, s0: 0x50cdffd48b82d209, s1: 111, s2: 59}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: -8, memory: {0x0: 6f00000000000000 09d2828bd4ffcd50 c9bc3116ad622f6b}}
  - name: beyond ring 2
    given: {sp: 0xc08, ra: 0x4d07287d10434f26, s0: 0x4466a9e23fd9d586, ring: 2, memory: {0xbf0: e0}}
    run: FENTRY [ra ~ s0], sp!, 16
    expect: {fault: DataPage, address: 0xc00, sp: 0xbf8, ring: 1}
- rule: Its stores drop a reservation
  cases:
  - name: a reserved line
    given: {sp: 0x800, a0: 5, a1: 0x7f0}
    run: lr.d [a1], ->a2; FENTRY [a0 ~ a0], sp!, 8; sc.d zero, [a1], ->a3
    expect: {sp: 0x7f8, a3: 1, memory: {0x7f8: 05}}

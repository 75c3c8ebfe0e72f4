id: PTO-AVS-AGU-HL-SHP-U-BOUND-001
summary: "HL.SHP.U: offsets, crossings, last places"
instruction: HL.SHP.U
origin: avs fill, with the model's results
given: {a3: 2}
run: hl.shp.u a0, a1, [a2, a3]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0x9d3f0e50e3557f24, a0: 0x5d4e0d128323ffdb, a1: 0x91a9878e682bd095, a2: 0x6e56787197d4373b, a3: 0xe5716250dc972710, a4: 0x3c4dbd2c95ee5d17, a5: 0x6335b87cb6cb8e6b, a6: 0x9cca478349347be9, a7: 0xcbd8910c9b8e5f47, ra: 0xc054eaac209acf3d, s0: 0x68e277ff, s1: 0x4d7f4b15971d8dcb, s2: 0x9ba94fb370467a65, s3: 0x797af19ce66dbe1e, s4: 0xffffffffa03b95e1, s5: 0xfe11cc4f5fc472d9, s6: 0x88421ed924d3fa46, s7: 0xf22cab7edca6da80, s8: 0xffffffff4a80c28e, x0: 0x12d611fbb57f42c2, memory: {0x550: 7319f153, 0x5ca: 118235a8, 0x7d0: ed104faa, 0x8ba: bf2fb701, 0xa54: 53d12378}}
    run: hl.shp.u sp, a0, [a1, a2]; hl.shp.u a3, a4, [a5, a6]; hl.shp.u a7, ra, [s0, s1.sw]; hl.shp.u s2, s3, [s4, s5.sw]; hl.shp.u s6, s7, [s8, x0.uw]
    expect: {memory: {0x550: 46fa80da, 0x5ca: 475f3dcf, 0x7d0: 247fdbff, 0x8ba: 657a1ebe, 0xa54: 1027175d}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0xe8da588898918529, a0: 0xd94bee06287b9552, a1: 0xffffffffa5d0f9d7, a2: 0xa18326a35a2f0ad3, a3: 0xc908ba0d1aff3839, a4: 0xfa5239c00c3e176c, a5: 0x77a3e75183ca827b, a6: 0x77a3e75183ca7dfb, a7: 0x805bd29eb6ccd44e, ra: 0xecf1e94c81ff2bfa, s0: 0xe53e2fad79382692, s1: 0xe53e2fad79381c08, memory: {0x480: 9f7d5316, 0x4aa: fd92d51b, 0xa8a: afd85761}}
    run: hl.shp.u sp, a0, [a1, a2.uw]; hl.shp.u a3, a4, [a5, a6.neg]; hl.shp.u a7, ra, [s0, s1.neg]
    expect: {memory: {0x480: 39386c17, 0x4aa: 29855295, 0xa8a: 4ed4fa2b}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x9e4796d6c548449a, a1: 0xec58c399646c15a8, a2: 0x53e, memory: {0x540: 2f748366}}
    expect: {memory: {0x540: 9a44a815}}
  - name: down across a line
    given: {a0: 0x14131144f457953e, a1: 0xee45a37a08888785, a2: 0xa80, a3: -2, memory: {0xa7e: fb556f57}}
    expect: {memory: {0xa7e: 3e958587}}
  - name: up across a page
    given: {a0: 0x2d8f8716c9ff9644, a1: 0x8907684d2c339607, a2: 0x4ffe, memory_size: 32768, memory: {0x5000: e9d76706}}
    expect: {memory: {0x5000: 44960796}}
  - name: down across a page
    given: {a0: 0x6efca07577204581, a1: 0xffc41592417615dd, a2: 0xf000, a3: -2, memory_size: 65536, memory: {0xeffe: d54595d1}}
    expect: {memory: {0xeffe: 8145dd15}}
  - name: up past the top
    given: {a0: 0xb42bc3dcce6eacef, a1: 0x2b2e84dbea79f02b, a2: -2, a3: 4, memory: {0x2: c189b37a}}
    expect: {memory: {0x2: efac2bf0}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xa82712a71e9fdabe, a1: 0xd3ba4ffb039403f8, a2: 0x1007, a3: -11, memory: {0xffc: 0dfff563}}
    expect: {memory: {0xffc: bedaf803}}
  - name: the end of an application's memory
    given: {a0: 0x3dac4688bc57ac2f, a1: 0x512f40323a2fab8a, a2: 0xbf1, a3: 11, ring: 2, memory: {0xbfc: 41962dd2}}
    expect: {memory: {0xbfc: 2fac8aab}}

id: PTO-AVS-FSU-FDIV-EXEC-001
summary: "FDIV: datapath"
instruction: FDIV
origin: avs fill, with the model's results
given: {a0: 1, a1: 1}
run: |
  fdiv.fd a0, a1, ->t
  fdiv.fd a2, a3, ->t
  fdiv.fd a4, a5, ->t
  fdiv.fd a6, a7, ->t
  fdiv.fd ra, s0, ->u
  fdiv.fd s1, s2, ->u
  fdiv.fd s3, s4, ->u
  fdiv.fd s5, s6, ->u
cases:
- rule: Every bit of every operand counts, wherever it is shifted to (FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64: drawn 1, and 7 more"
    given: {a0: 0x4015923bada52e7f, a1: 0x4004dc94d85fcf9e, a2: 0x40410c3e11b78b46, a3: 0x40258dfffd62e169, a4: 0x40460b02d075bbf0, a5: 0x3ff45f411859c21f, a6: 0xc014a3900e0e08ba, a7: 0xbfe542d8d1c884d0, ra: 0x3fee274b04e3d7bc, s0: 0x3ff83bddc63770b1, s1: 0x4003ea4994c4af60, s2: 0x3ff73a2f7f027369, s3: 0xbffcc021512f78f8, s4: 0x3ff351fbbeaac731, s5: 0xbff8d44e19792d8c, s6: 0x3ff1da370466747d}
    expect: {t: [0x401f10431bc77549, 0x40414ff484611036, 0x40094f22e8f25f12, 0x40008b51b49b58c4], u: [0xbff640c30375a4d5, 0xbff7cf448c8e6718, 0x3ffb6fdbfba0a66c, 0x3fe3e889109f27af], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 1 bits, and 7 more"
    given: {a1: 0x2d8da1c77bd5a9, a2: 0x8000000000000003, a3: 0x2f3a867cf4e5d9, a4: 7, a5: 0x25d92f0dbb0693, a6: 0x2166ce8d73dc41, a7: 5, ra: 0x800000000000000f, s0: 0x2c3311b9d9fb5f, s1: 0x8025539e3050d221, s2: 13, s3: 25, s4: 0x2cebff495cdf8d, s5: 0x2f238ed0f5743d, s6: 29}
    expect: {t: [0x431bd7b0e252fa02, 0x3cc48144f0851f0b, 0xbca897c3af40a604, 0x3c91531ce83d1582], u: [0x43012e19d4641cd2, 0x3cdba925e2d0531e, 0xc30a3f879ded5164, 0xbcd105869685627f], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 6 bits, and 7 more"
    given: {a0: 0x8000000000000035, a1: 0x2bd679b1801c95, a2: 0x8020559c1fddcb6d, a3: 55, a4: 127, a5: 0x212defeadc6949, a6: 0x8027ba7699987f19, a7: 109, ra: 0x80000000000000c9, s0: 0x26697c1d341f47, s1: 0x2184d92a639f0f, s2: 0x83, s3: 0x800000000000019b, s4: 0x2d2761cf6cb5bd, s5: 0x80263f4cbb5f4e63, s6: 0x13f}
    expect: {t: [0xc2dbdd508eca908e, 0x3d0d91fa62ff30c7, 0xc2e301df9022ab8d, 0xbcee7651a7c80db9], u: [0xc2c1da85cdbda338, 0xbd1c31fc93bce4b4, 0x42d11e2450809b6b, 0xbd11efd0c7b04aa2], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 10 bits, and 7 more"
    given: {a0: 0x393, a1: 0x2f435a6ee8b427, a2: 0x8022f39b3271b149, a3: 0x3b9, a4: 0x57f, a5: 0x219c19612a7e25, a6: 0x2169cb8d8bd961, a7: 0x497, ra: 0xfcf, s0: 0x223ed83262cf71, s1: 0x80245b9fe5d1f103, s2: 0xc95, s3: 0x1113, s4: 0x2f88b276ad564d, s5: 0x22102fc209031f, s6: 0x11c9}
    expect: {t: [0x429e59d79166ca69, 0x3d43f986fcdfc40f, 0xc2a45d0efc72a42b, 0x3d2d448a19716dfd], u: [0x4280400a93e86551, 0x3d515398dbf46ec8, 0xc289e3632374ff4d, 0x3d5bb9dd73042bbb], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 14 bits, and 7 more"
    given: {a0: 0x372f, a1: 0x2bc0eef11139db, a2: 0x80293f4c59aca541, a3: 0x2625, a4: 0x8000000000004c3b, a5: 0x22d858efa40075, a6: 0x2243c58205b51b, a7: 0x461d, ra: 0xfd7f, s0: 0x2c70d304583bf3, s1: 0x802299f72b6a7d59, s2: 0xe695, s3: 0x8000000000010fe5, s4: 0x2353ab98ad6c8f, s5: 0x8025d0ed63fe2475, s6: 0x19e2b}
    expect: {t: [0x4260ac1583e82bcc, 0xbd802e30732665f0, 0xc2752e2790c7c8a3, 0x3d6fd03a2db8753a], u: [0xc23af8297d8965ed, 0xbd9c22f000ecdedc, 0xc244a6e5524d740e, 0x3d91d386f99c5134], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 18 bits, and 7 more"
    given: {a0: 0x322db, a1: 0x213b5b1c21e31f, a2: 0x8024a36ef0aa0093, a3: 0x3b8b1, a4: 0x800000000005d0b1, a5: 0x22a4a77856cf4f, a6: 0x2daf028c310509, a7: 0x4ac2f, ra: 0x80000000000ac7a9, s0: 0x21e86405ef4f45, s1: 0x802cc391e9920479, s2: 0xfe429, s3: 0x80000000001185fb, s4: 0x22c6dbeb806e91, s5: 0x2db84e15ee2355, s6: 0x1c8f17}
    expect: {t: [0x4229692d5a3531bd, 0xbdc3f683cc604a63, 0xc2262ee577eed02f, 0x3db74bb128b8e391], u: [0x4200a68364b53f3d, 0xbddddd260cf7e086, 0xc20cf5f62206d944, 0xbdd3435410217713], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 22 bits, and 7 more"
    given: {a0: 0x31aea9, a1: 0x2d99f00821094f, a2: 0x2e370c0da8f9f5, a3: 0x25abed, a4: 0x73e893, a5: 0x2af6eba6625723, a6: 0x80260588165c9f3d, a7: 0x660163, ra: 0xf4eb93, s0: 0x2b9220c37f30f5, s1: 0x8021fe37dcec513f, s2: 0xba546d, s3: 0x118798d, s4: 0x2b0ff9840d2ce9, s5: 0x2dd7ca16e1444f, s6: 0x174c6bf}
    expect: {t: [0xc1dba22c7bb64670, 0x3e0131b80d06be56, 0x41f9aa826cdb15a2, 0x3deadaa52763ffdb], u: [0x41c47e8a45dda2ef, 0x3e14ba5e9c5b81a2, 0xc1c8b88537f13091, 0x3e11c441dd44c8d9], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 26 bits, and 7 more"
    given: {a0: 0x80000000035be527, a1: 0x28484e722910f1, a2: 0x802139ae1cf9d92f, a3: 0x3a20ead, a4: 0x80000000070d8513, a5: 0x24bd633415f613, a6: 0x802b72b241d8888b, a7: 0x7d9946b, ra: 0xe916e77, s0: 0x209df08366ee23, s1: 0x8028d5ff029eb87d, s2: 0xe1e228d, s3: 0x80000000137056a1, s4: 0x2308a47e04eae5, s5: 0x2e87a635925ccb, s6: 0x1630f4f7}
    expect: {t: [0xc19bf9095a20043a, 0xbe45c3928691d41b, 0xc1a2f71728186027, 0xbe31b4c35103ebe1], u: [0x4186031fdee84646, 0xbe60572afdc0d635, 0xc18c25b1c5e1fd4b, 0x3e5c0dee8241ae7f], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 30 bits, and 7 more"
    given: {a0: 0x800000003fa8a797, a1: 0x2534c3128cacc3, a2: 0x80234f41a2bc9ee7, a3: 0x31d49ae5, a4: 0x800000005ed7cc5d, a5: 0x2fcf7ff2ed99f5, a6: 0x802ecbc95935dd9d, a7: 0x467ddecf, ra: 0x80000000fabf1751, s0: 0x2a32f1ae3b1307, s1: 0x27324487b72e75, s2: 0xe42efa99, s3: 0x8000000177a15de5, s4: 0x216d8ef0c050e7, s5: 0x80292b3f92740353, s6: 0x1bf29f147}
    expect: {t: [0xc16bf5c1d7818ce2, 0xbe77da19afecf450, 0xc168cce4733ebc8c, 0xbe7803e95c9dfb38], u: [0xc13cd17b61544bc5, 0xbea58da5f6d0cc1a, 0x414a062a9b7db208, 0xbe93244530b401ce], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 34 bits, and 7 more"
    given: {a0: 0x3e72af723, a1: 0x25ee35978886df, a2: 0x2515f58fc3bba3, a3: 0x3c89dce9f, a4: 0x77d8c670d, a5: 0x2ba0b03b5d1d4f, a6: 0x2fb8c34e04401f, a7: 0x7ab3a0c19, ra: 0x8000000db557ac33, s0: 0x20de627cf9287f, s1: 0x2cd0143fe87523, s2: 0x87a754563, s3: 0x8000001063aab23b, s4: 0x2d81f94a7a288f, s5: 0x298ab4fd3e0511, s6: 0x152e718b11}
    expect: {t: [0x41208bb60720e436, 0x3ec15a086477b8a6, 0x41264a9a9433203f, 0x3eb6c7c3051d2ca4], u: [0x41034b33b529477c, 0xbed1c60ae56dcc8b, 0x411b2feaf807d691, 0xbeda013e08ef78af], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 38 bits, and 7 more"
    given: {a0: 0x375814bbeb, a1: 0x2b2820c630c233, a2: 0x23d56dffd6e543, a3: 0x37aefe10b5, a4: 0x8000004930280037, a5: 0x280ee734531ca7, a6: 0x802be480f4431bdd, a7: 0x421eec0af9, ra: 0x800000d6e05d758d, s0: 0x2f8cec4044db75, s1: 0x288debbdb470ad, s2: 0x8df139d709, s3: 0x8000015e40e1d067, s4: 0x22a00eabfdfd0b, s5: 0x2d08ae6c1775b9, s6: 0x19990ae1c97}
    expect: {t: [0xc0eaff79d1e751dc, 0xbef85645e3dd8411, 0x40e6cbc0a4a6bc9d, 0x3ef04db81a427b3d], u: [0x40c225d22fa6772d, 0xbf22ce29fb42d6d8, 0x40d6247c6783e739, 0xbf0b3e035acb5e49], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 42 bits, and 7 more"
    given: {a0: 0x237a38668ff, a1: 0x249cf9755e4219, a2: 0x21f2cd32178885, a3: 0x247506b64f1, a4: 0x533ef3579e5, a5: 0x2f66feb13e5cf1, a6: 0x802fa9e64595289d, a7: 0x5e38bb2222d, ra: 0xf3a21730f91, s0: 0x2588bfb703c6bf, s1: 0x27d3214e1aa8c9, s2: 0xe82da7e0335, s3: 0x80001b52bd018cbd, s4: 0x28ff4a2b149b5f, s5: 0x802fae7663d92021, s6: 0x103b41040af5}
    expect: {t: [0xc0a581ee173eed16, 0x3f353523c6d125f9, 0x40af821c8011702f, 0x3f2b89a40c0d6007], u: [0xc08f3acea3143870, 0xbf617d211fe075fa, 0x408a44e7afe9f9a4, 0x3f56a0a94210e09b], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 46 bits, and 7 more"
    given: {a0: 0x800037466947af15, a1: 0x292b642abad16b, a2: 0x28e81e937e3c69, a3: 0x3d412dce5e35, a4: 0x4ad4a2f31db7, a5: 0x2510ebf482e947, a6: 0x2e39ec71afcbf7, a7: 0x4ca94016268d, ra: 0x8000ec0ed35860eb, s0: 0x2af360b8530347, s1: 0x80254344d8f6cc2d, s2: 0xbdb0402d0d8d, s3: 0x16ace8a85fd77, s4: 0x2fc00b08a49fc9, s5: 0x802b2531f0970607, s6: 0x1609d9b863b0d}
    expect: {t: [0x40693bf3423ad085, 0x3f7c6ade1e219f8c, 0x406a05e4af66d87d, 0xbf7191a35bf0a73c], u: [0xc043b522d25925d5, 0x3f96da95f2f60011, 0xc04cb2221db2d1e6, 0xbf91848bfb139672], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 50 bits, and 5 more"
    given: {a0: 0x20a16473933e7, a1: 0x260efae4552215, a2: 0x802f843ed1737cf9, a3: 0x246798c3e644f, a4: 0x6f839d0c26d25, a5: 0x2bd82b0563114d, a6: 0x227b73e4e12d0d, a7: 0x5345b52b01113, ra: 0xd9e59104ebfb3, s0: 0x2885ed69d4c7af, s1: 0x80200b4dd8f031cf, s2: 0xc94119d5e6401}
    run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a3, ->t; fdiv.fd a4, a5, ->t; fdiv.fd a6, a7, ->t; fdiv.fd ra, s0, ->u; fdiv.fd s1, s2, ->u
    expect: {t: [0x401c68d69f728c7e, 0x3fc00504fe13d7aa, 0xc03bb40d5a55ffe7, 0x3fa7ab1416a42e2a], u: [0xc00468954fef5f6d, 0x3fd1c54c446aa74b], flags: inexact}
  - name: "FP64: operand 2 a subnormal of 1 bits, and 1 more"
    given: {a0: 0x802076cfc5fad24d, a2: 0x802d49361b37b609, a3: 3}
    run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a3, ->t
    expect: {t: [0xc333862412252406, 0xc34076cfc5fad24d]}
  - name: "FP64: a subnormal of 1 bits, and 7 more"
    given: {a0: 0x9e6a000000000000, a1: 0x6180000000000000, a2: 0x1e77e80000000000, a3: 0xe17e000000000000, a4: 0x1e7ad00000000000, a5: 0xe176000000000000, a6: 0x9e762d752f685c25, a7: 0xe160b2caae3c819d, ra: 0x9e8f7e8000000000, s0: 0x616e000000000000, s1: 0x1e90cf8000000000, s2: 0xe158000000000000, s3: 0x9e949a0000000000, s4: 0xe150000000000000, s5: 0x1ea6e6c000000000, s6: 0xe148000000000000}
    expect: {t: [11, 0x8000000000000005, 0x8000000000000003, 0x8000000000000002], u: [0x80000000000000f4, 82, 0x800000000000002d, 0x8000000000000011], flags: underflow inexact}
  - name: "FP64: a subnormal of 9 bits, and 7 more"
    given: {a0: 0x9eba132800000000, a1: 0x614c000000000000, a2: 0x1eb53af800000000, a3: 0xe138000000000000, a4: 0x9ec562c269646368, a5: 0x61390eefd5e93b1f, a6: 0x1ec3970a00000000, a7: 0x6129000000000000, ra: 0x1ed48867d4f6513d, s0: 0x6124eb75313a0619, s1: 0x9ed07cf38d6c7c27, s2: 0x6116aa3b2a374abd, s3: 0x9ed62585cd3fad63, s4: 0xe1104f7185ae8c19, s5: 0x1ee05c7b00000000, s6: 0x6108000000000000}
    expect: {t: [0xc8a, 0x80000000000006d4, 0x800000000000038a, 0x80000000000001dd], u: [0xae85, 0x56e7, 0x8000000000002e8f, 0x1f68], flags: underflow inexact}
  - name: "FP64: a subnormal of 17 bits, and 7 more"
    given: {a0: 0x9eedc860cd269341, a1: 0x6102329d98744a25, a2: 0x1eef011880595aed, a3: 0x60f0eb9c47db6661, a4: 0x9f0bdb04f5d8627a, a5: 0x60fe28b5443a01b3, a6: 0x1f08e2b39e5e8c6c, a7: 0x60e9d709bc6c867d, ra: 0x9f181faf068b3c15, s0: 0x60ee90a0b2b2b6b5, s1: 0x9f0636754a000000, s2: 0xe0d0000000000000, s3: 0x1f220e4892b105f9, s4: 0xe0d62560cd1a2af5, s5: 0x1f238f08cb500000, s6: 0xe0c5000000000000}
    expect: {t: [0xf68b5, 0x8000000000076394, 0x3aa2c, 0x800000000001a2f9], u: [0x8000000000ee6e22, 0x8000000000685bfb, 0x2c6ceb, 0x80000000001941a3], flags: underflow inexact}
  - name: "FP64: a subnormal of 25 bits, and 7 more"
    given: {a0: 0x1f2dd6e847800000, a1: 0xe0c0000000000000, a2: 0x1f3967d885df3c3a, a3: 0xe0bb596471e9eb3b, a4: 0x1f37433e165ba9c7, a5: 0xe0b3f7e35d3efeb1, a6: 0x1f404e4987260000, a7: 0xe0a4000000000000, ra: 0x9f4d842c73880000, s0: 0x60a0000000000000, s1: 0x1f4b3019809e4000, s2: 0x609b000000000000, s3: 0x1f601bd5805892d1, s4: 0x609a4da233b4aa75, s5: 0x1f609827d5df9800, s6: 0x6085000000000000}
    expect: {t: [0x800000000d0b6e06, 0x8000000004a8f044, 0x8000000003b73b03, 0x8000000001dd6e84], u: [0xca4b0a2f, 0x4e63e2d8, 0x203901c8, 0x800000001d842c74], flags: underflow inexact}
  - name: "FP64: a subnormal of 33 bits, and 7 more"
    given: {a0: 0x9f6ade9643c85f7c, a1: 0x6083786d1e2e94e5, a2: 0x1f7e02383a33b900, a3: 0xe07f000000000000, a4: 0x1f8eaf720b5b7980, a5: 0xe07f000000000000, a6: 0x1f88011720f4f4e6, a7: 0x60695b80470ea2f7, ra: 0x9f9699f7a3afafa1, s0: 0xe06c512a0cd89ae3, s1: 0x9f9cbce83d20ecb6, s2: 0xe05d6eb6d4205a53, s3: 0x1f9d55353ccfad00, s4: 0xe050000000000000, s5: 0x9fa691951587e510, s6: 0xe04bef07b884b0a9}
    expect: {t: [0xf256c11b6, 0x80000007eb36347b, 0x80000003df410fc5, 0x800000016148b72d], u: [0xced4f6c021, 0x8000007554d4f33f, 0x3e7d5d4080, 0x198a7f6ef5], flags: underflow inexact}
  - name: "FP64: a subnormal of 41 bits, and 7 more"
    given: {a0: 0x1fb0b815d6f1000a, a1: 0x60476099d74a3567, a2: 0x1faccedaf3206e22, a3: 0xe03ca5457b239353, a4: 0x1fc5696388a9dfc6, a5: 0xe03c000000000000, a6: 0x1fc7899fd1761182, a7: 0xe027dcf9cee25b55, ra: 0x9fcf6d155aca3e60, s0: 0xe02032c3159c6c53, s1: 0x1fd22dc039151e01, s2: 0xe0150f2cd1117d75, s3: 0x1fdff9af762f7093, s4: 0x6010000000000000, s5: 0x1fe214bb044aecc5, s6: 0x600c5e21d8455b19}
    expect: {t: [0x80000fc81d1dc2c9, 0x8000061e1c703089, 0x80000202e740e85b, 0x16e2c79e5ce], u: [0xa32b4516daa0, 0x7fe6bdd8bdc2, 0x8000373ef01ba156, 0x1f0a99bf3589], flags: underflow inexact}
  - name: "FP64: a subnormal of 49 bits, and 3 more"
    given: {a0: 0x9fe95eacf1bd44b5, a1: 0xe00346a08cab2c8d, a2: 0x9fee9efc064d80db, a3: 0xdff2436a379ca51d, a4: 0x200422ba87dd16d2, a5: 0x5ffaff64f22162bf, a6: 0x2004001746067923, a7: 0xdfea000000000000}
    run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a3, ->t; fdiv.fd a4, a5, ->t; fdiv.fd a6, a7, ->t
    expect: {t: [0x800c4ed33ec8e816, 0x5f775fa4cc27e, 0x35a70780212fe, 0x150eec164fef2], flags: underflow inexact}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32, several at once)
  tags: [numeric-profile]
  run: |
    fdiv.fs a0, a1, ->t
    fdiv.fs a2, a3, ->t
    fdiv.fs a4, a5, ->t
    fdiv.fs a6, a7, ->t
    fdiv.fs ra, s0, ->u
    fdiv.fs s1, s2, ->u
    fdiv.fs s3, s4, ->u
    fdiv.fs s5, s6, ->u
  cases:
  - name: "FP32: drawn 1, and 7 more"
    given: {a0: 0x42524fc1, a1: 0x40e40cee, a2: 0xc1b11dda, a3: 0x41c1abb9, a4: 0x406e1f46, a5: 0x3f02ab77, a6: 0xc1712bce, a7: 0xbf26ff61, ra: 0x3f2a09f4, s0: 0x3f94e943, s1: 0xc06b5f66, s2: 0x3ffc2231, s3: 0x3ff71d82, s4: 0x3fe237c7, s5: 0x3f7d4ff4, s6: 0x3fce771b}
    expect: {t: [0x41b8da37, 0x40e941c8, 0xbf6a1e40, 0x40ec1644], u: [0x3f1d0b13, 0x3f8bd305, 0xbfeefb68, 0x3f12292a], flags: inexact}
  - name: "FP32: operand 1 a subnormal of 1 bits, and 7 more"
    given: {a1: 0x104a825, a2: 0x80000003, a3: 0x10a662d, a4: 0x1391f73, a5: 3, a6: 0x80000005, a7: 0x10b9725, ra: 0x81765789, s0: 7, s1: 15, s2: 0x126d4c7, s3: 0x817c25ef, s4: 15, s5: 0x80000015, s6: 0x11d8b77}
    expect: {t: [0xb492b707, 0x4af6d499, 0xb43192c9, 0x33770369], u: [0xb5887e99, 0xca067aa2, 0x35382365, 0xca8cc44e], flags: inexact}
  - name: "FP32: operand 2 a subnormal of 5 bits, and 7 more"
    given: {a0: 0x177b17b, a1: 31, a2: 0x80000021, a3: 0x1142613, a4: 0x151fd9d, a5: 61, a6: 0x80000079, a7: 0x17b5857, ra: 0x1707deb, s0: 111, s1: 0x9b, s2: 0x115d6df, s3: 0x81454171, s4: 0x85, s5: 0x80000189, s6: 0x11ebafd}
    expect: {t: [0xb6767b5b, 0x48dc516e, 0xb5e41859, 0x497faef3], u: [0xb79e7514, 0xc83dd70b, 0x37046892, 0x488aa977], flags: inexact}
  - name: "FP32: operand 2 a subnormal of 9 bits, and 7 more"
    given: {a0: 0x113d609, a1: 0x177, a2: 0x3ed, a3: 0x1508221, a4: 0x136f28b, a5: 0x385, a6: 0x80000703, a7: 0x122aaa1, ra: 0x14845fd, s0: 0x427, s1: 0x80000d5d, s2: 0x15d9615, s3: 0x813adf03, s4: 0xb19, s5: 0x80001333, s6: 0x14b0fe3}
    expect: {t: [0xb8b08ebb, 0x46cfec29, 0x381a3d0b, 0x4749d874], u: [0xb941a2a9, 0xc606b5d9, 0xb8f704d8, 0x46c0ecf7], flags: inexact}
  - name: "FP32: operand 2 a subnormal of 13 bits, and 7 more"
    given: {a0: 0x812f55c9, a1: 0x1e09, a2: 0x80002c2b, a3: 0x12ef2fd, a4: 0x13f7543, a5: 0x30c7, a6: 0x80005979, a7: 0x1734c37, ra: 0x149bfd5, s0: 0x4249, s1: 0xd251, s2: 0x139ea63, s3: 0x1698179, s4: 0xb305, s5: 0x1abab, s6: 0x17c61b5}
    expect: {t: [0xba3c49b0, 0x44fb358b, 0xba0142aa, 0xc53ace21], u: [0x3b58e651, 0x4426f53d, 0x3b10ccb2, 0x44c2cb4b], flags: inexact}
  - name: "FP32: operand 2 a subnormal of 17 bits, and 7 more"
    given: {a0: 0x8118f3bd, a1: 0x11ecd, a2: 0x2cf03, a3: 0x1381b37, a4: 0x13fff31, a5: 0x2367f, a6: 0x4b0f5, a7: 0x119e149, ra: 0x8179224b, s0: 0x6c06f, s1: 0xbc7c3, s2: 0x102a767, s3: 0x8108a58b, s4: 0xd1299, s5: 0x193ac1, s6: 0x145ef27}
    expect: {t: [0x3c79be7c, 0x432d86eb, 0x3bf9f256, 0xc38886a2], u: [0x3d8285f4, 0xc1a73ef2, 0x3d38a810, 0xc2939910], flags: inexact}
  - name: "FP32: operand 2 a subnormal of 21 bits, and 4 more"
    given: {a0: 0x12dc559, a1: 0x164441, a2: 0x366019, a3: 0x16a7aa3, a4: 0x814ee2c3, a5: 0x2b1f95, a6: 0x4baae1, a7: 0x104e4a1, ra: 0x120e5e9, s0: 0x6ee781}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a3, ->t; fdiv.fs a4, a5, ->t; fdiv.fs a6, a7, ->t; fdiv.fs ra, s0, ->u
    expect: {t: [0x3e91c34c, 0xc1198564, 0x3ded76d9, 0x4179bb2f], u: [0x4039b342], flags: inexact}
  - name: "FP32: operand 2 a subnormal of 1 bits"
    given: {a0: 0x816baf51}
    run: fdiv.fs a0, a1, ->t
    expect: {t: [0xcbebaf51]}
  - name: "FP32: a subnormal of 1 bits, and 7 more"
    given: {a0: 0x9a978000, a1: 0x64c00000, a2: 0x1afe2975, a3: 0x648e1077, a4: 0x9b5d9443, a5: 0x6476179d, a6: 0x1b7fdc00, a7: 0x64480000, ra: 0x1bd99422, s0: 0x63dd5c97, s1: 0x1c46f66f, s2: 0xe3e646f5, s3: 0x9c2c8213, s4: 0xe337758f, s5: 0x1cb982ca, s6: 0x636c8c65}
    expect: {t: [10, 0x80000007, 4, 0x80000002], u: [0xc9, 120, 0x80000037, 31], flags: underflow inexact}
  - name: "FP32: a subnormal of 9 bits, and 7 more"
    given: {a0: 0x9c99ed87, a1: 0xe2d8d491, a2: 0x9cf02b80, a3: 0xe2c00000, a4: 0x9d313dec, a5: 0x62580000, a6: 0x9d970538, a7: 0xe21c9575, ra: 0x9d6c5080, s0: 0xe1c00000, s1: 0x9e05dabe, s2: 0x61cae623, s3: 0x1e056af6, s4: 0x6142587b, s5: 0x1ec13acb, s6: 0x617e76f1}
    expect: {t: [0xf6e, 0x80000691, 0x280, 0x16b], u: [0xc265, 0x57df, 0x80002a39, 0x13b1], flags: underflow inexact}
  - name: "FP32: a subnormal of 17 bits, and 6 more"
    given: {a0: 0x9e4d8f44, a1: 0x60934669, a2: 0x9f0bb20a, a3: 0xe0a6e0c7, a4: 0x9ec13905, a5: 0x601bef19, a6: 0x9f10b21b, a7: 0xe0100000, ra: 0x1fc3d40f, s0: 0x5ff00000, s1: 0x204cf674, s2: 0x5fe00000, s3: 0x20485842, s4: 0x5f521dc9}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a3, ->t; fdiv.fs a4, a5, ->t; fdiv.fs a6, a7, ->t; fdiv.fs ra, s0, ->u; fdiv.fs s1, s2, ->u; fdiv.fs s3, s4, ->u
    expect: {t: [0x809e5, 0x8004f4df, 0x35934, 0x80016550], u: [0x7a0c1b, 0x3a8f8f, 0x1a1c46], flags: underflow inexact}

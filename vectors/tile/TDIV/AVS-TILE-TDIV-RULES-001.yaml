id: AVS-TILE-TDIV-RULES-001
summary: "TDIV: crowded core, floats, flags, small sources, start types, undefined values, before allocation, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, kinds, spare room"
instruction: TDIV
origin: avs fill, with the model's results
run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -33 -59 -3 | -20 2 55, U#1: S16 | 42 13 -30 | -49 40 57}}
  expect: {tiles: {M#1: S16 | 0 -4 0 | 0 0 0}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xab8a1875a4857818, GLOBAL_PTR: 0x364bd64aa1a26bec}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x72bbcfa32b7ad463, ETEMP_ACR0: 0xc9c14a4acf293050, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | 0 -4 0 | 0 0 0}}
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  tags: [numeric-profile]
  run: BSTART.SFU TDIV, FP64; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  cases:
  - name: FP64 corners, part 1
    given:
      tiles:
        T#1: FP64
         | 1 -5 0x0010000000000000 2.5 5e-324 0x0000000000000003 0 0xfff8000000000001
         | 5e-324 0x7fefffffffffffff -inf 0 1 -inf 0 snan
         | 1 0xffefffffffffffff inf 0x7ff8000000000001 -0 1 inf 1.5
         | 1 0 inf snan 0xbff24b67a1ff5d5b*4
         | 0xbff24b67a1ff5d5b*8
         | 0xbff24b67a1ff5d5b 0x3d1e506b08e0147b 0x3da188cdac03e81e 0xbff24b67a1ff5d5b 0x1e441ecc6ca5ce3f 0x9e441ecc6ca5ce3f 0x1e5351fbbeaac731 0x9e5351fbbeaac731
         | 0x9e5dc00000000000 0x1e5dc00000000000 0x2003180000000000 0xa003180000000000 0xa005087eb900b359 0x2005087eb900b359 0x9fff3a2b191e2b79 0x1fff3a2b191e2b79
         | 0x9fe3610a58e8f78b 0x1fe3610a58e8f78b 0x1fe8759d75b5227c 0x9fe8759d75b5227c 0x9ffffffffffffffe 0x1ffffffffffffffe 0x2006b70ded26fcae 0xa006b70ded26fcae
         | 0x1fffffffffffffff 0x9fffffffffffffff 0xa002e7932441a427 0x2002e7932441a427 0xbfefffffffffffff 0x3fefffffffffffff 0x4005ca6edf1342c0 0xc005ca6edf1342c0
         | 0xbffd04075fee398f 0x3ffd04075fee398f 0xbfe7c3b93dfaf07e 0x3fe7c3b93dfaf07e 0xbffe4a317bd1d5f8 0x3ffe4a317bd1d5f8 0x3ff13ae61b3a8501 0xbff13ae61b3a8501
         | 0xbfe12a8bf5f48bff 0x3fe12a8bf5f48bff 0xbff5a5dcd90658a0 0x3ff5a5dcd90658a0 0xbfeafc0c23971e75 0x3feafc0c23971e75 0xbffbcfca3d5893fa 0x3ffbcfca3d5893fa
         | 0x3ffb778071ce8571 0xbffb778071ce8571 0xdfefffffffffffff 0x5fefffffffffffff 0x5ffc000000000000 0xdffc000000000000 0xf7a83eeaae163d1d 0x77a83eeaae163d1d
         | 0x3fee274b04e3d7bc 0x4003ea4994c4af60 0xbffcc021512f78f8 0xbff8d44e19792d8c 5e-324 0x802076cfc5fad24d 0x9e6a000000000000 0x8000000000000003
         | 0x802d49361b37b609 0x1e77e80000000000 0x0000000000000007 0x002166ce8d73dc41 0x1e7ad00000000000 0x800000000000000f 0x8025539e3050d221 0x9e762d752f685c25
         | 0x0000000000000019 0x002f238ed0f5743d 0x9e8f7e8000000000 0x8000000000000035 0x8020559c1fddcb6d 0x1e90cf8000000000 0x000000000000007f 0x8027ba7699987f19
         | 0x9e949a0000000000 0x80000000000000c9 0x002184d92a639f0f 0x1ea6e6c000000000 0x800000000000019b 0x80263f4cbb5f4e63 0x9eba132800000000 0x0000000000000393
        U#1: FP64
         | 3*4 -2*4
         | 5e-324*4 -0*4
         | inf*4 0x3ff0000000000001*4
         | 0xfff8000000000001*4 0x42b0821c19782e79 0x3fdb15ceecf346ae 0xbf480bbf26e99794 0x422ed5f0581a5380
         | 0x405a0034867aff51 0x415b6c310da407ca 0xbfd0bdad3ca6216c 0x3f5185a895cca62d 0xc1adf7dd2077a0de 0xc1dd835ec1447006 0x41ce8afaab475867 0x4349f29835a9010e
         | 0x42aa296ffc09d0a5 0xbff24b67a1ff5d5b*2 0xc18870169d38a453 0x61a018a38a1e3e99*2 0x618351fbbeaac731*2
         | 0xe18c000000000000*2 0x5fea000000000000*2 0xdfe9546bf7c0c31f*2 0xdfe0000000000000*2
         | 0xe002102fc209031f*2 0x5ff0000000000000*2 0xdfe0000000000000*2 0x5fe6b70ded26fcaf*2
         | 0x5fe0000000000000*2 0xdfe2e7932441a427*2 -2 -2 0.875 0.875
         | 0xbfecfcda3c0f95e3*2 0xc0008e88cbc36959*2 0xbff2dea47e2840b7*2 0x400401648ba1ef31*2
         | -2 -2 -1.375 -1.375 0xc003199251e63105*2 -1.25 -1.25
         | 0x3ffa607ec181de3f*2 0x9ff0000000000000*2 0x1ffc000000000000*2 0x8846914fb1de63a3*2
         | 0x3ff83bddc63770b1 0x3ff73a2f7f027369 0x3ff351fbbeaac731 0x3ff1da370466747d 0x002d8da1c77bd5a9 5e-324 0x6180000000000000 0x002f3a867cf4e5d9
         | 0x0000000000000003 0xe17e000000000000 0x0025d92f0dbb0693 0x0000000000000005 0xe176000000000000 0x002c3311b9d9fb5f 0x000000000000000d 0xe160b2caae3c819d
         | 0x002cebff495cdf8d 0x000000000000001d 0x616e000000000000 0x002bd679b1801c95 0x0000000000000037 0xe158000000000000 0x00212defeadc6949 0x000000000000006d
         | 0xe150000000000000 0x0026697c1d341f47 0x0000000000000083 0xe148000000000000 0x002d2761cf6cb5bd 0x000000000000013f 0x614c000000000000 0x002f435a6ee8b427
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1: FP64
         | 0x3fd5555555555555 0xbffaaaaaaaaaaaab 0x0005555555555555 0x3feaaaaaaaaaaaab -0 -1e-323 -0 nan
         | 1 inf -inf 0 -inf inf nan nan
         | 0 -0 nan nan -0 0x3feffffffffffffe inf 0x3ff7ffffffffffff
         | nan*4 0xbd31bb375c56869e 0xc0059d3e6de52c30 0x4098589fa60de454 0xbdb2fc3dec83942a
         | 0xbf8684034ae5beaa 0xbe8559284c4a1c58 0x40117c201692bf2e 0xc090b4918b1a08b6 0x3e3388ee07f2ec18 0x3e03d6099422b73a 0xbe132ad6237d8f44 0xbc968fd2c17cff81
         | 0xbd366086f3b62106 0xbd1a83161642f9dc 0xbd9eab9cacbd76b6 0x3e57f4a8884f89a4 0 -0 0 -0
         | 5e-324 -5e-324 0x000bc00000000000 0x800bc00000000000 0x000d4936366f6c14 0x800d4936366f6c14 0x000f9d158c8f15bc 0x800f9d158c8f15bc
         | 0x000112a60a6c27c9 0x800112a60a6c27c9 0x00030eb3aeb6a450 0x80030eb3aeb6a450 (0x000fffffffffffff 0x800fffffffffffff)*2
         | (0x0010000000000000 0x8010000000000000)*2 0x3fdfffffffffffff 0xbfdfffffffffffff 0x4008e75a2383ba00 0xc008e75a2383ba00
         | 0x400003f60642e5de 0xc00003f60642e5de 0x3fd6f72389710708 0xbfd6f72389710708 0x3ff9aef0272cda5d 0xbff9aef0272cda5d 0x3fdb8f84d6e94803 0xbfdb8f84d6e94803
         | 0x3fd12a8bf5f48bff 0xbfd12a8bf5f48bff 0x3fef7ce42466525d 0xbfef7ce42466525d 0x3fd69ae131774797 0xbfd69ae131774797 0x3ff63fd4fde07662 0xbff63fd4fde07662
         | 0x3ff0a93e26881aea 0xbff0a93e26881aea 0x7fefffffffffffff 0xffefffffffffffff inf -inf inf -inf
         | 0x3fe3e889109f27af 0x3ffb6fdbfba0a66c 0xbff7cf448c8e6718 0xbff640c30375a4d5 0x3c91531ce83d1582 0xc34076cfc5fad24d -1e-323 0xbca897c3af40a604
         | 0xc333862412252406 0x8000000000000003 0x3cc48144f0851f0b 0x431bd7b0e252fa02 0x8000000000000005 0xbcd105869685627f 0xc30a3f879ded5164 0x000000000000000b
         | 0x3cdba925e2d0531e 0x43012e19d4641cd2 0x8000000000000011 0xbcee7651a7c80db9 0xc2e301df9022ab8d 0x800000000000002d 0x3d0d91fa62ff30c7 0xc2dbdd508eca908e
         | 0x0000000000000052 0xbd11efd0c7b04aa2 0x42d11e2450809b6b 0x80000000000000f4 0xbd1c31fc93bce4b4 0xc2c1da85cdbda338 0x80000000000001dd 0x3d2d448a19716dfd
  - name: FP64 corners, part 2
    given:
      tiles:
        T#1: FP64
         | 0x8022f39b3271b149 0x1eb53af800000000 0x000000000000057f 0x002169cb8d8bd961 0x9ec562c269646368 0x0000000000000fcf 0x80245b9fe5d1f103 0x1ec3970a00000000
         | 0x0000000000001113 0x0022102fc209031f 0x1ed48867d4f6513d 0x000000000000372f 0x80293f4c59aca541 0x9ed07cf38d6c7c27 0x8000000000004c3b 0x002243c58205b51b
         | 0x9ed62585cd3fad63 0x000000000000fd7f 0x802299f72b6a7d59 0x1ee05c7b00000000 0x8000000000010fe5 0x8025d0ed63fe2475 0x9eedc860cd269341 0x00000000000322db
         | 0x8024a36ef0aa0093 0x1eef011880595aed 0x800000000005d0b1 0x002daf028c310509 0x9f0bdb04f5d8627a 0x80000000000ac7a9 0x802cc391e9920479 0x1f08e2b39e5e8c6c
         | 0x80000000001185fb 0x002db84e15ee2355 0x9f181faf068b3c15 0x000000000031aea9 0x002e370c0da8f9f5 0x9f0636754a000000 0x000000000073e893 0x80260588165c9f3d
         | 0x1f220e4892b105f9 0x0000000000f4eb93 0x8021fe37dcec513f 0x1f238f08cb500000 0x000000000118798d 0x002dd7ca16e1444f 0x1f2dd6e847800000 0x80000000035be527
         | 0x802139ae1cf9d92f 0x1f3967d885df3c3a 0x80000000070d8513 0x802b72b241d8888b 0x1f37433e165ba9c7 0x000000000e916e77 0x8028d5ff029eb87d 0x1f404e4987260000
         | 0x80000000137056a1 0x002e87a635925ccb 0x9f4d842c73880000 0x800000003fa8a797 0x80234f41a2bc9ee7 0x1f4b3019809e4000 0x800000005ed7cc5d 0x802ecbc95935dd9d
         | 0x1f601bd5805892d1 0x80000000fabf1751 0x0027324487b72e75 0x1f609827d5df9800 0x8000000177a15de5 0x80292b3f92740353 0x9f6ade9643c85f7c 0x00000003e72af723
         | 0x002515f58fc3bba3 0x1f7e02383a33b900 0x000000077d8c670d 0x002fb8c34e04401f 0x1f8eaf720b5b7980 0x8000000db557ac33 0x002cd0143fe87523 0x1f88011720f4f4e6
         | 0x8000001063aab23b 0x00298ab4fd3e0511 0x9f9699f7a3afafa1 0x000000375814bbeb 0x0023d56dffd6e543 0x9f9cbce83d20ecb6 0x8000004930280037 0x802be480f4431bdd
         | 0x1f9d55353ccfad00 0x800000d6e05d758d 0x00288debbdb470ad 0x9fa691951587e510 0x8000015e40e1d067 0x002d08ae6c1775b9 0x1fb0b815d6f1000a 0x00000237a38668ff
         | 0x0021f2cd32178885 0x1faccedaf3206e22 0x00000533ef3579e5 0x802fa9e64595289d 0x1fc5696388a9dfc6 0x00000f3a21730f91 0x0027d3214e1aa8c9 0x1fc7899fd1761182
         | 0x80001b52bd018cbd 0x802fae7663d92021 0x9fcf6d155aca3e60 0x800037466947af15 0x0028e81e937e3c69 0x1fd22dc039151e01 0x00004ad4a2f31db7 0x002e39ec71afcbf7
         | 0x1fdff9af762f7093 0x8000ec0ed35860eb 0x80254344d8f6cc2d 0x1fe214bb044aecc5 0x00016ace8a85fd77 0x802b2531f0970607 0x9fe95eacf1bd44b5 0x00020a16473933e7
         | 0x802f843ed1737cf9 0x9fee9efc064d80db 0x0006f839d0c26d25 0x00227b73e4e12d0d 0x200422ba87dd16d2 0x000d9e59104ebfb3 0x80200b4dd8f031cf 0x2004001746067923
        U#1: FP64
         | 0x00000000000003b9 0xe138000000000000 0x00219c19612a7e25 0x0000000000000497 0x61390eefd5e93b1f 0x00223ed83262cf71 0x0000000000000c95 0x6129000000000000
         | 0x002f88b276ad564d 0x00000000000011c9 0x6124eb75313a0619 0x002bc0eef11139db 0x0000000000002625 0x6116aa3b2a374abd 0x0022d858efa40075 0x000000000000461d
         | 0xe1104f7185ae8c19 0x002c70d304583bf3 0x000000000000e695 0x6108000000000000 0x002353ab98ad6c8f 0x0000000000019e2b 0x6102329d98744a25 0x00213b5b1c21e31f
         | 0x000000000003b8b1 0x60f0eb9c47db6661 0x0022a4a77856cf4f 0x000000000004ac2f 0x60fe28b5443a01b3 0x0021e86405ef4f45 0x00000000000fe429 0x60e9d709bc6c867d
         | 0x0022c6dbeb806e91 0x00000000001c8f17 0x60ee90a0b2b2b6b5 0x002d99f00821094f 0x000000000025abed 0xe0d0000000000000 0x002af6eba6625723 0x0000000000660163
         | 0xe0d62560cd1a2af5 0x002b9220c37f30f5 0x0000000000ba546d 0xe0c5000000000000 0x002b0ff9840d2ce9 0x000000000174c6bf 0xe0c0000000000000 0x0028484e722910f1
         | 0x0000000003a20ead 0xe0bb596471e9eb3b 0x0024bd633415f613 0x0000000007d9946b 0xe0b3f7e35d3efeb1 0x00209df08366ee23 0x000000000e1e228d 0xe0a4000000000000
         | 0x002308a47e04eae5 0x000000001630f4f7 0x60a0000000000000 0x002534c3128cacc3 0x0000000031d49ae5 0x609b000000000000 0x002fcf7ff2ed99f5 0x00000000467ddecf
         | 0x609a4da233b4aa75 0x002a32f1ae3b1307 0x00000000e42efa99 0x6085000000000000 0x00216d8ef0c050e7 0x00000001bf29f147 0x6083786d1e2e94e5 0x0025ee35978886df
         | 0x00000003c89dce9f 0xe07f000000000000 0x002ba0b03b5d1d4f 0x00000007ab3a0c19 0xe07f000000000000 0x0020de627cf9287f 0x000000087a754563 0x60695b80470ea2f7
         | 0x002d81f94a7a288f 0x000000152e718b11 0xe06c512a0cd89ae3 0x002b2820c630c233 0x00000037aefe10b5 0xe05d6eb6d4205a53 0x00280ee734531ca7 0x000000421eec0af9
         | 0xe050000000000000 0x002f8cec4044db75 0x0000008df139d709 0xe04bef07b884b0a9 0x0022a00eabfdfd0b 0x0000019990ae1c97 0x60476099d74a3567 0x00249cf9755e4219
         | 0x00000247506b64f1 0xe03ca5457b239353 0x002f66feb13e5cf1 0x000005e38bb2222d 0xe03c000000000000 0x002588bfb703c6bf 0x00000e82da7e0335 0xe027dcf9cee25b55
         | 0x0028ff4a2b149b5f 0x0000103b41040af5 0xe02032c3159c6c53 0x00292b642abad16b 0x00003d412dce5e35 0xe0150f2cd1117d75 0x002510ebf482e947 0x00004ca94016268d
         | 0x6010000000000000 0x002af360b8530347 0x0000bdb0402d0d8d 0x600c5e21d8455b19 0x002fc00b08a49fc9 0x0001609d9b863b0d 0xe00346a08cab2c8d 0x00260efae4552215
         | 0x000246798c3e644f 0xdff2436a379ca51d 0x002bd82b0563114d 0x0005345b52b01113 0x5ffaff64f22162bf 0x002885ed69d4c7af 0x000c94119d5e6401 0xdfea000000000000
    expect:
      flags: "underflow? inexact?"
      tiles:
        M#1: FP64
         | 0xc2a45d0efc72a42b 0x800000000000038a 0x3d43f986fcdfc40f 0x429e59d79166ca69 0x80000000000006d4 0x3d5bb9dd73042bbb 0xc289e3632374ff4d 0x0000000000000c8a
         | 0x3d515398dbf46ec8 0x4280400a93e86551 0x0000000000001f68 0x3d6fd03a2db8753a 0xc2752e2790c7c8a3 0x8000000000002e8f 0xbd802e30732665f0 0x4260ac1583e82bcc
         | 0x00000000000056e7 0x3d91d386f99c5134 0xc244a6e5524d740e 0x000000000000ae85 0xbd9c22f000ecdedc 0xc23af8297d8965ed 0x800000000001a2f9 0x3db74bb128b8e391
         | 0xc2262ee577eed02f 0x000000000003aa2c 0xbdc3f683cc604a63 0x4229692d5a3531bd 0x8000000000076394 0xbdd3435410217713 0xc20cf5f62206d944 0x00000000000f68b5
         | 0xbddddd260cf7e086 0x4200a68364b53f3d 0x80000000001941a3 0x3deadaa52763ffdb 0x41f9aa826cdb15a2 0x00000000002c6ceb 0x3e0131b80d06be56 0xc1dba22c7bb64670
         | 0x8000000000685bfb 0x3e11c441dd44c8d9 0xc1c8b88537f13091 0x8000000000ee6e22 0x3e14ba5e9c5b81a2 0x41c47e8a45dda2ef 0x8000000001dd6e84 0xbe31b4c35103ebe1
         | 0xc1a2f71728186027 0x8000000003b73b03 0xbe45c3928691d41b 0xc19bf9095a20043a 0x8000000004a8f044 0x3e5c0dee8241ae7f 0xc18c25b1c5e1fd4b 0x800000000d0b6e06
         | 0xbe60572afdc0d635 0x4186031fdee84646 0x800000001d842c74 0xbe7803e95c9dfb38 0xc168cce4733ebc8c 0x00000000203901c8 0xbe77da19afecf450 0xc16bf5c1d7818ce2
         | 0x000000004e63e2d8 0xbe93244530b401ce 0x414a062a9b7db208 0x00000000ca4b0a2f 0xbea58da5f6d0cc1a 0xc13cd17b61544bc5 0x800000016148b72d 0x3eb6c7c3051d2ca4
         | 0x41264a9a9433203f 0x80000003df410fc5 0x3ec15a086477b8a6 0x41208bb60720e436 0x80000007eb36347b 0xbeda013e08ef78af 0x411b2feaf807d691 0x0000000f256c11b6
         | 0xbed1c60ae56dcc8b 0x41034b33b529477c 0x000000198a7f6ef5 0x3ef04db81a427b3d 0x40e6cbc0a4a6bc9d 0x0000003e7d5d4080 0xbef85645e3dd8411 0xc0eaff79d1e751dc
         | 0x8000007554d4f33f 0xbf0b3e035acb5e49 0x40d6247c6783e739 0x000000ced4f6c021 0xbf22ce29fb42d6d8 0x40c225d22fa6772d 0x0000016e2c79e5ce 0x3f2b89a40c0d6007
         | 0x40af821c8011702f 0x80000202e740e85b 0x3f353523c6d125f9 0xc0a581ee173eed16 0x8000061e1c703089 0x3f56a0a94210e09b 0x408a44e7afe9f9a4 0x80000fc81d1dc2c9
         | 0xbf617d211fe075fa 0xc08f3acea3143870 0x00001f0a99bf3589 0xbf7191a35bf0a73c 0x406a05e4af66d87d 0x8000373ef01ba156 0x3f7c6ade1e219f8c 0x40693bf3423ad085
         | 0x00007fe6bdd8bdc2 0xbf91848bfb139672 0xc04cb2221db2d1e6 0x0000a32b4516daa0 0x3f96da95f2f60011 0xc043b522d25925d5 0x000150eec164fef2 0x3fa7ab1416a42e2a
         | 0xc03bb40d5a55ffe7 0x00035a70780212fe 0x3fc00504fe13d7aa 0x401c68d69f728c7e 0x0005f775fa4cc27e 0x3fd1c54c446aa74b 0xc00468954fef5f6d 0x800c4ed33ec8e816
  - name: FP64 corners, part 3
    given:
      tiles:
        T#1: FP64 valid=12x8 cycle | 0*7 -0*10 5e-324*9 -5e-324*10 1.5*10 -1.5*10 inf*8 -inf*8 0xfff8000000000001*10 snan*8
        U#1: FP64 valid=12x8 cycle | 0 -5e-324 1.5 -1.5 inf -inf snan 0 -0 5e-324 (-5e-324 1.5 -1.5 inf -inf 0xfff8000000000001 snan 0 -0)*2 (5e-324 -5e-324 1.5 -1.5 inf -inf 0xfff8000000000001 snan 0 -0)*3 5e-324 -5e-324 1.5 -1.5 -inf snan 0 -5e-324 1.5 -1.5 inf -inf 0xfff8000000000001 snan 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf 0xfff8000000000001 snan 0 5e-324 -5e-324 1.5 -1.5 inf -inf snan
    run: BSTART.SFU TDIV, FP64; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1: FP64 valid=12x8 cycle | nan -0 0 -0 0 -0 nan nan nan -0 0 -0 0 -0 0 nan nan inf -inf -1 5e-324 -5e-324 0 -0 nan nan -inf inf -1 1 -5e-324 5e-324 -0 0 nan nan inf -inf inf -inf 1 -1 0 -0 nan nan -inf inf -inf inf -1 1 -0 0 nan nan (inf -inf)*3 nan nan -inf inf -inf inf nan*22
  - name: FP32 corners, part 1
    given:
      tiles:
        T#1: FP32
         | 1 -5 0x00800000 2.5 1e-45 4e-45 0 0xffc00001
         | 1e-45 0x7f7fffff -inf 0 1 -inf 0 snan
         | 1 0xff7fffff inf 0x7fc00001 -0 1 inf 1.5
         | 1 0 inf snan 0x3ffd1cc9 0xb281d169 0x3ffd1cc9*2
         | 0x3ffd1cc9 0xc7a64f1f 0x486ff2ec 0x473d7d28 0x3ffd1cc9 0xcaa1e039 0x3ffd1cc9*2
         | 0x3ffd1cc9*2 0xc06eb448 0x44533a66 0x99c64783 0x19c64783 0x1a080000 0x9a080000
         | 0x1a55c000 0x9a55c000 0x9ffaf000 0x1ffaf000 0x9f8b0cd9 0x1f8b0cd9 0x9fd2fe75 0x1fd2fe75
         | 0xa014b556 0x2014b556 0x9f345de4 0x1f345de4 0x9ffffffe 0x1ffffffe 0x200049d0 0xa00049d0
         | 0x1fffffff 0x9fffffff 0xa022dd13 0x2022dd13 0xbf7fffff 0x3f7fffff 0x3f5319a0 0xbf5319a0
         | 0xc006e5c2 0x4006e5c2 0xc0167924 0x40167924 0x3f2e2f9b 0xbf2e2f9b 0xbfcf7ab4 0x3fcf7ab4
         | 0x3f4dcd6d 0xbf4dcd6d 0x4023ce7f 0xc023ce7f 0xbfac9d4a 0x3fac9d4a 0x401e2088 0xc01e2088
         | 0xbfc6443b 0x3fc6443b 0x5f7fffff 0xdf7fffff 0xdf876a85 0x5f876a85 0x6d29c102 0xed29c102
         | 0x3f2a09f4 0xc06b5f66 0x3ff71d82 0x3f7d4ff4 1e-45 0x816baf51 0x9a978000 -4e-45
         | 0x01391f73 0x1afe2975 -7e-45 0x81765789 0x9b5d9443 2.1e-44 0x817c25ef 0x1b7fdc00
         | -3e-44 0x0177b17b 0x1bd99422 0x80000021 0x0151fd9d 0x1c46f66f 0x80000079 0x01707deb
         | 0x9c2c8213 0x0000009b 0x81454171 0x1cb982ca 0x80000189 0x0113d609 0x9c99ed87 0x000003ed
         | 0x0136f28b 0x9cf02b80 0x80000703 0x014845fd 0x9d313dec 0x80000d5d 0x813adf03 0x9d970538
         | 0x80001333 0x812f55c9 0x9d6c5080 0x80002c2b 0x013f7543 0x9e05dabe 0x80005979 0x0149bfd5
         | 0x1e056af6 0x0000d251 0x01698179 0x1ec13acb 0x0001abab 0x8118f3bd 0x9e4d8f44 0x0002cf03
         | 0x013fff31 0x9f0bb20a 0x0004b0f5 0x8179224b 0x9ec13905 0x000bc7c3 0x8108a58b 0x9f10b21b
         | 0x00193ac1 0x012dc559 0x1fc3d40f 0x00366019 0x814ee2c3 0x204cf674 0x004baae1 0x0120e5e9
         | 0x20485842 0*7
         | -0*8
         | -0 -0 1e-45*6
         | 1e-45 1e-45 1e-45 -1e-45*5
         | -1e-45*5 1.5 1.5 1.5
         | 1.5*7 -1.5
         | -1.5*8
         | -1.5 inf*7
         | inf -inf*7
         | -inf 0xffc00001*7
         | 0xffc00001*3 snan*5
        U#1: FP32
         | 3*4 -2*4
         | 1e-45*4 -0*4
         | inf*4 0x3f800001*4
         | 0xffc00001*4 0xbfc7208c 0x3ffd1cc9 0x32ea353a 0xba90bd58
         | 0x41eb22fe 0x3ffd1cc9*3 0x3852385f 0x3ffd1cc9 0x34921a3c 0x369002b8
         | 0x42eba151 0xbd1319a7 0x3ffd1cc9*2 0xe5e29adf*2 0x65080000*2
         | 0x65180000*2 0xdf200000*2 0xdfc94a65*2 0xdf000000*2
         | 0xdf400000*2 0xe0400000*2 0xdf000000*2 0x5f0049d1*2
         | 0x5f000000*2 0xdf22dd13*2 -1 -1 2.75 2.75
         | 0xbf89ce67*2 -0.8125 -0.8125 0x400cd699*2 -3.75 -3.75
         | 2 2 0.9375 0.9375 0xbfbd85f3*2 0x3f5b4f9f*2
         | 0xbf8a630d*2 0x1f800000*2 0x9f876a85*2 0x12b246e5*2
         | 0x3f94e943 0x3ffc2231 0x3fe237c7 0x3fce771b 0x0104a825 1e-45 0x64c00000 0x010a662d
         | 4e-45 0x648e1077 0x010b9725 1e-44 0x6476179d 0x0126d4c7 2.1e-44 0x64480000
         | 0x011d8b77 4.3e-44 0x63dd5c97 0x01142613 8.5e-44 0xe3e646f5 0x017b5857 0x0000006f
         | 0xe337758f 0x0115d6df 0x00000085 0x636c8c65 0x011ebafd 0x00000177 0xe2d8d491 0x01508221
         | 0x00000385 0xe2c00000 0x0122aaa1 0x00000427 0x62580000 0x015d9615 0x00000b19 0xe21c9575
         | 0x014b0fe3 0x00001e09 0xe1c00000 0x012ef2fd 0x000030c7 0x61cae623 0x01734c37 0x00004249
         | 0x6142587b 0x0139ea63 0x0000b305 0x617e76f1 0x017c61b5 0x00011ecd 0x60934669 0x01381b37
         | 0x0002367f 0xe0a6e0c7 0x0119e149 0x0006c06f 0x601bef19 0x0102a767 0x000d1299 0xe0100000
         | 0x0145ef27 0x00164441 0x5ff00000 0x016a7aa3 0x002b1f95 0x5fe00000 0x0104e4a1 0x006ee781
         | 0x5f521dc9 0 -1e-45 1.5 -1.5 inf -inf snan
         | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
         | 0xffc00001 snan 0 -0 -1e-45 1.5 -1.5 inf
         | -inf 0xffc00001 snan 0 -0 1e-45 -1e-45 1.5
         | -1.5 inf -inf 0xffc00001 snan 0 -0 1e-45
         | -1e-45 1.5 -1.5 inf -inf 0xffc00001 snan 0
         | -0 1e-45 -1e-45 1.5 -1.5 inf -inf 0xffc00001
         | snan 0 -0 1e-45 -1e-45 1.5 -1.5 -inf
         | snan 0 -1e-45 1.5 -1.5 inf -inf 0xffc00001
         | snan 0 -0 1e-45 -1e-45 1.5 -1.5 inf
         | -inf 0xffc00001 snan 0 1e-45 -1e-45 1.5 -1.5
    run: BSTART.SFU TDIV, FP32; C.B.DIMI 8, 32, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1: FP32
         | 0x3eaaaaab 0xbfd55555 0x002aaaab 0x3f555555 -0 -3e-45 -0 nan
         | 1 inf -inf 0 -inf inf nan nan
         | 0 -0 nan nan -0 0x3f7ffffe inf 0x3fbfffff
         | nan*4 0xbfa2b3b9 0xb2034c8b 0x4c8a54ee 0xc4dfd6d2
         | 0x3d89c90d 0xc72834d4 0x47f2afb1 0x46bfa68f 0x471a1dd0 0xca23b8fb 0x4addc04b 0x48e0f8e5
         | 0x3c897f2f 0xc25c3f42 0xbff16d6b 0x43d5a34a 0 -0 0 -0
         | 1e-45 -1e-45 0x00646000 0x80646000 0x00161afa 0x80161afa 0x00697f3a 0x80697f3a
         | 0x0063238f 0x8063238f 0x000783ea 0x800783ea (0x007fffff 0x807fffff)*2
         | (0x00800000 0x80800000)*2 0x3f7fffff 0xbf7fffff 0x3e998700 0xbe998700
         | 0x3ffa98b0 0xbffa98b0 0x403932a2 0xc03932a2 0x3e9e4ecf 0xbe9e4ecf 0x3edd4faf 0xbedd4faf
         | 0x3ecdcd6d 0xbecdcd6d 0x402eba21 0xc02eba21 0x3f692907 0xbf692907 2.88407 0xc038949a
         | 0x3fb7629e 0xbfb7629e 0x7f7fffff 0xff7fffff inf -inf inf -inf
         | 0x3f12292a 0xbfeefb68 0x3f8bd305 0x3f1d0b13 0x33770369 0xcbebaf51 -3e-45 0xb43192c9
         | 0x4af6d499 6e-45 0xb492b707 0xca8cc44e -1e-44 0x35382365 0xca067aa2 1.4e-44
         | 0xb5887e99 0x497faef3 4.3e-44 0xb5e41859 0x48dc516e 0x80000037 0xb6767b5b 0x488aa977
         | 0x00000078 0x37046892 0xc83dd70b 0x000000c9 0xb79e7514 0x4749d874 0x0000016b 0x381a3d0b
         | 0x46cfec29 0x00000280 0xb8b08ebb 0x46c0ecf7 0x80000691 0xb8f704d8 0xc606b5d9 0x00000f6e
         | 0xb941a2a9 0xc53ace21 0x000013b1 0xba0142aa 0x44fb358b 0x80002a39 0xba3c49b0 0x44c2cb4b
         | 0x000057df 0x3b10ccb2 0x4426f53d 0x0000c265 0x3b58e651 0xc38886a2 0x80016550 0x3bf9f256
         | 0x432d86eb 0x00035934 0x3c79be7c 0xc2939910 0x8004f4df 0x3d38a810 0xc1a73ef2 0x000809e5
         | 0x3d8285f4 0x4179bb2f 0x001a1c46 0x3ded76d9 0xc1198564 0x003a8f8f 0x3e91c34c 0x4039b342
         | 0x007a0c1b nan -0 0 -0 0 -0 nan
         | nan nan -0 0 -0 0 -0 0
         | nan nan inf -inf -1 1e-45 -1e-45 0
         | -0 nan nan -inf inf -1 1 -1e-45
         | 1e-45 -0 0 nan nan inf -inf inf
         | -inf 1 -1 0 -0 nan nan -inf
         | inf -inf inf -1 1 -0 0 nan
         | nan (inf -inf)*3 nan
         | nan -inf inf -inf inf nan nan nan
         | nan*8
         | nan*8
  - name: FP32 corners, part 2
    given: {tiles: {T#1: FP32 | snan snan snan, U#1: FP32 | inf -inf snan}}
    run: BSTART.SFU TDIV, FP32; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "invalid?", tiles: {M#1: FP32 | nan nan nan}}
  - name: TF32 corners
    given:
      tiles:
        T#1: TF32
         | 1 -5 0x00800000 2.5 1e-41 3e-41 0 0xffc02000
         | 1e-41 0x7f7fe000 -inf 0 1 -inf 0 snan
         | 1 0xff7fe000 inf 0x7fc02000 -0 1 inf 1.5
         | 1 0 inf snan 0xba166000 0.4556 0.058 0xba76a000
         | 11848 0x42366000 0xbad9e000 1.597*5
         | 1.597 -0.1931 1.597 1.597 0x9d342000 0x1d342000 0x1d6ca000 0x9d6ca000
         | 0x9d8d2000 0x1d8d2000 0x9fb80000 0x1fb80000 0x1fffa000 0x9fffa000 0x1ff34000 0x9ff34000
         | 0xa031a000 0x2031a000 0x9fbbe000 0x1fbbe000 0x9fffc000 0x1fffc000 0x201d0000 0xa01d0000
         | 0x9fffe000 0x1fffe000 0xa05ae000 0x205ae000 -0.9995 0.9995 0xbfaa0000 0x3faa0000
         | 1.118 -1.118 1.461 -1.461 -2.967 2.967 0x3fb60000 0xbfb60000
         | 1.673 -1.673 0x3f820000 0xbf820000 -0.8135 0.8135 -1.355 1.355
         | -1.8125 1.8125 0xdf7fe000 0x5f7fe000 0xdf9ae000 0x5f9ae000 0xf4364000 0x74364000
         | 0xbfba0000 -2.25 0x40210000 0.74 -1e-41 0x01542000 0x9e202000 3e-41
         | 0x0120e000 0x9e1f8000 6e-41 0x015d2000 0x9e748000 1.7e-40 0x0166a000 0x1e9a6000
         | 3.6e-40 0x8120e000 0x9f58a000 -4e-40 0x815f6000 4e-20 1.2e-39 0x0128a000
         | 0x1f928000 0x80156000 0x81336000 0x9fada000 0x8034e000 0x0129e000 0x202d6000 0x805a2000
         | 0x0130e000 0x202f8000 0*6
         | 0 -0*7
         | -0 -0 -0 1e-41*5
         | 1e-41*4 -1e-41*4
         | -1e-41*6 1.5 1.5
         | 1.5*8
         | -1.5*8
         | -1.5 -1.5 inf*6
         | inf inf -inf*6
         | -inf -inf 0xffc02000*6
         | 0xffc02000*4 snan*4
         | snan*4 1 -5 0x00800000 2.5
        U#1: TF32
         | 3*4 -2*4
         | 1e-41*4 -0*4
         | inf*4 1.001*4
         | 0xffc02000*4 1.597*4
         | 1.597 1.597 1.597 -7.1 0xbbaf2000 -200 14.305 0.1029
         | 0xb9034000 1.597 0x39b14000 4070 0xe2342000*2 0x61eca000*2
         | 0xe1eda000*2 0xdf380000*2 9.72e18 9.72e18 0x5f800000*2
         | 0xdf632000*2 0xdf000000*4 0x5f1d2000*2
         | 0xdf000000*2 0xdf5ae000*2 -2 -2 -1.25 -1.25
         | 1.624 1.624 1.741 1.741 -0.8696 -0.8696 1.375 1.375
         | 0.5 0.5 1.913 1.913 -1.286 -1.286 -0.5747 -0.5747
         | -1.125 -1.125 0x9f800000*2 0x9f9ae000*2 0x8b400000*2
         | 1.95 1.985 1.972 1.603 0x012da000 1e-41 0xe1d36000 3.3e-38
         | 3e-41 2.49e20 0x0154a000 6e-41 0x61000000 0x0176e000 1e-40 0xe0c32000
         | 0x011e2000 2.2e-40 0xe0ff6000 0x0146a000 6.5e-40 0xe0400000 0x015da000 0x000c2000
         | 0xe01e2000 0x01422000 0x0014a000 0xdfcfa000 0x0166a000 0x003c2000 0x5fc00000 0x01006000
         | 0x0049e000 0x5f566000 0 -1e-41 1.5 -1.5 inf -inf
         | snan 0 -0 1e-41 -1e-41 1.5 -1.5 inf
         | -inf 0xffc02000 snan 0 -0 -1e-41 1.5 -1.5
         | inf -inf 0xffc02000 snan 0 -0 1e-41 -1e-41
         | 1.5 -1.5 inf -inf 0xffc02000 snan 0 -0
         | 1e-41 -1e-41 1.5 -1.5 inf -inf 0xffc02000 snan
         | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
         | 0xffc02000 snan 0 -0 1e-41 -1e-41 1.5 -1.5
         | -inf snan 0 -1e-41 1.5 -1.5 inf -inf
         | 0xffc02000 snan 0 -0 1e-41 -1e-41 1.5 -1.5
         | inf -inf 0xffc02000 snan 0 1e-41 -1e-41 1.5
         | -1.5 inf -inf snan 3*4
    run: BSTART.SFU TDIV, TF32; C.B.DIMI 8, 28, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1: TF32
         | 0.3333 -1.667 0x002aa000 0.8335 -0 -2e-41 -0 nan
         | 1 inf -inf 0 -inf inf nan nan
         | 0 -0 nan nan -0 0.999 inf 1.499
         | nan*4 0xb9bc6000 0.2854 0.03635 0xba1a8000
         | 7420 28.5625 0xba888000 -0.2249 -298.75 0xbc02c000 0.11163 15.516
         | -12760 -0.121 4724 0x39cda000 0 -0 0 -0
         | 1e-41 -1e-41 0x00400000 0x80400000 0x00794000 0x80794000 0x003cc000 0x803cc000
         | 9.2e-39 0x80642000 0x005e0000 0x805e0000 (0x007fe000 0x807fe000)*2
         | (0x00800000 0x80800000)*2 0.4998 -0.4998 1.0625 -1.0625
         | 0.6885 -0.6885 0.839 -0.839 3.412 -3.412 1.034 -1.034
         | 3.346 -3.346 0.531 -0.531 0.6323 -0.6323 0x40170000 0xc0170000
         | 1.611 -1.611 0x7f7fe000 0xff7fe000 inf -inf inf -inf
         | -0.745 -1.133 1.276 0.462 0xb9bcc000 3394 2e-41 0x3a88e000
         | 858 -3e-41 0.00147 707.5 -9e-41 0x3b78e000 410 0x8001a000
         | 0.01225 -135.5 3.1e-40 0xbc348000 0xc27ac000 0x8007e000 0.02962 27.8125
         | 0x800ee000 0xbd618000 -17.39 0x001ac000 -0.1146 5.652 5.3e-39 -0.351
         | 4.79 0x0068c000 nan -0 0 -0 0 -0
         | nan nan nan -0 0 -0 0 -0
         | 0 nan nan inf -inf -1 1e-41 -1e-41
         | 0 -0 nan nan -inf inf -1 1
         | -1e-41 1e-41 -0 0 nan nan inf -inf
         | inf -inf 1 -1 0 -0 nan nan
         | -inf inf -inf inf -1 1 -0 0
         | nan nan (inf -inf)*3
         | nan nan -inf inf -inf inf nan nan
         | nan*8
         | nan*8
         | nan*4 0.3333 -1.667 0x002aa000 0.8335
  - name: HF32 corners
    given:
      tiles:
        T#1: HF32
         | 1 -5 0x00800000 2.5 6e-42 2e-41 0 0xffc01000
         | 6e-42 0x7f7ff000 -inf 0 1 -inf 0 snan
         | 1 0xff7ff000 inf 0x7fc01000 -0 1 inf 1.5
         | 1 0 inf snan -1.2593 0xbc789000 -0.1981 0x3b65c000
         | -1621.5 -1.2593 -1125 -1.2593 -1.2593 -3801 0x3ba2b000 0.615
         | 2248 -2.803 1633 -1.2593 0x9ca00000 0x1ca00000 0x9d547000 0x1d547000
         | 0x9d5a8000 0x1d5a8000 0xa0019000 0x20019000 0x9fdee000 0x1fdee000 0x1fc27000 0x9fc27000
         | 0xa01ff000 0x201ff000 0x9f9bf000 0x1f9bf000 0x9fffe000 0x1fffe000 0xa03ff000 0x203ff000
         | 0x1ffff000 0x9ffff000 0x20147000 0xa0147000 -1.9995 1.9995 1.96875 0xbffc0000
         | -1.769 1.769 1.4355 -1.4355 -2.941 2.941 1.9917 -1.9917
         | 0.5823 -0.5823 -0.5645 0.5645 1.0034 -1.0034 2.118 -2.118
         | -2.322 2.322 0x5f7ff000 0xdf7ff000 0xdfb80000 0x5fb80000 0x5fbbe000 0xdfbbe000
         | 2.178 -2.02 2.246 0.9893 6e-42 0x8140d000 0x9d57c000 2e-41
         | 0x016a7000 0x9e310000 4e-41 0x815b3000 0x1e13c000 0x8000f000 0x0126d000 0x9eb27000
         | 1.8e-40 0x016eb000 0x1e41b000 3.5e-40 0x011db000 0x9e88e000 5.8e-40 0x017d3000
         | 0x9f16b000 0x8008f000 0x8164d000 0x9f6ec000 0x0017d000 0x011d1000 0x1f2ae000 0x0023d000
         | 0x016f7000 0x1ff9b000 0x80591000 0x8134d000 0xa0217000 0 0 0
         | 0*4 -0*4
         | -0*6 6e-42 6e-42
         | 6e-42*7 -6e-42
         | -6e-42*8
         | -6e-42 1.5*7
         | 1.5 1.5 1.5 -1.5*5
         | -1.5*5 inf inf inf
         | inf*5 -inf -inf -inf
         | -inf*5 0xffc01000*3
         | 0xffc01000*7 snan
         | snan*7 1
        U#1: HF32
         | 3*4 -2*4
         | 6e-42*4 -0*4
         | inf*4 1.0005*4
         | 0xffc01000*4 -1546 (-1.2593)*3
         | -1.2593 -167.5 -1.2593 -485.75 0x3a298000 (-1.2593)*3
         | (-1.2593)*3 224.75 0xe2200000*2 0xe2547000*2
         | 0xe2380000*2 0xdf400000*2 0xdf23f000*2 0x5fc00000*2
         | 0xdffed000*2 0xe0200000*2 0xdf000000*2 0xdf400000*2
         | 0x5f000000*2 0x5f147000*2 -0.5 -0.5 0.75 0.75
         | -0.6423 -0.6423 3.5205 3.5205 -1.471 -1.471 0.5886 0.5886
         | 2 2 -2.25 -2.25 1.557 1.557 1.4375 1.4375
         | -0.6794 -0.6794 0x1f800000*2 0x9fb80000*2 0x1f335000*2
         | 1.2827 1.856 1.727 1.9565 0x010e1000 6e-42 4.19e20 0x016ed000
         | 2e-41 0xe1c00000 0x01555000 3e-41 0x61400000 0x011d5000 7.5e-41 0x61423000
         | 0x01133000 0x0001d000 0xe0c00000 0x0106f000 0x00027000 0xe0880000 0x0171f000 0x00051000
         | 0x60680000 0x01423000 0x00085000 0xe007b000 0x016a5000 0x001b7000 0x5f955000 0x0141d000
         | 0x00271000 0xdf8e7000 0x0141d000 0x007b7000 0xdf5bb000 0 -6e-42 1.5
         | -1.5 inf -inf snan 0 -0 6e-42 -6e-42
         | 1.5 -1.5 inf -inf 0xffc01000 snan 0 -0
         | -6e-42 1.5 -1.5 inf -inf 0xffc01000 snan 0
         | -0 6e-42 -6e-42 1.5 -1.5 inf -inf 0xffc01000
         | snan 0 -0 6e-42 -6e-42 1.5 -1.5 inf
         | -inf 0xffc01000 snan 0 -0 6e-42 -6e-42 1.5
         | -1.5 inf -inf 0xffc01000 snan 0 -0 6e-42
         | -6e-42 1.5 -1.5 -inf snan 0 -6e-42 1.5
         | -1.5 inf -inf 0xffc01000 snan 0 -0 6e-42
         | -6e-42 1.5 -1.5 inf -inf 0xffc01000 snan 0
         | 6e-42 -6e-42 1.5 -1.5 inf -inf snan 3
    run: BSTART.SFU TDIV, HF32; C.B.DIMI 8, 28, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1: HF32
         | 0.3334 -1.6665 0x002ab000 0.8333 -0 -1e-41 -0 nan
         | 1 inf -inf 0 -inf inf nan nan
         | 0 -0 nan nan -0 0.9995 inf 1.4995
         | nan*4 0x3a558000 0x3c456000 0.15735 0xbb367000
         | 1287.5 0x3bf66000 893.25 0x3b29e000 -1947.5 3018 0xbb813000 -0.4884
         | -1785 2.226 -1297 0xbbb7a000 0 -0 0 -0
         | 6e-42 -6e-42 0x00566000 0x80566000 0x00570000 0x80570000 0x00206000 0x80206000
         | 0x00283000 0x80283000 0x000fa000 0x800fa000 (0x007ff000 0x807ff000)*2
         | (0x00800000 0x80800000)*2 3.999 -3.999 2.625 -2.625
         | 2.754 -2.754 0.4077 -0.4077 1.9995 -1.9995 3.384 -3.384
         | 0.2911 -0.2911 0.2509 -0.2509 0.6443 -0.6443 1.4736 -1.4736
         | 3.418 -3.418 0x7f7ff000 0xff7ff000 inf -inf inf -inf
         | 1.6978 -1.088 1.301 0.5056 0.00022 -6170 -6e-42 0x39cdd000
         | 2501 2.3e-41 0x3a867000 -1403 3.4e-41 0xbb434000 410.625 0x8000f000
         | 0x3bd7b000 263.375 -9e-41 0x3c677000 129.375 0x00020000 0x3c55c000 100.03
         | 0x80053000 0xbcbc8000 -55.05 0x000e1000 0.05081 11.45 0x00125000 0.09238
         | 12.258 0x80382000 0xbe6b4000 -2.93 0x005e1000 nan -0 0
         | -0 0 -0 nan nan nan -0 0
         | -0 0 -0 0 nan nan inf -inf
         | -1 6e-42 -6e-42 0 -0 nan nan -inf
         | inf -1 1 -6e-42 6e-42 -0 0 nan
         | nan inf -inf inf -inf 1 -1 0
         | -0 nan nan -inf inf -inf inf -1
         | 1 -0 0 nan nan inf -inf inf
         | -inf inf -inf nan nan -inf inf -inf
         | inf nan*7
         | nan*8
         | nan*7 0.3334
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16
         | 1 -5 0x0400 2.5 6e-8 2e-7 0 0xfe01
         | 6e-8 65504 -inf 0 1 -inf 0 snan
         | 1 -65504 inf 0x7e01 -0 1 inf 1.5
         | 1 0 inf snan -0.0629 1.221 0x8952 6.25
         | 1.221 -1345 1.221 13432 1.221 1.221 238.625 8576
         | 1.221 1.221 -175 1.221 0x0de8 0x8de8 0x0b5f 0x8b5f
         | 0x0c1b 0x8c1b 0x9b58 0x1b58 0x9da1 0x1da1 0x1c1a 0x9c1a
         | 0x9da3 0x1da3 0x1f4e 0x9f4e 0x1ffe 0x9ffe 0xa1ff 0.01171
         | 0x9fff 0.00781 0.01367 0xa300 -1.999 1.999 0xc1b0 2.84375
         | -1.193 1.193 -0.919 0.919 3.15 -3.15 -1.415 1.415
         | -0.6772 0.6772 1.147 -1.147 1.66 -1.66 1.872 -1.872
         | -2.414 2.414 255.875 0xdbff 496 -496 -18752 18752
         | 1.65625 1.773 -3.527 0xb580 -6e-8 0x0be9 0x8d64 -2e-7
         | 0x89cb 0x8e30 -3e-7 0x0b7d 0x11c4 -5.4e-7 0x8b75 0x9224
         | 1.7e-6 0x09c9 0x98f2 3.3e-6 0x8819 0.00218 -4.7e-6 0x0a27
         | 0x9c82 1.01e-5 0x89a7 0x1b88 1.65e-5 0x0ae9 0x1f53 4.92e-5
         | 0x8a21 0.00861 0*6
         | 0 -0*7
         | -0 -0 -0 6e-8*5
         | 6e-8*4 -6e-8*4
         | -6e-8*6 1.5 1.5
         | 1.5*8
         | -1.5*8
         | -1.5 -1.5 inf*6
         | inf inf -inf*6
         | -inf -inf 0xfe01*6
         | 0xfe01*4 snan*4
         | snan*4 1 -5 0x0400 2.5
        U#1: FP16
         | 3*4 -2*4
         | 6e-8*4 -0*4
         | inf*4 1.001*4
         | 0xfe01*4 1.221 372 1.221 1.221
         | 0x9fc7 1.221 0xd077 1.221 0x9ca2 -0.0165 1.221 1.221
         | 747.5 3.729 1.221 12.45 14336 14336 7548 7548
         | 5724 5724 -320 -320 -160 -160 256 256
         | -256 -256 256 256 128 128 -192 -192
         | -128 -128 224 224 -0.5 -0.5 -1.75 -1.75
         | -0.5625 -0.5625 -1.392 -1.392 0.9375 0.9375 -3.752 -3.752
         | -2 -2 3.182 3.182 3.357 3.357 1.1045 1.1045
         | -0.682 -0.682 0x1c00 0x1c00 0.00757 0.00757 0x8480 0x8480
         | 1.853 1.397 1.864 1.132 0x08e9 6e-8 5120 0x0a71
         | 2e-7 -3072 0x09ad 3e-7 2718 0x09f1 5.4e-7 1088
         | 0x0a8f 1.7e-6 1792 0x0a3f 2.44e-6 960 0x0b51 4.5e-6
         | -844.5 0x09df 0x00db -275.25 0x08bd 0x01df 288 0x0ab1
         | 5.98e-5 161.625 0 -6e-8 1.5 -1.5 inf -inf
         | snan 0 -0 6e-8 -6e-8 1.5 -1.5 inf
         | -inf 0xfe01 snan 0 -0 -6e-8 1.5 -1.5
         | inf -inf 0xfe01 snan 0 -0 6e-8 -6e-8
         | 1.5 -1.5 inf -inf 0xfe01 snan 0 -0
         | 6e-8 -6e-8 1.5 -1.5 inf -inf 0xfe01 snan
         | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
         | 0xfe01 snan 0 -0 6e-8 -6e-8 1.5 -1.5
         | -inf snan 0 -6e-8 1.5 -1.5 inf -inf
         | 0xfe01 snan 0 -0 6e-8 -6e-8 1.5 -1.5
         | inf -inf 0xfe01 snan 0 6e-8 -6e-8 1.5
         | -1.5 inf -inf snan 3*4
    run: BSTART.SFU TDIV, FP16; C.B.DIMI 8, 28, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1: FP16
         | 0.3333 -1.667 2.03e-5 0.8335 -0 -1e-7 -0 nan
         | 1 inf -inf 0 -inf inf nan nan
         | 0 -0 nan nan -0 0.999 inf 1.499
         | nan*4 0xaa99 0.00328 0x885c 5.12
         | -160.75 -1102 0xa860 11000 -269.75 -74 195.5 7024
         | 0x16b0 0.3274 0xd87b 0.098 0 -0 0 -0
         | 6e-8 -6e-8 1.12e-5 0x80bc 0x0240 0x8240 1.56e-5 0x8106
         | 2.15e-5 0x8169 2.79e-5 0x81d4 6.1e-5 -6.1e-5 6.1e-5 -6.1e-5
         | 0x0400 0x8400 0x0400 0x8400 3.998 -3.998 1.625 -1.625
         | 2.121 -2.121 0.66 -0.66 3.361 -3.361 0.3772 -0.3772
         | 0.3386 -0.3386 0.3606 -0.3606 0.4944 -0.4944 1.695 -1.695
         | 3.54 -3.54 65504 -65504 inf -inf inf -inf
         | 0.894 1.269 -1.893 -0.3037 0x8e84 4050 -6e-8 0x9374
         | -988.5 1e-7 0x970c 767 2.4e-7 0x9a0f -424.25 -7e-7
         | 0.00864 102.125 -1.4e-6 0.0172 0xd265 2.26e-6 0xa566 42
         | 5.2e-6 0.0562 -13.21 0x80e0 0.1142 7.387 0x01a1 0.2408
         | -3.129 5.33e-5 nan -0 0 -0 0 -0
         | nan nan nan -0 0 -0 0 -0
         | 0 nan nan inf -inf -1 6e-8 -6e-8
         | 0 -0 nan nan -inf inf -1 1
         | -6e-8 6e-8 -0 0 nan nan inf -inf
         | inf -inf 1 -1 0 -0 nan nan
         | -inf inf -inf inf -1 1 -0 0
         | nan nan (inf -inf)*3
         | nan nan -inf inf -inf inf nan nan
         | nan*8
         | nan*8
         | nan*4 0.3333 -1.667 2.03e-5 0.8335
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16
         | 1 -5 0x0080 2.5 9e-41 3e-40 0 0xffc1
         | 9e-41 3.39e38 -inf 0 1 -inf 0 snan
         | 1 0xff7f inf 0x7fc1 -0 1 inf 1.5
         | 1 0 inf snan 0xbbcd 0x3f0a 0x3db8 -4
         | -1.945 84 -1.945 27.25 -1.945 -1.945 21.875 -1.945
         | -1.945 41.25 0xc059 -1.945 7.1e-21 0x9e06 0x1e57 0x9e57
         | 0x9e7c 0x1e7c 0xa021 0x2021 0x2036 0xa036 2.2e-20 0x9ed0
         | 0xa017 0x2017 0x1e90 0x9e90 0x1ffe 0x9ffe 0x2057 0xa057
         | 0x9fff 0x1fff 0x2040 0xa040 -1.99 1.99 1.29 -1.29
         | 0x3f66 0xbf66 0x3f64 0xbf64 0xbfee 0x3fee -3.875 3.875
         | -1.945 1.945 -1.98 1.98 0xc01f 0x401f -1.96 1.96
         | 2.5 -2.5 1.84e19 0xdf7f 3.46e19 0xdff0 0xfcac 7.14e36
         | -1 0xbfda 0x4057 0x3ec8 -9e-41 0x013b 0x1ea2 3e-40
         | 0x017f 0x1f4f -6e-40 3e-38 0x1eac 0x800f 4.2e-38 0x9f4d
         | 2.3e-39 0x814b 0x1f49 4.9e-39 0x0177 0x2062 0x8051 0x0163
         | 0x206f 0*7
         | -0*8
         | -0 -0 9e-41*6
         | 9e-41 9e-41 9e-41 -9e-41*5
         | -9e-41*5 1.5 1.5 1.5
         | 1.5*7 -1.5
         | -1.5*8
         | -1.5 inf*7
         | inf -inf*7
         | -inf 0xffc1*7
         | 0xffc1 0xffc1 0xffc1 snan*5
         | snan snan snan 1 -5 0x0080 2.5 9e-41
        U#1: BF16
         | 3*4 -2*4
         | 9e-41*4 -0*4
         | inf*4 1.01*4
         | 0xffc1*4 -1.945*4
         | -0.122 -1.945 28.375 -1.945 -1752 0.28 -1.945 0.0295
         | -0.226 -1.945 -1.945 0xc0f9 1.83e20 1.83e20 2.48e20 2.48e20
         | 0xe128 0xe128 0xdfe0 0xdfe0 2.78e19 2.78e19 3.7e19 3.7e19
         | 0xdf70 0xdf70 0x60c0 0x60c0 9.22e18 9.22e18 1.56e19 1.56e19
         | 0xdf00 0xdf00 1.38e19 1.38e19 -1 -1 1.29 1.29
         | 1.055 1.055 1.75 1.75 -1.5 -1.5 -1.96 -1.96
         | -1 -1 -0.73 -0.73 -1.4 -1.4 -1.77 -1.77
         | 1.3125 1.3125 0x1f80 0x1f80 0x1ff0 0x1ff0 0x82fd 0x82fd
         | 1.695 1.24 1.9 1.35 4.1e-38 9e-41 0xe0c0 0x0161
         | 3e-40 0xe0e7 3.1e-38 5e-40 4.6e19 0x0135 1.2e-39 5.4e19
         | 3e-38 2.7e-39 0xdfa9 0x016f 3.2e-39 0xdfed 0x0157 0x0079
         | 1.84e19 0 -9e-41 1.5 -1.5 inf -inf snan
         | 0 -0 9e-41 -9e-41 1.5 -1.5 inf -inf
         | 0xffc1 snan 0 -0 -9e-41 1.5 -1.5 inf
         | -inf 0xffc1 snan 0 -0 9e-41 -9e-41 1.5
         | -1.5 inf -inf 0xffc1 snan 0 -0 9e-41
         | -9e-41 1.5 -1.5 inf -inf 0xffc1 snan 0
         | -0 9e-41 -9e-41 1.5 -1.5 inf -inf 0xffc1
         | snan 0 -0 9e-41 -9e-41 1.5 -1.5 -inf
         | snan 0 -9e-41 1.5 -1.5 inf -inf 0xffc1
         | snan 0 -0 9e-41 -9e-41 1.5 -1.5 inf
         | -inf 0xffc1 snan 0 9e-41 -9e-41 1.5 -1.5
         | inf -inf snan 3*4 -2
    run: BSTART.SFU TDIV, BF16; C.B.DIMI 8, 27, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1: BF16
         | 0.334 -1.664 0x002b 0.832 -0 -2e-40 -0 nan
         | 1 inf -inf 0 -inf inf nan nan
         | 0 -0 nan nan -0 0x3f7e inf 1.49
         | nan*4 0.00322 -0.277 -0.0461 2.0625
         | 15.9375 -43.25 -0.0684 -14 0x3a92 0xc0df -11.25 -66
         | 8.625 -21.25 1.74 0.25 0 -0 0 -0
         | 9e-41 -9e-41 4.2e-39 0x802e 5.5e-39 0x803c 5.5e-40 0x8006
         | 7.4e-39 0x8051 2e-40 -2e-40 0x007f 0x807f 0x007f 0x807f
         | 0x0080 0x8080 0x0080 0x8080 1.99 -1.99 1 -1
         | 0x3f5a 0xbf5a 0x3f02 0xbf02 1.24 -1.24 1.98 -1.98
         | 1.945 -1.945 0x402d 0xc02d 1.77 -1.77 0x3f8e 0xbf8e
         | 1.90625 0xbff4 3.39e38 0xff7f inf -inf inf -inf
         | -0.59 -1.37 1.77 0x3e94 0xbb13 374 -2e-40 0.00665
         | 170 -4e-40 -0.0208 65 4e-40 -0.0415 35.25 -8e-40
         | 0.0767 -14 0x8013 0.111 14.125 0x803d -0.188 3.75
         | 1.1e-38 nan -0 0 -0 0 -0 nan
         | nan nan -0 0 -0 0 -0 0
         | nan nan inf -inf -1 9e-41 -9e-41 0
         | -0 nan nan -inf inf -1 1 -9e-41
         | 9e-41 -0 0 nan nan inf -inf inf
         | -inf 1 -1 0 -0 nan nan -inf
         | inf -inf inf -1 1 -0 0 nan
         | nan (inf -inf)*3 nan
         | nan -inf inf -inf inf nan nan nan
         | nan*8
         | nan*8
         | nan nan nan 0.334 -1.664 0x002b 0.832 -0
  - name: E4M3 corners
    given:
      tiles:
        T#1: E4M3
         | 1 -5 0x08 2.5 0x01 0x03 0 0xff
         | 0x01 448 -0 0 1 -0 0 nan
         | 1 -448 0 nan -0 1 0 1.5
         | 1 0 nan 13 -1.375 0xa6 -1.375 -0.3125
         | -1.375 -1.375 -1.375 -0.625 -1.375 -1.5 -1.375 2.5
         | -1.375 -18 7 0x8c 0x0c 0x95 0x15 0x9d
         | 0x1d 0x1b 0x9b 0x1e 0x9e 0x1a 0x9a 0x23
         | 0xa3 0x1e 0x9e 0x9e 0x1e 0xa2 0.15625 0x9f
         | 0x1f 0x21 0xa1 -1.875 1.875 -0.6875 0.6875 -1
         | 2.5 -2.5 -1.25 1.25 -1.5 1.5 -1.375 1.375
         | 1.125 -1.125 1.625 -1.625 1.125 -1.125 -0.6875 0.6875
         | -28 28 -36 36 -40 40 30 -30
         | -36 36 -0.5 -1 0.25 0x01 0x95 0x19
         | 0x83 0x91 0xa1 0x85 0x93 -0.125 0 0
         | 0 -0*5 0x01 0x01
         | 0x01*4 0x81*4
         | 0x81 0x81 0x81 1.5*5
         | 1.5 1.5 -1.5*6
         | -1.5 0xff*7
        U#1: E4M3
         | 3*4 -2*4
         | 0x01*4 -0*4
         | 0*4 1.125*4
         | 0xff 0xff 0xff -1.375 -0.25 -1.375 0x14 -1.375
         | -1.75 0.375 0x90 -1.375 0x93 -1.375 -12 -1.375
         | 0xa6 -1.375 -1.375 -48 -48 -52 -52 -60
         | -60 11 11 24 24 16 16 13
         | 13 16 16 -8 -8 -11 -11 -8
         | -8 9 9 -1 -1 -2.75 -2.75 1.125
         | 0.8125 0.8125 -1.375 -1.375 -3.75 -3.75 -0.5 -0.5
         | 3.25 3.25 1.375 1.375 1.875 1.875 -1.125 -1.125
         | -0.0625 -0.0625 0x9a 0x9a 0x9b 0x9b 0.0625 0.0625
         | 0x95 0x95 1.125 1.625 1.375 0x15 0x01 -30
         | 0x17 0x03 26 0x11 0x05 -15 0x81 1.5
         | -1.5 0 0x81 1.5 -1.5 0xff 0 -0
         | 0x81 1.5 -1.5 0xff 0 -0 0x01 0x81
         | 1.5 -1.5 0xff 0 -0 0x01 0x81 1.5
         | -1.5 0xff 0 -0 0x01 0x81 1.5 -1.5
         | 0xff 0 -0 0x01 0x81 1.5 -1.5 0xff
    run: BSTART.SFU TDIV, E4M3; C.B.DIMI 8, 19, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1: E4M3
         | 0.34375 -1.625 0x03 0.8125 -0 0x82 -0 nan
         | 1 nan -0 0 nan*4
         | nan*4 -0 0.875 0 1.375
         | nan nan nan -9 5.5 0.15625 -30 0x27
         | 0.8125 -3.75 44 0.46875 32 1.125 0x1f -1.875
         | 6.5 13 -5 0 -0 0 -0 0x01
         | 0x81 0x04 0x84 0x02 0x82 0x02 0x82 0.014
         | -0.014 0x04 0x84 0.014 -0.014 0.014 -0.014 0x08
         | 0x88 0x08 0x88 1.875 -1.875 0.25 -0.25 -0.875
         | 3 -3 0.9375 -0.9375 0.40625 0xad 2.75 -2.75
         | 0.34375 0xab 1.125 -1.125 0.625 -0.625 0.625 -0.625
         | 448 -448 448 -448 nan*4
         | nan nan -0.4375 -0.625 0.1875 0x12 -26 0x81
         | 0x9d -6 0x83 0xa9 -4.5 0x04 -0 0
         | -0 nan 0 -0 0 nan nan nan
         | -1 0x01 0x81 nan nan nan -1 1
         | 0x81 0x01 nan*5 1
         | -1 nan*5 -1 1
         | nan*8
  - name: E5M2 corners
    given:
      tiles:
        T#1: E5M2 valid=24x8 cycle | 1 -5 6e-5 2.5 2e-5 5e-5 0 0xff 2e-5 57344 -inf 0 1 -inf 0 snan 1 -57344 inf 0x7f -0 1 inf 1.5 1 0 inf snan 3.5 48 -1.75*4 -2 -0.125 -1 -32 -1.75 -48 -1.75 -1.75 0x2d 4 0x98 0x18 -0.0034 0.0034 -0.005 0.005 0.005 -0.005 0x20 0xa0 -0.005 0.005 0xa1 0x21 0x9e 0x1e 0x9e 0x1e 0xa2 0x22 -0.007 0.007 0xa1 0x21 1.75 0.5 -0.5 -1 1 1 -1 -3 3 -0.625 0.625 1 -1 -0.875 0.875 -224 224 448 -448 2048 -2048 -2e-5 0.0002 0x1e -5e-5 -0.0002 -0.007 0*7 -0*10 2e-5*9 -2e-5*10 1.5*10 -1.5*10 inf*8 -inf*8 0xff*10 snan*8
        U#1: E5M2 valid=24x8 cycle | 3*4 -2*4 2e-5*4 -0*4 inf*4 1.25*4 0xff*4 -1.75 -1.75 0.4375 -12 -1 5 -1.75*4 0.875 -1.75 6 10 -1.75 -1.75 -896 -896 -448*4 160 160 224 224 -128 -128 -224 -224 -256 -256 -128 -128 -224 -224 -128 -128 -160 -160 -1 1 1 -2.5 -2.5 1.75 1.75 -0.875 -0.875 -1 -1 1.5 1.5 -1.25 -1.25 0x9c 0x9c 0.007 0.007 0.0012 0.0012 0.00015 2e-5 -320 0.00015 5e-5 160 0 -2e-5 1.5 -1.5 inf -inf snan 0 -0 2e-5 (-2e-5 1.5 -1.5 inf -inf 0xff snan 0 -0)*2 (2e-5 -2e-5 1.5 -1.5 inf -inf 0xff snan 0 -0)*3 2e-5 -2e-5 1.5 -1.5 -inf snan 0 -2e-5 1.5 -1.5 inf -inf 0xff snan 0 -0 2e-5 -2e-5 1.5 -1.5 inf -inf 0xff snan 0 2e-5 -2e-5 1.5 -1.5 inf -inf snan
    run: BSTART.SFU TDIV, E5M2; C.B.DIMI 8, 24, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1: E5M2 valid=24x8 cycle | 0.3125 -1.75 2e-5 0.875 -0 -3e-5 -0 nan 1 inf -inf 0 -inf inf nan nan 0 -0 nan nan -0 0.75 inf 1.25 nan*4 -2 -28 -4 0.15625 1.75 -0.375 1.25 0x2d 0.625 20 -2 28 -0.3125 -0.1875 0xaa -2.5 0 -0 0 -0 2e-5 -2e-5 (3e-5 -3e-5)*3 5e-5 -5e-5 3e-5 -3e-5 5e-5 -5e-5 5e-5 -5e-5 6e-5 -6e-5 6e-5 -6e-5 -1.75 0.5 -0.5 0.375 -0.375 0.625 -0.625 3.5 -3.5 0.625 -0.625 0.625 -0.625 0.75 -0.75 57344 -57344 inf -inf inf -inf 0xae 14 -2e-5 -0.3125 -5 -5e-5 nan -0 0 -0 0 -0 nan nan nan -0 0 -0 0 -0 0 nan nan inf -inf -1 2e-5 -2e-5 0 -0 nan nan -inf inf -1 1 -2e-5 2e-5 -0 0 nan nan inf -inf inf -inf 1 -1 0 -0 nan nan -inf inf -inf inf -1 1 -0 0 nan nan (inf -inf)*3 nan nan -inf inf -inf inf nan*22
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.SFU TDIV, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | nan}}
  cases:
  - name: nan 1.5, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | 0x7fc1, U#1: BF16 pad=snan | 1.5}}
    run: &run1 BSTART.SFU TDIV, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | nan}}
  - name: snan 1.5, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | snan, U#1: FP32 pad=snan | 1.5}}
    expect: {flags: "invalid? divide-by-zero", tiles: {M#1: FP32 | nan}}
  - name: 1.5 nan, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | 1.5, U#1: FP16 pad=snan | 0x7e01}}
    run: &run2 BSTART.SFU TDIV, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: 1.5 snan, in E5M2
    given: {flags: overflow, tiles: {T#1: E5M2 pad=snan | 1.5, U#1: E5M2 pad=snan | snan}}
    run: BSTART.SFU TDIV, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "invalid? overflow", tiles: {M#1: E5M2 | nan}}
  - name: 0 0, in TF32
    given: {flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 0, U#1: TF32 pad=snan | 0}}
    run: BSTART.SFU TDIV, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "invalid? divide-by-zero", tiles: {M#1: TF32 | nan}}
  - name: the greatest subnormal and half, in FP64
    given: {flags: inexact, tiles: {T#1: FP64 pad=snan | 0x1fffffffffffffff, U#1: FP64 pad=snan | 0x5fe0000000000000}}
    run: BSTART.SFU TDIV, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "underflow? inexact", tiles: {M#1: FP64 | 0x0010000000000000}}
  - name: an even subnormal exactly, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | 0xa021, U#1: BF16 pad=snan | 0xdfe0}}
    run: *run1
    expect: {tiles: {M#1: BF16 | 4.2e-39}}
  - name: zero and under half, in FP32
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | 0x99c64783, U#1: FP32 pad=snan | 0xe5e29adf}}
    expect: {flags: "underflow inexact?", tiles: {M#1: FP32 | 0}}
  - name: even GRS 001, in FP16
    given: {flags: inexact, tiles: {T#1: FP16 pad=snan | -1.193, U#1: FP16 pad=snan | -0.5625}}
    run: *run2
    expect: {tiles: {M#1: FP16 | 2.121}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01, U#1: FP16 | 1.5}}
    run: *run2
  - name: the greatest subnormal and half, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x9fff, U#1: FP16 | -128}}
    run: *run2
    expect: {flags: "underflow? inexact?", tiles: {M#1: FP16 | 0x0400}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan, U#1: FP16 valid=9x8 repeat | 1}}
    run: BSTART.SFU TDIV, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: "invalid?", tiles: {M#1: FP16 (| 1*8)*8 | 1*7 nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    expect: {tiles: {M#1: FP32 | nan}}
  - name: the greatest subnormal and half, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x1fffffff, U#1: FP32 | 0x5f000000}}
    expect: {flags: "underflow? inexact?", tiles: {M#1: FP32 | 0x00800000}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan, U#1: FP32 valid=9x8 repeat | 1}}
    run: BSTART.SFU TDIV, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: "invalid?", tiles: {M#1: FP32 (| 1*8)*8 | 1*7 nan}}
- rule: A source that is too small is not broadcast
  breaks: source-has-destination-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | -26, U#1: S16 | 44 19 -28 | 51 -14 -36}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | -26 58 -21 | 4 6 -55, U#1: S16 shape=16x4 | 44}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: HiF8 over tiles of FP64
    breaks: type-accepted
    given: {tiles: {T#1: FP64 | -1.25, U#1: FP64 | -1.75}}
    run: BSTART.SFU TDIV, HiF8; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: An element is defined, even where a zero in its place would do
  tags: [undefined-elements]
  cases:
  - name: the second source undefined
    breaks: source-defined
    given: {tiles: {T#1: FP32 | -0.5 -1.25, U#1: FP32 | 3 _}}
    run: BSTART.SFU TDIV, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 1024, tiles: {T#1: S16 | -18 -33 25 | -29 14 -34, U#1: S16 | 54 -16 36 | 37 -41 23}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in HF32
    given: {tiles: {U#1: HF32 | -2 0.75 3.5 | -1.75 0.5 1.5}}
    run: &run3 BSTART.SFU TDIV, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in FP32
    given: {tiles: {T#1: FP32 | 1.25 3 2 | -1.5 -0.5 -0.75}}
    run: &run4 BSTART.SFU TDIV, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in E5M2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E5M2 | -0.75 2.5 1.5 | -3 1.75 _, U#1: E5M2 | 1.75 -2.5 -2 | 1.5 -1.25 0.5}}
    run: &run5 BSTART.SFU TDIV, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in S8
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S8 | -39 -43 -10 | -4 48 34, U#1: S8 | 37 -32 -6 | -50 14 _}}
    run: BSTART.SFU TDIV, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in FP32
    given: {tiles: {T#1: FP32 layout=ColumnMajor | 3.5 0.75 1.25 | 2.5 -1.75 3, U#1: FP32 | 0.75 -2.5 -3.5 | -2 1.25 -3}}
    run: *run4
  - name: the second source by columns, in FP64
    given: {tiles: {T#1: FP64 | 0.5 2.5 3 | 1.75 1.5 2, U#1: FP64 layout=ColumnMajor | -1.5 -1.75 3 | 0.5 -0.75 3.5}}
    run: &run6 BSTART.SFU TDIV, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in E4M3
    breaks: source-indexable
    given: {tiles: {T#1: E4M3 layout=NZ | 1.75 0.75 -1.5 | 2 2.5 3.5, U#1: E4M3 | 1.5 0.75 2.5 | -0.5 -1.25 -1.75}}
    run: &run7 BSTART.SFU TDIV, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in S64
    breaks: source-indexable
    given: {tiles: {T#1: S64 | -53 -13 57 | 52 -47 38, U#1: S64 layout=NZ | 51 -57 56 | 10 54 15}}
    run: &run8 BSTART.SFU TDIV, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  given: {tiles: {T#1: U32 | 52 29 18 | 6 54 10, U#1: E4M3 | -3.5 3 2 | -1.5 -0.75 2.5}}
  cases:
  - name: the first source of another type, in E4M3
    breaks: destination-keeps-type
    given: {tiles: {T#1: HiF8 | -48 0.25 -0.375 | 0.1875 0xbe 24}}
    run: *run7
  - name: the second source of another type, in U32
    breaks: destination-keeps-type
    given: {tiles: {U#1: FP32 | 1.3e-44 2.5e-44 4.6e-44 | 7.3e-44 3e-45 3.5e-44}}
    run: BSTART.SFU TDIV, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in S64
    given: {tiles: {T#1: S64 | -17 50 -34 | -2 12 29 | -2 12 29, U#1: S64 | -43 -17 -25 | 8 -40 34}}
    run: *run8
  - name: the second source with another valid row, in HF32
    given: {tiles: {T#1: HF32 | -0.75 -2.5 -3 | 2 1.25 -1.75, U#1: HF32 | -1.75 -0.75 -0.5 | 1.5 2.5 -2 | 1.5 2.5 -2}}
    run: *run3
  - name: the first source with another valid column, in U16
    given: {tiles: {T#1: U16 | 37 39 21 21 | 24 55 9 9, U#1: U16 | 32 13 27 | 16 59 29}}
    run: &run9 BSTART.SFU TDIV, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in FP32
    given: {tiles: {T#1: FP32 | -3.5 -2.5 0.5 | -1.5 3 -1.75, U#1: FP32 | -3.5 1.25 -2 -2 | -2.5 -0.5 3 3}}
    run: *run4
  - name: the first source with a valid column fewer, in FP16
    given: {tiles: {T#1: FP16 shape=16x4 pad=6e-8 | 1.75 3.5 | 2.5 -3, U#1: FP16 | 2.5 3.5 -1.75 | 0.75 0.5 2}}
    run: BSTART.SFU TDIV, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in S16
    given: {tiles: {T#1: S16 | 24 21 -28 | 15 51 -31, U#1: S16 shape=16x4 pad=1 | 22 -17 | 19 -13}}
  - name: the first source with more physical columns, in TF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: TF32 shape=8x8 | 1.5 -1.25 -2 | -0.5 -0.75 -3, U#1: TF32 | 3 -2.5 -3.5 | 2 1.25 1.5}}
    run: BSTART.SFU TDIV, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical columns, in FP64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP64 | 0.5 -1.5 1.25 | -3 2.5 3.5, U#1: FP64 shape=4x8 | -1.25 -2.5 -2 | -1.75 3.5 0.75}}
    run: *run6
  - name: the first source with more physical rows, in BF16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: BF16 shape=32x4 | 1.5 2 3 | 0.5 2.5 -1.25, U#1: BF16 | 1.5 -2.5 2 | 3.5 0.75 1.25}}
    run: BSTART.SFU TDIV, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical rows, in E5M2
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E5M2 | 1.25 -2.5 3.5 | 2 0.5 -1.75, U#1: E5M2 shape=64x4 | 0.5 1.25 -3.5 | 1.75 -0.75 -3}}
    run: *run5
  - name: LB0 of zero, in U8
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U8 | 11 39 36 | 50 10 41, U#1: U8 | 32 25 13 | 33 40 17}}
    run: BSTART.SFU TDIV, U8; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in S32
    given: {tiles: {T#1: S32 | 3 17 51 | -57 -10 46, U#1: S32 | -37 33 -19 | -51 40 42}}
    run: BSTART.SFU TDIV, S32; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in U64
    given: {tiles: {T#1: U64 | 18 54 53 | 36 3 27, U#1: U64 | 48 12 27 | 52 10 49}}
    run: BSTART.SFU TDIV, U64; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in E4M3
    breaks: dimensions-nonzero
    given: {tiles: {T#1: E4M3 | -3.5 0.5 -0.75 | 1.5 -1.75 2.5}}
    run: BSTART.SFU TDIV, E4M3; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U32
    given: {tiles: {U#1: U32 | 9 18 33 | 52 2 25}}
    run: BSTART.SFU TDIV, U32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in S64
    given: {tiles: {T#1: S64 | -17 50 -34 | -2 12 29, U#1: S64 | -43 -17 -25 | 8 -40 34}}
    run: BSTART.SFU TDIV, S64; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in HF32
    given: {tiles: {T#1: HF32 | -0.75 -2.5 -3 | 2 1.25 -1.75, U#1: HF32 | -1.75 -0.75 -0.5 | 1.5 2.5 -2}}
    run: BSTART.SFU TDIV, HF32; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in FP16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 | 1.75 3.5 -0.5 | 2.5 -3 0.75, U#1: FP16 | 2.5 3.5 -1.75 | 0.75 0.5 2}}
    run: BSTART.SFU TDIV, FP16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in S16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S16 shape=2x128 | -51 -37 47 | 33 19 -32, U#1: S16 shape=2x128 | -42 -38 53 | -14 -34 -35}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: no LB0, in BF16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: BF16 | -3 -1.5 1.75 | 2.5 -2 -3.5, U#1: BF16 | 2.5 -3 0.5 | -1.5 -3.5 -2}}
    run: BSTART.SFU TDIV, BF16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in U8
    tags: [default-dimensions]
    given: {tiles: {T#1: U8 | 38 30 9 | 2 48 7, U#1: U8 | 2 59 27 | 8 15 41}}
    run: BSTART.SFU TDIV, U8; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 8 7 -41 | -13 25 53, U#1: S16 | 46 -26 57 | 49 27 20}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TDIV, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 4 35 41 | -9 -47 55, U#1: S16 | 22 15 38 | 36 -4 -3}}
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        M#1: U8 shape=16x8 | 1
        M#2: U8 shape=16x8 | 1
        M#3: U8 shape=16x8 | 1
        M#4: U8 shape=16x8 | 1
        M#5: U8 shape=16x8 | 1
        M#6: U8 shape=16x8 | 1
        M#7: U8 shape=16x8 | 1
        M#8: U8 shape=16x8 | 1
        M#9: U8 shape=16x8 | 1
        M#10: U8 shape=16x8 | 1
        M#11: U8 shape=16x8 | 1
        M#12: U8 shape=16x8 | 1
        M#13: U8 shape=16x8 | 1
        M#14: U8 shape=16x8 | 1
        M#15: U8 shape=16x8 | 1
        M#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 1536}
    expect: {tiles: {M#1: S16 | 0 2 1 | 0 11 -18}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 45 36, U#1: S16 pe_mask=1000 | -49 40}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 0 0}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 45 36, U#1: S16 shape=128x2 pe_mask=1000 | -49 40}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 0 0}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 45 36, M#1: S16 shape=256x2 pe_mask=1000 | -49 40}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 0 0}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 45 36, N#1: S16 shape=1024x2 pe_mask=1000 | -49 40}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 0 0}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -49 40, N#1: S16 shape=2048x2 pe_mask=1000 | 45 36}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 0 0}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 45 36, U#1: S16 shape=4096x2 pe_mask=1000 | -49 40}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 0 0}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 45 36, M#1: S16 shape=8192x2 pe_mask=1000 | -49 40}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 0 0}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U32
    given: {tiles: {T#1: U32 pe_mask=1110 | 43, U#1: U32 pe_mask=1110 | 31}}
    run: BSTART.SFU TDIV, U32; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1110 pad=0xffffffff | 1}}
  - name: one row, in S32
    given: {tiles: {T#1: S32 pe_mask=0010 | -35 -37 -29 15 -16 54, U#1: S32 pe_mask=0010 | -5 57 18 -4 -23 -40}}
    run: BSTART.SFU TDIV, S32; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0010 pad=0x80000000 | 7 0 -1 -3 0 -1}}
  - name: past 16 columns, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=1100 valid=2x19 repeat
         | 2 0.5 2.5 3 1.75 -3 1.75
         | 1.25 -0.75 -1.5 -2.5 1.5 0.75 -0.5
        U#1: FP32 pe_mask=1100 valid=2x19 repeat
         | -1.5 -3.5 -0.75 2 -1.25 -0.5 1.5
         | 1.75 3.5 3 -2 1.25 0.75 0.5
    run: BSTART.SFU TDIV, FP32; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 pe_mask=1100 valid=2x19 repeat
         | 0xbfaaaaab 0xbe124925 0xc0555555 1.5 -1.4 6 0x3f955555
         | 0x3f36db6e 0xbe5b6db7 -0.5 1.25 1.2 1 -1
  - name: past 32 columns, in TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=0001 valid=2x33 repeat
         | -0.5 -1.25 -0.75 1.75 -0.75 -3 -2
         | -1.25 -0.5 1.75 -2.5 -3 2.5 -3.5
        U#1: TF32 pe_mask=0001 valid=2x33 repeat
         | 2.5 -1.25 1.5 0.5 2 -0.5 -3
         | 3.5 3 2.5 1.75 -0.75 0.75 1.5
    run: BSTART.SFU TDIV, TF32; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: TF32 pe_mask=0001 valid=2x33 repeat pad=0
         | -0.2 1 -0.5 3.5 -0.375 6 0.6665
         | -0.3572 -0.1666 0.7 -1.429 4 3.334 -2.334
  - name: past 128 columns, in HF32
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 valid=1x131 repeat | 0.5 -1.75 -0.75 -1.5 2.5 1.25 2, U#1: HF32 valid=1x131 repeat | -1.5 2.5 -1.75 -1.25 -3.5 -2 -0.5}}
    run: BSTART.SFU TDIV, HF32; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: HF32 valid=1x131 repeat | -0.3334 -0.7 0.4286 1.2 -0.7144 -0.625 -4}}
  - name: past 16 rows, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=19x2 repeat | 0.5 1.5 | -1.75 1.25 | -1.25 -2.5 | 1.5 -3.5 | -3 -1.75
        U#1: FP32 pe_mask=1000 valid=19x2 repeat | -3.5 -0.75 | -2.5 -1.5 | -0.5 0.75 | -1.75 -1.75 | 3 2
    run: BSTART.SFU TDIV, FP32; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 pe_mask=1000 valid=19x2 repeat pad=0
         | 0xbe124925 -2
         | 0.7 0xbf555555
         | 2.5 0xc0555555
         | 0xbf5b6db7 2
         | -1 -0.875
  - name: past 128 rows, in TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=0100 valid=131x1 repeat | 1.5 | 0.5 | -3.5 | -3 | 1.25
        U#1: TF32 pe_mask=0100 valid=131x1 repeat | -3.5 | -1.75 | -0.5 | 2.5 | -0.75
    run: BSTART.SFU TDIV, TF32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: TF32 pe_mask=0100 valid=131x1 repeat pad=0xff7fe000 | -0.4285 | -0.2856 | 7 | -1.2 | -1.667}}
  - name: no padding, in S32
    given:
      tiles:
        T#1: S32 pe_mask=1100 valid=8x4 repeat
         | 49 41 -52 -8
         | -17 -27 -25 13
         | 5 16 -12 3
         | 44 -55 51 59
         | 48 29 -9 32
        U#1: S32 pe_mask=1100 valid=8x4 repeat
         | 36 -54 -16 15
         | -26 -2 -14 -33
         | -18 -6 -43 -51
         | -39 5 -29 -25
         | -9 -37 -41 -24
    run: BSTART.SFU TDIV, S32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1100 valid=8x4 repeat | 1 0 3 0 | 0 13 1 0 | 0 -2 0 0 | -1 -11 -1 -2 | -5 0 0 -1}}
  - name: one element, in BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 | 1.75, U#1: BF16 | 1.25}}
    run: BSTART.SFU TDIV, BF16; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: BF16 pad=0xff7f | 1.4}}
  - name: past 8 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1110 valid=3x9 repeat
         | 44 -51 -12 -35 -34 -19 -28
         | 43 -9 52 -11 30 -41 -40
         | 17 -4 -22 -46 36 53 38
        U#1: S16 pe_mask=1110 valid=3x9 repeat
         | 50 -53 -28 -59 -21 -14 -27
         | 35 13 52 54 -57 -47 25
         | -24 -16 48 -55 9 -46 -30
    run: BSTART.SFU TDIV, S16; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 valid=3x9 repeat pad=32767 | 0*4 1 1 1 | 1 0 1 0 0 0 -1 | 0*4 4 -1 -1}}
  - name: past 16 columns, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=0100 valid=2x19 repeat
         | -1.5 -2.5 0.75 -1.25 -0.5 -1.5 0.75
         | 2 -2.5 -1.75 1.25 -3 -0.5 -2
        U#1: FP16 pe_mask=0100 valid=2x19 repeat | 1.25 3.5 0.5 -3 1.25 0.5 -2 | 2 -3 2.5 0.75 1.75 2.5 3.5
    run: BSTART.SFU TDIV, FP16; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP16 pe_mask=0100 valid=2x19 repeat pad=0
         | -1.2 -0.7144 1.5 0.4167 -0.4 -3 -0.375
         | 1 0.8335 -0.7 1.667 -1.714 -0.2 -0.5713
  - name: past 32 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1000 valid=2x33 repeat | 30 20 53 28 54 4 6 | 50 15 21 47 8 44 14
        U#1: U16 pe_mask=1000 valid=2x33 repeat | 19 30 59 40 16 58 32 | 29 13 9 50 54 14 51
    run: BSTART.SFU TDIV, U16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1000 valid=2x33 repeat | 1 0 0 0 3 0 0 | 1 1 2 0 0 3 0}}
  - name: past 128 columns, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=0010 valid=2x131 repeat | 3.5 -1.75 0.5 -3 1.25 2 1.75 | 3.5 1.5 0.5 1.25 2.5 0.75 2
        U#1: BF16 pe_mask=0010 valid=2x131 repeat
         | -1.5 2 0.75 3 1.25 -2.5 2.5
         | 0.5 -1.75 -3.5 -1.25 3.5 3 1.75
    run: BSTART.SFU TDIV, BF16; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: BF16 pe_mask=0010 valid=2x131 repeat pad=3.39e38
         | 0xc015 -0.875 0.668 -1 1 -0.8 0.7
         | 7 -0.855 -0.143 -1 0.715 0.25 0x3f92
  - name: past 16 rows, in U16
    given:
      tiles:
        T#1: U16 pe_mask=0001 valid=19x2 repeat | 23 29 | 38 30 | 53 18 | 14 59 | 55 33
        U#1: U16 pe_mask=0001 valid=19x2 repeat | 32 25 | 36 9 | 35 40 | 42 44 | 55 43
    run: BSTART.SFU TDIV, U16; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0001 valid=19x2 repeat pad=0 | 0 1 | 1 3 | 1 0 | 0 1 | 1 0}}
  - name: past 128 rows, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=131x2 repeat | -0.5 -1.5 | 1.25 2.5 | 0.75 0.75 | -1.75 -3 | -2 -1.5
        U#1: FP16 pe_mask=1000 valid=131x2 repeat | 0.5 3 | 1.5 2 | 2 2.5 | 1.5 -2.5 | 1.25 3.5
    run: BSTART.SFU TDIV, FP16; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP16 pe_mask=1000 valid=131x2 repeat
         | -1 -0.5
         | 0.8335 1.25
         | 0.375 0.3
         | -1.167 1.2
         | -1.6 -0.4285
  - name: no padding, in S16
    given:
      tiles:
        T#1: S16 valid=16x4 repeat
         | -19 -10 21 52
         | 2 -48 -9 47
         | -27 -13 41 -22
         | -23 36 -44 -50
         | -31 49 11 33
        U#1: S16 valid=16x4 repeat
         | -45 -44 -46 36
         | 37 38 32 4
         | 28 -26 2 25
         | 40 -42 21 16
         | -53 57 -15 -55
    run: BSTART.SFU TDIV, S16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 valid=16x4 repeat | 0 0 0 1 | 0 -1 0 11 | 0 0 20 0 | 0 0 -2 -3 | 0*4}}
  - name: one column, in S64
    given: {tiles: {T#1: S64 pe_mask=1100 | 7 | 57 | -5 | 15 | -6 | 7, U#1: S64 pe_mask=1100 | -46 | 42 | 7 | 5 | 32 | -46}}
    run: BSTART.SFU TDIV, S64; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1100 pad=0x8000000000000000 | 0 | 1 | 0 | 3 | 0 | 0}}
  - name: past 8 columns, in U64
    given:
      tiles:
        T#1: U64 pe_mask=0001 valid=3x9 repeat
         | 3 23 11 17 51 45 5
         | 34 53 35 46 41 15 28
         | 48 33 14 2 13 22 4
        U#1: U64 pe_mask=0001 valid=3x9 repeat
         | 55 30 42 57 47 38 32
         | 22 53 15 51 8 5 33
         | 40 9 12 36 35 2 7
    run: BSTART.SFU TDIV, U64; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0001 valid=3x9 repeat | 0*4 1 1 0 | 1 1 2 0 5 3 0 | 1 3 1 0 0 11 0}}
  - name: past 32 columns, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=0100 valid=2x33 repeat
         | -1.5 -2.5 -3 -1.5 0.75 1.75 -3.5
         | -0.5 2 0.5 -2.5 -1.75 -3.5 -1.25
        U#1: FP64 pe_mask=0100 valid=2x33 repeat
         | -3.5 0.75 -1.25 2 -2 -0.5 -1.75
         | -2.5 -2.5 -1.75 3 -3 -1.5 0.75
    run: BSTART.SFU TDIV, FP64; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP64 pe_mask=0100 valid=2x33 repeat pad=0x7fefffffffffffff
         | 0x3fdb6db6db6db6db 0xc00aaaaaaaaaaaab 2.4 -0.75 -0.375 -3.5 2
         | 0.2 -0.8 0xbfd2492492492492 0xbfeaaaaaaaaaaaab 0x3fe2aaaaaaaaaaab 0x4002aaaaaaaaaaab 0xbffaaaaaaaaaaaab
  - name: past 64 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=1110 valid=1x67 repeat | 31 24 29 57 7 3 41, U#1: U64 pe_mask=1110 valid=1x67 repeat | 9 5 53 28 37 3 54}}
    run: BSTART.SFU TDIV, U64; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1110 valid=1x67 repeat pad=0 | 3 4 0 2 0 1 0}}
  - name: past 128 columns, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=1x131 repeat | -3.5 -3 1.5 1.25 0.75 2 0.5, U#1: FP64 pe_mask=1110 valid=1x131 repeat | 2 0.75 -1.5 -3 3.5 1.75 1.25}}
    run: BSTART.SFU TDIV, FP64; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP64 pe_mask=1110 valid=1x131 repeat pad=0 | -1.75 -4 -1 0xbfdaaaaaaaaaaaab 0x3fcb6db6db6db6db 0x3ff2492492492492 0.4}}
  - name: past 128 rows, in S64
    given: {tiles: {T#1: S64 pe_mask=0010 valid=131x1 repeat | -7 | 4 | -39 | 23 | 16, U#1: S64 pe_mask=0010 valid=131x1 repeat | -40 | -2 | -44 | 23 | 39}}
    run: BSTART.SFU TDIV, S64; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0010 valid=131x1 repeat pad=0x7fffffffffffffff | 0 | -2 | 0 | 1 | 0}}
  - name: an odd shape in wide rows, in U64
    given: {tiles: {T#1: U64 shape=4x32 | 34 50 13 33 15 | 2 32 31 30 16 | 18 10 48 52 17, U#1: U64 shape=4x32 | 23 55 7 17 59 | 37 39 10 2 21 | 29 56 44 57 36}}
    run: BSTART.SFU TDIV, U64; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 shape=4x32 pad=0 | 1 0 1 1 0 | 0 0 3 15 0 | 0 0 1 0 0}}
  - name: no padding, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=0010
         | 3 -1.75 2.5 -0.5
         | -3.5 1.25 1.5 -1.5
         | -0.75 3 -2 1.75
         | -3.5 -0.5 0.75 1.25
        U#1: FP64 pe_mask=0010
         | -0.5 -3 -2 -1.25
         | 1.75 -2 0.75 0.5
         | 1.75 1.5 -2.5 2.5
         | -3 0.75 3.5 1.25
    run: BSTART.SFU TDIV, FP64; B.DATR Null; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP64 pe_mask=0010
         | -6 0x3fe2aaaaaaaaaaab -1.25 0.4
         | -2 -0.625 2 -3
         | 0xbfdb6db6db6db6db 2 0.8 0.7
         | 0x3ff2aaaaaaaaaaab 0xbfe5555555555555 0x3fcb6db6db6db6db 1
  - name: one row, in E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pe_mask=1100 | -0.75 2 1.75 -3.5 -2.5 -3, U#1: E5M2 pe_mask=1100 | 3 -1.5 -0.75 2 3.5 0.5}}
    run: BSTART.SFU TDIV, E5M2; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: E5M2 pe_mask=1100 pad=57344 | -0.25 -1.25 -2.5 -1.75 -0.75 -6}}
  - name: one column, in U8
    given: {tiles: {T#1: U8 pe_mask=0100 | 27 | 19 | 26 | 6 | 32 | 27, U#1: U8 pe_mask=0100 | 51 | 43 | 11 | 40 | 30 | 51}}
    run: BSTART.SFU TDIV, U8; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0100 | 0 | 0 | 2 | 0 | 1 | 0}}
  - name: past 32 columns, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=1110 valid=2x33 repeat
         | 1.25 -3.5 1.75 0.5 -0.75 -3 2.5
         | -1.75 3.5 2.5 2 -0.75 0.5 1.5
        U#1: E4M3 pe_mask=1110 valid=2x33 repeat
         | 0.75 3 3 2.5 3.5 -0.5 -3.5
         | -1.75 -1.5 -2 0.75 2 -2.5 -1.75
    run: BSTART.SFU TDIV, E4M3; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E4M3 pe_mask=1110 valid=2x33 repeat pad=-448
         | 1.625 -1.125 0.5625 0x25 0xa6 6 -0.6875
         | 1 -2.25 -1.25 2.75 -0.375 0xa5 -0.875
  - name: past 64 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=1000 valid=1x67 repeat | -30 18 -20 -43 17 42 10, U#1: S8 pe_mask=1000 valid=1x67 repeat | 40 -16 3 -45 34 -5 31}}
    run: BSTART.SFU TDIV, S8; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1000 valid=1x67 repeat pad=127 | 0 -1 -6 0 0 -8 0}}
  - name: past 128 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0001 valid=2x131 repeat | 5 13 -24 52 58 -8 -21 | -17 10 -20 -36 11 23 50
        U#1: S8 pe_mask=0001 valid=2x131 repeat | 35 -51 -20 27 -44 31 46 | 56 -23 -39 33 14 38 37
    run: BSTART.SFU TDIV, S8; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0001 valid=2x131 repeat pad=-128 | 0 0 1 1 -1 0 0 | 0 0 0 -1 0 0 1}}
  - name: past 128 rows, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 valid=131x2 repeat | 3.5 3 | 1.75 0.75 | -2 1.5 | 2.5 1.25 | 1.25 2.5
        U#1: E5M2 valid=131x2 repeat | 0.75 -1.25 | -3 -3.5 | 2.5 1.5 | -3.5 0.5 | -2 -1.5
    run: BSTART.SFU TDIV, E5M2; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: E5M2 valid=131x2 repeat pad=0 | 5 -2.5 | -0.625 0xb3 | -0.75 1 | -0.75 2.5 | -0.625 -1.75}}
  - name: an odd shape in wide rows, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 shape=4x32 pe_mask=0001
         | -0.75 -1.25 -1.25 -1.5 -2.5
         | -2 -3 -0.75 -0.5 -1.5
         | -1.75 -2.5 -0.5 -2 3.5
        U#1: E4M3 shape=4x32 pe_mask=0001
         | 3 0.75 1.5 0.5 1.5
         | -0.75 -3.5 -3 -1.75 0.5
         | 3.5 1.75 2 -2 -2.5
    run: BSTART.SFU TDIV, E4M3; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E4M3 shape=4x32 pe_mask=0001 pad=0
         | -0.25 -1.625 -0.8125 -3 -1.625
         | 2.75 0.875 0.25 0.28125 -3
         | -0.5 -1.375 -0.25 1 -1.375
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1000 valid=32x4 repeat
         | 26 40 16 13
         | 8 14 45 41
         | 18 46 54 36
         | 44 4 48 37
         | 22 17 33 53
        U#1: U8 pe_mask=1000 valid=32x4 repeat
         | 48 30 42 53
         | 52 43 50 59
         | 45 55 40 33
         | 57 8 34 24
         | 22 11 9 46
    run: BSTART.SFU TDIV, U8; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1000 valid=32x4 repeat | 0 1 0 0 | 0*4 | 0 0 1 1 | 0 0 1 1 | 1 1 3 1}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 41 21 39 24 38 37 31 | 51 35 20 29 25 49 45, U#1: U8 valid=2x1031 repeat | 41 48 42 23 22 43 59 | 25 35 4 5 14 18 54}}
    run: BSTART.SFU TDIV, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 1 0 0 1 1 0 0 | 2 1 5 5 1 2 0}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 37 | 15 | 23 | 40 | 28, U#1: U16 valid=1031x1 repeat | 27 | 32 | 41 | 28 | 8}}
    run: BSTART.SFU TDIV, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 1 | 0 | 0 | 1 | 3}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -2 1.5 -1.5 1.25 0.5 -3 1.25
         | 3.5 -2 1.25 -1.75 3 2.5 -3
         | 2.5 3.5 -0.75 -2.5 2 0.75 2
         | -0.75 1.75 0.5 -0.5 1.5 -1.5 -0.5
         | 3.5 -1.75 1.75 3 -3.5 0.75 1.25
        U#1: FP16 valid=37x43 repeat
         | 3.5 1.75 -3 3 -0.75 1.75 1.5
         | 2 0.5 1.5 0.75 1.25 2 -2.5
         | -2.5 3.5 -0.5 2.5 3 -1.5 -0.75
         | -1.5 3.5 2 -1.75 -0.75 -3 1.25
         | 1.25 2.5 -3.5 2 0.5 1.75 1.25
    run: BSTART.SFU TDIV, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP16 valid=37x43 repeat
         | -0.5713 0.857 0.5 0.4167 -0.6665 -1.714 0.8335
         | 1.75 -4 0.8335 -2.334 2.4 1.25 1.2
         | -1 1 1.5 -1 0.6665 -0.5 -2.666
         | 0.5 0.5 0.25 0.2856 -2 0.5 -0.4
         | 2.8 -0.7 -0.5 1.5 -7 0.4285 1
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -0.75 -0.5 -2.5 -1.25 -0.5 -3.5 -0.5
         | -0.75 1.25 -3 -2 -3 0.75 3
         | -1.5 3.5 -1.25 1.75 -1.25 0.5 2.5
         | -1.5 -3.5 2 -2.5 1.75 -3.5 2
         | 1.75 -3 -2.5 -0.75 1.5 1.75 -1.5
        U#1: FP32 valid=16x128 repeat
         | -2 -3 0.75 -1.25 3.5 -1.5 3.5
         | -2.5 -2 -3 0.5 -0.5 1.25 2.5
         | -2 1.5 2.5 -1.25 1.5 1.75 -3
         | -0.75 0.5 -3.5 0.75 3 0.5 -3.5
         | 1.75 -2.5 1.75 -1.25 2 1.75 -1.5
    run: BSTART.SFU TDIV, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 valid=16x128 repeat
         | 0.375 0x3e2aaaab 0xc0555555 1 0xbe124925 0x40155555 0xbe124925
         | 0.3 -0.625 1 -4 6 0.6 1.2
         | 0.75 0x40155555 -0.5 -1.4 0xbf555555 0x3e924925 0xbf555555
         | 2 -7 0xbf124925 0xc0555555 0x3f155555 -7 0xbf124925
         | 1 1.2 0xbfb6db6e 0.6 0.75 1 1
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | 5 -29 30 36 -25 -16 -28
         | 7 -40 -43 -23 17 41 -12
         | 4 19 -37 -14 56 -31 -49
         | 6 45 -2 46 35 18 9
         | 10 -55 -20 -39 -57 -13 -42
        U#1: S32 pe_mask=0010 valid=127x125 repeat
         | 45 -2 23 22 -9 -47 -48
         | 33 21 54 20 29 58 12
         | -57 31 6 15 32 18 -5
         | -26 56 -46 -40 -53 59 -42
         | 3 -41 -43 -52 25 13 30
    run: BSTART.SFU TDIV, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0010 valid=127x125 repeat
         | 0 14 1 1 2 0 0
         | 0 -1 0 -1 0 0 -1
         | 0 0 -6 0 1 -1 9
         | 0 0 0 -1 0 0 0
         | 3 1 0 0 -2 -1 -1
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -20 38 27 | 25 -54 44
        U#1: S16 | -51 48 -10 | 55 -2 -38
      pes:
        1: {tiles: {T#1: S16 | 44 -30 -59 | -47 52 33, U#1: S16 | -34 -18 43 | -9 24 51}}
        2: {tiles: {T#1: S16 | 13 6 49 | -9 32 33, U#1: S16 | 56 -19 38 | 36 -29 58}}
        3: {tiles: {T#1: S16 | -42 -10 28 | 29 -22 43, U#1: S16 | 2 -57 36 | 3 27 41}}
    expect:
      tiles:
        M#1: S16 | 0 0 -2 | 0 27 -1
      pes:
        1: {tiles: {M#1: S16 | -1 1 -1 | 5 2 0}}
        2: {tiles: {M#1: S16 | 0 0 1 | 0 -1 0}}
        3: {tiles: {M#1: S16 | -21 0 0 | 9 0 1}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 22 -21 -50 | -52 35 -32
        U#1: S16 | -25 40 -9 | -37 -31 30
      pes:
        1: {tiles: {T#1: S16 | 3 10 -48 | -8 29 -41, U#1: S16 | -18 -39 29 | -48 -28 13}}
        2: {tiles: {T#1: S16 | 34 -7 -40 | -55 -30 -50, U#1: S16 | 45 -32 -14 | -29 -19 20}}
        3: {tiles: {T#1: S16 | -52 14 -33 | 31 19 -2, U#1: S16 | -7 -45 14 | -20 37 -55}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | 0 0 -1 | 0 -1 -3}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -19 42 38 | -12 -55 32, T#2: S16 | -45 16 -10 | 15 31 59}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | 0 2 -3 | 0 -1 0}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -45 16 -10 | 15 31 59}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 0)
    given: {tiles: {T#1: S16 | -19 42 38 | -12 -55 32, U#1: S16 | -45 16 -10 | 15 31 59}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 1 1 1 | 1 1 1}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | 46 -21 -44 | 47 35 6, U#1: S16 layout=ColumnMajor | -29 48 39 | -8 -9 33}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | 46 -21 -44 | 47 35 6, U#1: S16 | -29 48 39 | -8 -9 33}}
    run: *run9
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 0 1 | 1 1 0, U#1: U8 | 29 18 40 | 8 14 13}}
    run: &run10 BSTART.SFU TDIV, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 13 8 15 | 17 53 50, U#1: PRED shape=32x4 | 1 0 0 | 0 0 1}}
    run: *run10
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | 46 -21 -44 | 47 35 6, U#1: S16 | -29 48 39 | -8 -9 33}}
    run: BSTART.SFU TDIV, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -2 23 56 | 7 54 -29, U#1: S16 pad=1 | 35 45 -44 | 9 -27 -59}}
    expect: {tiles: {M#1: S16 | 0 0 -1 | 0 -2 0}}

id: AVS-PROGRAM-RANDOM-001
summary: "PROGRAM: random programs"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A random program ends as it does on the model
given: {tpc: 0x100000, sp: 0x400, s8: 0x400}
cases:
- name: integers 1
  given: {memory: {0x400: 57d64de5ac3948a7 5ae0aeb1c5ec0e0f 4356e5a0580afa35 a9e13fe86a94cf8d b9bda202a826be5e 1270d39e6744ce24 859765cfae43ab4a 8375eacdf10ab736 c77cf36c13368a58 8a3c6077a2667184 cda431f6cf1753b0 9efbc8e789a0d2a2 00d44c84dd4ed44a b7d73274819e6921 8dbbf662caa9efcd 294b0ea142595eec db28ffd4701f5650 33a5b48e5fd4b5eb 0d2ac7d781233c64 77615114ad5697f8 3bd72b70a5c258b1 7e7f833c5f99e7d0 50d4b5851a807d0e 113ebc06ba16a478 f97e2c8756441b66 759b1ae17d6876bb 7294397bca6c6fad 711bcd309260dcbf 72c974ee54d18506 5778a769b787509b 89a172721e5c12d1 7e3cd5195d994435 d528f8429d4dc73c dc8408fe690ff9bf 68c5e14fbd6ccab5 a8b9c7ecd30e2965 e7023bd3d0364fd2 12efe776144d1149 60038d0aa1109f7a afd8baf23da40026 e2ad399e5d56c8d1 9f26e4b0c5a48de1 02e723d5fae08a42 63d4bed356336504 55882d1bb7e78043 cbd91526f9922f51 2f513e9a26fa5a41 60d0843690f7dda2 11c841e43a47db52 f6b6130631fc6b2c 6e52129fd563313a 278240d2ac488819 db5a7dfd03053479 a463d16ae039e832 1e8914fda4d709a0 47f31d610a74cfd6 556aa4b12709f46a 6456662d2197df2e ffc9ed5e3537127a e30a15dc73f193c5 ec742907d9cee641 f3b8c5c67a506acb 344c83aaa9917168 6d2b47d5c08973df 738a90215dd68849 38c5ff1fc4f9ee5b 1489961a7aed7948 e2b16339d3f48278 2bc7107b6491e4d9 bf0ff725a9ea9b56 64aedda5e21f8dbf cef3b3a9de3259f5 b736ffcb7ee360e9 0c134795401082e5 0a82dc71ac006991 310564355a7fa6a6 d9b528549f100de6 d137bb69e5fffd5b e6db6bb9e6dc0721 e9cfaa1359f041ed 26f4faf3c17156a4 5eac3c53b7dbe23c 56d0ba42b0d70e56 708c99193f8848eb 3def12071858dc5f 7ab339e8f6e9d2dd da66845c37e5292b 55fad022bbf9cd89 c7201aadba753b14 996c1a55ff1fd809 044c63d572992f6e 00d0139201e49628 61839c0ec1acb2dd 73072411812ef000 d00a78d5d8ee8ed8 22b63995be9cdd0d 584a6cecbe354b82 18d092dd9b9d018c 0defdfc3a603c363 315be7e2a9e7f2d0 738bae80183929a4 8a68142e0c80b82f af92ff78db02f0b3 b80227ef1dda7adc c4f2f50250847c39 e09483733cd6c873 39866b1be0016eb0 0f5b6a8fdcadff89 77e800a1614ec827 924b63a006320581 ebbf36891cff7519 e1e4d888c8135d3f d4c1d2ac5b265c24 d1b667c44b02afa7 7f2d1a1f9e68c44d de68304ffc3ae3d2 a2783039cba3d3c8 e5c9c30ca8276344 7fe9f23e5edfe36d 59fd2de647e32397 9e2cc1d2089777db cb3f4fef70460862 384d9ed2ba118e29 a59e9092cccfa378 bf556fd682a3847e b66fb95b572612d4 e70b601aec31a429 9acb96a618e72bd1}}
  run: |
    C.BSTART.STD FALL
    hl.lis 0x275141f2, ->a0
    hl.lis 1, ->s3
    hl.lis -0x1760d21a, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    hl.lis 1, ->s3
    hl.lis -0x76b700ca, ->a2
    slli s3, 32, ->s3
    add a2, s3, ->a2
    hl.lis 0xf9387ff, ->a3
    hl.lis 1, ->s3
    hl.lis -0x4b72c8f9, ->a4
    slli s3, 32, ->s3
    add a4, s3, ->a4
    hl.lis 1, ->s3
    hl.lis -0x4cd9eed2, ->a5
    slli s3, 32, ->s3
    add a5, s3, ->a5
    hl.lis 0x309abac5, ->a6
    hl.lis 0x113e5186, ->a7
    hl.lis 0x552bf3b5, ->s0
    hl.lis 0x5eaa3887, ->s1
    hl.lis 1, ->s3
    hl.lis -0x2bad1fab, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    hl.lis 0x54c96fc0, ->x1
    hl.lis 1, ->s3
    hl.lis -0x4e209d8c, ->x2
    slli s3, 32, ->s3
    add x2, s3, ->x2
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 40, ->a0
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    rem zero, a5, ->s0
    mulw x1, a6, ->u
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    srl x0, a5, ->a0
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    hl.ccat a6, s0, 64, ->x1, s1
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    max s1, x2, ->x1
    c.or a2, a1, ->t
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    c.movr zero, ->a5
    srli x2, 31, ->u
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -0x5a0ca44b, ->s3
    hl.lis -0x26c0a622, ->s1
    slli s3, 32, ->s3
    add s1, s3, ->s1
    addi a3, 0, ->t
    c.slli t#1, 0, ->t
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    and s1, a1.sw<<4, ->a2
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    slliw zero, 0, ->a7
    c.cmp.eqi t#1, -4, ->t
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 105
    andi a7, 1, ->s3
    setc.eq s3, zero
    C.BSTOP
    BSTART.STD COND, 0x150
    andi a1, 1, ->s3
    hl.setc.lti s3, 0
    C.BSTOP
    BSTART COND, 0x148
    andi a5, 1, ->s3
    hl.setc.ori s3, 0
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a6, ->a6
    hl.cmp.ori a0, 0x3fff, ->u
    ctz u#1, 63, 64, ->t
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.ltui s0, 0xacff23, ->x2
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    muluw u#1, u#1, ->a5
    c.and a0, u#1, ->t
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    c.movi 1, ->s1
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 87
    andi a5, 1, ->s3
    c.setc.eq s3, zero
    C.BSTOP
    C.BSTART.STD FALL
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -0x201, ->x2
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    bcnt s0, 31, 2, ->s1
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.addi s1, 0x800000, ->x2
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.ccatw x2, x2, 0, ->a7, t
    ctz a4, 31, 1, ->t
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    srlw a7, t#2, ->a2
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0, ->a2
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    srl a2, s7, ->x2
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.mulu t#1, a7, ->a7, u
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    max t#1, s7, ->x0
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    cmp.or u#1, t#2.uw, ->x1
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 189
    andi s0, 1, ->s3
    setc.nei s3, 1
    C.BSTOP
    BSTART COND, 0x1fa
    andi a4, 1, ->s3
    hl.setc.lti a0, 128<<29
    C.BSTOP
    BSTART COND, 216
    andi a3, 1, ->s3
    setc.eq s3, zero.alias3
    C.BSTOP
    BSTART COND, 162
    andi a0, 1, ->s3
    hl.setc.ltui s3, 1<<1
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x959804c, ->s3
    hl.lis 0x4863ff20, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    c.sext.w a7, ->t
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.andi a2, 0, ->s1
    hl.oriw s0, 60, ->u
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    srl a7, s0, ->a2
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    remu s7, s1, ->x2
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, x1, ->x1
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add a2, a7, ->x0
    sllw x1, a5, ->t
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    sllw x2, x2, ->a5
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    cmp.eq a5, t#1.sw, ->a1
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.addiw x0, 0xc6ac0a, ->x1
    cmp.ltu x1, x1, ->t
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    xoriw x1, -1, ->a4
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.divu x1, s7, ->t, a7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    oriw a7, 0x79c, ->a4
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    cmp.gei a4, 0, ->a2
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART.STD COND, 0x10d
    andi s0, 1, ->s3
    hl.setc.andi s3, 1<<1
    C.BSTOP
    BSTART.STD COND, 56
    andi a0, 1, ->s3
    c.setc.eq x2, x2
    C.BSTOP
    BSTART COND, 160
    andi x1, 1, ->s3
    setc.eqi s3, 1<<1
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 1, ->a7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.maddw a5, a3, a5, ->a4, x1
    c.sext.h s0, ->t
    c.sext.w a4, ->t
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    cmp.and a4, x1.sw, ->a5
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 84
    andi x1, 1, ->s3
    setc.lti s3, 0<<1
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x8000000, ->s3
    hl.lis -1, ->a6
    slli s3, 32, ->s3
    add a6, s3, ->a6
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    csel a5, zero, a4.neg, ->a0
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.gei x0, 0xfff, ->a2
    andi x1, -0x401, ->u
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    csel a2, a5, zero.alias1, ->x1
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    div s0, x0, ->a1
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lui 0xffffffff, ->a4
    c.sub u#1, a4, ->t
    add a1, a1.uw, ->t
    mulw x1, a4, ->u
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    cmp.eqi a0, -0x530, ->s1
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 55, ->a2
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu a4, a2, ->s0, a1
    cmp.lti a4, 0, ->t
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.andiw a2, -0x40001, ->a6
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0, ->a0
    cmp.and s1, x2.uw, ->t
    c.zext.b t#1, ->t
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.xoriw s0, -0x1001, ->x0
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    subw a0, a0.sw<<15, ->x2
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    ori t#1, -1, ->a5
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    clz a6, 2, 1, ->s0
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    C.BSTOP
  expect: {tpc: 0x100d9e, a1: 0x4a7904a745d1745, a2: 55, a3: 0xf9387ff, a4: 0xffffffff00000000, a5: -1, a6: 55, a7: 1, s3: 0x800000000000000, s7: 0xdd67274bd73a4553, x0: 0xffffffffffffefd2, t: [0, 0, 1, 0], u: [0, 0x58e5211, 60, 0]}
- name: integers 2
  given: {memory: {0x400: 022d94a61d17ee5a 6940ddfc98cda585 34d3309590b12ea3 732fd5b4d44c50ef 1e3af9f68e85a55e 325aa311136d534a b0b80011dc12a857 8864bf21d50cd8bf c08a2016c4b76cfc bb0570a5f390cc2d 76a83500b18fdfcf a2b9f231f342d514 6317f1fd3527c9d1 b44eb4148bca4e39 0096971affdf94f8 61e82080925bb172 37afcc64f70d209f 088f2a1ffc4f7655 199e3ced92a11ae5 570eea64232db39f 6621a92c7618f399 0a7b558637f92487 8fe4e4a0db278c61 aad56ba0321ff8aa e540c34d464a7362 f2d3892194617722 fd70fa49a9a2d78a 5553b95f1967f927 5a2d551a96c5d3fe 5894f5a17d4af64b 58db67bd870eb73d d05ecedfdefbbc62 b10bcd403d951b30 2a7c2ae2f66e3571 4010d7bb98c3fa00 db4362440daefe70 e75ee03974c84eed 8439441d75e0a98d 8bc9313f13bcf854 d93b1125d6baed97 0b107e8a36da6654 2a5bff4b00b4552f 23be73c3f33f4699 94d8af245dbceed1 e5ea4dad2867b9d0 4e075f6e89219954 8b8d259c7861faa8 ff4105e2ab57fc83 3b122ff9f8c01376 c1072846398fa862 332ad1e91db80b28 dbe2ba1fdad34124 0afc095661b2b0ab 303321f96e6e2a71 c55c08165e2338db 6e8d424f795cd2ec 5998ed837a69753c 3d9aa75d9d39db9e 327073e23e018512 a9b0a5955fa07fd5 0a52ae7f6137c781 9956bce88503873f 9c54451600d6f213 8a8de71bd8411ce0 a1e2e0312cdee494 d5879fc4cfcc1def 9207dd860ea524ca ab4985bf96de9de0 943b9b71d4ffe747 1e79f95be621bdd3 1f4d7afc3d601475 11c887df08e83c0b d6f125c56244ae82 06c30a54b9b73b92 25e8d4757de0a953 237af1dc6607dd3b 7eee70bc9c38f397 2391bf2789e4d924 9964d67b209e019b f1fec24b2ee86ff2 3b3a622e3b43357c db3d2a3ce3d5dcfd 6fce27b3b2940d27 e0007a3b85c16727 e3d99fca19d4ce05 07dba9721afb230d 94f18e96923f3ace 52199ecbba0aeeda 5793ed21d7f9f467 ef930b7ceffe9c85 646e4c877c88602b 49bd3b4221c6d525 ae78a406451e47d6 d77990a12d992fe4 7fff58e8e3e9a0d1 24b81a52fa9e1d21 d06d033af5384ac0 67c5459df123bffc 3acc990795bed299 83329c3fdac34381 14ff92f6897c602b 4db587879b9518c9 968d022b419d00ec 1ff4ca2f0eb9d660 9ba4e1986156c3d1 6a61340a7fd4fa1d 4e2e7219f26939c4 00bf082c15871a91 073cb30b5f3ec95c a111e9141ab642dd 90db1f1a9b7b7f64 11428bd6537075f5 95ee828b956a0f61 299b2f240e199f5a b9f58cae5691f7f8 0f65175f611c33bb 42677e357961b527 8db2efe2ad5cfae8 433e2493ee8b86d8 59d9e578e95d3f91 f2be90362501805f 486dbc2ae7ed1fd9 1b9321fc07ca169f 2f1ee27cfee98601 12797159fd254bb0 02a1adf581425465 1aa5c8511bba1462 b23de3bdb99256b9}}
  run: |
    C.BSTART.STD FALL
    hl.lis 1, ->s3
    hl.lis -0x1dc89ab5, ->a0
    slli s3, 32, ->s3
    add a0, s3, ->a0
    hl.lis 1, ->s3
    hl.lis -0x74a20ba0, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    hl.lis 0x2b7f667d, ->a2
    hl.lis 0xe27f35c, ->a3
    hl.lis 1, ->s3
    hl.lis -0x5526afe1, ->a4
    slli s3, 32, ->s3
    add a4, s3, ->a4
    hl.lis 1, ->s3
    hl.lis -0x57a857f6, ->a5
    slli s3, 32, ->s3
    add a5, s3, ->a5
    hl.lis 0x3817fdb8, ->a6
    hl.lis 1, ->s3
    hl.lis -0xbe4f1c9, ->a7
    slli s3, 32, ->s3
    add a7, s3, ->a7
    hl.lis 1, ->s3
    hl.lis -0x4872630c, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 1, ->s3
    hl.lis -0x497db3cf, ->s1
    slli s3, 32, ->s3
    add s1, s3, ->s1
    hl.lis 0x3ece65b3, ->x0
    hl.lis 1, ->s3
    hl.lis -0x1be8cfe4, ->x1
    slli s3, 32, ->s3
    add x1, s3, ->x1
    hl.lis 1, ->s3
    hl.lis -0x65654f09, ->x2
    slli s3, 32, ->s3
    add x2, s3, ->x2
    C.BSTOP
    BSTART COND, 212
    andi x0, 1, ->s3
    setc.geu x1, x0.uw
    C.BSTOP
    C.BSTART.STD FALL
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    rem x1, a1, ->x1
    addi zero, 30, ->x1
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    hl.mulu a3, x1, ->a3, s1
    addi zero, 61, ->a3
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.mul a4, a2, ->a6, a2
    addi s3, 1, ->s3
    addi zero, 23, ->a2
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    remw a2, a4, ->a6
    addi s3, 1, ->s3
    addi zero, 15, ->a6
    andi x1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 28, ->s2
    add s4, s2, ->s3
    hl.lis -54, ->s2
    hl.lhu.po [s3, s2<<29], ->t, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.addiw a6, 0xffffff, ->a1
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.ccat s1, t#1, 127, ->x0, s0
    hl.sdi.u x0, [s4, 24]
    hl.lis -16, ->s2
    add s4, s2, ->s3
    hl.lis -10, ->s2
    hl.sh.pr s0, [s3, s2.neg<<1], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    sllw x0, a2, ->x2
    hl.lis 24, ->s2
    add s4, s2, ->s3
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwuip [s3, 0], ->s1, a7
    hl.lis -22, ->s2
    add s4, s2, ->s3
    hl.lis 16, ->s2
    sh s1, [s3, s2.sw<<1]
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.xori a7, 0x40000, ->x2
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 0x29b
    andi x2, 1, ->s3
    setc.geui x0, 1
    C.BSTOP
    BSTART.STD COND, 0x1ab
    andi x0, 1, ->s3
    hl.setc.ori s3, 1<<1
    C.BSTOP
    C.BSTART.STD FALL
    andi a3, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 12, ->s2
    add s4, s2, ->s3
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.lhi.po [s3, 0x137d], ->a6, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lhuip [s4, 13], ->a3, a4
    slliw x0, 0, ->u
    maddw a3, a6, a3, ->t
    hl.lis 8, ->s2
    add s4, s2, ->s3
    hl.lis -30, ->s2
    hl.ld.po [s3, s2<<17], ->u, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbip [s4, 12], ->a5, a3
    hl.cmp.ori a1, 1, ->u
    hl.lis -62, ->s2
    add s4, s2, ->s3
    hl.lis 44, ->s2
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    lhu [s3, s2.sw<<1], ->a6
    hl.lis 0, ->s2
    add s4, s2, ->s3
    hl.lis 47, ->s2
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.ld.po [s3, s2.sw<<13], ->a3, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART.STD COND, 112
    andi a5, 1, ->s3
    setc.or s3, zero.uw
    C.BSTOP
    C.BSTART.STD FALL
    andi a7, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -0x120, ->s2
    add s4, s2, ->s3
    hl.sdi a0, [s3, 36]
    hl.lis 8, ->s2
    add s4, s2, ->s3
    hl.lis 50, ->s2
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.ld.po [s3, s2.sw<<1], ->s0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7.sw<<4, ->s1
    c.zext.h a5, ->t
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwuip.u [s4, 20], ->x2, a7
    c.movr s1, ->u
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi x2, 0x1f0, ->s4
    add s4, s8, ->s4
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lhip.u [s4, 4], ->a3, s0
    hl.lis 12, ->s2
    add s4, s2, ->s3
    hl.lis -44, ->s2
    hl.sw.po s0, [s3, s2.neg<<2], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 0x135
    andi a7, 1, ->s3
    setc.lt a3, s0
    C.BSTOP
    BSTART COND, 0x12e
    andi a3, 1, ->s3
    setc.and s3, zero.sw
    C.BSTOP
    C.BSTART.STD FALL
    andi a3, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 24, ->s2
    add s4, s2, ->s3
    hl.lis -45, ->s2
    hl.sd.po zero, [s3, s2<<3], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -9, ->s2
    add s4, s2, ->s3
    hl.lis 9, ->s2
    hl.swp.u x0, x2, [s3, s2.uw]
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.mul a3, a0, ->u, a3
    addi zero, 59, ->a3
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    madd a2, s7, a6, ->s1
    addi zero, 44, ->s1
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu a1, a3, ->a7, s0
    addi zero, 6, ->a7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    div a7, x2, ->a4
    addi zero, 21, ->a4
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.remw x0, zero, ->a0, a7
    addi zero, 44, ->a0
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    remuw x2, a7, ->s1
    addi zero, 34, ->s1
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 186
    andi x0, 1, ->s3
    hl.setc.andi a6, -1<<27
    C.BSTOP
    C.BSTART.STD FALL
    andi a1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 82, ->s2
    add s4, s2, ->s3
    hl.lis 36, ->s2
    hl.sh.pr a0, [s3, s2.neg<<1], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    lbui [s4, 9], ->s0
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.divuw s0, a7, ->a6, a1
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.gei s0, 0x79a0ea, ->x2
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbui [s4, 8], ->a0
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    ldi.u [s4, 8], ->x1
    hl.lis -104, ->s2
    add s4, s2, ->s3
    hl.swi.upr x1, [s3, 128], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    oriw x1, -0x800, ->a5
    hl.sdi.u a7, [s4, 8]
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    divuw a1, zero, ->s0
    addi s3, 1, ->s3
    addi zero, 11, ->a1
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.maddw a3, s0, s0, ->a3, s0
    addi zero, 45, ->a3
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.maddw s0, s1, a3, ->a5, a3
    addi s3, 1, ->s3
    addi zero, 60, ->s0
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.divuw s1, a0, ->a1, s1
    addi s3, 1, ->s3
    addi zero, 42, ->s1
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    muluw x1, zero, ->a2
    (addi s3, 1, ->s3)*5
    addi zero, 25, ->x1
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    C.BSTOP
  expect: {tpc: 0x100cac, a0: 105, a4: 21, a5: 45, s0: 60, s1: 42, s2: -104, s3: 0x2c4071, s4: 0x400, s7: 0x527fab2b0ac37860, x1: 25, t: [0xffd5, 0x84b8ba0, 0x6d13], u: [0, 0x85f9ceec72900ef9, 1, 0xbfd80cd521bf6488], memory: {0x400: 0000000000002ea3 0000000000000000 34d3309500002ea3 69402c0000000000, 0x428: 0000000000000000}}
- name: integers 3
  given: {memory: {0x400: 2ed3fd7e0de8b011 7b6c08ff80042efd 76bdd4636ac407af 1365d5b171e9cab3 7218e203da5cd82b bbbabdd3ec1856d8 4a74dcc377c777fb c1efe846f3748654 331becb4256f16cc c57d8fcac0be59c3 4c0a413d635dd664 fe3c827095c86a7c 72dac6d15d1b2596 9748f6add348f9af 5f123adae34def21 0faff1fb3c46c69c 3ad9b1e47a750a91 7ae9d90ab495f359 526b24684eaf2dd6 33083ba3bc452648 325ed1a43b011619 7ca7ef3024b7184c 86c29eefd7c3a1bb 5039716d5711770d a6778a34064c876a 0f2ba2ab260a1f5e 3fb59165fb5c3c49 ebd70a9488afb5c9 cb5f3587a951f91c 2cdbd7678c5e5ce0 a344787cea346367 bc8da6e2a43ca0b2 41e94adea18c7f16 9ae927820b0facc9 64d9556019151531 2999016dd545b10b a519e118b35cace7 cc18b392093be58b cab0f882daadb223 6cc18635daeceab9 e523f13318b24056 f5d473d68513653e f0179220eb88d00a 5b5b693b65f7c5fd a39c296d7552bfa5 86d46c877c528b6b fa320410fecce795 0b4ece4993733073 f17a5476e94c65db 44620ae2772ceaf7 54a2c75677c6dc5b b3db93a64db8e725 6b5d7c021f4d7c03 1805d952e0b47625 930f393f55a06e85 15abaea814127cb6 01c1af74dc99cc77 644509e5652ab9a3 049e128774387e57 de2626d2b7ceceeb b733e6d2a7b66f40 ca75005186ea6be3 a20728f3d25d1626 d361e67cfe268ac8 afc2f97263f12852 5f11e53fd798d133 fb6bd917ac751321 26b1565a808aebcd 53620a7bb5712a71 541d3861080c0270 df63c60cb2200dfd 6a09bced5ef8586b b7b6d4de2c19f470 fc619618d93fd70b d760cf690dbe2345 92e8f423ee0017cb 87fe5dc87920b1e5 26e075e2d6e2aeb6 08ee9575b301b6df 61db62d866e9c7a9 3248a747367432c2 11fd02416b7fea48 db3fd953451e5c84 b443341b69488ee9 3cc634832ed72a18 a85f81e0b60b4d87 922322251ef381f1 f66142647f83c688 89d882fb2f5aa8b2 6cf33ff6cf2e4c01 ae80d4b650ae9b96 71bd61a5ebfc8895 abaa95820b0e3554 4e55f34867448986 6a38d1b34a9931cf 9cbe5a0acfc09515 4305e84fd837bb56 a3f17dc8c6aca3fc 82df4c43cbcf887e 3caf62682cac6736 9eb942100517ab37 6b4b45228fd74802 6886471282dfeac6 78bb5d529a6dbbd6 e5c961626ee27f46 8071fdd30e5b0341 c0c7e4bd3c27ca93 072833768a392ec6 91d84ee994e018d2 82bbfc4376511464 4772e4024e1558fd 7095f6a79ac387ed 258f9955acbd4cde 9198a5b920ab4e97 f2fdc1df04ee3abe 193c9db6ab9c3582 e05fc8b18e202d4a a643ce9d5b71f9c7 2832cf6d35d9152c 37f87beb04497d4e c79a78530e585c95 9f6e9fec056394e4 d2dae049052e0c4c e5d33fc115d17cea 065b18cac283bb2c 8060f1d970813f87 c30fbeb9a1069bff 59083e052cb5c1ed}}
  run: |
    C.BSTART.STD FALL
    hl.lis 1, ->s3
    hl.lis -0xe1a609c, ->a0
    slli s3, 32, ->s3
    add a0, s3, ->a0
    hl.lis 1, ->s3
    hl.lis -0x7fc829a0, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    hl.lis 1, ->s3
    hl.lis -0x78f57ba5, ->a2
    slli s3, 32, ->s3
    add a2, s3, ->a2
    hl.lis 1, ->s3
    hl.lis -0x7dd804f, ->a3
    slli s3, 32, ->s3
    add a3, s3, ->a3
    hl.lis 0x29e3cb64, ->a4
    hl.lis 0x16029b4b, ->a5
    hl.lis 0x3affceb5, ->a6
    hl.lis 1, ->s3
    hl.lis -0x1359842d, ->a7
    slli s3, 32, ->s3
    add a7, s3, ->a7
    hl.lis 1, ->s3
    hl.lis -0x1f245adf, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 0x2d6d428a, ->s1
    hl.lis 1, ->s3
    hl.lis -0x6024d1e5, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    hl.lis 0x26058015, ->x1
    hl.lis 1, ->s3
    hl.lis -0x31ec71de, ->x2
    slli s3, 32, ->s3
    add x2, s3, ->x2
    andi a1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -1, ->s3
    hl.lis 26, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -2, ->s2
    sb x2, [s3, s2.uw]
    cmp.eqi a2, 15, ->u
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    slliw x2, 16, ->x2
    hl.lis -19, ->s2
    add s4, s2, ->s3
    swi.u u#1, [s3, 19]
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    remu a6, u#1, ->s1
    hl.lis 2, ->s2
    add s4, s2, ->s3
    hl.lis 2, ->s2
    hl.sw.upr x2, [s3, s2.neg], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    divu s7, x2, ->a6
    sub s0, s1.sw<<13, ->t
    hl.lwi.u [s4, 28], ->t
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    sll x2, t#2, ->x0
    hl.lis 9, ->s2
    add s4, s2, ->s3
    hl.sdip.u t#1, a3, [s3, -1]
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi a6, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -1, ->s3
    hl.lis 0x40000000, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -24, ->s2
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.ldp [s3, s2.neg<<27], ->s0, u
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    mul a6, u#1, ->s0
    hl.sdip a6, x0, [s4, 1]
    hl.lis 26, ->s2
    add s4, s2, ->s3
    hl.sbi.po x0, [s3, 0x800], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0, ->s2
    add s4, s2, ->s3
    hl.lis -14, ->s2
    hl.sd.upo u#1, [s3, s2.uw], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0, ->s2
    add s4, s2, ->s3
    hl.lis -32, ->s2
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwu.po [s3, s2.neg<<29], ->a0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 19, ->s2
    add s4, s2, ->s3
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbui.po [s3, 128], ->a4, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    (C.BSTOP; C.BSTART.STD FALL)*2
    addi zero, 1, ->s6
    C.BSTOP
    C.BSTART.STD FALL
    div a4, a6, ->a5
    addi zero, 47, ->a5
    hl.divu x0, s0, ->u, x0
    addi s3, 1, ->s3
    addi zero, 21, ->x0
    hl.rem a4, a5, ->s1, a4
    addi zero, 43, ->a4
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    maddw x0, a4, s1, ->a4
    addi zero, 46, ->a4
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    hl.mul u#1, a4, ->s1, x2
    addi zero, 5, ->x2
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu s1, u#1, ->a4, u
    (addi s3, 1, ->s3)*5
    addi zero, 20, ->s1
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -86
    subi s6, 1, ->s6
    setc.ne s6, zero
    C.BSTOP
    C.BSTART.STD FALL
    andi s0, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.sdi.upr s1, [s4, 8], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbi.pr [s4, 11], ->u, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -0x7ffff8, ->s2
    add s4, s2, ->s3
    hl.lwui [s3, 0x1fffff], ->u
    hl.lwi.upr [s4, 28], ->a0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    divu s7, a0, ->a1
    cmp.eq a0, a6.uw, ->a7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi a7, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -22, ->s3
    hl.lis -0x7ffffff3, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis 45, ->s2
    lbu [s3, s2.sw<<31], ->u
    oriw a7, 5, ->t
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    minu a5, a1, ->a0
    hl.lis 33, ->s2
    add s4, s2, ->s3
    hl.lis -13, ->s2
    hl.swp.u t#1, t#1, [s3, s2.sw]
    hl.lis 98, ->s2
    add s4, s2, ->s3
    hl.lis -42, ->s2
    hl.sh.pr t#1, [s3, s2.sw<<1], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x190000, ->s2
    add s4, s2, ->s3
    hl.lis 50, ->s2
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwu.pr [s3, s2.neg<<15], ->a0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lhi.upr [s4, 28], ->a0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    orw t#1, a0, ->a2
    cmp.andi a0, 64, ->a5
    hl.lis -248, ->s2
    add s4, s2, ->s3
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.ldi [s3, 31], ->a1
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -0x136
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 0, ->ra
    C.BSTOP
  expect: {a0: 0xffffffffffffe971, a1: 0xfd2e0480ff086c7b, a2: 0xffffffffffffe975, a3: 0xf8227fb1, a5: 1, s1: 20, s2: -248, s3: 0xb3cae97100000005, s4: 0x400, s7: 0x355574551caf87b9, x0: 21, x1: 0x26058015, x2: 5, t: [5, 0xffffffff9cc6463c, 0xfffff8a0e7050521], u: [0, 0xfd2e0480, 0, 0], memory: {0x400: 7b6c08ff80042efd 1400000000000500 0000000005000000 05000000, 0x460: 0000228e5d1b2596 3c46c69cffffffff b17f22f800000000 22}}
- name: integers 4
  given: {memory: {0x400: 34d39863ecfb80c3 7d857e92a065c25a 07e65159e6ad3424 b0c4b037abe61fba a9c728c9e846504a 2f2050fca673c4e6 a9f706c261ce85dd 5cceb486de182f28 ccd6c8abd58ea83e da092952ed2f5a70 27864615c313ca81 fe6f305e241275da da31c51a3a404d02 fddb1a6f2c6eebcc ce7be38c8ef0789b 9316c82de969b2d8 324dde525c216129 9fda3d7f6324d16c cf6a5cb9b5807bd9 3ff421083c56853c 9e7f9c87a6de5124 626bfd8826e6c908 a7ad94a787973a71 9261de4c819525f9 34bb6336129a661b 6bd18c48d0d2c4ae 979d6cc4b6354888 bbc157a5f03ce6d3 daff6cc432be5ece d0daeb25acd96e49 7ed1b86b25537e06 ae41f2d840e177d3 8e1668ac850664f1 4716965dbd9e5678 bcbbc3c364ef595b 5e7cd97472b0de43 c433eda081f254e6 c06cb8661379daa2 5a363e391e3fe272 d2275061b3b9ec18 7437d71a8b8318fe 14c2db3489b56d1b aebe5de0f349a65f 9c39c4db5f9f957c 92b55ef17b9f5adb 71afb7d8edceba2f 0756a1d3f18f5292 d01b040716f23354 b7a5fe89941c12e2 0a3ead5947e4cd31 9c352a9da111d989 ff0fba4a7b3e8c29 ffaeeedb247e1060 57213a668380c4d9 b6523c423385be33 5d4155c73ddb932e bb319dc42efc5674 b73065c880f02d71 c622d204fe27b9a6 551ed26ba590a1ed d2a1207732191a0f 33138812d4e785f2 782d3ead110afa49 456b293062fc2557 b4aa8a24adcf5f85 fe3a6c1aa11ab43e 5db1dcc1749d0139 9ec366d939424e39 85caf5041113fa13 8e77dec69ce17fa0 c587566cee727efe f702745d2cc296cf 3e775017979cf61d f10b4671067dbdcb 50924657776caf47 2988c514408dfb9d fe1c561ba0515fb2 715a492bbfb8788c 30b5012b84fe6dcb 54b7cbb4b0940678 294b6e3659c02605 68bfbec92c3a020b 54929b94fbe44124 a0e75433f2caf11f 7388e0e19992789e 00300a29a127edbf 60a56ab9ac8dbfd4 c350528635b579f2 be6394a25b39ac9f 878446acf3bfa59c b5eb7c687f48d324 4a0ef6258af2d0aa 9c97238a60dacffe 93fbca9ce464cb41 48c4cb0021a41b32 daa227b5d9ceb413 5a7e64e4375842a9 fc40f062cd2c0237 48a2cb86f3c30d08 623738cf42fbb7ae 7898f99ec9f157ac 00399325ac542361 26e3ad7865275628 8d800cc849d53c94 983385c5d6c2cc50 9f56b6c326d97df2 bffeef8cf5c73595 98d4f9bc72930d89 eca70c4246088ee7 e384dd804293cc0e d91f65416050cf16 0a5a6f20cfeae0ed 115e67851b0f7fc5 9a33cb2ff01bb558 73ea60ee2fe332af 9e0c6d363842a661 85b20c0b5f34e679 657e8b7e36128256 b65210e1324a87cc 3e508beff23b2980 cd5b4ebb722b86ca c78f7ea4c8096137 9bf63730c012ac04 cd8554448c9bb071 6817fdf150eb8bcf e6c6264161ea74e2 f15c036c6fcc101c e5101bcd51528865}}
  run: |
    C.BSTART.STD FALL
    hl.lis 0x4e35cd83, ->a0
    hl.lis 0x3573df87, ->a1
    hl.lis 1, ->s3
    hl.lis -0x4b46e15b, ->a2
    slli s3, 32, ->s3
    add a2, s3, ->a2
    hl.lis 0x37383f23, ->a3
    hl.lis 1, ->s3
    hl.lis -0x181f8e3, ->a4
    slli s3, 32, ->s3
    add a4, s3, ->a4
    hl.lis 0x3b81c119, ->a5
    hl.lis 1, ->s3
    hl.lis -0x609d0534, ->a6
    slli s3, 32, ->s3
    add a6, s3, ->a6
    hl.lis 0x36705ce6, ->a7
    hl.lis 1, ->s3
    hl.lis -0x53ae8d91, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 0x7d59bf8e, ->s1
    hl.lis 1, ->s3
    hl.lis -0x3f0b3dc1, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    hl.lis 0x4c78ed0f, ->x1
    hl.lis 0x2cadded1, ->x2
    C.BSTART.STD FALL
    andi x2, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.sbip a0, a0, [s4, 6]
    muluw x1, a1, ->zero
    c.addi x2, -16, ->t
    hl.lwui.pr [s4, 7], ->t, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -0x138, ->s2
    add s4, s2, ->s3
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.ldi [s3, 39], ->s0
    hl.lis -0x7e0, ->s2
    add s4, s2, ->s3
    hl.sdi x2, [s3, 255]
    add t#1, x1, ->u
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi x1, 0x1f0, ->s4
    add s4, s8, ->s4
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lhi [s4, 2], ->a2
    srl u#1, t#1, ->discard24
    hl.lis -1, ->s3
    hl.lis 21, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -5, ->s2
    hl.sdp.u s0, a2, [s3, s2.uw]
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    (C.BSTOP; C.BSTART.STD FALL)*2
    addi zero, 1, ->s6
    C.BSTOP
    C.BSTART.STD FALL
    andi a0, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 24, ->s2
    add s4, s2, ->s3
    hl.swi.po a2, [s3, -0x201], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    srl x0, x0, ->x2
    cmp.eq x2, x2, ->s0
    hl.lis -1, ->s3
    hl.lis 51, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -35, ->s2
    hl.sd.upr s0, [s3, s2.uw], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbip [s4, 25], ->t, x0
    subiw x1, 1, ->a5
    hl.cmp.geui t#1, 1, ->a6
    hl.lis -0x7e2, ->s2
    add s4, s2, ->s3
    hl.lhui.u [s3, 0x800], ->a0
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -104
    subi s6, 1, ->s6
    setc.ne s6, zero
    C.BSTOP
    C.BSTART.STD FALL
    C.BSTOP
    C.BSTART COND, -118
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    hl.lis -0x80000000, ->x2
    hl.ccatw a0, a4, 0, ->x0, s0
    hl.ccat x2, a7, 30, ->a3, t
    c.sub t#1, s0, ->t
    addiw a3, 0, ->a6
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -1, ->s3
    hl.lis 0, ->a3
    slli s3, 32, ->s3
    add a3, s3, ->a3
    srliw x2, 0, ->a0
    sra a6, t#2, ->a1
    andw t#1, s1<<3, ->a2
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    divw s1, s7, ->a2
    xori a2, 1, ->a5
    maddw a2, a5, a3, ->x1
    clz s7, 47, 9, ->a7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    srl x0, a1, ->a3
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.andi t#1, 56, ->s0
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    C.BSTART.STD FALL
    xor s7, a1, ->a1
    ori s0, -65, ->x0
    hl.cmp.geui s7, 0, ->a4
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    andiw a0, 0, ->x0
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.andi a4, -64, ->a1
    max a4, a2, ->a6
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    addi x0, 0xfff, ->a6
    c.zext.b a1, ->t
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ori a6, 64, ->a4
    hl.liu 0xffff, ->a3
    xor s7, s0, ->s0
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    oriw a3, 8, ->a3
    c.sub a3, a4, ->t
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    clz x0, 0, 64, ->x0
    cmp.ori x2, -32, ->u
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.oriw x0, 0x10000, ->a1
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    mul a1, u#1, ->a3
    or a2, a2.not<<1, ->s1
    max s7, a1, ->t
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    csel u#1, u#1, t#2, ->s1
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -126
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    hl.lis 0x200000, ->a6
    cmp.gei a3, 35, ->s0
    c.sext.w s0, ->t
    cmp.lt a1, s0.sw, ->a5
    bic a5, 10, 1, ->a4
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
  expect: {a0: 0xffffffff80000000, a1: 0x10040, a2: -4, a3: 0x10040, a6: 0x200000, s0: 1, s1: 1, s2: 0xfffffffffffff81e, s3: 0xffffffff00000000, s4: 0x580, s7: 0xc009bf6a391e6a77, x0: 64, x1: 12, x2: 0xffffffff80000000, t: [1, 0x10040, 0xfffe, 0], u: [1, 0x95e7c6bb], memory: {0x4d6: 8383, 0x4e8: d1dead2c00000000, 0x510: 979d6cc4b6358383 8506000000000000, 0x590: 0100000000000000 85060000}}
- name: integers 5
  given: {memory: {0x400: e237991522681be5 204c6a449eeb6bae 57a215addfdffa2a 2d02bb71859e5dfa 83bf835e5f16415d 7a7db0e2737b3312 6a1985b17b18a18b 05305031d13ddee1 294b974a2861cd3b 8504c72964946bac b3bd692e336aa083 f8d9f5f8cb005ada b35b75af76d4344a 186d21be111443ba b196a3801339553a 74b0283436d10a77 c83337e828aaa495 a46e9cce0f8b50ad f0c93cf70f645589 accd24c2f9ad69d9 c8e2eca115f8ca2e 76caf0228ef6561b 611d6605d34af422 1c9a88989d257774 8bd1329e98ee7fb2 7f9107698ce8b8f2 05d8d478e2899c72 1ca91e2c60a1c008 6ce26a1c47e1341a f80fc3a63c8b1ac9 6e803ab717d198e9 acf4fd3dc3698869 c82a8da0009551b1 0a3870fe9b1e5885 e427ada4c59c6429 372a9c74725e7586 f245a5f12cb05acb 27a7573f44e847cb d6c1dbcf4d33c7b3 e201a54b671b261b 6a071cc1c4adfdf7 54db49f5f663040d 44b205c93b261d52 a3eb952b7cc885ee 2e9cc722a9c27eee a9210652b2f0b94e f6eb0a0839c394d8 cea31d33e5159087 7e7b9577cf7adcf8 2a8e49a758061142 bfaddc06000fc852 cbe7ba10254fc785 ad2f8c789f9f24c8 f5ed38bdb5b431ae 35e5dcbe55e47706 c7185faaa25c5df7 137803e9cd07fa5c 0a2b4a2cfbe1bb6c dabc60d80f82ca30 492ca6405bfbd677 dbc6b84f73b44b5c f6416694ffb7cc9b 9a32fe5d7b8d8a2a 4cfe71e917922b7c 6588ac09ee3b68b8 25dbdf30e02a4870 0992e41a7c7f7775 3b5ff64a9f010db6 380ac3bd73b22133 0e0e20c6989cf7b9 d3287db5c6031294 abf2b7b9b38d1761 fc1ff1c20982f807 ae596d82e4ad3f47 4c296e74c6d9aa83 dc86ca3e16d885b6 92b523e224ac4d17 4363da564245b3f5 27a92f8788f182e0 7b95ea213b1f3d12 d91659df98ec6134 eedf28f456e5db4f e00b6074af133ab6 9ed39e2062357aac e1b549ea17262729 f94f0b3c00ca6a71 f03d327c62bb7533 cfc646e694c461b8 b6155441f1bb6142 a7dbc2184048a4ef 8bc1da3b1518081e e3a5609db2616474 3f5e6b1f93df64c5 29a965c80a63c0d7 093f0f0404efae4f 77d4f947bfbd67a6 9251cc3dff09d033 2457125ba933ff93 de79077a78cc711a deddf4bdb321c0ef fe41ccae97e27ce7 156b44fb8591d267 b700e1f62cad8cce 0fea6ed029114d17 e2087edec3facee1 1bfa90826ce08b21 eeb8c903d421cab7 61fe10635548de46 81ee0851f0971c16 7f22e34464197deb f66e1d3cf5ee61f1 e5d3f570c13de718 49d331d658e286a6 bfa71c6bb56d0681 38ee11fea5ac5040 6e5b51d36017aab2 6b7304e7cad9161b 3e283bff497e66d4 a6e7ade6148ad32a b25409f3069895b1 0e912ec23885e995 3640d7887b013560 d4206c32575c7740 3b9baa376f61a435 f17f05527090345f 9e1b5a702bd64ae6 6c07047c44e7f58a 2c205fff58dc687d}}
  run: |
    C.BSTART.STD FALL
    hl.lis 0x158d291c, ->a0
    hl.lis 1, ->s3
    hl.lis -0x4d5e1c85, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    hl.lis 0x2b60a526, ->a2
    hl.lis 0x520a19d1, ->a3
    hl.lis 1, ->s3
    hl.lis -0x46522cf2, ->a4
    slli s3, 32, ->s3
    add a4, s3, ->a4
    hl.lis 1, ->s3
    hl.lis -0x1ec0851d, ->a5
    slli s3, 32, ->s3
    add a5, s3, ->a5
    hl.lis 1, ->s3
    hl.lis -0x36748b30, ->a6
    slli s3, 32, ->s3
    add a6, s3, ->a6
    hl.lis 0x72ab6374, ->a7
    hl.lis 0x22d2406, ->s0
    hl.lis 0x71ca874c, ->s1
    hl.lis 0x5ad28525, ->x0
    hl.lis 0x2ab7cd04, ->x1
    hl.lis 1, ->s3
    hl.lis -0x25597907, ->x2
    slli s3, 32, ->s3
    add x2, s3, ->x2
    C.BSTOP
    BSTART.STD COND, 0x1d7
    andi x2, 1, ->s3
    c.setc.ne zero, a7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -1, ->a0
    bcnt a0, 31, 64, ->t
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    cmp.eqi t#1, 0, ->a4
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.divu t#1, s1, ->a2, a0
    sub x2, a0.uw, ->t
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.mul s7, t#2, ->a4, a1
    addi zero, 27, ->a1
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.divw a4, a4, ->a3, s1
    addi zero, 19, ->s1
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    madd s1, a3, t#1, ->a3
    (addi s3, 1, ->s3)*2
    addi zero, 55, ->a3
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu a0, a0, ->a3, a0
    addi zero, 20, ->a0
    andi a0, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -1, ->s3
    hl.lis 55, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -39, ->s2
    sh.u s7, [s3, s2.uw]
    hl.lis 16, ->s2
    add s4, s2, ->s3
    hl.lis 27, ->s2
    hl.sb.po t#1, [s3, s2.neg], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    ctz t#1, 1, 64, ->a1
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.remuw t#2, a0, ->a1, a4
    swi a1, [s4, 1]
    hl.lis 0, ->s2
    add s4, s2, ->s3
    hl.lis 9, ->s2
    hl.sh.po a1, [s3, s2.uw<<1], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.lti a4, 0, ->t
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi a5, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 144, ->s2
    add s4, s2, ->s3
    hl.lis -58, ->s2
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    lwu [s3, s2<<1], ->a2
    c.lwi [s4, 4], ->t
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    sra t#4, a4, ->a1
    hl.lis -108, ->s2
    add s4, s2, ->s3
    hl.shi.u a2, [s3, 128]
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    cmp.eqi t#4, 1, ->t
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.slli t#1, 24, ->t
    hl.lis 8, ->s2
    add s4, s2, ->s3
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.ldi [s3, 0], ->t
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    div t#4, t#4, ->a5
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.zext.w a1, ->t
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 83
    andi a2, 1, ->s3
    setc.eqi s1, 6<<8
    C.BSTOP
    C.BSTART.STD FALL
    andi x2, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 0x3f000013, ->s2
    add s4, s2, ->s3
    hl.lis -63, ->s2
    lbu [s3, s2<<24], ->t
    hl.lis -0x113134, ->s2
    add s4, s2, ->s3
    hl.lhui.u [s3, 0x113136], ->t
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    sll a1, s7, ->a7
    hl.lis -104, ->s2
    add s4, s2, ->s3
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.ldi.upr [s3, 128], ->a1, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwi.u [s4, 0], ->a6
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwi.upr [s4, 0], ->a6, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    andi a2, 0x1f0, ->s4
    add s4, s8, ->s4
    sdi a1, [s4, 1]
    cmp.and a3, s7.uw, ->t
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.rem t#1, t#1, ->a7, u
    hl.lis 7, ->s2
    add s4, s2, ->s3
    hl.lis 0, ->s2
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbp [s3, s2.uw<<31], ->t, a5
    hl.lis -1, ->s3
    hl.lis 63, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -47, ->s2
    hl.sd.upr t#2, [s3, s2.uw], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwui [s4, 3], ->x2
    hl.lis -1, ->s3
    hl.lis 2, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -2, ->s2
    hl.sdp.u a7, x2, [s3, s2.uw]
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 0x103
    andi a5, 1, ->s3
    setc.ltui a2, 0xfe0<<16
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a7, ->a7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.remuw a5, x0, ->s0, t
    hl.addiw s7, 1, ->t
    c.cmp.nei t#1, -15, ->t
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    cmp.lt t#3, t#2, ->a0
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.lti x2, -1, ->a7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART.STD COND, 174
    andi s0, 1, ->s3
    hl.setc.nei s3, 0
    C.BSTOP
    BSTART COND, 66
    andi x2, 1, ->s3
    setc.ltui x0, 1<<11
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 1, ->a0
    hl.liu 0x800000, ->u
    c.zext.h u#1, ->t
    sraw x2, s7, ->u
    c.sext.b u#1, ->t
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    bxu a0, 31, 8, ->a3
    hl.cmp.eqi a1, -0x1000, ->u
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    ori a3, 0x373, ->a6
    rev t#1, 16, 54, ->discard24
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    srli a6, 1, ->a7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.mulu a4, a4, ->t, a7
    addi zero, 4, ->a4
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.divuw s7, a2, ->zero, a2
    (addi s3, 1, ->s3)*5
    addi zero, 1, ->a2
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    mulw t#1, a7, ->a1
    (addi s3, 1, ->s3)*5
    addi zero, 48, ->a1
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    mulw a1, t#1, ->a1
    (addi s3, 1, ->s3)*5
    addi zero, 26, ->a1
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.mul x1, a7, ->a1, a2
    addi zero, 14, ->a1
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.mul x0, t#1, ->t, x0
    addi zero, 28, ->x0
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -0x80000000, ->s3
    hl.lis -1, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    sra a1, a6, ->a1
    cmp.gei a1, 64, ->t
    cmp.geu s0, zero.uw, ->u
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    C.BSTOP
  expect: {tpc: 0x100a42, a0: 1, a1: 0xfff, a4: 4, a5: 10, a6: 0x373, s0: 10, s1: 19, s2: -2, s3: 0x8000000000000000, s4: 0x5c0, s7: 0xb683414d24f552d0, x0: 28, x1: 0x2ab7cd04, x2: 0x85581e9b, t: [1, 0x33166ae4d, 9, 96], u: [1, 0, 0xfffffffffffe1560, 0x800000], memory: {0x410: 040015ad04000000, 0x420: b91e, 0x4f4: c369, 0x5c0: 0000000000000000 9b1e588500000000 0000000000000000}}
- name: integers 6
  given: {memory: {0x400: 7f55a6ba7f94e4a7 71508b9f40b07173 2716c0b71216afbd 4d676a5877fe77a2 574dd5a524f43b47 6c03884d63899356 10d412c34c90f616 5095fd7fab4549e8 7dec8139950f8347 d182e590629d032f 47e44429b578aeb5 b82ea8acbc5833bd 58769115cb6ae618 4b6dec28b41f2b41 4065a5ff266b0c35 83ceb4a6ad3bd216 c718106641503d81 e80e24392c34c5d0 b3e1f6272a4a71d8 21eac72e5119ed0f b2446a4be7e22c2a 9820ec3b7ef03a88 31b58b0169877c54 3431d6c27d33fa4d 71dba5075142127f 47f47a52e95bc518 c5598fadb389dabf 49846abfbe776269 b28bd29a08eaaaa3 ffa6ecf18f0e483e d1e8e46cae77a9aa 1900f8e0d682b5c1 04c080ccaaf4888d 4b02e73bb7d9f24d 889c1b566c39d8c1 97f3649c3e07c169 750e6c42f9e7a881 e409681f22de79ed e2d14d544e37e36d f98ade8b62884fe4 dc92d31f7c54d649 024af4ebaee5da53 31b5d73523256fdd 7b73eb403da384ba 2473201abd273b68 6aa324393be8984f af99a62f2c8074ce 79e3d516c04473c9 64dbf5b02201cd8e 3453a97bc831c985 6515afc9b6cce703 5a08036aa28ef032 123e14e32de0859c b1b69a919b56a829 febb0fd681c157f5 abd2d7d8b913f0ed 6d9ff805a1dba134 6baabf00890d45e9 27741d9a6d2c7276 d515c95b924d469e c374e7c84dccf976 3263800670059d80 053cad372ede6a9e 817a5f6768115d0f 31a0fb1503c8b761 2c4d530c59c40e96 d035655d8ffe1410 8e45966c6ba17c3c 7a94d3e30a4bd20b b435f2b89180de09 1004028eaa72cf20 4f14a0bf4e397b6b c2f4da0d3c60e380 48135353463f1624 fecdd2b4229c0262 e49aa4fd230fc765 7f7c28110a0a625f 1949f54d6a8d88ae 3635ccdf01f9beab 5b74627276779d33 4200cf00a43b0bb6 6f49514c6ab32237 43a043d74ae0a067 9d395e31c900ffac 6004631d63b322cb 6e6d55a5805abfe5 b67ff38bca9e1fae 0b1b90f25401b1da b503f8682ceb0226 b6f05bce28b66674 3f0a9cd7276a02d7 7aec4d5c19282276 b4af6f9253504e4e 41ef1770686b714d 1beb0118d81064f1 8d8dc3a1fa16b078 ec1bf14701f0218b bb9246f55774d4a6 4522239bc099585a 23f384886d8994d5 aac879344f603ece cb89d2dd54e8cac1 4dc7ab4cf5b3c9e3 699eca90813fe705 63a4954d47400dd3 f4b80735036338ac 4a5825cd316c3a24 953de39a6bf866a0 4b1a976d21df3098 3689d90eb0a7d0ff aff5c2f10b01a4c8 99ad2aaac528e658 382902bc64f02d60 7d6ae2d0fd14ceae 69c25ce357f1f761 f5d1cb80af9c13a6 da15daeedb075a7c 0df6e93882cb51a0 3b19abfdcc229b8d 722ae890f539a987 0942fbd0813bf39a a519e467af087ad3 5d3d71d7d2bc9eb7 57f5154a7f93c382 e970c46a9326edf8 ec99b700dd5c1ac9 c3fd4d12f5f92211 98dd55140a213393}}
  run: |
    C.BSTART.STD FALL
    hl.lis 0x6d97fdf, ->a0
    hl.lis 0x111828e, ->a1
    hl.lis 0x61df9b56, ->a2
    hl.lis 0x6c004d5e, ->a3
    hl.lis 1, ->s3
    hl.lis -0x3b6f8c73, ->a4
    slli s3, 32, ->s3
    add a4, s3, ->a4
    hl.lis 1, ->s3
    hl.lis -0x613bb303, ->a5
    slli s3, 32, ->s3
    add a5, s3, ->a5
    hl.lis 0x52132506, ->a6
    hl.lis 1, ->s3
    hl.lis -0x4b96ca89, ->a7
    slli s3, 32, ->s3
    add a7, s3, ->a7
    hl.lis 1, ->s3
    hl.lis -0x669e8450, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 1, ->s3
    hl.lis -0x1894b921, ->s1
    slli s3, 32, ->s3
    add s1, s3, ->s1
    hl.lis 0xa84a, ->x0
    hl.lis 0x47b07c04, ->x1
    hl.lis 0x5b274f39, ->x2
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, x0, ->x0
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    remw x0, a2, ->a7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    andiw x0, 1, ->a3
    c.add a7, a5, ->t
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    rev s0, 1, 2, ->a0
    hl.cmp.lti a2, 3, ->t
    ctz s7, 54, 64, ->t
    c.or a7, x1, ->t
    cmp.geui x2, 1, ->u
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    cmp.andi u#1, -1, ->t
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.or a7, u#1, ->t
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a5, ->a5
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.ori a4, 58, ->a4
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    hl.mul u#1, a7, ->a1, t
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    sll a1, a7, ->t
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -0x4000, ->a4
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.sub a4, t#1, ->t
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    ori u#1, 64, ->s0
    srai u#1, 59, ->zero
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -1, ->s3
    hl.lis 0x7fffffff, ->x2
    slli s3, 32, ->s3
    add x2, s3, ->x2
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    madd a5, x2, a2, ->a3
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    subi u#1, 0, ->s0
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    sra u#1, a3, ->x0
    andiw t#3, 1, ->u
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.divuw u#1, t#3, ->a1, a7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.xori t#3, 43, ->x2
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -0x80000000, ->s3
    hl.lis 0, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    xor u#1, a0, ->zero
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    cmp.gei u#2, 1, ->a5
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    srlw zero, a5, ->t
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    mulu a5, a5, ->s0
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.add x0, x0, ->t
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu u#1, u#1, ->u, a0
    hl.andi a6, 0, ->u
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a7, ->a7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.div s7, u#4, ->a0, discard24
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.miadd a0, a0, 1, ->a6
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.sext.b a3, ->t
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    madd u#2, a0, a1, ->a0
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    cmp.geui u#2, 0x3ff, ->a7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    madd a4, a0, a4, ->x1
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.divuw u#2, s1, ->a6, a4
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.xoriw a5, 0, ->s0
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    muluw t#4, t#2, ->a5
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    min x0, u#3, ->t
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -1, ->s3
    hl.lis -1, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0xffff, ->t
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.misub s0, t#2, 0x47ece, ->a2
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    slliw u#4, 1, ->a5
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.addi a1, 0x34547e, ->a7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a3, ->a3
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    xoriw a5, -2, ->s1
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    mulu u#1, t#1, ->a4
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0, ->s1
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.slli t#1, 29, ->t
    ctz t#2, 0, 17, ->discard24
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    cmp.eq u#2, a4, ->t
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.xori s1, 0, ->a0
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a0, ->a0
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.xori t#3, -0x7d19ae, ->x0
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.ori t#2, -0x8001, ->a3
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ltui u#1, 0x7ff, ->x0
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    subw s0, t#1, ->x0
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    oriw a3, -4, ->s1
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a6, ->a6
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    cmp.gei a7, 0, ->x2
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    cmp.and a6, a6, ->x0
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ne s7, u#1.alias3, ->x0
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.bfi x0, x2, 55, 48, ->a5
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a1, ->a1
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    sub u#4, t#1.sw<<31, ->s0
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    bis t#4, 0, 2, ->t
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.srli t#1, 1, ->t
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.lui 0xa5c4150, ->a5
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.divu t#1, u#3, ->s1, a5
    addi s3, 1, ->s3
    addi zero, 56, ->s1
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    remu a3, t#1, ->a7
    addi s3, 1, ->s3
    addi zero, 51, ->a3
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.remw a6, s1, ->a0, s0
    (addi s3, 1, ->s3)*2
    addi zero, 42, ->a6
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.divuw u#4, u#3, ->s1, a4
    addi zero, 38, ->s1
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0, ->x2
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.zext.b a4, ->t
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.andi s1, -0x1000, ->a5
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    cmp.andi a6, -8, ->a5
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    cmp.lt x2, a0, ->a7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    cmp.or a3, t#4.uw, ->a5
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
  expect: {a0: -8, a1: 0xa2cc30d6595a8614, a2: 1, a3: 51, a4: 1, a5: 1, a6: 42, s0: 0xfffffffffde13c5f, s1: 38, s3: 0xffffffff00000004, s7: 0x2c396ac28997944a, x0: 1, x1: 0xffffffffffffc000, t: [1, 0x4000000000000001, 0x8000000000000003, 1], u: [0, 0, 0, 1]}
- name: integers 7
  given: {memory: {0x400: 565a6fdcdd119d47 c6a00091b9cf3594 9a5cac0114b7277d 1b1e4860c5f7656d 30c5206b3dab4da6 03482d1ab2b228a1 30efa977112980bc 3f5004bb8b73616b 44c6e041d1350652 5c042ad9ef172ac4 e5b39068b31c6a13 5b66627d3d187b9b ffd37d94a70916e8 0dc4b8777789e86c 24d8410932a62590 9257adce26f39df9 8c06d64569afac73 a628714de626a64f 618a53743c40da86 6516f60cb04f3314 24bdac49d13ce5e3 35178fff36c9640e 7de76fe517dff0ab bc44eab37fe8e84b 262cf2400716d8a3 b037dd9b2340c9e2 b88e42b7311d33ab e01c1945240969d8 12d276c432a88149 f653dff9ade3e6c2 5a5170ae36a3c275 a701cd0c33c674e9 f74cb5646d7fab25 46db2f58957616d5 3a4980747ab37054 9620b519e6006a4e de9f5e1f3c0450d0 c862869e6f7f3271 0b8e868169cbb4a0 bcc3807f28b9f3c2 f173c5dcef61c0d0 3a9585e0b0f80dce e4165c99c8b630e4 f2c87fd2b136e7f5 fa19bb2248bc2d44 16d2c64f1c610efb 08a911843be203e1 96f9908716469de9 8b76d69c2e9e5493 33111e71065fa07a d5f9911fe1bb87ed dd61e45bc06d8d83 44064f537a6a668e 6bf6b6125c82c1df d79ab0a3934ee6a8 00c59c7ed355eb88 aa055c13e74c166e 593ac117eca67372 2a153c83026012ab 8e7f0b1bf4269f7c e91aef44e3965195 d45a53fc60bedd24 812b8b5bac69d668 9c3bc456080b8f3f 28f65fce8946774e cd470868686b5a27 5d4205f14e2c2120 67ea3fd9ec3ee5c2 dddf932ce2c68480 6fceedea4500a0e0 e716e285cf41d5fe bcb018dae02e4851 87e15ab59043f0f0 daea419fb2c92dfe b50473448610cc6b 17110d92209a1695 85054d44bf6ba694 bf12a018f86280b5 5ce05aae850f8588 3b71459d602b5f54 3753f3a2dce8638f 85328062625a969e 7ff864b9bfc42c45 cbb6eaabaefa5d03 c045ca3c2f30fe2e 9c467652c964dd22 d59b670ce8261464 6910177fbd1f414d 24742d642ade145c e98a07b364463aa1 bbf6984856f26620 82b49c4497624574 8cb22a10498a8cc8 9efbe4433b84fdc9 79b6eae3ba1b72da 370e44abdd276a7d 9032c22fc947d9cb 7686984158527b14 d5b139d2ccd2dfac 0101b45b671383f3 26687cd2d949baf3 c5f1499c45b44638 e436eba49146c7d7 e7abebffed6bae82 36ad07e3bd511d4a ed810cecfbb232b4 6d24ed865010d26b d34fb7fafbfde6f1 c88d9918a9da338f 6a685ee5ea9a7a30 5cb7f2897f59a461 e189c72c07c9fa4b d4033b3e87db96ef ca1f9fe327ed1adb 9475d8a4b978b4ed f418c07b49cc9c8a d3d749ff8a460016 a529b7246e473a99 23ef917442bd5a9a 45ecb2ea6acd8d08 834418a11f76c55c 9321a121515a413b 34e0dce989556ab8 f998ada61becaafd 214ef7ad7825592c 8c3bec9b2c49d5a0 d032dfea2cc12bbb 616fb5b1950be546}}
  run: |
    C.BSTART.STD FALL
    hl.lis 1, ->s3
    hl.lis -0x7f16c2a4, ->a0
    slli s3, 32, ->s3
    add a0, s3, ->a0
    hl.lis 0x4d118782, ->a1
    hl.lis 0x71d3ff92, ->a2
    hl.lis 0x3634590d, ->a3
    hl.lis 0x7e302bc2, ->a4
    hl.lis 1, ->s3
    hl.lis -0x325ba615, ->a5
    slli s3, 32, ->s3
    add a5, s3, ->a5
    hl.lis 0x563ac951, ->a6
    hl.lis 0x4cd60a6, ->a7
    hl.lis 1, ->s3
    hl.lis -0x44899c38, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 0x4877326a, ->s1
    hl.lis 0x15a43e14, ->x0
    hl.lis 0x688dc6a4, ->x1
    hl.lis 1, ->s3
    hl.lis -0x727fa299, ->x2
    slli s3, 32, ->s3
    add x2, s3, ->x2
    andi x0, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 8, ->s2
    add s4, s2, ->s3
    hl.lis 1, ->s2
    hl.sh.pr x1, [s3, s2.uw<<1], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    addi s0, 0, ->t
    c.srli t#1, 30, ->t
    hl.lis -0xb00000, ->s2
    add s4, s2, ->s3
    hl.lis -11, ->s2
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwup [s3, s2.neg<<20], ->a3, a3
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.oriw s7, 0, ->x1
    hl.lhui.u [s4, 24], ->t
    cmp.ltui t#2, 1, ->u
    hl.lis -2, ->s3
    hl.lis 118, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -49, ->s2
    hl.lwu.pr [s3, s2.uw<<1], ->u, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -2, ->a4
    c.sext.h a1, ->t
    c.zext.w x1, ->t
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    cmp.geu s7, u#2.alias3, ->a3
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.bfi a1, u#1, 7, 32, ->a1
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.gei a4, 255, ->a1
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    divw t#4, u#2, ->a6
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add t#4, a6.uw<<1, ->t
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    divw u#1, t#4, ->t
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    mulu u#2, t#1, ->a6
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lui 0, ->t
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 1, ->s3
    hl.lis -1, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.addi u#1, 1, ->x1
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    csel a1, t#1, x2, ->a7
    maddw t#3, a7, a1, ->u
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.cmp.nei t#1, -16, ->t
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    oriw a7, 0, ->a6
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.divuw t#3, u#3, ->t, x0
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    addi a4, 0, ->a0
    andi x2, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 0x60000012, ->s2
    add s4, s2, ->s3
    hl.lis 6, ->s2
    hl.lh.pr [s3, s2.neg<<28], ->u, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.cmp.nei t#1, 0, ->t
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    minu a0, u#4, ->a2
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwuip [s4, 1], ->x1, a4
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.addiw u#2, 0x1000, ->a3
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    cmp.nei a3, 8, ->a7
    hl.lis -1, ->s3
    hl.lis 43, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -43, ->s2
    sd.u a6, [s3, s2.uw]
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu a3, s1, ->x2, a5
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbuip [s4, 22], ->x1, a3
    hl.lis -3, ->s2
    add s4, s2, ->s3
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbi.pr [s3, 19], ->s0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    srliw x1, 16, ->a3
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi a3, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 0x70010, ->s2
    add s4, s2, ->s3
    hl.lis -14, ->s2
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    ld [s3, s2.sw<<15], ->a2
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x8000000, ->t
    hl.lis 16, ->s2
    add s4, s2, ->s3
    hl.lis 34, ->s2
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.lw.po [s3, s2.sw<<16], ->a5, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -2, ->s3
    hl.lis 52, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -12, ->s2
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lhu.pr [s3, s2.uw<<1], ->t, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.slli t#1, 8, ->t
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add a3, u#2, ->s0
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x2000, ->s3
    hl.lis 0, ->a2
    slli s3, 32, ->s3
    add a2, s3, ->a2
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.madd t#4, s0, s7, ->a0, a1
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    or s7, a2.not<<15, ->a1
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    subw a5, x1.neg<<31, ->a1
    andi a1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.sbi u#4, [s4, 5]
    hl.lis 0, ->s2
    add s4, s2, ->s3
    hl.swi.upo t#1, [s3, 128], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwi.u [s4, 4], ->t
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.and a1, a1, ->t
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi a1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.swi.u a1, [s4, 0]
    add s7, u#4, ->s7
    bxu s7, 23, 64, ->s7
    sll s1, a1, ->u
    shi.u a1, [s4, 4]
    add s7, u#4, ->s7
    bxu s7, 23, 64, ->s7
    hl.subiw a1, 0x35d0b6, ->u
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    divu s1, u#4, ->a1
    hl.lis 24, ->s2
    add s4, s2, ->s3
    hl.sdi.po x0, [s3, 0], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.or x0, a3, ->t
    hl.lis -10, ->s2
    add s4, s2, ->s3
    hl.lis 18, ->s2
    hl.sw.upr a1, [s3, s2.uw], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    lhi [s4, 8], ->a3
    hl.lis -40, ->s2
    add s4, s2, ->s3
    hl.lis 23, ->s2
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lhu.pr [s3, s2.sw<<1], ->a0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
  expect: {a0: 0x86da, a2: 0x200000000000, a3: 0xffffffffffffbd24, a4: 0x4fc6d216, a5: 0x1ac5c9a, a7: 1, s0: -1, s1: 0x4877326a, s2: 23, s3: 0xfffffffffffec122, s4: 0x490, s7: 0x933aafba430aef41, x0: 0xfffffffffffec122, x1: 3, x2: 0xfff, t: [0xfffffffffffec122, 0xffffffff81ac5c9a, 0xffffffff86da003c, 0xf7c500], u: [0xffffffff81768be4, 0x121dcc9a8000000, 0xffffffffffff8411, -1], memory: {0x41a: a4c6, 0x490: 9a5cac819a5cda86 00000000, 0x4a8: 22c1feffffffffff, 0x560: 0000000000000000}}
- name: integers 8
  given: {memory: {0x400: f2de0b89bdb1c87a 4a9a5cff7729a0c6 431c4d5b160a714a c93be855bc05dba4 8a8b907b6b97c2f3 453021cbfbf7ba4e a3b5461dacb3b30f 8ad39b388add904b eecdc4ea1f66a943 864670b55eae77fb f1a302085c10a2dc 237374d1babd6ced 2a708836eadb64c0 66d2c8cad05fe867 80b1704f1f0e2244 1b3adc4964d93978 a15582608b7a1d80 9ea1b85356b124d4 98ea851f7698b8e9 b0915dbb8ded431b 7c068ae8892c5e13 924534786017b2e0 c23fd57d6e54d6c2 164c2bf816af0599 92bd7b6ef0051fa9 9e66f43353795d8e 50cd5ca1643f93f4 528affdcd0bbb2bf 5561db25cf2e1964 a834c817092e024c f604d6587b9e0f79 e4fbdd27a52f6019 928a0e4c3daec2f3 4fa91d9656f275cc 8200c9ee3c29988a 768c098e472888fe 08e47c90b3baebce 42aecd34e946b979 a626216a05a91370 b31457aa5765c9d6 78a081fbe5774d48 1a3b871153cee2fd 5e31072537505d31 8169929d4b2a5d22 94b584bd03abe956 c688fd0626c26399 47a33751a1dbdda0 c7fc518bfa61c5cf f7ba8e0b4d1657ef f212f7aa2cb2fd22 77a630edea5d9709 dc4c3b0faf63cfca 33fc3db60f70e4a6 b73b68722440b729 45c30713d8831fbe aec26231ab7a0a84 bb1a5c64f86734d3 cee3ed37b851b705 0651ddae8bc1884b 31cccdf698f945f3 28123c6af761745f aa8c861afc365710 7f0e1aefc2279459 c13042d827b53a2f 8df86e20f2d7634b 1fbe211dce4ad267 6b535cdce5c4c0e6 13df5d1f78811845 8df80f08e26e114c 122ffd43c39b5f11 0da8ffc742cc8c84 86a371382cd40ffa 5548afe54e750133 1aad4e0a1aca9df2 c113f0fc3714632b 79e075c8710af3f9 732b90ac622bfc6f 320de47b2df4f3ff c2c4cce3295fc487 d67badc2d0d7cb74 b268bba6c934ad40 4c84ded1ea083000 d5d075a05e85f92d c770302ea8a169c2 2f1345836fb4f3de 8c05b084be606a80 39910f76a967c356 e3c2360fd13f585f 18936b36c9b1f790 245735a661d7ba0b fb000979f14ca26f 7ef1eb4b35cf8f6d a90d287344aa94df d6ffe42552eed27e e0ad21af41a9fbf6 610e57278ce41b1b c288b590765a8718 12e77d16e384cbe6 b39ae55f43c61231 8792977ee2bb9945 05207f8797132c19 bce11797c13c518d 612ff2976fcf31c9 1a8d19c29b6229a9 0b257cd9519cdac0 a33cbe49be43c0fd b3475a33f58d5ed6 947c66284171da99 d74d323c3ff9104d a6643a9b372c7287 ddefa8fef51d0126 7254c4ea1650a1b8 b3f3328787df8ba7 3f3f64bd043f76e3 842c45ff54e3d510 3fa8d49ad0d61831 7dc9d22f7f07c965 529965a89967632b c15dc41f1a83fd4a 4e8606ab3a682241 3c6cabc45b161347 5f22a6490ef01fd6 3aa297bfbc4c8c36 498c33c9073693b4 40d7fb331b13cdda fd86bc3f8dfb094b 8185aeda7c65b114 b0f660391d6c87b3}}
  run: |
    C.BSTART.STD FALL
    hl.lis 0x14b39762, ->a0
    hl.lis 1, ->s3
    hl.lis -0x36da3c55, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    hl.lis 0x55a35dc9, ->a2
    hl.lis 0x7e460ab3, ->a3
    hl.lis 0x2f5e2d8, ->a4
    hl.lis 1, ->s3
    hl.lis -0x787db64b, ->a5
    slli s3, 32, ->s3
    add a5, s3, ->a5
    hl.lis 0xd34946a, ->a6
    hl.lis 1, ->s3
    hl.lis -0x16e7944c, ->a7
    slli s3, 32, ->s3
    add a7, s3, ->a7
    hl.lis 0x1e51e27e, ->s0
    hl.lis 1, ->s3
    hl.lis -0x66d72428, ->s1
    slli s3, 32, ->s3
    add s1, s3, ->s1
    hl.lis 1, ->s3
    hl.lis -0xed869ca, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    hl.lis 0x7e3cfcb0, ->x1
    hl.lis 0x51230753, ->x2
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    mulu x1, x2, ->t
    (addi s3, 1, ->s3)*5
    addi zero, 37, ->x1
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    muluw s7, x2, ->s0
    (addi s3, 1, ->s3)*5
    addi zero, 61, ->s0
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    divu s0, t#1, ->a7
    addi zero, 49, ->a7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 0x2fc
    andi a0, 1, ->s3
    setc.eqi x1, -65<<22
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.remw a5, s0, ->a5, x2
    addi zero, 13, ->a5
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    madd x0, s1, x0, ->x0
    addi zero, 62, ->x0
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.div x0, x0, ->t, t
    addi zero, 17, ->x0
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.rem s0, t#2, ->a1, s0
    addi zero, 12, ->s0
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    BSTART COND, 120
    andi a1, 1, ->s3
    setc.geu s3, zero.uw
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s6
    C.BSTOP
    C.BSTART.STD FALL
    hl.divw a0, a0, ->t, a0
    addi s3, 1, ->s3
    addi zero, 54, ->a0
    hl.remw x2, a0, ->a4, x2
    (addi s3, 1, ->s3)*2
    addi zero, 34, ->a4
    rem s1, s1, ->t
    addi zero, 61, ->s1
    mul a5, x2, ->a6
    addi s3, 1, ->s3
    addi zero, 0, ->a5
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    remw a5, s7, ->t
    addi s3, 1, ->s3
    addi zero, 54, ->a5
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -74
    subi s6, 1, ->s6
    setc.ne s6, zero
    (C.BSTOP; C.BSTART.STD FALL)*2
    addi zero, 1, ->s6
    C.BSTOP
    C.BSTART.STD FALL
    hl.divu a3, a6, ->t, a3
    addi zero, 31, ->a3
    mulw a5, a5, ->a5
    (addi s3, 1, ->s3)*5
    addi zero, 37, ->a5
    divu a3, a7, ->a1
    (addi s3, 1, ->s3)*5
    addi zero, 37, ->a1
    hl.rem t#1, a5, ->a2, a4
    addi s3, 1, ->s3
    addi zero, 14, ->a4
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.maddw zero, a2, a3, ->a2, a0
    addi zero, 59, ->a0
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu a2, a2, ->a2, t
    addi zero, 1, ->a2
    hl.divuw a2, a2, ->s1, s0
    addi zero, 31, ->s0
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.divu s0, s7, ->a0, s0
    (addi s3, 1, ->s3)*5
    addi zero, 48, ->a0
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.divw s0, s0, ->x0, x0
    addi s3, 1, ->s3
    addi zero, 12, ->x0
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -143
    subi s6, 1, ->s6
    setc.ne s6, zero
    C.BSTOP
    C.BSTART.STD FALL
    C.BSTOP
    C.BSTART COND, -0x19b
    subi s5, 1, ->s5
    setc.ne s5, zero
    (C.BSTOP; C.BSTART.STD FALL)*2
    addi zero, 1, ->s5
    (C.BSTOP; C.BSTART.STD FALL)*2
    addi zero, 1, ->s6
    C.BSTOP
    C.BSTART.STD FALL
    remw x0, x0, ->a2
    (addi s3, 1, ->s3)*5
    addi zero, 46, ->a2
    hl.divuw a7, x0, ->a7, a0
    addi s3, 1, ->s3
    addi zero, 5, ->a7
    mulu a0, x0, ->x0
    (addi s3, 1, ->s3)*2
    addi zero, 34, ->x0
    madd x1, a0, a0, ->a3
    addi zero, 23, ->x1
    muluw a4, a6, ->a4
    addi zero, 47, ->a4
    maddw a5, a1, a3, ->x2
    (addi s3, 1, ->s3)*5
    addi zero, 23, ->x2
    div x2, a1, ->a1
    (addi s3, 1, ->s3)*2
    addi zero, 62, ->a1
    hl.remuw s1, s1, ->s1, t
    (addi s3, 1, ->s3)*2
    addi zero, 63, ->s1
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.divw t#1, a4, ->a4, a1
    addi zero, 2, ->a4
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -127
    subi s6, 1, ->s6
    setc.ne s6, zero
    C.BSTOP
    C.BSTART.STD FALL
    mul a4, s7, ->s0
    addi zero, 15, ->s0
    div a2, a1, ->a6
    addi zero, 9, ->a2
    madd x0, x2, a6, ->a0
    addi s3, 1, ->s3
    addi zero, 34, ->a0
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    maddw a0, s0, a6, ->s0
    addi zero, 22, ->s0
    mulw a0, s0, ->x0
    addi zero, 30, ->x0
    mulu x0, x0, ->x2
    addi zero, 21, ->x2
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    remu x2, a4, ->a3
    (addi s3, 1, ->s3)*2
    addi zero, 39, ->x2
    madd x2, s7, x2, ->a5
    addi zero, 15, ->a5
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -219
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    C.BSTOP
  expect: {tpc: 0x100760, a0: 34, a1: 1, a2: 9, a3: 1, a4: 2, a5: 15, a6: 46, a7: 5, s0: 22, s1: 63, s3: 42, s7: 0x6ca194c3d16ea46f, x0: 30, x1: 23, x2: 39, t: [1, 1, 0, 0]}
- name: calls and atomics 1
  given: {memory: {0x400: 954285ac234ba231 7d5d8b7b1633e8da f49dd8638b00a3bf 42b81fe830908082 611b8e8e2bec8db8 c3331c9334d0c98b 3cfb84c70e73db1f 312072067ca68320 a41cb29e71d22ef4 600f7768af936fe0 fd6ca609e60e2a56 c916cc722bc07fdb 099761fdb5e426ba 439e6a0502eb001e b6757cb75d9c3669 9eb3a7dc0abd4963 7ac833c0c198b3e2 c5787a82d9f0bf92 ed79f18fde8dea50 b57519d51620bc5d a3d4db5476eea740 98ff60d2be1bfb73 7c4826b043c5340a 869cc6eecd46c44c 79bfd90262390bdb c0ac31bc61e3d387 24a5ed3aad715728 0c25c4b9a6f0cd9c a92d5ca974153f8e 12b0d2fb852e8873 240bb9b1473ed146 6c89ad60f05fc168 5e179af34e40f3e3 0e12ded540831977 c25e7e31888d4a4a b3adccb7550eda13 d93c128798ab4b4a a968ec29de277dc0 04a433907e42a3ed c52bae295c677b06 d9a423ffbb2de3f7 471c130e8fd92aa0 6b79c2c014bfea43 e1ddbe34345179a2 f33d146340e465e3 57828b427b1dad3c 66dd464fc5f0c884 5ea4d5c43f22b0aa badc35e9534aad83 e9ed472e105d50ce 898b11403f44fd29 a2df12a811efb972 b3ba136c882de7a9 e45a89f72884996d 3db2892113af67ed 8add792005493bcd c75693ffe057ba9c b20d728a3611db20 ac9bd78e6e2f74bb 353d85d46d0b5482 09ca24b445033427 33e64f0cecd7bb5f a588afa13aef4860 212b0874815eaf89 405ceffc8a864fa9 da94953eae49840d f57b967ee848c8f2 72e71c0c465b076e 5626519b533d45ee 276c0b4d49ac7ae1 46cafd34861de1f4 0b9b8f05f9785e13 d215abcd1463e53f cd90e29df3c2ca1b e334630e78baab04 9cdc2c727cca1470 5bbdf4cb1fa6983a d85a9ac7f5b671bf 680a79449c32fee8 4e6e81b6b29ccba0 5234c8bb0b8fef45 53d2ea4b2380c674 2703504bdccc506a 0c93c8346e68351a cf1bde668cb1eea5 ab2b548a8bd3baf8 168c2f2553c0421a 95051713acc341d4 4d9a2cb14d9ab208 570e68f991e36e3d c78bf19729b79bc3 7cfb16c0a65194fb f8ba54db4c06a357 4a6f8b3e060e46f7 3b29f98cc5894cba 9c2d32e42b6e88d2 b28f344df28ab40a bb2aebe55e944647 2f28f5dfe261fe1c d1c984eaf1116582 80a0949bdca761be f92005d03adc8e55 b3e3c9fbe124b8ee 7b3907493000a9c9 cd64688f430509cf 79091ed76ba32ade f208da030a622416 f9de8200076c7c35 ba74aad509619eee 6199c99e6a330a7c bed33012eb12e0d7 715b7e9db3fda9cb 75657fc64fe68ccb 7035eca76e18b237 957a1403b5730909 9b5cfd0638ca7ed3 dcce579552f918ef 5e9003ed9cce3ba5 1529ea7a7596ef67 1b5cb40220a1c95d fd225ebc69b1700a 9fef3ae602b35dfd e57db6376b24c9cc b509ac61b696a60d 71db9c820020386a 5de854b52eb8007d 5ccff006c6248089 b0a64b2bab6083aa}}
  run: |
    C.BSTART.STD FALL
    hl.lis 1, ->s3
    hl.lis -0x21c49da1, ->a0
    slli s3, 32, ->s3
    add a0, s3, ->a0
    hl.lis 1, ->s3
    hl.lis -0x15c5c39f, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    hl.lis 1, ->s3
    hl.lis -0x63e70717, ->a2
    slli s3, 32, ->s3
    add a2, s3, ->a2
    hl.lis 0x3e7ff333, ->a3
    hl.lis 0x4b0d4224, ->a4
    hl.lis 1, ->s3
    hl.lis -0x71124d54, ->a5
    slli s3, 32, ->s3
    add a5, s3, ->a5
    hl.lis 0x4444e946, ->a6
    hl.lis 1, ->s3
    hl.lis -0x51da2863, ->a7
    slli s3, 32, ->s3
    add a7, s3, ->a7
    hl.lis 1, ->s3
    hl.lis -0x334a1730, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 0x5e53f1ba, ->s1
    hl.lis 1, ->s3
    hl.lis -0x52d8302a, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    hl.lis 0x7326414e, ->x1
    hl.lis 0x5aa551d6, ->x2
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -1, ->a4
    hl.mulu a3, a4, ->t, u
    c.sext.w a4, ->t
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lui 0x200000, ->a3
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    srliw t#1, 23, ->x1
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    xori a7, 0x7ff, ->x0
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, s0, ->s0
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.divw x1, s7, ->t, a6
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu s0, u#1, ->x1, t
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ne a4, zero, ->a6
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    xorw u#1, t#2.sw<<1, ->s1
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    sra a6, x1, ->a6
    srli a4, 1, ->zero
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    xor u#1, u#1<<29, ->a7
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    cmp.andi u#1, -0x100, ->t
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.miadd s0, a5, 0x200, ->x1
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    muluw a4, a4, ->a4
    addi s3, 1, ->s3
    addi zero, 42, ->a4
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    remu a4, a4, ->a7
    addi zero, 21, ->a4
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.rem a3, a4, ->a1, s1
    (addi s3, 1, ->s3)*5
    addi zero, 4, ->s1
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.madd x0, x0, x0, ->x0, a7
    addi zero, 8, ->x0
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    mulw a7, a5, ->a2
    (addi s3, 1, ->s3)*5
    addi zero, 15, ->a2
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 1, ->a5
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    xoriw s7, 1, ->a6
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.addi a5, 62, ->x0
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    maxu zero, a7, ->a2
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    bxu a2, 1, 1, ->s1
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, x2, ->x2
    madd x0, a3, s1, ->t
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.andi x1, -0x1000, ->a6
    andi x2, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 4, ->s2
    add s4, s2, ->s3
    shi zero, [s3, 0]
    sbi x2, [s4, 6]
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.ldi [s4, 1], ->a3
    hl.lis 19, ->s2
    add s4, s2, ->s3
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbui.po [s3, -0x200], ->x1, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.div a6, a3, ->u, a6
    hl.lis 28, ->s2
    add s4, s2, ->s3
    hl.lis -55, ->s2
    hl.lwu.po [s3, s2.neg<<15], ->t, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 20, ->s2
    add s4, s2, ->s3
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwui.upo [s3, -1], ->a1, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    C.BSTART.STD FALL
    andi x1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 220, ->s2
    add s4, s2, ->s3
    hl.lis 52, ->s2
    hl.lwp [s3, s2.neg<<2], ->a7, a4
    sub x2, a6.sw<<16, ->t
    hl.lis 0x2b8, ->s2
    add s4, s2, ->s3
    hl.lis -42, ->s2
    ld [s3, s2.sw<<4], ->a3
    hl.lis 0, ->s2
    add s4, s2, ->s3
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwi.upo [s3, -0x10000], ->a3, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    maddw a3, t#1, t#1, ->s0
    hl.lis 40, ->s2
    add s4, s2, ->s3
    c.ldi [s3, -4], ->t
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 3, ->a4
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -86
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    xor s7, a0, ->a0
    c.sext.b a7, ->t
    sra t#1, x2, ->t
    hl.div t#1, a0, ->a7, t
    sll t#1, t#3, ->a3
    cmp.geu a2, a3.uw, ->a4
    bic a3, 63, 8, ->s1
    cmp.eq s1, a4.uw, ->discard24
    bis s0, 8, 3, ->a1
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    rem a1, zero, ->s1
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    andi a2, 0x1f0, ->s4
    add s4, s8, ->s4
    sw.umax.rlf [s4], s0
    lw.smax.rl [s4], s1, ->a6
    ld.umax.aqrlf [s4], x0, ->u
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
  expect: {a0: 0xcd9b70414e8452df, a1: 0xffffffffc52d9ffc, a4: 1, a5: 1, a6: 0xffffffffc52d98fc, s0: 0xffffffffc52d98fc, s1: 0xffffffffc52d9ffc, s2: 40, s3: 0x31a24b23c52d9ffc, s4: 0x400, s7: 0x744b8950ef3a841d, x0: 63, x1: 2, x2: 0xef9a18f0942354ba, t: [0, 0, 22, 0xdae833167b8b5d7d], u: [0x31a24b23c52d9ffc, 0, 0x3e7ff332], memory: {0x400: fc9f2dc5, 0x4b4: 0000ba}}
- name: calls and atomics 2
  given: {memory: {0x400: 04b61c879c51d2fe 00db0e9beaf3b513 6feef9e543eb2ed8 27183bb94533cac8 21c64d2369ed32f2 af4ff3c00d8ea71d f2298820fdcb38d5 58c349299c634628 0d4dc5c1d7f1d268 88c58a821fb06515 66526d0ab5add9db 001aacd3068c0b2e 769f1dcd724bedcb 508b497b12aab75f b54b55f3ffe3c78c fc1fe63dbdfdbcdc 8c339fe6def65ce5 31d7005d98f9210e 6fea816c93f3ca68 5631ca8cc1527de4 b4aa12589eb30978 cd0b7ac99b086b85 bca463763ea27e7f 0c2433fa04239ed1 476d8a261f7534c7 f9a7bf86ec96a0c2 8a83294db93fd9f0 3206d31b5dc1d039 f902452ce36f0c0b 8b095c3160248d22 2d1be752e337e620 efe4728669a9aca5 c7f9ee679a89d33d 8944b43c5a6e595b 72a8b143f62eefc1 02e7cf57f1d8696f 6ab023bd4e03b44e 18c8375d8e0f6f45 44693f44f5e2cfca ca5356c65838f86b 67a2f2869834540d ba01d3ef0cca5efc da7c1d216014ff2c f838269409432dce 5072ad70be67fcc7 1400f4d1ebbed69d e788b3c5f74e9e55 5b119cd4f8122623 367da47084d3eb48 a19d89d8f9375cda a6f727c81aedfd38 8ee4833f4426e13e 3756449d4c6fe9e6 bcd9bdcc8f2bb32c 1b8f2c732de98571 9d376928327d6c88 14f9b8f867f2c27e 2bd4a4d748daae78 0855824087e5eb6c 53f9257dc66fd6fe d4327dc42c5a633b 091ad4472caea0d6 876a9565664a203e 8fe7bd4a8c65662a ca3834374b2e16dc 798ca75d98e9cfb2 ed7329ebe570ccbc 93aeaff00d1dde76 2638fc19f4bc2ea2 948c3ef41f1f800f 34151d0c53e8c7f1 2acf91e196b55c6e da25e8fe578cbf6b f1d643f0816101a0 ba3a8923a3f3dfef 21bcac1fb954b2b6 ff1e7f4272aa6e3c de7763c4db8a4db8 368e220bc314a696 40ce30f12d8cabc5 7c88c52f3145c843 75f5a3d0bab61929 a3a0c75ae95d5b9e c3db55aca317fbbc d8f5ce489f5e7eae abac3401dc32ad4f 4826d54fc40b0160 9b824fee10fb0219 b29eab02cbd77be1 c85eb52a0c533505 afa25d6323150152 d0ca544b593cb7fb a939a8b98f4e7227 debbff710d1e08e9 284b3de6a8a4ccf5 81b5a79bae1bf0e5 9fc6c141a47d0f7b e89333c95d1db0b9 baf7a93787555822 e84485313bb23f81 54f7fe56c99343c5 398637a23e95de4e e343ee0f6dda2642 bc137ae0727a65f5 0bc372629432bf38 8345a83a7bbbbb71 96e4a58f333880fd 1e84e97891f23fb2 4eb07413e7c8c351 9a02d9b2a0f4d624 a725fc28673c61e6 c5f7ea89d2034803 337912c716d6aa2d cffe62bef39f7482 f18c254f7807b993 a9e689a19ecb47d8 731a723ef8db0212 b22a715594a3a7df 40457ae75cc1be9d 7806278be351272b cc75b8f886dddd9e 138ed071eaee0718 957a3ef5d5916f90 6721df598bb5003b b767a5b64bf27ddc 97e1e1330fd9a29b 0c4d023782b21a7f b2802f658505891d}}
  run: |
    C.BSTART.STD FALL
    hl.lis 1, ->s3
    hl.lis -0x17430461, ->a0
    slli s3, 32, ->s3
    add a0, s3, ->a0
    hl.lis 0x45cb6566, ->a1
    hl.lis 0x8fe99e6, ->a2
    hl.lis 1, ->s3
    hl.lis -0x14819502, ->a3
    slli s3, 32, ->s3
    add a3, s3, ->a3
    hl.lis 0x7c56305e, ->a4
    hl.lis 1, ->s3
    hl.lis -0x37939ec5, ->a5
    slli s3, 32, ->s3
    add a5, s3, ->a5
    hl.lis 1, ->s3
    hl.lis -0x55a709fd, ->a6
    slli s3, 32, ->s3
    add a6, s3, ->a6
    hl.lis 1, ->s3
    hl.lis -0x58be5a7b, ->a7
    slli s3, 32, ->s3
    add a7, s3, ->a7
    hl.lis 1, ->s3
    hl.lis -0x1f3d20dc, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 1, ->s3
    hl.lis -0x10455032, ->s1
    slli s3, 32, ->s3
    add s1, s3, ->s1
    hl.lis 1, ->s3
    hl.lis -0x5d761678, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    hl.lis 0x256eb9ff, ->x1
    hl.lis 0x7ba532f1, ->x2
    andi x0, 0x1f0, ->s4
    add s4, s8, ->s4
    addi s4, 36, ->s3
    addi zero, 28, ->s2
    C.BSTOP
    MCOPY [s3, s4, s2]
    C.BSTART.STD FALL
    ldi [s4, 4], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 5], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 6], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 7], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 8], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART.STD COND, 184
    andi x2, 1, ->s3
    hl.setc.geui a7, 0<<7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    divw a0, x2, ->s0
    addi zero, 16, ->s0
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    divuw s1, s1, ->s1
    (addi s3, 1, ->s3)*2
    addi zero, 59, ->s1
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    remu s0, x0, ->a0
    addi s3, 1, ->s3
    addi zero, 57, ->a0
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    divu s0, x0, ->x1
    (addi s3, 1, ->s3)*2
    addi zero, 27, ->s0
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu s0, x1, ->t, a5
    (addi s3, 1, ->s3)*2
    addi zero, 61, ->a5
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.divu a5, s1, ->x1, s1
    addi s3, 1, ->s3
    addi zero, 16, ->s1
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    muluw a6, a0, ->a1
    (addi s3, 1, ->s3)*2
    addi zero, 11, ->a1
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.remw a1, a4, ->a2, a4
    addi zero, 30, ->a4
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.madd a5, s0, s7, ->a4, t
    addi s3, 1, ->s3
    addi zero, 42, ->a4
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    (C.BSTOP; C.BSTART.STD FALL)*2
    addi zero, 1, ->s6
    C.BSTOP
    C.BSTART.STD FALL
    andi a4, 0x1f0, ->s4
    add s4, s8, ->s4
    addi s4, 39, ->s3
    addi zero, 17, ->s2
    C.BSTOP
    MCOPY [s3, s4, s2]
    C.BSTART.STD FALL
    ldi [s4, 4], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 5], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 6], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 7], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    C.BSTOP
    BSTART DIRECT, 93
    C.BSTOP
    BSTART DIRECT, -90
    setret 3, ->ra
    C.BSTOP
    FENTRY [ra ~ ra], sp!, 40
    C.BSTART.STD FALL
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu a3, x0, ->a4, a4
    addi zero, 53, ->a4
    divuw a4, a4, ->x0
    (addi s3, 1, ->s3)*2
    addi zero, 42, ->x0
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu a4, x0, ->a4, x1
    addi zero, 8, ->a4
    hl.remw a3, s0, ->a2, x2
    addi zero, 19, ->x2
    andi x1, 0x1f0, ->s4
    add s4, s8, ->s4
    ldi [s4, 0], ->s2
    casb.aq [s4], s2, s7, ->u
    ld.umax.aqf [s4], x2, ->s1
    ldi [s4, 0], ->s2
    hl.casd.rlf [s4], s2, x1, ->a0
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    FRET.STK [ra ~ ra], sp!, 40
    C.BSTART.STD FALL
    hl.subiw a0, 0x1abd10, ->x0
    c.zext.b a2, ->t
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART DIRECT, -118
    c.setret 2, ->ra
    C.BSTOP
    FENTRY [ra ~ ra], sp!, 40
    C.BSTART.STD FALL
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu a3, x0, ->a4, a4
    addi zero, 53, ->a4
    divuw a4, a4, ->x0
    (addi s3, 1, ->s3)*2
    addi zero, 42, ->x0
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu a4, x0, ->a4, x1
    addi zero, 8, ->a4
    hl.remw a3, s0, ->a2, x2
    addi zero, 19, ->x2
    andi x1, 0x1f0, ->s4
    add s4, s8, ->s4
    ldi [s4, 0], ->s2
    casb.aq [s4], s2, s7, ->u
    ld.umax.aqf [s4], x2, ->s1
    ldi [s4, 0], ->s2
    hl.casd.rlf [s4], s2, x1, ->a0
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    FRET.STK [ra ~ ra], sp!, 40
    C.BSTART.STD FALL
    cmp.ltu s1, a1.sw, ->a4
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    C.BSTOP
    C.BSTART COND, -181
    subi s6, 1, ->s6
    setc.ne s6, zero
    C.BSTOP
    C.BSTART.STD FALL
    C.BSTOP
    C.BSTART COND, -195
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 0, ->ra
    C.BSTOP
  expect: {tpc: 0x100588, a0: 41, a1: 11, a2: -18, a3: 0xeb7e6afe, a5: 61, a6: 0xaa58f603, a7: 0xa741a585, s0: 27, s1: 41, s2: 41, s3: 1, s4: 0x400, s7: 0xdb02f88fa5c45e40, x0: 42, x1: 1, x2: 19, t: [0xee, 0, 27], u: [1, 4], memory: {0x3f8: 4005100000000000 0100000000000000, 0x447: 21c64d2369ed32f2 af4ff3c00d8ea71d f2, 0x5a4: 367da47084d3eb48 a19d89d8f9375cda a6f727c81aedfd38 8ee4833f}}
- name: calls and atomics 3
  given: {memory: {0x400: 5668448b6e77ff0c 73aa0241eb25f016 62f88c65f08b05a6 99bf5d47936b2b02 d3c7aa1cd3cf4b46 54b088c9cda5100c 0d09883fb8dc5434 7fe59dc4177cf03a 178e23235923d17a 2bca38c918d4ff69 8ab5ae4fca52fd6e 4cd0e2635f0bb4f0 0a72cf561871c3ad 627681590ce3b9c0 329319c4a37d8675 6aa29f4556718486 f9a650561a0d5d34 1d9e10a49365797e dd5507b24687b96e 99fa40ea1cba4ce4 80fe96f374468f43 fb550eee931e1874 9f323b1d9caab0b9 a0d9d2abc9747ece fc934f02bfca88be dbae2ecc830c9047 9d06a2c844ec2978 01d9a74b9e657641 8e3abdf21cd07982 9b3f9016d34d269f fc4bc4047c48924f 3ae6a66ec89185cc d600692aa8bf4b70 91566f53f9f50e0c db0016ef2d085d2b 17f3c7246d10ab9f 99a14014a3aeb3df 8a04476b11851e71 cfed68fe734faeb0 d9049e36d4304c4f 06ec5dd94a6a5bc1 58e69b8b062a12f1 dffff1781acf748d c634c645c6a3b125 797afd523351699f 6362306cb0e6d2f4 d25372d20ee093f3 45e606b3f6c98634 bc47f3c0167a4e02 c3813d2a8785638c 6e2ef6e062e67368 ed4acdcf4d5f3ce6 eaa7f36d61630c3e d87da18368c110b0 c5046957f6eeee6a ce021a7f7ccd61ea 56a18058aac69426 ceb1b75887256367 233fa5f69a98a521 c6d5763354f8f645 5ffa04fb16740bbd b0a6278245448fb0 0207dbaafa990abb 7c31dfbb88dc0e0b 2ad64815b73c60d8 b5f63c44bef956b1 a1983def0480aea6 8bd8907f147aa832 5d8d1bfa7fc1dfb0 09a35266408ab295 feddf911569f13ec aae22b02b22be0de 4e36491605e78193 8bce0de88c3da7a3 f67a5147c0f2c7d9 9fac071175fe6b22 fb95072cbdb916ac 7a13ee0332ebbaf8 794adbee6803b0f0 9204cadc7e287add 3c0219185911f43e 3841681bc5eaaebf 3bb4ab11adfa0c15 bbf61d3df518ff45 e8a5e56e318ce992 3f2a7a42159e668c faa7300ea03f61a6 762e9915c0b40969 80983a78b3f48b73 f2923fa6dfb18109 e2d10f95bee28f99 eb003d4ae7fcbb5b 9bb3aaef3c204a74 bf88100be5d4a6ad 5ebb5cddd660dc7c 198518ddeb1a4617 5dee09e0cb7da0ae 598c43515338521a 9287361e635d567f 876ae94e8c3e189b cac0a5e90dd706f5 df52574b73da90bd 717c0d557565191f 8c0f46ef0fe4c775 02d2c228733dc98d f015059e8c1c7504 c83e00812ad342e2 59f8b687758a841d adf59e023fbcc031 0ce5da4492855f80 faaf86407bf89373 590f5ebd98b378ae 39ddd96e7365d6be 1250da9a0d1feb94 4390611445fd4a54 c94c29496d2a341c b8b2165a44f25b8b 42063454101f4078 15c5d835587c2d0b 876ea1f8ca3a2e2f 67e00d7729da1f29 bcdc222531dc6588 9399e6751f4a18de 394e2be4721cbd81 03a11dcbca44db30 8da25b3e00361d77 7141a9ce12331b5f 302d51659727b934}}
  run: |
    C.BSTART.STD FALL
    hl.lis 1, ->s3
    hl.lis -0x1863fcf7, ->a0
    slli s3, 32, ->s3
    add a0, s3, ->a0
    hl.lis 1, ->s3
    hl.lis -0x5f958632, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    hl.lis 0x6ab59b08, ->a2
    hl.lis 0x6bac7b67, ->a3
    hl.lis 0x66c26293, ->a4
    hl.lis 0x3ad193a, ->a5
    hl.lis 0x65837831, ->a6
    hl.lis 0x36cf8bac, ->a7
    hl.lis 1, ->s3
    hl.lis -0x296d6dfa, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 1, ->s3
    hl.lis -0x5b4d3e34, ->s1
    slli s3, 32, ->s3
    add s1, s3, ->s1
    hl.lis 1, ->s3
    hl.lis -0x125ce0b9, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    hl.lis 1, ->s3
    hl.lis -0x17d3b649, ->x1
    slli s3, 32, ->s3
    add x1, s3, ->x1
    hl.lis 1, ->s3
    hl.lis -0x5c3d2bad, ->x2
    slli s3, 32, ->s3
    add x2, s3, ->x2
    andi x0, 0x1f0, ->s4
    add s4, s8, ->s4
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwuip [s4, 3], ->a2, a7
    hl.lis 16, ->s2
    add s4, s2, ->s3
    hl.lis -12, ->s2
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwu.po [s3, s2.uw], ->a7, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 24, ->s2
    add s4, s2, ->s3
    hl.lis -30, ->s2
    hl.lh.po [s3, s2.neg<<30], ->u, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    addi a7, 0, ->t
    c.cmp.eqi t#1, 0, ->t
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, x0, ->x0
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    cmp.lt t#1, a7.alias3, ->a0
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.bfi u#1, s0, 56, 16, ->a1
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    xori u#1, -2, ->a1
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.addiw u#1, 1, ->a6
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    andiw u#1, 0x7ff, ->a2
    andi t#1, 190, ->t
    andi a1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 12, ->s2
    add s4, s2, ->s3
    hl.lwui.po [s3, -0x100], ->t, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 49, ->s2
    add s4, s2, ->s3
    hl.lis -33, ->s2
    sd.u a6, [s3, s2]
    hl.lis -4, ->s3
    hl.lis 156, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -32, ->s2
    sw s0, [s3, s2.uw<<2]
    lhui.u [s4, 16], ->t
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.subiw t#1, 0x1fffff, ->a0
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, x2, ->x2
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.zext.b x2, ->t
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.ltui u#1, 0xefffff, ->a1
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    subw a0, a1.neg<<19, ->a7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    bxs a7, 31, 17, ->a4
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    addiw a1, 0, ->a2
    hl.cmp.nei s1, 0, ->u
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    hl.misub s1, x2, 0x1957d, ->t
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    sraiw a7, 0, ->a4
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    srl s7, u#2, ->a3
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    mulu a2, t#4, ->a1
    andi a6, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -1, ->s3
    hl.lis 62, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -46, ->s2
    sw.u u#1, [s3, s2.uw]
    hl.lis -128, ->s2
    add s4, s2, ->s3
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.ldip.u [s3, 128], ->a7, s0
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    lhi.u [s4, 14], ->a0
    hl.lis -0x200, ->s2
    add s4, s2, ->s3
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwui [s3, 128], ->a4
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    cmp.lti a0, 8, ->a3
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    addi a6, 0x800, ->s0
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi s0, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 6, ->s2
    add s4, s2, ->s3
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.lhi.po [s3, -1], ->a6, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.shi.upr t#1, [s4, 2], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 4, ->s2
    add s4, s2, ->s3
    hl.lis -29, ->s2
    hl.sh.po a6, [s3, s2<<1], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbuip [s4, 8], ->a3, t
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0, ->x0
    hl.cmp.gei t#2, 10, ->discard24
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi x0, 0x1f0, ->s4
    add s4, s8, ->s4
    addi s4, 8, ->s3
    ldi [s4, 1], ->s2
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    casd.aqrl [s3], s2, a5, ->x0
    addi s4, 8, ->s3
    sw.and.rl [s3], x2
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    ld.or.rl [s4], a5, ->a4
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi x1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 12, ->s2
    add s4, s2, ->s3
    hl.swi.po u#1, [s3, -1], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 4, ->s2
    add s4, s2, ->s3
    hl.shi.upo x0, [s3, -0x7821], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwip [s4, 5], ->t, a2
    hl.lis -16, ->s2
    add s4, s2, ->s3
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    ldi.u [s3, 32], ->a2
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwi [s4, 3], ->a4
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a5, ->a5
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    srai t#4, 16, ->a5
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.ccat t#1, a5, 0, ->x0, u
    max u#2, t#1, ->zero
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    remu s0, u#1, ->a2
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    cmp.gei x2, 1, ->a6
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    slliw a2, 4, ->a7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.misub s7, t#1, 0x40000, ->a3
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.movi 1, ->t
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.divw u#1, s1, ->a6, u
    andi a6, 0x1f0, ->s4
    add s4, s8, ->s4
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    lw.and.rl [s4], a3, ->a6
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    casw.aqrl [s4], a6, x1, ->t
    addi s4, 6, ->s3
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.cash.aqrlf [s3], t#1, a6, ->a0
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
  expect: {a0: 0xcff, a1: 0x4f4c30d4, a2: 0x3cc7, a3: 0xa6de22304c36d114, a4: 1, a6: 0xffffffff8bed797e, a7: 0x3cc70, s0: 0x3cc7, s1: 0xa4b2c1cc, s2: -16, s3: 0xcff776e08245114, s4: 0x400, s7: 0x4fb016152e0d0f73, x1: 0xe82c49b7, x2: 0xd926c161c74c32bb, t: [0x8245114, 1, 0x2694c6aa, 0xae], u: [0x2694c6aa, 0x2694c6aa, 1, 0x34c6], memory: {0x400: 145124086e77ff0c 3a100c0300000000, 0x4c2: 7d2588be, 0x4d0: 01000000, 0x540: c734000000000000 58e69b8b069292d6, 0x5b4: 73aaee6ace021a7f 01000000}}
- name: calls and atomics 4
  given: {memory: {0x400: 4f32e29800f34a24 8908d5d515f319d8 ab6365bbb20790ee cbbddb85a7e0c48c 039bdb178ec72d59 1fdd4712c7ea1847 424ebc555d77b76e cbac5abbc5d0cbf6 2b2aa357a873b245 787b5dc875a1ecbb 8aa2f2eb8c86249f f79ac68c5faa6f23 2a7a601b1f9915c4 fc52d2aecf81ee92 b080dd9a74ab3dd2 b6ee45869b07e1e7 03839b1dabee5b25 cf1a06a6d6738cc1 eb308d4ba06d023e 538a3fd93cae07d5 362c6e197ba88c0e 4f3f1582d8a2be02 fd15ffd59127937b 8e823c49ea992f6e 03d592c0a10fc693 0ec9766d62b08d85 ca0219bec7da464d 44e8604a1739b1fb 83afe2d2a005b205 a153f2a1414d1b4e f41b34dde9648f0a 04c551a3c12948fc e7fc566a5fee2176 bb5e9bf6616fd9f3 75bba3498d40a5e0 738af07e0e4acb12 e5527f53827b63c2 d844fe1400b4bb83 92b777d72477d31b 583cbaeea709ab95 fe7d3491dd6f18db 0831cca2a7ce5a36 577a968ff1d32c9c 7edeb83573c91114 c6e56c1a5d9a8f4d ed38940e049b9f0d 2c9cd6dc6d0b5eeb b1793c67c72fcf2c 651e15ccd8617628 820b5b8c251e4d2f caaf636dfef43ff8 98be40f9600d1750 ecd5d52edf12e8d8 1e92b3f9dbf79794 ac4401ea35db5725 4ab04032179a5a53 52c5dcf68d21543a 9a7d2df1d12ec38c 5cc9d0410de6cb93 71caf0b24d1f26c8 b7c5db79eebc33dc 59bad7510743f2db 6596fd2f8bb70997 fce44ba70f71e7dd 22665835013e03ac 4054352c2fbbe3b1 e23cea465391d6f3 064d81e6f9352956 bc7fd02d2ee1d374 dd579920529380f1 7ff9d8a5b6df19ec f1d79d290270d92b a3c26de74e8c59b7 e7f6306d7e705acd cba9321cf73673f0 f840dfc7e75dc6bf 98429764dbedfd6a 616bfbbeb6ac6ba4 2e79f6e8268677f4 d3bdb02d0c865622 f8ec8049642532d7 aa569da410c72dce 7f26ab2dcb251b6d 1b4a54016e8d2b5c 3f47143347867aea 429722fea2b6f9cd a0af0be2cd5b04eb d5ace64954e2d2c5 884333bddfa9abc9 18cad89893c60609 ebdecd5c9758029d cfded7f263ac38ae 567207d52b1ac104 83567733b48037ac 23b8f4130931c1c8 e65f121f975ec9e3 5973c337ebaa793a 65d847a6ee37c6da 1d5f885816938187 4406b199d37648c7 29b6ac184595122c fcc89035c18d9bc3 631ca8337a458278 b51ddf3d6f07bf05 a2b25237d2cde8b6 bd044575ff5f19d2 e79ee89dd1806d05 89b4d50f8afdfa4e 8beae5e4ad59df05 2c588334020c8272 ecf8ec02d6fdd5b7 e56df0cb2e0221a2 13287d7124619db1 f8270af224511405 fc6192c5d260a2b1 cf19fd933db75394 fc581cc86e6954e7 d1ce985bdcd6d153 5e8478014d435153 f7595a02f98bb2a2 990eb4c0b1a145a2 7112c2ae87937ca6 4e2c3c5d7356a4cb aa247af1601ae154 6484a6bc4de03b9e b56adb91952ba38d cffea7f4d7419253 fed67cc750b6e614}}
  run: |
    C.BSTART.STD FALL
    hl.lis 0x687bc57c, ->a0
    hl.lis 0x50cd4bf9, ->a1
    hl.lis 1, ->s3
    hl.lis -0x21d4389a, ->a2
    slli s3, 32, ->s3
    add a2, s3, ->a2
    hl.lis 1, ->s3
    hl.lis -0x1fcc020f, ->a3
    slli s3, 32, ->s3
    add a3, s3, ->a3
    hl.lis 0x6d48b6e5, ->a4
    hl.lis 1, ->s3
    hl.lis -0x685c6af, ->a5
    slli s3, 32, ->s3
    add a5, s3, ->a5
    hl.lis 1, ->s3
    hl.lis -0xc24afad, ->a6
    slli s3, 32, ->s3
    add a6, s3, ->a6
    hl.lis 1, ->s3
    hl.lis -0x58ec013b, ->a7
    slli s3, 32, ->s3
    add a7, s3, ->a7
    hl.lis 1, ->s3
    hl.lis -0x358b889d, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 0x6987a993, ->s1
    hl.lis 0x4be19ff0, ->x0
    hl.lis 1, ->s3
    hl.lis -0x3747ca6d, ->x1
    slli s3, 32, ->s3
    add x1, s3, ->x1
    hl.lis 1, ->s3
    hl.lis -0x4d6ebba1, ->x2
    slli s3, 32, ->s3
    add x2, s3, ->x2
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    C.BSTART.STD FALL
    hl.mulu a1, s1, ->a5, a4
    addi zero, 9, ->a4
    remuw a3, a4, ->a1
    addi zero, 44, ->a1
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s6
    C.BSTOP
    BSTART COND, 150
    andi a4, 1, ->s3
    setc.nei s3, 1<<1
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART.STD DIRECT, 81
    C.BSTOP
    C.BSTART DIRECT, -78
    c.setret 2, ->ra
    C.BSTOP
    FENTRY [ra ~ ra], sp!, 32
    C.BSTART.STD FALL
    andi a5, 0x1f0, ->s4
    add s4, s8, ->s4
    sw.smax [s4], a7
    sd.smax.rlf [s4], x0
    addi s4, 8, ->s3
    ld.or.aqrl [s3], x0, ->t
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    mulu a3, a3, ->u
    (addi s3, 1, ->s3)*5
    addi zero, 29, ->a3
    divu zero, a4, ->x1
    addi s3, 1, ->s3
    addi zero, 24, ->x1
    mulw s7, a2, ->a2
    addi zero, 5, ->a2
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    FEXIT [ra ~ ra], sp!, 32
    C.BSTART.STD RET
    C.BSTOP
    C.BSTART.STD FALL
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    C.BSTOP
    C.BSTART COND, -0x118
    subi s6, 1, ->s6
    setc.ne s6, zero
    C.BSTOP
    C.BSTART.STD FALL
    C.BSTOP
    C.BSTART COND, -0x13b
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    hl.div x0, x0, ->a5, x0
    addi zero, 54, ->x0
    hl.madd a2, x1, a1, ->u, x2
    addi zero, 49, ->a2
    hl.divu u#1, x2, ->t, a4
    addi s3, 1, ->s3
    addi zero, 2, ->a4
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART.STD COND, 0x172
    andi a4, 1, ->s3
    setc.ori a4, 16<<16
    C.BSTOP
    C.BSTART.STD FALL
    andi a4, 0x1f0, ->s4
    add s4, s8, ->s4
    sd.add [s4], s0
    ldi [s4, 0], ->s2
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.casb [s4], s2, x0, ->a4
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 105
    andi a4, 1, ->s3
    hl.setc.gei a4, -1<<1
    C.BSTOP
    C.BSTART.STD FALL
    andi a1, 0x1f0, ->s4
    add s4, s8, ->s4
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbuip [s4, 18], ->a5, a0
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.divu a0, a1, ->a5, a5
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.subi a5, 0xfff000, ->a4
    shi a0, [s4, 4]
    clz a0, 1, 2, ->t
    c.sext.w a3, ->t
    hl.lis -15, ->s2
    add s4, s2, ->s3
    hl.lis 32, ->s2
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbp [s3, s2.uw], ->x2, t
    hl.lis 8, ->s2
    add s4, s2, ->s3
    hl.sdi.upo a5, [s3, 0], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART.STD COND, 161
    andi x2, 1, ->s3
    setc.ne s3, zero
    C.BSTOP
    C.BSTART.STD FALL
    andi a4, 0x1f0, ->s4
    add s4, s8, ->s4
    lhui [s4, 2], ->x1
    hl.lis -37, ->s2
    add s4, s2, ->s3
    hl.lis 61, ->s2
    lwu [s3, s2], ->t
    hl.lis 24, ->s2
    add s4, s2, ->s3
    hl.lis -30, ->s2
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lw.po [s3, s2<<31], ->x1, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    sdi.u t#1, [s4, 16]
    hl.lis -1, ->s3
    hl.lis 65, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -57, ->s2
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    lh [s3, s2.uw], ->x2
    bic x1, 60, 1, ->t
    hl.lis 0, ->s2
    add s4, s2, ->s3
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwi.upo [s3, 0], ->a1, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    c.and a1, t#1, ->t
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi x1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.shi t#3, [s4, 8]
    hl.lis 28, ->s2
    add s4, s2, ->s3
    hl.lis -4, ->s2
    sd.u x2, [s3, s2]
    c.zext.b a1, ->t
    hl.lis 3, ->s2
    add s4, s2, ->s3
    hl.lis -5, ->s2
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.ldp [s3, s2.neg], ->x0, a2
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    C.BSTOP
  expect: {tpc: 0x100a08, a0: 85, a1: 0x17db9b03, a2: 0x4d46dac7be19accb, a3: 29, a4: 0xffffffffff001029, a5: 41, a6: 0xf3db5053, a7: 0xa713fec5, s0: 0xca747763, s1: 0x6987a993, s2: -5, s3: 41, s4: 0x4c0, s7: 0xbe51d629ef073777, x0: 0x858db0626d76c90e, x1: 0xffffffffbb5aaccb, x2: 41, t: [3, 0x135a8803, 0xefffffffbb5aaccb, 0xbb5aaccb], u: [0xa4, 0xc45b06f4e9ec3ce1], memory: {0x3f8: 8203100000000000 36a9566301, 0x428: 2900000000000000 cbac5abb00000000, 0x4d0: cbac19bec7da464d 2900000000000000, 0x4f8: f4dff1eb}}
- name: calls and atomics 5
  given: {memory: {0x400: 1fd6e8149a8e5092 a86481498f8eb92d 5c1ec81ef10da85f f7d8816e78425792 52caa7db91a4de62 bf340c9fe1eef276 5b64a696f9af9428 3a9dbbbaebb8ea73 52617ac66331af06 902206ed0ba27819 6b5f2d5a156b33ba ea3cb56bc45423d2 9a2da5d16c9baf90 0ff4ce4692a46442 1b181e115ca1fb92 47e2e03a6a6613ea 8fb4eed48b28bb19 5cb2e0d37c2d5ea3 6cc4476be91a0227 6957a84d60ef7649 ad78e99fb0f43bb6 80c6970323a5267c e56bc6d8d9149cdd 61e084ca094dce21 61126b2cf76e1399 8c4bb275a43167ed 2f36dd6a6ac4e6e8 d949f7304da6e08d 48743dafc7897b33 5e1762e6d97a1e49 bc5ca3d1eb670717 20f7d7da67c34e35 91d66971ac0a3dc0 d5d9f2b2925cf389 67c648e4a0e0c688 a28cb80932bf006c 6ecc7b7d8d577a57 0f29c9faf31a8ece e1334e5dd3effd44 c6917c913ff6be80 50b3ff3f2c6e125f 1408f8e26bea9d2f 7567c4076ef0ce50 80e462b5571c7e12 8f2127886e8a7b7f e9537371c93be152 53e8050e2c2c9aea e424389e2ff3d357 66b69fce87ec98ed 15533434b158ab31 07fc998d9588981a fe500047a5c9681b cbe683409449dedb 5b3e49ec6ee4917c fb1cc220267ad4ff 136a0a8ac3a21065 0276cccf6eba2193 dc17820ca0706eb9 08c9ef43f566347b 2f5ffdf49377d038 b7e41ff9788d066a 6d4988a09599d9c3 d78e0aaf53a7bcf7 405a489521d09d5a fc38c05b2a759a55 e6cba16623f6cb60 b89515f24c728a83 e70dae1202d3f082 67f0291278b6913b 49effcd03b8cf211 311e714a54586d23 4fdf9e1b1f1dd374 772ab6bbc5e299af dc74b9d83e1f6257 0f717bd5fd4cacb7 07e91abf4fd88d1e 6c29c371c6e78da4 b3c297a711d01f0e 7e08e742e33d4acf 156e089c35faa344 5e35c7a3aef15df0 e822693747e8336a fa3572896a40dd90 40e591c3fe3e7e27 3620bd7c6f646514 183c5ada5540cb49 8f97ce0c376bf151 0e16b4f6fbdd0f35 aa4d9fb4bf096eb3 bd8cc2919b1c4d81 ce05ed5a311a0647 c2babd2d6544597e bf76e3faa2d50844 1f0315d25fa017d3 3ed23c45240f1731 06aba948b69f39ab 9f1487c36e182b66 a9bd512d7c66ca67 532e5884217dc3e8 2835b3b0b84a48cb 14e5857344e1e17b 1bba4f4b4fa7388d 56d4e887a00b15dc e6677b8161e7046b 230a8a4767a43092 c6e0234631db7985 4a72b9b1233c35e9 a805b7de3fb3b2e9 d9489d53633c4ed4 2ffdae1ebd893608 2eb19cbe4dffe730 de73134604ac9c54 950a32ce9de0d640 daacfd694d4bbe8a 1d14e427f20c548a 634dfaeb47d47de5 ce9ff1bdcfacbc0b e2fef15a1d9a581e 7207b37ec0fadcc7 12e9f81b24072d74 b9b8b5338ae5af33 a7b97b9263c70e3a 6216919f3b4bcb9f afad8cb0cf8639b4 f13a7901e42074c3 e1283bc035d5dfdb 0ba9cf540be2fa1c ed53aae68b6066bc}}
  run: |
    C.BSTART.STD FALL
    hl.lis 0x37b565bb, ->a0
    hl.lis 1, ->s3
    hl.lis -0x22e99211, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    hl.lis 0x38662044, ->a2
    hl.lis 1, ->s3
    hl.lis -0x2e22954e, ->a3
    slli s3, 32, ->s3
    add a3, s3, ->a3
    hl.lis 0x962d1cb, ->a4
    hl.lis 0x9673ee4, ->a5
    hl.lis 0x7d49a151, ->a6
    hl.lis 1, ->s3
    hl.lis -0x3f3b0be8, ->a7
    slli s3, 32, ->s3
    add a7, s3, ->a7
    hl.lis 0x56df1e99, ->s0
    hl.lis 0x3f2f6bfb, ->s1
    hl.lis 0x76289740, ->x0
    hl.lis 1, ->s3
    hl.lis -0x4d40f8fa, ->x1
    slli s3, 32, ->s3
    add x1, s3, ->x1
    hl.lis 0x3964bd44, ->x2
    andi x1, 0x1f0, ->s4
    add s4, s8, ->s4
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwip [s4, 1], ->u, a6
    c.sext.b x2, ->t
    shi.u x2, [s4, 4]
    hl.lis 16, ->s2
    add s4, s2, ->s3
    hl.lis 37, ->s2
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lhu.po [s3, s2.uw<<29], ->x2, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    bis u#1, 62, 64, ->a5
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lhip [s4, 5], ->a2, t
    hl.lwui [s4, 5], ->t
    hl.lis 24, ->s2
    add s4, s2, ->s3
    hl.lis 43, ->s2
    hl.sw.upo x2, [s3, s2.uw], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    C.BSTART.STD FALL
    hl.lis -0x80000000, ->s3
    hl.lis -1, ->s1
    slli s3, 32, ->s3
    add s1, s3, ->s1
    hl.misub s1, s1, 0, ->a5
    hl.rem a4, a2, ->x1, x1
    c.sext.b s7, ->t
    c.sext.h x1, ->t
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.remuw a5, s7, ->x1, t
    addi x1, 0, ->a6
    orw a4, s7, ->a7
    lui 0, ->u
    cmp.ge u#1, a0, ->a0
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a0, ->a0
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.addi a0, 0xffffff, ->a5
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    andw a7, u#1.uw<<31, ->s1
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    bcnt a3, 0, 62, ->a0
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    divu s7, u#1, ->a7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    cmp.eq s1, x0.uw, ->a6
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    andi s1, 0x1f0, ->s4
    add s4, s8, ->s4
    ldi.u [s4, 8], ->a2
    c.sub s0, a0, ->t
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.ccat zero, a7, 124, ->x1, u
    hl.lhuip [s4, 4], ->zero, u
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -146
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    andi a0, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 12, ->s2
    add s4, s2, ->s3
    hl.swip a6, s0, [s3, -1]
    andw a2, s7.sw<<31, ->a1
    addi s1, 0, ->t
    c.swi t#1, [s4, 2]
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi a2, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -30, ->s2
    add s4, s2, ->s3
    hl.lis -46, ->s2
    hl.sb.pr a6, [s3, s2.neg], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    c.ldi [s4, 2], ->t
    hl.lis 0x200000, ->s2
    add s4, s2, ->s3
    hl.lbui [s3, -0x200000], ->t
    hl.ldi.upr [s4, 0], ->a4, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    c.slli t#1, 29, ->t
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi a7, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -5, ->s2
    add s4, s2, ->s3
    lbi [s3, 30], ->s0
    hl.addi a4, 0x7ff, ->discard24
    lui 0, ->a0
    hl.ldi.u [s4, 8], ->t
    swi x0, [s4, 0]
    mulw a4, a0, ->x0
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbui [s4, 12], ->t
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.ldip [s4, 2], ->x0, a7
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -17, ->a0
    mul t#1, zero, ->u
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    xoriw x2, -0x800, ->t
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    C.BSTART.STD FALL
    andi x0, 0x1f0, ->s4
    add s4, s8, ->s4
    addi s4, 34, ->s3
    addi zero, 23, ->s2
    C.BSTOP
    MCOPY [s3, s4, s2]
    C.BSTART.STD FALL
    ldi [s4, 4], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 5], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 6], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 7], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    andi a7, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -128, ->s2
    add s4, s2, ->s3
    hl.ldi.upr [s3, 128], ->x0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -3, ->s3
    hl.lis 0x60000010, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis 42, ->s2
    hl.ld.pr [s3, s2.sw<<28], ->a7, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 20, ->s2
    add s4, s2, ->s3
    hl.lis -9, ->s2
    hl.sw.upo a0, [s3, s2.uw], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ltui a7, 63, ->a1
    hl.lwui.pr [s4, 7], ->a2, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 16, ->s2
    add s4, s2, ->s3
    hl.lis -9, ->s2
    sb a1, [s3, s2.neg]
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi x2, 0x1f0, ->s4
    add s4, s8, ->s4
    addi s4, 35, ->s3
    addi zero, 10, ->s2
    C.BSTOP
    MCOPY [s3, s4, s2]
    C.BSTART.STD FALL
    ldi [s4, 4], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 5], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -171
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 0, ->ra
    C.BSTOP
  expect: {a0: -17, a2: 0x56df1e99, a3: 0xd1dd6ab2, a4: 0xb63bf4b09fe978ad, a5: 0xddaed73dfa0cd89d, a7: 0x5fa80df11ec81e5c, s2: 10, s3: 0xa35e2df40f90af9b, s4: 0x460, s7: 0xf64adbe49eb8d139, x0: 0x92508e9a76289740, x2: 0xc667, t: [0xffffffffffff3e67, 0x8f, 0x2db98e8f498164a8, 0x15a0000000], u: [0, 0x4981, 0, 0], memory: {0x400: 40972876, 0x414: efffffff00000000 991edf56, 0x472: 6b5f2d5a156b33ba ea3cb56bc45423d2 9a9a2da5d16c9baf 900ff4, 0x4b0: 00, 0x504: 44bd, 0x518: 67c60000}}
- name: calls and atomics 6
  given: {memory: {0x400: af689a84094ab5b5 32c0d1ff724c79d9 00c6b2ee6fd9ed85 0d0b08a5fc63e087 a2dd6afa4af8144a 460c83ba667fd660 861b11547f70f940 cb59cc3558ad2d3a abb5fde7d8b6cc96 b881fe363c25b856 54ba049385c7bd1a d52a8784f7229567 a329b5136b35fe0a 5924451341e541fb d2a4489b63b40d27 3ef0d5efb4d88e66 cbf8d8c51994b4a3 eedcc42905da3bfd a35f539e70e0aa73 93d654b95f3d3039 e7d05b208a9e2834 527f1fad8ed1b72b d3e92628b6d29b19 f93d3bd41050bb10 7ddd0d8a6e736b39 33c50c50b90ca990 3ff12adbdac54c5e 96c15b2ad474767a bf685dbeb6891981 589d060d04220b8c 7472972c5afd9f61 db7749d996e135fd bfaf3cff722c6a87 d80639577b123b6e 22877cc6d245bd55 9e33229841f3a514 5475a63bf63adaa3 eb0e0dddd79e08a3 9bce3348298a4a3b 9dcedbbc05af39c5 a6721d702cb10aeb b6a6eafb68e16a50 0cd6c13be1ee41fe 676746a5be37f8ba 24afbe001a6c047a 056b18eb9e16cf08 66219fb05abf67e1 9d61fea39e8c8b0d 9a1a18b18ba074c1 387c40be82ab0c53 12b26fab43ff40cd 2e20d4a04453a7a3 bc255600400b7ed1 2a0e0476e99e9fa7 039ff163f3361d0e 46d6007bc7a55537 f2040a1072cf21e8 17a625d6ab1505d7 958d79b6030d3a95 525344123ceef801 52b1a6b17d75cdbc 7a40ed10deaf76cc 6cb6fd45f789daf3 c879cdbaf6ef6b43 066586ce9f111214 0f597c881db8f8fc 06038283ff580e76 cf515ac98e792b1d 32e2f55cb2ce99bf 417482fb8c709c8d d0321bcd94133a5b 276fd0c3cef82ab9 0829dc9bd960f6e0 d905c2db552b2e32 3dd3f805d7f16d63 0a9389dfba61e014 8967030c1210bb92 38816fcf636ee705 05766a5b1483c747 83e54ea59e3a1606 42cbd029efd7606d 34bf5bce9137c3b9 2cc8a8d7e0d631dc c4f8d4e31373fe52 2fde012dd8e7c94e e41bc6a79b44c5e4 651f71f4aa74371c 3acab074e6157b00 b9088012e155e12c db0ff57feb1d037a d485df7c764380e0 e2dd758649818424 85f71b1abb4c3311 f91e9b280e150759 1b6f88bd19946b73 3107d1b242188213 8d37dae6773fdb11 4d3c0b854bc62568 ae52a1a8ec6b06f7 46fe4e3194d970bc 781b5cbac13de17b fb4ce29eb7ac5b1b 7be69e942464e41c 91065467280968c1 90b38934202c2d62 7b8b7a9caaa82158 54203befe3cf1536 d2d70364587ee667 4bcc54a4d6f3d5c1 504219813226da92 ce7c3fc3e736a3fb 043820663183ed83 329f9824ae02a331 facf36c184970b6b dec0300c48610ebd 8a443ea81168e2f2 7f3f82cfdde33382 1bf0d6f1423ac616 5ffa9fc1a63013b8 dbff80fe00aa9534 06ecaa3fbd859a3f 9519a4f6ef9e9770 3d1590b07ed1b5ba d20041c0a32f7125 ab2362b3760de3d1 49053c866844419c 0381735346ae91a1 73631e7264948d64}}
  run: |
    C.BSTART.STD FALL
    hl.lis 0x6c7f3b9c, ->a0
    hl.lis 0x383d19a3, ->a1
    hl.lis 1, ->s3
    hl.lis -0x705fbf60, ->a2
    slli s3, 32, ->s3
    add a2, s3, ->a2
    hl.lis 0x753ac39d, ->a3
    hl.lis 0x2d76b4e3, ->a4
    hl.lis 1, ->s3
    hl.lis -0x6fe3a93e, ->a5
    slli s3, 32, ->s3
    add a5, s3, ->a5
    hl.lis 1, ->s3
    hl.lis -0xad72c36, ->a6
    slli s3, 32, ->s3
    add a6, s3, ->a6
    hl.lis 1, ->s3
    hl.lis -0xcf48973, ->a7
    slli s3, 32, ->s3
    add a7, s3, ->a7
    hl.lis 1, ->s3
    hl.lis -0x2a83aa7f, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 0x48135adc, ->s1
    hl.lis 1, ->s3
    hl.lis -0x5e0cc4a2, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    hl.lis 0xd6a5ec6, ->x1
    hl.lis 1, ->s3
    hl.lis -0x2869eaf3, ->x2
    slli s3, 32, ->s3
    add x2, s3, ->x2
    C.BSTOP
    BSTART COND, 0x1d4
    andi x1, 1, ->s3
    setc.nei s3, 0<<1
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    C.BSTART.STD FALL
    andi x0, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lhi.upr [s4, 10], ->t, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    sdi x0, [s4, 1]
    muluw a4, s7, ->x2
    xoriw x1, -0x4c9, ->u
    hl.lis -30, ->s2
    add s4, s2, ->s3
    hl.lis 30, ->s2
    sd.u x2, [s3, s2.sw]
    hl.lwuip [s4, 2], ->u, a3
    andi x2, 32, ->t
    hl.lis 24, ->s2
    add s4, s2, ->s3
    hl.lwi.upo [s3, 0x100], ->s0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    c.add a3, x2, ->t
    hl.xoriw u#1, 32, ->a4
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 65
    andi a3, 1, ->s3
    setc.lti s3, 0<<1
    C.BSTOP
    C.BSTART.STD FALL
    andi a3, 0x1f0, ->s4
    add s4, s8, ->s4
    lr.d [s4], ->a0
    sbi a5, [s4, 0]
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    sc.b.aqf s0, [s4], ->s0
    sc.d.aqrlf s0, [s4], ->discard24
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    andi s0, 0x1f0, ->s4
    add s4, s8, ->s4
    lr.d [s4], ->a5
    c.sext.b a2, ->t
    sbi a0, [s4, 64]
    addi s4, 6, ->s3
    sc.b.f a5, [s3], ->u
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 8], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s6
    C.BSTOP
    C.BSTART.STD FALL
    andi s0, 0x1f0, ->s4
    add s4, s8, ->s4
    addi s4, 39, ->s3
    addi zero, 4, ->s2
    C.BSTOP
    MSET [s3, x2, s2]
    C.BSTART.STD FALL
    ldi [s4, 4], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 5], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    andi a2, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -110, ->s2
    add s4, s2, ->s3
    hl.lis -55, ->s2
    hl.ld.pr [s3, s2.neg<<1], ->t, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -0xcffff4, ->s2
    add s4, s2, ->s3
    hl.lis 52, ->s2
    hl.lhup [s3, s2.sw<<18], ->a4, a3
    hl.lhuip [s4, 10], ->a2, a6
    hl.divw t#1, t#1, ->a5, t
    hl.lis -4, ->s2
    add s4, s2, ->s3
    hl.lis 4, ->s2
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.lw.pr [s3, s2], ->a5, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 28, ->s2
    add s4, s2, ->s3
    lwi.u [s3, 0], ->t
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    andi a5, 0x1f0, ->s4
    add s4, s8, ->s4
    addi s4, 36, ->s3
    addi zero, 13, ->s2
    C.BSTOP
    MCOPY [s3, s4, s2]
    C.BSTART.STD FALL
    ldi [s4, 4], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 5], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 6], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -158
    subi s6, 1, ->s6
    setc.ne s6, zero
    C.BSTOP
    C.BSTART.STD FALL
    C.BSTOP
    C.BSTART COND, -0x15b
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    BSTART.STD COND, 50
    andi a6, 1, ->s3
    c.setc.eq s3, zero
    C.BSTOP
    C.BSTART.STD FALL
    andi a0, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -2, ->s3
    hl.lis 67, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -29, ->s2
    hl.lbu.pr [s3, s2.uw<<1], ->a3, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 24, ->s2
    add s4, s2, ->s3
    hl.lwi.u [s3, -8], ->a7
    lhi.u [s4, 24], ->t
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART.STD COND, 0x22e
    andi a7, 1, ->s3
    hl.setc.ltui x1, 0xfffc00<<25
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    (C.BSTOP; C.BSTART.STD FALL)*2
    addi zero, 1, ->s6
    C.BSTOP
    C.BSTART.STD FALL
    andi a4, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.swi a3, [s4, 0]
    hl.lis 56, ->s2
    add s4, s2, ->s3
    hl.lis -5, ->s2
    hl.sd.pr s0, [s3, s2<<3], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.shi.u a4, [s4, 20]
    hl.lui 2, ->a5
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi s1, 0x1f0, ->s4
    add s4, s8, ->s4
    ld.smin.rlf [s4], x2, ->x0
    ld.umax.f [s4], x0, ->t
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -70
    subi s6, 1, ->s6
    setc.ne s6, zero
    (C.BSTOP; C.BSTART.STD FALL)*2
    addi zero, 1, ->s6
    C.BSTOP
    C.BSTART.STD FALL
    srl s1, x0, ->a4
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -8
    subi s6, 1, ->s6
    setc.ne s6, zero
    C.BSTOP
    C.BSTART.STD FALL
    C.BSTOP
    C.BSTART COND, -104
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 0, ->ra
    C.BSTOP
  expect: {tpc: 0x100a10, a0: 0xb5b54a09849a68af, a1: 0x383d19a3, a2: 0xd2b6, a3: 127, a5: 0x200000000, a6: 0x199b, a7: 0x2826e9d3, s0: 1, s1: 0x48135adc, s2: -5, s3: 0x5e4cc5dadb2af13f, s4: 0x4d0, s7: 0x6a92f2ceac205fab, x0: 0x5e4cc5dadb2af13f, x1: 0xd6a5ec6, x2: 0x4e5e5365, t: [0x4e5e5365, 0x3df9, 0x10bb5010, 0], u: [0, 0xa1f33b5e, 0xfffffffff295a5f1], memory: {0x400: c2689a84094ac2, 0x427: 65656565, 0x440: af, 0x504: bf685dbeb6891981 589d060d04, 0x550: 65535e4e00000000 5e3bf3a100000000, 0x580: 7f000000, 0x590: 010000008ed10000}}
- name: tiles 1
  given: {memory: {0x400: f2bfbd029d3c241b f3a8f4fd0e5bfb01 a6e9d948c1259b46 e2a75cd18e6dd55e 3f3bd2c9d9f012bf 922f18094ef19c9d 69828079f914bf51 987cd668845e9a6b 6a031c04d7c70807 c48b0dd8139dbd60 9c69499331f8ba20 985f626d68916a4d e687f80b787033f8 e4166deba9af16bd 03d06bfb839ee251 c2b04cc443493200 ba9f8f34c0e2e9e7 cef9bc5323dfea8b fb352d085e37905d ff5a9d598ea63ade 89df27f018161a97 4630dad01bfcdb38 b9fd826db6c5c7d7 3a1f71c991f3988d 561d75ffd9f39044 f63b6e0b1c83e1a7 13b2142277184268 667ebfb38fa2cd0a d1ecf3a93a2a5e50 47e0cd12b0dfdc2f 0201347939ebc875 41f0342aa6d89b97 e9e49a06efd5b217 f3c2e71363a3205e f64817bda8889706 ded60154756ebcb1 2c082ac42ac36676 d2b33c735fcab298 fabe531b08ea0022 ae7c48d3816fc7bb 9d74e7ab47e17eca b86d67efa6f888d1 e7165ff8be3bfa98 7847f523efeaa8ee f42e3d3f56c60aeb 0d84afa0a87795ce 7f12a376d2a14ceb 13b6baa1650621e4 9d43faf61d880695 dbb80b494c685f85 a15f9969e978656f e26091f85745d01b 7c194ff5b61f797a 0be790e30c01c380 8f9a940cabcc5c7c e59d3472cef115a0 b8b6adfd302cada7 ecdf03018af97db2 f3294a9e9b702743 4cbde6c04d4e19b1 9f1b19cc33acaf9e 6a3497bdcda0cf69 195fbefd135d58ca bc72c68e43d9060f 7a948a6f6921c3f4 30f1ae1082089274 b4ce5055d5b837a2 e5591d6b90f077ee 03bd947f3e706249 8c0ae45bf1c9f291 40cea650a05967d9 67cf6fe21f4e97f5 c93054ab487f1fba ae81e290892b1504 39ccfa442aec1e90 4297753d6b9dca08 550fd419d276e24e 8e8a1b614003a556 ba283ca34623ad3e 2f9847d66fb60f0a d5b0c89bd7b12493 0a1c4f318cb44537 0f752677b05f77f4 75c182ba21e0eafd 5dbee13dffdb1c31 f05bbdcaf820678f ef5adf66ee97573f ba73269abb919aaf ce952148da1bb9a5 8fe2a554feb08039 a61f80ad541b1636 2a419405c8e99f51 952e0ef7ae170a06 4313f2e63b520ba8 5b4046663f7b33c6 1e1362508446f0f2 1594304d5d23c9b7 029fb5c38320c287 23387ef7bb4b3e0c cc9aeffcc02e01aa 3e3fc3f25d06bc5d ee3d493d9936859c 8b6da74fa4644afd cf40fc72bdbed18b 58b28973dc9e7962 f24448ed8093cb37 43624bae559ea92e ca0868a1f5ce13b8 41b72b39cff4546b c115239979a6c687 92aa9c78531da4ad 36422147c51266fc e72b7edd5067fec0 d0bf496a0968e435 737f8e5ab67caa48 046976ae31f92bfb c110ca7be1115349 bae56e7cb02f11c3 d3f7feac578d68ab 6781d006ea95b6e6 b23b7ec3273d01a3 feff41e8ccb51d7a 675631645957f1da f1b4d7ef148dc320 66d612570b5e79fc 4cff17df5f2645da a31d4e75d20d4812 a9a3fae0074ef7ab}}
  run: |
    C.BSTART.STD FALL
    hl.lis 0x39a8a338, ->a0
    hl.lis 1, ->s3
    hl.lis -0x6aa73eab, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    hl.lis 0x12abcf9c, ->a2
    hl.lis 1, ->s3
    hl.lis -0x3ee22959, ->a3
    slli s3, 32, ->s3
    add a3, s3, ->a3
    hl.lis 0x3dad2871, ->a4
    hl.lis 1, ->s3
    hl.lis -0xa9824a1, ->a5
    slli s3, 32, ->s3
    add a5, s3, ->a5
    hl.lis 0x1440ac76, ->a6
    hl.lis 0x6f31ddd9, ->a7
    hl.lis 1, ->s3
    hl.lis -0xbb39047, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 1, ->s3
    hl.lis -0x2316fe7e, ->s1
    slli s3, 32, ->s3
    add s1, s3, ->s1
    hl.lis 1, ->s3
    hl.lis -0x1aab9576, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    hl.lis 0x32ea97e2, ->x1
    hl.lis 0x25524d21, ->x2
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a4, ->a4
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    or x1, x2.not<<2, ->a1
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    bis a3, 2, 64, ->s1
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.andi a0, -0x3c6178, ->a0
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.xoriw a5, -0x801, ->a6
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    xor a1, x2<<1, ->x2
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ge a6, x2.sw, ->x1
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu a7, x2, ->a4, a3
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a1, ->a1
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.gei s0, 8, ->a2
    hl.liu 0xb2225964, ->t
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.miadd s7, a7, 0x3ffff, ->a4
    cmp.eq a1, a2.sw, ->t
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    cmp.gei a2, 64, ->a7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    remu x0, x0, ->x1
    (addi s3, 1, ->s3)*2
    addi zero, 60, ->x1
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    remw t#2, s0, ->s0
    addi zero, 24, ->s0
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    maddw s0, a5, a1, ->a1
    (addi s3, 1, ->s3)*2
    addi zero, 6, ->a1
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu t#2, x1, ->a1, x0
    addi zero, 29, ->a1
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    madd s7, t#1, a2, ->x2
    addi zero, 19, ->x2
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x400, ->a5
    hl.cmp.ori a6, -0x2df2d1, ->u
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    bis s1, 32, 33, ->a7
    c.zext.h zero, ->t
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    cmp.nei s0, 0x772, ->a3
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    bxs t#1, 3, 62, ->s1
    c.sext.w s1, ->t
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0, ->a4
    hl.liu 0xffffffff, ->t
    divw s7, zero, ->u
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add u#1, u#1.neg<<16, ->a0
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ne t#1, t#1.sw, ->a0
    remw x0, t#3, ->zero
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ne a4, a5.sw, ->s0
    c.sext.w a0, ->t
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -0x80000000, ->s3
    hl.lis -1, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.gei a1, -0x20000, ->x0
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    subiw x0, 55, ->a3
    addi x0, 0, ->t
    c.srli t#1, 16, ->t
    c.sext.b x0, ->t
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    hl.remuw a1, a3, ->a3, s1
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.remw t#3, a3, ->s1, s0
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    andi a1, -1, ->a2
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    min t#3, t#3, ->a0
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART.STD COND, 0x2f7
    andi a2, 1, ->s3
    c.setc.ne x1, a2
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    BSTART COND, 90
    andi a0, 1, ->s3
    setc.ori s3, 1<<1
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -124
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    hl.lis 156, ->s4
    add s4, s8, ->s4
    hl.lis 248, ->s2
    BSTART.TLOAD U32; C.B.DIMI 7, 4, 8; B.IOR s4, s2; B.IOT mask=1111, <last>, ->M<128B>
    C.BSTART.STD FALL
    hl.lis 0x1d4, ->s4
    add s4, s8, ->s4
    hl.lis 96, ->s2
    BSTART.TLOAD U32; C.B.DIMI 7, 4, 8; B.IOR s4, s2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 7, 4, 8; B.IOT M#1, T#1, mask=1111, <last>, ->N<128B>
    BSTART.VEC TADD, U32; C.B.DIMI 7, 4, 8; B.IOT T#1, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.lis 0x400, ->s4
    add s4, s8, ->s4
    hl.lis 28, ->s2
    BSTART.TSTORE U32; C.B.DIMI 7, 4, 8; B.IOR s4, s2; B.IOT U#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    hl.lis 0, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 96, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 8, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 104, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x470, ->s4
    add s4, s8, ->s4
    hl.lis 28, ->s2
    BSTART.TSTORE U32; C.B.DIMI 7, 4, 8; B.IOR s4, s2; B.IOT N#1, mask=1111, <last>
    C.BSTART.STD FALL
    hl.lis 0, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 64, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 80, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 104, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 0, ->ra
    C.BSTOP
  expect:
    tpc: 0x100be6
    a0: 1
    a1: 29
    a2: 29
    a3: 29
    a5: 0x400
    a6: 0xa982ca0
    a7: -1
    s1: 1
    s2: 0x8d8
    s3: 0x7369d8aeeac0ca02
    s4: 0x870
    s7: 0xb3ca41b80243463b
    x0: 1
    x1: 60
    x2: 19
    t: [1, 0, 1, 1]
    u: [0, 1]
    memory: {0x800: 8ea63ade89df27f0 18161a974630dad0 1bfcdb38b9fd826d b6c5c7d7e978656f e26091f85745d01b 7c194ff5b61f797a 0be790e30c01c380 8cb445370f752677 b05f77f475c182ba 21e0eafd5dbee13d ffdb1c315067fec0 d0bf496a0968e435 737f8e5ab67caa48 046976ae31f92bfb f335139b3d22412f cbc700e6a714c104 e84f2c9a4fc9ebaf e924f86d491ffe95 7b91211638f73826 b3e8fa496ea059c0 5d65ae5283d5ad7c dc54ce429ab3a3bc 8f7f8cf61803a17c 2204cecc6d622473 07bbb5a111eccafa b2ace7198521f442 5eeb5d0d5959e190 02cac0eaaed86973}
    tiles:
      T#1: U32
       | 0x4327709b 0xc0e6bd4c 0xb1194e4d 0xcc191b9f 0x9eafac33 0xbd97346a 0x69cfa0cd
       | 0xd96759a0 0xe26fcf67 0xf5974e1f 0xab5430c9 0xba1f7f48 0x90e281ae 0x04152b89
       | 0xf4775fb0 0xba82c175 0xfdeae021 0x3de1be5d 0x311cdbff 0xcabd5bf0 0x8f6720f8
       | 0xc6337b3f 0x5062131e 0xf2f04684 0x4d309415 0xb7c9235d 0xc3b59f02 0x87c22083
      U#1: &tile1 U32
       | 0xde3aa68e 0xf027df89 0x971a1618 0xd0da3046 0x38dbfc1b 0x6d82fdb9 0xd7c7c5b6
       | 0x6f6578e9 0xf89160e2 0x1bd04557 0xf54f197c 0x7a791fb6 0xe390e70b 0x80c3010c
       | 0x3745b48c 0x7726750f 0xf4775fb0 0xba82c175 0xfdeae021 0x3de1be5d 0x311cdbff
       | 0xc0fe6750 0x6a49bfd0 0x35e46809 0x5a8e7f73 0x48aa7cb6 0xae766904 0xfb2bf931
      M#1: *tile1
      N#1: U32
       | 0x9b1335f3 0x2f41223d 0xe600c7cb 0x04c114a7 0x9a2c4fe8 0xafebc94f 0x6df824e9
       | 0x95fe1f49 0x1621917b 0x2638f738 0x49fae8b3 0xc059a06e 0x52ae655d 0x7cadd583
       | 0x42ce54dc 0xbca3b39a 0xf68c7f8f 0x7ca10318 0xccce0422 0x7324626d 0xa1b5bb07
       | 0xfacaec11 0x19e7acb2 0x42f42185 0x0d5deb5e 0x90e15959 0xeac0ca02 0x7369d8ae
- name: tiles 2
  given: {memory: {0x400: b5192a6ab365ff01 770301c3771073a2 8f519f4f1d2b97bf d7e67ae385553d3e 364f226f44d7cdbf 39bfb5acc5cf8193 2741481bf948d2a4 e98d91bf817adcd7 893105dfd363add8 a5522bd1a0108aee 85b3822d12cd6739 7a87b5db1cc85331 d5d1c2eeb1cbb51d b4419f3d408937cf 57d5bb5cd0b52998 f85e4adc153c608b e05d075ce83368f5 07e3e6f9bf5b7974 7a20d313468974a4 38601ab6f206a34f fe0fc0740bace803 9aea98709b2c540b c2763bb236f5625c 25809b419c711925 ba394ad1af6c73f2 6fcc716f6563052d 8b5e7ecb2f5c713f 736ab126e9f314d4 6a66533a3ac22a39 4a2245ddb3053c63 eeca11b4c45116f2 cd9049f71060e9c6 b80e32d8ba6fabc0 c99d6ba667ec5970 36825f48a0ad4151 9a95c2dfd78560d0 16a12ec3639a9888 dcb66a1c521e6851 356510256b2c6a90 11968a676a16c41c 1fe65b4164f52605 e63fc502987543a9 04e55f04517232cd 31446f021d076517 a9a85b93a8ebda7f 4baca213a5df2f71 c927e36db0b5fff9 73e76eb52a3b170d e27b122a39ac49d8 fda8de510f1b2276 10bd47e8fd9e661d 2cd6f59f195893d1 54610cdb7c50ab88 29ebe36b522ae28e 294ea8802289115a a8a1e0a7c2294d66 80a98f51f1a25c54 7da0e00c4beabbc1 aa8bb90cc8e4f5b0 54275fe7ada84a21 3b6f6dc3cb05472e f159b38fad374fa2 11f2a4ea49a9e7b6 38f378cb35af1d80 d61e23f279eb98b9 4e264b81880ebcf5 7a73c5585683aee9 3fc4a67b784dfcf3 1860332e894867f1 54fe093332003516 21bca6d0cde61670 0977c642a93cd891 8d54bb29b3503762 572719242f8994f2 3de646ca983b2aa6 905c9e1fa09977fc 5102a2cd5f5eca6a 2b35b1701ac80d7b 92228f02920905f5 85f5aca2324b6ae1 51ba4f315e200891 e2f0ef6bfb18ba1f 9f25f05cdbe6a6ab 0b7b745f67b256c4 3853d6f3333bf266 3c4f381491f0bb26 71bdc355a9e2df14 1a334a905a438451 fe14b60874da81bf db9c1b931db8226e 1864bca4919dee30 518b3cf0eea2e4d2 9312f9e8e6296c75 1bf93976f903d027 50ca543dee278f65 bc661bcc340ab8cb ebb4b8539e333e42 b34e54c829573fe7 87a18edca5e2971f bbeef6cb91a1e598 7d1da4f669d3505a c42271bb131a858c e0b7989e0c5c3c30 6b17560cb4aa74dd 184e9ec122c62515 34580351224520e0 cdffc676ef18eef0 13afb10e20a47c7c 4344f3796e4e3918 74b4b5ad1cbed7e5 50ea75e42b6201e4 2959f27033d26b6b 3a7919d4bc708f14 46c304087e930b93 8ed407b053621d64 44bf685c349aa23f 59fa865b0327651a 69ba085a48e75e52 d6851c693f5e0035 30f405a84c4e25f7 8848d516591d7a3f 9458b7375b647fd4 cd73300037cf2470 aa090fc0093ed31c e68f1ca36f009457 240849c1d4ff3f0c b09c6a290d7447fd c07999bcc8737f0d}}
  run: |
    C.BSTART.STD FALL
    hl.lis 1, ->s3
    hl.lis -0x718de6e3, ->a0
    slli s3, 32, ->s3
    add a0, s3, ->a0
    hl.lis 1, ->s3
    hl.lis -0x252a5622, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    hl.lis 1, ->s3
    hl.lis -0x8cad131, ->a2
    slli s3, 32, ->s3
    add a2, s3, ->a2
    hl.lis 0x1bcb188f, ->a3
    hl.lis 1, ->s3
    hl.lis -0x7db90910, ->a4
    slli s3, 32, ->s3
    add a4, s3, ->a4
    hl.lis 1, ->s3
    hl.lis -0x7964b734, ->a5
    slli s3, 32, ->s3
    add a5, s3, ->a5
    hl.lis 0x731dfca7, ->a6
    hl.lis 0x51ff6562, ->a7
    hl.lis 1, ->s3
    hl.lis -0x55c95f3a, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 1, ->s3
    hl.lis -0x702ab127, ->s1
    slli s3, 32, ->s3
    add s1, s3, ->s1
    hl.lis 0x47c4e342, ->x0
    hl.lis 1, ->s3
    hl.lis -0x30b60052, ->x1
    slli s3, 32, ->s3
    add x1, s3, ->x1
    hl.lis 1, ->s3
    hl.lis -0x4be34cde, ->x2
    slli s3, 32, ->s3
    add x2, s3, ->x2
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, x1, ->x1
    max a5, x1, ->u
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    orw s0, x1, ->a0
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.misub x2, a1, 0x2000, ->x0
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    or a3, s7, ->x2
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    muluw x0, x0, ->s0
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a3, ->a3
    addi a3, 0, ->t
    c.cmp.eqi t#1, -7, ->t
    c.sext.w u#1, ->t
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    srl s0, zero, ->x1
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    cmp.gei a3, 26, ->a0
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    C.BSTART.STD FALL
    andi x0, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 4, ->s2
    add s4, s2, ->s3
    hl.lwi.po [s3, -0x101], ->a6, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x5c00000c, ->s2
    add s4, s2, ->s3
    hl.lis 46, ->s2
    hl.lb.pr [s3, s2.neg<<25], ->x2, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    sdi a0, [s4, 1]
    srli x2, 2, ->s0
    hl.lis -0x59fffff8, ->s2
    add s4, s2, ->s3
    hl.lis 45, ->s2
    hl.ldp [s3, s2<<25], ->x0, t
    maddw zero, a5, zero, ->a1
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 46
    andi a1, 1, ->s3
    setc.ltui s0, 0xfe0<<8
    C.BSTOP
    C.BSTART.STD FALL
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x400, ->s3
    hl.lis -1, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    c.addi x0, 0, ->t
    ori x2, 32, ->s1
    xor t#1, t#1.not<<1, ->a0
    c.movi 4, ->x1
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -176
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    hl.lis 0x122, ->s4
    add s4, s8, ->s4
    hl.lis 52, ->s2
    C.BSTOP
    BSTART.TLOAD U16; C.B.DIMI 1, 15, 1; B.IOR s4, s2; B.IOT mask=1111, <last>, ->N<128B>
    C.BSTART.STD FALL
    hl.lis 0x286, ->s4
    add s4, s8, ->s4
    hl.lis 16, ->s2
    C.BSTOP
    BSTART.TLOAD U16; C.B.DIMI 1, 15, 1; B.IOR s4, s2; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.VEC TOR, U16; C.B.DIMI 1, 15, 1; B.IOT T#1, N#1, mask=1111, <last>, ->N<128B>
    BSTART.SFU TCOLMIN, U16; C.B.DIMI 1, 15, 1; B.IOT N#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TCOLEXPANDSUB, U16; C.B.DIMI 1, 15, 1; B.IOT T#1, M#1, mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    hl.lis 0x400, ->s4
    add s4, s8, ->s4
    hl.lis 2, ->s2
    C.BSTOP
    BSTART.TSTORE U16; C.B.DIMI 1, 15, 1; B.IOR s4, s2; B.IOT U#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    hl.lis 0, ->s2
    (add s4, s2, ->s2; ldi [s2, 0], ->s3; add s7, s3, ->s7; bxu s7, 23, 64, ->s7; hl.lis 24, ->s2)*2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    hl.lis 0x420, ->s4
    add s4, s8, ->s4
    hl.lis 2, ->s2
    C.BSTOP
    BSTART.TSTORE U16; C.B.DIMI 1, 15, 1; B.IOR s4, s2; B.IOT N#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    (hl.lis 0, ->s2; add s4, s2, ->s2; ldi [s2, 0], ->s3; add s7, s3, ->s7; bxu s7, 23, 64, ->s7)*2
    hl.lis 24, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 8, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, x2, ->x2
    cmp.ori x2, 1, ->a7
    addiw a7, 0, ->x1
    c.sext.h x1, ->t
    hl.remu x1, x2, ->u, a3
    hl.lis -1, ->a6
    c.sext.w x0, ->t
    xoriw zero, 0, ->x0
    max a4, a0, ->t
    bis a3, 31, 2, ->u
    hl.oriw u#1, -1, ->s0
    cmp.ori a5, 1, ->a0
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    srai t#2, 63, ->a3
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    srai a4, 16, ->a3
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
  expect:
    tpc: 0x100566
    a0: 1
    a2: 0xf7352ecf
    a3: 0x8246
    a4: 0x8246f6f0
    a5: 0x869b48cc
    a6: -1
    a7: 1
    s0: -1
    s1: 114
    s2: 0x828
    s3: 0x7fbf7ffef1efffa5
    s4: 0x820
    s7: 0x33d19d7ebdba62f4
    x1: 1
    x2: 0x65656e0b340aab9a
    t: [0x8246f6f0, -1, 1, 0x3ffffffffff]
    u: [0x180000000, 1, 0x869b48cc]
    memory: {0x528: 0100000000000000, 0x800: 4a46e860341c21ca c37430e6ae2ad11a 80f7d9d4920f7ee5 67ca30a67bcd0000 2ed3b6effe77df76 a5ffeff1fe7fbf7f be4a9f7f71fb7c7c 27b5feffb9bc}
    tiles:
      T#1: U16 | 37128 | 43942 | 26354 | 5343 | 49025 | 12526 | 30060 | 25999 | 16958 | 8087 | 23120 | 12348 | 5413 | 61678 | 6201
      U#1: U16 | 17994 | 24808 | 7220 | 51745 | 29891 | 58928 | 10926 | 6865 | 63360 | 54489 | 3986 | 58750 | 51815 | 42544 | 52603
      M#1: U16 | 19134
      N#1: U16 | 49966 | 52530 | 20958 | 26189 | 60068 | 61799 | 8094 | 8122 | 2230 | 25999 | 47985 | 31868 | 45063 | 16250 | 48281
      N#2: U16 | 54062 | 61366 | 30718 | 30431 | 65445 | 61935 | 32766 | 32703 | 19134 | 32671 | 64369 | 31868 | 46375 | 65534 | 48313
- name: tiles 3
  given: {memory: {0x400: 20fde730a96624a5 0db8e1cdeb22a448 198422cd77a78456 66b8ad92d2c37270 46598ff8fa9928bb 20c7d120ebc063de 6b489d1be7fde55e 2c0710b547e1d0ba c8683d993bcedf70 1996688427010568 df08b092bb221e75 f35b45a438100c1c 9d70360226f8cd4b 77847a72c7b7a738 b2de9c9e8eaa2694 4ef4484b1612eccd 09ab823afee7396b 8b71edeaa655eb0c a20cd4c996dcd80b df4f9f75a286caab 0ea9f5a3010f99b3 20390e5bdd396c7b 603696033ef75155 fbe1fb3a99927548 40c3db72edd2db1e 0c7523e3cb287302 945498bbc9a79006 bb2c94b13adb8e69 fffd38a9228b0cd6 2e89f51e891a0b31 6a92971b0ed233bd be18b6338c541701 f2a0a54b8b76cdd5 b04fa6cfe14ac061 a7a6af1bf72d0930 68546cb60272e431 1bd2d915b2bc6fbe 623c39eef1c03387 db63c3dfd861e5a9 13b687286efe9795 bf70dece822b0df9 1c4397ba445c4cac 9a4c38956f39b889 a8919f43bcb128f0 3275aeac1bf94189 4039a8d7ab7d4929 f9f96c1ee0f0de1f a348ace392e901a6 64d4cdbe7f0d6677 df42e91f9540c04f 875ed5bcd2bc1a6f 002d63bb6c440582 d3abc3848dad1201 1d21433e3c9cf2b9 df1deb532a7c0cf0 1d67605000ae4949 db3c34aeceb0d078 3ccdaf0a2888ed8c 7e4eed9fd4125f5e 213ab8d3c6bcd5ed c5964f554872ba31 02041599531d03de 6fba4065d6f25c65 549545c438a2d31d ab2f2958a238cc4a 105e44bbe2337042 4ecb204f124584f4 8335a10ad961df5b 2a66a5e8ac385fa4 047175ddf8bfb7fe d2e870c421c3b9be 5e3d040fa0f433c6 3c66cffee22aa25d 0da002be13885c49 4c6ae5727f482658 532c0cb5486e7fa5 cf015447392364d0 c5d6db55865d954f 6112b2d7fd48ce35 6feb5c29d05c19fb b90541899d301e0c 2993cfdf4185234f 62d60337000683cd 866ee917a8bf82ae 3b1e0865605af173 00f2897d0c256e8f 2587262a506402eb d60a547674bfd7c6 d76242b18bdccd33 ad4b7d03dc14a3e8 7aaad8ef002cb973 dc8ad3e1158537ec 96a24ee9fedd40a6 aed459c75f1d7d99 0b8a36c239fe4889 7d13a26dfacc4a93 dac111c69d4ebd3e afa16cf86dd46e3c cafb22b0aaa2d0a2 50f2245cba47e38a a8ada0ffbfe9ece3 67f7d6b6cde02f66 33249220eb2fe937 7587148d52f3cf78 961ea364a72e49b3 94aaf237aedb7363 e6807efc54705c28 538ce3a828111897 11f87f3e1169272f f94c82adbb145de6 2499f20bb86dfc1b 6d9580a2ae3706fb ef4e9cddb696a3b9 1e6f84a306d29d16 df70c770727e038e effcab523c910d0c 765ba4849acd06a0 0165a003c288cec0 da103f5f55d3fc0f ad32b1aaacdcb06c 3f9ad66ca269e218 1ecb24504d36565d d5010a68b4f803c4 ae33b8b929555e9f 140fc1ab4ffef443 11b0e9e7a1f5b807 3e7a009d72b3c013 1ca60dafc15d6c91}}
  run: |
    C.BSTART.STD FALL
    hl.lis 0x4668b6e9, ->a0
    hl.lis 0x38d2f663, ->a1
    hl.lis 1, ->s3
    hl.lis -0x1f03ed9f, ->a2
    slli s3, 32, ->s3
    add a2, s3, ->a2
    hl.lis 1, ->s3
    hl.lis -0x2123ca45, ->a3
    slli s3, 32, ->s3
    add a3, s3, ->a3
    hl.lis 0x3202f6db, ->a4
    hl.lis 0x58b35de9, ->a5
    hl.lis 1, ->s3
    hl.lis -0x351df3fe, ->a6
    slli s3, 32, ->s3
    add a6, s3, ->a6
    hl.lis 0x49a082ec, ->a7
    hl.lis 1, ->s3
    hl.lis -0x43123b28, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 0x7071da6d, ->s1
    hl.lis 1, ->s3
    hl.lis -0x3f3c2572, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    hl.lis 0xfbaf4, ->x1
    hl.lis 1, ->s3
    hl.lis -0x4a9618ce, ->x2
    slli s3, 32, ->s3
    add x2, s3, ->x2
    C.BSTART.STD FALL
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.madd x1, a2, a1, ->a7, s1
    (addi s3, 1, ->s3)*2
    addi zero, 43, ->s1
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.div a6, x0, ->x1, t
    addi s3, 1, ->s3
    addi zero, 9, ->a6
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu s7, s0, ->a6, x0
    addi zero, 43, ->a6
    andi x0, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 24, ->s2
    add s4, s2, ->s3
    hl.lis 8, ->s2
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lw.po [s3, s2.neg<<31], ->s0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0, ->s2
    add s4, s2, ->s3
    hl.sdi.upo a7, [s3, 0xf285], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    hl.xori a4, -0x800000, ->s1
    hl.lis -16, ->s2
    add s4, s2, ->s3
    hl.lis 10, ->s2
    hl.shp t#1, x0, [s3, s2<<1]
    hl.lis 28, ->s2
    add s4, s2, ->s3
    hl.shi.po a7, [s3, 128], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    shi x0, [s4, 4]
    hl.lis 64, ->s2
    add s4, s2, ->s3
    hl.lis 10, ->s2
    hl.sw.pr t#1, [s3, s2.neg<<2], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    andiw a6, 0, ->x1
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    sll s1, a1, ->a3
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART.STD COND, 248
    andi s1, 1, ->s3
    setc.ltui s3, 1
    C.BSTOP
    BSTART.STD COND, 160
    andi a3, 1, ->s3
    c.setc.eq x0, a5
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    rem x1, zero, ->a1
    addi zero, 11, ->a1
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.mul s0, a3, ->u, a2
    addi s3, 1, ->s3
    addi zero, 49, ->a2
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    mulw a2, x0, ->s0
    addi zero, 29, ->s0
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.mulu s1, s7, ->s1, a5
    (addi s3, 1, ->s3)*2
    addi zero, 0, ->s1
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.madd a7, s0, s0, ->s0, a0
    addi zero, 43, ->s0
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.madd s0, a5, s0, ->x0, a3
    addi zero, 0, ->x0
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    divu s0, a3, ->x2
    (addi s3, 1, ->s3)*2
    addi zero, 51, ->x2
    andi x1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -88, ->s2
    add s4, s2, ->s3
    hl.lis 44, ->s2
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwp [s3, s2.sw<<1], ->s1, s1
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.madd a4, u#1, a5, ->t, a6
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    bic t#1, 48, 63, ->s1
    hl.lis 24, ->s2
    add s4, s2, ->s3
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.ldi.po [s3, 1], ->s0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    mulu a6, u#1, ->a0
    cmp.ltu u#1, a2.sw, ->u
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.mul a4, a7, ->a4, u
    addi zero, 50, ->a4
    (add s7, s1, ->s7; bxu s7, 23, 64, ->s7)*2
    hl.rem u#1, a6, ->s1, s1
    addi s3, 1, ->s3
    addi zero, 31, ->s1
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.mul a1, s0, ->a3, a0
    addi s3, 1, ->s3
    addi zero, 60, ->a3
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.madd x1, a6, a3, ->a6, x0
    (addi s3, 1, ->s3)*5
    addi zero, 37, ->a6
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.divuw a6, u#1, ->s0, a5
    addi zero, 4, ->s0
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    andi s0, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.ldi [s4, 3], ->t
    hl.lis -35, ->s2
    add s4, s2, ->s3
    hl.lis 55, ->s2
    sh.u t#1, [s3, s2.sw]
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    mul s7, a5, ->x2
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    cmp.eq a0, a5.alias3, ->a7
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    rem a0, x2, ->a0
    (addi s3, 1, ->s3)*2
    addi zero, 5, ->a0
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.madd x1, a7, x2, ->u, x1
    (addi s3, 1, ->s3)*5
    addi zero, 51, ->x1
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.madd a0, u#1, u#1, ->a4, a6
    addi s3, 1, ->s3
    addi zero, 56, ->a6
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    rem a4, a3, ->t
    (addi s3, 1, ->s3)*5
    addi zero, 17, ->a4
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.remw x0, u#1, ->t, a5
    addi zero, 43, ->a5
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    divu a7, a3, ->a3
    (addi s3, 1, ->s3)*5
    addi zero, 57, ->a3
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
  expect: {a0: 5, a1: 11, a2: 49, a3: 57, a4: 17, a5: 43, a6: 56, s0: 4, s1: 31, s2: 55, s3: 0x5684b866cd22842b, s4: 0x400, s7: 0x472dd7fa03d5ea3d, x1: 51, x2: 0xdc4491067a6e4378, t: [0, 28, 0x7072c3d292adb866, 0x81fadda82ae20815], u: [0xdc4491067a6e4378, 0x2b362, 0, 0x927cf30000000000], memory: {0x414: 66b8, 0x490: d7f41de274319056 9056, 0x4a8: 74311e0ad7f4}}
- name: tiles 4
  given: {memory: {0x400: 6cbe8963f6e8a0aa d88c1914972942b9 2396d5a94ae43a77 7673d610d614a3ee ecea737f21c3514e 0c3e2f01e0360218 f3552888a24af0bb 2b97229bc1b0d0e3 2fe19c84757433ee 06c6401584653bcd 7ec7954201211fe3 4fb33490bf9898b7 d731c7468a906660 fcf7247278ee1b7b f04c00a41891adb9 0ff5fa156f227fad 7e8f1f6acbf0f2bc 34969e3aa7fd232e f4a67f2741a0532d d6f557a03d4a93dd 39dfd7861c80265b 01c37a8c85390ec3 f24a1572f42472c0 5285101a5dd8ab91 880b544ba072b14d f3ab551c08663d13 7a16a7af030242a4 8e8bab382ee359ed 0d29051783bb0866 6aafd9cbbc0184c0 e181943c5ec5ff58 ca6c0a714430c23e 8463f8168ef7c59c 0690da46b1972c34 7d3a1276510c196b 7e3d97611a9a83c3 21fdf2dda4cf1a0e ea3c7275270e3f11 1f00552253a4156d 85864f07952f5ea2 98ff27d8826e5269 2ea1613db4dceeec 5cb502696cd8017e 2850296ab1d5098a 76070580379fd981 f937485a88a5c43d 00d5d126036513f6 823967e94d88f833 fd50a5b954c76165 235136d5b68315ee bcac75bbacab62d3 a5d5dc9fe0303472 4bb3a0143f5fe92b 51dba2519fb087a1 e73ee9f3c427e1fe cc174148f6afd49a 89d15d7d7c14d4ab deb43fcd9f318eb9 67b5c5f5a3b52a00 6e6fb41ebab5c264 0d53be504b4561df f5f907932107804b ae002791ff1664d1 504bae8e2314067b 50e1508a9c5a5d1b 64baf00efc207c40 836fcf66fb383a19 506e4d291521c939 9dfe0cd88585c235 2acf1ad8b65aa515 ebe6c063200c3e96 d9f42cc19022bbdf 99781c3b21224293 7252e17e97364085 3d78e740665c7edf d420fe53cadb5543 5facb7c645a871a8 82210a98cf4ac446 8b8dd1b0b50eade6 6705f2c4f09a0adb 1adafa10eb0d239b 9afd2d880fc29ef7 08aa973629fc31f5 28d3846fa81e9f30 f3dcdd978259568d bdf65c58751e3246 8f3b90a21398bb25 1f4a2eb0ea1caf05 54dfac9401426832 0e94d13eea9dd080 d6c2f55261af1dd1 b3b512e793a012fb 5cb5f421cc69d18a bc840ef94073cbbe 7d7d622db0e9cbcb 625ea30c3a14ea36 c32d7ff9fd7e6466 3979b77c026aeddf 209ed1db3eb0dcf7 cee1a7dbbc45d389 d40ba2ff55f20dd6 59657fbbf556b192 22cb2160eacdbf48 7d2a154b4e7f347a 3cafc22be2b9f600 c6e95ed191511524 863eb15e3c3bd5e7 826cad583505b957 64b9954c6c9d65b9 0ee1b8f8bf4cfa60 2dc7ef3b5a80df58 cc1225bed0456127 68e72c0cdcb44dc5 89335d6878c8e3d7 ba3fb2057303daf8 91d2d435384ffe73 07e84b860f0854f9 409e0d3d5d50808f 3b90cb0dd44aedce 5103d1e3fbd456b6 36dc2973de6faa03 3ea3728b8dd85e5f 9f8ff77edaff5247 f3f4cf99e7459cfc f825f9616f550b10 e9ed311c3367a585 c2ef257368071b99 505eef0a62a96a30}}
  run: |
    C.BSTART.STD FALL
    hl.lis 0x330af3d2, ->a0
    hl.lis 1, ->s3
    hl.lis -0x9e97edf, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    hl.lis 0x16bff235, ->a2
    hl.lis 1, ->s3
    hl.lis -0x115c304a, ->a3
    slli s3, 32, ->s3
    add a3, s3, ->a3
    hl.lis 1, ->s3
    hl.lis -0x134a1c8, ->a4
    slli s3, 32, ->s3
    add a4, s3, ->a4
    hl.lis 1, ->s3
    hl.lis -0x5d1d4747, ->a5
    slli s3, 32, ->s3
    add a5, s3, ->a5
    hl.lis 1, ->s3
    hl.lis -0x20d72d5c, ->a6
    slli s3, 32, ->s3
    add a6, s3, ->a6
    hl.lis 1, ->s3
    hl.lis -0x7ff74134, ->a7
    slli s3, 32, ->s3
    add a7, s3, ->a7
    hl.lis 1, ->s3
    hl.lis -0x287f3215, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 0x7253bb03, ->s1
    hl.lis 1, ->s3
    hl.lis -0x47d3eaa0, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    hl.lis 1, ->s3
    hl.lis -0x58a5200, ->x1
    slli s3, 32, ->s3
    add x1, s3, ->x1
    hl.lis 0x7bda553c, ->x2
    andi x2, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 16, ->s2
    add s4, s2, ->s3
    hl.sdi.po x1, [s3, 0xffff], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lhi.u [s4, 28], ->u
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    ldi.u [s4, 16], ->x2
    c.ldi [s4, 2], ->t
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    andi s1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 25, ->s2
    add s4, s2, ->s3
    hl.lis -3, ->s2
    hl.shp.u x2, s1, [s3, s2]
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    c.movr x2, ->x2
    cmp.gei x2, 0, ->u
    hl.lis -2, ->s3
    hl.lis 110, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -49, ->s2
    hl.sh.pr x2, [s3, s2.uw<<1], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    cmp.eqi a5, -1, ->a4
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.rem a1, a1, ->s1, a0
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lhui [s4, 7], ->s1
    c.sub s0, u#1, ->t
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwuip [s4, 1], ->x1, a5
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi x1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -0x25fffea, ->s2
    add s4, s2, ->s3
    hl.lis 19, ->s2
    hl.lh.pr [s3, s2<<21], ->u, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    lhi [s4, 1], ->a5
    hl.mulu t#1, a5, ->t, u
    c.sext.h zero, ->t
    c.sdi t#1, [s4, 3]
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    cmp.andi x1, -1, ->a7
    c.lwi [s4, 1], ->t
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.ldip.u [s4, 0], ->a2, x2
    hl.lis 16, ->s2
    add s4, s2, ->s3
    hl.lis -55, ->s2
    hl.sd.upo s0, [s3, s2], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.ccatw t#4, t#2, 0, ->a5, a6
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    C.BSTART.STD FALL
    andi x1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.sdi.pr a1, [s4, 2], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    addw a5, x1<<24, ->a0
    hl.lhuip [s4, 4], ->a6, x0
    hl.lhui.upr [s4, 28], ->s1, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    shi a6, [s4, 11]
    hl.lis 8, ->s2
    add s4, s2, ->s3
    hl.lis 26, ->s2
    hl.lw.po [s3, s2.neg<<28], ->a4, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.ori a5, 0, ->t
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -81
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    andi a3, 0x1f0, ->s4
    add s4, s8, ->s4
    sdi s1, [s4, 1]
    hl.andiw x1, 0, ->a2
    hl.xori a7, 0, ->a5
    hl.lis 0x17000d, ->s2
    add s4, s2, ->s3
    hl.lis -23, ->s2
    hl.lb.pr [s3, s2<<16], ->a6, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x150016, ->s2
    add s4, s2, ->s3
    hl.lis -42, ->s2
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbu.pr [s3, s2<<15], ->a6, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x20010, ->s2
    add s4, s2, ->s3
    hl.lis -2, ->s2
    hl.lb.pr [s3, s2.sw<<16], ->x2, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.ship a1, x2, [s4, 9]
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    mul s7, s7, ->a6
    sraiw a5, 31, ->t
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi x1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.sdi t#1, [s4, 3]
    hl.lis 24, ->s2
    add s4, s2, ->s3
    hl.lis -13, ->s2
    hl.sd.upo x0, [s3, s2.neg], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.madd a1, a6, s0, ->a2, x0
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
  expect: {a0: 0xffffffff8e000000, a1: 0xf6168121, a2: 0xc2320ee99c43d0af, a3: 0xeea3cfb6, a4: 0xffffffffd5365123, a5: 1, a6: 0xebae3a9fc953f644, a7: 1, s0: 0xd780cdeb, s2: -13, s3: 0xd536, s4: 0x580, s7: 0x908b33e87f50e69b, x0: 0xffffffffec77a30e, x1: 0x9cc5f78e, x2: -119, t: [0, 0, 0x6561c754, 0], u: [0xd780cde9, 0xffffffffffffd362, 1, 0xffffffffffffdcb4], memory: {0x50c: 00ae, 0x516: 00ae03bb, 0x540: 00ae75fa00000000, 0x590: 218116f600002351 36d5000000000000, 0x5b8: 0000000000000000 89d1218189ff}}
- name: tiles 5
  given: {memory: {0x400: 6753f1542aa74f5e f5cea3ddb9c35a22 1f611bb1eb005ea2 5448d2d6b8308bd4 25e9c311fca86ea9 33bc826b823e5485 443971ff889a6ffc 664cc287783a448c 4fe7002254eeae94 e9dc799bb48f7613 236681bfc68d1c45 af189adb722958c4 9fdbaebb05a09fff 5c4e88b2cefd7964 3b43bfb0eb33ed49 9e4a17ddd30a61a6 4fbc81665b09c81a b07ca03a00d070c0 a5551e2971577dfc 725bb801cef5db9f 2d96eed92431ab8c 12e8c2334a1352f8 f5c7aa373c384256 2218e24899d47131 178b7ee9c06bbb9a bf23be0866cdce0a ebcbfd00a5c3facc b070c8c61a83d5c4 615f92b054034073 de25db632bcaf8a6 3f0d1a2c607bef12 6a090fadd3a5e881 d67b3a5a6ef7ce98 db5597a440e12ad6 18b2c97b6d5f7392 e635463062aff7d3 33950e63eb3ef9c7 0f5cd4a478ccbbcb bfec4cfc3f5cca3f 640f1301f077acff eb950eec20c499c1 06004e3d13b1b71a d86bf4d4d41548a3 69f66753f9ee6b60 6f46a0eb4ffb6201 e378579bc8440c44 11d75e58924fbe9b 5856b72d7396419d 61fedbdd0a69391d f8d3bc66c5e32994 c8b2f2e751a5eb72 2e70fe1963c3c897 adf1231d1721128a 392db6b2f27305ed cc433e653d17eebc f5f225d7c8a390b9 462dfc91c3729418 153fd9aab4bbb23a 0bd199fd51c23a7e 6a6b1b2f36381d16 7800e263640c0308 0c9dabcb946efeeb cc4033620c916b04 782312491f404ab3 9b1e8600143dfbb5 c66d419d697e05f1 d8bc59cf0f743d17 fbdbd3a7c544539d 426e6a098ead8850 a9c1967b4fb5fee3 25becbd1a1697d4e 03f3303d7a82f33d 2545892ed681cae8 926d287063794b72 c668d3266b1c5f3d ee94a7e4ce37a6fd 4960bfb110e7425d fb00bf04af6f3b91 7fde0c505f4c05ca 8d23ca2621747705 f2903695ea47452e 738fbcabfdb671f0 fc02b7583f96a160 0b3a65bea10919b6 cc9e64b007a78987 cf57bd6a203902f0 b976b77f6487ce36 92aa781c5e823ffe 7ebc18a229d59fe4 121b960f65e1cae9 d38e61d1c3df32ad 2cd0fc92b2b0222a 3442d5ad4cf16758 623efa4dafd9e1c7 1f5bcac80ebd510d 4434c2666c1b206d 4964b8144fa98286 38a1a8d3d9d1c97e 60fab0e96b0ff5c4 91fbe088bfac73bd 7b626325b3c25c8a 06c3d7af3c76ea6d 10a95d4454c17d1c 56d0c82c5239bf54 08023e674d5d6915 916c4c4eb2de31ce 4fff0887be318895 d6b321b6c5b3f117 68721f7e269f52cd 592149b4bbfcfd12 f80ab67a72b218fc 95767b5f717a6d5f ef5054f48187d646 81d75cf7ca79b76e 69d4868d2de462a5 5685c134be2ad8ac 3703f2daa245c338 9b7e7868caaf8a3b 028fb31c4fbda5e1 a35f5e2108222428 23a6dd5746414568 0c12a2ff208dca95 3c15f5b4a5ddf957 583e7543bec6b260 80eb5d2b5024ae00 191de05a77d9e7da ac1c449eeda7d3cc 4a9727d714dc65de}}
  run: |
    C.BSTART.STD FALL
    hl.lis 1, ->s3
    hl.lis -0x3cbe264c, ->a0
    slli s3, 32, ->s3
    add a0, s3, ->a0
    hl.lis 1, ->s3
    hl.lis -0x56140e21, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    hl.lis 1, ->s3
    hl.lis -0x3b57e626, ->a2
    slli s3, 32, ->s3
    add a2, s3, ->a2
    hl.lis 1, ->s3
    hl.lis -0x3a3ccafb, ->a3
    slli s3, 32, ->s3
    add a3, s3, ->a3
    hl.lis 0x5317464, ->a4
    hl.lis 0x5393c78c, ->a5
    hl.lis 0x124276b5, ->a6
    hl.lis 1, ->s3
    hl.lis -0xa5c5a17, ->a7
    slli s3, 32, ->s3
    add a7, s3, ->a7
    hl.lis 0x6dbbb2f0, ->s0
    hl.lis 1, ->s3
    hl.lis -0x9dc167e, ->s1
    slli s3, 32, ->s3
    add s1, s3, ->s1
    hl.lis 0x146854e5, ->x0
    hl.lis 0x2dd7e4db, ->x1
    hl.lis 0x4af18cbb, ->x2
    C.BSTOP
    BSTART.STD COND, 189
    andi x2, 1, ->s3
    c.setc.ne s3, zero
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a0, ->a0
    xori x1, 4, ->t
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    sll a3, a2, ->a2
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 15, ->a4
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    maxu t#1, a2, ->a0
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    addi a2, 0xf00, ->a1
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    mulw x2, t#1, ->a7
    cmp.ge x1, t#1, ->t
    c.zext.b t#2, ->t
    subiw s7, 0, ->t
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    cmp.or x0, a1.sw, ->t
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    srli zero, 2, ->x2
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    orw a7, x2.sw<<30, ->t
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    sraw a3, x2, ->x2
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.sub s7, a7, ->t
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 1, ->a6
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.bfi t#4, s7, 3, 48, ->a1
    mul a6, t#2, ->u
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.divw x1, t#2, ->a7, a6
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.xori a6, -33, ->a0
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ne a7, a2, ->a3
    minu t#3, a6, ->u
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    maddw u#2, x2, x1, ->a6
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.nei t#3, 0x800, ->a3
    cmp.or t#3, u#1.uw, ->discard24
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x2000000, ->s3
    hl.lis 0, ->a0
    slli s3, 32, ->s3
    add a0, s3, ->a0
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    c.sub t#1, x0, ->t
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    addi a6, 0x100, ->t
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.lti u#2, 1, ->x1
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ltui a3, 32, ->x2
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    cmp.geu s7, u#2.alias3, ->x2
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.subiw t#2, 4, ->a3
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 84
    andi x2, 1, ->s3
    hl.setc.eqi x2, 1
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 33, ->a4
    andi x0, -17, ->u
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    muluw a5, a5, ->a4
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    cmp.andi a4, 0x5c0, ->a1
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    sll a1, u#1, ->a3
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    hl.liu 0xffff0000, ->s1
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s1, u#1<<31, ->a4
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a5, ->a5
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.oriw zero, -0x40001, ->a3
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    addw a5, zero.sw<<23, ->a7
    muluw s7, u#1, ->t
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    cmp.geui a7, 0xfff, ->x0
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    cmp.andi u#1, 53, ->a4
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    cmp.or a4, s7, ->a0
    c.srli t#1, 30, ->t
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    C.BSTART.STD FALL
    xor s7, a0, ->a0
    cmp.eq a0, a0.uw, ->s0
    addi a0, 0xfc0, ->a3
    sraw s0, x2, ->x0
    sll a2, a1, ->a2
    addi a3, 0, ->t
    c.cmp.eqi t#1, 0, ->t
    hl.subi t#2, 0xdc7b2c, ->t
    subw t#1, x2.sw<<2, ->t
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.bfi zero, x0, 1, 3, ->a0
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.eqi a0, 0, ->s0
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART.STD COND, 33
    andi a6, 1, ->s3
    setc.ori s3, 0
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -0x100, ->s3
    hl.lis 0, ->a0
    slli s3, 32, ->s3
    add a0, s3, ->a0
    andw a5, a5.uw<<1, ->a6
    c.add x0, s0, ->t
    hl.bfi a6, t#1, 0, 60, ->x2
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a2, ->a2
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    andw a6, s7.not<<27, ->x0
    hl.cmp.geui a1, 32, ->a4
    and a4, a3.not<<6, ->a7
    ori a7, 0, ->a1
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -141
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    xor s7, x0, ->x0
    hl.addiw s7, 0x1000, ->a3
    srai a0, 32, ->zero
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    C.BSTOP
  expect: {tpc: 0x1006de, a0: 0xffffff0000000000, a2: 0xceb46928c44d6a83, a3: 0x447901c, a5: 0xeb359dc1a61a2702, a6: 0x4100600, s0: 1, s1: 0xffff0000, s3: 0xffffff0000000000, s7: 0xdcdc5ac9158807b1, x0: 0x466a53770447801c, x2: 1, t: [1, 0xffffffff897ecd23, 0xa7635066897ecd27, 0], u: [0x146854e5, 1, 0x79cd22e5]}
- name: everything 1
  given: {memory: {0x400: 03857d57db11c2f7 f149c5305803660d a86debea95bed683 a3219fe37243388c 09e4ddef9f70c992 395e9c493826a8b3 9a6eceff54d4527d 2451275e6c28ffc5 f920a8275c22cd48 2de9f8e9713eb33a fc5d39347541f0ae 51a9040c91c27b34 944badd5ceca6ebc 5733058ece6addf6 2d6b247f97c6b6c0 94dad4228bd73b84 eb4375969f8740db 5a18322ad833c754 1ba25634cb4d23c5 e129927bdd773dff fba49c44a1fa9324 f7ac0cbcde6320b1 b269da6fd8853747 e31cc6bd7f9d3665 a04ceb4971e520d6 8e882aac4754aa8d ad823fcf22bd97e3 bf4e42be69de473e d0a39bd2933df77f 6a44ba587dd5a061 0d31b230e464a885 e8741d484e78dbb3 47f0ba3943c2c394 c346b0e8a5d3cb4a 5a8d4db732a28a1e 163714f0be8c4b5f 2556d41187d8d646 efcb6441a819e37a de3dfa9a079fca58 0a0cf70a79c7342a 404326086229f91b 3f9a2bb5ad0fc7c8 cd75aac6a976e38f 21e3724a5bf50b85 9a5e67a7d0816bca c4c52c137f916b62 9464c8cb2ac120f6 11ea5eec8a44a67c e5174b58ecd07f21 f74d82fd9d60d996 67577e4d92d25120 7922c693874eed99 36d08bb8d60951aa 1ae0a8e4e0279c0a 23eacedb9260bcb1 d9ae8120b5c71352 34be4dfe71ea0b2a 7cdaa33f4f888641 f3785e0865fe2ec6 80fe9afa891dcf97 37b7d3ab9d8568e9 06e5b2aa9cef53b1 d6e0d6ae752d45b1 a56abc215eab8f64 362df271d510c495 5c5a03c7370a2f08 aa4c25fd6c99af9e 07acfb8a867ad5a9 50087245eb588ec5 5ce50c002192c247 65b1e1753e96e86a 87db8d4a227a2454 de91a5447f32b39d ab5feffc83660731 7e056ced62002263 1a82e120fcdec1ab 062a810db9fc313a 8cc1b4cd88f7ca30 14e972c3bda1a948 27589763ebaa43af 845890689ee30bde c6c7c5d08068343a 934ea2235c13f4a8 8caa1f6cacb32356 d38b268a1767cf0a 4107087b3bf35552 1dfcdb41d9fc03bb 15cef2a9d25d176e bab06194adf7c29f 265ebf44ba32a5f7 12d987adbdf05c63 ad2cf99dac1dad7c 46809d84825503e6 99701488d527e6a6 5a2b4ba613270b50 0327f514badd2d83 128563fe4ea1a9cb 2ab279baa16b121d ad35bd5f695a202d 8ab8d0703c6d71d4 e3a7003b6bcbf19c ef57ad7b0b5507d5 4305f9a6c3b706e5 7c53818673579c98 3052669069e370b4 b4d0c695d1ea5c9d eedeb9f1b7554e94 cfb60accb639a0f5 f74426d6301cd344 350733bc2940d1c7 0c7858b2357e73ca bf7478c3e4fe9d3e 714d3374801945dd d41ccd8aaa65254e a5d1830e7aaa0350 a7c138cc63712fd6 31d25c46bbc09bc2 045ef2daeb5631ca 2a2bbd942643efbd e4b98819870b5579 0763291bc82fb639 0a256526f3b173a4 98722ed5078b4eda ac1a5dc128c2a810 ae86ded717983ba4 9f04a38c35172b00 6d2f9cc40ab7e65b bb4bb65c925d6d14}}
  run: |
    C.BSTART.STD FALL
    hl.lis 0x77e27838, ->a0
    hl.lis 0x56139d8e, ->a1
    hl.lis 1, ->s3
    hl.lis -0x3f603a70, ->a2
    slli s3, 32, ->s3
    add a2, s3, ->a2
    hl.lis 0x25939503, ->a3
    hl.lis 1, ->s3
    hl.lis -0x6c469093, ->a4
    slli s3, 32, ->s3
    add a4, s3, ->a4
    hl.lis 0x301908e9, ->a5
    hl.lis 1, ->s3
    hl.lis -0x5ce69e98, ->a6
    slli s3, 32, ->s3
    add a6, s3, ->a6
    hl.lis 1, ->s3
    hl.lis -0x18a76d8f, ->a7
    slli s3, 32, ->s3
    add a7, s3, ->a7
    hl.lis 0xf24b748, ->s0
    hl.lis 0x6916de39, ->s1
    hl.lis 0x69d64fe2, ->x0
    hl.lis 1, ->s3
    hl.lis -0x29ef64df, ->x1
    slli s3, 32, ->s3
    add x1, s3, ->x1
    hl.lis 1, ->s3
    hl.lis -0x6f20c7f2, ->x2
    slli s3, 32, ->s3
    add x2, s3, ->x2
    C.BSTOP
    BSTART.STD COND, 0x124
    andi a6, 1, ->s3
    setc.geui a1, 41<<10
    C.BSTOP
    C.BSTART.STD FALL
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    mulw x2, a0, ->x2
    (addi s3, 1, ->s3)*2
    addi zero, 0, ->x2
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    remw a0, x0, ->x0
    (addi s3, 1, ->s3)*2
    addi zero, 63, ->x0
    C.BSTOP
    BSTART COND, 35
    andi a7, 1, ->s3
    setc.ori a6, 15<<1
    C.BSTOP
    C.BSTART.STD FALL
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, x0, ->x0
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.subi s1, 0x1000, ->x2
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    cmp.gei a2, 12, ->a1
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    srliw x0, 23, ->a0
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.addiw a7, 0xffffff, ->a1
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.madd a0, a0, a1, ->a2, t
    cmp.gei a0, 0x4b7, ->t
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    div a1, s7, ->s1
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    divw s0, a2, ->x1
    c.and t#2, a7, ->t
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a4, ->a4
    c.zext.h a4, ->t
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.div a0, x1, ->a6, u
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    srliw a2, 5, ->a3
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    andi a3, 0x1f0, ->s4
    add s4, s8, ->s4
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    lr.d [s4], ->a4
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    and a6, x1.uw<<1, ->a2
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    divw x2, a2, ->a6
    sbi a6, [s4, 64]
    sc.h.rl a5, [s4], ->t
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    sc.w.f t#1, [s4], ->s1
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 8], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 110
    andi s1, 1, ->s3
    hl.setc.geui a2, 0x7fffff<<16
    C.BSTOP
    C.BSTART.STD FALL
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, s1, ->s1
    hl.cmp.ori a5, 1, ->t
    c.sext.b s1, ->t
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.lui 0x3db731d6, ->a6
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    andi s1, 0, ->a6
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ltu a1, a6.uw, ->x2
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ge a6, a6.uw, ->x1
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    divuw x1, t#1, ->a2
    hl.bfi x2, a5, 63, 45, ->t
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu a0, a0, ->a5, x1
    addi s3, 1, ->s3
    addi zero, 61, ->a5
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.div a5, a1, ->a3, a5
    addi zero, 39, ->a5
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    mulu x0, t#2, ->a7
    (addi s3, 1, ->s3)*2
    addi zero, 49, ->x0
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 63
    andi a3, 1, ->s3
    hl.setc.lti s3, 1<<1
    C.BSTOP
    C.BSTART.STD FALL
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -0x962eb37, ->s3
    hl.lis 0x5062ba4, ->x2
    slli s3, 32, ->s3
    add x2, s3, ->x2
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addiw a0, 1, ->x2
    sra x2, x2, ->u
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    clz x2, 4, 39, ->a2
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.addi a7, 9, ->a1
    c.zext.b x0, ->t
    c.sext.w t#1, ->t
    andi a7, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 18, ->s2
    add s4, s2, ->s3
    hl.lhui.upo [s3, -0x101], ->t, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -7, ->s2
    add s4, s2, ->s3
    hl.lis -35, ->s2
    hl.sw.upr x2, [s3, s2.neg], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    xoriw t#3, -1, ->x0
    hl.lis 0x100007, ->s2
    add s4, s2, ->s3
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbi [s3, -0x100001], ->a7
    hl.lis -2, ->s2
    add s4, s2, ->s3
    hl.lis 2, ->s2
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    lhu [s3, s2.uw<<1], ->a4
    c.and u#1, x0, ->t
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    xorw a4, t#4<<23, ->a3
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    ldi.u [s4, 24], ->t
    hl.lis -192, ->s2
    add s4, s2, ->s3
    hl.lis 27, ->s2
    sd u#1, [s3, s2.sw<<3]
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a4, ->a4
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    hl.liu 0xfffff800, ->t
    clz a4, 15, 1, ->u
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    mulu x1, a4, ->a7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    addw t#4, t#1.sw<<18, ->a3
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    sllw t#3, t#3, ->a0
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    rev a0, 60, 20, ->x2
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a6, ->a6
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    sra x2, x2, ->a5
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.geui zero, 0xfcdbf6, ->a0
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    C.BSTOP
  expect: {tpc: 0x100806, a1: 0x4019c02f30b3b7fd, a2: 35, a3: 0xffffffffe00071f2, a4: 0x2092c15bf12306d9, a6: 0x3c06f69def65ca4a, a7: 0x2092c15bf12306d9, s0: 0xf24b748, s1: 0x7e806d7ee4ff860c, s2: 27, s4: 0x5f0, s7: 0x698abc0e5e29c15e, x0: -50, x1: 1, t: [0xfffff800, 0x89c7035a5c, 0, 0x71f2], u: [1, 0, 0x88], memory: {0x4d0: e908, 0x510: 00, 0x608: 0000000000000000}}
- name: everything 2
  tags: [numeric-profile]
  given: {memory: {0x400: b52f6ce2dc72eead 994ec4efe2510f46 c36fc7d9bde16a9b 4960822832e04432 915cd6bfb8d032b5 225c304b289b5d3a 92a4d4fe55db096b e5d14c23e40b2d85 c8d93f8feb2a8f93 270987113d9cc489 c4a44a7276950fbd 3141ccb83907fb91 d17fd35422c61981 6a3f78e28c70c6b0 2ed1214e97da5ac6 de7ac90a8c5e8c67 83b838d6d02e2d22 faedb2054542bc27 485d6d8d19d61c56 554faed2ea9130f5 1df0c4dc7d7c73f6 867e022707bf02b4 74569882f0153917 f676a0f84b6cfb59 f21a4019a2de7ed2 1f34177dbf76dfaa 98a2de42180f412e e83ca32c8484a1b4 1396cfa142377993 70d6c61f33f7ad11 7ae4254d20739783 03c84854bb3b9a3b 424844591616b228 c05a85ef5426d172 00c9ba53fe4d6a14 100ef43972fe0fe7 d870ba669da0ce90 7a7665d776d94079 b99f77e0a62e9d44 75c255f8a9f8cc8e e9b678bb53a4b759 2425661421e19529 b28f2bc8676be8f5 998c3b79dd4a653b eb53a5681a710d46 0dd0dbb714e6e8f6 dd4054a06a930f7a cd95158d36e14926 10c49a5ffd54ae1a a5de1edffb88c634 877767aa1c3cd3eb cccdd30dc93ff7a0 ca19389a6b40d730 c46f50dedbe8b437 19ab7a1d481d277d 837648299db93d9c 6526d9cd7ad83cfb 824b89f4607691bc 2bcfeb93e7e412b7 dd0076670392f0b6 953a538e1cc71c4a d223ee698fbe159b b44060218cd564fb 3cfdb6e4c143b503 3ee69e094214696d 70d87de9c456d2e6 928bc4c51c745a00 1085c61df7cd3f08 a56cb9daf48fc3bf a17bbc9ae25113b8 701ce6191ac55586 087fd2138f0fd85a 731d64ff58371eed c54cd98bce0c2d2c 05291aafe493612e 24372bb3adef33e3 625106ba30774ece ed8b48d06631279a ee6a80823c5ec18f 172222e6034b6994 f017c1c1702a0148 79b8fb49f028ee7e 902d2ee8772476d6 4b96f2af44562252 c609b48fdf807fe8 6e39f9393dab1a9f 08b9ad768b875a99 c2110cf479edfa93 93ba10f900248b04 b518c691376bd149 25a8ea03a013fb7b 5f6f9bd74f019674 ff8bd6cbc8260fa0 cc537302581d3961 a69c8312c8b05911 8ff389c4ec0f9d04 e38c6068801474f8 42898595f48e1630 f19068fe7499d41c e1d1e43cd248e244 c31fc41aa6bc1450 495659bca84f135d 6477ae7454cf4b8c 6aa627b5f60907e3 1b72564be6b493de c61cd94613acf444 321653e731370a4e 827bd589701c090d fd73edbb63759d05 af14b359932e098e 07c8ec56e0274051 ac20992517a7e5ee af16193824b344fd 9a0a1ba176717cae 4150f46a7cffb5f1 165bf739a0d4274d 70a5efa981c11b77 366e8e672a47e506 492fadf27a4f56c7 9985d67532c04f67 90046b453d531551 57891829d82ef0eb c6ba5ba3724ac15c 866f23b752bc4040 64320bb4dd3619e6 01f768cf8916a70f 3107e4867e10d57c f084d144fd56b7eb}}
  run: |
    C.BSTART.STD FALL
    hl.lis 1, ->s3
    hl.lis -0x4b16cdf3, ->a0
    slli s3, 32, ->s3
    add a0, s3, ->a0
    hl.lis 0x91a1c37, ->a1
    hl.lis 1, ->s3
    hl.lis -0x3ae4f9fe, ->a2
    slli s3, 32, ->s3
    add a2, s3, ->a2
    hl.lis 1, ->s3
    hl.lis -0x54518836, ->a3
    slli s3, 32, ->s3
    add a3, s3, ->a3
    hl.lis 1, ->s3
    hl.lis -0x38d69f93, ->a4
    slli s3, 32, ->s3
    add a4, s3, ->a4
    hl.lis 0x6ff664ce, ->a5
    hl.lis 1, ->s3
    hl.lis -0xd5ca02e, ->a6
    slli s3, 32, ->s3
    add a6, s3, ->a6
    hl.lis 1, ->s3
    hl.lis -0x674b170e, ->a7
    slli s3, 32, ->s3
    add a7, s3, ->a7
    hl.lis 0x6a6dbca5, ->s0
    hl.lis 1, ->s3
    hl.lis -0x676221b0, ->s1
    slli s3, 32, ->s3
    add s1, s3, ->s1
    hl.lis 0x2d27604c, ->x0
    hl.lis 1, ->s3
    hl.lis -0x7ed9e9c2, ->x1
    slli s3, 32, ->s3
    add x1, s3, ->x1
    hl.lis 1, ->s3
    hl.lis -0x230b46ad, ->x2
    slli s3, 32, ->s3
    add x2, s3, ->x2
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    C.BSTART.STD FALL
    xor s7, s1, ->s1
    hl.cmp.geui a3, 0x1000, ->a3
    c.movr x2, ->a4
    andw a3, a6.not<<1, ->x0
    hl.cmp.gei x1, 1, ->s0
    subw s0, a1<<31, ->u
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lui 0xefffffff, ->x0
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    andi x2, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -100, ->s2
    add s4, s2, ->s3
    hl.lhi.upr [s3, 128], ->t, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 24, ->s2
    add s4, s2, ->s3
    hl.lis -40, ->s2
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.ld.po [s3, s2<<23], ->s0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    xor a7, a4.not, ->x2
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    addiw t#1, 0x400, ->s1
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lhip.u [s4, 28], ->x0, x2
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -114
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    hl.lis 1, ->s3
    hl.lis 0, ->a6
    slli s3, 32, ->s3
    add a6, s3, ->a6
    hl.subi x2, 0x20000, ->t
    divuw t#1, x0, ->a5
    hl.remuw a1, a3, ->u, a0
    hl.subiw a6, 1, ->s0
    lui -32, ->a7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.geui u#1, 0x800000, ->a0
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -0x470e0e14, ->s3
    hl.lis -0x488355c, ->a6
    slli s3, 32, ->s3
    add a6, s3, ->a6
    c.addi x0, 0, ->t
    orw a2, u#1.uw<<15, ->t
    cmp.lt x0, u#1, ->x0
    hl.remuw s1, t#1, ->a3, x2
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.divu t#1, u#1, ->a0, a0
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    subi x2, 1, ->x2
    cmp.and a0, x1.sw, ->t
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a7, ->a7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.remw x2, a0, ->x0, s1
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ori s1, 32, ->a0
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 45, ->x0
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    bxu s0, 32, 1, ->a5
    hl.cmp.andi a5, -17, ->a4
    bxu a7, 63, 5, ->x1
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    minu u#1, a5, ->x1
    andiw u#1, 32, ->a2
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    mul a0, u#1, ->t
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    rev u#1, 1, 29, ->s0
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    maddw t#3, u#1, t#4, ->a2
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    and a4, a7.uw<<1, ->a5
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    cmp.eq a7, x2.uw, ->t
    hl.lis 0x1da, ->s4
    add s4, s8, ->s4
    hl.lis 8, ->s2
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART.TLOAD FP16; C.B.DIMI 4, 32, 4; B.IOR s4, s2; B.IOT mask=1111, <last>, ->T<256B>; C.BSTOP
    C.BSTART.STD FALL
    hl.lis 44, ->s4
    add s4, s8, ->s4
    hl.lis 28, ->s2
    C.BSTOP
    BSTART.TLOAD FP16; C.B.DIMI 4, 32, 4; B.IOR s4, s2; B.IOT mask=1111, <last>, ->T<256B>; C.BSTOP
    BSTART.VEC TADD, FP16; C.B.DIMI 4, 32, 4; B.IOT T#1, T#2, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.SFU TCOLMIN, FP16; C.B.DIMI 4, 32, 4; B.IOT U#1, mask=1111, <last>, ->M<256B>
    BSTART.SFU TCOLEXPANDADD, FP16; C.B.DIMI 4, 32, 4; B.IOT T#2, M#1, mask=1111, <last>, ->M<256B>
    BSTART.VEC TADD, FP16; C.B.DIMI 4, 32, 4; B.IOT U#1, M#2, mask=1111, <last>, ->U<256B>; C.BSTOP
    C.BSTART.STD FALL
    hl.lis 0x400, ->s4
    add s4, s8, ->s4
    hl.lis 8, ->s2
    BSTART.TSTORE FP16; C.B.DIMI 4, 32, 4; B.IOR s4, s2; B.IOT U#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    hl.lis 0, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 240, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 72, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 248, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x500, ->s4
    add s4, s8, ->s4
    hl.lis 8, ->s2
    BSTART.TSTORE FP16; C.B.DIMI 4, 32, 4; B.IOR s4, s2; B.IOT M#2, mask=1111, <last>
    C.BSTART.STD FALL
    hl.lis 0, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 32, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 112, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 248, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    hl.lis 0x600, ->s4
    add s4, s8, ->s4
    hl.lis 8, ->s2
    C.BSTOP
    BSTART.TSTORE FP16; C.B.DIMI 4, 32, 4; B.IOR s4, s2; B.IOT U#1, mask=1111, <last>
    C.BSTART.STD FALL
    hl.lis 0, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 232, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 112, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 248, ->s2
    add s4, s2, ->s2
    ldi [s2, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    C.BSTOP
  expect:
    a0: 1
    a1: 0x91a1c37
    a2: 0xffffffffffffe614
    a3: 0x3ae4e412
    a4: 1
    a6: 0xb8f1f1ebfb77caa4
    a7: 0xb70de9538d003ee4
    s2: 0xaf8
    s3: 0xec0b7e006af45041
    s4: 0xa00
    s7: 0xadbf165e725044eb
    x0: 45
    t: [0, 0, 1, 0xffffffffc51b0602]
    u: [0, 0xffffffff80000001]
    flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
    memory: {0x800: 29f3a0f864fb007e 0cf4a0f864fb1eed 9df2a0f864fbbbee 0cf4a9f800fc007e 57f400fc00fc46ef f07800fca4f9e2ec bcf49df89bfb1eed 9cf421f5a8f71eed 0cf4e2f064fbb0dd 6e78a8f86ffb007c 0cf493f864fb1eed 04f40cf8d8f8007e 60f4a0f85dfb2aec 007ea0f800fc19ed 0cf4007e04ef1eed 10f4a0f8b2fb1eed 0cf496f981fb13ed 1ef4e0f25efb43f0 0ef4a0f8de7b9ce6 0cf4007e64fbadf3 22f8d9f862fb1eed 0cf402f963fb1eed 0bf4a6f8007e1eed 92f41a7467fb1eed 7cf09df862fb1eed 04f4a0f8acfba0eb 0cf400fc64fb1eed 4271a0f864fb0eed 0cf887f956f817ed ee7ba0f864fb1eed 0cf42af864fb1eed 08f484f7007e25f5 0cf4a0f864fb007e 0cf4a0f864fb1eed 0cf4a0f864fbeded 0cf4a3f864fb1eed 0cf438fb00fc6aed d47100fcdbfaeeec 0cf4a0f864fb1eed 54f49ff89cf91eed 0cf4d8f564fb0fed dc70a4f869fb9c78 0cf49af864fb1eed 08f456f81efa1ced 36f4a0f864fba4ec 0df4a0f864fb1eed 0cf4007e22f81eed 0ef4a0f88bfb1eed 0cf4a0f864fb1eed 15f4f8f861fbd2ee 0cf4a0f8a0671eed 0cf4007e64fb1ef1 f7f5bdf863fb1eed 0cf4d1f864fb1eed 0cf4a3f864fb1eed 0cf426f164fb1eed 4af2a0f864fb1eed 08f4a0f864fb77ec 0cf400fc64fb1eed 0cf4a0f864fb16ed 0cf4bcf8ddf91aed 7c79a0f864fb1eed 0cf49ff864fb1eed 0af431f8007e22f4 76675b3a39b7007e 7f8b1cc71b4abb23 eb698fbe663f73e2 6eb8e2d964fb007e b6e430f51df06fe7 f676a0f8da702c52 7de9c656d1e69f2c 80e41d7420735488 c627ce7200c9b46c 6d7665d786d9007c 2aa5305bd4b78a1d eb53a2681a71007e 36e16726b85a9a5f 007e59371eedc44c 091d007e8376262d 32cfe897e7e4801c 74bfadef2ee36251 76d880763055d2e6 48d016bfa17bee6a 691d007e56371eed 9bf017e3625102ba bbc122e6824d7bb8 fd4975d6007ec4a8 2ee8ad7676d6409c 376bfe562152bb0b cc5394017fe83a61 fb3974f8449f0bb9 ad76881aa9bc1450 0cf45aee1b72ed4a e474e923821c5619 b2274c6bd24962a1 4150f46a007e0bec}
    tiles:
      T#1: FP16
       | 1910 0x9203 -0.4336 0.8228
       | 0x8e53 0xc71c 0x4a1c 0x23d2
       | 3036 -1.64 0x9b15 2.352
       | 0.0105 -88.75 -60544 0xfd3c
       | -1206 3.877 0x03b5 -1598
       | 0x099e 0x1442 5540 -142
       | -2810 108.25 -1746 0x8b92
       | 0xc5c4 16832 5.36e-6 0x8510
       | 0.00564 -23.86 0x083f 4756
       | 0xdab9 0x8ff4 -1.94 62496
       | 0x9abc 47.0625 -0.5093 0x1c70
       | 0.00288 -5.1 0x8655 0x7f08
       | 0x13d2 0x0f8f 219 0.00532
       | 0xff64 0.459 -5240 19.08
       | 0x8bd9 0x0cce 0.06525 0.0392
       | 0xaf1a 0x93e4 0.0997 0.4463
       | -0.224 -7860 -921.5 43.0625
       | -0.753 29440 0xce4e 0x8bed
       | -34.25 0.1687 0x9a27 3548
       | 0x8280 399 0x8fc1 0x2217
       | -1570 14.02 0x9469 0x17f0
       | -2.877 0.0503 8.01 -0.559
       | 11.96 0.03857 0x7eee 0.0869
       | -2140 0.01744 0xd676 0x964b
       | 0xaff2 100.25 49.0625 0x09c6
       | 0x8fb4 0x80df -2302 0.6787
       | 0.7466 0xab3d 0x9f1a -0.629
       | 27344 0x878b 0x995a 0x11c2
       | -16576 -5604 0x93fa -0.822
       | -41472 0x2400 6.93e-5 0x18b5
       | 0x91c6 3694 11.63 0xa825
       | 5.97e-5 0x13a0 65376 7548
      T#2: FP16
       | 0x9b28 0.7954 0xa492 0xfed4
       | 0x0927 0x1187 0x9c3d 0x89c4
       | -6.133 0x8119 1.854 -828
       | -0.564 -99.5 0.10645 0.01206
       | 0x91ea -21248 -8424 -305
       | 28512 -37888 4396 191.375
       | 0x0f18 0.0977 1.227 0.07245
       | -1146 20.58 14592 0x8397
       | 0.02472 13960 -10 61.8125
       | 26528 0xd765 -174.75 43008
       | 0xa453 182.875 0.02008 0x1466
       | 0x53eb 2378 10448 6.05
       | -667 0.02455 -4.0625 486.5
       | 0xcdcc 0x0dd3 1.946 -0.0097
       | 0x1d48 0x7d27 26672 0.04126
       | -28.67 0x93eb -1255 -0.442
       | -1.64 0x9b15 2.352 0.0105
       | -142 -2810 108.25 -1746
       | 0x8ff4 -1.94 62496 0x9abc
       | 0.00532 0xff64 0.459 -5240
       | -7860 -921.5 43.0625 -0.753
       | 0x2217 -1570 14.02 0x9469
       | 0.01744 0xd676 0x964b 0xaff2
       | -0.629 27344 0x878b 0x995a
       | 3694 11.63 0xa825 5.97e-5
       | 62.375 3.74e-5 0.00522 668.5
       | 0x1480 -36480 0x8942 0x9585
       | 0.00758 0x1ac4 -1.162 32.625
       | 0x09f6 -899.5 12504 14.67
       | 61504 0x89d5 0x1c70 0x0d09
       | 0.03076 42 0x20ac 0.02187
       | 0x5041 3560 0xff7c -11688
      U#1: FP16
       | 1910 0.7944 -0.4514 nan
       | 0x8b7f 0xc71c 12.21 0.0151
       | 3030 -1.64 1.85 -825.5
       | -0.5537 -188.25 -60544 nan
       | -1206 -21248 -8424 -1903
       | 28512 -37888 9936 49.375
       | -2810 108.375 -1745 0.0722
       | -1152 16848 14592 0x8854
       | 0.03036 13936 -10 4816
       | 26320 0xd765 -176.75 inf
       | 0xa52a 230 -0.4893 0.00541
       | 0x53eb 2372 10448 nan
       | -667 0.02501 215 486.5
       | nan 0.4592 -5240 19.0625
       | 0x1d09 nan 26672 0.08044
       | 0xcf32 0x97e8 -1255 0x1c80
       | -1.863 -7860 -919 43.0625
       | -142.75 26624 83 -1746
       | -34.25 -1.771 62496 3548
       | 0x1d69 nan 0.4585 -5240
       | -9432 -907.5 43.0625 -0.751
       | -2.865 -1570 0x4d82 -0.56
       | 11.98 0xd675 nan 0xa8c4
       | -2140 27344 0xd676 0x9c40
       | 3694 111.875 0x5221 0x0bbb
       | 62.375 2.41e-5 -2302 669
       | 0.7476 -36480 0x9f44 -0.6304
       | 27344 0.00319 -1.165 32.625
       | -16576 -6504 12504 13.85
       | 20032 0.01545 0x1c82 0x1956
       | 0.03006 3736 11.64 0xa162
       | 0x5041 3560 nan -4140
      U#2: FP16
       | -14664 -37888 -60544 nan
       | -16576 -37888 -60544 -5240
       | -13544 -37888 -60544 -6892
       | -16576 -38176 -inf nan
       | -17776 -inf -inf -7448
       | 40448 -inf -46208 -5000
       | -19392 -37792 -62304 -5240
       | -18880 -21008 -31360 -5240
       | -16576 -10000 -60544 -364
       | 36288 -38144 -60896 inf
       | -16576 -37472 -60544 -5240
       | -16448 -33152 -39680 nan
       | -17920 -37888 -60320 -4264
       | nan -37888 -inf -5220
       | -16576 nan -7184 -5240
       | -16640 -37888 -63040 -5240
       | -16576 -45760 -61472 -5196
       | -16864 -14080 -60352 -8728
       | -16608 -37888 64448 -1692
       | -16576 nan -60544 -15720
       | -33856 -39712 -60480 -5240
       | -16576 -41024 -60512 -5240
       | -16560 -38080 nan -5240
       | -18720 16800 -60640 -5240
       | -9184 -37792 -60480 -5240
       | -16448 -37888 -62848 -3904
       | -16576 -inf -60544 -5240
       | 10768 -37888 -60544 -5176
       | -33152 -45280 -35520 -5212
       | 64960 -37888 -60544 -5240
       | -16576 -34112 -60544 -5240
       | -16512 -30784 nan -21072
      M#1: FP16 shape=32x4 | -16576 -37888 -60544 -5240
      M#2: FP16
       | -16576 -37888 -60544 nan
       | -16576 -37888 -60544 -5240
       | -16576 -37888 -60544 -6068
       | -16576 -37984 -60544 -5240
       | -16576 -59136 -inf -5544
       | 11936 -inf -56160 -5048
       | -16576 -37888 -60544 -5240
       | -17728 -37856 -45952 -5240
       | -16576 -23936 -60544 -5180
       | 9952 -38016 -60704 37760
       | -16576 -37696 -60544 -5240
       | -16512 -35520 -50112 -5232
       | -17248 -37888 -60544 -4752
       | -16592 -37888 -60544 -5240
       | -16576 nan -33856 -5240
       | -16608 -37888 -61792 -5240
       | -16576 -37888 -60544 -5240
       | -16720 -40704 -60448 -6984
       | -16576 -37888 1952 -5240
       | -16576 nan -60544 -10480
       | -24432 -38816 -60512 -5240
       | -16576 -39456 -60544 -5240
       | -16576 -37984 -60544 -5240
       | -16576 -10544 -60544 -5240
       | -12880 -37888 -60544 -5240
       | -16512 -37888 -60544 -4572
       | -16576 -inf -60544 -5240
       | -16576 -37888 -60544 -5208
       | -16576 -38784 -48032 -5224
       | 44928 -37888 -60544 -5240
       | -16576 -37856 -60544 -5240
       | -16544 -34336 nan -16928
- name: everything 3
  given: {memory: {0x400: 738ba605c880281f 1d773ff10811003f 8d163e0933a26ac4 4946fcad9bd96ab5 859528c0fcd60d50 f7fe06777877cf5c 3311a8f2f9480c59 1a860264e795aa8c d56172917343871c 7f60339dcdf530d5 f0244def5ba26f10 e765f3222820a2b1 76e390579b9fc2e3 5ed0a412ca0023b7 4fb985b765fe2eac a6c483b9461f6c71 f112e42944f8eff0 37fca2f825a11a2e 18743bb3fb466199 2767a25eff891ef1 4772bb5e1e1d3622 aa3b0a6d4600a7bb 0cd4f9295612daef 3bc68d8e742e8257 08ae93f5b2cd82eb e2e04e5dc736543d 248b447371744287 eddd14954f154a08 32b15608b8746693 b5ed7cd6843c0894 ea769dd4271e2ffe d8c45fd05a27d9cb f266f0f4f4aed5fc 2d67d55a79b611fd 776ed87c47483926 c89f5af3f8fdbe3a 966ace92e6c14ae4 f0807e0e65ee6e23 3e3b5e016069f648 cabaeb80e9077aea 0d5dfe8373627e59 a737681211ba76e0 04ef0bca55c4e2aa d9d7158dba8e937f 6916e813c3e0df26 61ef0979501aed24 878c0d6442bb8ae7 9e470297c2e862a1 04922403b8821ed5 8f3e901e3c797c4e 1ea22e63f332c13d 9aefa5e214c62c88 ecb1998a55c68b15 152a5ba7b49c1a9c 4f1114eef54e57d9 1ae38245de25561e 59c8cd7803a00c10 f8ca906b5199b5f1 a001f70e0847657d 5e8e9cecc87483ce 02914043a4714752 e3673c53bc1037fd 853bba1596374229 5da4b7176eba5585 315b20dca027a5a7 988b5db0c5635f85 a649f67091358ff8 40fc35752e841fc0 c0f3441e8a856d87 a13cecd7276366ac c8433bcb4fd70f97 da5a99e7fbcfbcb8 9123e1ffafc87ac0 8c6de657f2e886c3 83fbdb7c5a39f1d6 4e7c9230a0a8e33f f412d2834069ea3e f336e2d69912cacb c72f4f578fbf89af 8495804a485c3cf9 6d85ad1b172754e2 35dccfbfb1be1725 a8dff3dec8bb5584 203d4764bd7f9aa0 efcdfd11701045ad d64823ba3fc87eb9 e6b81d1146bb8d3a cd8dc6a2f640fa8b 730fdc33cb7f72d5 5a286d8da0a505d2 269eb17470172640 fc23fc1f51635917 0612cda7a7ec8e6e 46c50090cb1094e8 3c43542df385386b 03b9191a440801ce 69284a350bdca8f8 78866d74c7e2fbf7 585ac7d08bfba294 b8fc72365b5254c2 51c0b164deaf7f5b 85a11b8fca8a03d8 e31b7301bc51f545 f94927f3d28bd4e5 a9961719d9881ea4 9639af4779a5336e 95390f3e05dd13b3 5cb10b1bda1535b7 cc024e5c562a16fa 560fc9126f5c817e 8763e3047f97dab1 eb2d0c49708a3bbc 76f5f14eb49a565e 3114ba3afc178e0c b7293956939424fb 15ae63bd70101484 ef35d9d5d1976917 333cdfa899839ff9 1db33f48908a7711 792351910da6b1ba a0f64e236fcc3013 245de626ab695eb7 93bf36036c81f438 971449c282bb3b17 79174edcb6580e77 b7a8fb6150c1867a d6646e4b33acb40e 317ac646ac27e28a}}
  run: |
    C.BSTART.STD FALL
    hl.lis 1, ->s3
    hl.lis -0x6a1ac74b, ->a0
    slli s3, 32, ->s3
    add a0, s3, ->a0
    hl.lis 0x7f56081, ->a1
    hl.lis 0x38b1512b, ->a2
    hl.lis 0xf2a1853, ->a3
    hl.lis 1, ->s3
    hl.lis -0x1f6d93a, ->a4
    slli s3, 32, ->s3
    add a4, s3, ->a4
    hl.lis 1, ->s3
    hl.lis -0x60f753bd, ->a5
    slli s3, 32, ->s3
    add a5, s3, ->a5
    hl.lis 1, ->s3
    hl.lis -0x416c8a81, ->a6
    slli s3, 32, ->s3
    add a6, s3, ->a6
    hl.lis 1, ->s3
    hl.lis -0x354ca77c, ->a7
    slli s3, 32, ->s3
    add a7, s3, ->a7
    hl.lis 1, ->s3
    hl.lis -0x11429485, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 1, ->s3
    hl.lis -0x7a6bc764, ->s1
    slli s3, 32, ->s3
    add s1, s3, ->s1
    hl.lis 0x7053c3cd, ->x0
    hl.lis 1, ->s3
    hl.lis -0x8c167ea, ->x1
    slli s3, 32, ->s3
    add x1, s3, ->x1
    hl.lis 0x3c4e5879, ->x2
    C.BSTART.STD FALL
    andi s1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.sbi s1, [s4, 28]
    sll a0, x2, ->t
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    addiw t#1, 0, ->a4
    hl.lis 8, ->s2
    add s4, s2, ->s3
    hl.lis 48, ->s2
    hl.lwu.po [s3, s2<<1], ->t, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.swi.u x2, [s4, 0]
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi a6, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.shi.u a0, [s4, 26]
    hl.lis -96, ->s2
    add s4, s2, ->s3
    hl.lis 48, ->s2
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwup [s3, s2<<1], ->a4, t
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    mulu a4, s0, ->s0
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.nei a4, 0, ->x0
    hl.lis 0, ->s2
    add s4, s2, ->s3
    hl.lis -42, ->s2
    hl.sd.upo s7, [s3, s2.uw], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    hl.bfi t#2, a6, 0, 0, ->a0
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.mulu t#2, s7, ->t, x2
    hl.lis 4, ->s2
    add s4, s2, ->s3
    hl.swi.po s0, [s3, -1], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.ldi [s4, 3], ->s0
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    lwi [s4, 7], ->a0
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, a3, ->a3
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.andiw s7, 1, ->a3
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ltu a6, a3.sw, ->a0
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    xori a3, 0x2f7, ->a5
    subi s7, 0x800, ->u
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    sra a5, a1, ->a1
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    and a5, a2.uw<<16, ->a5
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    C.BSTART.STD FALL
    andi a5, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 36, ->s2
    add s4, s2, ->s3
    hl.lis -27, ->s2
    hl.lbu.pr [s3, s2.sw], ->t, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    cmp.geu a3, a5.alias3, ->a2
    hl.sbi t#1, [s4, 0]
    hl.sdip zero, a2, [s4, 0]
    hl.lis 4, ->s2
    add s4, s2, ->s3
    hl.lhui [s3, 0], ->t
    hl.lis -0x400, ->s2
    add s4, s2, ->s3
    hl.lwi.pr [s3, 0x100], ->a6, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -81
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    C.BSTOP
    BSTART DIRECT, 0x1a2
    C.BSTOP
    C.BSTART DIRECT, -0x19f
    c.setret 2, ->ra
    C.BSTOP
    FENTRY [ra ~ s0], sp!, 56
    C.BSTART.STD FALL
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    BSTART.STD COND, 79
    andi a6, 1, ->s3
    setc.lt s3, zero.uw
    C.BSTOP
    C.BSTART.STD FALL
    andi a6, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 18, ->s2
    add s4, s2, ->s3
    hl.lis -45, ->s2
    hl.lh.po [s3, s2.sw], ->a5, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    c.movr a1, ->a3
    hl.lis 24, ->s2
    add s4, s2, ->s3
    hl.sdi a3, [s3, 0]
    hl.andiw s7, 1, ->s1
    hl.cmp.eqi a5, 0, ->a0
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi a0, 0x1f0, ->s4
    add s4, s8, ->s4
    addi s4, 8, ->s3
    lw.umin.rl [s3], a3, ->x2
    addi s4, 4, ->s3
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    lw.umax.aq [s3], a7, ->a0
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    andi x2, 0x1f0, ->s4
    add s4, s8, ->s4
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbuip [s4, 27], ->a7, a5
    sbi a5, [s4, 19]
    hl.lis -1, ->s3
    hl.lis 67, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -51, ->s2
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    ld [s3, s2.uw], ->a7
    hl.lis 87, ->s2
    add s4, s2, ->s3
    hl.lis 58, ->s2
    hl.sb.pr a7, [s3, s2.neg], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    or a5, a7.uw, ->s1
    hl.lwui [s4, 3], ->t
    sdi t#1, [s4, 0]
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -189
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    andi x1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 9, ->s2
    add s4, s2, ->s3
    hl.lis 39, ->s2
    hl.lb.po [s3, s2.neg<<7], ->a2, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 16, ->s2
    add s4, s2, ->s3
    hl.lwui.po [s3, 0xffff], ->a3, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 4, ->s2
    add s4, s2, ->s3
    hl.lwui.po [s3, 0xbbb5], ->s1, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    cmp.andi a5, -129, ->x2
    hl.lis -37, ->s2
    add s4, s2, ->s3
    hl.lis 37, ->s2
    hl.sd.upr a0, [s3, s2], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.oriw s0, -0x800000, ->s0
    addi a4, 48, ->t
    hl.lis 0, ->s2
    add s4, s2, ->s3
    hl.lwi.po [s3, 34], ->a0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    c.srli t#1, 16, ->t
    hl.lis -144, ->s2
    add s4, s2, ->s3
    hl.lis 21, ->s2
    sd x2, [s3, s2<<3]
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 58
    andi a0, 1, ->s3
    setc.ge s3, zero.uw
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    FEXIT [ra ~ s0], sp!, 56
    C.BSTART.STD RET
    C.BSTOP
    C.BSTART.STD FALL
    hl.oriw s0, 32, ->zero
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART DIRECT, -0x1af
    c.setret 2, ->ra
    C.BSTOP
    FENTRY [ra ~ s0], sp!, 56
    C.BSTART.STD FALL
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    BSTART.STD COND, 79
    andi a6, 1, ->s3
    setc.lt s3, zero.uw
    C.BSTOP
    C.BSTART.STD FALL
    andi a6, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 18, ->s2
    add s4, s2, ->s3
    hl.lis -45, ->s2
    hl.lh.po [s3, s2.sw], ->a5, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    c.movr a1, ->a3
    hl.lis 24, ->s2
    add s4, s2, ->s3
    hl.sdi a3, [s3, 0]
    hl.andiw s7, 1, ->s1
    hl.cmp.eqi a5, 0, ->a0
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi a0, 0x1f0, ->s4
    add s4, s8, ->s4
    addi s4, 8, ->s3
    lw.umin.rl [s3], a3, ->x2
    addi s4, 4, ->s3
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    lw.umax.aq [s3], a7, ->a0
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    andi x2, 0x1f0, ->s4
    add s4, s8, ->s4
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbuip [s4, 27], ->a7, a5
    sbi a5, [s4, 19]
    hl.lis -1, ->s3
    hl.lis 67, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -51, ->s2
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    ld [s3, s2.uw], ->a7
    hl.lis 87, ->s2
    add s4, s2, ->s3
    hl.lis 58, ->s2
    hl.sb.pr a7, [s3, s2.neg], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    or a5, a7.uw, ->s1
    hl.lwui [s4, 3], ->t
    sdi t#1, [s4, 0]
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -189
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    andi x1, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 9, ->s2
    add s4, s2, ->s3
    hl.lis 39, ->s2
    hl.lb.po [s3, s2.neg<<7], ->a2, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 16, ->s2
    add s4, s2, ->s3
    hl.lwui.po [s3, 0xffff], ->a3, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 4, ->s2
    add s4, s2, ->s3
    hl.lwui.po [s3, 0xbbb5], ->s1, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    cmp.andi a5, -129, ->x2
    hl.lis -37, ->s2
    add s4, s2, ->s3
    hl.lis 37, ->s2
    hl.sd.upr a0, [s3, s2], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.oriw s0, -0x800000, ->s0
    addi a4, 48, ->t
    hl.lis 0, ->s2
    add s4, s2, ->s3
    hl.lwi.po [s3, 34], ->a0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    c.srli t#1, 16, ->t
    hl.lis -144, ->s2
    add s4, s2, ->s3
    hl.lis 21, ->s2
    sd x2, [s3, s2<<3]
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART COND, 58
    andi a0, 1, ->s3
    setc.ge s3, zero.uw
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    FEXIT [ra ~ s0], sp!, 56
    C.BSTART.STD RET
    C.BSTOP
    C.BSTART.STD FALL
    srliw x1, 0, ->x2
    hl.addiw x1, 0xefaa83, ->a5
    C.BSTART.STD FALL
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 0, ->ra
    C.BSTOP
  expect: {tpc: 0x100730, a1: 0x17b, a2: 1, a3: 0xc0289585, a4: 0x640d8c87, a5: 0xfffffffff82e4299, s0: 0x4e7c793c38b53e8f, s2: 21, s4: 0x410, s7: 0xe722911cbd62bd43, x0: 1, x1: 0xf73e9816, x2: 0xfffffffff73e9816, t: [0x640d, 0x640d8cb7, 0, 0x640d], u: [0xec663eaa7e6d5c38], memory: {0x3f0: 8f3eb5383c797c4e f806100000000000 0000000000000000 0100000000000000 0000000000000000 7b01000000000000, 0x428: 0000000000000000, 0x490: 79584e3c, 0x4ac: 9c, 0x570: d43d6b33ddf1e9fd, 0x58a: b538}}
- name: everything 4
  given: {memory: {0x400: cd5aba638851e114 61d6152a04c77941 dbd361c92a422e9f 39295d3d944528a0 1a246aae142c8354 3b5b42d043dc93f1 a1e1db19771d8d22 26093646b024e9c6 9cc265f41119787c 13fa9f330e0f5a7d 091d07bc6868c375 eaaf56e3bc603762 4e29626ebf1fb38a a24884716aae710a a9758c83f8f14611 83efd0cfe89838b6 a1a02a6516995ab8 0508b88bb79c45ba c99e51798e369bb9 dc599824e9318a3d 8b04fcdd9803b578 eca578780279758b 6fbaa403ca9aa0ba dd29cfaf433541be 6003487bd6b6b4e4 9db9ca870c3f7d01 677d976abc1fb2f8 438ab2f607970516 38df5f64ccf3f0a6 95eef91f060ad4eb 02ae4449e6c50fce 0f0f3e830cf24b5f 810020be6d971c57 683d51081f91aaea d8abe8d3875ff113 d0548b3471e4f330 bac9fa1c32e14b4d bd9a58865e230c8c 007dfb748c8e1b17 845580c8c1d033f1 b4d03cd53a638a18 ba0bd9e13e5d6903 cb9733abe9b22168 7fee69a0574bd9e4 7c427a24b952fc1e 9c91d0a99234072b 0255a4912167b9bf 67ebb2f3df1c7e25 3bc0818cc9049aa9 4ff720df24a039c3 89df8e629e5ea1bd 7d45cb511c664a0d b3eeb9824fa2f3e3 d79c9381be8513f8 a53b643b7dc3f8e3 7fecbac0596683f9 73a75c5299cabbab a071949a32d3eeaa 961dd49f7097fd5d edc4210c1aa626f8 6d8624d85f4e99e8 0568f7302592fb28 f45084dcafd42d80 0307c09fa99a5c9d b27f325667b54b3d 8d433745757fb3f6 6449cb48e8d670b1 8ebffaf9360085af 4d774a4900561fb2 0391200a3ead3eca 7f9ea0d2783f614f 859e66ac3082b275 81ecb100344ca534 5438c35bf3d85689 6e892c67dd53de33 5524732c1c8a3ec0 325dd5a807b4aa4d a800dea78e6fe649 d2b1c82b20661016 ba1a48855d59e121 00554db8e154ca16 c63ed254e3562834 6d44b9a214dae964 a7831ab8322e8132 f59e66033457e15a 9519f347e8d3cd6e f7c772faec9cd9f7 30f46270af18a166 ae4f1f475c6feda6 c8292ad44f4ed0dc fd46448932bc92e3 f61071a63fe31952 34bf7eb4ce0a2cb5 c72aa3fc0251c00b 36428f3145eb491e 46e82b83174cfc59 87f25b7c3137773a f051c7264cad14ba e99ed90c8b74832c 7bfff41ee5051d2d 7c73ff9e26fa4af0 abe24f948c3d92ea 2d6650d6784d0829 475255969899dc38 932da0983422c53e 73366e284a87cc72 04c5e78aa71f7364 b1268d4236a6c77f d2fbaa0b70ae1631 b53f749e7e693b38 9f9a10683ed1545b 349395690e455dd7 1295dccae24d0894 03788e10c8511782 c86f4913669adf94 87a5df4e1de08e2f 5d19499894499383 7eb485aeaf51e99e 20bfbb32b1ff0166 224b613c6e629f94 01a75c673e03a771 ef4d444a080182a2 f197680d3a817a20 12361afb9a796225 18d27b5171baa5c1 5e03ee06784f053a e3449eab8325ce4b 82c7667d57cb16aa}}
  run: |
    C.BSTART.STD FALL
    hl.lis 1, ->s3
    hl.lis -0x1984903f, ->a0
    slli s3, 32, ->s3
    add a0, s3, ->a0
    hl.lis 1, ->s3
    hl.lis -0x7c07d67f, ->a1
    slli s3, 32, ->s3
    add a1, s3, ->a1
    hl.lis 1, ->s3
    hl.lis -0x219321cd, ->a2
    slli s3, 32, ->s3
    add a2, s3, ->a2
    hl.lis 0x61c1979, ->a3
    hl.lis 0x24afe2f3, ->a4
    hl.lis 0x66817943, ->a5
    hl.lis 0x57bd2518, ->a6
    hl.lis 1, ->s3
    hl.lis -0x3e860df6, ->a7
    slli s3, 32, ->s3
    add a7, s3, ->a7
    hl.lis 1, ->s3
    hl.lis -0x18a1eda7, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    hl.lis 1, ->s3
    hl.lis -0x351c5333, ->s1
    slli s3, 32, ->s3
    add s1, s3, ->s1
    hl.lis 0x7e7533db, ->x0
    hl.lis 1, ->s3
    hl.lis -0x7ad1d771, ->x1
    slli s3, 32, ->s3
    add x1, s3, ->x1
    hl.lis 0x27ed8f79, ->x2
    C.BSTOP
    C.BSTART.STD FALL
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    xor s7, x2, ->x2
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.subiw x0, 0x3fff, ->a1
    addw a1, a1<<30, ->zero
    c.add a1, a1, ->t
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s5
    C.BSTOP
    C.BSTART.STD FALL
    remuw x0, a1, ->s0
    addi zero, 16, ->s0
    divuw a4, a1, ->u
    (addi s3, 1, ->s3)*2
    addi zero, 20, ->a4
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.remuw s7, a5, ->s0, s1
    addi zero, 24, ->s1
    div x1, u#1, ->a7
    (addi s3, 1, ->s3)*5
    addi zero, 19, ->a7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 1, ->s6
    C.BSTOP
    BSTART COND, 106
    andi s1, 1, ->s3
    setc.lti s3, 1
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.rem a2, x2, ->a5, u
    (addi s3, 1, ->s3)*2
    addi zero, 39, ->a5
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.remu x2, a7, ->x1, u
    addi zero, 32, ->x1
    (add s7, a2, ->s7; bxu s7, 23, 64, ->s7)*2
    hl.maddw a2, x1, a3, ->a2, a2
    addi zero, 36, ->a2
    divw a2, a3, ->a0
    (addi s3, 1, ->s3)*5
    addi zero, 1, ->a0
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.STD FALL
    andi x0, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 16, ->s2
    add s4, s2, ->s3
    hl.sdi.po a2, [s3, 0xffff], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -53, ->s2
    add s4, s2, ->s3
    hl.lis 61, ->s2
    sw.u a2, [s3, s2]
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwuip [s4, 5], ->t, x1
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    cmp.geui t#1, 0x800, ->x1
    hl.lis -0xa8000, ->s2
    add s4, s2, ->s3
    hl.lis -21, ->s2
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    hl.ldp [s3, s2.neg<<15], ->x1, s1
    c.and x1, x1, ->t
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbui [s4, 2], ->s0
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -0x127
    subi s6, 1, ->s6
    setc.ne s6, zero
    C.BSTOP
    C.BSTART.STD FALL
    hl.lis -0x800000, ->x1
    clz s1, 4, 58, ->a7
    hl.liu 1, ->s1
    c.sext.h x2, ->t
    c.slli t#1, 3, ->t
    hl.lui 0xfff80000, ->s0
    divw s1, t#1, ->discard24
    hl.andi a2, 0, ->a4
    bxs a4, 34, 2, ->u
    sll s0, t#1, ->t
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART COND, -0x1a6
    subi s5, 1, ->s5
    setc.ne s5, zero
    C.BSTOP
    C.BSTART.STD FALL
    andi a6, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lbi.pr [s4, 16], ->x1, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.mulu a6, a7, ->t, a2
    c.lwi [s4, 7], ->t
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.div a2, s1, ->x1, a2
    hl.lis 0x4000, ->a4
    c.sext.b a4, ->t
    hl.subiw x1, 0xfff000, ->u
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    sll x1, t#2, ->a4
    andi a4, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis 8, ->s2
    add s4, s2, ->s3
    hl.lwui.upo [s3, 0], ->a3, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 72, ->s2
    add s4, s2, ->s3
    hl.lis 52, ->s2
    hl.lhu.pr [s3, s2.neg], ->x0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lbui [s4, 25], ->a2
    c.sext.b a0, ->t
    hl.lis -0x200000, ->s3
    hl.lis 0x3800008, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -28, ->s2
    hl.lh.pr [s3, s2.uw<<21], ->a6, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi a6, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -1, ->s3
    hl.lis -0x2ffffff0, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis 38, ->s2
    hl.ld.pr [s3, s2<<27], ->x2, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 149, ->s2
    add s4, s2, ->s3
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwui.upr [s3, -129], ->a3, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.ccatw a3, x2, 58, ->a5, a5
    srli x2, 1, ->s0
    hl.swip.u zero, a4, [s4, 16]
    hl.lis 4, ->s2
    add s4, s2, ->s3
    hl.lis 46, ->s2
    hl.sh.upo a5, [s3, s2], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    sllw a5, u#1, ->a0
    hl.lis 14, ->s2
    add s4, s2, ->s3
    hl.lis 38, ->s2
    hl.sh.po a5, [s3, s2.neg<<1], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    bxs u#1, 63, 33, ->zero
    hl.lis -76, ->s2
    add s4, s2, ->s3
    hl.lis 6, ->s2
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lh.pr [s3, s2.sw<<4], ->s0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 1], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 2], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
  expect: {tpc: 0x100708, a1: 0x7e74f3dc, a2: 41, a3: 0x1146f1f8, a6: 0xffffffffffffd661, s1: 1, s2: 6, s4: 0x460, s7: 0x793fd03365aaacf9, x0: 0x422a, x2: 0x1146f1f8838c75a9, t: [1, 0, 0xffffffff8c0c235e, 0], u: [0xffffffffff001000, 0, 0xb885d9437ff0789, 0], memory: {0x464: 0000, 0x46e: 0000000000000000 0000, 0x5d8: 240000001aa626f8 2400000000000000}}
- name: everything 5
  tags: [after-trap, numeric-profile]
  given: {handled_traps: 1, memory: {0x400: db754d5ecd68b3b5 26c602950eb5dd09 80404c623db38046 7ae2d7737542b54c 366fc771474af4d7 674f62962f63ac0f 56c2c92f7295514f 90832e1e5bccf309 69da63bca533b2d1 ada792c60479ee91 14508086db9f3c58 5fddb6ccbda95a27 db231e896aab7d06 c201c57915f8b192 7ee9b23171c1be91 bbb1671b3d411efc 40eb1c8a2b6dc480 f734504ba19a3be5 d8be1b9f4bdd8036 c3f0875429f9eb79 8f7cb2fc2fbc95ff 4a53e5b480fd7449 dcd9b43b21fdd6fb 3229ba0cbd580e61 4be2b5611690cb4d 1326e5fac2053d05 dc9aa5c7bf415179 ae02719140149003 52bad8a93c2780e3 5fb408cf6de26196 64464d025cd70b04 c36ca622dc2a7717 ff1adcc933eaa236 c11ad8ed36eea68b 51c7f7fd1ddb2720 e6704967806d913f b243e6f2e40fa53a 0dad2b54191d81b5 169b6a5334c76990 ffe16b36f49f9b06 dea7c9338e49e9b1 b9f44704e81092e4 5a8aeaed126a9428 979a288173708013 81ed615fc38baddb 72c3ea9d65a93c80 e7aff19de82fdb45 f7bd0af549d938d4 6224056efbbed276 44fa358c915aa4d9 26f56d76be0b821e 2f009cabad552393 7c9e6e97617d7349 3448154a52e26597 67ffc062eac3b500 be68a32da6f7e84f 78fe4e496bc971ec e06b684443c06c8f a0a3f9f3f6883d89 f27a05017c2563ec 9a2d86032df4ac51 35577c0b7900553f 455e20a99f413f50 abce5dba2ffdb4e7 d6474289bc828467 757e7c4601197707 9731adb28013e77d 960c4911699a1ad2 c8d061568409ab26 ed5c23038d090bf3 982c6422af2b0aec e61104cd3034d0bd ec080ee84b7098a4 e0f614dc25893cd8 150671e07eb9d341 26c63a1e0019be71 a73706da8b693d00 dd117d480d65af8c 5a6227c29f4e73bc 7d085eb133513997 146ef82c555ad7cf c03014883604b681 4bb8ae58ed1318ae 85d4dec8e9299fe6 7278326ab375f664 fd2035e0890f1301 c7bdee446aac2529 c1f804dd9c08b35b cdf11a381f53e2c8 49c0d56efa5de1ad 98436947dddd8392 4853be5aa63a1927 bebc9ee6ae5ecd66 cf7890334551c3ae 2060c1a5fab76965 c08722270a271c23 b823710c37521c7e 9ffdb3b1e33ca560 5eb75d43841d19f2 34ef42f7f73e513a c545f1ed321e7327 80973d9b2f1af3af ecba4e3ba5e8b9db 9816444587836815 5e81fef5ffdf669c 6a897e96dae29fb4 45b31f55f052f694 3146610e84f9bc83 99270bc64852ae67 ca60804cc57b7623 88e40f3f5ea68154 8816942cdccab0a6 e2aa4275c7bb20cf 14478526c6ce8516 81965186393ec460 ba5f1ce7117639ad ed6de4a857531c67 6916b9b0e9f9e950 7cb71eb8fedb9fba d972b91c86f2b052 c671903a8b4ad3ac e4ac6ca2176d81f6 8247744645e99d03 f8016688aa2e987a a21f92f7e0a0e10d fcf1a63be138f390 b3273a7b9af191db 4b59aea8f6a65454}}
  run: |
    C.BSTART.STD FALL
    hl.lis 1, ->s3
    hl.lis -0x3f1247e3, ->a0
    slli s3, 32, ->s3
    add a0, s3, ->a0
    hl.lis 0x3cc97518, ->a1
    hl.lis 1, ->s3
    hl.lis -0x3557730b, ->a2
    slli s3, 32, ->s3
    add a2, s3, ->a2
    hl.lis 1, ->s3
    hl.lis -0x4b1e7a5d, ->a3
    slli s3, 32, ->s3
    add a3, s3, ->a3
    hl.lis 0x47c627a3, ->a4
    hl.lis 1, ->s3
    hl.lis -0x13faf957, ->a5
    slli s3, 32, ->s3
    add a5, s3, ->a5
    hl.lis 0x654536ce, ->a6
    hl.lis 0x97e3c60, ->a7
    hl.lis 0xea246c5, ->s0
    hl.lis 0x4572a8c, ->s1
    hl.lis 0x5e71d5da, ->x0
    hl.lis 1, ->s3
    hl.lis -0x1740ce5b, ->x1
    slli s3, 32, ->s3
    add x1, s3, ->x1
    hl.lis 0x3d54fcf0, ->x2
    C.BSTOP
    C.BSTART.STD FALL
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.divu a4, x2, ->x0, s1
    (addi s3, 1, ->s3)*2
    addi zero, 31, ->s1
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    rem a0, x2, ->a5
    addi zero, 9, ->a5
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    hl.remuw a2, x0, ->s1, a6
    addi s3, 1, ->s3
    addi zero, 21, ->s1
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    div x2, a6, ->u
    addi zero, 15, ->x2
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    mul a2, x2, ->a7
    addi zero, 49, ->a2
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    hl.remuw a1, u#1, ->a1, a5
    addi zero, 15, ->a1
    andi a5, 0x1f0, ->s4
    add s4, s8, ->s4
    shi x0, [s4, 15]
    hl.lis -0x1ffffffd, ->s3
    hl.lis -0x1fffffec, ->s2
    slli s3, 32, ->s3
    add s2, s3, ->s2
    add s4, s2, ->s3
    hl.lis -23, ->s2
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwp [s3, s2.uw<<29], ->a1, u
    sdi.u a1, [s4, 0]
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    ldi [s4, 3], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi a5, 0x1f0, ->s4
    add s4, s8, ->s4
    hl.lis -0x7ff0, ->s2
    add s4, s2, ->s3
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwui.pr [s3, 0x2000], ->x1, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.shi.pr a7, [s4, 3], ->s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -132, ->s2
    add s4, s2, ->s3
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwip [s3, 33], ->x1, a4
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    cmp.lti x1, 38, ->a0
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ne x1, a4.alias3, ->x0
    hl.lis -0x2ff4, ->s2
    add s4, s2, ->s3
    hl.lis 48, ->s2
    lbu [s3, s2.uw<<8], ->t
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    bic a0, 56, 33, ->x2
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi a0, 0x1f0, ->s4
    add s4, s8, ->s4
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.ldi.pr [s4, 1], ->s0, s3
    sub s3, s4, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lwuip.u [s4, 0], ->a1, t
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    cmp.ori x2, 2, ->s1
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addw a2, t#1.neg, ->x2
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -0x52248202, ->s3
    hl.lis 0x8c51c40, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    c.sext.h u#1, ->t
    hl.ori u#1, -1, ->u
    c.zext.b u#1, ->t
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.subi s0, 0, ->x1
    div x1, u#2, ->u
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    or x0, x2<<23, ->x1
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    hl.cmp.nei s7, 53, ->a3
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.div zero, a3, ->t, x1
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    rev t#3, 63, 33, ->a1
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    maddw x0, t#4, u#2, ->a7
    add s7, t#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, u#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    C.BSTART.SYS FALL
    setret 36, ->ra
    ssrset ra, EVBASE_ACR0
    C.BSTOP
    C.BSTART.STD FALL
    andi a0, 0x1f0, ->s4
    add s4, s8, ->s4
    addi s4, 4, ->s2
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    divu a6, a7, ->a7
    sdi a1, [s2, 0]
    C.BSTART.SYS FALL
    ssrget TRAPNO_ACR0, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    andi s2, -8, ->s2
    acre 0
    sdi a1, [s2, 0]
    cmp.eq s1, a0.sw, ->t
    ldi [s4, 0], ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTOP
    BSTART DIRECT, 14
    C.BSTOP
    C.BSTART.SYS FALL
    ssrset zero, EVBASE_ACR0
    C.BSTOP
    C.BSTART.STD FALL
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.rem a1, a3, ->a1, x0
    addi zero, 22, ->a1
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    remw x0, a1, ->a1
    addi zero, 3, ->a1
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    hl.madd a4, a4, a1, ->s1, a7
    addi zero, 24, ->s1
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.maddw x0, a6, x2, ->x2, x1
    addi zero, 26, ->x2
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    divu a7, x2, ->a7
    (addi s3, 1, ->s3)*2
    addi zero, 52, ->a7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    hl.rem x1, a7, ->a1, x2
    addi s3, 1, ->s3
    addi zero, 53, ->x2
    C.BSTART.SYS FALL
    addi zero, 0, ->s3
    slli s3, 37, ->s3
    ssrset s3, CORE_STATE
    C.BSTART.FP FALL
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -0x3fac1aad, ->s3
    hl.lis 0x42ad0639, ->x2
    slli s3, 32, ->s3
    add x2, s3, ->x2
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x3fdca2a5, ->s3
    hl.lis 0x16bdafc9, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis -0x3fa190bd, ->s3
    hl.lis -0x724f29fb, ->s1
    slli s3, 32, ->s3
    add s1, s3, ->s1
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x40870858, ->s3
    hl.lis -0x4262bdc3, ->s0
    slli s3, 32, ->s3
    add s0, s3, ->s0
    fcvtz.fd2ud s0, ->t
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x3fdb56cf, ->s3
    hl.lis 0x33383da4, ->x0
    slli s3, 32, ->s3
    add x0, s3, ->x0
    fcvtn.fd2ud x0, ->discard24
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    hl.lis 0x407e97d0, ->s3
    hl.lis -0x15c85cc1, ->x1
    slli s3, 32, ->s3
    add x1, s3, ->x1
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    fcvtp.fd2uw x1, ->a6
    add s7, t#1, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.SYS FALL
    ssrget CORE_STATE, ->s3
    add s7, s3, ->s7
    bxu s7, 23, 64, ->s7
    C.BSTART.STD FALL
    add s7, a0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a2, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a3, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a4, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a5, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a6, ->s7
    bxu s7, 23, 64, ->s7
    add s7, a7, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, s1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x0, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x1, ->s7
    bxu s7, 23, 64, ->s7
    add s7, x2, ->s7
    bxu s7, 23, 64, ->s7
    addi zero, 0, ->ra
    C.BSTOP
  expect: {tpc: 0x10057c, a1: -1, a2: 49, a3: 1, a4: 0x425b0000, a6: 0x1ea, a7: 52, s0: 0x40870857bd9d423d, s1: 0xc05e6f428db0d605, s2: 0x400, s3: 0x1000000000, s4: 0x400, s7: 0x7ff6ef869507ad48, x0: 0x3fdb56cf33383da4, x1: 0x407e97cfea37a33f, x2: 0xc053e55342ad0639, t: [0x2e1, 0, 0, 0xff], u: [0x15cd83b6, -1, 0x73d7e27a, -1], flags: inexact, memory: {0x400: 0000000000000000, 0x41e: 0100}}

id: AVS-SCALAR-HL-SDP-0590-001
summary: HL.SDP in 0.59.0
instruction: HL.SDP
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x2019442fa67f4e36, a1: 0xca975453f431caa4, a2: 0x828, a3: -2, memory: {0x838: 51f8b2910fd940cb 895231bd35ae8840}}
    run: 0x1652304900de
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xbb94cd496c9dbfe5, a0: 0x421bad20cd1c29e8, a1: 0x94ba4291eb4aff08, a2: 0xde87d78694edfc96, a3: 0x5cd2e09866ffffad, a5: 0x508deaa765498a15, a6: 0x74e1b4c34d5a64e, a7: 0xb903c22f2c157a34, ra: 0xcb59636bf50b175f, s0: 0x19bbe79affd74cb0, s2: 0x610, s3: 0x6b0, s4: 0x448, s5: 0x6c0, s6: 0xb70, s8: -14, x0: -3, x1: 3, x2: 1, x3: -15, memory: {0x460: c3446f261cf32a0c 8328167e65ec37c2, 0x5a0: 2f2e64112cb890d8 0918466c6bc3ab82, 0x698: f37ec68c5586052d 43540c6644a22f9f, 0x6c8: e571e763a719bda3 43d17fcb97d34a6e, 0xaf8: 518b211aaa251f1c 4d27837ffc6f5c40}}
    run: hl.sdp sp, a5, [s2, s8<<3]; hl.sdp a0, a6, [s3, x0.sw<<3]; hl.sdp a1, a7, [s4, x1.uw<<3]; hl.sdp a2, ra, [s5, x2<<3]; hl.sdp a3, s0, [s6, x3<<3]
    expect: {memory: {0x460: 08ff4aeb9142ba94 347a152c2fc203b9, 0x5a0: e5bf9d6c49cd94bb 158a4965a7ea8d50, 0x698: e8291ccd20ad1b42 4ea6d5344c1b4e07, 0x6c8: 96fced9486d787de 5f170bf56b6359cb, 0xaf8: adffff6698e0d25c b04cd7ff9ae7bb19}}
  - name: turns 5 to 9
    given: {sp: -14, a0: -4, a1: -9, a2: 9, a3: 9, a4: 0xcddb7b8d45349333, a5: 0x27cebac3c667821c, a6: 0xa8321e47c5d13bbe, a7: 0xe552a27f340b1e36, ra: 0xf75846623bfe1441, s1: 0x6f64626e343aae14, s2: 0x16f8296add7fc7db, s3: 0x84453d0d11376473, s4: 0x527b6af38bac25a7, s5: 0x47dce8d6ec38606b, s7: 0x580, s8: 0xfffffff8000008c8, x0: 0x7a8, x1: 0x8c8, x2: 0x670, memory: {0x510: 7f490199f9256aa5 0352ce646bb67eb4, 0x6b8: 2b2d93f8b94f68cc 2b2729ea6574a86c, 0x760: afd4a02e1c309184 3dd3dee22377eaa9, 0x8a8: 35b6a263930acdce fff364259b512241, 0x910: fb39dbf2925f5e59 ebfa4a9e222e4204}}
    run: hl.sdp a4, s1, [s7, sp.sw<<3]; hl.sdp a5, s2, [s8, a0.uw<<3]; hl.sdp a6, s3, [x0, a1<<3]; hl.sdp a7, s4, [x1, a2<<3]; hl.sdp ra, s5, [x2, a3.sw<<3]
    expect: {memory: {0x510: 339334458d7bdbcd 14ae3a346e62646f, 0x6b8: 4114fe3b624658f7 6b6038ecd6e8dc47, 0x760: be3bd1c5471e32a8 736437110d3d4584, 0x8a8: 1c8267c6c3bace27 dbc77fdd6a29f816, 0x910: 361e0b347fa252e5 a725ac8bf36a7b52}}
  - name: turns 10 to 14
    given: {sp: 0x900, a0: 0x898, a1: 0x9a0, a2: 0x430, a4: 11, a5: 2, a6: -12, a7: 6, ra: 8, s0: 0xf59fa2b9c0d605cd, s1: 0x4de0032b1396d8e6, s2: 0x40c6f697d2a39ec7, s3: 0xc18c1c79b3f6dcf4, s4: 0x429d24d948cef443, s6: 0x424c5b9306b0b3b5, s7: 0xf3d3c50a105b52a, s8: 0xe0766bcdd2de8843, x0: 0x8fa154b144ae4314, x1: 0x75c889090c4a3251, x3: 0xa08, memory: {0x470: d55c384679c3f1d8 fd882a00ffbc66d6, 0x838: 5b2ee5af95ab533a abd04445af81fed2, 0x910: cd3d327fce39d8c7 253237f973ff2ca9, 0x9d0: 83bc0b55b32dc263 41d2f17284021929, 0xa60: 27a8fe4640891989 0181f43d2280c5c9}}
    run: hl.sdp s0, s6, [x3, a4.uw<<3]; hl.sdp s1, s7, [sp, a5<<3]; hl.sdp s2, s8, [a0, a6<<3]; hl.sdp s3, x0, [a1, a7.sw<<3]; hl.sdp s4, x1, [a2, ra.uw<<3]
    expect: {memory: {0x470: 43f4ce48d9249d42 51324a0c0989c875, 0x838: c79ea3d297f6c640 4388ded2cd6b76e0, 0x910: e6d896132b03e04d 2ab505a1503c3d0f, 0x9d0: f4dcf6b3791c8cc1 1443ae44b154a18f, 0xa60: cd05d6c0b9a29ff5 b5b3b006935b4c42}}
  - name: turns 15 to 19
    given: {sp: 0xb1f52e2f8a31f20d, a0: 0x54fe48bf79905957, a1: 0x43192b6d42498937, a3: 0x868, a4: 0x8d8, a5: 0xa00, a6: 0x960, a7: 0x7c0, s0: -9, s1: -13, s2: -8, s3: 7, s4: 6, s5: 0x9fbcb60dfcabb56f, s6: 0x5536de2e6782479, s7: 0xc7ba1949d0b375ef, s8: 0x3a6ff7c08e56e55a, x0: 0xa40798e910ec5a24, x2: 0x4aeb404fa0f9c72, x3: 0x6885b6d5b9e7a840, memory: {0x7f0: 4b01154dc5e2c487 13127a094edc9f60, 0x820: e336a92e64f3fd64 13379451991d80a6, 0x870: 3f02c8f358c73815 db2a976e18e63fbe, 0x998: 9d21664d5782dbaf 572ef05146a4cfa0, 0x9c0: 45de446328a88710 0d24f04682f1b334}}
    run: hl.sdp s5, x2, [a3, s0<<3]; hl.sdp s6, x3, [a4, s1<<3]; hl.sdp s7, sp, [a5, s2.sw<<3]; hl.sdp s8, a0, [a6, s3.uw<<3]; hl.sdp x0, a1, [a7, s4<<3]
    expect: {memory: {0x7f0: 245aec10e99807a4 378949426d2b1943, 0x820: 6fb5abfc0db6bc9f 729c0ffa04b4ae04, 0x870: 792478e6e26d5305 40a8e7b9d5b68568, 0x998: 5ae5568ec0f76f3a 57599079bf48fe54, 0x9c0: ef75b3d04919bac7 0df2318a2f2ef5b1}}
  - name: turns 20 to 24
    given: {sp: 0x61f5bd702f32b162, a2: 0xc4ce681263fb4327, a3: 0xa69ac918cfe656f9, a4: 0x337e905516a9e1b4, a5: 0x2f6ba6991e0f820d, ra: 0xaa0, s0: 0x548, s1: 0xfffffff8000006b0, s2: 0x768, s5: 5, s6: -7, s7: -1, s8: 11, x1: 0xa4756747e653222c, x2: 0x401432d76299c938, x3: 0xc9fcbd15850694a1, t: [0x57bfd3c58df210ec], u: [1, 0x740, 0xf7cd206fcf1e0064], memory: {0x510: 0343c9198506c568 69102d1f09de1396, 0x6a8: 17919d81e1510949 43e3dd5186bc1ec9, 0x748: 2340ede81abcb781 990f2b7009e46ad5, 0x7c0: 81e08adf76213d83 dfefaa9e96fe022e, 0xac8: 8fad040975104a28 fd91707d95f8b4fe}}
    run: hl.sdp x1, a2, [ra, s5<<3]; hl.sdp x2, a3, [s0, s6.sw<<3]; hl.sdp x3, a4, [s1, s7.uw<<3]; hl.sdp sp, a5, [s2, s8<<3]; hl.sdp t#1, u#3, [u#2, u#1<<3]
    expect: {memory: {0x510: 38c99962d7321440 f956e6cf18c99aa6, 0x6a8: a194068515bdfcc9 b4e1a91655907e33, 0x748: ec10f28dc5d3bf57 64001ecf6f20cdf7, 0x7c0: 62b1322f70bdf561 0d820f1e99a66b2f, 0xac8: 2c2253e6476775a4 2743fb631268cec4}}
  - name: turns 25
    given: {t: [24, 0x1f191936462819bd], u: [28, -10, 0x990, 0xd0f6d0c31e52a348], memory: {0x940: 078099f1c37cde24 e5054dda4cd753fa}}
    run: hl.sdp t#2, u#4, [u#3, u#2.sw<<3]
    expect: {memory: {0x940: bd1928463619191f 48a3521ec3d0f6d0}}
  - name: turns 26
    given: {t: [0xe14d18ce4a54f470, 25, 0x7b1bdd9223427168], u: [28, 29, 10, 0x950], memory: {0x9a0: b37d686971394dc6 476440b995d8c585}}
    run: hl.sdp t#3, t#1, [u#4, u#3.uw<<3]
    expect: {memory: {0x9a0: 6871422392dd1b7b 70f4544ace184de1}}
  - name: turns 27
    given: {t: [0x808, 0xc246c03daaf26eba, 26, 0xcce28a94f4513a96], u: [28, 29, 30, 8], memory: {0x848: 0ff76e62ba291d53 f154d9f0021a78be}}
    run: hl.sdp t#4, t#2, [t#1, u#4<<3]
    expect: {memory: {0x848: 963a51f4948ae2cc ba6ef2aa3dc046c2}}
  - name: turns 28
    given: {t: [3, 0x658, 0xa13f322a0a720672], u: [0xf89f91724d0f6842], memory: {0x670: 8b1c1c3fc31d730b d186c2356c535468}}
    run: hl.sdp u#1, t#3, [t#2, t#1<<3]
    expect: {memory: {0x670: 42680f4d72919ff8 7206720a2a323fa1}}
  - name: turns 29
    given: {t: [24, -8, 0xae0, 0x8c5864f52042d310], u: [28, 0x7b7b99e36b74d770], memory: {0xaa0: afcc6e154b917793 e53878aaf88da02c}}
    run: hl.sdp u#2, t#4, [t#3, t#2.sw<<3]
    expect: {memory: {0xaa0: 70d7746be3997b7b 10d34220f564588c}}
  - name: turns 30
    given: {t: [24, 25, 12, 0x870], u: [0x8f0882fe4496d203, 29, 0xe28741023bc89af1], memory: {0x8d0: 25e8ef0a2d55d976 9dd49c4b2eadcf9e}}
    run: hl.sdp u#3, u#1, [t#4, t#3.uw<<3]
    expect: {memory: {0x8d0: f19ac83b024187e2 03d29644fe82088f}}
  - name: turns 31
    given: {t: [24, 25, 26, -7], u: [0x4e0, 0x2c8b50bca0fd94db, 30, 0x14024fbafbb2c3a0], memory: {0x4a8: 7d92cb64889db2dd 2bed45d06b8ed83e}}
    run: hl.sdp u#4, u#2, [u#1, t#4<<3]
    expect: {memory: {0x4a8: a0c3b2fbba4f0214 db94fda0bc508b2c}}

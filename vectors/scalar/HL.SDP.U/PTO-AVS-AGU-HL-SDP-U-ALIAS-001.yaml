id: PTO-AVS-AGU-HL-SDP-U-ALIAS-001
summary: "HL.SDP.U: routing, aliasing, nowhere, every code"
instruction: HL.SDP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [0x91b, 25, 26, 0xbcb0c8cb4823b78c], u: [28, 29, 5, 0x5322d41438068015], memory: {0x920: dfa2e0676c5b035c 21f0a28ac08d3844}}
    run: hl.sdp.u t#4, u#4, [t#1, u#3]
    expect: {memory: {0x920: 8cb72348cbc8b0bc 1580063814d42253}}
  - name: full queues, U to T
    given: {t: [24, 25, -1, 0xa4256c2da7795e48], u: [0x9e1, 29, 30, 0xf2f90d075fa70079], memory: {0x9e0: 094c31b9546f0189 332d67326f881226}}
    run: hl.sdp.u u#4, t#4, [u#1, t#3]
    expect: {memory: {0x9e0: 7900a75f070df9f2 485e79a72d6c25a4}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x530, memory: {0xa60: c59a601f33062964 0902bdd41ab33f8e}}
    run: hl.sdp.u x3, x3, [x3, x3]
    expect: {memory: {0xa60: 3005000000000000 3005000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x9134a795331a0adb, a1: 0x845, a2: 3, memory: {0x848: 4b474f5adc2bc187 35f700a18d76cb29}}
    run: hl.sdp.u zero, a0, [a1, a2]
    expect: {memory: {0x848: 0000000000000000 db0a1a3395a73491}}
  - name: SrcD1 is zero
    given: {a0: 0x539a5c99fa18b969, a1: 0x83f, a2: 9, memory: {0x848: d9e9a56664eb6d6c f7a4926ce88c838d}}
    run: hl.sdp.u a0, zero, [a1, a2]
    expect: {memory: {0x848: 69b918fa995c9a53 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0x8e798bdf8de0c82a, a1: 0xc0a0aa2a65c5740a, a2: 16, memory: {0x10: a35d21d0bfbbeab0 ab48cee1dbf8bcaf}}
    run: hl.sdp.u a0, a1, [zero, a2]
    expect: {memory: {0x10: 2ac8e08ddf8b798e 0a74c5652aaaa0c0}}
  - name: SrcR is zero
    given: {a0: 0x7eac0a46c06987cf, a1: 0x519eead89cc7142d, a2: 0x888, memory: {0x888: db6a2acc33503e78 f7dcd0ed133c6152}}
    run: hl.sdp.u a0, a1, [a2, zero]
    expect: {memory: {0x888: cf8769c0460aac7e 2d14c79cd8ea9e51}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xd29d1bf576dc2485, a0: 0xb27e7ab739c2facd, a1: 0x5a54eee1ed3604c9, a2: 0x3d58abfeb01db884, a3: 0xa802f2f5acc890f, a5: 0x3349b5620dff3c94, a6: 0x732198e8befd3f4e, a7: 0x30ec99e2cc080ac5, ra: 0x4b69dbc3203f917, s0: 0x238d8a57fa343217, s2: 0x701, s3: 0x8ff, s4: 0x831, s5: 0x4e9, s6: 0xa2c, s8: -9, x0: -7, x1: 7, x2: 9, x3: 12, memory: {0x4e0: 8b5511851d28fdad 1125fd67a68b1d88, 0x6f8: a37fb1fbc45741d4 b314a78d44c657a0, 0x838: 279f31fb1c25f663 19b96b6fea30cda9, 0x8f8: 75aa0e48c93577ac 07f564d6801f1fd1, 0xa38: efe7dcd15b49ef8d 75e654ad7405260c}}
    run: hl.sdp.u sp, a5, [s2, s8]; hl.sdp.u a0, a6, [s3, x0.sw]; hl.sdp.u a1, a7, [s4, x1.uw]; hl.sdp.u a2, ra, [s5, x2.neg]; hl.sdp.u a3, s0, [s6, x3]
    expect: {memory: {0x4e0: 84b81db0feab583d 17f90332bc9db604, 0x6f8: 8524dc76f51b9dd2 943cff0d62b54933, 0x838: c90436ede1ee545a c50a08cce299ec30, 0x8f8: cdfac239b77a7eb2 4e3ffdbee8982173, 0xa38: 0f89cc5a2f2f800a 173234fa578a8d23}}
  - name: turns 5 to 9
    given: {sp: 15, a0: -10, a1: 5, a2: -8, a3: 15, a4: 0x7c4c642196132b39, a5: 0x222af19eb0d2db90, a6: 0x5b605eccfeb66a94, a7: 0x9ba98546dc14fc49, ra: 0x89a72de8f9760aba, s1: 0xb1066b88d0fe1461, s2: 0xc19a4b744ac81b5a, s3: 0x8cd8e638090ec035, s4: 0x1acf1b523a0fbe1, s5: 0xa5b1f3588024fade, s7: 0x6e9, s8: 0xffffffff000009d2, x0: 0x7ad, x1: 0x548, x2: 0x449, memory: {0x458: 09ccd0d66478b123 9128706f6f68ef7c, 0x540: 71e762ca7c55aa79 1d20fefe082449a7, 0x6f8: 95e3247a1f8d477c 4769f8d1426ba146, 0x7a8: c91eb23e3106d567 cf25bd9a24fa2cce, 0x9c8: d583b2820d5a5669 d1a11a912eef27b2}}
    run: hl.sdp.u a4, s1, [s7, sp.sw]; hl.sdp.u a5, s2, [s8, a0.uw]; hl.sdp.u a6, s3, [x0, a1.neg]; hl.sdp.u a7, s4, [x1, a2]; hl.sdp.u ra, s5, [x2, a3.sw]
    expect: {memory: {0x458: ba0a76f9e82da789 defa248058f3b1a5, 0x540: 49fc14dc4685a99b e1fba023b5f1ac01, 0x6f8: 392b139621644c7c 6114fed0886b06b1, 0x7a8: 946ab6fecc5e605b 35c00e0938e6d88c, 0x9c8: 90dbd2b09ef12a22 5a1bc84a744b9ac1}}
  - name: turns 10 to 14
    given: {sp: 0x94b, a0: 0x9b7, a1: 0x9c3, a2: 0xffffffff000006ad, a4: -2, a5: 11, a6: 9, a7: 13, ra: -5, s0: 0xfdd8118cec7764f2, s1: 0x186bd00c8dca8e91, s2: 0x27cdbdcbc3ab303c, s3: 0x1abcb56f124dcaa6, s4: 0x764a24f79892c3c, s6: 0x1a75d9c5e0a6e5b5, s7: 0x4fceca04a690ee40, s8: 0xb89688ec4bdd7ea6, x0: 0xf610f37a9b298555, x1: 0x6eab85aab995d2b6, x3: 0xffffffff00000a2a, memory: {0x6a8: 7385031f091fd3ad 31c909e60f340759, 0x940: 75a047895e1b2968 db14454f16ae3eeb, 0x9c0: 9d6f2f2e8d3e517e 035e96b431c53164 13c176d0667ecdf7 8be705a71f540eaf, 0xa28: f5c5378b60609f8d c13bc68c18583d03}}
    run: hl.sdp.u s0, s6, [x3, a4.uw]; hl.sdp.u s1, s7, [sp, a5.neg]; hl.sdp.u s2, s8, [a0, a6]; hl.sdp.u s3, x0, [a1, a7.sw]; hl.sdp.u s4, x1, [a2, ra.uw]
    expect: {memory: {0x6a8: 3c2c89794fa26407 b6d295b9aa85ab6e, 0x940: 918eca8d0cd06b18 40ee90a604cace4f, 0x9c0: 3c30abc3cbbdcd27 a67edd4bec8896b8 a6ca4d126fb5bc1a 5585299b7af310f6, 0xa28: f26477ec8c11d8fd b5e5a6e0c5d9751a}}
  - name: turns 15 to 19
    given: {sp: 0xbc6ffe9332b57c69, a0: 0x5974a4ec2be5c10e, a1: 0x6491d68029ce107c, a3: 0x70d, a4: 0x82c, a5: 0x892, a6: 0xffffffff000009fa, a7: 0x972, s0: -11, s1: 4, s2: -10, s3: -2, s4: 2, s5: 0x7ca138d2b9717be4, s6: 0x64e5d0f92d152a5c, s7: 0x1fbf1f741a6a7104, s8: 0x5ccf8594c6b57311, x0: 0x8470513084c8163e, x2: 0xc92397973362a52, x3: 0xf30d1b649bfb73af, memory: {0x718: ab923b55e259c701 afd47e70802b9d45, 0x830: 5109a8348b8f0205 ab78f4ef6a536120, 0x888: 3567e32ac8ec0c75 019422b67d18883f, 0x970: a932d6991930ff86 f344ec4d4281ce01, 0x9f8: edaaa957c168a165 67763655df5c0264}}
    run: hl.sdp.u s5, x2, [a3, s0.neg]; hl.sdp.u s6, x3, [a4, s1]; hl.sdp.u s7, sp, [a5, s2.sw]; hl.sdp.u s8, a0, [a6, s3.uw]; hl.sdp.u x0, a1, [a7, s4.neg]
    expect: {memory: {0x718: e47b71b9d238a17c 522a36737939920c, 0x830: 5c2a152df9d0e564 af73fb9b641b0df3, 0x888: 04716a1a741fbf1f 697cb53293fe6fbc, 0x970: 3e16c88430517084 7c10ce2980d69164, 0x9f8: 1173b5c69485cf5c 0ec1e52beca47459}}
  - name: turns 20 to 24
    given: {sp: 0xf3ebdb44a9db3d16, a2: 0xc691ee07ec5d610f, a3: 0xcfc1bf4b97b0b65a, a4: 0xc29e8d4af047b409, a5: 0x5bd3fd8d2df6c737, ra: 0x44d, s0: 0x57e, s1: 0x7a6, s2: 0xa44, s5: 3, s6: 2, s7: 10, s8: 12, x1: 0x40051273e020809d, x2: 0xb09b1e08e36f6c1e, x3: 0x48a6bd257755a41, t: [0xad6d1b33fb5803d3], u: [7, 0x6b1, 0x6b36d4592c3803d3], memory: {0x450: adeceeaf333082d3 1f1675ca679e4e1c, 0x580: 8333301b912baa40 0912aa168a2368c5, 0x6b8: b146b1f90b80d1b6 81f7e4aa0e9412aa, 0x7b0: 076688342b90cb9e 734c9adbc2dbafd8, 0xa38: 5d7d34f51bf1c75d d95aabf60979466d}}
    run: hl.sdp.u x1, a2, [ra, s5]; hl.sdp.u x2, a3, [s0, s6.sw]; hl.sdp.u x3, a4, [s1, s7.uw]; hl.sdp.u sp, a5, [s2, s8.neg]; hl.sdp.u t#1, u#3, [u#2, u#1]
    expect: {memory: {0x450: 9d8020e073120540 0f615dec07ee91c6, 0x580: 1e6c6fe3081e9bb0 5ab6b0974bbfc1cf, 0x6b8: d30358fb331b6dad d303382c59d4366b, 0x7b0: 415a7557d26b8a04 09b447f04a8d9ec2, 0xa38: 163ddba944dbebf3 37c7f62d8dfdd35b}}
  - name: turns 25
    given: {t: [24, 0x8390ecf3dff86411], u: [28, 12, 0x57c, 0x42e4242169c9728b], memory: {0x588: 6d1a3be1abd04a91 835d068c205acb33}}
    run: hl.sdp.u t#2, u#4, [u#3, u#2.sw]
    expect: {memory: {0x588: 1164f8dff3ec9083 8b72c9692124e442}}
  - name: turns 26
    given: {t: [0x73d98ecee8d255e6, 25, 0xf5d000e0e8058ee5], u: [28, 29, 6, 0x5e2], memory: {0x5e8: 21a21e471cc36e39 310e04227b9de451}}
    run: hl.sdp.u t#3, t#1, [u#4, u#3.uw]
    expect: {memory: {0x5e8: e58e05e8e000d0f5 e655d2e8ce8ed973}}
  - name: turns 27
    given: {t: [0xa21, 0xd9a8f1fd8a34bf90, 26, 0xe7d87e066c9c2b8d], u: [28, 29, 30, -15], memory: {0xa30: 9b16a815032d55a9 190bcb8149cc982a}}
    run: hl.sdp.u t#4, t#2, [t#1, u#4.neg]
    expect: {memory: {0xa30: 8d2b9c6c067ed8e7 90bf348afdf1a8d9}}
  - name: turns 28
    given: {t: [-15, 0x9f7, 0xcf2c50f65bfc2937], u: [0xcb8e3c0c8775a87f], memory: {0x9e8: bd22019ba2dc5db7 7134c8b524f427b1}}
    run: hl.sdp.u u#1, t#3, [t#2, t#1]
    expect: {memory: {0x9e8: 7fa875870c3c8ecb 3729fc5bf6502ccf}}
  - name: turns 29
    given: {t: [24, 2, 0x976, 0x7eb590849440ce4c], u: [28, 0x8b7a35546569d39e], memory: {0x978: 57e8f7c57f989f1c 15f300424e2fff0f}}
    run: hl.sdp.u u#2, t#4, [t#3, t#2.sw]
    expect: {memory: {0x978: 9ed3696554357a8b 4cce40948490b57e}}
  - name: turns 30
    given: {t: [24, 25, -11, 0xffffffff00000a5b], u: [0x481105e8e31f91d1, 29, 0x9e36452123f5a169], memory: {0xa50: 1da24678b917c60c c5971b9e8a80320e}}
    run: hl.sdp.u u#3, u#1, [t#4, t#3.uw]
    expect: {memory: {0xa50: 69a1f5232145369e d1911fe3e8051148}}
  - name: turns 31
    given: {t: [24, 25, 26, 12], u: [0xa0c, 0x1647c5981761f336, 30, 0x9c652cabe973fd0b], memory: {0xa00: 51541274666c933d 814c7c0f68ee631b}}
    run: hl.sdp.u u#4, u#2, [u#1, t#4.neg]
    expect: {memory: {0xa00: 0bfd73e9ab2c659c 36f3611798c54716}}

id: PTO-AVS-FSU-SCVTF-EXEC-001
summary: "SCVTF: datapath"
instruction: SCVTF
origin: avs fill, with the model's results
run: |
  scvtf.sd2fs a0, ->t
  scvtf.sd2fs a1, ->t
  scvtf.sd2fs a2, ->t
  scvtf.sd2fs a3, ->t
  scvtf.sd2fs a4, ->u
  scvtf.sd2fs a5, ->u
  scvtf.sd2fs a6, ->u
  scvtf.sd2fs a7, ->u
cases:
- rule: Every bit of every operand counts, wherever it is shifted to (S64 to FP64, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sd2fd a0, ->t
    scvtf.sd2fd a1, ->t
    scvtf.sd2fd a2, ->t
    scvtf.sd2fd a3, ->t
    scvtf.sd2fd a4, ->u
    scvtf.sd2fd a5, ->u
    scvtf.sd2fd a6, ->u
    scvtf.sd2fd a7, ->u
  cases:
  - name: "S64 to FP64: drawn 1, and 7 more"
    given: {a0: 0x6603a7003cfd9f89, a1: 0x17ad3498fabd448e, a2: 0xbf7f9dc14bb3abbd, a3: 0xacec4ad11937250c, a4: 0x5c39ccdbe5e2c7, a5: 0x948fd4f1496add, a6: 0xfec2a89166a9b5b7, a7: 0xfd67f154fcde4139}
    expect: {t: [0xc3d4c4ed4bb9b237, 0xc3d020188fad1315, 0x43b7ad3498fabd45, 0x43d980e9c00f3f68], u: [0xc384c07558190df6, 0xc373d576e99564a5, 0x436291fa9e292d5c, 0x43570e7336f978b2], flags: inexact}
  - name: "S64 to FP64: a whole part of 59 bits, and 7 more"
    given: {a0: 0x52aceab1a63d64d, a1: 0xf4b05b0f404b511c, a2: 0x1062246a3a2415f6, a3: 0x2f34c33dafb36b72, a4: 0xbca6e1e2e2871fba, a5: 0x4000000000000300, a6: 0x4000000000000280, a7: 0xbffffffffffffdc0}
    expect: {t: [0x43c79a619ed7d9b6, 0x43b062246a3a2416, 0xc3a69f49e17f695e, 0x4394ab3aac698f59], u: [0xc3d0000000000001, 0x43d0000000000001, 0x43d0000000000001, 0xc3d0d64787475e38], flags: inexact}
  - name: "S64 to FP64: a tie but for a bit 4 below, and 5 more"
    given: {a0: 0xbffffffffffffde0, a1: 0xbffffffffffffdf0, a2: 0xbffffffffffffdf8, a3: 0x4000000000000204, a4: 0xbffffffffffffdfe, a5: 0x4000000000000201}
    run: &run1 scvtf.sd2fd a0, ->t; scvtf.sd2fd a1, ->t; scvtf.sd2fd a2, ->t; scvtf.sd2fd a3, ->t; scvtf.sd2fd a4, ->u; scvtf.sd2fd a5, ->u
    expect: {t: [0x43d0000000000001, 0xc3d0000000000001, 0xc3d0000000000001, 0xc3d0000000000001], u: [0x43d0000000000001, 0xc3d0000000000001], flags: inexact}
  - name: "S64 to FP64: a whole part of 1 bits, and 7 more"
    given: {a0: 1, a1: 2, a2: -5, a3: -9, a4: 20, a5: 41, a6: -72, a7: -175}
    expect: {t: [0xc022000000000000, 0xc014000000000000, 0x4000000000000000, 0x3ff0000000000000], u: [0xc065e00000000000, 0xc052000000000000, 0x4044800000000000, 0x4034000000000000]}
  - name: "S64 to FP64: a whole part of 9 bits, and 7 more"
    given: {a0: 0xfffffffffffffefc, a1: 0xfffffffffffffd89, a2: 0x4a9, a3: 0xfffffffffffff665, a4: 0xffffffffffffedde, a5: 0xffffffffffffdca1, a6: 0xffffffffffffa190, a7: 0xa2cd}
    expect: {t: [0xc0a3360000000000, 0x4092a40000000000, 0xc083b80000000000, 0xc070400000000000], u: [0x40e459a000000000, 0xc0d79c0000000000, 0xc0c1af8000000000, 0xc0b2220000000000]}
  - name: "S64 to FP64: a whole part of 17 bits, and 7 more"
    given: {a0: 0x14a46, a1: 0x29627, a2: 0x48888, a3: 0xfffffffffff70674, a4: 0x14d744, a5: 0xffffffffffd5ab04, a6: 0x51c4fb, a7: 0xffffffffff779fbd}
    expect: {t: [0xc121f31800000000, 0x4112222000000000, 0x4104b13800000000, 0x40f4a46000000000], u: [0xc1610c0860000000, 0x4154713ec0000000, 0xc1452a7e00000000, 0x4134d74400000000]}
  - name: "S64 to FP64: a whole part of 25 bits, and 7 more"
    given: {a0: 0x110e8bd, a1: 0xfffffffffd3ebb38, a2: 0x440bdbd, a3: 0xfffffffff7824b9d, a4: 0xffffffffee616508, a5: 0xffffffffdade896b, a6: 0x572e014a, a7: 0xb2aee07d}
    expect: {t: [0xc1a0fb68c6000000, 0x419102f6f4000000, 0xc1860a2640000000, 0x41710e8bd0000000], u: [0x41e655dc0fa00000, 0x41d5cb8052800000, 0xc1c290bb4a800000, 0xc1b19e9af8000000]}
  - name: "S64 to FP64: a whole part of 33 bits, and 7 more"
    given: {a0: 0xfffffffecd821b24, a1: 0xfffffffd021a8d83, a2: 0x4c8f77f0d, a3: 0xfffffff405c59f0b, a4: 0x1670caa70a, a5: 0xffffffd607f27a8f, a6: 0x505d6a3beb, a7: 0xffffff727bcb4e82}
    expect: {t: [0xc227f474c1ea0000, 0x421323ddfc340000, 0xc207ef2b93e80000, 0xc1f327de4dc00000], u: [0xc261b086962fc000, 0x4254175a8efac000, 0xc244fc06c2b88000, 0x423670caa70a0000]}
  - name: "S64 to FP64: a whole part of 41 bits, and 7 more"
    given: {a0: 0xfffffe9c0b0711a0, a1: 0x2d317c77316, a2: 0x5e24d1c5d7a, a3: 0x8eb8d282594, a4: 0x1134d4241ae5, a5: 0x277a8b936156, a6: 0xffffbfad65dc04f0, a7: 0xffff7e09affe4a2b}
    expect: {t: [0x42a1d71a504b2800, 0x429789347175e800, 0x428698be3b98b000, 0xc2763f4f8ee60000], u: [0xc2e03eca0036baa0, 0xc2d014a688fec400, 0x42c3bd45c9b0ab00, 0x42b134d4241ae500]}
  - name: "S64 to FP64: a whole part of 49 bits, and 5 more"
    given: {a0: 0xfffec279b946f78e, a1: 0xfffda1c33a2f164a, a2: 0xfffb7295c0f2b950, a3: 0xfff461f671c0d6ea, a4: 0xffec4551130c32ff, a5: 0x27471aad2432b0}
    run: *run1
    expect: {t: [0xc3273c131c7e522c, 0xc31235a8fc351ac0, 0xc302f1e62e874db0, 0xc2f3d8646b908720], u: [0x4343a38d56921958, 0xc333baaeecf3cd01]}
- rule: Every bit of every operand counts, wherever it is shifted to (S64 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP32: drawn 1, and 7 more"
    given: {a0: 0xce309369902d82d1, a1: 0x7dcaae6a26b59da2, a2: 0x8fd48ba2934dbcdb, a3: 0x4fb1d100e58ac97, a4: 0xfffffffffec06cb7, a5: 0x244ba11, a6: 0x59d01a5, a7: 0xfffffffff43e7914}
    expect: {t: [0x5c9f63a2, 0xdee056e9, 0x5efb955d, 0xde473db2], u: [0xcd3c186f, 0x4cb3a035, 0x4c112e84, 0xcb9fc9a4], flags: inexact}
  - name: "S64 to FP32: a whole part of 29 bits, and 7 more"
    given: {a0: 0xffffffffe88d33df, a1: 0x2f9f0446, a2: 0x4b6e321b, a3: 0xffffffff6ac414c4, a4: 0x154de78af, a5: 0x28ee81f68, a6: 0xfffffffadba5a0ad, a7: 0x8acb532eb}
    expect: {t: [0xcf153beb, 0x4e96dc64, 0x4e3e7c11, 0xcdbb9661], u: [0x510acb53, 0xd0a48b4c, 0x5023ba08, 0x4faa6f3c], flags: inexact}
  - name: "S64 to FP32: a whole part of 37 bits, and 7 more"
    given: {a0: 0x1671eb26b6, a1: 0x299258e063, a2: 0xffffffa4decb7330, a3: 0xffffff4f2f14c82f, a4: 0x1753e89d3d2, a5: 0x25a30f001a0, a6: 0xfffffb6aa4c59855, a7: 0xfffff507adc6a6ff}
    expect: {t: [0xd330d0eb, 0xd2b64269, 0x52264964, 0x51b38f59], u: [0xd52f8524, 0xd492ab67, 0x54168c3c, 0x53ba9f45], flags: inexact}
  - name: "S64 to FP32: a whole part of 45 bits, and 7 more"
    given: {a0: 0x17d251b779bc, a1: 0xffffd7450d0047a6, a2: 0x514d40df0d5c, a3: 0xffff7151056eefd6, a4: 0x1743c039437ea, a5: 0x2bc07ce877d24, a6: 0x44f98b2db7012, a7: 0x88beb8127da10}
    expect: {t: [0xd70eaefb, 0x56a29a82, 0xd622ebcc, 0x55be928e], u: [0x5908beb8, 0x5889f316, 0x582f01f4, 0x57ba1e02], flags: inexact}
  - name: "S64 to FP32: a whole part of 53 bits, and 7 more"
    given: {a0: 0x1486eb5ad06ff1, a1: 0x2e2ec573577cf3, a2: 0x40efc2d33ad715, a3: 0xff63ce939965bd97, a4: 0x12f6fe73eece29e, a5: 0x2ceaff0eca0cf9d, a6: 0x490057f432e86ea, a7: 0xf7d8f047a32f2629}
    expect: {t: [0xdb1c316c, 0x5a81df86, 0x5a38bb16, 0x59a4375b], u: [0xdd0270fc, 0x5c9200b0, 0x5c33abfc, 0x5b97b7f4], flags: inexact}
  - name: "S64 to FP32: a whole part of 61 bits, and 7 more"
    given: {a0: 0xeb198a435db078e6, a1: 0xd9bc472b7e9a1f06, a2: 0x43b82275cd12113c, a3: 0x4000006000000000, a4: 0xbfffffb000000000, a5: 0x4000004800000000, a6: 0x4000004400000000, a7: 0x4000004200000000}
    expect: {t: [0x5e800001, 0x5e877045, 0xde190ee3, 0xdda733ae], u: [0x5e800001, 0x5e800001, 0x5e800001, 0xde800001], flags: inexact}
  - name: "S64 to FP32: a tie but for a bit 6 below, and 7 more"
    given: {a0: 0x4000004100000000, a1: 0x4000004080000000, a2: 0xbfffffbfc0000000, a3: 0xbfffffbfe0000000, a4: 0xbfffffbff0000000, a5: 0xbfffffbff8000000, a6: 0xbfffffbffc000000, a7: 0x4000004002000000}
    expect: {t: [0xde800001, 0xde800001, 0x5e800001, 0x5e800001], u: [0x5e800001, 0xde800001, 0xde800001, 0xde800001], flags: inexact}
  - name: "S64 to FP32: a tie but for a bit 14 below, and 7 more"
    given: {a0: 0x4000004001000000, a1: 0xbfffffbfff800000, a2: 0x4000004000400000, a3: 0x4000004000200000, a4: 0xbfffffbffff00000, a5: 0xbfffffbffff80000, a6: 0xbfffffbffffc0000, a7: 0xbfffffbffffe0000}
    expect: {t: [0x5e800001, 0x5e800001, 0xde800001, 0x5e800001], u: [0xde800001, 0xde800001, 0xde800001, 0xde800001], flags: inexact}
  - name: "S64 to FP32: a tie but for a bit 22 below, and 7 more"
    given: {a0: 0x4000004000010000, a1: 0xbfffffbfffff8000, a2: 0xbfffffbfffffc000, a3: 0xbfffffbfffffe000, a4: 0x4000004000001000, a5: 0x4000004000000800, a6: 0x4000004000000400, a7: 0x4000004000000200}
    expect: {t: [0xde800001, 0xde800001, 0xde800001, 0x5e800001], u: [0x5e800001, 0x5e800001, 0x5e800001, 0x5e800001], flags: inexact}
  - name: "S64 to FP32: a tie but for a bit 30 below, and 7 more"
    given: {a0: 0x4000004000000100, a1: 0x4000004000000080, a2: 0xbfffffbfffffffc0, a3: 0x4000004000000020, a4: 0xbfffffbffffffff0, a5: 0x4000004000000008, a6: 0xbfffffbffffffffc, a7: 0x4000004000000002}
    expect: {t: [0x5e800001, 0xde800001, 0x5e800001, 0x5e800001], u: [0x5e800001, 0xde800001, 0x5e800001, 0xde800001], flags: inexact}
  - name: "S64 to FP32: a tie but for a bit 38 below"
    given: {a0: 0xbfffffbfffffffff}
    run: scvtf.sd2fs a0, ->t
    expect: {t: [0xde800001], flags: inexact}
  - name: "S64 to FP32: a whole part of 1 bits, and 7 more"
    given: {a0: -1, a1: 2, a2: -4, a3: -10, a4: -22, a5: 47, a6: -65, a7: 0x8f}
    expect: {t: [0xc1200000, 0xc0800000, 0x40000000, 0xbf800000], u: [0x430f0000, 0xc2820000, 0x423c0000, 0xc1b00000]}
  - name: "S64 to FP32: a whole part of 9 bits, and 7 more"
    given: {a0: 0xfffffffffffffeee, a1: 0x2a8, a2: 0xfffffffffffffa32, a3: 0xbdf, a4: 0xffffffffffffed3e, a5: 0xffffffffffffdbf0, a6: 0xffffffffffffab07, a7: 0x966b}
    expect: {t: [0x453df000, 0xc4b9c000, 0x442a0000, 0xc3890000], u: [0x47166b00, 0xc6a9f200, 0xc6104000, 0xc5961000]}
  - name: "S64 to FP32: a whole part of 17 bits, and 7 more"
    given: {a0: 0xfffffffffffee00a, a1: 0xfffffffffffd7f86, a2: 0x4a100, a3: 0xbf26f, a4: 0xffffffffffed0850, a5: 0x2e1e4f, a6: 0x4d5dcc, a7: 0xffffffffff7297de}
    expect: {t: [0x493f26f0, 0x48942000, 0xc8201e80, 0xc78ffb00], u: [0xcb0d6822, 0x4a9abb98, 0x4a38793c, 0xc997bd80]}
- rule: Every bit of every operand counts, wherever it is shifted to (S32 to FP64, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sw2fd a0, ->t
    scvtf.sw2fd a1, ->t
    scvtf.sw2fd a2, ->t
    scvtf.sw2fd a3, ->t
    scvtf.sw2fd a4, ->u
    scvtf.sw2fd a5, ->u
    scvtf.sw2fd a6, ->u
    scvtf.sw2fd a7, ->u
  cases:
  - name: "S32 to FP64: drawn 1, and 7 more"
    given: {a0: 0x70122c99, a1: 0xcff113a0, a2: 0xef055b08, a3: 0x9da1d5a1, a4: 0xffffffff, a5: 0xfffffffe, a6: 5, a7: 8}
    expect: {t: [0xc1d8978a97c00000, 0xc1b0faa4f8000000, 0xc1c8077630000000, 0x41dc048b26400000], u: [0x4020000000000000, 0x4014000000000000, 0xc000000000000000, 0xbff0000000000000]}
  - name: "S32 to FP64: a whole part of 5 bits, and 7 more"
    given: {a0: 22, a1: 46, a2: 73, a3: 0xffffff53, a4: 0x174, a5: 0xfffffdc8, a6: 0x49a, a7: 0xfffff5ae}
    expect: {t: [0xc065a00000000000, 0x4052400000000000, 0x4047000000000000, 0x4036000000000000], u: [0xc0a4a40000000000, 0x4092680000000000, 0xc081c00000000000, 0x4077400000000000]}
  - name: "S32 to FP64: a whole part of 13 bits, and 7 more"
    given: {a0: 0x116b, a1: 0xffffddeb, a2: 0x5255, a3: 0x8e96, a4: 0x16aa9, a5: 0xfffdc91b, a6: 0x500a4, a7: 0xfff6c713}
    expect: {t: [0x40e1d2c000000000, 0x40d4954000000000, 0xc0c10a8000000000, 0x40b16b0000000000], u: [0xc12271da00000000, 0x4114029000000000, 0xc101b72800000000, 0x40f6aa9000000000]}
  - name: "S32 to FP64: a whole part of 21 bits, and 7 more"
    given: {a0: 0x113284, a1: 0x20d74d, a2: 0xffbae90d, a3: 0x8494e1, a4: 0x1189f6b, a5: 0x2fdd8f7, a6: 0xfbdfa715, a7: 0xbe41431}
    expect: {t: [0x4160929c20000000, 0xc15145bcc0000000, 0x41406ba680000000, 0x4131328400000000], u: [0x41a7c82862000000, 0xc1908163ac000000, 0x4187eec7b8000000, 0x417189f6b0000000]}
  - name: "S32 to FP64: a whole part of 29 bits, and 2 more"
    given: {a0: 0x162ac36f, a1: 0x2393ea1f, a2: 0x5dff6e2d}
    run: scvtf.sw2fd a0, ->t; scvtf.sw2fd a1, ->t; scvtf.sw2fd a2, ->t
    expect: {t: [0x41d77fdb8b400000, 0x41c1c9f50f800000, 0x41b62ac36f000000]}
- rule: Every bit of every operand counts, wherever it is shifted to (S32 to FP32, several at once)
  tags: [numeric-profile]
  run: |
    scvtf.sw2fs a0, ->t
    scvtf.sw2fs a1, ->t
    scvtf.sw2fs a2, ->t
    scvtf.sw2fs a3, ->t
    scvtf.sw2fs a4, ->u
    scvtf.sw2fs a5, ->u
    scvtf.sw2fs a6, ->u
    scvtf.sw2fs a7, ->u
  cases:
  - name: "S32 to FP32: drawn 1, and 7 more"
    given: {a0: 0x6ead284, a1: 0xf4c099a7, a2: 0xa64dd36d, a3: 0x2f2303b, a4: 0x4f497c7, a5: 0xf6f5da49, a6: 0x152aa902, a7: 0xd84d4583}
    expect: {t: [0x4c3c8c0f, 0xceb36459, 0xcd33f666, 0x4cdd5a50], u: [0xce1ecaea, 0x4da95548, 0xcd10a25b, 0x4c9e92f9], flags: inexact}
  - name: "S32 to FP32: a whole part of 31 bits, and 6 more"
    given: {a0: 0xab922e06, a1: 0x40000060, a2: 0xbfffffb0, a3: 0x40000048, a4: 0x40000044, a5: 0xbfffffbe, a6: 0x40000041}
    run: scvtf.sw2fs a0, ->t; scvtf.sw2fs a1, ->t; scvtf.sw2fs a2, ->t; scvtf.sw2fs a3, ->t; scvtf.sw2fs a4, ->u; scvtf.sw2fs a5, ->u; scvtf.sw2fs a6, ->u
    expect: {t: [0x4e800001, 0xce800001, 0x4e800001, 0xcea8dba4], u: [0x4e800001, 0xce800001, 0x4e800001], flags: inexact}
  - name: "S32 to FP32: drawn 2, and 7 more"
    given: {a0: 0xef38b760, a1: 1, a2: 0xfffffffe, a3: 0xfffffffb, a4: 8, a5: 0xffffffec, a6: 36, a7: 93}
    expect: {t: [0xc0a00000, 0xc0000000, 0x3f800000, 0xcd863a45], u: [0x42ba0000, 0x42100000, 0xc1a00000, 0x41000000]}
  - name: "S32 to FP32: a whole part of 8 bits, and 7 more"
    given: {a0: 0x99, a1: 0x177, a2: 0x249, a3: 0x5a4, a4: 0xfffff703, a5: 0xffffe8b8, a6: 0xffffd89a, a7: 0xffffa035}
    expect: {t: [0x44b48000, 0x44124000, 0x43bb8000, 0x43190000], u: [0xc6bf9600, 0xc61d9800, 0xc5ba4000, 0xc50fd000]}
  - name: "S32 to FP32: a whole part of 16 bits, and 7 more"
    given: {a0: 0xffff58da, a1: 0x13b0c, a2: 0xfffda17e, a3: 0x573fb, a4: 0xfff7a3e6, a5: 0x149212, a6: 0xffdbc6d4, a7: 0xffaad4cc}
    expect: {t: [0x48ae7f60, 0xc817a080, 0x479d8600, 0xc7272600], u: [0xcaaa5668, 0xca10e4b0, 0x49a49090, 0xc905c1a0]}
  - name: "S32 to FP32: a whole part of 24 bits, and 1 more"
    given: {a0: 0xff433df9, a1: 0x170cbb2}
    run: scvtf.sw2fs a0, ->t; scvtf.sw2fs a1, ->t
    expect: {t: [0x4bb865d9, 0xcb3cc207]}

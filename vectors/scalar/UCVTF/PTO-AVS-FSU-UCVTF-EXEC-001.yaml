id: PTO-AVS-FSU-UCVTF-EXEC-001
summary: "UCVTF: datapath"
instruction: UCVTF
origin: avs fill, with the model's results
given: {a0: 1}
run: |
  ucvtf.ud2fs a0, ->t
  ucvtf.ud2fs a1, ->t
  ucvtf.ud2fs a2, ->t
  ucvtf.ud2fs a3, ->t
  ucvtf.ud2fs a4, ->u
  ucvtf.ud2fs a5, ->u
  ucvtf.ud2fs a6, ->u
  ucvtf.ud2fs a7, ->u
expect: {t: [0x5f000001, 0x5f000001, 0x5f000001, 0x5f000001], u: [0x5f000001, 0x5f000001, 0x5f000001, 0x5f000001], flags: inexact}
cases:
- rule: Every bit of every operand counts, wherever it is shifted to (U64 to FP64, several at once)
  tags: [numeric-profile]
  run: |
    ucvtf.ud2fd a0, ->t
    ucvtf.ud2fd a1, ->t
    ucvtf.ud2fd a2, ->t
    ucvtf.ud2fd a3, ->t
    ucvtf.ud2fd a4, ->u
    ucvtf.ud2fd a5, ->u
    ucvtf.ud2fd a6, ->u
    ucvtf.ud2fd a7, ->u
  cases:
  - name: "U64 to FP64: drawn 1, and 7 more"
    given: {a0: 0xdce4eddd2779c71c, a1: 0x636d1d63e13cd762, a2: 0xb75689d70efc3d53, a3: 0xa1e1145e60198ca0, a4: 0x442fa840adba1b, a5: 0x83727196aa4e19, a6: 0x163e41d1dcf4a2e, a7: 0x2bd626da9d92168}
    expect: {t: [0x43e43c228bcc0332, 0x43e6ead13ae1df88, 0x43d8db4758f84f36, 0x43eb9c9dbba4ef39], u: [0x4385eb136d4ec90b, 0x43763e41d1dcf4a3, 0x43606e4e32d549c3, 0x43510bea102b6e87], flags: inexact}
  - name: "U64 to FP64: a whole part of 59 bits, and 7 more"
    given: {a0: 0x58fdcd3bc01595e, a1: 0x9e44f75623a9197, a2: 0x15f9f2e81419f72b, a3: 0x23b75520ff4ed72a, a4: 0x508b4074a233560f, a5: 0x82ea136e706c9ff2, a6: 0x8000000000000600, a7: 0x8000000000000500}
    expect: {t: [0x43c1dbaa907fa76c, 0x43b5f9f2e81419f7, 0x43a3c89eeac47523, 0x43963f734ef00565], u: [0x43e0000000000001, 0x43e0000000000001, 0x43e05d426dce0d94, 0x43d422d01d288cd6], flags: inexact}
  - name: "U64 to FP64: a tie but for a bit 3 below, and 7 more"
    given: {a0: 0x8000000000000480, a1: 0x8000000000000440, a2: 0x8000000000000420, a3: 0x8000000000000410, a4: 0x8000000000000408, a5: 0x8000000000000404, a6: 0x8000000000000402, a7: 0x8000000000000401}
    expect: {t: [0x43e0000000000001, 0x43e0000000000001, 0x43e0000000000001, 0x43e0000000000001], u: [0x43e0000000000001, 0x43e0000000000001, 0x43e0000000000001, 0x43e0000000000001], flags: inexact}
  - name: "U64 to FP64: a whole part of 1 bits, and 7 more"
    given: {a1: 2, a2: 4, a3: 8, a4: 22, a5: 37, a6: 90, a7: 0xb6}
    expect: {t: [0x4020000000000000, 0x4010000000000000, 0x4000000000000000, 0x3ff0000000000000], u: [0x4066c00000000000, 0x4056800000000000, 0x4042800000000000, 0x4036000000000000]}
  - name: "U64 to FP64: a whole part of 9 bits, and 7 more"
    given: {a0: 0x145, a1: 0x2a1, a2: 0x5cb, a3: 0xb1e, a4: 0x10a3, a5: 0x2d68, a6: 0x40c0, a7: 0x9e51}
    expect: {t: [0x40a63c0000000000, 0x40972c0000000000, 0x4085080000000000, 0x4074500000000000], u: [0x40e3ca2000000000, 0x40d0300000000000, 0x40c6b40000000000, 0x40b0a30000000000]}
  - name: "U64 to FP64: a whole part of 17 bits, and 7 more"
    given: {a0: 0x14298, a1: 0x2c71b, a2: 0x50af2, a3: 0x91c18, a4: 0x13d798, a5: 0x2c9141, a6: 0x5788c2, a7: 0x8ce784}
    expect: {t: [0x4122383000000000, 0x41142bc800000000, 0x410638d800000000, 0x40f4298000000000], u: [0x41619cf080000000, 0x4155e23080000000, 0x414648a080000000, 0x4133d79800000000]}
  - name: "U64 to FP64: a whole part of 25 bits, and 7 more"
    given: {a0: 0x12308df, a1: 0x23b8d0e, a2: 0x560ae76, a3: 0x9e38257, a4: 0x11c27ede, a5: 0x21c76c2f, a6: 0x566230d1, a7: 0xad9afe47}
    expect: {t: [0x41a3c704ae000000, 0x419582b9d8000000, 0x4181dc6870000000, 0x4172308df0000000], u: [0x41e5b35fc8e00000, 0x41d5988c34400000, 0x41c0e3b617800000, 0x41b1c27ede000000]}
  - name: "U64 to FP64: a whole part of 33 bits, and 7 more"
    given: {a0: 0x12654103d, a1: 0x2799a28ca, a2: 0x41c717867, a3: 0xa179f0bc9, a4: 0x10020cd09d, a5: 0x27cb28cdd2, a6: 0x4a5feead4d, a7: 0xb44b77335b}
    expect: {t: [0x42242f3e17920000, 0x421071c5e19c0000, 0x4203ccd146500000, 0x41f2654103d00000], u: [0x4266896ee66b6000, 0x425297fbab534000, 0x4243e59466e90000, 0x4230020cd09d0000]}
  - name: "U64 to FP64: a whole part of 41 bits, and 7 more"
    given: {a0: 0x13b26e3c095, a1: 0x2deb46afaab, a2: 0x49600c40d41, a3: 0xac322d89cff, a4: 0x160de2863e70, a5: 0x22997897c316, a6: 0x598feae9e4c9, a7: 0xbb1f1e72f312}
    expect: {t: [0x42a58645b139fe00, 0x4292580310350400, 0x4286f5a357d55800, 0x4273b26e3c095000], u: [0x42e763e3ce5e6240, 0x42d663faba793240, 0x42c14cbc4be18b00, 0x42b60de2863e7000]}
  - name: "U64 to FP64: a whole part of 49 bits, and 5 more"
    given: {a0: 0x1157c944cc43d, a1: 0x2c419900b53e7, a2: 0x5ab746fe9a596, a3: 0xa8aeb3a9c414b, a4: 0x179bc8d9a8dfe9, a5: 0x2533d7f0385a4e}
    run: ucvtf.ud2fd a0, ->t; ucvtf.ud2fd a1, ->t; ucvtf.ud2fd a2, ->t; ucvtf.ud2fd a3, ->t; ucvtf.ud2fd a4, ->u; ucvtf.ud2fd a5, ->u
    expect: {t: [0x432515d675388296, 0x4316add1bfa69658, 0x430620cc805a9f38, 0x42f157c944cc43d0], u: [0x434299ebf81c2d27, 0x43379bc8d9a8dfe9]}
- rule: Every bit of every operand counts, wherever it is shifted to (U64 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to FP32: drawn 1, and 7 more"
    given: {a0: 0xfa14099c058f8fc8, a1: 0x41705f412ac792a5, a2: 0xb3c6c756600be2cf, a3: 0x3d8d248c928c279b, a4: 0x25e0023, a5: 0xab13891, a6: 0x13886af1, a7: 0x253860bd}
    expect: {t: [0x5e763492, 0x5f33c6c7, 0x5e82e0bf, 0x5f7a140a], u: [0x4e14e183, 0x4d9c4358, 0x4d2b1389, 0x4c178009], flags: inexact}
  - name: "U64 to FP32: a whole part of 31 bits, and 7 more"
    given: {a0: 0x42f70516, a1: 0x9b32c442, a2: 0x13eb8c92b, a3: 0x2000d0dcd, a4: 0x4582f9dea, a5: 0x8dacbe3b0, a6: 0x16573a0178, a7: 0x26dae43b98}
    expect: {t: [0x50000343, 0x4f9f5c65, 0x4f1b32c4, 0x4e85ee0a], u: [0x521b6b91, 0x51b2b9d0, 0x510dacbe, 0x508b05f4], flags: inexact}
  - name: "U64 to FP32: a whole part of 39 bits, and 7 more"
    given: {a0: 0x42d982acd3, a1: 0x922f4b0af3, a2: 0x1752b32358f, a3: 0x2397628a66a, a4: 0x49caa1005a9, a5: 0xb06455a41f7, a6: 0x12151e7c0714, a7: 0x2f116c27c8b8}
    expect: {t: [0x540e5d8a, 0x53ba9599, 0x53122f4b, 0x5285b305], u: [0x563c45b1, 0x5590a8f4, 0x55306456, 0x54939542], flags: inexact}
  - name: "U64 to FP32: a whole part of 47 bits, and 7 more"
    given: {a0: 0x5d9c8998c576, a1: 0x89ecc9b216b0, a2: 0x14c4decbcea22, a3: 0x28140e558d90e, a4: 0x54482cf65e9bb, a5: 0x91325f58071bc, a6: 0x14f9abb562bf36, a7: 0x250001e0494805}
    expect: {t: [0x58205039, 0x57a626f6, 0x5709ecca, 0x56bb3913], u: [0x5a140008, 0x59a7cd5e, 0x5911325f, 0x58a8905a], flags: inexact}
  - name: "U64 to FP32: a whole part of 55 bits, and 7 more"
    given: {a0: 0x52a508a331d7cd, a1: 0xa913ff2011c0bd, a2: 0x12a85161440bb30, a3: 0x2525a62f549a13c, a4: 0x46f203328510668, a5: 0x8fb28d0bab1800a, a6: 0x12b37c4bbd885f96, a7: 0x25ce10342e7df028}
    expect: {t: [0x5c149699, 0x5b95428b, 0x5b2913ff, 0x5aa54a11], u: [0x5e173841, 0x5d959be2, 0x5d0fb28d, 0x5c8de406], flags: inexact}
  - name: "U64 to FP32: a whole part of 63 bits, and 7 more"
    given: {a0: 0x44d82024e668abfa, a1: 0x864896c5fa2a1d53, a2: 0x800000c000000000, a3: 0x800000a000000000, a4: 0x8000009000000000, a5: 0x8000008800000000, a6: 0x8000008400000000, a7: 0x8000008200000000}
    expect: {t: [0x5f000001, 0x5f000001, 0x5f064897, 0x5e89b040], u: [0x5f000001, 0x5f000001, 0x5f000001, 0x5f000001], flags: inexact}
  - name: "U64 to FP32: a tie but for a bit 7 below, and 7 more"
    given: {a0: 0x8000008100000000, a1: 0x8000008080000000, a2: 0x8000008040000000, a3: 0x8000008020000000, a4: 0x8000008010000000, a5: 0x8000008008000000, a6: 0x8000008004000000, a7: 0x8000008002000000}
  - name: "U64 to FP32: a tie but for a bit 15 below, and 7 more"
    given: {a0: 0x8000008001000000, a1: 0x8000008000800000, a2: 0x8000008000400000, a3: 0x8000008000200000, a4: 0x8000008000100000, a5: 0x8000008000080000, a6: 0x8000008000040000, a7: 0x8000008000020000}
  - name: "U64 to FP32: a tie but for a bit 23 below, and 7 more"
    given: {a0: 0x8000008000010000, a1: 0x8000008000008000, a2: 0x8000008000004000, a3: 0x8000008000002000, a4: 0x8000008000001000, a5: 0x8000008000000800, a6: 0x8000008000000400, a7: 0x8000008000000200}
  - name: "U64 to FP32: a tie but for a bit 31 below, and 7 more"
    given: {a0: 0x8000008000000100, a1: 0x8000008000000080, a2: 0x8000008000000040, a3: 0x8000008000000020, a4: 0x8000008000000010, a5: 0x8000008000000008, a6: 0x8000008000000004, a7: 0x8000008000000002}
  - name: "U64 to FP32: a tie but for a bit 39 below"
    given: {a0: 0x8000008000000001}
    run: ucvtf.ud2fs a0, ->t
    expect: {t: [0x5f000001], flags: inexact}
  - name: "U64 to FP32: a whole part of 1 bits, and 7 more"
    given: {a1: 2, a2: 5, a3: 9, a4: 23, a5: 47, a6: 82, a7: 0x92}
    expect: {t: [0x41100000, 0x40a00000, 0x40000000, 0x3f800000], u: [0x43120000, 0x42a40000, 0x423c0000, 0x41b80000]}
  - name: "U64 to FP32: a whole part of 9 bits, and 7 more"
    given: {a0: 0x140, a1: 0x257, a2: 0x426, a3: 0x883, a4: 0x126a, a5: 0x220c, a6: 0x41a6, a7: 0xab5a}
    expect: {t: [0x45083000, 0x4484c000, 0x4415c000, 0x43a00000], u: [0x472b5a00, 0x46834c00, 0x46083000, 0x45935000]}
  - name: "U64 to FP32: a whole part of 17 bits, and 7 more"
    given: {a0: 0x15e50, a1: 0x25b90, a2: 0x56a12, a3: 0xad099, a4: 0x147e86, a5: 0x252b91, a6: 0x5ef2eb, a7: 0xbe6c51}
    expect: {t: [0x492d0990, 0x48ad4240, 0x4816e400, 0x47af2800], u: [0x4b3e6c51, 0x4abde5d6, 0x4a14ae44, 0x49a3f430]}
  - name: "U64 to FP32: a whole part of 25 bits, and 1 more"
    given: {a0: 0x15ff438, a1: 0x5e3e500}
    run: ucvtf.ud2fs a0, ->t; ucvtf.ud2fs a1, ->t
    expect: {t: [0x4cbc7ca0, 0x4baffa1c]}
- rule: Every bit of every operand counts, wherever it is shifted to (U32 to FP64, several at once)
  tags: [numeric-profile]
  run: |
    ucvtf.uw2fd a0, ->t
    ucvtf.uw2fd a1, ->t
    ucvtf.uw2fd a2, ->t
    ucvtf.uw2fd a3, ->t
    ucvtf.uw2fd a4, ->u
    ucvtf.uw2fd a5, ->u
    ucvtf.uw2fd a6, ->u
    ucvtf.uw2fd a7, ->u
  cases:
  - name: "U32 to FP64: drawn 1, and 7 more"
    given: {a0: 0x10e02a83, a1: 0xd6ed07ac, a2: 0x97c65b88, a3: 0x1988fb81, a4: 1, a5: 2, a6: 5, a7: 8}
    expect: {t: [0x41b988fb81000000, 0x41e2f8cb71000000, 0x41eadda0f5800000, 0x41b0e02a83000000], u: [0x4020000000000000, 0x4014000000000000, 0x4000000000000000, 0x3ff0000000000000]}
  - name: "U32 to FP64: a whole part of 5 bits, and 7 more"
    given: {a0: 23, a1: 47, a2: 65, a3: 0xac, a4: 0x152, a5: 0x241, a6: 0x40b, a7: 0xb1b}
    expect: {t: [0x4065800000000000, 0x4050400000000000, 0x4047800000000000, 0x4037000000000000], u: [0x40a6360000000000, 0x40902c0000000000, 0x4082080000000000, 0x4075200000000000]}
  - name: "U32 to FP64: a whole part of 13 bits, and 7 more"
    given: {a0: 0x1003, a1: 0x2651, a2: 0x5ed1, a3: 0xbdd8, a4: 0x11a5b, a5: 0x217e7, a6: 0x55df5, a7: 0xa5744}
    expect: {t: [0x40e7bb0000000000, 0x40d7b44000000000, 0x40c3288000000000, 0x40b0030000000000], u: [0x4124ae8800000000, 0x411577d400000000, 0x4100bf3800000000, 0x40f1a5b000000000]}
  - name: "U32 to FP64: a whole part of 21 bits, and 7 more"
    given: {a0: 0x132255, a1: 0x223f34, a2: 0x4dd502, a3: 0x89757a, a4: 0x111fd77, a5: 0x24a613b, a6: 0x562e5b5, a7: 0x9b9d859}
    expect: {t: [0x41612eaf40000000, 0x4153754080000000, 0x41411f9a00000000, 0x4133225500000000], u: [0x41a373b0b2000000, 0x41958b96d4000000, 0x41825309d8000000, 0x41711fd770000000]}
  - name: "U32 to FP64: a whole part of 29 bits, and 3 more"
    given: {a0: 0x15c39fcc, a1: 0x2e0f9d22, a2: 0x43bb38e6, a3: 0x8f8d94e5}
    run: ucvtf.uw2fd a0, ->t; ucvtf.uw2fd a1, ->t; ucvtf.uw2fd a2, ->t; ucvtf.uw2fd a3, ->t
    expect: {t: [0x41e1f1b29ca00000, 0x41d0eece39800000, 0x41c707ce91000000, 0x41b5c39fcc000000]}
- rule: Every bit of every operand counts, wherever it is shifted to (U32 to FP32, several at once)
  tags: [numeric-profile]
  run: |
    ucvtf.uw2fs a0, ->t
    ucvtf.uw2fs a1, ->t
    ucvtf.uw2fs a2, ->t
    ucvtf.uw2fs a3, ->t
    ucvtf.uw2fs a4, ->u
    ucvtf.uw2fs a5, ->u
    ucvtf.uw2fs a6, ->u
    ucvtf.uw2fs a7, ->u
  cases:
  - name: "U32 to FP32: drawn 1, and 7 more"
    given: {a0: 0x902dced6, a1: 0x777ddc6f, a2: 0x78bf33d9, a3: 0xce310515, a4: 0x1215c73, a5: 0x28e3d5e, a6: 0x4d15d92, a7: 0xa078bd9}
    expect: {t: [0x4f4e3105, 0x4ef17e68, 0x4eeefbb9, 0x4f102dcf], u: [0x4d2078be, 0x4c9a2bb2, 0x4c238f58, 0x4b90ae3a], flags: inexact}
  - name: "U32 to FP32: a whole part of 29 bits, and 7 more"
    given: {a0: 0x10d9b194, a1: 0x24bada14, a2: 0x5551f92d, a3: 0xbea9e0e2, a4: 0x800000c0, a5: 0x800000a0, a6: 0x80000090, a7: 0x80000088}
    expect: {t: [0x4f3ea9e1, 0x4eaaa3f2, 0x4e12eb68, 0x4d86cd8d], u: [0x4f000001, 0x4f000001, 0x4f000001, 0x4f000001], flags: inexact}
  - name: "U32 to FP32: a tie but for a bit 5 below, and 2 more"
    given: {a0: 0x80000084, a1: 0x80000082, a2: 0x80000081}
    run: ucvtf.uw2fs a0, ->t; ucvtf.uw2fs a1, ->t; ucvtf.uw2fs a2, ->t
    expect: {t: [0x4f000001, 0x4f000001, 0x4f000001], flags: inexact}
  - name: "U32 to FP32: a whole part of 1 bits, and 7 more"
    given: {a1: 2, a2: 4, a3: 11, a4: 16, a5: 39, a6: 94, a7: 0xa4}
    expect: {t: [0x41300000, 0x40800000, 0x40000000, 0x3f800000], u: [0x43240000, 0x42bc0000, 0x421c0000, 0x41800000]}
  - name: "U32 to FP32: a whole part of 9 bits, and 7 more"
    given: {a0: 0x130, a1: 0x28d, a2: 0x498, a3: 0x896, a4: 0x11cf, a5: 0x278a, a6: 0x40bd, a7: 0x80e8}
    expect: {t: [0x45096000, 0x44930000, 0x44234000, 0x43980000], u: [0x4700e800, 0x46817a00, 0x461e2800, 0x458e7800]}
  - name: "U32 to FP32: a whole part of 17 bits, and 7 more"
    given: {a0: 0x17d86, a1: 0x2e65f, a2: 0x59f0d, a3: 0xace2e, a4: 0x170a1c, a5: 0x224157, a6: 0x54e79f, a7: 0x9123f2}
    expect: {t: [0x492ce2e0, 0x48b3e1a0, 0x483997c0, 0x47bec300], u: [0x4b1123f2, 0x4aa9cf3e, 0x4a09055c, 0x49b850e0]}

id: PTO-AVS-FSU-FMUL-EXEC-001
summary: "FMUL: datapath"
instruction: FMUL
origin: avs fill, with the model's results
given: {a3: 1}
run: |
  fmul.fd a0, a1, ->t
  fmul.fd a2, a3, ->t
  fmul.fd a4, a5, ->t
  fmul.fd a6, a7, ->t
  fmul.fd ra, s0, ->u
  fmul.fd s1, s2, ->u
  fmul.fd s3, s4, ->u
  fmul.fd s5, s6, ->u
cases:
- rule: Every bit of every operand counts, wherever it is shifted to (FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64: drawn 1, and 7 more"
    given: {a0: 0xc010a54665a5170e, a1: 0x40156845bb0cdd9c, a2: 0x400c45b8a70e51a3, a3: 0x3ffccf9ec2b580f6, a4: 0x40300ff826b12525, a5: 0xc039db3764134a02, a6: 0x401ed5b28fda7725, a7: 0xc02294c9a6ec3f98, ra: 0xbffde9bb4e008931, s0: 0x3ff8000000000000, s1: 0xbffbcf8c5bbae62d, s2: 0x4002000000000000, s3: 0xbff9d9b6be4ab259, s4: 0x4001000000000000, s5: 0xbffe798212ee95f1, s6: 0x4000800000000000}
    expect: {t: [0xc051e79319e60096, 0xc079f505ec6293ec, 0x40197470d8ebf0a7, 0xc03645673a55fef6], u: [0xc00f6d4e23860aa1, 0xc00b77522a2f5d7f, 0xc00f497de73242f3, 0xc0066f4c7a8066e5], flags: inexact}
  - name: "FP64: a tie but for a bit 5 below, and 7 more"
    given: {a0: 0xbffee8257af0c06b, a1: 0x3ff1800000000000, a2: 0xbff5f9d087418a3f, a3: 0x3fffc00000000000, a4: 0xbff6edc7b7557f2f, a5: 0x4004f00000000000, a6: 0xbff8c6a7b3373645, a7: 0x3ff8d00000000000, ra: 0x3ff3bfbbc2279be7, s0: 0x40075c0000000000, s1: 0xbff06b15d7e120a3, s2: 0x400e160000000000, s3: 0x3ff680433de1e7f9, s4: 0x4002490000000000, s5: 0xbff2166e5dec91fd, s6: 0x4001aa8000000000}
    expect: {t: [0xc003360908764f95, 0xc00e012858e8e16f, 0xc005cddce633072b, 0xc000e6f47f3ba93b], u: [0xc003f8944be43c11, 0x4009b6f4d8687bab, 0xc00edf5c32cef2bf, 0x400cd52c5eb553dd], flags: inexact}
  - name: "FP64: a tie but for a bit 13 below, and 7 more"
    given: {a0: 0x3ffc5085d3bc161f, a1: 0x400177c000000000, a2: 0xbff2583b741f4e45, a3: 0x400a91a000000000, a4: 0xbff6db4dae8a6ced, a5: 0x40050e5000000000, a6: 0x3ff54e48235725a3, a7: 0x4001b05800000000, ra: 0x3fff49ddc5953107, s0: 0x3ffb65b800000000, s1: 0x3ffd2f28d93110ef, s2: 0x40003c1e00000000, s3: 0x3ff38cc83ec31fb5, s4: 0x4004169d00000000, s5: 0x3ff852475fd0bee7, s6: 0x4004ba6b80000000}
    expect: {t: [0x40078dfeed9e18fb, 0xc00e14482192d0cb, 0xc00e7657a9d1c41f, 0x400ee978da948b37], u: [0x400f82391e4e550f, 0x40088b9bb7371bc9, 0x400d9cd06acc202b, 0x400ac9c82b68b05b], flags: inexact}
  - name: "FP64: a tie but for a bit 21 below, and 7 more"
    given: {a0: 0xbff34f6878bc74bb, a1: 0x3ffad83980000000, a2: 0x3ff589990f11f6e5, a3: 0x4003fadda0000000, a4: 0xbffb404ec5dff495, a5: 0x4000d36bd0000000, a6: 0x3ffe8ae1e124117f, a7: 0x3ff49ae7f0000000, ra: 0x3ffc1fa7bbacee7d, s0: 0x3ff973d6a8000000, s1: 0xbff4349b7fbf7ac7, s2: 0x4005824dee000000, s3: 0xbff151905e8912ff, s4: 0x40070decff000000, s5: 0x3ff6d37daaff7639, s6: 0x3ffd6b9809000000}
    expect: {t: [0x4003aaa6eb6237d9, 0xc00ca86675043955, 0x400ae5160d62e8a1, 0xc00032ff95f7cfdf], u: [0x4004fc69822bb0ed, 0xc008f452544739f7, 0xc00b2999f0d424c1, 0x40065e8974c17779], flags: inexact}
  - name: "FP64: a tie but for a bit 29 below, and 7 more"
    given: {a0: 0xbff1fdf217c7963f, a1: 0x400219566fc00000, a2: 0xbffe194c0113bb99, a3: 0x4000b76d15200000, a4: 0x3ffe9ef67b8ecc29, a5: 0x3ff62bf203200000, a6: 0x3ffc86b4c8360e51, a7: 0x3ffdc15fab100000, ra: 0xbffa1099810f63e3, s0: 0x3ffcb067ce580000, s1: 0xbff01983b9050243, s2: 0x400991d3b4d60000, s3: 0x3ffa4c73b9eec9bb, s4: 0x3ffb8dbf26e60000, s5: 0xbff034671b036195, s6: 0x400b94c4f0de8000}
    expect: {t: [0x400a8675902f4ec9, 0x40053756a54dc0b9, 0xc00f725a8a733afb, 0xc0045a2e57a49791], u: [0xc00bef1a2d32022b, 0x4006a4ff9b174b15, 0xc009ba9a11440803, 0xc0075e362ab3ed4b], flags: inexact}
  - name: "FP64: a tie but for a bit 37 below, and 7 more"
    given: {a0: 0xbff63d7f54e5c53b, a1: 0x3ffd9dc065f98000, a2: 0xbff0a280ea98d079, a3: 0x400c5c3993392000, a4: 0xbff142410f484959, a5: 0x400160e196ee9000, a6: 0xbff411af5f851917, a7: 0x40009aa9cd753800, ra: 0x3ff9fe5605312501, s0: 0x3ffcda693ed80800, s1: 0x3ff76d45c8039f5b, s2: 0x4003ea6186f1a600, s3: 0xbff3dd726c8db9ef, s4: 0x4008364326950f00, s5: 0xbff04313bc452abd, s6: 0x40065cc4d4504a80}
    expect: {t: [0xc004d3ae93fe799f, 0xc002bee5fd19dd5b, 0xc00d7c43dbcc03df, 0xc004955ed58440d1], u: [0xc006ba84e1d5cb63, 0xc00e0f8a64391c67, 0x400d28efc61d8831, 0x40076ff56c24e225], flags: inexact}
  - name: "FP64: a tie but for a bit 45 below, and 7 more"
    given: {a0: 0xbffe535741989a81, a1: 0x3ff7d44902d2c080, a2: 0xbffd9c8629c1318f, a3: 0x3ff5b04a2d335bc0, a4: 0xbff1fd77ff89626f, a5: 0x3fff78777a0791e0, a6: 0xbff0349039b9c4a1, a7: 0x4007e9d10d68fb08, ra: 0x3ff81c63a764e601, s0: 0x3ff8b56bf9f8d008, s1: 0xbff6ef9e92a8a027, s2: 0x40046977ddcd9f2e, s3: 3, s4: 0x7fd944dfb6d272bf, s5: 0x7fd596694251518d, s6: 3}
    expect: {t: [0xc00838608374a70b, 0xc001b145ecbc33c7, 0xc00411d9911652ad, 0xc00695140a043e7f], u: [0x3cd030cef1bcfd2a, 0x3cd2f3a7c91dd60f, 0xc00d42b68c151e2b, 0x40029dfcac7c1721], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 3 bits, and 7 more"
    given: {a0: 7, a1: 0x7fd4131ea63170f7, a2: 0xffdadd1d9e597fe1, a3: 5, a4: 9, a5: 0x7fd0f29de93b73d1, a6: 0xffd5b15e5de03fcb, a7: 13, ra: 31, s0: 0x7fd2e19fbc60c4db, s1: 0x7fd686e4cc574c5d, s2: 31, s3: 0x800000000000002b, s4: 0x7fd707ed9df519e1, s5: 0xffdb63404928da9d, s6: 63}
    expect: {t: [0xbcf1a01cac4633d5, 0x3ce310f1a662e24b, 0xbce0ca3282f7efed, 0x3ce190bad16b42d8], u: [0xbd1af5b348043733, 0xbd0ef2a74c415ac6, 0x3d05d2ada5f491fa, 0x3d024a92be7dbeb4], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 7 bits, and 7 more"
    given: {a0: 0x8000000000000055, a1: 0x7fde67c444e87447, a2: 0x7fde16eaa3cb70cd, a3: 113, a4: 0x80000000000000a7, a5: 0x7fdd4ea3ae73554f, a6: 0xffd81b3f2614c1d5, a7: 0x9b, ra: 0x14b, s0: 0x7fd25ec1f10d05f7, s1: 0x7fd75bd68199ea13, s2: 0x165, s3: 0x2cb, s4: 0x7fd6e1b8618a8223, s5: 0x7fd7caade7fb146d, s6: 0x33f}
    expect: {t: [0xbd2d30fe781d22b8, 0xbd331e4cc6cd3ca7, 0x3d2a903b24999995, 0xbd2430e855c25d37], u: [0x3d534ebaa10201d3, 0x3d4ff436fc36ecbc, 0x3d404989115dd1b6, 0x3d37c084c2abd6b6], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 11 bits, and 7 more"
    given: {a0: 0x80000000000005ef, a1: 0x7fd43fafc83133bf, a2: 0x7fdd8c2d714dd1eb, a3: 0x7b5, a4: 0x855, a5: 0x7fd0f38e8c549335, a6: 0xffd13360db9bdedf, a7: 0xfa7, ra: 0x1859, s0: 0x7fd8a6ecd5f1ef17, s1: 0x7fd1504a2dd4743f, s2: 0x1ccb, s3: 0x8000000000002005, s4: 0x7fd8bf04487591c1, s5: 0x7fd313822ba890ad, s6: 0x20d9}
    expect: {t: [0xbd70d3b310d64bd7, 0x3d61a7aa56e795d1, 0x3d6c772b4747985b, 0xbd5e09790136fc83], u: [0x3d8394de76609fc2, 0xbd88c2e22120e420, 0x3d7f282c7d5942f1, 0x3d82c1c1e3287c32], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 15 bits, and 7 more"
    given: {a0: 0x4443, a1: 0x7fdac915affa618f, a2: 0xffd96733b02f9537, a3: 0x7d61, a4: 0xb1f5, a5: 0x7fd9e78ea5655b43, a6: 0x7fdbe4c33e2a29b9, a7: 0xf8a3, ra: 0x800000000001ec79, s0: 0x7fd65c82c812084f, s1: 0x7fd2773c8b0b66ef, s2: 0x18e29, s3: 0x8000000000026f1d, s4: 0x7fd53ada2e53f615, s5: 0xffd237cafb4f0b4d, s6: 0x28c1b}
    expect: {t: [0x3dbb175fcc896d44, 0x3db201e43bdf5e1a, 0xbda8e208af39fbc7, 0x3d9c91b18dae41c6], u: [0xbdc734026d3ae90f, 0xbdc9d65050bac9b0, 0x3dbcb85538ddfedb, 0xbdc5822e89299c3f], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 19 bits, and 7 more"
    given: {a0: 0x800000000004832d, a1: 0x7fd659c5f1555349, a2: 0xffd75ddeba699ea7, a3: 0x73f81, a4: 0xbeda1, a5: 0x7fdb7d655d1e4179, a6: 0xffde0838e516170f, a7: 0xd84bd, ra: 0x1011d9, s0: 0x7fded73097a23c4f, s1: 0x7fd3a9d5018c64bf, s2: 0x1c6cb5, s3: 0x20e0c1, s4: 0x7fdd82702ab6163b, s5: 0x7fdf7e4af2d9a5e1, s6: 0x3b5ec9}
    expect: {t: [0xbdf95fd4d0a3fb0f, 0x3df47e7bbb44162d, 0xbde52b9ee6bfe87b, 0xbdd936bd75e7d8b0], u: [0x3e1d37117e98b74b, 0x3e0e51b336959271, 0x3e017766c8dce2bd, 0x3dfef99781c66137], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 23 bits, and 7 more"
    given: {a0: 0x80000000005f40a5, a1: 0x7fd10a4cb74309d3, a2: 0x7fdd50f8bb6ec93b, a3: 0x70d56d, a4: 0x83bc97, a5: 0x7fd0e16e6b9db93d, a6: 0xffd9e36b03cb2099, a7: 0xac3deb, ra: 0x110e92f, s0: 0x7fd41c32419797d3, s1: 0x7fd356bb0efe1915, s2: 0x1e5285b, s3: 0x8000000002e8c3cf, s4: 0x7fd7b778ad66cc91, s5: 0x7fd873366c00c351, s6: 0x2d74a57}
    expect: {t: [0xbe316b0edacf9dc9, 0x3e215f960641be31, 0x3e29d7bb58dca60b, 0xbe195c801b4c8e18], u: [0x3e515d924a663866, 0xbe513fd6a98e5b02, 0x3e42532e683b1dc7, 0x3e357046c09bfe54], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 27 bits, and 7 more"
    given: {a0: 0x8000000004e1f737, a1: 0x7fd9d0baee2370dd, a2: 0x7fdac878d912069f, a3: 0x78c0b95, a4: 0x800000000962a5f5, a5: 0x7fd75a84800defab, a6: 0x7fd417e7eb26ea35, a7: 0xe9c5539, ra: 0x18f4c3f7, s0: 0x7fd53ccfe8f6cfb3, s1: 0x7fd706a21dd8d403, s2: 0x1b0bff01, s3: 0x800000002db0c463, s4: 0x7fd977681e9a211d, s5: 0x7fd63f47f835cd35, s6: 0x341e550d}
    expect: {t: [0x3e72593f098c03ce, 0xbe6b65ce5d514349, 0x3e694444c7427683, 0xbe5f83137d03b5c0], u: [0x3e921df5b3f88039, 0xbe922e4bb8ec19eb, 0x3e83763a8e7d4854, 0x3e80900dae89ce24], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 31 bits, and 7 more"
    given: {a0: 0x613e9b75, a1: 0x7fdb9d686b3fb0f5, a2: 0xffd99bb0ba73864f, a3: 0x7b0a9b07, a4: 0xc56d35af, a5: 0x7fd54255a4e1ab09, a6: 0xffd8a0452cdf4853, a7: 0xda36b407, ra: 0x800000016615c4f7, s0: 0x7fd08b4a7187b353, s1: 0xffdc81fd987e4969, s2: 0x1f83e1ac7, s3: 0x800000020c728e47, s4: 0x7fd0d276da1369cd, s5: 0xffd20949d1726dd9, s6: 0x3f3649223}
    expect: {t: [0xbeb4fdbe082aa021, 0x3eb0651d9b9cf062, 0xbea89dbb00e81988, 0x3ea4facae9b48a45], u: [0xbed1d0711cb005c3, 0xbec13b292c5a9291, 0xbecc136add802e5d, 0xbeb72432427a78a7], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 35 bits, and 7 more"
    given: {a0: 0x72dac5afb, a1: 0x7fd12a59031ea56b, a2: 0x7fdcae27fb814873, a3: 0x7dc7fd325, a4: 0x8000000f463aefaf, a5: 0x7fd9e05ff7616177, a6: 0x7fdd729cfdbd600b, a7: 0xe5102536d, ra: 0x1ebfb2e0d7, s0: 0x7fd4a3615b6b0b8d, s1: 0xffdc25b84748e1f5, s2: 0x1e3e4771db, s3: 0x80000026d4b99b53, s4: 0x7fdf38871eef1379, s5: 0x7fde4e10e6c35745, s6: 0x378edcaf1b}
    expect: {t: [0x3efa5961e0a90da9, 0xbef8b3eeecc415c4, 0x3eec2ee289463f54, 0x3edece1bd23a347e], u: [0x3f1a4ebc3b1438cf, 0xbf12f1560520657a, 0xbf0a9a24afb52416, 0x3f03d4cdd09de17b], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 39 bits, and 7 more"
    given: {a0: 0x602a00fb1b, a1: 0x7fdf92e9cea549b7, a2: 0x7fdb89bb41e7d6a9, a3: 0x699f10748f, a4: 0xcb275bae7b, a5: 0x7fdfd14c7770fa39, a6: 0x7fd186c37bf8ad79, a7: 0xcf9d7596a5, ra: 0x800001318c8719df, s0: 0x7fd62e7b66addc8f, s1: 0xffdfb6cd9b3d935f, s2: 0x17d99b129c7, s3: 0x2ad17769087, s4: 0x7fd014da3242241d, s5: 0xffdc9b0dc6aae663, s6: 0x2f373d89407}
    expect: {t: [0x3f2c6d7f88116bad, 0x3f393fdbea72829f, 0x3f26b9343cf709e3, 0x3f27b88bcda484fe], u: [0xbf551a8edede1404, 0x3f4584a2956323bc, 0xbf47a30d19bec13f, 0xbf3a798e25923a8b], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 43 bits, and 7 more"
    given: {a0: 0x800004f72b400a05, a1: 0x7fd2ca7f21ddf0ef, a2: 0x7fd06fba6fa8737b, a3: 0x5e800c4a223, a4: 0x80000a05eaba5929, a5: 0x7fda6b69bb1106e7, a6: 0xffd1828c1838ceed, a7: 0x8ada0b1a70f, ra: 0x80001e5557988e4f, s0: 0x7fdcfab76163ae59, s1: 0x7fd6751947f78c73, s2: 0x1984bc579389, s3: 0x80003b1d7801dfaf, s4: 0x7fdcedd8fc0ea8a1, s5: 0xffddc995b2f54bf1, s6: 0x395492947cd7}
    expect: {t: [0xbf62fe92e58c8171, 0xbf708ce73c934fca, 0x3f5844fc70dba6b3, 0xbf5753a279f6e9b7], u: [0xbf9aaee620d71ea7, 0xbf9ab8960d7f65f3, 0x3f81e8a2f5ecb079, 0xbf8b785536327c29], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 47 bits, and 7 more"
    given: {a0: 0x800063a1edb8d46b, a1: 0x7fd90a9f093db96f, a2: 0x7fda5ad8de8cae4b, a3: 0x5243def219a9, a4: 0x8000ac2a5a45c0f3, a5: 0x7fd1f5ed4419fb13, a6: 0xffd673cecefd518d, a7: 0xd6c5a584e03d, ra: 0x8001134ca6009761, s0: 0x7fd162e7d5d0bc2f, s1: 0xffd596fe6c4d1731, s2: 0x12365605666d9, s3: 0x3693bafe6b3b7, s4: 0x7fdda28e3c17cec5, s5: 0xffd250596281a0c3, s6: 0x32ac7521fcbdf}
    expect: {t: [0xbfb2d6248378b7d6, 0xbfa828683011baae, 0x3fa0f02c637fc9d6, 0xbfa37de4df02a74f], u: [0xbfcd003e939655bc, 0x3fd9458ff7a24794, 0xbfb8932fe7652a53, 0xbfb2b273adaf50b1], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 51 bits, and 3 more"
    given: {a0: 0x7a0be109fc09d, a1: 0x7fdc329eb9580533, a2: 0xffdb5592a03abb87, a3: 0x773c4f854a299, a4: 0xcc8e5fb540fb7, a5: 0x7fd101fc12bc73f3, a6: 0xffd94cd44c5113eb, a7: 0x9689836fe7d17}
    run: &run1 fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t; fmul.fd a4, a5, ->t; fmul.fd a6, a7, ->t
    expect: {t: [0xbfedc136ff686a61, 0x3feb2e14a90fa89d, 0xbfe9766f68f8f577, 0x3feae2dd3579e94d], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 1 bits, and 1 more"
    given: {a0: 0x8000000000000001, a1: 0x7fd0054ba6899f87, a2: 0xffd7668b7004fe1f}
    run: fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t
    expect: {t: [0xbcb7668b7004fe1f, 0xbcb0054ba6899f87]}
  - name: "FP64: a subnormal of 1 bits, and 7 more"
    given: {a0: 0x1e59451a3a7fe101, a1: 0x1e6c7e0b585e9d7f, a2: 0x1e60000000000000, a3: 0x1e7f200000000000, a4: 0x1e6bad6b5ad6b5ad, a5: 0x9e7f000000000000, a6: 0x1e78000000000000, a7: 0x1e85155555555555, ra: 0x9e80e0609b3df3d5, s0: 0x9e88df34ee6633fb, s1: 0x1e88000000000000, s2: 0x1e94700000000000, s3: 0x1e91a51eb851eb85, s4: 0x9e99000000000000, s5: 0x1e95000000000000, s6: 0x1ea4c5b6db6db6db}
    expect: {t: [16, 0x8000000000000007, 4, 1], u: [0xda, 0x800000000000006e, 61, 26], flags: underflow inexact}
  - name: "FP64: a subnormal of 9 bits, and 7 more"
    given: {a0: 0x9eab7f6391805d33, a1: 0x9e9bb8c2ede4096b, a2: 0x1ea31df7b3238a5e, a3: 0x9eabef848b50934d, a4: 0x9eb75c6ccfc7e2e7, a5: 0x1eb5288a6f047353, a6: 0x9eb79444795cf4bd, a7: 0x9ebcbbfbf28109b8, ra: 0x1ece000000000000, s0: 0x9eb6efaaaaaaaaab, s1: 0x1ecc000000000000, s2: 0x9ec6aec000000000, s3: 0x1edeb1540a212e60, s4: 0x9ed077dafcaff2c1, s5: 0x9edf92e2bece7931, s6: 0x1ed41c59735ab351}
    expect: {t: [0xa96, 0x80000000000007b9, 0x8000000000000216, 0x17d], u: [0x8000000000009ebe, 0x8000000000007e5d, 0x80000000000027b2, 0x8000000000001581], flags: underflow inexact}
  - name: "FP64: a subnormal of 17 bits, and 7 more"
    given: {a0: 0x9edb6b6f95b6cf10, a1: 0x9ee3e7d86bd96367, a2: 0x9ef0eedd4ec4ec4f, a3: 0x1eea000000000000, a4: 0x1ef4a6c2e6a7f03b, a5: 0x1ef68f36e0c29481, a6: 0x9f050362936448c3, a7: 0x1ef277b56696f12f, ra: 0x1f041eab43f911cb, s0: 0x9f07f71e0a3cb53f, s1: 0x9f11ac61c388f10a, s2: 0x9f0589935ccb5485, s3: 0x1f14894abaaaaaab, s4: 0x9f15000000000000, s5: 0x1f20368a213ed224, s6: 0x1f1513a69edf6b11}
    expect: {t: [0x80000000000c2083, 0x74789, 0x8000000000037085, 0x110e7], u: [0xaadbf7, 0x80000000006bd0c8, 0x2f946e, 0x80000000001e22d5], flags: underflow inexact}
  - name: "FP64: a subnormal of 25 bits, and 7 more"
    given: {a0: 0x9f1bcace2b0943c1, a1: 0x1f2b8e555c887401, a2: 0x1f28000000000000, a3: 0x1f27b372752aaaab, a4: 0x1f321a810d3a0b55, a5: 0x1f30de09981706df, a6: 0x9f3da82dea2db6db, a7: 0x9f3c000000000000, ra: 0x9f3658aacaac2eda, s0: 0x1f4afafd0a207e7f, s1: 0x1f420f96eedad6b6, s2: 0x1f4f000000000000, s3: 0x1f5172f5b4976db7, s4: 0x9f5c000000000000, s5: 0x1f58000000000000, s6: 0x9f5d1320d6240000}
    expect: {t: [0xcf99416, 0x4c56eea, 0x238d2bb, 0x80000000017eebc1], u: [0x80000000ae72c505, 0x800000007a24b7f0, 0x22fe346f, 0x8000000012d7502f], flags: underflow inexact}
  - name: "FP64: a subnormal of 33 bits, and 7 more"
    given: {a0: 0x1f5ce7d69a08fec7, a1: 0x1f62ba33bd3956db, a2: 0x1f637de903ea9017, a3: 0x1f7a22e3e7b4d17b, a4: 0x9f70cd8387b3638e, a5: 0x1f72000000000000, a6: 0x1f70000000000000, a7: 0x9f8ac89b44669800, ra: 0x1f84bebcd8d58400, s0: 0x9f80000000000000, s1: 0x9f9869fe865f5f94, s2: 0x1f82b33d39fc8271, s3: 0x9f8f34cf59ae4a63, s4: 0x9f9fdb8638c230c9, s5: 0x1fa1af4cd1e90730, s6: 0x9f9970f2167a8471}
    expect: {t: [0x8000000d644da233, 0x80000004b9ccfe2a, 0x3fae37b45, 0x10ea9b027], u: [0x800000e0f5f5afdf, 0x7c44f4b9b3, 0x80000039117b2680, 0x80000014bebcd8d6], flags: underflow inexact}
  - name: "FP64: a subnormal of 41 bits, and 7 more"
    given: {a0: 0x9f95591c6e1e6995, a1: 0x1fafa33091433dcb, a2: 0x1fa7d2ec42232bab, a3: 0x1fa8000000000000, a4: 0x1fb12e5b52ded745, a5: 0x9fb8bcc95a028605, a6: 0x9fb82a5a85ebadfe, a7: 0x9fb680f4e139435b, ra: 0x9fbf88b84691447f, s0: 0x9fca632c74d683e9, s1: 0x9fcd297cb48d3d3b, s2: 0x9fd083e96b806927, s3: 0x9fd3788b9414b9b9, s4: 0x1fd8000000000000, s5: 0x1fd2fcbd238f6daa, s6: 0x1fdf5229aa731c3f}
    expect: {t: [0x87f4049987f, 0x800006a4107917ad, 0x23bc626334c, 0x80000151b31da11b], u: [0x94acbcc09b09, 0x800074d345787c5a, 0x3c33d3a35609, 0x1a00d08290ba], flags: underflow inexact}
  - name: "FP64: a subnormal of 49 bits, and 3 more"
    given: {a0: 0x9fdbe1c27f15c002, a1: 0x9feae3ae0b4cb429, a2: 0x9ff2724601fecbf1, a3: 0x9fe330a9120c8261, a4: 0x1ff8000000000000, a5: 0x9fef60cd225702ce, a6: 0x9ffc8a34a0590687, a7: 0x1fff08932784fbbc}
    run: *run1
    expect: {t: [0x800dd6c4634f8ff7, 0x8005e22676705087, 0x2c3f99c06dfce, 0x176dcf2861315], flags: underflow inexact}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32, several at once)
  tags: [numeric-profile]
  run: |
    fmul.fs a0, a1, ->t
    fmul.fs a2, a3, ->t
    fmul.fs a4, a5, ->t
    fmul.fs a6, a7, ->t
    fmul.fs ra, s0, ->u
    fmul.fs s1, s2, ->u
    fmul.fs s3, s4, ->u
    fmul.fs s5, s6, ->u
  cases:
  - name: "FP32: drawn 1, and 7 more"
    given: {a0: 0x41f7ab6c, a1: 0x406b6fb9, a2: 0x41e7abc8, a3: 0x41eb797d, a4: 0x407540a7, a5: 0x4149a12a, a6: 0x41f21e15, a7: 0xc1948f96, ra: 0x3fcbf10f, s0: 0x40200000, s1: 0x3fa27e2f, s2: 0x40300000, s3: 0x3ff1dbdb, s4: 0x3fb00000, s5: 0xbfdab8b9, s6: 0x3fc80000}
    expect: {t: [0xc40c8131, 0x42412a29, 0x445518a2, 0x42e3c672], u: [0xc02ae051, 0x40264727, 0x405f6d81, 0x407eed53], flags: inexact}
  - name: "FP32: a tie but for a bit 5 below, and 7 more"
    given: {a0: 0xbfd298db, a1: 0x3fcc0000, a2: 0x3fc13a19, a3: 0x3fd20000, a4: 0xbfd6ead3, a5: 0x3fdb0000, a6: 0x3f94acbf, a7: 0x400fc000, ra: 0xbf952a03, s0: 0x40556000, s1: 0x3f9e4365, s2: 0x4026d000, s3: 0x3ff6312f, s4: 0x3fdcf000, s5: 0xbf8ff2ab, s6: 0x40200c00}
    expect: {t: [0x4026f801, 0xc037dae3, 0x401e81a9, 0xc027d1cf], u: [0xc033fcd5, 0x40547913, 0x404e4095, 0xc078a7c9], flags: inexact}
  - name: "FP32: a tie but for a bit 13 below, and 7 more"
    given: {a0: 0xbf9f7b85, a1: 0x404a9a00, a2: 0x3fc0356f, a3: 0x40098f00, a4: 0x3fd642a1, a5: 0x3fa16100, a6: 0xbfaef1a1, a7: 0x400c9840, ra: 0x3fce6d01, s0: 0x40126020, s1: 0x3f859d9f, s2: 0x4063e5f0, s3: 0x3f916aef, s4: 0x40482078, s5: 0xbfbd79ef, s6: 0x3ff6a878}
    expect: {t: [0xc040285f, 0x40071117, 0x404e8fed, 0xc07c6ecf], u: [0xc0368fdd, 0x40635bf9, 0x406de58f, 0x406c0f5b], flags: inexact}
  - name: "FP32: a tie but for a bit 21 below, and 7 more"
    given: {a0: 0x3f9f76a5, a1: 0x4047025a, a2: 0x80000003, a3: 0x7eff218b, a4: 0x7eaf6e01, a5: 3, a6: 7, a7: 0x7e889b75, ra: 0xfee16329, s0: 5, s1: 15, s2: 0x7eb950f3, s3: 0x7eab7263, s4: 13, s5: 25, s6: 0x7ef7c72b}
    expect: {t: [0x356f100d, 0x35039281, 0xb53f5928, 0x4077ed63], u: [0x36c1939a, 0x360b4cf0, 0x362dbbe4, 0xb58cddfa], flags: inexact}
  - name: "FP32: operand 2 a subnormal of 5 bits, and 7 more"
    given: {a0: 0xfeb2a5fd, a1: 19, a2: 0x80000027, a3: 0x7eae10a5, a4: 0x7edf22ed, a5: 45, a6: 121, a7: 0x7e86fbd7, ra: 0x7ee6a547, s0: 107, s1: 0xbf, s2: 0x7ec98387, s3: 0x7eecde0b, s4: 0x9f, s5: 0x18b, s6: 0x7ed7c19d}
    expect: {t: [0x377f3422, 0x371ce48f, 0xb6d42449, 0xb654251c], u: [0x38a673df, 0x38131de9, 0x38165922, 0x37c0ce29], flags: inexact}
  - name: "FP32: operand 2 a subnormal of 9 bits, and 7 more"
    given: {a0: 0x7ea0cff1, a1: 0x19f, a2: 0x2f5, a3: 0x7e9bbf7f, a4: 0xfed5b5cd, a5: 0x215, a6: 0x4ab, a7: 0x7e9e3da5, ra: 0xfeaa3f59, s0: 0x6ab, s1: 0xadf, s2: 0x7e827791, s3: 0x7ed6f5ef, s4: 0xf4b, s5: 0x1fa3, s6: 0x7ebbb3b1}
    expect: {t: [0x3938aa70, 0xb8de79c2, 0x38e646a1, 0x3882588c], u: [0x3ab9922f, 0x3a4d7631, 0x39b14a3a, 0xb98de68d], flags: inexact}
  - name: "FP32: operand 2 a subnormal of 13 bits, and 7 more"
    given: {a0: 0x7ee7792f, a1: 0x1fdf, a2: 0x80002335, a3: 0x7eae26ed, a4: 0xfeddbb4d, a5: 0x3907, a6: 0x80004e31, a7: 0x7e92bf53, ra: 0xfe8e2c5f, s0: 0x6d03, s1: 0x8000ccf5, s2: 0x7e9990bf, s3: 0x7eff93af, s4: 0xce97, s5: 0x1ef27, s6: 0x7edd4ec7}
    expect: {t: [0xbb334988, 0xbb459311, 0xbabf9b04, 0x3ae68a7a], u: [0x3cd60685, 0x3c4e3f97, 0xbbf5e49f, 0xbb722a3c], flags: inexact}
  - name: "FP32: operand 2 a subnormal of 17 bits, and 7 more"
    given: {a0: 0xfecafd73, a1: 0x1319f, a2: 0x8003870f, a3: 0x7ebe19b9, a4: 0xfed1d729, a5: 0x2f273, a6: 0x62029, a7: 0x7e96b747, ra: 0x7eebd7cf, s0: 0x45e95, s1: 0x800a8b0f, s2: 0x7effee75, s3: 0xfecfee09, s4: 0x8bd99, s5: 0x801dab31, s6: 0x7edb5e05}
    expect: {t: [0x3d66ceae, 0xbd1a9a7f, 0xbd27a5f8, 0xbc725609], u: [0xbecb62c3, 0xbde32de9, 0xbe28a561, 0x3d80d038], flags: inexact}
  - name: "FP32: operand 2 a subnormal of 21 bits, and 4 more"
    given: {a0: 0x7eca3cdd, a1: 0x1f1681, a2: 0x255f39, a3: 0x7eb1c87d, a4: 0x7e92f7cd, a5: 0x349249, a6: 0x5cc279, a7: 0x7e9230e5, ra: 0xfea064fb, s0: 0x5cfe35}
    run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t; fmul.fs a6, a7, ->t; fmul.fs ra, s0, ->u
    expect: {t: [0x3f53e282, 0x3ef17287, 0x3ecfa0d8, 0x3ec4792f], u: [0xbf690e3e], flags: inexact}
  - name: "FP32: operand 1 a subnormal of 1 bits, and 1 more"
    given: {a0: 0x80000001, a1: 0x7ead375b, a2: 0x7ed1ce47}
    run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t
    expect: {t: [0x3451ce47, 0xb42d375b]}
  - name: "FP32: a subnormal of 1 bits, and 7 more"
    given: {a0: 0x1a8c95e1, a1: 0x9a56df73, a2: 0x9a8bfe83, a3: 0x1ab5f34e, a4: 0x9ad145c9, a5: 0x9abb299f, a6: 0x9abc9962, a7: 0x9b6257ad, ra: 0x9b63abd1, s0: 0x1b758c11, s1: 0x9bf00000, s2: 0x9b16eeef, s3: 0x9b9903a5, s4: 0x9c3a634c, s5: 0x9c489171, s6: 0x1c05ca3a}
    expect: {t: [10, 5, 0x80000003, 0x80000002], u: [0x800000d2, 111, 35, 0x8000001b], flags: underflow inexact}
  - name: "FP32: a subnormal of 9 bits, and 7 more"
    given: {a0: 0x9c3783de, a1: 0x9c606817, a2: 0x1cefd2d1, a3: 0x9c3e2e79, a4: 0x9cbb7abd, a5: 0x9cb9b3f9, a6: 0x9d17128b, a7: 0x9d3272fd, ra: 0x1d5a371b, s0: 0x1d602b4c, s1: 0x9d502459, s2: 0x1dd35ed5, s3: 0x9e3c68e8, s4: 0x1d800000, s5: 0x9e746604, s6: 0x9e000000}
    expect: {t: [0xd2a, 0x440, 0x800002c9, 0x142], u: [0xf466, 0x80005e34, 0x80002af7, 0x17e3], flags: underflow inexact}
  - name: "FP32: a subnormal of 17 bits, and 6 more"
    given: {a0: 0x9e300000, a1: 0x9e7aa737, a2: 0x1e5c4333, a3: 0x1ec00000, a4: 0x9eb5c8f3, a5: 0x9ebf0fea, a6: 0x9eb4d045, a7: 0x9f456eb3, ra: 0x9f0146eb, s0: 0x9f975025, s1: 0x1fc18953, s2: 0x9f898abd, s3: 0x9f826031, s4: 0xa03670df}
    run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t; fmul.fs a6, a7, ->t; fmul.fs ra, s0, ->u; fmul.fs s1, s2, ->u; fmul.fs s3, s4, ->u
    expect: {t: [0x8b727, 0x43d62, 0x294ca, 0x158a6], u: [0x5ce9de, 0x8033fdb0, 0x131a53], flags: underflow inexact}

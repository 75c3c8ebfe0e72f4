id: PTO-AVS-FSU-FCVTP-EXEC-001
summary: "FCVTP: datapath"
instruction: FCVTP
origin: avs fill, with the model's results
run: |
  fcvtp.fd2sd a0, ->t
  fcvtp.fd2sd a1, ->t
  fcvtp.fd2sd a2, ->t
  fcvtp.fd2sd a3, ->t
  fcvtp.fd2sd a4, ->u
  fcvtp.fd2sd a5, ->u
  fcvtp.fd2sd a6, ->u
  fcvtp.fd2sd a7, ->u
expect:
- {t: [0x0 ignoring 0xffffffff], flags: invalid}
- {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
cases:
- rule: Every bit of every operand counts, wherever it is shifted to (FP64 to ud, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fd2ud a0, ->t
    fcvtp.fd2ud a1, ->t
    fcvtp.fd2ud a2, ->t
    fcvtp.fd2ud a3, ->t
    fcvtp.fd2ud a4, ->u
    fcvtp.fd2ud a5, ->u
    fcvtp.fd2ud a6, ->u
    fcvtp.fd2ud a7, ->u
  cases:
  - name: "FP64 to ud: drawn 1, and 7 more"
    given: {a0: 0xbfe4ee7b46dfff6e, a1: 0x3fe9463511ee1281, a2: 0x4026c9f062d73ba2, a3: 0x402edff54ac8f5ea, a4: 0x3ff7ce5f1cadd672, a5: 0x4003f152a1e87bd1, a6: 0x40171d44fc73199a, a7: 0x4025c82fffefdfe5}
    expect: {t: [16, 12, 1, 0], u: [11, 6, 3, 2], flags: inexact}
  - name: "FP64 to ud: a whole part of 5 bits, and 7 more"
    given: {a0: 0x4037f2870c68cc8d, a1: 0x404023a8a90735bb, a2: 0x405483acb511a62d, a3: 0x4061b8716eb49431, a4: 0x407232976a76fab6, a5: 0x408602c1c7c7f267, a6: 0x40975199714610e4, a7: 0x40a62ec3098270cc}
    expect: {t: [0x8e, 83, 33, 24], u: [0xb18, 0x5d5, 0x2c1, 0x124], flags: inexact}
  - name: "FP64 to ud: a whole part of 13 bits, and 7 more"
    given: {a0: 0x40b597da769fdee0, a1: 0x40c575ab9286a633, a2: 0x40d31fcb90ca0b1b, a3: 0x40e4586f259daeb1, a4: 0x40f4de52883cb025, a5: 0x410372d5d6277103, a6: 0x4110df95f78b3722, a7: 0x412220a967c2fe91}
    expect: {t: [0xa2c4, 0x4c80, 0x2aec, 0x1598], u: [0x91055, 0x437e6, 0x26e5b, 0x14de6], flags: inexact}
  - name: "FP64 to ud: a whole part of 21 bits, and 7 more"
    given: {a0: 0x4132699a71d4dab7, a1: 0x41411f0f27ef5903, a2: 0x41577ee05760d301, a3: 0x41667b323d429a78, a4: 0x4176130e6530ba71, a5: 0x4186af1c564bcba2, a6: 0x419053dbcfae3f75, a7: 0x41a7c4984a0b67b4}
    expect: {t: [0xb3d992, 0x5dfb82, 0x223e1f, 0x12699b], u: [0xbe24c26, 0x414f6f4, 0x2d5e38b, 0x16130e7], flags: inexact}
  - name: "FP64 to ud: a whole part of 29 bits, and 7 more"
    given: {a0: 0x41b6bfc636c40391, a1: 0x41c21bf5526c2552, a2: 0x41d635242d5336cd, a3: 0x41e659475a9ea9cb, a4: 0x41f6182b206bb22a, a5: 0x4200b2a8a8c3a0c6, a6: 0x4215ea58a6b0843b, a7: 0x422271583548a43c}
    expect: {t: [0xb2ca3ad5, 0x58d490b6, 0x2437eaa5, 0x16bfc637], u: [0x938ac1aa5, 0x57a9629ad, 0x216551519, 0x16182b207], flags: inexact}
  - name: "FP64 to ud: a whole part of 37 bits, and 7 more"
    given: {a0: 0x4232d2c6984f2cae, a1: 0x4244698a80ff5646, a2: 0x4255cf2594f30b9c, a3: 0x4261271c4ccb757d, a4: 0x42717781487e636c, a5: 0x4286f26fea741db5, a6: 0x429655fe2c52ddb9, a7: 0x42a708b214d48d8a}
    expect: {t: [0x8938e2665c, 0x573c9653cd, 0x28d31501ff, 0x12d2c69850], u: [0xb84590a6a47, 0x5957f8b14b8, 0x2de4dfd4e84, 0x117781487e7], flags: inexact}
  - name: "FP64 to ud: a whole part of 45 bits, and 7 more"
    given: {a0: 0x42b2be38d07d2ea3, a1: 0x42c658a8e6d1cd5b, a2: 0x42d0688280908dd1, a3: 0x42e1e1fb8ea98943, a4: 0x42f46e898ba390b5, a5: 0x430158d9f8859d04, a6: 0x431146f446e4af0d, a7: 0x4327d548daf960cd}
    expect: {t: [0x8f0fdc754c4b, 0x41a20a024238, 0x2cb151cda39b, 0x12be38d07d2f], u: [0xbeaa46d7cb067, 0x451bd11b92bc4, 0x22b1b3f10b3a1, 0x146e898ba390c], flags: inexact}
  - name: "FP64 to ud: a whole part of 53 bits, and 7 more"
    given: {a0: 0x433015e719ac4e88, a1: 0x43430b69a2108eff, a2: 0x4357fb193c697385, a3: 0x4365e5b42f4ad607, a4: 0x43736483e2e13987, a5: 0x43829470fefd88d3, a6: 0x43956bb864b88677, a7: 0x43a24fafc4153047}
    expect: {t: [0xaf2da17a56b038, 0x5fec64f1a5ce14, 0x2616d344211dfe, 0x1015e719ac4e88], u: [0x927d7e20a982380, 0x55aee192e219dc0, 0x2528e1fdfb11a60, 0x136483e2e139870]}
  - name: "FP64 to ud: a whole part of 61 bits, and 3 more"
    given: {a0: 0x43b369c214ddb8e0, a1: 0x43c691569d9f0adc, a2: 0x43d1444fbff11198, a3: 0x43e5b80174049929}
    run: fcvtp.fd2ud a0, ->t; fcvtp.fd2ud a1, ->t; fcvtp.fd2ud a2, ->t; fcvtp.fd2ud a3, ->t
    expect: {t: [0xadc00ba024c94800, 0x45113effc4466000, 0x2d22ad3b3e15b800, 0x1369c214ddb8e000]}
- rule: Every bit of every operand counts, wherever it is shifted to (FP64 to uw)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to uw: drawn 4"
    given: {a0: 0xbff93307f2b011f4}
    run: fcvtp.fd2uw a0, ->t
- rule: Every bit of every operand counts, wherever it is shifted to (FP64 to uw, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fd2uw a0, ->t
    fcvtp.fd2uw a1, ->t
    fcvtp.fd2uw a2, ->t
    fcvtp.fd2uw a3, ->t
    fcvtp.fd2uw a4, ->u
    fcvtp.fd2uw a5, ->u
    fcvtp.fd2uw a6, ->u
    fcvtp.fd2uw a7, ->u
  cases:
  - name: "FP64 to uw: drawn 1, and 7 more"
    given: {a0: 0x4028135abc97b792, a1: 0x3fe430264b0285bc, a2: 0x401d547a61bf45bc, a3: 0x3ff1190fc6dc2eb3, a4: 0x40021ea7b9f30d21, a5: 0x40162517573a8b82, a6: 0x4027afeb6fd49d5a, a7: 0x4031201461b18120}
    expect: {t: [2, 8, 1, 13], u: [18, 12, 6, 3], flags: inexact}
  - name: "FP64 to uw: a whole part of 6 bits, and 7 more"
    given: {a0: 0x404211eb1854e772, a1: 0x405441ed36c46991, a2: 0x4064f33d24ee3fc9, a3: 0x4075a4c5130427d6, a4: 0x4083a4769d0e57e2, a5: 0x40929da556d6ebe6, a6: 0x40a2ecd008f7ebd9, a7: 0x40b42dfcf1af2f18}
    expect: {t: [0x15b, 0xa8, 82, 37], u: [0x142e, 0x977, 0x4a8, 0x275], flags: inexact}
  - name: "FP64 to uw: a whole part of 14 bits, and 7 more"
    given: {a0: 0x40c0c668341fc5a3, a1: 0x40d135910b9f0ee9, a2: 0x40e2dff713facde7, a3: 0x40f321e563242ab1, a4: 0x4100859c9321f275, a5: 0x41142db702335c1f, a6: 0x4125d50321ca329e, a7: 0x41329acd0e2196f4}
    expect: {t: [0x1321f, 0x9700, 0x44d7, 0x218d], u: [0x129ace, 0xaea82, 0x50b6e, 0x210b4], flags: inexact}
  - name: "FP64 to uw: a whole part of 22 bits, and 7 more"
    given: {a0: 0x41446b390d1facfe, a1: 0x41571051561d0278, a2: 0x41660eb6dc43f6f6, a3: 0x41726416a63380b8, a4: 0x41840681486ffb74, a5: 0x4192216a71c72abe, a6: 0x41a317c75b4fc204, a7: 0x41b2b00cdebd86c9}
    expect: {t: [0x126416b, 0xb075b7, 0x5c4146, 0x28d673], u: [0x12b00cdf, 0x98be3ae, 0x4885a9d, 0x280d02a], flags: inexact}
  - name: "FP64 to uw: a whole part of 30 bits, and 2 more"
    given: {a0: 0x41c0f28846c37484, a1: 0x41d2ebdf22d93dea, a2: 0x41e156e8cdbfe1be}
    run: fcvtp.fd2uw a0, ->t; fcvtp.fd2uw a1, ->t; fcvtp.fd2uw a2, ->t
    expect: {t: [0x8ab7466e, 0x4baf7c8c, 0x21e5108e], flags: inexact}
- rule: Every bit of every operand counts, wherever it is shifted to (FP64 to sd, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to sd: drawn 1, and 7 more"
    given: {a0: 0x40411e488d511c8b, a1: 0xbff0166f15039058, a2: 0x400ee106e58ce234, a3: 0x40307ac92256c3ba, a4: 0x3ff6768f2080eb22, a5: 0xc001f709e224741e, a6: 0x40106fcd3a3fd1f0, a7: 0xc02747183ba00fe7}
    expect: {t: [17, 4, -1, 35], u: [-11, 5, -2, 2], flags: inexact}
  - name: "FP64 to sd: a whole part of 5 bits, and 7 more"
    given: {a0: 0x40330c6c5ddbf793, a1: 0xc042e3bd8e3a0432, a2: 0x40539c93cd5f6ba0, a3: 0xc0602f01b5dbefe7, a4: 0xc075ab839ccda499, a5: 0x4086cc50f26c39aa, a6: 0x4096cf6fa6dacfe7, a7: 0xc0a2e6369e749929}
    expect: {t: [-129, 79, -37, 20], u: [0xfffffffffffff68d, 0x5b4, 0x2da, 0xfffffffffffffea6], flags: inexact}
  - name: "FP64 to sd: a whole part of 13 bits, and 7 more"
    given: {a0: 0x40b4be5761e24da0, a1: 0x40c1ce0fffdc375d, a2: 0x40d78a08852d8aa4, a3: 0x40e006c914c1615a, a4: 0x40f35ce5f851acac, a5: 0x41067864d60dacb2, a6: 0x41102d74f2f2a7d9, a7: 0x41209f3156ea42ff}
    expect: {t: [0x8037, 0x5e29, 0x239d, 0x14bf], u: [0x84f99, 0x40b5e, 0x2cf0d, 0x135cf], flags: inexact}
  - name: "FP64 to sd: a whole part of 21 bits, and 7 more"
    given: {a0: 0xc136e0649235a05d, a1: 0x4144646982667a69, a2: 0xc153168679598eee, a3: 0xc167ef3f8d28b6e3, a4: 0xc175765cd55c60e5, a5: 0xc184623fed970f76, a6: 0xc1970324568b26b3, a7: 0x41a5ee2ce9224c86}
    expect: {t: [0xffffffffff408604, 0xffffffffffb3a5e7, 0x28c8d4, 0xffffffffffe91f9c], u: [0xaf71675, 0xfffffffffa3f36eb, 0xfffffffffd73b803, 0xfffffffffea89a33], flags: inexact}
  - name: "FP64 to sd: a whole part of 29 bits, and 7 more"
    given: {a0: 0x41b7769debea8120, a1: 0xc1c52ad49af7c212, a2: 0x41d786e1ecf40d48, a3: 0x41e7634000401b27, a4: 0xc1f66f8a6a7b2f88, a5: 0xc2038fc06fc7b2bd, a6: 0xc2100f11d09e2619, a7: 0xc225b715470105a4}
    expect: {t: [0xbb1a0003, 0x5e1b87b4, 0xffffffffd5aa56cb, 0x17769dec], u: [0xfffffff524755c80, 0xfffffffbfc3b8bd9, 0xfffffffd8e07f208, 0xfffffffe99075959], flags: inexact}
  - name: "FP64 to sd: a whole part of 37 bits, and 7 more"
    given: {a0: 0xc230c5299245453e, a1: 0xc2457f3c65307beb, a2: 0x4256c0ae36eeb37d, a3: 0xc2604a4b628838d0, a4: 0xc27774de1f6884f4, a5: 0x42825068b22f29f5, a6: 0xc292cc967e13e52e, a7: 0x42a7771b137e2cce}
    expect: {t: [0xffffff7dada4ebbf, 0x5b02b8dbbb, 0xffffffd5018735a0, 0xffffffef3ad66dbb], u: [0xbbb8d89bf17, 0xfffffb4cda607b07, 0x24a0d1645e6, 0xfffffe88b21e0978], flags: inexact}
  - name: "FP64 to sd: a whole part of 45 bits, and 7 more"
    given: {a0: 0xc2b1dfb46973a176, a1: 0xc2c7d6e091e767df, a2: 0x42d210446a468375, a3: 0xc2e62d4fa3d1fb70, a4: 0x42f7faa506e6a52f, a5: 0x4307c10afbaef3f7, a6: 0x43145674a1fd8ff7, a7: 0x4006000000000000}
    expect: {t: [0xffff4e9582e17025, 0x484111a91a0e, 0xffffd0523edc3131, 0xffffee204b968c5f], u: [3, 0x5159d287f63fe, 0x2f8215f75de7f, 0x17faa506e6a53], flags: inexact}
  - name: "FP64 to sd: a tie but for a bit 2 below, and 7 more"
    given: {a0: 0xc005000000000000, a1: 0xc004800000000000, a2: 0x4004400000000000, a3: 0xc004200000000000, a4: 0x4004100000000000, a5: 0x4004080000000000, a6: 0xc004040000000000, a7: 0xc004020000000000}
    expect: {t: [-2, 3, -2, -2], u: [-2, -2, 3, 3], flags: inexact}
  - name: "FP64 to sd: a tie but for a bit 10 below, and 7 more"
    given: {a0: 0x4004010000000000, a1: 0xc004008000000000, a2: 0xc004004000000000, a3: 0x4004002000000000, a4: 0xc004001000000000, a5: 0xc004000800000000, a6: 0xc004000400000000, a7: 0xc004000200000000}
    expect: {t: [3, -2, -2, 3], u: [-2, -2, -2, -2], flags: inexact}
  - name: "FP64 to sd: a tie but for a bit 18 below, and 7 more"
    given: {a0: 0xc004000100000000, a1: 0x4004000080000000, a2: 0x4004000040000000, a3: 0x4004000020000000, a4: 0xc004000010000000, a5: 0xc004000008000000, a6: 0x4004000004000000, a7: 0x4004000002000000}
    expect: {t: [3, 3, 3, -2], u: [3, 3, -2, -2], flags: inexact}
  - name: "FP64 to sd: a tie but for a bit 26 below, and 7 more"
    given: {a0: 0xc004000001000000, a1: 0xc004000000800000, a2: 0xc004000000400000, a3: 0x4004000000200000, a4: 0xc004000000100000, a5: 0xc004000000080000, a6: 0xc004000000040000, a7: 0xc004000000020000}
    expect: {t: [3, -2, -2, -2], u: [-2, -2, -2, -2], flags: inexact}
  - name: "FP64 to sd: a tie but for a bit 34 below, and 7 more"
    given: {a0: 0x4004000000010000, a1: 0x4004000000008000, a2: 0xc004000000004000, a3: 0xc004000000002000, a4: 0xc004000000001000, a5: 0xc004000000000800, a6: 0xc004000000000400, a7: 0x4004000000000200}
    expect: {t: [-2, -2, 3, 3], u: [3, -2, -2, -2], flags: inexact}
  - name: "FP64 to sd: a tie but for a bit 42 below, and 7 more"
    given: {a0: 0xc004000000000100, a1: 0x4004000000000080, a2: 0x4004000000000040, a3: 0xc004000000000020, a4: 0x4004000000000010, a5: 0xc004000000000008, a6: 0x4004000000000004, a7: 0xc004000000000002}
    expect: {t: [-2, 3, 3, -2], u: [-2, 3, -2, 3], flags: inexact}
  - name: "FP64 to sd: a tie but for a bit 50 below"
    given: {a0: 0xc004000000000001}
    run: fcvtp.fd2sd a0, ->t
    expect: {t: [-2], flags: inexact}
  - name: "FP64 to sd: a whole part of 52 bits, and 7 more"
    given: {a0: 0xc3239ca85056e2a0, a1: 0xc331620e7f86d3e6, a2: 0x4342389dc08de2a6, a3: 0xc352e95f505c952a, a4: 0xc364715d7ad7d1bd, a5: 0x437397231a32b19a, a6: 0xc3864f3c026750c1, a7: 0x4393d1638de8b15e}
    expect: {t: [0xffb45a82be8dab58, 0x24713b811bc54c, 0xffee9df180792c1a, 0xfff631abd7d48eb0], u: [0x4f458e37a2c5780, 0xfd36187fb315e7e0, 0x1397231a32b19a0, 0xff5c751429417218]}
  - name: "FP64 to sd: a whole part of 60 bits, and 3 more"
    given: {a0: 0x43a2bd96d15bb4cf, a1: 0xc3b511cc16b24561, a2: 0x43c44a0e5899f188, a3: 0xc3d23034d0ed9149}
    run: fcvtp.fd2sd a0, ->t; fcvtp.fd2sd a1, ->t; fcvtp.fd2sd a2, ->t; fcvtp.fd2sd a3, ->t
    expect: {t: [0xb73f2cbc49badc00, 0x28941cb133e31000, 0xeaee33e94dba9f00, 0x95ecb68adda6780]}
- rule: Every bit of every operand counts, wherever it is shifted to (FP64 to sw, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fd2sw a0, ->t
    fcvtp.fd2sw a1, ->t
    fcvtp.fd2sw a2, ->t
    fcvtp.fd2sw a3, ->t
    fcvtp.fd2sw a4, ->u
    fcvtp.fd2sw a5, ->u
    fcvtp.fd2sw a6, ->u
    fcvtp.fd2sw a7, ->u
  cases:
  - name: "FP64 to sw: drawn 1, and 7 more"
    given: {a0: 0x40026c8d1d3a8854, a1: 0xbff5c4b00e4145b2, a2: 0x3ff2ce9d24694ae3, a3: 0xbffae7e561ec6730, a4: 0xbff5ab06fb53e3ae, a5: 0xc00324d58d01aaf5, a6: 0xc01223337023c729, a7: 0xc027c1fd67f8a187}
    expect: {t: [-1, 2, -1, 3], u: [-11, -4, -2, -1], flags: inexact}
  - name: "FP64 to sw: a whole part of 5 bits, and 7 more"
    given: {a0: 0xc031cc45477c0e5c, a1: 0x4041cda238c66a3f, a2: 0xc050d55eb1340410, a3: 0xc0674ca43b6d18fc, a4: 0xc071bd5117e357f7, a5: 0xc086602e6028d5a5, a6: 0xc095e678e3ad338e, a7: 0xc0a79377e8ba759b}
    expect: {t: [-186, -67, 36, -17], u: [0xfffffffffffff437, 0xfffffffffffffa87, 0xfffffffffffffd34, 0xfffffffffffffee5], flags: inexact}
  - name: "FP64 to sw: a whole part of 13 bits, and 7 more"
    given: {a0: 0x40b58ac5d92b40ec, a1: 0xc0c135662f835d8b, a2: 0x40d673f33b0231c8, a3: 0x40e1c7af74b6103a, a4: 0xc0f0b3b458c9d1fa, a5: 0x4103aada57a39393, a6: 0x4112a31946008b05, a7: 0x4123dd7e4da7b99e}
    expect: {t: [0x8e3e, 0x59d0, 0xffffffffffffdd96, 0x158b], u: [0x9eec0, 0x4a8c7, 0x2755c, 0xfffffffffffef4c5], flags: inexact}
  - name: "FP64 to sw: a whole part of 21 bits, and 7 more"
    given: {a0: 0x41333972fd15f783, a1: 0x4145f3c103d0daf9, a2: 0xc152eefb9f1a6a23, a3: 0xc16128609b10415c, a4: 0x4176f1416377c90f, a5: 0x418521da35548df5, a6: 0xc190639c944558d3, a7: 0xc1a41d6840a13264}
    expect: {t: [0xffffffffff76bcfc, 0xffffffffffb44412, 0x2be783, 0x133973], u: [0xfffffffff5f14be0, 0xfffffffffbe718db, 0x2a43b47, 0x16f1417], flags: inexact}
  - name: "FP64 to sw: a whole part of 29 bits, and 2 more"
    given: {a0: 0xc1b53f47164a618b, a1: 0xc1c6f0eb39eef3dc, a2: 0x41d32dbbeef9218a}
    run: fcvtp.fd2sw a0, ->t; fcvtp.fd2sw a1, ->t; fcvtp.fd2sw a2, ->t
    expect: {t: [0x4cb6efbc, 0xffffffffd21e298d, 0xffffffffeac0b8ea], flags: inexact}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32 to ud)
  tags: [numeric-profile]
  run: fcvtp.fs2ud a0, ->t
  expect:
  - {t: [any], flags: invalid}
  - {t: [any], flags: overflow inexact}
  cases:
  - name: "FP32 to ud: drawn 1"
    given: {a0: 0xc2106544}
  - name: "FP32 to ud: drawn 3"
    given: {a0: 0xc0bc1a61}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32 to ud, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fs2ud a0, ->t
    fcvtp.fs2ud a1, ->t
    fcvtp.fs2ud a2, ->t
    fcvtp.fs2ud a3, ->t
    fcvtp.fs2ud a4, ->u
    fcvtp.fs2ud a5, ->u
    fcvtp.fs2ud a6, ->u
    fcvtp.fs2ud a7, ->u
  cases:
  - name: "FP32 to ud: drawn 2, and 7 more"
    given: {a0: 0x402db72c, a1: 0x3f6a7cec, a2: 0x3fbb701d, a3: 0x40033a19, a4: 0x40a84d86, a5: 0x410a72b0, a6: 0x41a38eda, a7: 0x420b2135}
    expect: {t: [3, 2, 1, 3], u: [35, 21, 9, 6], flags: inexact}
  - name: "FP32 to ud: a whole part of 7 bits, and 7 more"
    given: {a0: 0x42af6e86, a1: 0x43089c78, a2: 0x43a024db, a3: 0x443f2800, a4: 0x44846f4d, a5: 0x4512ce6a, a6: 0x45894184, a7: 0x462175f7}
    expect: {t: [0x2fd, 0x141, 0x89, 88], u: [0x285e, 0x1129, 0x92d, 0x424], flags: inexact}
  - name: "FP32 to ud: a whole part of 15 bits, and 6 more"
    given: {a0: 0x4696dd21, a1: 0x47102b7e, a2: 0x47add530, a3: 0x483ccb6c, a4: 0x48bdf163, a5: 0x49bb4eba, a6: 0x4a2915a1}
    run: fcvtp.fs2ud a0, ->t; fcvtp.fs2ud a1, ->t; fcvtp.fs2ud a2, ->t; fcvtp.fs2ud a3, ->t; fcvtp.fs2ud a4, ->u; fcvtp.fs2ud a5, ->u; fcvtp.fs2ud a6, ->u
    expect: {t: [0x2f32e, 0x15bab, 0x902c, 0x4b6f], u: [0x2a4569, 0x1769d8, 0x5ef8c], flags: inexact}
  - name: "FP32 to ud: a whole part of 20 bits, and 7 more"
    given: {a0: 0x4928b450, a1: 0x4a80c09c, a2: 0x4b168127, a3: 0x4b828e59, a4: 0x4c384dab, a5: 0x4cb2d4b5, a6: 0x4d31f3e8, a7: 0x4dba97a8}
    expect: {t: [0x1051cb2, 0x968127, 0x40604e, 0xa8b45], u: [0x1752f500, 0xb1f3e80, 0x596a5a8, 0x2e136ac]}
  - name: "FP32 to ud: a whole part of 30 bits, and 7 more"
    given: {a0: 0x4e0442a1, a1: 0x4e9061c4, a2: 0x4f2cd48d, a3: 0x4fba6f6c, a4: 0x500d6a95, a5: 0x5084699e, a6: 0x511193cd, a7: 0x519a5057}
    expect: {t: [0x174ded800, 0xacd48d00, 0x4830e200, 0x2110a840], u: [0x134a0ae000, 0x9193cd000, 0x4234cf000, 0x235aa5400]}
  - name: "FP32 to ud: a whole part of 38 bits, and 7 more"
    given: {a0: 0x52355227, a1: 0x52be3bac, a2: 0x5321e6f7, a3: 0x53b9ce31, a4: 0x541d76d9, a5: 0x54aa319e, a6: 0x55359476, a7: 0x55bc1842}
    expect: {t: [0x1739c620000, 0xa1e6f70000, 0x5f1dd60000, 0x2d5489c000], u: [0x178308400000, 0xb5947600000, 0x5518cf00000, 0x275db640000]}
  - name: "FP32 to ud: a whole part of 46 bits, and 7 more"
    given: {a0: 0x5613ef28, a1: 0x56bd87ce, a2: 0x5729a512, a3: 0x5782f49f, a4: 0x5811800b, a5: 0x58b77638, a6: 0x59338ad3, a7: 0x599bdb23}
    expect: {t: [0x105e93e000000, 0xa9a512000000, 0x5ec3e7000000, 0x24fbca000000], u: [0x137b6460000000, 0xb38ad30000000, 0x5bbb1c0000000, 0x246002c000000]}
  - name: "FP32 to ud: a whole part of 54 bits, and 7 more"
    given: {a0: 0x5a19a71f, a1: 0x5a893d7c, a2: 0x5b3ca1c9, a3: 0x5bb8ef80, a4: 0x5c095d87, a5: 0x5c911242, a6: 0x5d1c027f, a7: 0x5d81d7a4}
    expect: {t: [0x171df0000000000, 0xbca1c900000000, 0x449ebe00000000, 0x2669c7c0000000], u: [0x103af48000000000, 0x9c027f000000000, 0x488921000000000, 0x225761c00000000]}
  - name: "FP32 to ud: a whole part of 62 bits, and 2 more"
    given: {a0: 0x5e13ca2a, a1: 0x5e989fe3, a2: 0x5f3a8a40}
    run: fcvtp.fs2ud a0, ->t; fcvtp.fs2ud a1, ->t; fcvtp.fs2ud a2, ->t
    expect: {t: [0xba8a400000000000, 0x4c4ff18000000000, 0x24f28a8000000000]}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32 to uw)
  tags: [numeric-profile]
  run: fcvtp.fs2uw a0, ->t
  cases:
  - name: "FP32 to uw: drawn 1"
    given: {a0: 0xbfa7a42f}
  - name: "FP32 to uw: drawn 2"
    given: {a0: 0xc0ce2b4c}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32 to uw, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fs2uw a0, ->t
    fcvtp.fs2uw a1, ->t
    fcvtp.fs2uw a2, ->t
    fcvtp.fs2uw a3, ->t
    fcvtp.fs2uw a4, ->u
    fcvtp.fs2uw a5, ->u
    fcvtp.fs2uw a6, ->u
    fcvtp.fs2uw a7, ->u
  cases:
  - name: "FP32 to uw: drawn 3, and 7 more"
    given: {a0: 0x4003ea38, a1: 0xbf6801e8, a2: 0x3f8b6bb8, a3: 0x4025dedc, a4: 0x4086a4d4, a5: 0x413e12e4, a6: 0x4185bfc6, a7: 0x421a0d2c}
    expect: {t: [3, 2, 0, 3], u: [39, 17, 12, 5], flags: inexact}
  - name: "FP32 to uw: a whole part of 7 bits, and 7 more"
    given: {a0: 0x4288eaff, a1: 0x4332194d, a2: 0x43a27b6c, a3: 0x440fd129, a4: 0x44b6c2ef, a5: 0x453ed96b, a6: 0x458c902e, a7: 0x46262895}
    expect: {t: [0x240, 0x145, 0xb3, 69], u: [0x298b, 0x1193, 0xbee, 0x5b7], flags: inexact}
  - name: "FP32 to uw: a whole part of 15 bits, and 7 more"
    given: {a0: 0x46b4bf34, a1: 0x4714e3f5, a2: 0x47ac18a4, a3: 0x483ecffe, a4: 0x48bd8546, a5: 0x490c3bc9, a6: 0x49a0ce5e, a7: 0x4a1dad26}
    expect: {t: [0x2fb40, 0x15832, 0x94e4, 0x5a60], u: [0x276b4a, 0x1419cc, 0x8c3bd, 0x5ec2b], flags: inexact}
  - name: "FP32 to uw: a whole part of 23 bits, and 7 more"
    given: {a0: 0x4a9fdb56, a1: 0x4b15d503, a2: 0x4b9119e0, a3: 0x4c3afba9, a4: 0x4caead2f, a5: 0x4d0e3a94, a6: 0x4d88711e, a7: 0x4e3f8c20}
    expect: {t: [0x2ebeea4, 0x12233c0, 0x95d503, 0x4fedab], u: [0x2fe30800, 0x110e23c0, 0x8e3a940, 0x5756978]}
  - name: "FP32 to uw: a whole part of 31 bits, and 1 more"
    given: {a0: 0x4eace7e2, a1: 0x4f1992c4}
    run: fcvtp.fs2uw a0, ->t; fcvtp.fs2uw a1, ->t
    expect: {t: [0x9992c400, 0x5673f100]}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32 to sd, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fs2sd a0, ->t
    fcvtp.fs2sd a1, ->t
    fcvtp.fs2sd a2, ->t
    fcvtp.fs2sd a3, ->t
    fcvtp.fs2sd a4, ->u
    fcvtp.fs2sd a5, ->u
    fcvtp.fs2sd a6, ->u
    fcvtp.fs2sd a7, ->u
  cases:
  - name: "FP32 to sd: drawn 1, and 7 more"
    given: {a0: 0x417b66ea, a1: 0xbf419c77, a2: 0x40cc1454, a3: 0xc1d232a2, a4: 0x3fa87081, a5: 0xc01e525d, a6: 0xc0af437c, a7: 0xc1064819}
    expect: {t: [-26, 7, 0, 16], u: [-8, -5, -2, 2], flags: inexact}
  - name: "FP32 to sd: a whole part of 5 bits, and 7 more"
    given: {a0: 0xc1a462af, a1: 0x4215bf89, a2: 0xc2942065, a3: 0x43295c5f, a4: 0x43a4a225, a5: 0xc41977f1, a6: 0xc49f17fa, a7: 0xc53fbfb7}
    expect: {t: [0xaa, -74, 38, -20], u: [0xfffffffffffff405, 0xfffffffffffffb08, 0xfffffffffffffd9b, 0x14a], flags: inexact}
  - name: "FP32 to sd: a whole part of 13 bits, and 7 more"
    given: {a0: 0xc5b71f6e, a1: 0x46213070, a2: 0xc6a3531a, a3: 0x4718ca86, a4: 0xc79e3969, a5: 0x481ca368, a6: 0x48be7b77, a7: 0xc93021d4}
    expect: {t: [0x98cb, 0xffffffffffffae57, 0x284d, 0xffffffffffffe91d], u: [0xfffffffffff4fde3, 0x5f3dc, 0x2728e, 0xfffffffffffec38e], flags: inexact}
  - name: "FP32 to sd: a whole part of 21 bits, and 7 more"
    given: {a0: 0x4980e576, a1: 0x4ab28d49, a2: 0xc0300000, a3: 0xc0280000, a4: 0xc0240000, a5: 0xc0220000, a6: 0xc0210000, a7: 0x40208000}
    expect: {t: [-2, -2, 0x5946a5, 0x101caf], u: [3, -2, -2, -2], flags: inexact}
  - name: "FP32 to sd: a tie but for a bit 7 below, and 7 more"
    given: {a0: 0xc0204000, a1: 0xc0202000, a2: 0xc0201000, a3: 0x40200800, a4: 0xc0200400, a5: 0x40200200, a6: 0xc0200100, a7: 0xc0200080}
    expect: {t: [3, -2, -2, -2], u: [-2, -2, 3, -2], flags: inexact}
  - name: "FP32 to sd: a tie but for a bit 15 below, and 6 more"
    given: {a0: 0x40200040, a1: 0xc0200020, a2: 0xc0200010, a3: 0x40200008, a4: 0xc0200004, a5: 0x40200002, a6: 0x40200001}
    run: fcvtp.fs2sd a0, ->t; fcvtp.fs2sd a1, ->t; fcvtp.fs2sd a2, ->t; fcvtp.fs2sd a3, ->t; fcvtp.fs2sd a4, ->u; fcvtp.fs2sd a5, ->u; fcvtp.fs2sd a6, ->u
    expect: {t: [3, -2, -2, 3], u: [3, 3, -2], flags: inexact}
  - name: "FP32 to sd: a whole part of 22 bits, and 7 more"
    given: {a0: 0xca2bdd24, a1: 0xcb2893dd, a2: 0xcb8aa35a, a3: 0x4c23f404, a4: 0xcc9b7f2f, a5: 0xcd214330, a6: 0xcdb82468, a7: 0x4e0b4b4c}
    expect: {t: [0x28fd010, 0xfffffffffeeab94c, 0xffffffffff576c23, 0xffffffffffd508b7], u: [0x22d2d300, 0xffffffffe8fb7300, 0xfffffffff5ebcd00, 0xfffffffffb240688]}
  - name: "FP32 to sd: a whole part of 31 bits, and 7 more"
    given: {a0: 0x4e914d74, a1: 0xcf03ff7c, a2: 0xcfb4259b, a3: 0x50136ff4, a4: 0xd0944d44, a5: 0x513dca2b, a6: 0xd1b8b0d2, a7: 0x522de583}
    expect: {t: [0x24dbfd000, 0xfffffffe97b4ca00, 0xffffffff7c008400, 0x48a6ba00], u: [0x2b7960c000, 0xffffffe8e9e5c000, 0xbdca2b000, 0xfffffffb5d95e000]}
  - name: "FP32 to sd: a whole part of 39 bits, and 7 more"
    given: {a0: 0x5296334b, a1: 0xd304b199, a2: 0xd3b39cc5, a3: 0xd43aa11a, a4: 0xd48654f1, a5: 0x5510fa3e, a6: 0xd586c2be, a7: 0x56295913}
    expect: {t: [0xfffffd157b980000, 0xfffffe98c6760000, 0xffffff7b4e670000, 0x4b19a58000], u: [0x2a5644c00000, 0xffffef27a8400000, 0x90fa3e00000, 0xfffffbcd58780000]}
  - name: "FP32 to sd: a whole part of 47 bits, and 7 more"
    given: {a0: 0xd6a0b1f5, a1: 0xd7388ad9, a2: 0x579aa741, a3: 0xd83d8635, a4: 0x589933b1, a5: 0xd919c5ff, a6: 0xd9b6968e, a7: 0x5a3ee595}
    expect: {t: [0xfffd09e72c000000, 0x1354e82000000, 0xffff477527000000, 0xffffafa705800000], u: [0x2fb96540000000, 0xffe92d2e40000000, 0xfff663a010000000, 0x4c99d88000000]}
  - name: "FP32 to sd: a whole part of 55 bits, and 7 more"
    given: {a0: 0xdab65a97, a1: 0xdb32af6f, a2: 0x5b8ae39c, a3: 0xdc0c1a8e, a4: 0x5cabb35f, a5: 0xdd2f00c7, a6: 0x5da7e4bc, a7: 0x5e0bb5c9}
    expect: {t: [0xfdcf95c800000000, 0x115c73800000000, 0xff4d509100000000, 0xffa4d2b480000000], u: [0x22ed724000000000, 0x14fc978000000000, 0xf50ff39000000000, 0x55d9af800000000]}
  - name: "FP32 to sd: a whole part of 63 bits"
    given: {a0: 0xde9e575e}
    run: fcvtp.fs2sd a0, ->t
    expect: {t: [0xb0d4510000000000]}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32 to sw, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fs2sw a0, ->t
    fcvtp.fs2sw a1, ->t
    fcvtp.fs2sw a2, ->t
    fcvtp.fs2sw a3, ->t
    fcvtp.fs2sw a4, ->u
    fcvtp.fs2sw a5, ->u
    fcvtp.fs2sw a6, ->u
    fcvtp.fs2sw a7, ->u
  cases:
  - name: "FP32 to sw: drawn 1, and 7 more"
    given: {a0: 0x4011b69e, a1: 0x4032cefc, a2: 0x41db94e2, a3: 0x4021e4ba, a4: 0xbf8669c6, a5: 0xc0070aa3, a6: 0xc0b4f62a, a7: 0x41324d49}
    expect: {t: [3, 28, 3, 3], u: [12, -5, -2, -1], flags: inexact}
  - name: "FP32 to sw: a whole part of 5 bits, and 7 more"
    given: {a0: 0x4199f6a2, a1: 0xc2074003, a2: 0xc298ca53, a3: 0x430dc6fd, a4: 0xc3825d30, a5: 0x4431fa49, a6: 0x44be30d4, a7: 0xc534c1c3}
    expect: {t: [0x8e, -76, -33, 20], u: [0xfffffffffffff4b4, 0x5f2, 0x2c8, 0xfffffffffffffefc], flags: inexact}
  - name: "FP32 to sw: a whole part of 13 bits, and 7 more"
    given: {a0: 0xc5960066, a1: 0xc63324b7, a2: 0xc6a1b467, a3: 0x471ffd8b, a4: 0x4788bff9, a5: 0xc83e6ad0, a6: 0xc88f0a9e, a7: 0x490d1708}
    expect: {t: [0x9ffe, 0xffffffffffffaf26, 0xffffffffffffd337, 0xffffffffffffed40], u: [0x8d171, 0xfffffffffffb87ac, 0xfffffffffffd0655, 0x11180], flags: inexact}
  - name: "FP32 to sw: a whole part of 21 bits, and 1 more"
    given: {a0: 0xc9b47e7f, a1: 0xca38f466}
    run: fcvtp.fs2sw a0, ->t; fcvtp.fs2sw a1, ->t
    expect: {t: [0xffffffffffd1c2e7, 0xffffffffffe97031], flags: inexact}
  - name: "FP32 to sw: a whole part of 23 bits, and 7 more"
    given: {a0: 0xca897f76, a1: 0x4b3e8544, a2: 0xcba11dc0, a3: 0xcc1a197d, a4: 0xccaeb032, a5: 0xcd1c5541, a6: 0xcd953573, a7: 0x4e3b06af}
    expect: {t: [0xfffffffffd979a0c, 0xfffffffffebdc480, 0xbe8544, 0xffffffffffbb4045], u: [0x2ec1abc0, 0xffffffffed5951a0, 0xfffffffff63aabf0, 0xfffffffffa8a7e70]}
  - name: "FP32 to sw: a whole part of 31 bits"
    given: {a0: 0xce8b515f}
    run: fcvtp.fs2sw a0, ->t
    expect: {t: [0xffffffffba575080]}

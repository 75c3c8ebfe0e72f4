id: PTO-AVS-FSU-FEXP-EXEC-001
summary: "FEXP: datapath"
instruction: FEXP
origin: avs fill, with the model's results
run: fexp.fd a0, ->t
expect:
- {t: [0x3fefffffffffffff], flags: inexact}
- {t: [0x3feffffffffffffe], flags: inexact}
- {t: [0x3ff0000000000000], flags: inexact}
cases:
- rule: Every bit of every operand counts, wherever it is shifted to (FP64)
  tags: [numeric-profile]
  cases:
  - name: "FP64: drawn 1"
    given: {a0: 0x4040babbf2071b75}
    expect:
    - {t: [0x42f34e2e7f88831c], flags: inexact}
    - {t: [0x42f34e2e7f88831b], flags: inexact}
    - {t: [0x42f34e2e7f88831d], flags: inexact}
  - name: "FP64: drawn 2"
    given: {a0: 0xbff1a434f15d853e}
    expect:
    - {t: [0x3fd53fa7c22f7534], flags: inexact}
    - {t: [0x3fd53fa7c22f7533], flags: inexact}
    - {t: [0x3fd53fa7c22f7535], flags: inexact}
  - name: "FP64: drawn 3"
    given: {a0: 0xc04e7ea1165b23f5}
    expect:
    - {t: [0x3a701f7fe0e9d43c], flags: inexact}
    - {t: [0x3a701f7fe0e9d43b], flags: inexact}
    - {t: [0x3a701f7fe0e9d43d], flags: inexact}
  - name: "FP64: drawn 4"
    given: {a0: 0xc00878d0234c83c0}
    expect:
    - {t: [0x3fa807dea38282d6], flags: inexact}
    - {t: [0x3fa807dea38282d5], flags: inexact}
    - {t: [0x3fa807dea38282d7], flags: inexact}
  - name: "FP64: 1 and 0/16"
    given: {a0: 0x3ff0266a5016a9c3}
    expect:
    - {t: [0x4005f37fa2beaf71], flags: inexact}
    - {t: [0x4005f37fa2beaf70], flags: inexact}
    - {t: [0x4005f37fa2beaf72], flags: inexact}
  - name: "FP64: 1 and 1/16"
    given: {a0: 0x3ff145c3afb2d743}
    expect:
    - {t: [0x40078be24b8fccfe], flags: inexact}
    - {t: [0x40078be24b8fccfd], flags: inexact}
    - {t: [0x40078be24b8fccff], flags: inexact}
  - name: "FP64: 1 and 2/16"
    given: {a0: 0x3ff26aa25eb35506}
    expect:
    - {t: [0x40094aab38eb3b7c], flags: inexact}
    - {t: [0x40094aab38eb3b7b], flags: inexact}
    - {t: [0x40094aab38eb3b7d], flags: inexact}
  - name: "FP64: 1 and 3/16"
    given: {a0: 0x3ff394f88c5caa00}
    expect:
    - {t: [0x400b33db829994ec], flags: inexact}
    - {t: [0x400b33db829994eb], flags: inexact}
    - {t: [0x400b33db829994ed], flags: inexact}
  - name: "FP64: 1 and 4/16"
    given: {a0: 0x3ff4c066b87b3098}
    expect:
    - {t: [0x400d4401b2587e89], flags: inexact}
    - {t: [0x400d4401b2587e88], flags: inexact}
    - {t: [0x400d4401b2587e8a], flags: inexact}
  - name: "FP64: 1 and 5/16"
    given: {a0: 0x3ff5795fc1570989}
    expect:
    - {t: [0x400e9e18c3f0805c], flags: inexact}
    - {t: [0x400e9e18c3f0805b], flags: inexact}
    - {t: [0x400e9e18c3f0805d], flags: inexact}
  - name: "FP64: 1 and 6/16"
    given: {a0: 0x3ff659c17413cc54}
    expect:
    - {t: [0x40102bb9c89d9ada], flags: inexact}
    - {t: [0x40102bb9c89d9ad9], flags: inexact}
    - {t: [0x40102bb9c89d9adb], flags: inexact}
  - name: "FP64: 1 and 7/16"
    given: {a0: 0x3ff7be4855c1f32b}
    expect:
    - {t: [0x4011a434b31bdb15], flags: inexact}
    - {t: [0x4011a434b31bdb14], flags: inexact}
    - {t: [0x4011a434b31bdb16], flags: inexact}
  - name: "FP64: 1 and 8/16"
    given: {a0: 0x3ff855bcf6ffc8fe}
    expect:
    - {t: [0x40124e53326aaed7], flags: inexact}
    - {t: [0x40124e53326aaed6], flags: inexact}
    - {t: [0x40124e53326aaed8], flags: inexact}
  - name: "FP64: 1 and 9/16"
    given: {a0: 0x3ff9343dd9e8c116}
    expect:
    - {t: [0x401353f000a1289c], flags: inexact}
    - {t: [0x401353f000a1289b], flags: inexact}
    - {t: [0x401353f000a1289d], flags: inexact}
  - name: "FP64: 1 and 10/16"
    given: {a0: 0x3ffa834f3c5ffcd7}
    expect:
    - {t: [0x4014f9b699581cc1], flags: inexact}
    - {t: [0x4014f9b699581cc0], flags: inexact}
    - {t: [0x4014f9b699581cc2], flags: inexact}
  - name: "FP64: 1 and 11/16"
    given: {a0: 0x3ffbc7a5172e2988}
    expect:
    - {t: [0x4016b43168f0d5d1], flags: inexact}
    - {t: [0x4016b43168f0d5d0], flags: inexact}
    - {t: [0x4016b43168f0d5d2], flags: inexact}
  - name: "FP64: 1 and 12/16"
    given: {a0: 0x3ffcbf112b17bae2}
    expect:
    - {t: [0x40181e1a9af9f444], flags: inexact}
    - {t: [0x40181e1a9af9f443], flags: inexact}
    - {t: [0x40181e1a9af9f445], flags: inexact}
  - name: "FP64: 1 and 13/16"
    given: {a0: 0x3ffdae3c335f73d0}
    expect:
    - {t: [0x40199158d16c1682], flags: inexact}
    - {t: [0x40199158d16c1681], flags: inexact}
    - {t: [0x40199158d16c1683], flags: inexact}
  - name: "FP64: 1 and 14/16"
    given: {a0: 0x3ffec2d4c46e5a94}
    expect:
    - {t: [0x401b5a9bc4dc325c], flags: inexact}
    - {t: [0x401b5a9bc4dc325b], flags: inexact}
    - {t: [0x401b5a9bc4dc325d], flags: inexact}
  - name: "FP64: 1 and 15/16"
    given: {a0: 0x3fff74fc0ab8fea9}
    expect:
    - {t: [0x401c91e771c0104b], flags: inexact}
    - {t: [0x401c91e771c0104a], flags: inexact}
    - {t: [0x401c91e771c0104c], flags: inexact}
  - name: "FP64: about 2^-54"
    given: {a0: 0x3c928dd592c6e28c}
    expect:
    - {t: [0x3ff0000000000000], flags: inexact}
    - {t: [0x3fefffffffffffff], flags: inexact}
    - {t: [0x3ff0000000000001], flags: inexact}
  - name: "FP64: about -2^-54"
    given: {a0: 0xbc9031fb27c88edf}
  - name: "FP64: about 2^-53"
    given: {a0: 0x3ca3905dff243e90}
    expect:
    - {t: [0x3ff0000000000001], flags: inexact}
    - {t: [0x3ff0000000000000], flags: inexact}
    - {t: [0x3ff0000000000002], flags: inexact}
  - name: "FP64: about -2^-53"
    given: {a0: 0xbca2dc15d25e43bb}
  - name: "FP64: about 2^-52"
    given: {a0: 0x3cb064443e01351e}
    expect:
    - {t: [0x3ff0000000000001], flags: inexact}
    - {t: [0x3ff0000000000000], flags: inexact}
    - {t: [0x3ff0000000000002], flags: inexact}
  - name: "FP64: about -2^-52"
    given: {a0: 0xbcb360d16a3a9898}
    expect:
    - {t: [0x3feffffffffffffe], flags: inexact}
    - {t: [0x3feffffffffffffd], flags: inexact}
    - {t: [0x3fefffffffffffff], flags: inexact}
  - name: "FP64: about 2^-51"
    given: {a0: 0x3cc0f99676ffa908}
    expect:
    - {t: [0x3ff0000000000002], flags: inexact}
    - {t: [0x3ff0000000000001], flags: inexact}
    - {t: [0x3ff0000000000003], flags: inexact}
  - name: "FP64: about -2^-51"
    given: {a0: 0xbcc0abce1bd4afcb}
    expect:
    - {t: [0x3feffffffffffffc], flags: inexact}
    - {t: [0x3feffffffffffffb], flags: inexact}
    - {t: [0x3feffffffffffffd], flags: inexact}
  - name: "FP64: about 2^-50"
    given: {a0: 0x3cd0ad1f07dc65aa}
    expect:
    - {t: [0x3ff0000000000004], flags: inexact}
    - {t: [0x3ff0000000000003], flags: inexact}
    - {t: [0x3ff0000000000005], flags: inexact}
  - name: "FP64: about -2^-50"
    given: {a0: 0xbcd1e17f67222c5c}
    expect:
    - {t: [0x3feffffffffffff7], flags: inexact}
    - {t: [0x3feffffffffffff6], flags: inexact}
    - {t: [0x3feffffffffffff8], flags: inexact}
  - name: "FP64: about 2^-49"
    given: {a0: 0x3ce233f97e7debad}
    expect:
    - {t: [0x3ff0000000000009], flags: inexact}
    - {t: [0x3ff0000000000008], flags: inexact}
    - {t: [0x3ff000000000000a], flags: inexact}
  - name: "FP64: about -2^-49"
    given: {a0: 0xbce0c129d602ac12}
    expect:
    - {t: [0x3fefffffffffffef], flags: inexact}
    - {t: [0x3fefffffffffffee], flags: inexact}
    - {t: [0x3feffffffffffff0], flags: inexact}
  - name: "FP64: about 2^-48"
    given: {a0: 0x3cf3067b6662b24f}
    expect:
    - {t: [0x3ff0000000000013], flags: inexact}
    - {t: [0x3ff0000000000012], flags: inexact}
    - {t: [0x3ff0000000000014], flags: inexact}
  - name: "FP64: about -2^-48"
    given: {a0: 0xbcf294fcfe28daae}
    expect:
    - {t: [0x3fefffffffffffdb], flags: inexact}
    - {t: [0x3fefffffffffffda], flags: inexact}
    - {t: [0x3fefffffffffffdc], flags: inexact}
  - name: "FP64: about 2^-47"
    given: {a0: 0x3d00ad195e7fb771}
    expect:
    - {t: [0x3ff0000000000021], flags: inexact}
    - {t: [0x3ff0000000000020], flags: inexact}
    - {t: [0x3ff0000000000022], flags: inexact}
  - name: "FP64: about -2^-47"
    given: {a0: 0xbd02933f7ea2a1ad}
    expect:
    - {t: [0x3fefffffffffffb6], flags: inexact}
    - {t: [0x3fefffffffffffb5], flags: inexact}
    - {t: [0x3fefffffffffffb7], flags: inexact}
  - name: "FP64: about 2^-46"
    given: {a0: 0x3d102a3d0af7ce2e}
    expect:
    - {t: [0x3ff0000000000041], flags: inexact}
    - {t: [0x3ff0000000000040], flags: inexact}
    - {t: [0x3ff0000000000042], flags: inexact}
  - name: "FP64: about -2^-46"
    given: {a0: 0xbd1018124cf62b7f}
    expect:
    - {t: [0x3fefffffffffff7f], flags: inexact}
    - {t: [0x3fefffffffffff7e], flags: inexact}
    - {t: [0x3fefffffffffff80], flags: inexact}
  - name: "FP64: about 2^-45"
    given: {a0: 0x3d23890ef5046bdc}
    expect:
    - {t: [0x3ff000000000009c], flags: inexact}
    - {t: [0x3ff000000000009b], flags: inexact}
    - {t: [0x3ff000000000009d], flags: inexact}
  - name: "FP64: about -2^-45"
    given: {a0: 0xbd223dfada015fcb}
    expect:
    - {t: [0x3feffffffffffedc], flags: inexact}
    - {t: [0x3feffffffffffedb], flags: inexact}
    - {t: [0x3feffffffffffedd], flags: inexact}
  - name: "FP64: about 2^-44"
    given: {a0: 0x3d30d958c08bf398}
    expect:
    - {t: [0x3ff000000000010e], flags: inexact}
    - {t: [0x3ff000000000010d], flags: inexact}
    - {t: [0x3ff000000000010f], flags: inexact}
  - name: "FP64: about -2^-44"
    given: {a0: 0xbd326fff4a8e77f0}
    expect:
    - {t: [0x3feffffffffffdb2], flags: inexact}
    - {t: [0x3feffffffffffdb1], flags: inexact}
    - {t: [0x3feffffffffffdb3], flags: inexact}
  - name: "FP64: about 2^-43"
    given: {a0: 0x3d4064b30dabd070}
    expect:
    - {t: [0x3ff000000000020d], flags: inexact}
    - {t: [0x3ff000000000020c], flags: inexact}
    - {t: [0x3ff000000000020e], flags: inexact}
  - name: "FP64: about -2^-43"
    given: {a0: 0xbd433d58e7ad6e75}
    expect:
    - {t: [0x3feffffffffffb31], flags: inexact}
    - {t: [0x3feffffffffffb30], flags: inexact}
    - {t: [0x3feffffffffffb32], flags: inexact}
  - name: "FP64: about 2^-42"
    given: {a0: 0x3d5075b4f9ffb586}
    expect:
    - {t: [0x3ff000000000041d], flags: inexact}
    - {t: [0x3ff000000000041c], flags: inexact}
    - {t: [0x3ff000000000041e], flags: inexact}
  - name: "FP64: about -2^-42"
    given: {a0: 0xbd524b7cbca8f5b7}
    expect:
    - {t: [0x3feffffffffff6da], flags: inexact}
    - {t: [0x3feffffffffff6d9], flags: inexact}
    - {t: [0x3feffffffffff6db], flags: inexact}
  - name: "FP64: about 2^-41"
    given: {a0: 0x3d63cbbd14d2a76a}
    expect:
    - {t: [0x3ff00000000009e6], flags: inexact}
    - {t: [0x3ff00000000009e5], flags: inexact}
    - {t: [0x3ff00000000009e7], flags: inexact}
  - name: "FP64: about -2^-41"
    given: {a0: 0xbd60e647909c81ca}
    expect:
    - {t: [0x3fefffffffffef1a], flags: inexact}
    - {t: [0x3fefffffffffef19], flags: inexact}
    - {t: [0x3fefffffffffef1b], flags: inexact}
  - name: "FP64: about 2^-40"
    given: {a0: 0x3d70aea156c6fe24}
    expect:
    - {t: [0x3ff00000000010af], flags: inexact}
    - {t: [0x3ff00000000010ae], flags: inexact}
    - {t: [0x3ff00000000010b0], flags: inexact}
  - name: "FP64: about -2^-40"
    given: {a0: 0xbd71a116dd565b4d}
    expect:
    - {t: [0x3fefffffffffdcbe], flags: inexact}
    - {t: [0x3fefffffffffdcbd], flags: inexact}
    - {t: [0x3fefffffffffdcbf], flags: inexact}
  - name: "FP64: about 2^-39"
    given: {a0: 0x3d81e208b419374a}
    expect:
    - {t: [0x3ff00000000023c4], flags: inexact}
    - {t: [0x3ff00000000023c3], flags: inexact}
    - {t: [0x3ff00000000023c5], flags: inexact}
  - name: "FP64: about -2^-39"
    given: {a0: 0xbd83b5b80a1fc7f5}
    expect:
    - {t: [0x3fefffffffffb129], flags: inexact}
    - {t: [0x3fefffffffffb128], flags: inexact}
    - {t: [0x3fefffffffffb12a], flags: inexact}
  - name: "FP64: about 2^-38"
    given: {a0: 0x3d90af0a10956029}
    expect:
    - {t: [0x3ff00000000042bc], flags: inexact}
    - {t: [0x3ff00000000042bb], flags: inexact}
    - {t: [0x3ff00000000042bd], flags: inexact}
  - name: "FP64: about -2^-38"
    given: {a0: 0xbd93babe2dda5840}
    expect:
    - {t: [0x3fefffffffff622a], flags: inexact}
    - {t: [0x3fefffffffff6229], flags: inexact}
    - {t: [0x3fefffffffff622b], flags: inexact}
  - name: "FP64: about 2^-37"
    given: {a0: 0x3da2f3253dda3b48}
    expect:
    - {t: [0x3ff0000000009799], flags: inexact}
    - {t: [0x3ff0000000009798], flags: inexact}
    - {t: [0x3ff000000000979a], flags: inexact}
  - name: "FP64: about -2^-37"
    given: {a0: 0xbda150e5dea6d6bb}
    expect:
    - {t: [0x3feffffffffeeaf2], flags: inexact}
    - {t: [0x3feffffffffeeaf1], flags: inexact}
    - {t: [0x3feffffffffeeaf3], flags: inexact}
  - name: "FP64: about 2^-36"
    given: {a0: 0x3db18ef24f1d4875}
    expect:
    - {t: [0x3ff00000000118ef], flags: inexact}
    - {t: [0x3ff00000000118ee], flags: inexact}
    - {t: [0x3ff00000000118f0], flags: inexact}
  - name: "FP64: about -2^-36"
    given: {a0: 0xbdb20b6bd88ff221}
    expect:
    - {t: [0x3feffffffffdbe93], flags: inexact}
    - {t: [0x3feffffffffdbe92], flags: inexact}
    - {t: [0x3feffffffffdbe94], flags: inexact}
  - name: "FP64: about 2^-35"
    given: {a0: 0x3dc226ee1e5e107f}
    expect:
    - {t: [0x3ff00000000244de], flags: inexact}
    - {t: [0x3ff00000000244dd], flags: inexact}
    - {t: [0x3ff00000000244df], flags: inexact}
  - name: "FP64: about -2^-35"
    given: {a0: 0xbdc108c0bd0bb4d5}
    expect:
    - {t: [0x3feffffffffbbdd0], flags: inexact}
    - {t: [0x3feffffffffbbdcf], flags: inexact}
    - {t: [0x3feffffffffbbdd1], flags: inexact}
  - name: "FP64: about 2^-34"
    given: {a0: 0x3dd393c3834970cc}
    expect:
    - {t: [0x3ff000000004e4f1], flags: inexact}
    - {t: [0x3ff000000004e4f0], flags: inexact}
    - {t: [0x3ff000000004e4f2], flags: inexact}
  - name: "FP64: about -2^-34"
    given: {a0: 0xbdd0bc9af5409bd1}
    expect:
    - {t: [0x3feffffffff7a1b3], flags: inexact}
    - {t: [0x3feffffffff7a1b2], flags: inexact}
    - {t: [0x3feffffffff7a1b4], flags: inexact}
  - name: "FP64: about 2^-33"
    given: {a0: 0x3de0b497f7e72bf3}
    expect:
    - {t: [0x3ff0000000085a4c], flags: inexact}
    - {t: [0x3ff0000000085a4b], flags: inexact}
    - {t: [0x3ff0000000085a4d], flags: inexact}
  - name: "FP64: about -2^-33"
    given: {a0: 0xbde0b62bf5f1d502}
    expect:
    - {t: [0x3fefffffffef49d4], flags: inexact}
    - {t: [0x3fefffffffef49d3], flags: inexact}
    - {t: [0x3fefffffffef49d5], flags: inexact}
  - name: "FP64: about 2^-32"
    given: {a0: 0x3df2531b3637db72}
    expect:
    - {t: [0x3ff000000012531b], flags: inexact}
    - {t: [0x3ff000000012531a], flags: inexact}
    - {t: [0x3ff000000012531c], flags: inexact}
  - name: "FP64: about -2^-32"
    given: {a0: 0xbdf139f4484383ba}
    expect:
    - {t: [0x3fefffffffdd8c17], flags: inexact}
    - {t: [0x3fefffffffdd8c16], flags: inexact}
    - {t: [0x3fefffffffdd8c18], flags: inexact}
  - name: "FP64: about 2^-31"
    given: {a0: 0x3e03f72c1cce9463}
    expect:
    - {t: [0x3ff000000027ee58], flags: inexact}
    - {t: [0x3ff000000027ee57], flags: inexact}
    - {t: [0x3ff000000027ee59], flags: inexact}
  - name: "FP64: about -2^-31"
    given: {a0: 0xbe02c659568faa15}
    expect:
    - {t: [0x3fefffffffb4e69b], flags: inexact}
    - {t: [0x3fefffffffb4e69a], flags: inexact}
    - {t: [0x3fefffffffb4e69c], flags: inexact}
  - name: "FP64: about 2^-30"
    given: {a0: 0x3e11f3db9803a532}
    expect:
    - {t: [0x3ff000000047cf6e], flags: inexact}
    - {t: [0x3ff000000047cf6d], flags: inexact}
    - {t: [0x3ff000000047cf6f], flags: inexact}
  - name: "FP64: about -2^-30"
    given: {a0: 0xbe102cd5e01e01d2}
    expect:
    - {t: [0x3fefffffff7e9951], flags: inexact}
    - {t: [0x3fefffffff7e9950], flags: inexact}
    - {t: [0x3fefffffff7e9952], flags: inexact}
  - name: "FP64: about 2^-29"
    given: {a0: 0x3e2143e623e793ee}
    expect:
    - {t: [0x3ff00000008a1f31], flags: inexact}
    - {t: [0x3ff00000008a1f30], flags: inexact}
    - {t: [0x3ff00000008a1f32], flags: inexact}
  - name: "FP64: about -2^-29"
    given: {a0: 0xbe233d01ca4673f3}
    expect:
    - {t: [0x3feffffffecc2fe3], flags: inexact}
    - {t: [0x3feffffffecc2fe2], flags: inexact}
    - {t: [0x3feffffffecc2fe4], flags: inexact}
  - name: "FP64: about 2^-28"
    given: {a0: 0x3e327f1b85dbc9ca}
    expect:
    - {t: [0x3ff000000127f1b8], flags: inexact}
    - {t: [0x3ff000000127f1b7], flags: inexact}
    - {t: [0x3ff000000127f1b9], flags: inexact}
  - name: "FP64: about -2^-28"
    given: {a0: 0xbe3041f0bf8fccf8}
    expect:
    - {t: [0x3feffffffdf7c1e8], flags: inexact}
    - {t: [0x3feffffffdf7c1e7], flags: inexact}
    - {t: [0x3feffffffdf7c1e9], flags: inexact}
  - name: "FP64: about 2^-27"
    given: {a0: 0x3e4047b57ec3321d}
    expect:
    - {t: [0x3ff000000208f6b0], flags: inexact}
    - {t: [0x3ff000000208f6af], flags: inexact}
    - {t: [0x3ff000000208f6b1], flags: inexact}
  - name: "FP64: about -2^-27"
    given: {a0: 0xbe43fc9935861f0c}
    expect:
    - {t: [0x3feffffffb00d9b3], flags: inexact}
    - {t: [0x3feffffffb00d9b2], flags: inexact}
    - {t: [0x3feffffffb00d9b4], flags: inexact}
  - name: "FP64: about 2^-26"
    given: {a0: 0x3e50180b2f127c15}
    expect:
    - {t: [0x3ff00000040602cc], flags: inexact}
    - {t: [0x3ff00000040602cb], flags: inexact}
    - {t: [0x3ff00000040602cd], flags: inexact}
  - name: "FP64: about -2^-26"
    given: {a0: 0xbe500567e5211511}
    expect:
    - {t: [0x3feffffff7fd4c0e], flags: inexact}
    - {t: [0x3feffffff7fd4c0d], flags: inexact}
    - {t: [0x3feffffff7fd4c0f], flags: inexact}
  - name: "FP64: about 2^-25"
    given: {a0: 0x3e611ce713331d65}
    expect:
    - {t: [0x3ff00000088e738c], flags: inexact}
    - {t: [0x3ff00000088e738b], flags: inexact}
    - {t: [0x3ff00000088e738d], flags: inexact}
  - name: "FP64: about -2^-25"
    given: {a0: 0xbe62ac11c946c5fe}
    expect:
    - {t: [0x3fefffffed53ee3c], flags: inexact}
    - {t: [0x3fefffffed53ee3b], flags: inexact}
    - {t: [0x3fefffffed53ee3d], flags: inexact}
  - name: "FP64: about 2^-24"
    given: {a0: 0x3e701fbbb6d66784}
    expect:
    - {t: [0x3ff00000101fbbbf], flags: inexact}
    - {t: [0x3ff00000101fbbbe], flags: inexact}
    - {t: [0x3ff00000101fbbc0], flags: inexact}
  - name: "FP64: about -2^-24"
    given: {a0: 0xbe7053eab9ed319b}
    expect:
    - {t: [0x3fefffffdf582a9d], flags: inexact}
    - {t: [0x3fefffffdf582a9c], flags: inexact}
    - {t: [0x3fefffffdf582a9e], flags: inexact}
  - name: "FP64: about 2^-23"
    given: {a0: 0x3e8098702614365c}
    expect:
    - {t: [0x3ff000002130e06f], flags: inexact}
    - {t: [0x3ff000002130e06e], flags: inexact}
    - {t: [0x3ff000002130e070], flags: inexact}
  - name: "FP64: about -2^-23"
    given: {a0: 0xbe81a5097d6651b9}
    expect:
    - {t: [0x3fefffffb96bda58], flags: inexact}
    - {t: [0x3fefffffb96bda57], flags: inexact}
    - {t: [0x3fefffffb96bda59], flags: inexact}
  - name: "FP64: about 2^-22"
    given: {a0: 0x3e93d94012ad4f63}
    expect:
    - {t: [0x3ff000004f650110], flags: inexact}
    - {t: [0x3ff000004f65010f], flags: inexact}
    - {t: [0x3ff000004f650111], flags: inexact}
  - name: "FP64: about -2^-22"
    given: {a0: 0xbe9064c04a7221dd}
    expect:
    - {t: [0x3fefffff7cd9feb9], flags: inexact}
    - {t: [0x3fefffff7cd9feb8], flags: inexact}
    - {t: [0x3fefffff7cd9feba], flags: inexact}
  - name: "FP64: about 2^-21"
    given: {a0: 0x3ea36aa5a991a301}
    expect:
    - {t: [0x3ff000009b55303f], flags: inexact}
    - {t: [0x3ff000009b55303e], flags: inexact}
    - {t: [0x3ff000009b553040], flags: inexact}
  - name: "FP64: about -2^-21"
    given: {a0: 0xbea3722cb8d559d8}
    expect:
    - {t: [0x3feffffec8dd3a5b], flags: inexact}
    - {t: [0x3feffffec8dd3a5a], flags: inexact}
    - {t: [0x3feffffec8dd3a5c], flags: inexact}
  - name: "FP64: about 2^-20"
    given: {a0: 0x3eb18bfb53d03eef}
    expect:
    - {t: [0x3ff0000118bfbedc], flags: inexact}
    - {t: [0x3ff0000118bfbedb], flags: inexact}
    - {t: [0x3ff0000118bfbedd], flags: inexact}
  - name: "FP64: about -2^-20"
    given: {a0: 0xbeb3e0ba00385ade}
    expect:
    - {t: [0x3feffffd83e8d8ab], flags: inexact}
    - {t: [0x3feffffd83e8d8aa], flags: inexact}
    - {t: [0x3feffffd83e8d8ac], flags: inexact}
  - name: "FP64: about 2^-19"
    given: {a0: 0x3ec189c3d74ed934}
    expect:
    - {t: [0x3ff000023138a15d], flags: inexact}
    - {t: [0x3ff000023138a15c], flags: inexact}
    - {t: [0x3ff000023138a15e], flags: inexact}
  - name: "FP64: about -2^-19"
    given: {a0: 0xbec0a9ccd0392eb7}
    expect:
    - {t: [0x3feffffbd58d115c], flags: inexact}
    - {t: [0x3feffffbd58d115b], flags: inexact}
    - {t: [0x3feffffbd58d115d], flags: inexact}
  - name: "FP64: about 2^-18"
    given: {a0: 0x3ed3e637b57aec78}
    expect:
    - {t: [0x3ff00004f98eb35c], flags: inexact}
    - {t: [0x3ff00004f98eb35b], flags: inexact}
    - {t: [0x3ff00004f98eb35d], flags: inexact}
  - name: "FP64: about -2^-18"
    given: {a0: 0xbed157e02489568d}
    expect:
    - {t: [0x3feffff754111a85], flags: inexact}
    - {t: [0x3feffff754111a84], flags: inexact}
    - {t: [0x3feffff754111a86], flags: inexact}
  - name: "FP64: about 2^-17"
    given: {a0: 0x3ee30732e93bf208}
    expect:
    - {t: [0x3ff00009839c48c2], flags: inexact}
    - {t: [0x3ff00009839c48c1], flags: inexact}
    - {t: [0x3ff00009839c48c3], flags: inexact}
  - name: "FP64: about -2^-17"
    given: {a0: 0xbee10d3220719ccf}
    expect:
    - {t: [0x3fefffeef2d26a93], flags: inexact}
    - {t: [0x3fefffeef2d26a92], flags: inexact}
    - {t: [0x3fefffeef2d26a94], flags: inexact}
  - name: "FP64: about 2^-16"
    given: {a0: 0x3ef156db9125e2bd}
    expect:
    - {t: [0x3ff0001156e4f65e], flags: inexact}
    - {t: [0x3ff0001156e4f65d], flags: inexact}
    - {t: [0x3ff0001156e4f65f], flags: inexact}
  - name: "FP64: about -2^-16"
    given: {a0: 0xbef00275ddcd8243}
    expect:
    - {t: [0x3fefffdffb24494c], flags: inexact}
    - {t: [0x3fefffdffb24494b], flags: inexact}
    - {t: [0x3fefffdffb24494d], flags: inexact}
  - name: "FP64: about 2^-15"
    given: {a0: 0x3f0264f926888c57}
    expect:
    - {t: [0x3ff00024ca1c988d], flags: inexact}
    - {t: [0x3ff00024ca1c988c], flags: inexact}
    - {t: [0x3ff00024ca1c988e], flags: inexact}
  - name: "FP64: about -2^-15"
    given: {a0: 0xbf02cd714c30c0cc}
    expect:
    - {t: [0x3fefffb4ca93312b], flags: inexact}
    - {t: [0x3fefffb4ca93312a], flags: inexact}
    - {t: [0x3fefffb4ca93312c], flags: inexact}
  - name: "FP64: about 2^-14"
    given: {a0: 0x3f122231191c744f}
    expect:
    - {t: [0x3ff000488968cf27], flags: inexact}
    - {t: [0x3ff000488968cf26], flags: inexact}
    - {t: [0x3ff000488968cf28], flags: inexact}
  - name: "FP64: about -2^-14"
    given: {a0: 0xbf1123d06a07e54c}
    expect:
    - {t: [0x3fefff76e2a274ce], flags: inexact}
    - {t: [0x3fefff76e2a274cd], flags: inexact}
    - {t: [0x3fefff76e2a274cf], flags: inexact}
  - name: "FP64: about 2^-13"
    given: {a0: 0x3f20f47f7c778cab}
    expect:
    - {t: [0x3ff00087a63adcfb], flags: inexact}
    - {t: [0x3ff00087a63adcfa], flags: inexact}
    - {t: [0x3ff00087a63adcfc], flags: inexact}
  - name: "FP64: about -2^-13"
    given: {a0: 0xbf2126cdf0e8a2b9}
    expect:
    - {t: [0x3feffeed97b99941], flags: inexact}
    - {t: [0x3feffeed97b99940], flags: inexact}
    - {t: [0x3feffeed97b99942], flags: inexact}
  - name: "FP64: about 2^-12"
    given: {a0: 0x3f336dd72918cd29}
    expect:
    - {t: [0x3ff00136e93ec67d], flags: inexact}
    - {t: [0x3ff00136e93ec67c], flags: inexact}
    - {t: [0x3ff00136e93ec67e], flags: inexact}
  - name: "FP64: about -2^-12"
    given: {a0: 0xbf32eaece8c791d5}
    expect:
    - {t: [0x3feffda2b8c06870], flags: inexact}
    - {t: [0x3feffda2b8c0686f], flags: inexact}
    - {t: [0x3feffda2b8c06871], flags: inexact}
  - name: "FP64: about 2^-11"
    given: {a0: 0x3f431f9117544d22}
    expect:
    - {t: [0x3ff002641fdb9f26], flags: inexact}
    - {t: [0x3ff002641fdb9f25], flags: inexact}
    - {t: [0x3ff002641fdb9f27], flags: inexact}
  - name: "FP64: about -2^-11"
    given: {a0: 0xbf4118ef56005470}
    expect:
    - {t: [0x3feffbba0d3bccd5], flags: inexact}
    - {t: [0x3feffbba0d3bccd4], flags: inexact}
    - {t: [0x3feffbba0d3bccd6], flags: inexact}
  - name: "FP64: about 2^-10"
    given: {a0: 0x3f53b2f01dbb717b}
    expect:
    - {t: [0x3ff004ed7e21b41e], flags: inexact}
    - {t: [0x3ff004ed7e21b41d], flags: inexact}
    - {t: [0x3ff004ed7e21b41f], flags: inexact}
  - name: "FP64: about -2^-10"
    given: {a0: 0xbf51b5a99e86ea43}
    expect:
    - {t: [0x3feff72664b5412f], flags: inexact}
    - {t: [0x3feff72664b5412e], flags: inexact}
    - {t: [0x3feff72664b54130], flags: inexact}
  - name: "FP64: about 2^-9"
    given: {a0: 0x3f612b9cdbce9e0c}
    expect:
    - {t: [0x3ff008981c7bf255], flags: inexact}
    - {t: [0x3ff008981c7bf254], flags: inexact}
    - {t: [0x3ff008981c7bf256], flags: inexact}
  - name: "FP64: about -2^-9"
    given: {a0: 0xbf60f02f6250b5bd}
    expect:
    - {t: [0x3fefef144b7062a8], flags: inexact}
    - {t: [0x3fefef144b7062a7], flags: inexact}
    - {t: [0x3fefef144b7062a9], flags: inexact}
  - name: "FP64: about 2^-8"
    given: {a0: 0x3f7135ccdca37d1e}
    expect:
    - {t: [0x3ff0113f11b33a44], flags: inexact}
    - {t: [0x3ff0113f11b33a43], flags: inexact}
    - {t: [0x3ff0113f11b33a45], flags: inexact}
  - name: "FP64: about -2^-8"
    given: {a0: 0xbf708214f731e5f0}
    expect:
    - {t: [0x3fefdf0cd8830acf], flags: inexact}
    - {t: [0x3fefdf0cd8830ace], flags: inexact}
    - {t: [0x3fefdf0cd8830ad0], flags: inexact}
  - name: "FP64: about 2^-7"
    given: {a0: 0x3f83183b4ed50e6f}
    expect:
    - {t: [0x3ff0265e2e592602], flags: inexact}
    - {t: [0x3ff0265e2e592601], flags: inexact}
    - {t: [0x3ff0265e2e592603], flags: inexact}
  - name: "FP64: about -2^-7"
    given: {a0: 0xbf81ff698fce48af}
    expect:
    - {t: [0x3fefb85317def667], flags: inexact}
    - {t: [0x3fefb85317def666], flags: inexact}
    - {t: [0x3fefb85317def668], flags: inexact}
  - name: "FP64: about 2^-6"
    given: {a0: 0x3f92b103fdd3a172}
    expect:
    - {t: [0x3ff04b73d0c98063], flags: inexact}
    - {t: [0x3ff04b73d0c98062], flags: inexact}
    - {t: [0x3ff04b73d0c98064], flags: inexact}
  - name: "FP64: about -2^-6"
    given: {a0: 0xbf91ba41a1793e57}
    expect:
    - {t: [0x3fef736668ebdf24], flags: inexact}
    - {t: [0x3fef736668ebdf23], flags: inexact}
    - {t: [0x3fef736668ebdf25], flags: inexact}
  - name: "FP64: about 2^-5"
    given: {a0: 0x3fa050b320616590}
    expect:
    - {t: [0x3ff0849fabe96988], flags: inexact}
    - {t: [0x3ff0849fabe96987], flags: inexact}
    - {t: [0x3ff0849fabe96989], flags: inexact}
  - name: "FP64: about -2^-5"
    given: {a0: 0xbfa3b6c451961c2c}
    expect:
    - {t: [0x3feeca9286738c92], flags: inexact}
    - {t: [0x3feeca9286738c91], flags: inexact}
    - {t: [0x3feeca9286738c93], flags: inexact}
  - name: "FP64: about 2^-4"
    given: {a0: 0x3fb027ea45443d86}
    expect:
    - {t: [0x3ff10ad3612d6995], flags: inexact}
    - {t: [0x3ff10ad3612d6994], flags: inexact}
    - {t: [0x3ff10ad3612d6996], flags: inexact}
  - name: "FP64: about -2^-4"
    given: {a0: 0xbfb360bb8fd72552}
    expect:
    - {t: [0x3fedaacbd026c13d], flags: inexact}
    - {t: [0x3fedaacbd026c13c], flags: inexact}
    - {t: [0x3fedaacbd026c13e], flags: inexact}
  - name: "FP64: about 2^-3"
    given: {a0: 0x3fc311f048f4402f}
    expect:
    - {t: [0x3ff2920b83ec7a62], flags: inexact}
    - {t: [0x3ff2920b83ec7a61], flags: inexact}
    - {t: [0x3ff2920b83ec7a63], flags: inexact}
  - name: "FP64: about -2^-3"
    given: {a0: 0xbfc389c3557b8db7}
    expect:
    - {t: [0x3feb785165590b04], flags: inexact}
    - {t: [0x3feb785165590b03], flags: inexact}
    - {t: [0x3feb785165590b05], flags: inexact}
  - name: "FP64: about 2^-2"
    given: {a0: 0x3fd31b0afdb41877}
    expect:
    - {t: [0x3ff590e0227210f4], flags: inexact}
    - {t: [0x3ff590e0227210f3], flags: inexact}
    - {t: [0x3ff590e0227210f5], flags: inexact}
  - name: "FP64: about -2^-2"
    given: {a0: 0xbfd0ddc20b43ccae}
    expect:
    - {t: [0x3fe8962a463ce596], flags: inexact}
    - {t: [0x3fe8962a463ce595], flags: inexact}
    - {t: [0x3fe8962a463ce597], flags: inexact}
  - name: "FP64: about 2^-1"
    given: {a0: 0x3fe2079af9626d0a}
    expect:
    - {t: [0x3ffc1b618222a98e], flags: inexact}
    - {t: [0x3ffc1b618222a98d], flags: inexact}
    - {t: [0x3ffc1b618222a98f], flags: inexact}
  - name: "FP64: about -2^-1"
    given: {a0: 0xbfe22cb20b9d071e}
    expect:
    - {t: [0x3fe22243765be26a], flags: inexact}
    - {t: [0x3fe22243765be269], flags: inexact}
    - {t: [0x3fe22243765be26b], flags: inexact}
  - name: "FP64: about 2^0"
    given: {a0: 0x3ff22e6b331b8189}
    expect:
    - {t: [0x4008ec2e3e04dcb4], flags: inexact}
    - {t: [0x4008ec2e3e04dcb3], flags: inexact}
    - {t: [0x4008ec2e3e04dcb5], flags: inexact}
  - name: "FP64: about -2^0"
    given: {a0: 0xbff3c792e6cecfa9}
    expect:
    - {t: [0x3fd2973520691a77], flags: inexact}
    - {t: [0x3fd2973520691a76], flags: inexact}
    - {t: [0x3fd2973520691a78], flags: inexact}
  - name: "FP64: about 2^1"
    given: {a0: 0x4000accb12d3a58c}
    expect:
    - {t: [0x4020143e6aec2d9e], flags: inexact}
    - {t: [0x4020143e6aec2d9d], flags: inexact}
    - {t: [0x4020143e6aec2d9f], flags: inexact}
  - name: "FP64: about -2^1"
    given: {a0: 0xc0010397f94106f9}
    expect:
    - {t: [0x3fbe856fc8827257], flags: inexact}
    - {t: [0x3fbe856fc8827256], flags: inexact}
    - {t: [0x3fbe856fc8827258], flags: inexact}
  - name: "FP64: about 2^2"
    given: {a0: 0x4013fd2bcffc60d4}
    expect:
    - {t: [0x4062801e844f2a45], flags: inexact}
    - {t: [0x4062801e844f2a44], flags: inexact}
    - {t: [0x4062801e844f2a46], flags: inexact}
  - name: "FP64: about -2^2"
    given: {a0: 0xc0126d3ada0a11eb}
    expect:
    - {t: [0x3f847306059668f9], flags: inexact}
    - {t: [0x3f847306059668f8], flags: inexact}
    - {t: [0x3f847306059668fa], flags: inexact}
  - name: "FP64: about 2^3"
    given: {a0: 0x4022ee180d0436f4}
    expect:
    - {t: [0x40c93249bb953657], flags: inexact}
    - {t: [0x40c93249bb953656], flags: inexact}
    - {t: [0x40c93249bb953658], flags: inexact}
  - name: "FP64: about -2^3"
    given: {a0: 0xc0238e11777a1827}
    expect:
    - {t: [0x3f0dbc1e78638956], flags: inexact}
    - {t: [0x3f0dbc1e78638955], flags: inexact}
    - {t: [0x3f0dbc1e78638957], flags: inexact}
  - name: "FP64: about 2^4"
    given: {a0: 0x4032b6307258257c}
    expect:
    - {t: [0x419fe508c99db704], flags: inexact}
    - {t: [0x419fe508c99db703], flags: inexact}
    - {t: [0x419fe508c99db705], flags: inexact}
  - name: "FP64: about -2^4"
    given: {a0: 0xc03372ea77621677}
    expect:
    - {t: [0x3e2eb8bc613c030f], flags: inexact}
    - {t: [0x3e2eb8bc613c030e], flags: inexact}
    - {t: [0x3e2eb8bc613c0310], flags: inexact}
  - name: "FP64: about 2^5"
    given: {a0: 0x40412931b0d6558c}
    expect:
    - {t: [0x4306e0f1b0491699], flags: inexact}
    - {t: [0x4306e0f1b0491698], flags: inexact}
    - {t: [0x4306e0f1b049169a], flags: inexact}
  - name: "FP64: about -2^5"
    given: {a0: 0xc0418683adbf862c}
    expect:
    - {t: [0x3cc596e173330c31], flags: inexact}
    - {t: [0x3cc596e173330c30], flags: inexact}
    - {t: [0x3cc596e173330c32], flags: inexact}
  - name: "FP64: about 2^6"
    given: {a0: 0x40520f7239f16c62}
    expect:
    - {t: [0x4672aa23545443b8], flags: inexact}
    - {t: [0x4672aa23545443b7], flags: inexact}
    - {t: [0x4672aa23545443b9], flags: inexact}
  - name: "FP64: about -2^6"
    given: {a0: 0xc0523f607bd5e51e}
    expect:
    - {t: [0x3959f1917cff626e], flags: inexact}
    - {t: [0x3959f1917cff626d], flags: inexact}
    - {t: [0x3959f1917cff626f], flags: inexact}
  - name: "FP64: about 2^7"
    given: {a0: 0x406356afa3600513}
    expect:
    - {t: [0x4de259f783be0969], flags: inexact}
    - {t: [0x4de259f783be0968], flags: inexact}
    - {t: [0x4de259f783be096a], flags: inexact}
  - name: "FP64: about -2^7"
    given: {a0: 0xc06340537821a840}
    expect:
    - {t: [0x320c0e77c3fcfabc], flags: inexact}
    - {t: [0x320c0e77c3fcfabb], flags: inexact}
    - {t: [0x320c0e77c3fcfabd], flags: inexact}
  - name: "FP64: about 2^8"
    given: {a0: 0x407261d29edb1240}
    expect:
    - {t: [0x5a73ed76861fd609], flags: inexact}
    - {t: [0x5a73ed76861fd608], flags: inexact}
    - {t: [0x5a73ed76861fd60a], flags: inexact}
  - name: "FP64: about -2^8"
    given: {a0: 0xc07226b873903a18}
    expect:
    - {t: [0x25c0238751c6fee7], flags: inexact}
    - {t: [0x25c0238751c6fee6], flags: inexact}
    - {t: [0x25c0238751c6fee8], flags: inexact}
  - name: "FP64: about 2^9"
    given: {a0: 0x40807ab174b94a87}
    expect:
    - {t: [0x6f7b9685634102a1], flags: inexact}
    - {t: [0x6f7b9685634102a0], flags: inexact}
    - {t: [0x6f7b9685634102a2], flags: inexact}
  - name: "FP64: about -2^9"
    given: {a0: 0xc08181bc9ce7d0bc}
    expect:
    - {t: [0xd6b6d8c7a56c654], flags: inexact}
    - {t: [0xd6b6d8c7a56c653], flags: inexact}
    - {t: [0xd6b6d8c7a56c655], flags: inexact}
  - name: "FP64: about 2^10"
    given: {a0: 0x40919cab2847c1ea}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64: about -2^10"
    given: {a0: 0xc091b1ea0317a8db}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP64: 709.5"
    given: {a0: 0x40862c0000000000}
    expect:
    - {t: [0x7fe81e9b4b52d0c9], flags: inexact}
    - {t: [0x7fe81e9b4b52d0c8], flags: inexact}
    - {t: [0x7fe81e9b4b52d0ca], flags: inexact}
  - name: "FP64: 710"
    given: {a0: 0x4086300000000000}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64: -720"
    given: {a0: 0xc086800000000000}
    expect:
    - {t: [0x993b4dc95], flags: underflow inexact}
    - {t: [0x993b4dc94], flags: underflow inexact}
    - {t: [0x993b4dc96], flags: underflow inexact}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32)
  tags: [numeric-profile]
  run: fexp.fs a0, ->t
  expect:
  - {t: [0x3f7fffff], flags: inexact}
  - {t: [0x3f7ffffe], flags: inexact}
  - {t: [0x3f800000], flags: inexact}
  cases:
  - name: "FP32: drawn 1"
    given: {a0: 0x424e1da2}
    expect:
    - {t: [0x64a213f2], flags: inexact}
    - {t: [0x64a213f1], flags: inexact}
    - {t: [0x64a213f3], flags: inexact}
  - name: "FP32: drawn 2"
    given: {a0: 0xc0a1f81e}
    expect:
    - {t: [0x3bcf9c9f], flags: inexact}
    - {t: [0x3bcf9c9e], flags: inexact}
    - {t: [0x3bcf9ca0], flags: inexact}
  - name: "FP32: drawn 3"
    given: {a0: 0x4170ccbd}
    expect:
    - {t: [0x4a51c06f], flags: inexact}
    - {t: [0x4a51c06e], flags: inexact}
    - {t: [0x4a51c070], flags: inexact}
  - name: "FP32: drawn 4"
    given: {a0: 0xc0f33254}
    expect:
    - {t: [0x3a03344d], flags: inexact}
    - {t: [0x3a03344c], flags: inexact}
    - {t: [0x3a03344e], flags: inexact}
  - name: "FP32: 1 and 0/16"
    given: {a0: 0x3f824e1c}
    expect:
    - {t: [0x403121a3], flags: inexact}
    - {t: [0x403121a2], flags: inexact}
    - {t: [0x403121a4], flags: inexact}
  - name: "FP32: 1 and 1/16"
    given: {a0: 0x3f8c516f}
    expect:
    - {t: [0x403f8b4c], flags: inexact}
    - {t: [0x403f8b4b], flags: inexact}
    - {t: [0x403f8b4d], flags: inexact}
  - name: "FP32: 1 and 2/16"
    given: {a0: 0x3f97fee3}
    expect:
    - {t: [0x4051d73e], flags: inexact}
    - {t: [0x4051d73d], flags: inexact}
    - {t: [0x4051d73f], flags: inexact}
  - name: "FP32: 1 and 3/16"
    given: {a0: 0x3f99cc67}
    expect:
    - {t: [0x4054d132], flags: inexact}
    - {t: [0x4054d131], flags: inexact}
    - {t: [0x4054d133], flags: inexact}
  - name: "FP32: 1 and 4/16"
    given: {a0: 0x3fa07a09}
    expect:
    - {t: [0x40603726], flags: inexact}
    - {t: [0x40603725], flags: inexact}
    - {t: [0x40603727], flags: inexact}
  - name: "FP32: 1 and 5/16"
    given: {a0: 0x3faf90f1}
    expect:
    - {t: [0x407c44ba], flags: inexact}
    - {t: [0x407c44b9], flags: inexact}
    - {t: [0x407c44bb], flags: inexact}
  - name: "FP32: 1 and 6/16"
    given: {a0: 0x3fb01b4d}
    expect:
    - {t: [0x407d55fd], flags: inexact}
    - {t: [0x407d55fc], flags: inexact}
    - {t: [0x407d55fe], flags: inexact}
  - name: "FP32: 1 and 7/16"
    given: {a0: 0x3fb9fd3e}
    expect:
    - {t: [0x4088d5cb], flags: inexact}
    - {t: [0x4088d5ca], flags: inexact}
    - {t: [0x4088d5cc], flags: inexact}
  - name: "FP32: 1 and 8/16"
    given: {a0: 0x3fc3f052}
    expect:
    - {t: [0x4093e54e], flags: inexact}
    - {t: [0x4093e54d], flags: inexact}
    - {t: [0x4093e54f], flags: inexact}
  - name: "FP32: 1 and 9/16"
    given: {a0: 0x3fcb0e57}
    expect:
    - {t: [0x409c5a28], flags: inexact}
    - {t: [0x409c5a27], flags: inexact}
    - {t: [0x409c5a29], flags: inexact}
  - name: "FP32: 1 and 10/16"
    given: {a0: 0x3fd5d765}
    expect:
    - {t: [0x40aa18f5], flags: inexact}
    - {t: [0x40aa18f4], flags: inexact}
    - {t: [0x40aa18f6], flags: inexact}
  - name: "FP32: 1 and 11/16"
    given: {a0: 0x3fdfb6c1}
    expect:
    - {t: [0x40b7bc72], flags: inexact}
    - {t: [0x40b7bc71], flags: inexact}
    - {t: [0x40b7bc73], flags: inexact}
  - name: "FP32: 1 and 12/16"
    given: {a0: 0x3fe42685}
    expect:
    - {t: [0x40be375a], flags: inexact}
    - {t: [0x40be3759], flags: inexact}
    - {t: [0x40be375b], flags: inexact}
  - name: "FP32: 1 and 13/16"
    given: {a0: 0x3febe474}
    expect:
    - {t: [0x40ca1387], flags: inexact}
    - {t: [0x40ca1386], flags: inexact}
    - {t: [0x40ca1388], flags: inexact}
  - name: "FP32: 1 and 14/16"
    given: {a0: 0x3ff223ce}
    expect:
    - {t: [0x40d42f17], flags: inexact}
    - {t: [0x40d42f16], flags: inexact}
    - {t: [0x40d42f18], flags: inexact}
  - name: "FP32: 1 and 15/16"
    given: {a0: 0x3ffe55e2}
    expect:
    - {t: [0x40e96518], flags: inexact}
    - {t: [0x40e96517], flags: inexact}
    - {t: [0x40e96519], flags: inexact}
  - name: "FP32: about 2^-25"
    given: {a0: 0x3302dd14}
    expect:
    - {t: [0x3f800000], flags: inexact}
    - {t: [0x3f7fffff], flags: inexact}
    - {t: [0x3f800001], flags: inexact}
  - name: "FP32: about -2^-25"
    given: {a0: 0xb31c9d42}
  - name: "FP32: about 2^-24"
    given: {a0: 0x338fb06e}
    expect:
    - {t: [0x3f800001], flags: inexact}
    - {t: [0x3f800000], flags: inexact}
    - {t: [0x3f800002], flags: inexact}
  - name: "FP32: about -2^-24"
    given: {a0: 0xb384a2a0}
  - name: "FP32: about 2^-23"
    given: {a0: 0x3413707e}
    expect:
    - {t: [0x3f800001], flags: inexact}
    - {t: [0x3f800000], flags: inexact}
    - {t: [0x3f800002], flags: inexact}
  - name: "FP32: about -2^-23"
    given: {a0: 0xb40a31e5}
    expect:
    - {t: [0x3f7ffffe], flags: inexact}
    - {t: [0x3f7ffffd], flags: inexact}
    - {t: [0x3f7fffff], flags: inexact}
  - name: "FP32: about 2^-22"
    given: {a0: 0x349bed35}
    expect:
    - {t: [0x3f800002], flags: inexact}
    - {t: [0x3f800001], flags: inexact}
    - {t: [0x3f800003], flags: inexact}
  - name: "FP32: about -2^-22"
    given: {a0: 0xb49fb3a3}
    expect:
    - {t: [0x3f7ffffb], flags: inexact}
    - {t: [0x3f7ffffa], flags: inexact}
    - {t: [0x3f7ffffc], flags: inexact}
  - name: "FP32: about 2^-21"
    given: {a0: 0x350d549e}
    expect:
    - {t: [0x3f800004], flags: inexact}
    - {t: [0x3f800003], flags: inexact}
    - {t: [0x3f800005], flags: inexact}
  - name: "FP32: about -2^-21"
    given: {a0: 0xb5190748}
    expect:
    - {t: [0x3f7ffff6], flags: inexact}
    - {t: [0x3f7ffff5], flags: inexact}
    - {t: [0x3f7ffff7], flags: inexact}
  - name: "FP32: about 2^-20"
    given: {a0: 0x358e2662}
    expect:
    - {t: [0x3f800009], flags: inexact}
    - {t: [0x3f800008], flags: inexact}
    - {t: [0x3f80000a], flags: inexact}
  - name: "FP32: about -2^-20"
    given: {a0: 0xb5919ec3}
    expect:
    - {t: [0x3f7fffee], flags: inexact}
    - {t: [0x3f7fffed], flags: inexact}
    - {t: [0x3f7fffef], flags: inexact}
  - name: "FP32: about 2^-19"
    given: {a0: 0x3606d34e}
    expect:
    - {t: [0x3f800011], flags: inexact}
    - {t: [0x3f800010], flags: inexact}
    - {t: [0x3f800012], flags: inexact}
  - name: "FP32: about -2^-19"
    given: {a0: 0xb608b38f}
    expect:
    - {t: [0x3f7fffde], flags: inexact}
    - {t: [0x3f7fffdd], flags: inexact}
    - {t: [0x3f7fffdf], flags: inexact}
  - name: "FP32: about 2^-18"
    given: {a0: 0x3680bdce}
    expect:
    - {t: [0x3f800020], flags: inexact}
    - {t: [0x3f80001f], flags: inexact}
    - {t: [0x3f800021], flags: inexact}
  - name: "FP32: about -2^-18"
    given: {a0: 0xb6960bd5}
    expect:
    - {t: [0x3f7fffb5], flags: inexact}
    - {t: [0x3f7fffb4], flags: inexact}
    - {t: [0x3f7fffb6], flags: inexact}
  - name: "FP32: about 2^-17"
    given: {a0: 0x3708f2c3}
    expect:
    - {t: [0x3f800044], flags: inexact}
    - {t: [0x3f800043], flags: inexact}
    - {t: [0x3f800045], flags: inexact}
  - name: "FP32: about -2^-17"
    given: {a0: 0xb71f20a7}
    expect:
    - {t: [0x3f7fff61], flags: inexact}
    - {t: [0x3f7fff60], flags: inexact}
    - {t: [0x3f7fff62], flags: inexact}
  - name: "FP32: about 2^-16"
    given: {a0: 0x3789dfae}
    expect:
    - {t: [0x3f80008a], flags: inexact}
    - {t: [0x3f800089], flags: inexact}
    - {t: [0x3f80008b], flags: inexact}
  - name: "FP32: about -2^-16"
    given: {a0: 0xb798d145}
    expect:
    - {t: [0x3f7ffece], flags: inexact}
    - {t: [0x3f7ffecd], flags: inexact}
    - {t: [0x3f7ffecf], flags: inexact}
  - name: "FP32: about 2^-15"
    given: {a0: 0x381af418}
    expect:
    - {t: [0x3f800136], flags: inexact}
    - {t: [0x3f800135], flags: inexact}
    - {t: [0x3f800137], flags: inexact}
  - name: "FP32: about -2^-15"
    given: {a0: 0xb80775ad}
    expect:
    - {t: [0x3f7ffde2], flags: inexact}
    - {t: [0x3f7ffde1], flags: inexact}
    - {t: [0x3f7ffde3], flags: inexact}
  - name: "FP32: about 2^-14"
    given: {a0: 0x388197fd}
    expect:
    - {t: [0x3f800206], flags: inexact}
    - {t: [0x3f800205], flags: inexact}
    - {t: [0x3f800207], flags: inexact}
  - name: "FP32: about -2^-14"
    given: {a0: 0xb883ce9a}
    expect:
    - {t: [0x3f7ffbe2], flags: inexact}
    - {t: [0x3f7ffbe1], flags: inexact}
    - {t: [0x3f7ffbe3], flags: inexact}
  - name: "FP32: about 2^-13"
    given: {a0: 0x3906da76}
    expect:
    - {t: [0x3f800437], flags: inexact}
    - {t: [0x3f800436], flags: inexact}
    - {t: [0x3f800438], flags: inexact}
  - name: "FP32: about -2^-13"
    given: {a0: 0xb90f6668}
    expect:
    - {t: [0x3f7ff70a], flags: inexact}
    - {t: [0x3f7ff709], flags: inexact}
    - {t: [0x3f7ff70b], flags: inexact}
  - name: "FP32: about 2^-12"
    given: {a0: 0x3991561a}
    expect:
    - {t: [0x3f800916], flags: inexact}
    - {t: [0x3f800915], flags: inexact}
    - {t: [0x3f800917], flags: inexact}
  - name: "FP32: about -2^-12"
    given: {a0: 0xb992f005}
    expect:
    - {t: [0x3f7feda3], flags: inexact}
    - {t: [0x3f7feda2], flags: inexact}
    - {t: [0x3f7feda4], flags: inexact}
  - name: "FP32: about 2^-11"
    given: {a0: 0x3a19e2ee}
    expect:
    - {t: [0x3f80133e], flags: inexact}
    - {t: [0x3f80133d], flags: inexact}
    - {t: [0x3f80133f], flags: inexact}
  - name: "FP32: about -2^-11"
    given: {a0: 0xba1fb9b5}
    expect:
    - {t: [0x3f7fd815], flags: inexact}
    - {t: [0x3f7fd814], flags: inexact}
    - {t: [0x3f7fd816], flags: inexact}
  - name: "FP32: about 2^-10"
    given: {a0: 0x3a880c1b}
    expect:
    - {t: [0x3f802208], flags: inexact}
    - {t: [0x3f802207], flags: inexact}
    - {t: [0x3f802209], flags: inexact}
  - name: "FP32: about -2^-10"
    given: {a0: 0xba8460f9}
    expect:
    - {t: [0x3f7fbdd8], flags: inexact}
    - {t: [0x3f7fbdd7], flags: inexact}
    - {t: [0x3f7fbdd9], flags: inexact}
  - name: "FP32: about 2^-9"
    given: {a0: 0x3b1a5f2a}
    expect:
    - {t: [0x3f804d47], flags: inexact}
    - {t: [0x3f804d46], flags: inexact}
    - {t: [0x3f804d48], flags: inexact}
  - name: "FP32: about -2^-9"
    given: {a0: 0xbb0af106}
    expect:
    - {t: [0x3f7f7535], flags: inexact}
    - {t: [0x3f7f7534], flags: inexact}
    - {t: [0x3f7f7536], flags: inexact}
  - name: "FP32: about 2^-8"
    given: {a0: 0x3b9d2645}
    expect:
    - {t: [0x3f809d87], flags: inexact}
    - {t: [0x3f809d86], flags: inexact}
    - {t: [0x3f809d88], flags: inexact}
  - name: "FP32: about -2^-8"
    given: {a0: 0xbb95e11a}
    expect:
    - {t: [0x3f7ed4ed], flags: inexact}
    - {t: [0x3f7ed4ec], flags: inexact}
    - {t: [0x3f7ed4ee], flags: inexact}
  - name: "FP32: about 2^-7"
    given: {a0: 0x3c1ccb81}
    expect:
    - {t: [0x3f813b18], flags: inexact}
    - {t: [0x3f813b17], flags: inexact}
    - {t: [0x3f813b19], flags: inexact}
  - name: "FP32: about -2^-7"
    given: {a0: 0xbc051b29}
    expect:
    - {t: [0x3f7dedbc], flags: inexact}
    - {t: [0x3f7dedbb], flags: inexact}
    - {t: [0x3f7dedbd], flags: inexact}
  - name: "FP32: about 2^-6"
    given: {a0: 0x3c806f91}
    expect:
    - {t: [0x3f8205cb], flags: inexact}
    - {t: [0x3f8205ca], flags: inexact}
    - {t: [0x3f8205cc], flags: inexact}
  - name: "FP32: about -2^-6"
    given: {a0: 0xbc9fa01c}
    expect:
    - {t: [0x3f7b0f5c], flags: inexact}
    - {t: [0x3f7b0f5b], flags: inexact}
    - {t: [0x3f7b0f5d], flags: inexact}
  - name: "FP32: about 2^-5"
    given: {a0: 0x3d10e275}
    expect:
    - {t: [0x3f849bd2], flags: inexact}
    - {t: [0x3f849bd1], flags: inexact}
    - {t: [0x3f849bd3], flags: inexact}
  - name: "FP32: about -2^-5"
    given: {a0: 0xbd12e1af}
    expect:
    - {t: [0x3f76fb88], flags: inexact}
    - {t: [0x3f76fb87], flags: inexact}
    - {t: [0x3f76fb89], flags: inexact}
  - name: "FP32: about 2^-4"
    given: {a0: 0x3d8a515a}
    expect:
    - {t: [0x3f88f188], flags: inexact}
    - {t: [0x3f88f187], flags: inexact}
    - {t: [0x3f88f189], flags: inexact}
  - name: "FP32: about -2^-4"
    given: {a0: 0xbd9b3444}
    expect:
    - {t: [0x3f6d50fe], flags: inexact}
    - {t: [0x3f6d50fd], flags: inexact}
    - {t: [0x3f6d50ff], flags: inexact}
  - name: "FP32: about 2^-3"
    given: {a0: 0x3e1dad88}
    expect:
    - {t: [0x3f954ee5], flags: inexact}
    - {t: [0x3f954ee4], flags: inexact}
    - {t: [0x3f954ee6], flags: inexact}
  - name: "FP32: about -2^-3"
    given: {a0: 0xbe0aa2ba}
    expect:
    - {t: [0x3f5f95ba], flags: inexact}
    - {t: [0x3f5f95b9], flags: inexact}
    - {t: [0x3f5f95bb], flags: inexact}
  - name: "FP32: about 2^-2"
    given: {a0: 0x3e930789}
    expect:
    - {t: [0x3faa942a], flags: inexact}
    - {t: [0x3faa9429], flags: inexact}
    - {t: [0x3faa942b], flags: inexact}
  - name: "FP32: about -2^-2"
    given: {a0: 0xbe8af811}
    expect:
    - {t: [0x3f4325a8], flags: inexact}
    - {t: [0x3f4325a7], flags: inexact}
    - {t: [0x3f4325a9], flags: inexact}
  - name: "FP32: about 2^-1"
    given: {a0: 0x3f02a2f4}
    expect:
    - {t: [0x3fd53894], flags: inexact}
    - {t: [0x3fd53893], flags: inexact}
    - {t: [0x3fd53895], flags: inexact}
  - name: "FP32: about -2^-1"
    given: {a0: 0xbf045c2a}
    expect:
    - {t: [0x3f18a657], flags: inexact}
    - {t: [0x3f18a656], flags: inexact}
    - {t: [0x3f18a658], flags: inexact}
  - name: "FP32: about 2^0"
    given: {a0: 0x3f8e3faf}
    expect:
    - {t: [0x40427485], flags: inexact}
    - {t: [0x40427484], flags: inexact}
    - {t: [0x40427486], flags: inexact}
  - name: "FP32: about -2^0"
    given: {a0: 0xbf9fddae}
    expect:
    - {t: [0x3e92d81c], flags: inexact}
    - {t: [0x3e92d81b], flags: inexact}
    - {t: [0x3e92d81d], flags: inexact}
  - name: "FP32: about 2^1"
    given: {a0: 0x401708c5}
    expect:
    - {t: [0x412970a5], flags: inexact}
    - {t: [0x412970a4], flags: inexact}
    - {t: [0x412970a6], flags: inexact}
  - name: "FP32: about -2^1"
    given: {a0: 0xc002aa95}
    expect:
    - {t: [0x3e04eda9], flags: inexact}
    - {t: [0x3e04eda8], flags: inexact}
    - {t: [0x3e04edaa], flags: inexact}
  - name: "FP32: about 2^2"
    given: {a0: 0x4095e701}
    expect:
    - {t: [0x42d8804c], flags: inexact}
    - {t: [0x42d8804b], flags: inexact}
    - {t: [0x42d8804d], flags: inexact}
  - name: "FP32: about -2^2"
    given: {a0: 0xc099d3e4}
    expect:
    - {t: [0x3c05e151], flags: inexact}
    - {t: [0x3c05e150], flags: inexact}
    - {t: [0x3c05e152], flags: inexact}
  - name: "FP32: about 2^3"
    given: {a0: 0x4102a582}
    expect:
    - {t: [0x455bd273], flags: inexact}
    - {t: [0x455bd272], flags: inexact}
    - {t: [0x455bd274], flags: inexact}
  - name: "FP32: about -2^3"
    given: {a0: 0xc1189b8c}
    expect:
    - {t: [0x38972051], flags: inexact}
    - {t: [0x38972050], flags: inexact}
    - {t: [0x38972052], flags: inexact}
  - name: "FP32: about 2^4"
    given: {a0: 0x419f3137}
    expect:
    - {t: [0x4dd1206a], flags: inexact}
    - {t: [0x4dd12069], flags: inexact}
    - {t: [0x4dd1206b], flags: inexact}
  - name: "FP32: about -2^4"
    given: {a0: 0xc194a042}
    expect:
    - {t: [0x3212c0db], flags: inexact}
    - {t: [0x3212c0da], flags: inexact}
    - {t: [0x3212c0dc], flags: inexact}
  - name: "FP32: about 2^5"
    given: {a0: 0x4205d29b}
    expect:
    - {t: [0x5799f37b], flags: inexact}
    - {t: [0x5799f37a], flags: inexact}
    - {t: [0x5799f37c], flags: inexact}
  - name: "FP32: about -2^5"
    given: {a0: 0xc213f247}
    expect:
    - {t: [0x24c769c7], flags: inexact}
    - {t: [0x24c769c6], flags: inexact}
    - {t: [0x24c769c8], flags: inexact}
  - name: "FP32: about 2^6"
    given: {a0: 0x4295996b}
    expect:
    - {t: [0x757107fd], flags: inexact}
    - {t: [0x757107fc], flags: inexact}
    - {t: [0x757107fe], flags: inexact}
  - name: "FP32: about -2^6"
    given: {a0: 0xc29472ea}
    expect:
    - {t: [0x9f1a605], flags: inexact}
    - {t: [0x9f1a604], flags: inexact}
    - {t: [0x9f1a606], flags: inexact}
  - name: "FP32: about 2^7"
    given: {a0: 0x431a5142}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32: about -2^7"
    given: {a0: 0xc30a33aa}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP32: 88.5"
    given: {a0: 0x42b10000}
    expect:
    - {t: [0x7f4cdcc4], flags: inexact}
    - {t: [0x7f4cdcc3], flags: inexact}
    - {t: [0x7f4cdcc5], flags: inexact}
  - name: "FP32: 89"
    given: {a0: 0x42b20000}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32: -95"
    given: {a0: 0xc2be0000}
    expect:
    - {t: [0xf64], flags: underflow inexact}
    - {t: [0xf63], flags: underflow inexact}
    - {t: [0xf65], flags: underflow inexact}

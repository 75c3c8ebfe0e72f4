id: PTO-AVS-TILE-TREM-DIVISOR-SIGN-001
summary: "TREM: signed integers"
instruction: TREM
origin: avs fill, with the model's results
rule: The remainder of the left operand by the right has the sign of the right
cases:
- name: S64 corners
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          8 -8 6 -2 0x8000000000000000 0x7fffffffffffffff -1 0
          7 -7 0x8000000000000000 0xb77395ebab9d765b 0x8000000000000000 -1 0x7fffffffffffffff 0xda339a3d5eb0e06a
          0x16f095cf78261d88 0x7fffffffffffffff -1 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff -1 0x85fe7e11afe282e5
          0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe -1 -1 -4 -5 7
          0x8000000000000001 0x73c1e808c132c125 0x882ed1f85ef4f0bf 0x7fffffffffffffff 0x8000000000000001 0x68ab853aca1c3e01 0xb555cd30dfdef2d7 0x7cd646cf223cdaaa
          0x8081df09d10e2426 0x4da094c554b76ab8 0x961aa59aad123a88 0x7d98c77e129c04c9 0x900841576fb50c98 0x68f5b80e40ab836a 0x8105df84dfa86b9d 0x4c6fc0549a95c8cb
          0xaefeb9a3bab7fd8d 0x6a66b0d44b43a4fa 0xa072b6397ae70225 0x559d7e9076df743d 0x80d860b67d5c1e93 0x67b42bdec1b5cd7d 0x87329c2f128fa0ed 0x7e5ca902ed92841a
          0xb47b3b06b75310e4 0x776bda5c306c0a05 0x885f51e2da2f3fa1 0x7bf1937ba695332e 0xad3befc7d72575bf 0x69032d1b0b4589f9 0x81071ada4083e7ec 0x76d6a3deb2c40c63
          0xb54c475429a74c52 0x7d160193549b3b18 0x8642639156f3ec75 0x71be6bf5b73884e9 0x9ffc707cea9f7402 0x5bd2a375c4f44baa 0x9c9b0f50994ac493 0x7e3f4a3fdf0e6b10
          0x8c0e92b66f1cfdfd 0x6b1f8338b3be1240 0x8cdc402806d3f08d 0x751ca850d9402da3 0x85a78da62feba1be 0x73a686cbfc50f112 0x9788d2f7e82f9592 0x7dc5805d840fb545
          0x8599ed1b6569bc9e 0x78782abca435803d 0x8c5642ff68e5ad25 0x7c93c5c1231b0790 0x81d7a5b0ab50e3e8 0x7f99ca0edf04b260 0xa1de8f92056c5763 0x7a9c5a0cfd403a06
          0x87f974539f30bbf2 0x76bfb082efaedcbd 0x801f155c1c87334c 0x6ffc1a935349fcd4 0xad3409fcd1e08974 0x6fca2c17f8ef2673 8 -8
      U#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          -3*4 -1*4
          3*4 0x8000000000000000*4
          0x0000000100000001*4 1*4
          0x7ffffffffffffffd*4 4*4
          0x44a49df3062c5c69 0xd061440c68b95c1d 0xeee21dfee8fe6b89 0x0a1e981a5d70fd83 0x06603f6e94079247 0xfd50ef74a57bfe69 0xfefdb3348d67564f 0x00bfa0d17f290c7f
          0x005063b4f0fb8d27 0xffdc318c54421755 0xffea18d6fc398167 0x000daa228ad54f19 0x0006f8f2872a4d07 0xfffd48b48c470c3f 0xfffe054c439a4c9b 0x00008c3937538471
          0x00004464d64aa051 0xffffd70df20fd09d 0xffffebe1cab85911 0x00000848ec98b86b 0x0000043677c1068b 0xfffffccbfda8d1af 0xfffffebafe476c73 0x000000847b2cb335
          0x00000046d1ea6e0f 0xffffffcec37fb8f1 0xffffffeddb20380f 0x0000000f159e9003 0x000000041da71041 0xfffffffcc15ae9b9 0xfffffffe23ad4025 0x00000000a8215a9d
          0x000000004974685b 0xffffffffcf408207 0xffffffffe2ff33d7 0x000000000b5a0203 0x00000000047700af 0xfffffffffd69f683 0xfffffffffec754b5 0x0000000000f7e071
          5091315 0xffffffffffd30da3 0xffffffffffecff4b 569643 265799 -204995 -91139 58367
          29407 -10327 -6683 3637 1603 -1009 -269 221
          117 -59 -31 13 5 -3 -3 -3
  run: |
    BSTART.SFU TREM, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 12, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          -1 -2 0 -2 0*4
          1 2 1 0 0 -1 -1 0xda339a3d5eb0e06a
          0x00000000613587b9 0x0000000080000000 0x0000000100000000 0x0000000100000000 0*4
          0x7ffffffffffffffc 0 1 0x7ffffffffffffffc 3 0 3 3
          0x09493be60c58b8d3 0xe4e5b42dfb5ed57c 0 0x0690dec39eb41ddb 0x05e53412249effd4 0 0xfefdb3348d675650 0x0093fef6ad9ec050
          0 -1 0xfff09ec9eb33f3d5 0 1 0xfffda9f3c28ece44 0 0x00008c3937538470
          0x00003c266beb0d52 0 0xffffebe1cab85912 0x000006b7f37c9969 0 -1 0xffffffe144f8c65d 0
          1 0xffffffe0742d3fe2 0 0x0000000f159e9002 0x0000000365d83d16 0 0xfffffffe23ad4026 0x000000003c3e7d38
          0 -1 0xfffffffff1cc4d27 0 1 0xffffffffff2e41ad 0 0x0000000000f7e070
          92431 0 0xffffffffffecff4c 514698 0 -1 -30581 0
          1 -1947 0 3636 427 0 -268 200
          0 -1 -29 0 1 0 -1 -2
- name: S32 corners
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [8, 8]
        rows: |
          8 -8 6 -2 0x80000000 0x7fffffff -1 0
          7 -7 0x80000000 0xc78b4f91 0x80000000 -1 0x7fffffff 0x143045b9
          0x0e6ad3de 0x7fffffff -1 65536 0x80000000 0x7fffffff -1 0xa42d2d57
          0x7ffffffc 0x7ffffffd 0x7ffffffe -1 -1 -4 -5 7
          0x80000001 0x7fffffff 0x92b2edfc 0x7493c2ca 0x89ad27ce 0x6bde1915 0x82b5b0d2 0x7565002f
          0xac0950a0 0x70fccc4d 0x88f101bd 0x742c5fc3 0x8d761040 0x77aa4ecf 0x8a039d1a 0x6b2e9caa
          0x811d0c10 0x7df47fa5 0x83324d2f 0x7b782bc0 0x801d1bc9 0x786c75fc 0x822cbcb9 0x69678cc4
          0x867af76c 0x7429b9a8 0x917b57fc 0x7d648e74 0x815b6e39 0x7236fe58 8 -8
      U#1:
        dtype: S32
        shape: [8, 8]
        rows: |
          -3*4 -1*4
          3*4 0x80000000*4
          65537*4 1*4
          0x7ffffffd*4 4*4
          0x538b1ea5 0xc2770d77 0xe4acbb7f 0x0cf3f933 0x06c9e5eb 0xfcbb358b 0xfe128c91 8772111
          4891235 0xffd9a361 0xffe466e7 621315 428651 -223917 -109327 52695
          32125 -14753 -5757 3705 1833 -859 -495 187
          117 -33 -27 13 7 -3 -3 -3
  run: |
    BSTART.SFU TREM, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        shape: [8, 8]
        rows: |
          -1 -2 0 -2 0*4
          1 2 1 0 0 -1 -1 0x943045b9
          50548 32768 65536 65536 0*4
          0x7ffffffc 0 1 0x7ffffffc 3 0 3 3
          0x27163d4b 0xc7652864 0 0x0cf3f932 0x03df5254 0 0xfe128c92 4600591
          0 -1 -705139 0 1 -213740 0 52694
          24575 0 -5756 178 0 -1 -24 0
          1 0 0 12 6 0 -1 -2
- name: S16 corners
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          8 -8 6 -2 -32768 32767 -1 0
          7 -7 -32768 30103 -32768 -1 32767 31303
          15868 32767 -1 256 -32768 32767 -1 13982
          32764 32765 32766 -1 -1 -4 -5 7
          -32767 32767 -20660 32629 -26765 31136 -30673 29403
          -29973 29426 -27968 23518 -29504 30856 8 -8
      U#1:
        dtype: S16
        rows: |
          -3*4 -1*4
          3*4 -32768*4
          257*4 1*4
          32765*4 4*4
          30695 -15983 -5165 3263 1341 -973 -313 179
          97 -51 -23 11 7 -3 -3 -3
  run: |
    BSTART.SFU TREM, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          -1 -2 0 -2 0*4
          1 2 1 1 0 -1 -1 -1465
          191 128 256 256 0*4
          32764 0 1 32764 3 0 3 3
          28623 -15182 0 3262 55 0 -312 47
          0 -1 0 0 1 -2 -1 -2
- name: S8 corners
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          8 -8 6 -2 -128 127 -1 0
          7 -7 -128 -106 -128 -1 127 122
          -112 127 -1 16 -128 127 -1 103
          124 125 126 -1 -1 -4 -5 7
          -127 127 -92 125 -111 120 8 -8
      U#1:
        dtype: S8
        rows: |
          -3*4 -1*4
          3*4 -128*4
          17*4 1*4
          125*4 4*4
          79 -57 -23 9 5 -3 -3 -3
  run: |
    BSTART.SFU TREM, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S8
        rows: |
          -1 -2 0 -2 0*4
          1 2 1 2 0 -1 -1 -6
          7 8 16 16 0*4
          124 0 1 124 3 0 3 3
          31 -44 0 8 4 0 -1 -2

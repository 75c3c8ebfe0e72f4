id: PTO-AVS-BLOCK-MSCATTER-MASK-SCATTER-001
summary: "BSTART.MSCATTER.MASK: crossings, default dimensions, index types"
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
given: {a0: 0x8000000000000441, tiles: {U#1: S64 | -8 8, M#1: PRED shape=1x2 | 1 1}}
run: BSTART.MSCATTER.MASK U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
cases:
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  given: {a0: 0x4f8}
  cases:
  - name: local, 19 by 512 of TF32
    given:
      a0: 0x44c
      memory_size: 65536
      memory: {0x448: (a5)*38920}
      tiles:
        T#1: TF32 pe_mask=0010 valid=19x512 repeat
         | snan 0x511f6000 0x1d414000 0xdff48000 3.14e34 0x97af0000 0x54d98000
         | 0xf3648000 1.51e28 0.1102 0xb6982000 0xf4bfa000 0x5096c000 0xa995c000
         | 0x17ae8000 0x9affc000 27264 0x65a6a000 0xfadec000 -505600 0x977d8000
         | 0xd53f4000 0xcee72000 0x3a9dc000 0x513ee000 0x1c900000 0x9680c000 0x88f72000
         | 13976 0xe7fc6000 0x128ae000 0x91a42000 0xd71ce000 0xb08b8000 0xf54cc000
        U#1: U32 pe_mask=0010 valid=19x512 cycle step=-4 | 38908
        M#1: PRED shape=19x512 pe_mask=0010 valid=19x512 repeat
         | 1*5 0 0
         | 1 1 1 0 1 0 0
         | 1 1 1 0 0 1 1
         | 1 0 1 1 0 0 1
         | 1*4 0 0 1
    run: |
      BSTART.MSCATTER.MASK TF32; B.DIM zero, 0x200, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x44c: ((00403fd50020f788 a5a5a5a5a5a5a5a5 00e03e5100c09d3a a5a5a5a5)*73 00403fd50080ae17 (00807d9700e0f6c8 a5a5a5a5a5a5a5a5 0000d54600c0ff9a 0080ae17)*73 (008064f3a5a5a5a5 a5a5a5a500a0bff4 a5a5a5a500c0e13d 0020436e)*73 008064f30020807f (a5a5a5a5a5a5a5a5 0080c1780080f4df 0040411d00601f51 0020807f)*73 (00605a4600c04cf5 a5a5a5a5a5a5a5a5 0020a49100e08a12 0060fce7)*73 00605a46)*3 (00403fd50020f788 a5a5a5a5a5a5a5a5 00e03e5100c09d3a a5a5a5a5)*73 00403fd50080ae17 (00807d9700e0f6c8 a5a5a5a5a5a5a5a5 0000d54600c0ff9a 0080ae17)*73 (008064f3a5a5a5a5 a5a5a5a500a0bff4 a5a5a5a500c0e13d 0020436e)*73 008064f30020807f (a5a5a5a5a5a5a5a5 0080c1780080f4df 0040411d00601f51 0020807f)*73}}
  - name: local, 1021 by 19 of FP16
    given:
      a0: 0x432
      memory_size: 65536
      tile_capacity: 1048576
      memory: {0x430: (a5)*38802}
      tiles:
        T#1: FP16 valid=1021x19 repeat
         | snan 0x0ba2 -772.5 -53056 0xd673 0xafc1 58880
         | 0x8e10 0x043e 0.0744 5.99 0x8edc -0.3997 0x4d46
         | -562 0.11816 -31200 0xd5db -0.0747 0x883b 19.6875
         | 0.04535 0.06805 0x14f9 -2.805 8.836 0x07d5 -317.25
         | 0xd246 0x7efb 0x7cc9 -1.771 -14328 0xff39 0.01915
        U#1: U16 valid=1021x19 cycle step=-2 | 38796
        M#1: PRED shape=1021x32 valid=1021x19 repeat
         | 0 1*5 0
         | 0 1 0 1 1 0 1
         | 0 0 0 1 0 1 1
         | 0 0 1*5
         | 1*5 0 1
    run: |
      BSTART.MSCATTER.MASK FP16; C.B.DIMI 19, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 32, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x432: ((73d67afa09e2a20b a5a5a5a5c1af)*2 73d67afa09e2a20b (a5a5fff216bfc97c fb7e46d2e724)*2 a5a5fff216bfc97c fb7e46d26b489cc1 (f914a5a5a5a5f5dc d5076b489cc1)*2 f914a5a5a5a5a5a5 (dbd5a5a5a5a5a5a5 ec4c3b88a5a5)*2 dbd5a5a5a5a5a5a5 (dc8efd45a5a53e04 a5a5464da5a5)*2 dc8efd45a5a53e04 a5a5)*204 (73d67afa09e2a20b a5a5a5a5c1af)*2 73d67afa09e2a20b}}
  - name: local, 67 by 256 of FP16
    given:
      a0: 0x40e
      memory_size: 65536
      tile_capacity: 524288
      memory: {0x40c: (a5)*34308}
      tiles:
        T#1: FP16 pe_mask=1110 valid=67x256 repeat
         | snan -0.9575 0x9b40 0x0f70 -2.8e-5 -1.217 -1875
         | 0xaec8 0xa8a8 0x164c 51648 0x1068 0x12bb -3.178
         | 0x17da 0.2389 0x7f14 0x1a1c 0x1792 -117.25 10.05
         | 0xa57f 0xbdd0 0.00466 6.71875 0xcb3c 0.292 -1776
         | 707.5 -1632 -6.85 11160 0x9adc 0x8b2d 0x9b24
        U#1: U16 pe_mask=1110 valid=67x256 cycle step=-2 | 34302
        M#1: PRED shape=67x256 pe_mask=1110 valid=67x256 repeat
         | 0 1 1 0 1 1 1
         | 1 1 0 1 0 1 1
         | 1 0 0 1 1 0 0
         | 1 1 0 0 0 1 1
         | 1 0 1*5
    run: |
      BSTART.MSCATTER.MASK FP16; B.DIM zero, 0x100, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x40e: ((4e7aa5a5a8a8c8ae 5bc2bb12a5a5)*36 4e7aa5a5a8a8c8ae (a5a5409ba9bba5a5 53e7debcd681)*36 a5a5409ba9bba5a5 (7371dac6a5a58761 249b2d8bdc9a)*36 7371dac6a5a58761 (a5a5a5a5d0bd7fa5 f0e6ac34a5a5)*36 a5a5a5a5d0bd7fa5 (1c1aa5a5a5a5da17 a5a5a5a59217)*36 1c1aa5a5a5a5da17)*13 (4e7aa5a5a8a8c8ae 5bc2bb12a5a5)*36 4e7aa5a5a8a8c8ae (a5a5409ba9bba5a5 53e7debcd681)*36 a5a5409ba9bb}}
  - name: local, 61 by 128 of U64
    given:
      a0: 0x428
      memory_size: 65536
      tile_capacity: 524288
      memory: {0x420: (a5)*62480}
      tiles:
        T#1: U64 valid=61x128 repeat
         | 0x9d9542dba9ccf53f 0x9e087698da27be01 0x944c24119c861015 0x659617d35ab7985e 0x7bc1c934dbe0dfd4 0x415676fd24bc163d 0x39f475f7107ea5d3
         | 0x46e86ced43dd1ffe 0x5f56dbf4560d8f62 0xd21d58b020335d48 0x5903b018661a12c2 0xf0913a495c2319eb 0xa6a948ad7a57b6c6 0x1403146a1d2383d1
         | 0x518b0239c2718802 0xef2cdfcde1f68f25 0x73316a49c2448a50 0x41110848f1b1f902 0xd21a0716a5e1bd49 0x8161c0ae1a1ec329 0x022b4f2808b14c3c
         | 0x327d79524f9cb0f7 0xb46d2a2d94459993 0x967375197e6168aa 0xe56684dd468a834d 0xb5718a8ac38e5cb2 0x921433ba4028249d 0x4a090fce3bd1d8e7
         | 0x4cedfe17a142261c 0x8992acd646f7044a 0x1104e0c8c2d300fa 0xb36b5b2a829d5b55 0x89462fe5609745bb 0x78c6a746d0983192 0xba53e62c7bc8890f
        U#1: U32 valid=61x128 cycle step=-8 | 62456
        M#1: PRED shape=61x128 valid=61x128 repeat
         | 1 1 0 0 0 1 1
         | 1 0 1 1 1 0 1
         | 1 0 1*4 0
         | 0 1 0 1*4
         | 1 1 1 0 1 0 0
    run: BSTART.MSCATTER.MASK U64; C.B.DIMI 128, 61, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x428: ((01be27da9876089e 3ff5cca9db42959d d3a57e10f775f439 3d16bc24fd765641 (a5)*24)*18 01be27da9876089e 3ff5cca9db42959d (4a04f746d6ac9289 1c2642a117feed4c a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 bb459760e52f4689 a5a5a5a5a5a5a5a5 fa00d3c2c8e00411)*18 4a04f746d6ac9289 1c2642a117feed4c (939945942d2a6db4 a5a5a5a5a5a5a5a5 e7d8d13bce0f094a 9d242840ba331492 b25c8ec38a8a71b5 4d838a46dd8466e5 a5a5a5a5a5a5a5a5)*18 939945942d2a6db4 a5a5a5a5a5a5a5a5 (a5a5a5a5a5a5a5a5 028871c239028b51 a5a5a5a5a5a5a5a5 29c31e1aaec06181 49bde1a516071ad2 02f9b1f148081141 508a44c2496a3173)*18 a5a5a5a5a5a5a5a5 028871c239028b51 (a5a5a5a5a5a5a5a5 fe1fdd43ed6ce846 d183231d6a140314 a5a5a5a5a5a5a5a5 eb19235c493a91f0 c2121a6618b00359 485d3320b0581dd2)*18 a5a5a5a5a5a5a5a5 fe1fdd43ed6ce846)*12 (01be27da9876089e 3ff5cca9db42959d d3a57e10f775f439 3d16bc24fd765641 (a5)*24)*18 01be27da9876089e 3ff5cca9db42959d}}
  - name: local, 259 by 64 of S16
    given:
      a0: 0x402
      memory_size: 65536
      memory: {0x400: (a5)*33156}
      tiles:
        T#1: S16 pe_mask=1000 valid=259x64 repeat
         | -7428 13713 -3070 25869 5267 12632 16854
         | 14438 -2618 5629 24382 -25817 -4542 13895
         | 7317 8552 -25489 22288 -14000 10247 -1716
         | -22358 -24754 -8121 12377 -11246 9184 32323
         | -1703 -12657 1912 4570 26259 -2536 32440
        U#1: U16 pe_mask=1000 valid=259x64 cycle step=-2 | 33150
        M#1: PRED shape=259x64 pe_mask=1000 valid=259x64 repeat
         | 1*6 0
         | 1 1 1 0 1 1 0
         | 1 1 0 0 1 0 1
         | 1 0 0 0 1 1 0
         | 1 1 0 1 1 0 1
    run: |
      BSTART.MSCATTER.MASK S16; C.B.DIMI 64, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 64, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x402: ((aaa8a5a5e02312d4 a5a5a5a5a5a5)*9 aaa8951c4cf9a5a5 (50c9a5a5a5a56821 951c4cf9a5a5)*8 50c9a5a5a5a56821 951c6638a5a542ee (279ba5a5fd15c6f5 6638a5a542ee)*8 279ba5a5fd15c6f5 6638fce2a5a55831 (93140d6502f49135 fce2a5a55831)*8 93140d6502f49135 fce259f9b87ea5a5 (9366da11a5a58fce 59f9b87ea5a5)*8 9366da11a5a58fce 59f9)*51 (aaa8a5a5e02312d4 a5a5a5a5a5a5)*9 aaa8951c4cf9a5a5 (50c9a5a5a5a56821 951c4cf9a5a5)*8 50c9a5a5a5a56821 951c6638a5a542ee (279ba5a5fd15c6f5 6638a5a542ee)*8 279ba5a5fd15c6f5 6638fce2a5a55831 (93140d6502f49135 fce2a5a55831)*8 93140d6502f49135 fce2}}
  - name: local, 67 by 128 of HiF8
    given:
      a0: 0x405
      memory_size: 16384
      memory: {0x404: (a5)*8578}
      tiles:
        T#1: HiF8 pe_mask=0010 valid=67x128 repeat
         | 3072 nan 0x3f 0xfa 0.03125 0.375 0xdc
         | 5e-5 -0.875 512 12288 -96 -16 -0.0005
         | -2.75 3.75 2.5 0xd6 0xb9 192 0.21875
         | 1.5 -5e-7 -224 -40 0.03125 0x55 9
         | 0.625 -0.125 11 0xd9 0.09375 192 -1024
        U#1: U32 pe_mask=0010 valid=67x128 cycle step=-1 | 8575
        M#1: PRED shape=67x128 pe_mask=0010 valid=67x128 repeat | 0*4 1 0 0 | 0 1*6 | 1*7 | 0 1 1 0 0 1 0 | 1*5 0 1
    run: BSTART.MSCATTER.MASK HiF8; C.B.DIMI 128, 67, 128; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x405: ((9ea5f6c0ca6b62)*18 9ea5a5a5a5a554a5 (a5a5a5a5a554a5)*17 a5a5a5b81ae4a552 (d92bb81ae4a552)*17 d92bb81a82a5a555 (a5a5cf82a5a555)*17 a5a5cf82a517933e (4eb9d61217933e)*17 4eb9d6121793)*13 (9ea5f6c0ca6b62)*18 9ea5a5a5a5a554a5 (a5a5a5a5a554a5)*16 a5a5a5a5a554}}
  - name: local, 13 by 512 of U64
    given:
      a0: 0x428
      memory_size: 65536
      memory: {0x420: (a5)*53264}
      tiles:
        T#1: U64 pe_mask=1100 valid=13x512 repeat
         | 0x22901cf6b70da917 0xb41e77f95d30381a 0x36aec0697e02538c 0x7343b98510e1a727 0x1cd3622db9f3c4ce 0xda876be54003ccc7 0x8eaec0b669f430ca
         | 0x2fb5f4abee408896 0xf38668d8530471ef 0xaa50112913e90cbf 0xc034df6053352a46 0x965b2c8734afd3ad 0x7a26b79d47f5b8c9 0x65a4248792c90602
         | 0x08d502e651888ab4 0xdd73e76db851f684 0x404ef4c8304e6154 0x393c31514279c373 0xd846aee34ee6c044 0xde878c9995a340aa 0x4a256ffcaa461369
         | 0xaefabf9a056ff1a6 0x401cc6395e993074 0xba90e402dc9b7ea2 0xa5cedb97722952b3 0x5da3dd2d296bcf44 0x6685b6a16eac19e4 0x1d32eace3fb32181
         | 0x2433804a08efb5c8 0xe0ebb67b97ec89a7 0xd3450218bf910808 0x1d4ab78ccc76c03e 0x129a4df8375c06cb 0xe079bbb53f8ec007 0xf6f31f8e0ffa6271
        U#1: U32 pe_mask=1100 valid=13x512 cycle step=-8 | 53240
        M#1: PRED shape=13x512 pe_mask=1100 valid=13x512 repeat
         | 1*5 0 1
         | 1 0*5 1
         | 1 0 1 1 0 1 1
         | 1 1 1 0 0 1 1
         | 0 1 0 1*4
    run: |
      BSTART.MSCATTER.MASK U64; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x428: ((b48a8851e602d508 691346aafc6f254a aa40a395998c87de a5a5a5a5a5a5a5a5 73c3794251313c39 54614e30c8f44e40 a5a5a5a5a5a5a5a5)*73 b48a8851e602d508 (968840eeabf4b52f 0206c9928724a465 (a5)*40)*73 968840eeabf4b52f (17a90db7f61c9022 ca30f469b6c0ae8e a5a5a5a5a5a5a5a5 cec4f3b92d62d31c 27a7e11085b94373 8c53027e69c0ae36 1a38305df9771eb4)*73 17a90db7f61c9022 (a5a5a5a5a5a5a5a5 7162fa0f8e1ff3f6 07c08e3fb5bb79e0 cb065c37f84d9a12 3ec076cc8cb74a1d a5a5a5a5a5a5a5a5 a789ec977bb6ebe0)*73 a5a5a5a5a5a5a5a5 (a6f16f059abffaae 8121b33fceea321d e419ac6ea1b68566 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a27e9bdc02e490ba 7430995e39c61c40)*73 a6f16f059abffaae)*2 (b48a8851e602d508 691346aafc6f254a aa40a395998c87de a5a5a5a5a5a5a5a5 73c3794251313c39 54614e30c8f44e40 a5a5a5a5a5a5a5a5)*73 b48a8851e602d508 (968840eeabf4b52f 0206c9928724a465 (a5)*40)*73 968840eeabf4b52f (17a90db7f61c9022 ca30f469b6c0ae8e a5a5a5a5a5a5a5a5 cec4f3b92d62d31c 27a7e11085b94373 8c53027e69c0ae36 1a38305df9771eb4)*73 17a90db7f61c9022}}
  - name: local, 1021 by 8 of S64
    given:
      memory_size: 131072
      memory: {0x4f0: (a5)*65360}
      tiles:
        T#1: S64 pe_mask=0001 valid=1021x8 repeat
         | 0x4a6eb1fcfa1d1f02 0x5449f5ed05659a16 0xe921e592eca831e1 0x8cd56509edc2076b 0x2b4903a6b2a7029e 0x908e3b548559aaa8 0xcc5a606b865d2454
         | 0x6826669c606ad509 0x3a3cd6af501a25c5 0xafd54a025474a344 0xfd804562da84cf56 0x9681acad4bd1aa35 0x8bfe6f7953cc6c13 0xc21aedf2a6d8e4f0
         | 0x38e2eb4ca727884c 0x6d57108d823555d3 0xd0a0b4f7191115cb 0x12724db39cc45f4f 0xd03aa4f6f92c8707 0xc680156844c5f087 0xa3eb5b7c799925c0
         | 0xc5bfbf7cc858b8b9 0x089388958024799d 0xbc74ed2507425ce9 0xee0ef9e3afd4a9e6 0x245a0eb4a3096550 0xbaf2485d94a9ab50 0xbaaa8fa330c19b40
         | 0xc587f242b46ddbaa 0xf69325ff25f488f5 0x61a17da0d2dc376c 0x36ad04b41709e95a 0x096cc4b19eb339ae 0x580a7d0474402f28 0xf4f7b51397735967
        U#1: U32 pe_mask=0001 valid=1021x8 cycle step=-8 | 65336
        M#1: PRED shape=1021x8 pe_mask=0001 valid=1021x8 repeat
         | 1 0 1*4 0
         | 1 0 0 1 1 1 0
         | 1*5 0 1
         | 1 1 0 0 0 1 1
         | 0 1 1 0 1 1 0
    run: |
      BSTART.MSCATTER.MASK S64; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x4f8: (021f1dfafcb16e4a a5a5a5a5a5a5a5a5 a8aa5985543b8e90 9e02a7b2a603492b 6b07c2ed0965d58c e131a8ec92e521e9 a5a5a5a5a5a5a5a5 021f1dfafcb16e4a a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 282f4074047d0a58 ae39b39eb1c46c09 a5a5a5a5a5a5a5a5 6c37dcd2a07da161 f588f425ff2593f6 a5a5a5a5a5a5a5a5 b9b858c87cbfbfc5 409bc130a38faaba 50aba9945d48f2ba (a5)*24 9d79248095889308 b9b858c87cbfbfc5 4c8827a74cebe238 c02599797c5beba3 a5a5a5a5a5a5a5a5 07872cf9f6a43ad0 4f5fc49cb34d7212 cb151119f7b4a0d0 d35535828d10576d 4c8827a74cebe238 09d56a609c662668 a5a5a5a5a5a5a5a5 136ccc53796ffe8b 35aad14badac8196 56cf84da624580fd a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 09d56a609c662668)*204 021f1dfafcb16e4a a5a5a5a5a5a5a5a5 a8aa5985543b8e90 9e02a7b2a603492b 6b07c2ed0965d58c e131a8ec92e521e9 a5a5a5a5a5a5a5a5 021f1dfafcb16e4a}}
  - name: local, 259 by 3 of HF32
    given:
      a0: 0x474
      memory_size: 8192
      memory: {0x470: (a5)*3116}
      tiles:
        T#1: HF32 pe_mask=1110 valid=259x3 repeat
         | snan 0x0cbe5000 0x652cf000
         | 0x7e597000 0x87aa7000 0x9e5dd000
         | 0x100d8000 0x5b508000 0xa3830000
         | 0x65bb1000 0xf4bfe000 -30.734
         | 0x54152000 0xafe1a000 0x5da51000
        U#1: U32 pe_mask=1110 valid=259x3 cycle step=-4 | 3104
        M#1: PRED shape=259x4 pe_mask=1110 valid=259x3 repeat | 1 0 1 | 1 0 1 | 1 1 1 | 0 0 1 | 1 0 1
    run: |
      BSTART.MSCATTER.MASK HF32; C.B.DIMI 3, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x474: (00e0f5c1a5a5a5a5 a5a5a5a5000083a3 0080505b00800d10 00d05d9ea5a5a5a5 0070597e00f02c65 a5a5a5a50010807f 0010a55da5a5a5a5 00201554)*51 00e0f5c1a5a5a5a5 a5a5a5a5000083a3 0080505b00800d10 00d05d9ea5a5a5a5 0070597e00f02c65 a5a5a5a50010807f}}
  - name: local, 67 by 32 of HiF8
    given:
      a0: 0x413
      memory: {0x412: (a5)*2146}
      tiles:
        T#1: HiF8 valid=67x32 repeat
         | 3 0x5b -2e-5 16 80 0xd5 -2.5
         | 0xbd -160 0.03125 0.00012 -4.5 256 -56
         | 0.014 11 4.5 16 -14 -256 -10
         | 0.125 0xdc 0x55 -2.75 -0.875 10 -7
         | 1.125 5.5 0xf8 0.0005 -0.625 0x72 -3
        U#1: U32 valid=67x32 cycle step=-1 | 2143
        M#1: PRED shape=67x32 valid=67x32 repeat
         | 1 0 0 0 1 1 0
         | 1 1 0 1 0 1 1
         | 0 1*4 0 0
         | 1 0 1*5
         | 1 1 1 0 0 1 1
    run: BSTART.MSCATTER.MASK HiF8; C.B.DIMI 32, 67, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x413: ((7aa5cdbdc760a5)*4 7aa5cdbda5a5a514 (a5d549a5a5a514)*4 (a5f823099472a5)*4 a5f823099355a538 (a62a9e9355a538)*4 (40212ba5a5a5ae)*4 40212ba5)*13 (7aa5cdbdc760a5)*4 7aa5cdbda5a5a514 (a5d549a5a5a514)*4}}
  - name: local, 61 by 35 of FP16
    given:
      a0: 0x42a
      memory_size: 8192
      memory: {0x428: (a5)*4274}
      tiles:
        T#1: FP16 pe_mask=1110 valid=61x35 repeat
         | snan 49.625 0x822c 6.05e-5 0.1035 0xa490 -4012
         | 0x8f53 3.67 -1.6875 -0.1769 -82.5 255.25 0.0778
         | -9600 0x09fe 0x884a 0.07605 -892 0x02dc 0.0713
         | 9.1875 0x1ef5 -0.2438 -10656 0.03384 -3.115 -0.0374
         | 0.06128 2031 -6744 -0.1063 0x18b7 0x52c7 0xfe6a
        U#1: U32 pe_mask=1110 valid=61x35 cycle step=-2 | 4268
        M#1: PRED shape=61x64 pe_mask=1110 valid=61x35 repeat
         | 1 1 0 1 1 0 1
         | 1 1 1 0 1 1 1
         | 0 1 0 1 0 1 0
         | 0 0 1 1 1 0 0
         | 1*6 0
    run: BSTART.MSCATTER.MASK FP16; C.B.DIMI 35, 61, 64; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x42a: ((d6eba5a5a02ef703 a5a53452017c)*5 (a5a5c752b718ceae 96eeef67d82b)*5 (a5a5a5a5552834f1 cdb3a5a5a5a5)*5 (a5a5dc02a5a5de2c a5a5fe09a5a5)*5 (fb2cfa5b28d5a5a5 c0be5743538f)*5)*12 (d6eba5a5a02ef703 a5a53452017c)*5}}
  - name: local, 3 by 131 of U64
    given:
      a0: 0x408
      memory_size: 8192
      memory: {0x400: (a5)*3160}
      tiles:
        T#1: U64 pe_mask=1000 valid=3x131 repeat
         | 0x6e8ed7af7174996e 0x47c1c562e8a5486c 0x17ca6f3a6249ea3b 0xa404cc02640c55e8 0x30ad9cb6e59305ad 0x66e612dc7259814d 0xa4644679a7dd13bf
         | 0x415c8198e3d0e05b 0x8bcdaac0304f841b 0x2d66a71dae275955 0x95209a7986e555d8 0x67d4307f08719411 0x3fff84d4b60288e1 0x26ec4c08a2db642e
         | 0x156b945114b240b9 0x0621740f54eca332 0xc055b0c9bfd737a2 0xbd8842773e73c974 0xeb94d38bc33c9485 0x9b760a585a708224 0x46dfa27f654f03c2
        U#1: U32 pe_mask=1000 valid=3x131 cycle step=-8 | 3136
        M#1: PRED shape=3x256 pe_mask=1000 valid=3x131 repeat | 0 1 0 1 0 1 1 | 1 1 1 0 1 1 1 | 0 0 1 0 1 1 1
    run: BSTART.MSCATTER.MASK U64; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x408: (85943cc38bd394eb a5a5a5a5a5a5a5a5 a237d7bfc9b055c0 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 c2034f657fa2df46 2482705a580a769b)*18 85943cc38bd394eb a5a5a5a5a5a5a5a5 a237d7bfc9b055c0 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 (119471087f30d467 a5a5a5a5a5a5a5a5 555927ae1da7662d 1b844f30c0aacd8b 5be0d0e398815c41 2e64dba2084cec26 e18802b6d484ff3f)*18 119471087f30d467 a5a5a5a5a5a5a5a5 555927ae1da7662d 1b844f30c0aacd8b 5be0d0e398815c41 (a5a5a5a5a5a5a5a5 e8550c6402cc04a4 a5a5a5a5a5a5a5a5 6c48a5e862c5c147 a5a5a5a5a5a5a5a5 bf13dda7794664a4 4d815972dc12e666)*18 a5a5a5a5a5a5a5a5 e8550c6402cc04a4 a5a5a5a5a5a5a5a5 6c48a5e862c5c147}}
  - name: local, 1 by 512 of S32
    given:
      a0: 0x434
      memory: {0x430: (a5)*2056}
      tiles:
        T#1: S32 valid=1x512 repeat | 0xfb008118 0x116c3cca 0x31c65b36 0x597e4f8c 0x03c9b209 0xe6640484 0x35c940e7
        U#1: U32 valid=1x512 cycle step=-4 | 2044
        M#1: PRED shape=1x512 valid=1x512 repeat | 1*4 0 1 0
    run: |
      BSTART.MSCATTER.MASK S32; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x434: (188100fba5a5a5a5 840464e6a5a5a5a5 8c4f7e59365bc631 ca3c6c11)*73 188100fb}}
  - name: local, 3 by 512 of FP32
    given:
      a0: 0x40c
      memory_size: 8192
      memory: {0x408: (a5)*6152}
      tiles:
        T#1: FP32 valid=3x512 repeat
         | snan 0x426ecaea 0xf4b7783d 0x365d06e4 0x74424203 0x41fdd737 0x7061faed
         | 0x7608887d 0x54ccf8b6 0xf3c4961f 0xcacfadd9 0x82388deb 0x7b634a3b 0xe1779370
         | 0xec4edaad 0x4e266173 0xd0ea52e5 0x861d0069 0x5fd3d612 0x0e79b936 0xbb28c800
        U#1: U32 valid=3x512 cycle step=-4 | 6140
        M#1: PRED shape=3x512 valid=3x512 repeat | 1 1 0 0 1 1 1 | 1 0 0 1*4 | 1*4 0 0 0
    run: |
      BSTART.MSCATTER.MASK FP32; B.DIM zero, 0x200, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40c: (adda4eeca5a5a5a5 a5a5a5a5a5a5a5a5 69001d86e552ead0 7361264e)*73 adda4eec7d880876 (709377e13b4a637b eb8d3882d9adcfca a5a5a5a5a5a5a5a5 7d880876)*73 (0100807fedfa6170 37d7fd4103424274 a5a5a5a5a5a5a5a5 eaca6e42)*73 0100807f}}
  - name: local, 19 by 128 of E3M2
    given:
      a0: 0x415
      memory: {0x414: (a5)*2434}
      tiles:
        T#1: E3M2 pe_mask=1100 valid=19x128 repeat
         | -0.0625 -0.375 12 -1.5 -3.5 0.0625 0.75
         | -20 24 -8 -3 10 8 0.125
         | 0.3125 2 0.25 0.75 6 -24 -28
         | 12 1.5 -1.25 -0.375 -14 0.125 0.875
         | 0.375 -0.125 0.1875 -12 -10 -4 -0
        U#1: U32 pe_mask=1100 valid=19x128 cycle step=-1 | 2431
        M#1: PRED shape=19x128 pe_mask=1100 valid=19x128 repeat
         | 0 1 1 1 0 1 0
         | 1 1 0 1 0 0 1
         | 1 0 0 0 1 1 1
         | 0 1*6
         | 1 1 0 1 0 1 1
    run: BSTART.MSCATTER.MASK E3M2; C.B.DIMI 128, 19, 128; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x415: ((0ea50b023b262d)*18 0ea5a5053f3e16a5 (a5a5053f3e16a5)*17 a5a5051e3d02a5a5 (32a51e3d02a5a5)*17 32a51e3d26a5a501 (a52e1a26a5a501)*17 a52e1a26a5220620 (34a53aa5220620)*17 34a53aa52206)*3 (0ea50b023b262d)*18 0ea5a5053f3e16a5 (a5a5053f3e16a5)*17 a5a5051e3d02a5a5 (32a51e3d02a5a5)*17 32a51e3d26a5a501 (a52e1a26a5a501)*17 a52e1a26}}
  - name: local, 1021 by 1 of FP64
    given:
      a0: 0x438
      memory_size: 16384
      memory: {0x430: (a5)*8184}
      tiles:
        T#1: FP64 valid=1021x1 repeat | snan | 0xbe6963fb3e2089ba | 0xa60c902a6ef6ec12 | 0x1cf71503fdf4f0ea | 0xe8e77504fbe934c3
        U#1: U32 valid=1021x1 cycle step=-8 | 8160
        M#1: PRED shape=1021x1 valid=1021x1 repeat | 1 | 0 | 1 | 0 | 1
    run: |
      BSTART.MSCATTER.MASK FP64; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x438: (010000000000f07f c334e9fb0475e7e8 a5a5a5a5a5a5a5a5 12ecf66e2a900ca6 a5a5a5a5a5a5a5a5)*204 010000000000f07f}}
  - name: local, 67 by 35 of U8
    given:
      a0: 0x419
      memory: {0x418: (a5)*2347}
      tiles:
        T#1: U8 valid=67x35 repeat
         | 233 9 23 88 129 254 253
         | 248 83 40 56 202 151 195
         | 216 168 50 71 212 102 249
         | 248 140 210 206 197 20 112
         | 186 63 172 81 71 113 14
        U#1: U32 valid=67x35 cycle step=-1 | 2344
        M#1: PRED shape=67x64 valid=67x35 repeat
         | 1 1 0 1 0 1 0
         | 0 1 0 0 1 1 1
         | 0 1*4 0 1
         | 1 1 1 0 0 0 1
         | 1 1 1 0 1 1 1
    run: BSTART.MSCATTER.MASK U8; C.B.DIMI 35, 67, 64; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x419: ((c397caa5a553a5)*5 (a5fea558a509e9)*5 (0e7147a5ac3fba)*5 (70a5a5a5d28cf8)*5 (f9a5d44732a8a5)*5)*13 (c397caa5a553a5)*5 (a5fea558a509e9)*5}}
  - name: local, 19 by 256 of HiF8
    given:
      a0: 0x41d
      memory_size: 8192
      memory: {0x41c: (a5)*4866}
      tiles:
        T#1: HiF8 valid=19x256 repeat
         | 3.75 0xf4 0x5b 2.75 -4 11 0x3f
         | -8 -1e-6 -224 0xd8 0.25 0x3d -2.5
         | 24576 -384 0.21875 7.5 -1e-6 2.5 0x74
         | -2.25 0.40625 0xde 0x53 -0.8125 0.8125 2048
         | -0.25 0xd6 -7 4.5 5 48 160
        U#1: U32 valid=19x256 cycle step=-1 | 4863
        M#1: PRED shape=19x256 valid=19x256 repeat | 1*7 | 1 1 1 0 0 1 1 | 1 0*5 1 | 0 1*4 0 1 | 0 1 1 1 0 1 0
    run: |
      BSTART.MSCATTER.MASK HiF8; B.DIM zero, 0x100, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41d: ((53de35a566a59d)*36 53de35a5a5a5a56d (74a5a5a5a5a56d)*36 (a5cf83a8923da5)*36 a5cf83a8135bf417 (3f2ba0135bf417)*36 (21a6d6a5a546a5)*36 21a6d6a5)*3 (53de35a566a59d)*36 53de35a5a5a5a56d (74a5a5a5a5a56d)*36 (a5cf83a8923da5)*36 a5cf83a8135bf417 (3f2ba0135bf417)*36}}
  - name: local, 1 by 256 of FP64
    given:
      a0: 0x4e8
      memory: {0x4e0: (a5)*2064}
      tiles:
        T#1: FP64 pe_mask=0001 valid=1x256 repeat | snan 0xf4980af6f2638bd0 0x7acc0b3d65fad093 0x6c79a257e6f72108 0x2c693007d46d14a4 0x05f3a36e3c1104fb 0x1a8133afe4944a4d
        U#1: U32 pe_mask=0001 valid=1x256 cycle step=-8 | 2040
        M#1: PRED shape=1x256 pe_mask=0001 valid=1x256 repeat | 1*4 0 1 0
    run: |
      BSTART.MSCATTER.MASK FP64; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x4e8: (0821f7e657a2796c 93d0fa653d0bcc7a d08b63f2f60a98f4 010000000000f07f a5a5a5a5a5a5a5a5 fb04113c6ea3f305 a5a5a5a5a5a5a5a5)*36 0821f7e657a2796c 93d0fa653d0bcc7a d08b63f2f60a98f4 010000000000f07f}}
  - name: local, 3 by 259 of TF32
    given:
      a0: 0x424
      memory_size: 8192
      memory: {0x420: (a5)*3116}
      tiles:
        T#1: TF32 pe_mask=0001 valid=3x259 repeat
         | snan 0x0d27c000 0x982c0000 0x920fc000 0x14ee6000 0x3a502000 0x8bb8e000
         | 0xa72da000 0xd9416000 0xaf362000 0xd234a000 0xa3886000 0x073f2000 -3958
         | 0x0ea98000 0x8e678000 0xc22ce000 0x8baa4000 0x5e6b2000 0x00372000 0xd487a000
        U#1: U32 pe_mask=0001 valid=3x259 cycle step=-4 | 3104
        M#1: PRED shape=3x512 pe_mask=0001 valid=3x259 repeat | 0 1*4 0 0 | 1 0 1 1 1 0 1 | 1*4 0 0 1
    run: |
      BSTART.MSCATTER.MASK TF32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x424: (00a087d4a5a5a5a5 a5a5a5a50040aa8b 00e02cc20080678e 0080a90e)*37 (006077c5a5a5a5a5 006088a300a034d2 002036afa5a5a5a5 00a02da7)*37 (a5a5a5a5a5a5a5a5 0060ee1400c00f92 00002c9800c0270d a5a5a5a5)*36 a5a5a5a5a5a5a5a5 0060ee1400c00f92 00002c9800c0270d}}
  - name: local, 61 by 19 of S8
    given:
      a0: 0x415
      memory: {0x414: (a5)*1161}
      tiles:
        T#1: S8 pe_mask=1100 valid=61x19 repeat
         | -42 71 -28 -68 -19 86 -76
         | -21 45 -74 -13 -38 -93 19
         | 93 20 -128 85 75 72 63
         | 46 -31 -103 -38 68 65 -122
         | -59 16 -12 -56 48 107 -107
        U#1: U32 pe_mask=1100 valid=61x19 cycle step=-1 | 1158
        M#1: PRED shape=61x32 pe_mask=1100 valid=61x19 repeat
         | 0 1*6
         | 1 1 0 1 0 0 1
         | 1 0 1 0 0 1 1
         | 1 0 0 1*4
         | 1 0 1 1 0 1 0
    run: BSTART.MSCATTER.MASK S8; C.B.DIMI 19, 61, 32; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x415: (edbce447a5b456ed bce447a5b456edbc e447a5a5c8f4a5c5 a56ba5c8f4a5c5a5 6ba5c8f4a5c544da a5a52e864144daa5 a52e864144daa5a5 2ea5a580a55d3f48 a5a580a55d3f48a5 a580a55da5f3a52d eb13a5a5f3a52deb 13a5a5f3a52deb)*12 edbce447a5b456ed bce447a5b456edbc e447}}
  - name: local, 3 by 256 of U16
    given:
      a0: 0x406
      memory: {0x404: (a5)*1540}
      tiles:
        T#1: U16 pe_mask=1100 valid=3x256 repeat
         | 6458 42066 21683 42094 46794 32442 29381
         | 21158 7352 38511 43285 40081 8308 38839
         | 30393 31701 29799 46979 55593 53025 16012
        U#1: U32 pe_mask=1100 valid=3x256 cycle step=-2 | 1534
        M#1: PRED shape=3x256 pe_mask=1100 valid=3x256 repeat | 0 1 0 1 0 1 1 | 1*4 0 1 1
    run: |
      BSTART.MSCATTER.MASK U16; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x406: (83b7a5a5d57ba5a5 8c3e21cfa5a5)*36 83b7a5a5d57ba5a5 (15a96f96b81ca652 b7977420a5a5)*36 15a96f96b81ca652 (6ea4a5a552a4a5a5 c572ba7ea5a5)*36 6ea4a5a552a4}}
  - name: local, 3 by 512 of BF16
    given:
      a0: 0x41a
      memory_size: 8192
      memory: {0x418: (a5)*3076}
      tiles:
        T#1: BF16 pe_mask=1110 valid=3x512 repeat
         | snan 0xb11c 0xdd1c 0x9450 0xe9b6 0x2061 4.2e16
         | 0x9025 22016 0xf3be 0xdcd4 -5.37e8 0x8052 2.87e17
         | 0xddaa 9.8e-11 -3.2e30 0x82bc -4.46e9 7.67e24 0xf830
        U#1: U32 pe_mask=1110 valid=3x512 cycle step=-2 | 3070
        M#1: PRED shape=3x512 pe_mask=1110 valid=3x512 repeat | 1 1 1 0 1 0 1 | 0 1 1 0 1 0 1 | 1*4 0 0 1
    run: |
      BSTART.MSCATTER.MASK BF16; B.DIM zero, 0x200, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x41a: (aadd30f8a5a5a5a5 bc8222f2d82e)*73 aadda5a57f5ca5a5 (00cea5a5bef3ac46 a5a57f5ca5a5)*72 00cea5a5bef3ac46 a5a5817f155ba5a5 (b6e9a5a51cdd1cb1 817f155ba5a5)*72 b6e9a5a51cdd1cb1 817f}}
  - name: local, 13 by 259 of E2M3
    given:
      a0: 0x409
      memory_size: 8192
      memory: {0x408: (a5)*3369}
      tiles:
        T#1: E2M3 pe_mask=1000 valid=13x259 repeat
         | -1.25 -0.5 -2.25 2 -7 -0.375 3.75
         | -1.375 1.375 -2 1.875 0.25 2.75 -0.25
         | -5.5 0.875 3 1.5 -3.25 0.75 -3.75
         | 1 2.75 -1.875 -4.5 -0.375 3.5 4.5
         | 4 -6 0.25 -4 2.75 -1.75 6.5
        U#1: U32 pe_mask=1000 valid=13x259 cycle step=-1 | 3366
        M#1: PRED shape=13x512 pe_mask=1000 valid=13x259 repeat
         | 0 1 1 1 0 1 1
         | 0 1 1 0 0 1 1
         | 0 1 1 1 0 0 1
         | 1 0 0 1*4
         | 1 1 0 1 1 1 0
    run: |
      BSTART.MSCATTER.MASK E2M3; B.DIM zero, 0x103, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x409: ((37a5a50c1407a5)*37 (2213a5a5300ba5)*37 (1723a5103124a5)*37 (a52e1338a53c18)*37 (19162339a5a508)*37)*2 (37a5a50c1407a5)*37 (2213a5a5300ba5)*37 (1723a5103124a5)*36 1723a5103124}}
  - name: local, 19 by 32 of S64
    given:
      memory_size: 8192
      memory: {0x4f0: (a5)*4880}
      tiles:
        T#1: S64 pe_mask=0100 valid=19x32 repeat
         | 0x544f2ebb8e55726b 0xd8e0bb261f362313 0x5bf33185ec5139dc 0x2ccd63c5b88cc703 0xf114b2e44c33a24b 0x17d8ecaa792d3fd1 0x56cfb077ee2bee20
         | 0x6518c78e45a374e8 0xbc605afa9e5da96a 0x6db7fb0513013d10 0x52262f085c9c105c 0xb7a8d1ec1bcbe433 0xdea9b9442dff4d8e 0x695fb88ac8964c06
         | 0x3026e214b77fde51 0x2480e658a1e69f4a 0xa005076b5a13f836 0x0e437da003d3ac28 0x411bc35893f5fd4e 0x25a329c17d01078c 0x89a6cd5a3b4a539e
         | 0x8cb4aebbc4706936 0xe5dcc5bb199aa8ae 0x63da329e8e82e541 0xe44de06cf13c8c6a 0xfd214bdd00899419 0x0f45a76652a81e9b 0x6636fdf6695bd29f
         | 0xd4116edabe8b0525 0xf50796d5f05e3f3b 0x33de45e57a203296 0x41a93a427863913f 0xa5580ea731c8c8cd 0x3dd700823205a799 0xb20be7e6d3b6b1f9
        U#1: U32 pe_mask=0100 valid=19x32 cycle step=-8 | 4856
        M#1: PRED shape=19x32 pe_mask=0100 valid=19x32 repeat
         | 1 0 1*5
         | 1 1 1 0 1 0 1
         | 0 1 0 1 0 0 1
         | 1 0 1 1 0 1 1
         | 1 1 1 0 1 0 0
    run: BSTART.MSCATTER.MASK S64; C.B.DIMI 32, 19, 32; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x4f8: ((6a8c3cf16ce04de4 41e5828e9e32da63 a5a5a5a5a5a5a5a5 366970c4bbaeb48c 9fd25b69f6fd3666 9b1ea85266a7450f a5a5a5a5a5a5a5a5)*4 6a8c3cf16ce04de4 41e5828e9e32da63 a5a5a5a5a5a5a5a5 366970c4bbaeb48c (28acd303a07d430e a5a5a5a5a5a5a5a5 4a9fe6a158e68024 a5a5a5a5a5a5a5a5 9e534a3b5acda689 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5)*4 28acd303a07d430e a5a5a5a5a5a5a5a5 4a9fe6a158e68024 a5a5a5a5a5a5a5a5 (a5a5a5a5a5a5a5a5 103d011305fbb76d 6aa95d9efa5a60bc e874a3458ec71865 064c96c88ab85f69 a5a5a5a5a5a5a5a5 33e4cb1becd1a8b7)*4 a5a5a5a5a5a5a5a5 103d011305fbb76d 6aa95d9efa5a60bc e874a3458ec71865 (03c78cb8c563cd2c dc3951ec8531f35b a5a5a5a5a5a5a5a5 6b72558ebb2e4f54 20ee2bee77b0cf56 d13f2d79aaecd817 4ba2334ce4b214f1)*4 03c78cb8c563cd2c dc3951ec8531f35b a5a5a5a5a5a5a5a5 6b72558ebb2e4f54 (a5a5a5a5a5a5a5a5 9632207ae545de33 3b3f5ef0d59607f5 25058bbeda6e11d4 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 cdc8c831a70e58a5)*4 a5a5a5a5a5a5a5a5 9632207ae545de33 3b3f5ef0d59607f5 25058bbeda6e11d4)*3 (6a8c3cf16ce04de4 41e5828e9e32da63 a5a5a5a5a5a5a5a5 366970c4bbaeb48c 9fd25b69f6fd3666 9b1ea85266a7450f a5a5a5a5a5a5a5a5)*4 6a8c3cf16ce04de4 41e5828e9e32da63 a5a5a5a5a5a5a5a5 366970c4bbaeb48c (28acd303a07d430e a5a5a5a5a5a5a5a5 4a9fe6a158e68024 a5a5a5a5a5a5a5a5 9e534a3b5acda689 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5)*4 28acd303a07d430e a5a5a5a5a5a5a5a5 4a9fe6a158e68024 a5a5a5a5a5a5a5a5 (a5a5a5a5a5a5a5a5 103d011305fbb76d 6aa95d9efa5a60bc e874a3458ec71865 064c96c88ab85f69 a5a5a5a5a5a5a5a5 33e4cb1becd1a8b7)*4 a5a5a5a5a5a5a5a5 103d011305fbb76d 6aa95d9efa5a60bc e874a3458ec71865 (03c78cb8c563cd2c dc3951ec8531f35b a5a5a5a5a5a5a5a5 6b72558ebb2e4f54 20ee2bee77b0cf56 d13f2d79aaecd817 4ba2334ce4b214f1)*4 03c78cb8c563cd2c dc3951ec8531f35b a5a5a5a5a5a5a5a5 6b72558ebb2e4f54}}
  - name: local, 61 by 67 of E5M2
    given:
      a0: 0x409
      memory_size: 8192
      memory: {0x408: (a5)*4089}
      tiles:
        T#1: E5M2 valid=61x67 repeat
         | snan -16384 -0.5 -24576 -1280 0.375 8e-5
         | 0x94 0x7f 0.014 -0.007 -56 0.0004 -6144
         | -inf 0xff -3072 -1.25 0.0001 -0.4375 0.1875
         | 0x2b 0x1e 3 0x94 -5120 -640 -24
         | 0.0034 8 -96 -2048 -3072 -12288 0x24
        U#1: U32 valid=61x67 cycle step=-1 | 4086
        M#1: PRED shape=61x128 valid=61x67 repeat
         | 0 0 0 1 0 1 1
         | 1 0 1*5
         | 0 1 1 1 0 1 1
         | 1 0 1 0 0 1 0
         | 0 1*6
    run: BSTART.MSCATTER.MASK E5M2; C.B.DIMI 67, 61, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x409: ((f6a5a5a50536a5)*9 f6a5a5a5e8d648a5 (24f2eae8d648a5)*9 (a542a52ba5e1a5)*9 a542a52bbdeaffa5 (32b7a5bdeaffa5)*9 (9f23a594ee0fd3)*9 9f23a594)*12 (f6a5a5a50536a5)*9 f6}}
  - name: local, 1 by 259 of FP64
    given:
      a0: 0x498
      memory: {0x490: (a5)*2088}
      tiles:
        T#1: FP64 valid=1x259 repeat | snan 0x2a5d738e733eb5cd 0x0f17f87d1e5659b3 0x62e9b8399202e543 0x7183e81a62841082 0x9f786efc2cad071a 0xb866250283bfb4f4
        U#1: U32 valid=1x259 cycle step=-8 | 2064
        M#1: PRED shape=1x512 valid=1x259 repeat | 0 0 1*5
    run: |
      BSTART.MSCATTER.MASK FP64; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x498: (f4b4bf83022566b8 1a07ad2cfc6e789f 821084621ae88371 43e5029239b8e962 b359561e7df8170f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5)*36 f4b4bf83022566b8 1a07ad2cfc6e789f 821084621ae88371 43e5029239b8e962 b359561e7df8170f}}
  - name: local, 1 by 8 of U8
    given:
      a0: 0x40d
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: U8 pe_mask=1110 | 61 231 82 235 111 68 238 61
        U#1: U32 pe_mask=1110 | 5 3 9 6 8 4 0 1
        M#1: PRED shape=1x8 pe_mask=1110 | 1 1 0 1 1 1 0 1
    run: BSTART.MSCATTER.MASK U8; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x40e: 3da5e7443deba56f}}
  - name: local, 1 by 19 of E3M2
    given:
      a0: 0x405
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1: E3M2 valid=1x19 repeat | -14 0.4375 28 0.1875 -20 3 0.5
        U#1: U32 | 3 0 6 5 11 4 7 16 20 15 19 14 17 13 12 1 2 10 9
        M#1: PRED shape=1x32 valid=1x19 repeat | 0 1 0 1*4
    run: BSTART.MSCATTER.MASK E3M2; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x405: 0707a5a51203a508 a53d033da5083da5 a512a50307}}
  - name: local, 13 by 64 of S8
    given:
      a0: 0x417
      memory: {0x416: (a5)*834}
      tiles:
        T#1: S8 pe_mask=1000 valid=13x64 repeat
         | -7 -123 84 -92 -105 56 -36
         | 111 46 -9 -75 72 -115 -70
         | -41 8 -77 74 -68 -120 -34
         | -115 42 7 -5 41 -61 53
         | -76 -96 -82 -32 -13 -66 -84
        U#1: U32 pe_mask=1000 valid=13x64 cycle step=-1 | 831
        M#1: PRED shape=13x64 pe_mask=1000 valid=13x64 repeat
         | 1 1 0*4 1
         | 1 0 1*4 0
         | 1 1 0 1 0 1 1
         | 1 0 1 1 1 0 1
         | 1 0 1 1 0 1 1
    run: BSTART.MSCATTER.MASK S8; C.B.DIMI 64, 13, 64; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x417: ((d7de88a54aa508)*9 d76fa58d48b5f7a5 (6fa58d48b5f7a5)*8 6ff9dca5a5a5a585 (f9dca5a5a5a585)*8 f9b4acbea5e0aea5 (b4acbea5e0aea5)*8 b48d35a529fb07a5 (8d35a529fb07a5)*8 8d)*2 (d7de88a54aa508)*9 d76fa58d48b5f7a5 (6fa58d48b5f7a5)*8 6ff9dca5a5a5a585 (f9dca5a5a5a585)*8 f9}}
  - name: local, 67 by 1 of FP16
    given:
      a0: 0x436
      memory: {0x434: (a5)*138}
      tiles:
        T#1: FP16 pe_mask=1100 valid=67x1 repeat | snan | 0.1495 | -7.49 | 0x9091 | 368
        U#1: U32 pe_mask=1100 valid=67x1 cycle step=-2 | 132
        M#1: PRED shape=67x1 pe_mask=1100 valid=67x1 repeat | 0 | 1 | 1 | 1 | 0
    run: BSTART.MSCATTER.MASK FP16; C.B.DIMI 1, 67, 1; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x436: (c930a5a5a5a59190 7dc7)*13 c930}}
  - name: local, 19 by 1 of BF16
    given:
      a0: 0x42a
      memory: {0x42a: (a5)*44}
      tiles:
        T#1: BF16 valid=19x1 repeat | snan | 0x1fb7 | 6.74e11 | 0xca5a | 0x0fef
        U#1: U32 | 36 | 14 | 10 | 20 | 40 | 12 | 8 | 32 | 2 | 4 | 30 | 28 | 22 | 38 | 18 | 16 | 6 | 24 | 34
        M#1: PRED shape=19x1 valid=19x1 repeat | 0 | 0 | 1 | 1 | 1
    run: BSTART.MSCATTER.MASK BF16; C.B.DIMI 1, 19, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x42c: 5acaef0fa5a5a5a5 1d53a5a5a5a5a5a5 ef0f5aca1d531d53 a5a5a5a5a5a51d53 5acaa5a55acaef0f}}
  - name: local, 3 by 256 of E5M2
    given:
      a0: 0x413
      memory: {0x412: (a5)*770}
      tiles:
        T#1: E5M2 pe_mask=1110 valid=3x256 repeat
         | snan 0.007 -0.375 5e-5 -3072 0.0003 0.0001
         | 640 0.0006 320 -32 -0.75 64 -40
         | 0x88 -16384 0x2d -8e-5 0xad 0x22 0.005
        U#1: U32 pe_mask=1110 valid=3x256 cycle step=-1 | 767
        M#1: PRED shape=3x256 pe_mask=1110 valid=3x256 repeat | 1 0 1 0 1 1 1 | 1 1 0 1 0 1 0 | 0 1*4 0 1
    run: |
      BSTART.MSCATTER.MASK E5M2; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x413: (852df4a51da5ad)*36 852df4a5d0a51161 (a554a5d0a51161)*36 (a5b6a57d070dea)*36 a5b6a57d}}
  - name: local, 1 by 35 of HiF8
    given:
      a0: 0x419
      memory: {0x418: (a5)*39}
      tiles:
        T#1: HiF8 pe_mask=0100 valid=1x35 repeat | 0xdc -1.875 -0.0007 5e-5 192 -0.375 -28
        U#1: U32 pe_mask=0100 | 21 13 22 31 18 0 5 3 14 1 20 32 6 26 11 23 30 33 25 4 7 34 24 17 35 36 10 15 19 2 27 16 29 12 8
        M#1: PRED shape=1x64 pe_mask=0100 valid=1x35 repeat | 0 1 0 1*4
    run: BSTART.MSCATTER.MASK HiF8; C.B.DIMI 35, 1, 64; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x419: b4a58fa5b4c3b4c3 c3a5b4a5b48f8fc3 7fa54ea57fa5a58f 8f4ec3a5a54ea57f 4e7fa57f4e}}
  - name: local, 259 by 1 of E4M3
    given:
      a0: 0x415
      memory: {0x414: (a5)*261}
      tiles:
        T#1: E4M3 valid=259x1 repeat | 0x25 | -3.25 | -15 | 0x8e | -6
        U#1: U32 valid=259x1 cycle step=-1 | 258
        M#1: PRED shape=259x1 valid=259x1 repeat | 1 | 0 | 1 | 1 | 0
    run: |
      BSTART.MSCATTER.MASK E4M3; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x415: (8ed7a525a5)*51 8ed7a525}}
  - name: local, 1 by 67 of BF16
    given:
      a0: 0x436
      memory: {0x434: (a5)*138}
      tiles:
        T#1: BF16 pe_mask=0010 valid=1x67 repeat | snan 0x153f 0xa43e 9.24e-6 0.00362 0xd2f4 0.00291
        U#1: U32 pe_mask=0010 valid=1x67 cycle step=-2 | 132
        M#1: PRED shape=1x128 pe_mask=0010 valid=1x67 repeat | 1 0 0 1*4
    run: BSTART.MSCATTER.MASK BF16; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x436: (1b37a5a5a5a5817f 3f3bf4d26d3b)*9 1b37a5a5a5a5817f}}
  - name: local, 1 by 259 of U16
    given:
      a0: 0x40a
      memory: {0x408: (a5)*522}
      tiles:
        T#1: U16 pe_mask=0001 valid=1x259 repeat | 65062 5614 20640 49388 57493 57478 45956
        U#1: U32 pe_mask=0001 valid=1x259 cycle step=-2 | 516
        M#1: PRED shape=1x512 pe_mask=0001 valid=1x259 repeat | 1 0 0 1*4
    run: |
      BSTART.MSCATTER.MASK U16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x40a: (84b386e095e0ecc0 a5a5a5a526fe)*37}}
  - name: local, 3 by 19 of S64
    given:
      memory: {0x4f0: (a5)*488}
      tiles:
        T#1: S64 valid=3x19 repeat
         | 0xcb8cdfc60d495f28 0x8f19a078d800c29b 0xc3375bb87c5d88b2 0x4e7d3c10cb5a5be0 0xe39297113fc6a01e 0x6516fc400fe65ce0 0x8a3827985cf53847
         | 0x117854a26a1724fc 0x80c73e2cdb8d757e 0x97a6ab82810efd15 0x6308371f69c2f420 0xfc2441f3b45ba2f8 0xa3bad4372fbb2966 0xf6fd44ae875dea49
         | 0x3c2039db1ba8231e 0x3ff780675e1fcf13 0x4588dabd0ea9f871 0x5c31431977b847a8 0x9b59004d6951fe64 0x8dd9f9b9b66b3bc1 0x0870b476695ecd47
        U#1: U32
         | 456 32 304 104 464 8 128 208 184 376 296 288 64 416 320 72 264 328 200
         | 224 216 272 40 96 112 424 400 368 168 408 16 256 336 56 192 152 392 440
         | 136 160 0 144 176 240 432 312 384 352 448 48 24 88 80 248 232 120 360
        M#1: PRED shape=3x32 valid=3x19 repeat | 1 1 1 0 1 1 0 | 0 1 0 1 0 1 1 | 1 1 0 1 1 0 1
    run: BSTART.MSCATTER.MASK S64; C.B.DIMI 19, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x500: e05ce60f40fc1665 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 9bc200d878a0198f 20f4c2691f370863 64fe51694d00599b a5a5a5a5a5a5a5a5 e05ce60f40fc1665 9bc200d878a0198f 1e23a81bdb39203c 47cd5e6976b47008 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 6629bb2f37d4baa3 a847b8771943315c a5a5a5a5a5a5a5a5 1e23a81bdb39203c a847b8771943315c a5a5a5a5a5a5a5a5 13cf1f5e6780f73f a5a5a5a5a5a5a5a5 64fe51694d00599b 9bc200d878a0198f 7e758ddb2c3ec780 1ea0c63f119792e3 285f490dc6df8ccb 7e758ddb2c3ec780 (a5)*24 13cf1f5e6780f73f 6629bb2f37d4baa3 b2885d7cb85b37c3 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1ea0c63f119792e3 a5a5a5a5a5a5a5a5 b2885d7cb85b37c3 1e23a81bdb39203c 285f490dc6df8ccb a5a5a5a5a5a5a5a5 49ea5d87ae44fdf6 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 64fe51694d00599b 7e758ddb2c3ec780 b2885d7cb85b37c3 13cf1f5e6780f73f (20f4c2691f370863 a5a5a5a5a5a5a5a5)*2 49ea5d87ae44fdf6 47cd5e6976b47008 a5a5a5a5a5a5a5a5 a847b8771943315c 285f490dc6df8ccb 1ea0c63f119792e3}}
  - name: local, 3 by 8 of E2M3
    given:
      a0: 0x409
      memory: {0x408: (a5)*28}
      tiles:
        T#1: E2M3
         | -1.125 -4 0.375 -1 3.25 -3 0.5 -1.125
         | -2.75 0.75 4 -1.5 1.625 -7 -1.75 -2.75
         | -3 -6.5 -1.125 -2.75 -0.25 4.5 6 -3
        U#1: U32
         | 14 16 18 22 25 17 10 2
         | 19 6 0 21 5 12 3 9
         | 13 15 11 24 8 20 7 4
        M#1: PRED shape=3x8 | 1 0 1 0 1 0 1 1 | 1*4 0 0 1 1 | 1*4 0 1 0 1
    run: BSTART.MSCATTER.MASK E2M3; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x409: 18a5292e34a506a5 a5330429a534293d a5a50333192ca5a5 3315}}
  - name: local, 3 by 19 of U32
    given:
      a0: 0x44c
      memory: {0x448: (a5)*244}
      tiles:
        T#1: U32 valid=3x19 repeat
         | 0xa2c3dc5d 0xcff644f3 0x3b9e42cf 0x8fae7a5c 0x0c09cfa1 0x228ce21a 0xc533ba73
         | 0xbc647da5 0x81f1645a 0x4ae2f32d 0xc0c4fc25 0xe2647d59 0xcce780b8 0x813cb41a
         | 0xa225e718 0x9a0eb4fb 0x0700c0d9 0x505228da 0x7186dbc8 0x1fad014f 0xd86573c6
        U#1: U32
         | 0 20 216 80 156 220 180 152 104 160 76 100 116 212 132 72 60 96 64
         | 48 52 224 204 68 196 144 148 16 164 188 140 28 128 108 4 92 112 168
         | 208 8 200 228 176 136 40 32 232 12 56 124 172 88 24 184 120 84 192
        M#1: PRED shape=3x32 valid=3x19 repeat | 1 1 0 1 1 1 0 | 1 1 0 1 0 0 1 | 0 1 0 1*4
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 19, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x44c: 5ddcc3a25a64f181 fbb40e9aa5a5a5a5 5a64f181f344f6cf, 0x474: c67365d8a5a5a5a5 a57d64bc5a64f181 da285250a5a5a5a5 a1cf090ca5a5a5a5 f344f6cf5c7aae8f 5c7aae8fda285250 c67365d8a5a5a5a5 5c7aae8fa1cf090c f344f6cfa57d64bc 25fcc4c01ae28c22 a5a5a5a5c8db8671 1ab43c815ddcc3a2 4f01ad1fa5a5a5a5 1ab43c81a57d64bc 5ddcc3a2a1cf090c, 0x4f8: 4f01ad1fc8db8671 a5a5a5a5fbb40e9a 25fcc4c0c8db8671, 0x518: 25fcc4c0, 0x528: 1ae28c22a5a5a5a5 da285250fbb40e9a}}
  - name: local, 3 by 128 of U8
    given:
      a0: 0x401
      memory: {0x400: (a5)*386}
      tiles:
        T#1: U8 pe_mask=1000 valid=3x128 repeat
         | 129 91 185 142 119 225 18
         | 211 59 95 54 40 20 13
         | 126 92 18 73 245 89 172
        U#1: U32 pe_mask=1000 valid=3x128 cycle step=-1 | 383
        M#1: PRED shape=3x128 pe_mask=1000 valid=3x128 repeat | 1 1 1 0 1 1 0 | 1*4 0 1 0 | 1 1 0 1 0 1 0
    run: BSTART.MSCATTER.MASK U8; C.B.DIMI 128, 3, 128; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x401: (5c7ea559a549a5)*18 5c7e3bd3a514a536 (5f3bd3a514a536)*17 5f3bd35b81a5e177 (a5b95b81a5e177)*17 a5b95b81}}
  - name: local, 1 by 35 of U64
    given:
      a0: 0x4d8
      memory: {0x4d0: (a5)*312}
      tiles:
        T#1: U64 pe_mask=1110 valid=1x35 repeat | 0x7aec2381c545d1e4 0x5ee586b0ddaa64b9 0x83180a30010d31eb 0xf994a807ae772a92 0xa6590bcf572e05c4 0x700552cfbfb28944 0x03c048adaed66338
        U#1: U32 pe_mask=1110 | 64 104 56 136 144 216 184 224 160 0 152 200 280 112 256 192 8 264 128 272 16 120 40 208 240 168 88 176 232 288 24 32 72 80 48
        M#1: PRED shape=1x64 pe_mask=1110 valid=1x35 repeat | 1 1 1 0 0 1 1
    run: BSTART.MSCATTER.MASK U64; C.B.DIMI 35, 1, 64; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x4d8: eb310d01300a1883 eb310d01300a1883 3863d6aead48c003 eb310d01300a1883, 0x500: b964aaddb086e55e 3863d6aead48c003 eb310d01300a1883 e4d145c58123ec7a, 0x528: 4489b2bfcf520570 4489b2bfcf520570, 0x540: b964aaddb086e55e 3863d6aead48c003 e4d145c58123ec7a, 0x578: b964aaddb086e55e, 0x588: 3863d6aead48c003 3863d6aead48c003 b964aaddb086e55e, 0x5a8: eb310d01300a1883 4489b2bfcf520570 e4d145c58123ec7a e4d145c58123ec7a, 0x5d8: e4d145c58123ec7a, 0x5e8: 4489b2bfcf520570 4489b2bfcf520570 b964aaddb086e55e}}
  - name: local, 1 by 67 of S32
    given:
      a0: 0x414
      memory: {0x410: (a5)*276}
      tiles:
        T#1: S32 pe_mask=1110 valid=1x67 repeat | 0xa483ad06 0x4fb89d5b 0x2615d7b4 0x7761127f 0x01460f0e 0xbcf8bcf8 0x4823c0dd
        U#1: U32 pe_mask=1110 valid=1x67 cycle step=-4 | 264
        M#1: PRED shape=1x128 pe_mask=1110 valid=1x67 repeat | 1*5 0 0
    run: BSTART.MSCATTER.MASK S32; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x414: 7f126177b4d71526 5b9db84f06ad83a4, 0x42c: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x448: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x464: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x480: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x49c: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x4b8: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x4d4: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x4f0: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x50c: 0e0f46017f126177 b4d715265b9db84f 06ad83a4}}
  - name: local, 67 by 1 of U64
    given:
      a0: 0x478
      memory: {0x470: (a5)*552}
      tiles:
        T#1: U64 valid=67x1 repeat | 0x36b557e375870980 | 0xc7e2b81100a9ee4b | 0x919acc249b5f38a9 | 0x70983e631bed312b | 0x43850c70576093eb
        U#1: U32 valid=67x1 cycle step=-8 | 528
        M#1: PRED shape=67x1 valid=67x1 repeat | 0 | 1 | 1 | 0 | 1
    run: BSTART.MSCATTER.MASK U64; C.B.DIMI 1, 67, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x478: (4beea90011b8e2c7 a5a5a5a5a5a5a5a5 eb936057700c8543 a5a5a5a5a5a5a5a5 a9385f9b24cc9a91)*13 4beea90011b8e2c7}}
  - name: local, 1 by 35 of HF32
    given:
      a0: 0x404
      memory: {0x400: (a5)*156}
      tiles:
        T#1: HF32 pe_mask=1100 valid=1x35 repeat | snan 0x77a74000 0x5c841000 0x551a3000 21.74 0xd8fe3000 0x96254000
        U#1: U32 pe_mask=1100 | 96 40 76 84 108 72 100 124 56 104 8 136 20 88 12 48 60 32 24 44 4 116 120 16 128 64 92 132 68 36 144 28 140 0 80
        M#1: PRED shape=1x64 pe_mask=1100 valid=1x35 repeat | 1 1 0 1 1 0 1
    run: BSTART.MSCATTER.MASK HF32; C.B.DIMI 35, 1, 64; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x408: 0040259600301a55 0010807f, 0x41c: 00f0ad4100301a55 00301a550040a777 (0040a777a5a5a5a5)*3 00f0ad410010807f, 0x454: 0040259600301a55 00402596a5a5a5a5 0010807f00402596 a5a5a5a500f0ad41 a5a5a5a50010807f 0040a7770010807f 00301a5500402596 00f0ad4100f0ad41}}
  - name: local, 67 by 1 of S32
    given:
      a0: 0x47c
      memory: {0x478: (a5)*276}
      tiles:
        T#1: S32 pe_mask=1100 valid=67x1 repeat | 0x4d29ec26 | 0x642add6f | 0xbd9bd30a | 0xd8d59a73 | 0xcd282e22
        U#1: U32 pe_mask=1100 valid=67x1 cycle step=-4 | 264
        M#1: PRED shape=67x1 pe_mask=1100 valid=67x1 repeat | 0 | 1 | 1 | 0 | 1
    run: BSTART.MSCATTER.MASK S32; C.B.DIMI 1, 67, 1; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x47c: (6fdd2a64a5a5a5a5 222e28cda5a5a5a5 0ad39bbd)*13 6fdd2a64}}
  - name: local, 1 by 256 of TF32
    given:
      a0: 0x444
      memory: {0x440: (a5)*1032}
      tiles:
        T#1: TF32 pe_mask=0100 valid=1x256 repeat | snan 0x2d010000 0x2390c000 0x83b48000 0xd1f1c000 0xf3b08000 0xa8490000
        U#1: U32 pe_mask=0100 valid=1x256 cycle step=-4 | 1020
        M#1: PRED shape=1x256 pe_mask=0100 valid=1x256 repeat | 1 0 1 1 0 1 1
    run: |
      BSTART.MSCATTER.MASK TF32; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x444: (0080b48300c09023 a5a5a5a50020807f 000049a80080b0f3 a5a5a5a5)*36 0080b48300c09023 a5a5a5a50020807f}}
- rule: An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given: {a0: 0x432, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}, tiles: {T#1: U16 | 54388 62504 11725 10783, U#1: U32 | 0 4 8 2, M#1: PRED shape=1x4 | 1 1 0 1}}
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x432: 74d41f2a28f4}}
- rule: An index of any integer type is extended as its type says, and used at its full width
  cases:
  - name: S64, the greatest indices, of U8
    given: {memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 133 137, U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffe}}
    expect: {memory: {0x43f: 8985}}
  - name: S64, the least indices, of U8
    given: {a0: 0x800000000000043f, memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 83 42, U#1: S64 | 0x8000000000000001 0x8000000000000002}}
    expect: {memory: {0x440: 532a}}
  - name: S64, on both sides of the base, of U8
    given: {a0: 0x410, memory: {0x407: a5a5a5, 0x417: a5a5a5}, tiles: {T#1: U8 | 254 88}}
    expect: {memory: {0x408: fe, 0x418: 58}}
  - name: S64, the greatest indices, of FP16
    given: {memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0x51d7, U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffd}}
    run: &run1 BSTART.MSCATTER.MASK FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43e: d751017c}}
  - name: S64, the least indices, of FP16
    given: {a0: 0x800000000000043f, memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0.686, U#1: S64 | 0x8000000000000001 0x8000000000000003}}
    run: *run1
    expect: {memory: {0x440: 017c7d39}}
  - name: S64, on both sides of the base, of FP16
    given: {a0: 0x410, memory: {0x406: a5a5a5a5a5a5, 0x416: a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0x10af}}
    run: *run1
    expect: {memory: {0x408: 017c, 0x418: af10}}
  - name: S64, the greatest indices, of FP32
    given: {memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x7d8aad92, U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffb}}
    run: &run2 BSTART.MSCATTER.MASK FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43c: 92ad8a7d0100807f}}
  - name: S64, the least indices, of FP32
    given:
      a0: 0x800000000000043f
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: FP32 | snan 0xe28f953f
        U#1: S64 | 0x8000000000000001 0x8000000000000005
    run: *run2
    expect: {memory: {0x440: 0100807f3f958fe2}}
  - name: S64, on both sides of the base, of FP32
    given: {a0: 0x410, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan 0x685e7b64}}
    run: *run2
    expect: {memory: {0x408: 0100807f, 0x418: 647b5e68}}
  - name: S64, the greatest indices, of U64
    given: {memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0x2eb5ed970ff7c4ea 0xa0a7132717d434df, U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffff7}}
    run: &run3 BSTART.MSCATTER.MASK U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x438: df34d4172713a7a0 eac4f70f97edb52e}}
  - name: S64, the least indices, of U64
    given: {a0: 0x800000000000043f, memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0x237fb276dad9375a 0x335ec81af3f79d18, U#1: S64 | 0x8000000000000001 0x8000000000000009}}
    run: *run3
    expect: {memory: {0x440: 5a37d9da76b27f23 189df7f31ac85e33}}
  - name: S64, on both sides of the base, of U64
    given: {a0: 0x410, memory: {0x400: (a5)*40}, tiles: {T#1: U64 | 0x3b155d0c09ca9823 0x59602202f1da4685}}
    run: *run3
    expect: {memory: {0x408: 2398ca090c5d153b, 0x418: 8546daf102226059}}

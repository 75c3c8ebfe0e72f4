id: PTO-AVS-BLOCK-MSCATTER-MASK-SCATTER-001
summary: "BSTART.MSCATTER.MASK: crossings, default dimensions, index types"
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: S64, rows: [-8 8]}
    M#1: {dtype: PRED, shape: [1, 2], rows: [1 1]}
run: |
  BSTART.MSCATTER.MASK U8
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOR a0
  B.IOT T#1, U#1, mask=1111
  B.IOT M#1, mask=1111, <last>
  BSTOP
cases:
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  given:
    tiles:
      U#1: {dtype: U32, shape: [1024, 1], pe_mask: 1110, valid: [1021, 1], cycle: 4080, step: -4}
      M#1:
        dtype: PRED
        shape: [1021, 1]
        valid: [1021, 1]
        repeat: true
        rows: |
          1
          0
          1
          0
          1
  cases:
  - name: local, 19 by 512 of TF32
    given:
      a0: 0x44c
      memory_size: 65536
      memory: {0x448: (a5)*38920}
      tiles:
        T#1:
          dtype: TF32
          shape: [32, 512]
          pe_mask: 0010
          valid: [19, 512]
          repeat: true
          rows: |
            snan 0x511f6000 0x1d414000 0xdff48000 3.14e34 0x97af0000 0x54d98000
            0xf3648000 1.51e28 0.1102 0xb6982000 0xf4bfa000 0x5096c000 0xa995c000
            0x17ae8000 0x9affc000 27264 0x65a6a000 0xfadec000 -505600 0x977d8000
            0xd53f4000 0xcee72000 0x3a9dc000 0x513ee000 0x1c900000 0x9680c000 0x88f72000
            13976 0xe7fc6000 0x128ae000 0x91a42000 0xd71ce000 0xb08b8000 0xf54cc000
        U#1: {dtype: U32, shape: [32, 512], pe_mask: 0010, valid: [19, 512], cycle: 38908, step: -4}
        M#1:
          dtype: PRED
          shape: [19, 512]
          pe_mask: 0010
          valid: [19, 512]
          repeat: true
          rows: |
            1*5 0 0
            1 1 1 0 1 0 0
            1 1 1 0 0 1 1
            1 0 1 1 0 0 1
            1*4 0 0 1
    run: |
      BSTART.MSCATTER.MASK TF32
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 19, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x44c: ((00403fd50020f788 a5a5a5a5a5a5a5a5 00e03e5100c09d3a a5a5a5a5)*73 00403fd50080ae17 (00807d9700e0f6c8 a5a5a5a5a5a5a5a5 0000d54600c0ff9a 0080ae17)*73 (008064f3a5a5a5a5 a5a5a5a500a0bff4 a5a5a5a500c0e13d 0020436e)*73 008064f30020807f (a5a5a5a5a5a5a5a5 0080c1780080f4df 0040411d00601f51 0020807f)*73 (00605a4600c04cf5 a5a5a5a5a5a5a5a5 0020a49100e08a12 0060fce7)*73 00605a46)*3 (00403fd50020f788 a5a5a5a5a5a5a5a5 00e03e5100c09d3a a5a5a5a5)*73 00403fd50080ae17 (00807d9700e0f6c8 a5a5a5a5a5a5a5a5 0000d54600c0ff9a 0080ae17)*73 (008064f3a5a5a5a5 a5a5a5a500a0bff4 a5a5a5a500c0e13d 0020436e)*73 008064f30020807f (a5a5a5a5a5a5a5a5 0080c1780080f4df 0040411d00601f51 0020807f)*73}}
  - name: local, 1021 by 19 of FP16
    given:
      a0: 0x432
      memory_size: 65536
      tile_capacity: 1048576
      memory: {0x430: (a5)*38802}
      tiles:
        T#1:
          dtype: FP16
          shape: [1024, 32]
          valid: [1021, 19]
          repeat: true
          rows: |
            snan 0x0ba2 -772.5 -53056 0xd673 0xafc1 58880
            0x8e10 0x043e 0.0744 5.99 0x8edc -0.3997 0x4d46
            -562 0.11816 -31200 0xd5db -0.0747 0x883b 19.6875
            0.04535 0.06805 0x14f9 -2.805 8.836 0x07d5 -317.25
            0xd246 0x7efb 0x7cc9 -1.771 -14328 0xff39 0.01915
        U#1: {dtype: U16, shape: [1024, 32], valid: [1021, 19], cycle: 38796, step: -2}
        M#1:
          dtype: PRED
          shape: [1021, 32]
          valid: [1021, 19]
          repeat: true
          rows: |
            0 1*5 0
            0 1 0 1 1 0 1
            0 0 0 1 0 1 1
            0 0 1*5
            1*5 0 1
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 19, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x432: (73d67afa09e2a20b a5a5a5a5c1af73d6 7afa09e2a20ba5a5 a5a5c1af73d67afa 09e2a20ba5a5fff2 16bfc97cfb7e46d2 e724a5a5fff216bf c97cfb7e46d2e724 a5a5fff216bfc97c fb7e46d26b489cc1 f914a5a5a5a5f5dc d5076b489cc1f914 a5a5a5a5f5dcd507 6b489cc1f914a5a5 a5a5a5a5dbd5a5a5 a5a5a5a5ec4c3b88 a5a5dbd5a5a5a5a5 a5a5ec4c3b88a5a5 dbd5a5a5a5a5a5a5 dc8efd45a5a53e04 a5a5464da5a5dc8e fd45a5a53e04a5a5 464da5a5dc8efd45 a5a53e04a5a5)*204 73d67afa09e2a20b a5a5a5a5c1af73d6 7afa09e2a20ba5a5 a5a5c1af73d67afa 09e2a20b}}
  - name: local, 67 by 256 of FP16
    given:
      a0: 0x40e
      memory_size: 65536
      tile_capacity: 524288
      memory: {0x40c: (a5)*34308}
      tiles:
        T#1:
          dtype: FP16
          shape: [128, 256]
          pe_mask: 1110
          valid: [67, 256]
          repeat: true
          rows: |
            snan -0.9575 0x9b40 0x0f70 -2.8e-5 -1.217 -1875
            0xaec8 0xa8a8 0x164c 51648 0x1068 0x12bb -3.178
            0x17da 0.2389 0x7f14 0x1a1c 0x1792 -117.25 10.05
            0xa57f 0xbdd0 0.00466 6.71875 0xcb3c 0.292 -1776
            707.5 -1632 -6.85 11160 0x9adc 0x8b2d 0x9b24
        U#1: {dtype: U16, shape: [128, 256], pe_mask: 1110, valid: [67, 256], cycle: 34302, step: -2}
        M#1:
          dtype: PRED
          shape: [67, 256]
          pe_mask: 1110
          valid: [67, 256]
          repeat: true
          rows: |
            0 1 1 0 1 1 1
            1 1 0 1 0 1 1
            1 0 0 1 1 0 0
            1 1 0 0 0 1 1
            1 0 1*5
    run: |
      BSTART.MSCATTER.MASK FP16
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 67, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x40e: ((4e7aa5a5a8a8c8ae 5bc2bb12a5a5)*36 4e7aa5a5a8a8c8ae (a5a5409ba9bba5a5 53e7debcd681)*36 a5a5409ba9bba5a5 (7371dac6a5a58761 249b2d8bdc9a)*36 7371dac6a5a58761 (a5a5a5a5d0bd7fa5 f0e6ac34a5a5)*36 a5a5a5a5d0bd7fa5 (1c1aa5a5a5a5da17 a5a5a5a59217)*36 1c1aa5a5a5a5da17)*13 (4e7aa5a5a8a8c8ae 5bc2bb12a5a5)*36 4e7aa5a5a8a8c8ae (a5a5409ba9bba5a5 53e7debcd681)*36 a5a5409ba9bb}}
  - name: local, 61 by 128 of U64
    given:
      a0: 0x428
      memory_size: 65536
      tile_capacity: 524288
      memory: {0x420: (a5)*62480}
      tiles:
        T#1:
          dtype: U64
          shape: [64, 128]
          valid: [61, 128]
          repeat: true
          rows: |
            0x9d9542dba9ccf53f 0x9e087698da27be01 0x944c24119c861015 0x659617d35ab7985e 0x7bc1c934dbe0dfd4 0x415676fd24bc163d 0x39f475f7107ea5d3
            0x46e86ced43dd1ffe 0x5f56dbf4560d8f62 0xd21d58b020335d48 0x5903b018661a12c2 0xf0913a495c2319eb 0xa6a948ad7a57b6c6 0x1403146a1d2383d1
            0x518b0239c2718802 0xef2cdfcde1f68f25 0x73316a49c2448a50 0x41110848f1b1f902 0xd21a0716a5e1bd49 0x8161c0ae1a1ec329 0x022b4f2808b14c3c
            0x327d79524f9cb0f7 0xb46d2a2d94459993 0x967375197e6168aa 0xe56684dd468a834d 0xb5718a8ac38e5cb2 0x921433ba4028249d 0x4a090fce3bd1d8e7
            0x4cedfe17a142261c 0x8992acd646f7044a 0x1104e0c8c2d300fa 0xb36b5b2a829d5b55 0x89462fe5609745bb 0x78c6a746d0983192 0xba53e62c7bc8890f
        U#1: {dtype: U32, shape: [64, 128], valid: [61, 128], cycle: 62456, step: -8}
        M#1:
          dtype: PRED
          shape: [61, 128]
          valid: [61, 128]
          repeat: true
          rows: |
            1 1 0 0 0 1 1
            1 0 1 1 1 0 1
            1 0 1*4 0
            0 1 0 1*4
            1 1 1 0 1 0 0
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 128, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x428: ((01be27da9876089e 3ff5cca9db42959d d3a57e10f775f439 3d16bc24fd765641 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5)*18 01be27da9876089e 3ff5cca9db42959d (4a04f746d6ac9289 1c2642a117feed4c a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 bb459760e52f4689 a5a5a5a5a5a5a5a5 fa00d3c2c8e00411)*18 4a04f746d6ac9289 1c2642a117feed4c (939945942d2a6db4 a5a5a5a5a5a5a5a5 e7d8d13bce0f094a 9d242840ba331492 b25c8ec38a8a71b5 4d838a46dd8466e5 a5a5a5a5a5a5a5a5)*18 939945942d2a6db4 a5a5a5a5a5a5a5a5 (a5a5a5a5a5a5a5a5 028871c239028b51 a5a5a5a5a5a5a5a5 29c31e1aaec06181 49bde1a516071ad2 02f9b1f148081141 508a44c2496a3173)*18 a5a5a5a5a5a5a5a5 028871c239028b51 (a5a5a5a5a5a5a5a5 fe1fdd43ed6ce846 d183231d6a140314 a5a5a5a5a5a5a5a5 eb19235c493a91f0 c2121a6618b00359 485d3320b0581dd2)*18 a5a5a5a5a5a5a5a5 fe1fdd43ed6ce846)*12 (01be27da9876089e 3ff5cca9db42959d d3a57e10f775f439 3d16bc24fd765641 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5)*18 01be27da9876089e 3ff5cca9db42959d}}
  - name: local, 259 by 64 of S16
    given:
      a0: 0x402
      memory_size: 65536
      memory: {0x400: (a5)*33156}
      tiles:
        T#1:
          dtype: S16
          shape: [512, 64]
          pe_mask: 1000
          valid: [259, 64]
          repeat: true
          rows: |
            -7428 13713 -3070 25869 5267 12632 16854
            14438 -2618 5629 24382 -25817 -4542 13895
            7317 8552 -25489 22288 -14000 10247 -1716
            -22358 -24754 -8121 12377 -11246 9184 32323
            -1703 -12657 1912 4570 26259 -2536 32440
        U#1: {dtype: U16, shape: [512, 64], pe_mask: 1000, valid: [259, 64], cycle: 33150, step: -2}
        M#1:
          dtype: PRED
          shape: [259, 64]
          pe_mask: 1000
          valid: [259, 64]
          repeat: true
          rows: |
            1*6 0
            1 1 1 0 1 1 0
            1 1 0 0 1 0 1
            1 0 0 0 1 1 0
            1 1 0 1 1 0 1
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 64, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x402: ((aaa8a5a5e02312d4 a5a5a5a5a5a5)*9 aaa8951c4cf9a5a5 (50c9a5a5a5a56821 951c4cf9a5a5)*8 50c9a5a5a5a56821 951c6638a5a542ee (279ba5a5fd15c6f5 6638a5a542ee)*8 279ba5a5fd15c6f5 6638fce2a5a55831 (93140d6502f49135 fce2a5a55831)*8 93140d6502f49135 fce259f9b87ea5a5 (9366da11a5a58fce 59f9b87ea5a5)*8 9366da11a5a58fce 59f9)*51 (aaa8a5a5e02312d4 a5a5a5a5a5a5)*9 aaa8951c4cf9a5a5 (50c9a5a5a5a56821 951c4cf9a5a5)*8 50c9a5a5a5a56821 951c6638a5a542ee (279ba5a5fd15c6f5 6638a5a542ee)*8 279ba5a5fd15c6f5 6638fce2a5a55831 (93140d6502f49135 fce2a5a55831)*8 93140d6502f49135 fce2}}
  - name: local, 67 by 128 of HiF8
    given:
      a0: 0x405
      memory_size: 16384
      memory: {0x404: (a5)*8578}
      tiles:
        T#1:
          dtype: HiF8
          shape: [128, 128]
          pe_mask: 0010
          valid: [67, 128]
          repeat: true
          rows: |
            3072 nan 0x3f 0xfa 0.03125 0.375 0xdc
            5e-5 -0.875 512 12288 -96 -16 -0.0005
            -2.75 3.75 2.5 0xd6 0xb9 192 0.21875
            1.5 -5e-7 -224 -40 0.03125 0x55 9
            0.625 -0.125 11 0xd9 0.09375 192 -1024
        U#1: {dtype: U32, shape: [128, 128], pe_mask: 0010, valid: [67, 128], cycle: 8575, step: -1}
        M#1:
          dtype: PRED
          shape: [67, 128]
          pe_mask: 0010
          valid: [67, 128]
          repeat: true
          rows: |
            0*4 1 0 0
            0 1*6
            1*7
            0 1 1 0 0 1 0
            1*5 0 1
    run: |
      BSTART.MSCATTER.MASK HiF8
      C.B.DIMI 128, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x405: ((9ea5f6c0ca6b62)*18 9ea5a5a5a5a554a5 (a5a5a5a5a554a5)*17 a5a5a5b81ae4a552 (d92bb81ae4a552)*17 d92bb81a82a5a555 (a5a5cf82a5a555)*17 a5a5cf82a517933e (4eb9d61217933e)*17 4eb9d6121793)*13 (9ea5f6c0ca6b62)*18 9ea5a5a5a5a554a5 (a5a5a5a5a554a5)*16 a5a5a5a5a554}}
  - name: local, 13 by 512 of U64
    given:
      a0: 0x428
      memory_size: 65536
      memory: {0x420: (a5)*53264}
      tiles:
        T#1:
          dtype: U64
          shape: [16, 512]
          pe_mask: 1100
          valid: [13, 512]
          repeat: true
          rows: |
            0x22901cf6b70da917 0xb41e77f95d30381a 0x36aec0697e02538c 0x7343b98510e1a727 0x1cd3622db9f3c4ce 0xda876be54003ccc7 0x8eaec0b669f430ca
            0x2fb5f4abee408896 0xf38668d8530471ef 0xaa50112913e90cbf 0xc034df6053352a46 0x965b2c8734afd3ad 0x7a26b79d47f5b8c9 0x65a4248792c90602
            0x08d502e651888ab4 0xdd73e76db851f684 0x404ef4c8304e6154 0x393c31514279c373 0xd846aee34ee6c044 0xde878c9995a340aa 0x4a256ffcaa461369
            0xaefabf9a056ff1a6 0x401cc6395e993074 0xba90e402dc9b7ea2 0xa5cedb97722952b3 0x5da3dd2d296bcf44 0x6685b6a16eac19e4 0x1d32eace3fb32181
            0x2433804a08efb5c8 0xe0ebb67b97ec89a7 0xd3450218bf910808 0x1d4ab78ccc76c03e 0x129a4df8375c06cb 0xe079bbb53f8ec007 0xf6f31f8e0ffa6271
        U#1: {dtype: U32, shape: [16, 512], pe_mask: 1100, valid: [13, 512], cycle: 53240, step: -8}
        M#1:
          dtype: PRED
          shape: [13, 512]
          pe_mask: 1100
          valid: [13, 512]
          repeat: true
          rows: |
            1*5 0 1
            1 0*5 1
            1 0 1 1 0 1 1
            1 1 1 0 0 1 1
            0 1 0 1*4
    run: |
      BSTART.MSCATTER.MASK U64
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x428: ((b48a8851e602d508 691346aafc6f254a aa40a395998c87de a5a5a5a5a5a5a5a5 73c3794251313c39 54614e30c8f44e40 a5a5a5a5a5a5a5a5)*73 b48a8851e602d508 (968840eeabf4b52f 0206c9928724a465 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5)*73 968840eeabf4b52f (17a90db7f61c9022 ca30f469b6c0ae8e a5a5a5a5a5a5a5a5 cec4f3b92d62d31c 27a7e11085b94373 8c53027e69c0ae36 1a38305df9771eb4)*73 17a90db7f61c9022 (a5a5a5a5a5a5a5a5 7162fa0f8e1ff3f6 07c08e3fb5bb79e0 cb065c37f84d9a12 3ec076cc8cb74a1d a5a5a5a5a5a5a5a5 a789ec977bb6ebe0)*73 a5a5a5a5a5a5a5a5 (a6f16f059abffaae 8121b33fceea321d e419ac6ea1b68566 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a27e9bdc02e490ba 7430995e39c61c40)*73 a6f16f059abffaae)*2 (b48a8851e602d508 691346aafc6f254a aa40a395998c87de a5a5a5a5a5a5a5a5 73c3794251313c39 54614e30c8f44e40 a5a5a5a5a5a5a5a5)*73 b48a8851e602d508 (968840eeabf4b52f 0206c9928724a465 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5)*73 968840eeabf4b52f (17a90db7f61c9022 ca30f469b6c0ae8e a5a5a5a5a5a5a5a5 cec4f3b92d62d31c 27a7e11085b94373 8c53027e69c0ae36 1a38305df9771eb4)*73 17a90db7f61c9022}}
  - name: local, 1021 by 8 of S64
    given:
      a0: 0x4f8
      memory_size: 131072
      memory: {0x4f0: (a5)*65360}
      tiles:
        T#1:
          dtype: S64
          shape: [1024, 8]
          pe_mask: 0001
          valid: [1021, 8]
          repeat: true
          rows: |
            0x4a6eb1fcfa1d1f02 0x5449f5ed05659a16 0xe921e592eca831e1 0x8cd56509edc2076b 0x2b4903a6b2a7029e 0x908e3b548559aaa8 0xcc5a606b865d2454
            0x6826669c606ad509 0x3a3cd6af501a25c5 0xafd54a025474a344 0xfd804562da84cf56 0x9681acad4bd1aa35 0x8bfe6f7953cc6c13 0xc21aedf2a6d8e4f0
            0x38e2eb4ca727884c 0x6d57108d823555d3 0xd0a0b4f7191115cb 0x12724db39cc45f4f 0xd03aa4f6f92c8707 0xc680156844c5f087 0xa3eb5b7c799925c0
            0xc5bfbf7cc858b8b9 0x089388958024799d 0xbc74ed2507425ce9 0xee0ef9e3afd4a9e6 0x245a0eb4a3096550 0xbaf2485d94a9ab50 0xbaaa8fa330c19b40
            0xc587f242b46ddbaa 0xf69325ff25f488f5 0x61a17da0d2dc376c 0x36ad04b41709e95a 0x096cc4b19eb339ae 0x580a7d0474402f28 0xf4f7b51397735967
        U#1: {dtype: U32, shape: [1024, 8], pe_mask: 0001, valid: [1021, 8], cycle: 65336, step: -8}
        M#1:
          dtype: PRED
          shape: [1021, 8]
          pe_mask: 0001
          valid: [1021, 8]
          repeat: true
          rows: |
            1 0 1*4 0
            1 0 0 1 1 1 0
            1*5 0 1
            1 1 0 0 0 1 1
            0 1 1 0 1 1 0
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x4f8: (021f1dfafcb16e4a a5a5a5a5a5a5a5a5 a8aa5985543b8e90 9e02a7b2a603492b 6b07c2ed0965d58c e131a8ec92e521e9 a5a5a5a5a5a5a5a5 021f1dfafcb16e4a a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 282f4074047d0a58 ae39b39eb1c46c09 a5a5a5a5a5a5a5a5 6c37dcd2a07da161 f588f425ff2593f6 a5a5a5a5a5a5a5a5 b9b858c87cbfbfc5 409bc130a38faaba 50aba9945d48f2ba a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 9d79248095889308 b9b858c87cbfbfc5 4c8827a74cebe238 c02599797c5beba3 a5a5a5a5a5a5a5a5 07872cf9f6a43ad0 4f5fc49cb34d7212 cb151119f7b4a0d0 d35535828d10576d 4c8827a74cebe238 09d56a609c662668 a5a5a5a5a5a5a5a5 136ccc53796ffe8b 35aad14badac8196 56cf84da624580fd a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 09d56a609c662668)*204 021f1dfafcb16e4a a5a5a5a5a5a5a5a5 a8aa5985543b8e90 9e02a7b2a603492b 6b07c2ed0965d58c e131a8ec92e521e9 a5a5a5a5a5a5a5a5 021f1dfafcb16e4a}}
  - name: local, 259 by 3 of HF32
    given:
      a0: 0x474
      memory_size: 8192
      memory: {0x470: (a5)*3116}
      tiles:
        T#1:
          dtype: HF32
          shape: [512, 4]
          pe_mask: 1110
          valid: [259, 3]
          repeat: true
          rows: |
            snan 0x0cbe5000 0x652cf000
            0x7e597000 0x87aa7000 0x9e5dd000
            0x100d8000 0x5b508000 0xa3830000
            0x65bb1000 0xf4bfe000 -30.734
            0x54152000 0xafe1a000 0x5da51000
        U#1: {dtype: U32, shape: [512, 4], pe_mask: 1110, valid: [259, 3], cycle: 3104, step: -4}
        M#1:
          dtype: PRED
          shape: [259, 4]
          pe_mask: 1110
          valid: [259, 3]
          repeat: true
          rows: |
            1 0 1
            1 0 1
            1 1 1
            0 0 1
            1 0 1
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x474: (00e0f5c1a5a5a5a5 a5a5a5a5000083a3 0080505b00800d10 00d05d9ea5a5a5a5 0070597e00f02c65 a5a5a5a50010807f 0010a55da5a5a5a5 00201554)*51 00e0f5c1a5a5a5a5 a5a5a5a5000083a3 0080505b00800d10 00d05d9ea5a5a5a5 0070597e00f02c65 a5a5a5a50010807f}}
  - name: local, 67 by 32 of HiF8
    given:
      a0: 0x413
      memory: {0x412: (a5)*2146}
      tiles:
        T#1:
          dtype: HiF8
          shape: [128, 32]
          valid: [67, 32]
          repeat: true
          rows: |
            3 0x5b -2e-5 16 80 0xd5 -2.5
            0xbd -160 0.03125 0.00012 -4.5 256 -56
            0.014 11 4.5 16 -14 -256 -10
            0.125 0xdc 0x55 -2.75 -0.875 10 -7
            1.125 5.5 0xf8 0.0005 -0.625 0x72 -3
        U#1: {dtype: U32, shape: [128, 32], valid: [67, 32], cycle: 2143, step: -1}
        M#1:
          dtype: PRED
          shape: [67, 32]
          valid: [67, 32]
          repeat: true
          rows: |
            1 0 0 0 1 1 0
            1 1 0 1 0 1 1
            0 1*4 0 0
            1 0 1*5
            1 1 1 0 0 1 1
    run: |
      BSTART.MSCATTER.MASK HiF8
      C.B.DIMI 32, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x413: (7aa5cdbdc760a57a a5cdbdc760a57aa5 cdbdc760a57aa5cd bdc760a57aa5cdbd a5a5a514a5d549a5 a5a514a5d549a5a5 a514a5d549a5a5a5 14a5d549a5a5a514 a5f823099472a5a5 f823099472a5a5f8 23099472a5a5f823 099472a5a5f82309 9355a538a62a9e93 55a538a62a9e9355 a538a62a9e9355a5 38a62a9e9355a538 40212ba5a5a5ae40 212ba5a5a5ae4021 2ba5a5a5ae40212b a5a5a5ae40212ba5)*13 7aa5cdbdc760a57a a5cdbdc760a57aa5 cdbdc760a57aa5cd bdc760a57aa5cdbd a5a5a514a5d549a5 a5a514a5d549a5a5 a514a5d549a5a5a5 14a5d549a5a5a514}}
  - name: local, 61 by 35 of FP16
    given:
      a0: 0x42a
      memory_size: 8192
      memory: {0x428: (a5)*4274}
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 1110
          valid: [61, 35]
          repeat: true
          rows: |
            snan 49.625 0x822c 6.05e-5 0.1035 0xa490 -4012
            0x8f53 3.67 -1.6875 -0.1769 -82.5 255.25 0.0778
            -9600 0x09fe 0x884a 0.07605 -892 0x02dc 0.0713
            9.1875 0x1ef5 -0.2438 -10656 0.03384 -3.115 -0.0374
            0.06128 2031 -6744 -0.1063 0x18b7 0x52c7 0xfe6a
        U#1: {dtype: U32, shape: [64, 64], pe_mask: 1110, valid: [61, 35], cycle: 4268, step: -2}
        M#1:
          dtype: PRED
          shape: [61, 64]
          pe_mask: 1110
          valid: [61, 35]
          repeat: true
          rows: |
            1 1 0 1 1 0 1
            1 1 1 0 1 1 1
            0 1 0 1 0 1 0
            0 0 1 1 1 0 0
            1*6 0
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 35, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x42a: ((d6eba5a5a02ef703 a5a53452017c)*5 (a5a5c752b718ceae 96eeef67d82b)*5 (a5a5a5a5552834f1 cdb3a5a5a5a5)*5 (a5a5dc02a5a5de2c a5a5fe09a5a5)*5 (fb2cfa5b28d5a5a5 c0be5743538f)*5)*12 (d6eba5a5a02ef703 a5a53452017c)*5}}
  - name: local, 3 by 131 of U64
    given:
      a0: 0x408
      memory_size: 8192
      memory: {0x400: (a5)*3160}
      tiles:
        T#1:
          dtype: U64
          shape: [4, 256]
          pe_mask: 1000
          valid: [3, 131]
          repeat: true
          rows: |
            0x6e8ed7af7174996e 0x47c1c562e8a5486c 0x17ca6f3a6249ea3b 0xa404cc02640c55e8 0x30ad9cb6e59305ad 0x66e612dc7259814d 0xa4644679a7dd13bf
            0x415c8198e3d0e05b 0x8bcdaac0304f841b 0x2d66a71dae275955 0x95209a7986e555d8 0x67d4307f08719411 0x3fff84d4b60288e1 0x26ec4c08a2db642e
            0x156b945114b240b9 0x0621740f54eca332 0xc055b0c9bfd737a2 0xbd8842773e73c974 0xeb94d38bc33c9485 0x9b760a585a708224 0x46dfa27f654f03c2
        U#1: {dtype: U32, shape: [4, 256], pe_mask: 1000, valid: [3, 131], cycle: 3136, step: -8}
        M#1:
          dtype: PRED
          shape: [3, 256]
          pe_mask: 1000
          valid: [3, 131]
          repeat: true
          rows: |
            0 1 0 1 0 1 1
            1 1 1 0 1 1 1
            0 0 1 0 1 1 1
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x408: (85943cc38bd394eb a5a5a5a5a5a5a5a5 a237d7bfc9b055c0 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 c2034f657fa2df46 2482705a580a769b)*18 85943cc38bd394eb a5a5a5a5a5a5a5a5 a237d7bfc9b055c0 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 (119471087f30d467 a5a5a5a5a5a5a5a5 555927ae1da7662d 1b844f30c0aacd8b 5be0d0e398815c41 2e64dba2084cec26 e18802b6d484ff3f)*18 119471087f30d467 a5a5a5a5a5a5a5a5 555927ae1da7662d 1b844f30c0aacd8b 5be0d0e398815c41 (a5a5a5a5a5a5a5a5 e8550c6402cc04a4 a5a5a5a5a5a5a5a5 6c48a5e862c5c147 a5a5a5a5a5a5a5a5 bf13dda7794664a4 4d815972dc12e666)*18 a5a5a5a5a5a5a5a5 e8550c6402cc04a4 a5a5a5a5a5a5a5a5 6c48a5e862c5c147}}
  - name: local, 1 by 512 of S32
    given:
      a0: 0x434
      memory: {0x430: (a5)*2056}
      tiles:
        T#1: {dtype: S32, shape: [1, 512], valid: [1, 512], repeat: true, rows: [0xfb008118 0x116c3cca 0x31c65b36 0x597e4f8c 0x03c9b209 0xe6640484 0x35c940e7]}
        U#1: {dtype: U32, shape: [1, 512], valid: [1, 512], cycle: 2044, step: -4}
        M#1: {dtype: PRED, shape: [1, 512], valid: [1, 512], repeat: true, rows: [1*4 0 1 0]}
    run: |
      BSTART.MSCATTER.MASK S32
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x434: (188100fba5a5a5a5 840464e6a5a5a5a5 8c4f7e59365bc631 ca3c6c11)*73 188100fb}}
  - name: local, 3 by 512 of FP32
    given:
      a0: 0x40c
      memory_size: 8192
      memory: {0x408: (a5)*6152}
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 512]
          valid: [3, 512]
          repeat: true
          rows: |
            snan 0x426ecaea 0xf4b7783d 0x365d06e4 0x74424203 0x41fdd737 0x7061faed
            0x7608887d 0x54ccf8b6 0xf3c4961f 0xcacfadd9 0x82388deb 0x7b634a3b 0xe1779370
            0xec4edaad 0x4e266173 0xd0ea52e5 0x861d0069 0x5fd3d612 0x0e79b936 0xbb28c800
        U#1: {dtype: U32, shape: [4, 512], valid: [3, 512], cycle: 6140, step: -4}
        M#1:
          dtype: PRED
          shape: [3, 512]
          valid: [3, 512]
          repeat: true
          rows: |
            1 1 0 0 1 1 1
            1 0 0 1*4
            1*4 0 0 0
    run: |
      BSTART.MSCATTER.MASK FP32
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40c: (adda4eeca5a5a5a5 a5a5a5a5a5a5a5a5 69001d86e552ead0 7361264e)*73 adda4eec7d880876 (709377e13b4a637b eb8d3882d9adcfca a5a5a5a5a5a5a5a5 7d880876)*73 (0100807fedfa6170 37d7fd4103424274 a5a5a5a5a5a5a5a5 eaca6e42)*73 0100807f}}
  - name: local, 19 by 128 of E3M2
    given:
      a0: 0x415
      memory: {0x414: (a5)*2434}
      tiles:
        T#1:
          dtype: E3M2
          shape: [32, 128]
          pe_mask: 1100
          valid: [19, 128]
          repeat: true
          rows: |
            -0.0625 -0.375 12 -1.5 -3.5 0.0625 0.75
            -20 24 -8 -3 10 8 0.125
            0.3125 2 0.25 0.75 6 -24 -28
            12 1.5 -1.25 -0.375 -14 0.125 0.875
            0.375 -0.125 0.1875 -12 -10 -4 -0
        U#1: {dtype: U32, shape: [32, 128], pe_mask: 1100, valid: [19, 128], cycle: 2431, step: -1}
        M#1:
          dtype: PRED
          shape: [19, 128]
          pe_mask: 1100
          valid: [19, 128]
          repeat: true
          rows: |
            0 1 1 1 0 1 0
            1 1 0 1 0 0 1
            1 0 0 0 1 1 1
            0 1*6
            1 1 0 1 0 1 1
    run: |
      BSTART.MSCATTER.MASK E3M2
      C.B.DIMI 128, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x415: ((0ea50b023b262d)*18 0ea5a5053f3e16a5 (a5a5053f3e16a5)*17 a5a5051e3d02a5a5 (32a51e3d02a5a5)*17 32a51e3d26a5a501 (a52e1a26a5a501)*17 a52e1a26a5220620 (34a53aa5220620)*17 34a53aa52206)*3 (0ea50b023b262d)*18 0ea5a5053f3e16a5 (a5a5053f3e16a5)*17 a5a5051e3d02a5a5 (32a51e3d02a5a5)*17 32a51e3d26a5a501 (a52e1a26a5a501)*17 a52e1a26}}
  - name: local, 1021 by 1 of FP64
    given:
      a0: 0x438
      memory_size: 16384
      memory: {0x430: (a5)*8184}
      tiles:
        T#1:
          dtype: FP64
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          rows: |
            snan
            0xbe6963fb3e2089ba
            0xa60c902a6ef6ec12
            0x1cf71503fdf4f0ea
            0xe8e77504fbe934c3
        U#1: {dtype: U32, shape: [1024, 1], valid: [1021, 1], cycle: 8160, step: -8}
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x438: (010000000000f07f c334e9fb0475e7e8 a5a5a5a5a5a5a5a5 12ecf66e2a900ca6 a5a5a5a5a5a5a5a5)*204 010000000000f07f}}
  - name: local, 67 by 35 of U8
    given:
      a0: 0x419
      memory: {0x418: (a5)*2347}
      tiles:
        T#1:
          dtype: U8
          shape: [128, 64]
          valid: [67, 35]
          repeat: true
          rows: |
            233 9 23 88 129 254 253
            248 83 40 56 202 151 195
            216 168 50 71 212 102 249
            248 140 210 206 197 20 112
            186 63 172 81 71 113 14
        U#1: {dtype: U32, shape: [128, 64], valid: [67, 35], cycle: 2344, step: -1}
        M#1:
          dtype: PRED
          shape: [67, 64]
          valid: [67, 35]
          repeat: true
          rows: |
            1 1 0 1 0 1 0
            0 1 0 0 1 1 1
            0 1*4 0 1
            1 1 1 0 0 0 1
            1 1 1 0 1 1 1
    run: |
      BSTART.MSCATTER.MASK U8
      C.B.DIMI 35, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x419: (c397caa5a553a5c3 97caa5a553a5c397 caa5a553a5c397ca a5a553a5c397caa5 a553a5a5fea558a5 09e9a5fea558a509 e9a5fea558a509e9 a5fea558a509e9a5 fea558a509e90e71 47a5ac3fba0e7147 a5ac3fba0e7147a5 ac3fba0e7147a5ac 3fba0e7147a5ac3f ba70a5a5a5d28cf8 70a5a5a5d28cf870 a5a5a5d28cf870a5 a5a5d28cf870a5a5 a5d28cf8f9a5d447 32a8a5f9a5d44732 a8a5f9a5d44732a8 a5f9a5d44732a8a5 f9a5d44732a8a5)*13 c397caa5a553a5c3 97caa5a553a5c397 caa5a553a5c397ca a5a553a5c397caa5 a553a5a5fea558a5 09e9a5fea558a509 e9a5fea558a509e9 a5fea558a509e9a5 fea558a509e9}}
  - name: local, 19 by 256 of HiF8
    given:
      a0: 0x41d
      memory_size: 8192
      memory: {0x41c: (a5)*4866}
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 256]
          valid: [19, 256]
          repeat: true
          rows: |
            3.75 0xf4 0x5b 2.75 -4 11 0x3f
            -8 -1e-6 -224 0xd8 0.25 0x3d -2.5
            24576 -384 0.21875 7.5 -1e-6 2.5 0x74
            -2.25 0.40625 0xde 0x53 -0.8125 0.8125 2048
            -0.25 0xd6 -7 4.5 5 48 160
        U#1: {dtype: U32, shape: [32, 256], valid: [19, 256], cycle: 4863, step: -1}
        M#1:
          dtype: PRED
          shape: [19, 256]
          valid: [19, 256]
          repeat: true
          rows: |
            1*7
            1 1 1 0 0 1 1
            1 0*5 1
            0 1*4 0 1
            0 1 1 1 0 1 0
    run: |
      BSTART.MSCATTER.MASK HiF8
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 19, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41d: ((53de35a566a59d)*36 53de35a5a5a5a56d (74a5a5a5a5a56d)*36 (a5cf83a8923da5)*36 a5cf83a8135bf417 (3f2ba0135bf417)*36 (21a6d6a5a546a5)*36 21a6d6a5)*3 (53de35a566a59d)*36 53de35a5a5a5a56d (74a5a5a5a5a56d)*36 (a5cf83a8923da5)*36 a5cf83a8135bf417 (3f2ba0135bf417)*36}}
  - name: local, 1 by 256 of FP64
    given:
      a0: 0x4e8
      memory: {0x4e0: (a5)*2064}
      tiles:
        T#1: {dtype: FP64, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [snan 0xf4980af6f2638bd0 0x7acc0b3d65fad093 0x6c79a257e6f72108 0x2c693007d46d14a4 0x05f3a36e3c1104fb 0x1a8133afe4944a4d]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, valid: [1, 256], cycle: 2040, step: -8}
        M#1: {dtype: PRED, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [1*4 0 1 0]}
    run: |
      BSTART.MSCATTER.MASK FP64
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x4e8: (0821f7e657a2796c 93d0fa653d0bcc7a d08b63f2f60a98f4 010000000000f07f a5a5a5a5a5a5a5a5 fb04113c6ea3f305 a5a5a5a5a5a5a5a5)*36 0821f7e657a2796c 93d0fa653d0bcc7a d08b63f2f60a98f4 010000000000f07f}}
  - name: local, 3 by 259 of TF32
    given:
      a0: 0x424
      memory_size: 8192
      memory: {0x420: (a5)*3116}
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 512]
          pe_mask: 0001
          valid: [3, 259]
          repeat: true
          rows: |
            snan 0x0d27c000 0x982c0000 0x920fc000 0x14ee6000 0x3a502000 0x8bb8e000
            0xa72da000 0xd9416000 0xaf362000 0xd234a000 0xa3886000 0x073f2000 -3958
            0x0ea98000 0x8e678000 0xc22ce000 0x8baa4000 0x5e6b2000 0x00372000 0xd487a000
        U#1: {dtype: U32, shape: [4, 512], pe_mask: 0001, valid: [3, 259], cycle: 3104, step: -4}
        M#1:
          dtype: PRED
          shape: [3, 512]
          pe_mask: 0001
          valid: [3, 259]
          repeat: true
          rows: |
            0 1*4 0 0
            1 0 1 1 1 0 1
            1*4 0 0 1
    run: |
      BSTART.MSCATTER.MASK TF32
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x424: (00a087d4a5a5a5a5 a5a5a5a50040aa8b 00e02cc20080678e 0080a90e)*37 (006077c5a5a5a5a5 006088a300a034d2 002036afa5a5a5a5 00a02da7)*37 (a5a5a5a5a5a5a5a5 0060ee1400c00f92 00002c9800c0270d a5a5a5a5)*36 a5a5a5a5a5a5a5a5 0060ee1400c00f92 00002c9800c0270d}}
  - name: local, 1 by 512 of S64
    given:
      a0: 0x4d8
      memory_size: 8192
      memory: {0x4d0: (a5)*4112}
      tiles:
        T#1: {dtype: S64, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [0x0ccce550899cf324 0xfeea496b44825b6c 0x97aa31ef6ad24b9a 0x3009e2d7c66cebd5 0xd763b8236c00268b 0xfccbfa8e4857cccc 0x0427fe2cb1ae0b6c]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 1110, valid: [1, 512], cycle: 4088, step: -8}
        M#1: {dtype: PRED, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [1 0 1 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK S64
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x4d8: (24f39c8950e5cc0c 6c0baeb12cfe2704 cccc57488efacbfc a5a5a5a5a5a5a5a5 d5eb6cc6d7e20930 9a4bd26aef31aa97 a5a5a5a5a5a5a5a5)*73 24f39c8950e5cc0c}}
  - name: local, 1021 by 1 of FP32
    given:
      a0: 0x46c
      memory_size: 8192
      memory: {0x468: (a5)*4092}
      tiles:
        T#1:
          dtype: FP32
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          rows: |
            snan
            0xc58f4060
            0x1e8f59e3
            0xcce075ac
            0x8ac5c41c
        U#1: {dtype: U32, shape: [1024, 1], valid: [1021, 1], cycle: 4080, step: -4}
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x46c: (0100807f1cc4c58a a5a5a5a5e3598f1e a5a5a5a5)*204 0100807f}}
  - name: local, 1021 by 1 of U32
    given:
      a0: 0x40c
      memory_size: 8192
      memory: {0x408: (a5)*4092}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          pe_mask: 1110
          valid: [1021, 1]
          repeat: true
          rows: |
            0xb75669ce
            0x1ed5ea51
            0x6c578721
            0x94f1a521
            0x8062b254
        M#1:
          dtype: PRED
          shape: [1021, 1]
          pe_mask: 1110
          valid: [1021, 1]
          repeat: true
          rows: |
            1
            1
            0
            0
            1
    run: |
      BSTART.MSCATTER.MASK U32
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x40c: (ce6956b754b26280 a5a5a5a5a5a5a5a5 51ead51e)*204 ce6956b7}}
  - name: local, 61 by 19 of S8
    given:
      a0: 0x415
      memory: {0x414: (a5)*1161}
      tiles:
        T#1:
          dtype: S8
          shape: [64, 32]
          pe_mask: 1100
          valid: [61, 19]
          repeat: true
          rows: |
            -42 71 -28 -68 -19 86 -76
            -21 45 -74 -13 -38 -93 19
            93 20 -128 85 75 72 63
            46 -31 -103 -38 68 65 -122
            -59 16 -12 -56 48 107 -107
        U#1: {dtype: U32, shape: [64, 32], pe_mask: 1100, valid: [61, 19], cycle: 1158, step: -1}
        M#1:
          dtype: PRED
          shape: [61, 32]
          pe_mask: 1100
          valid: [61, 19]
          repeat: true
          rows: |
            0 1*6
            1 1 0 1 0 0 1
            1 0 1 0 0 1 1
            1 0 0 1*4
            1 0 1 1 0 1 0
    run: |
      BSTART.MSCATTER.MASK S8
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x415: (edbce447a5b456ed bce447a5b456edbc e447a5a5c8f4a5c5 a56ba5c8f4a5c5a5 6ba5c8f4a5c544da a5a52e864144daa5 a52e864144daa5a5 2ea5a580a55d3f48 a5a580a55d3f48a5 a580a55da5f3a52d eb13a5a5f3a52deb 13a5a5f3a52deb)*12 edbce447a5b456ed bce447a5b456edbc e447}}
  - name: local, 3 by 256 of U16
    given:
      a0: 0x406
      memory: {0x404: (a5)*1540}
      tiles:
        T#1:
          dtype: U16
          shape: [4, 256]
          pe_mask: 1100
          valid: [3, 256]
          repeat: true
          rows: |
            6458 42066 21683 42094 46794 32442 29381
            21158 7352 38511 43285 40081 8308 38839
            30393 31701 29799 46979 55593 53025 16012
        U#1: {dtype: U32, shape: [4, 256], pe_mask: 1100, valid: [3, 256], cycle: 1534, step: -2}
        M#1:
          dtype: PRED
          shape: [3, 256]
          pe_mask: 1100
          valid: [3, 256]
          repeat: true
          rows: |
            0 1 0 1 0 1 1
            1*4 0 1 1
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x406: (83b7a5a5d57ba5a5 8c3e21cfa5a5)*36 83b7a5a5d57ba5a5 (15a96f96b81ca652 b7977420a5a5)*36 15a96f96b81ca652 (6ea4a5a552a4a5a5 c572ba7ea5a5)*36 6ea4a5a552a4}}
  - name: local, 3 by 512 of BF16
    given:
      a0: 0x41a
      memory_size: 8192
      memory: {0x418: (a5)*3076}
      tiles:
        T#1:
          dtype: BF16
          shape: [4, 512]
          pe_mask: 1110
          valid: [3, 512]
          repeat: true
          rows: |
            snan 0xb11c 0xdd1c 0x9450 0xe9b6 0x2061 4.2e16
            0x9025 22016 0xf3be 0xdcd4 -5.37e8 0x8052 2.87e17
            0xddaa 9.8e-11 -3.2e30 0x82bc -4.46e9 7.67e24 0xf830
        U#1: {dtype: U32, shape: [4, 512], pe_mask: 1110, valid: [3, 512], cycle: 3070, step: -2}
        M#1:
          dtype: PRED
          shape: [3, 512]
          pe_mask: 1110
          valid: [3, 512]
          repeat: true
          rows: |
            1 1 1 0 1 0 1
            0 1 1 0 1 0 1
            1*4 0 0 1
    run: |
      BSTART.MSCATTER.MASK BF16
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x41a: (aadd30f8a5a5a5a5 bc8222f2d82e)*73 aadda5a57f5ca5a5 (00cea5a5bef3ac46 a5a57f5ca5a5)*72 00cea5a5bef3ac46 a5a5817f155ba5a5 (b6e9a5a51cdd1cb1 817f155ba5a5)*72 b6e9a5a51cdd1cb1 817f}}
  - name: local, 13 by 259 of E2M3
    given:
      a0: 0x409
      memory_size: 8192
      memory: {0x408: (a5)*3369}
      tiles:
        T#1:
          dtype: E2M3
          shape: [16, 512]
          pe_mask: 1000
          valid: [13, 259]
          repeat: true
          rows: |
            -1.25 -0.5 -2.25 2 -7 -0.375 3.75
            -1.375 1.375 -2 1.875 0.25 2.75 -0.25
            -5.5 0.875 3 1.5 -3.25 0.75 -3.75
            1 2.75 -1.875 -4.5 -0.375 3.5 4.5
            4 -6 0.25 -4 2.75 -1.75 6.5
        U#1: {dtype: U32, shape: [16, 512], pe_mask: 1000, valid: [13, 259], cycle: 3366, step: -1}
        M#1:
          dtype: PRED
          shape: [13, 512]
          pe_mask: 1000
          valid: [13, 259]
          repeat: true
          rows: |
            0 1 1 1 0 1 1
            0 1 1 0 0 1 1
            0 1 1 1 0 0 1
            1 0 0 1*4
            1 1 0 1 1 1 0
    run: |
      BSTART.MSCATTER.MASK E2M3
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x409: ((37a5a50c1407a5)*37 (2213a5a5300ba5)*37 (1723a5103124a5)*37 (a52e1338a53c18)*37 (19162339a5a508)*37)*2 (37a5a50c1407a5)*37 (2213a5a5300ba5)*37 (1723a5103124a5)*36 1723a5103124}}
  - name: local, 3 by 512 of S16
    given:
      a0: 0x43a
      memory_size: 8192
      memory: {0x438: (a5)*3076}
      tiles:
        T#1:
          dtype: S16
          shape: [4, 512]
          valid: [3, 512]
          repeat: true
          rows: |
            -13312 -11752 24800 30362 32064 -25492 12946
            18093 -21530 -30890 -14869 25809 -3792 2061
            24918 31927 6823 -14004 -32703 28338 13984
        U#1: {dtype: U32, shape: [4, 512], valid: [3, 512], cycle: 3070, step: -2}
        M#1:
          dtype: PRED
          shape: [3, 512]
          valid: [3, 512]
          repeat: true
          rows: |
            1 0 1 0 1 1 1
            0 1 1 1 0 1 0
            1 0 1 1 1 0 1
    run: |
      BSTART.MSCATTER.MASK S16
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x43a: (5661a036a5a54180 4cc9a71aa5a5)*73 5661a5a5a5a530f1 (a5a5ebc55687e6ab a5a5a5a530f1)*72 a5a5ebc55687e6ab (a5a500cc92326c9c 407da5a5e060)*73 a5a500cc}}
  - name: local, 13 by 131 of E4M3
    given:
      a0: 0x401
      memory: {0x400: (a5)*1705}
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 256]
          pe_mask: 0001
          valid: [13, 131]
          repeat: true
          rows: |
            88 0x82 -0.021 0.025 0.34375 0.5 0x23
            0xa7 0x99 128 14 -4 -0.021 0x91
            -5.5 0x97 0.014 40 36 -0.5625 0xa6
            -64 0.021 -192 0x1d -32 3 -256
            -96 0x25 13 0x96 1.875 0.125 0x91
        U#1: {dtype: U32, shape: [16, 256], pe_mask: 0001, valid: [13, 131], cycle: 1702, step: -1}
        M#1:
          dtype: PRED
          shape: [13, 256]
          pe_mask: 0001
          valid: [13, 131]
          repeat: true
          rows: |
            1*5 0 0
            1 1 0 0 1 0 1
            0 0 0 1*4
            1*4 0 1 1
            1 0 0 1 1 0 1
    run: |
      BSTART.MSCATTER.MASK E4M3
      C.B.DIMI 131, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x401: ((6162a5a5a5a6b1)*18 6162a5a5a5c8a5a5 (99a791a5c8a5a5)*18 99a72b0d8b826ba5 (a52b0d8b826ba5)*17 a52b0d8b826b3f96 (a5a5ec91a53f96)*18 a5a5eca51df40be8 (f844a51df40be8)*18)*2 (6162a5a5a5a6b1)*18 6162a5a5a5c8a5a5 (99a791a5c8a5a5)*18 99a72b0d8b826ba5 (a52b0d8b826ba5)*17 a52b0d8b826b}}
  - name: local, 3 by 512 of E8M0
    given:
      a0: 0x407
      memory: {0x406: (a5)*1538}
      tiles:
        T#1:
          dtype: E8M0
          shape: [4, 512]
          valid: [3, 512]
          repeat: true
          rows: |
            2e34 2e-6 4e-25 3e-29 4e22 4e16 7e-9
            8e-31 8e28 1.4e17 1024 7e-15 1e-26 32
            3e-33 3e-21 3e14 1e30 3e-20 0.03125 1e-20
        U#1: {dtype: U32, shape: [4, 512], valid: [3, 512], cycle: 1535, step: -1}
        M#1:
          dtype: PRED
          shape: [3, 512]
          valid: [3, 512]
          repeat: true
          rows: |
            1 0 1*5
            1 1 0 0 1 1 0
            1 0 1 1 0 0 1
    run: |
      BSTART.MSCATTER.MASK E8M0
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x407: (133da5a5e3afa5)*73 131ba52950a5a5df (1ba52950a5a5df)*72 1bf164b6ca202ea5 (f164b6ca202ea5)*72 f1}}
  - name: local, 19 by 32 of S64
    given:
      a0: 0x4f8
      memory_size: 8192
      memory: {0x4f0: (a5)*4880}
      tiles:
        T#1:
          dtype: S64
          shape: [32, 32]
          pe_mask: 0100
          valid: [19, 32]
          repeat: true
          rows: |
            0x544f2ebb8e55726b 0xd8e0bb261f362313 0x5bf33185ec5139dc 0x2ccd63c5b88cc703 0xf114b2e44c33a24b 0x17d8ecaa792d3fd1 0x56cfb077ee2bee20
            0x6518c78e45a374e8 0xbc605afa9e5da96a 0x6db7fb0513013d10 0x52262f085c9c105c 0xb7a8d1ec1bcbe433 0xdea9b9442dff4d8e 0x695fb88ac8964c06
            0x3026e214b77fde51 0x2480e658a1e69f4a 0xa005076b5a13f836 0x0e437da003d3ac28 0x411bc35893f5fd4e 0x25a329c17d01078c 0x89a6cd5a3b4a539e
            0x8cb4aebbc4706936 0xe5dcc5bb199aa8ae 0x63da329e8e82e541 0xe44de06cf13c8c6a 0xfd214bdd00899419 0x0f45a76652a81e9b 0x6636fdf6695bd29f
            0xd4116edabe8b0525 0xf50796d5f05e3f3b 0x33de45e57a203296 0x41a93a427863913f 0xa5580ea731c8c8cd 0x3dd700823205a799 0xb20be7e6d3b6b1f9
        U#1: {dtype: U32, shape: [32, 32], pe_mask: 0100, valid: [19, 32], cycle: 4856, step: -8}
        M#1:
          dtype: PRED
          shape: [19, 32]
          pe_mask: 0100
          valid: [19, 32]
          repeat: true
          rows: |
            1 0 1*5
            1 1 1 0 1 0 1
            0 1 0 1 0 0 1
            1 0 1 1 0 1 1
            1 1 1 0 1 0 0
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x4f8: ((6a8c3cf16ce04de4 41e5828e9e32da63 a5a5a5a5a5a5a5a5 366970c4bbaeb48c 9fd25b69f6fd3666 9b1ea85266a7450f a5a5a5a5a5a5a5a5)*4 6a8c3cf16ce04de4 41e5828e9e32da63 a5a5a5a5a5a5a5a5 366970c4bbaeb48c (28acd303a07d430e a5a5a5a5a5a5a5a5 4a9fe6a158e68024 a5a5a5a5a5a5a5a5 9e534a3b5acda689 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5)*4 28acd303a07d430e a5a5a5a5a5a5a5a5 4a9fe6a158e68024 a5a5a5a5a5a5a5a5 (a5a5a5a5a5a5a5a5 103d011305fbb76d 6aa95d9efa5a60bc e874a3458ec71865 064c96c88ab85f69 a5a5a5a5a5a5a5a5 33e4cb1becd1a8b7)*4 a5a5a5a5a5a5a5a5 103d011305fbb76d 6aa95d9efa5a60bc e874a3458ec71865 (03c78cb8c563cd2c dc3951ec8531f35b a5a5a5a5a5a5a5a5 6b72558ebb2e4f54 20ee2bee77b0cf56 d13f2d79aaecd817 4ba2334ce4b214f1)*4 03c78cb8c563cd2c dc3951ec8531f35b a5a5a5a5a5a5a5a5 6b72558ebb2e4f54 (a5a5a5a5a5a5a5a5 9632207ae545de33 3b3f5ef0d59607f5 25058bbeda6e11d4 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 cdc8c831a70e58a5)*4 a5a5a5a5a5a5a5a5 9632207ae545de33 3b3f5ef0d59607f5 25058bbeda6e11d4)*3 (6a8c3cf16ce04de4 41e5828e9e32da63 a5a5a5a5a5a5a5a5 366970c4bbaeb48c 9fd25b69f6fd3666 9b1ea85266a7450f a5a5a5a5a5a5a5a5)*4 6a8c3cf16ce04de4 41e5828e9e32da63 a5a5a5a5a5a5a5a5 366970c4bbaeb48c (28acd303a07d430e a5a5a5a5a5a5a5a5 4a9fe6a158e68024 a5a5a5a5a5a5a5a5 9e534a3b5acda689 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5)*4 28acd303a07d430e a5a5a5a5a5a5a5a5 4a9fe6a158e68024 a5a5a5a5a5a5a5a5 (a5a5a5a5a5a5a5a5 103d011305fbb76d 6aa95d9efa5a60bc e874a3458ec71865 064c96c88ab85f69 a5a5a5a5a5a5a5a5 33e4cb1becd1a8b7)*4 a5a5a5a5a5a5a5a5 103d011305fbb76d 6aa95d9efa5a60bc e874a3458ec71865 (03c78cb8c563cd2c dc3951ec8531f35b a5a5a5a5a5a5a5a5 6b72558ebb2e4f54 20ee2bee77b0cf56 d13f2d79aaecd817 4ba2334ce4b214f1)*4 03c78cb8c563cd2c dc3951ec8531f35b a5a5a5a5a5a5a5a5 6b72558ebb2e4f54}}
  - name: local, 61 by 67 of E5M2
    given:
      a0: 0x409
      memory_size: 8192
      memory: {0x408: (a5)*4089}
      tiles:
        T#1:
          dtype: E5M2
          shape: [64, 128]
          valid: [61, 67]
          repeat: true
          rows: |
            snan -16384 -0.5 -24576 -1280 0.375 8e-5
            0x94 0x7f 0.014 -0.007 -56 0.0004 -6144
            -inf 0xff -3072 -1.25 0.0001 -0.4375 0.1875
            0x2b 0x1e 3 0x94 -5120 -640 -24
            0.0034 8 -96 -2048 -3072 -12288 0x24
        U#1: {dtype: U32, shape: [64, 128], valid: [61, 67], cycle: 4086, step: -1}
        M#1:
          dtype: PRED
          shape: [61, 128]
          valid: [61, 67]
          repeat: true
          rows: |
            0 0 0 1 0 1 1
            1 0 1*5
            0 1 1 1 0 1 1
            1 0 1 0 0 1 0
            0 1*6
    run: |
      BSTART.MSCATTER.MASK E5M2
      C.B.DIMI 67, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x409: (f6a5a5a50536a5f6 a5a5a50536a5f6a5 a5a50536a5f6a5a5 a50536a5f6a5a5a5 0536a5f6a5a5a505 36a5f6a5a5a50536 a5f6a5a5a50536a5 f6a5a5a50536a5f6 a5a5a5e8d648a524 f2eae8d648a524f2 eae8d648a524f2ea e8d648a524f2eae8 d648a524f2eae8d6 48a524f2eae8d648 a524f2eae8d648a5 24f2eae8d648a524 f2eae8d648a5a542 a52ba5e1a5a542a5 2ba5e1a5a542a52b a5e1a5a542a52ba5 e1a5a542a52ba5e1 a5a542a52ba5e1a5 a542a52ba5e1a5a5 42a52ba5e1a5a542 a52ba5e1a5a542a5 2bbdeaffa532b7a5 bdeaffa532b7a5bd eaffa532b7a5bdea ffa532b7a5bdeaff a532b7a5bdeaffa5 32b7a5bdeaffa532 b7a5bdeaffa532b7 a5bdeaffa532b7a5 bdeaffa59f23a594 ee0fd39f23a594ee 0fd39f23a594ee0f d39f23a594ee0fd3 9f23a594ee0fd39f 23a594ee0fd39f23 a594ee0fd39f23a5 94ee0fd39f23a594 ee0fd39f23a594)*12 f6a5a5a50536a5f6 a5a5a50536a5f6a5 a5a50536a5f6a5a5 a50536a5f6a5a5a5 0536a5f6a5a5a505 36a5f6a5a5a50536 a5f6a5a5a50536a5 f6a5a5a50536a5f6}}
  - name: local, 19 by 32 of FP16
    given:
      a0: 0x40a
      memory: {0x408: (a5)*1220}
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 32]
          valid: [19, 32]
          repeat: true
          rows: |
            snan 1.65625 0xfc42 42.5 0xa423 0x9da0 0x9330
            0x921d 0xa4b1 -1.645 154.625 0xd14a 0xa362 0x0d43
            -2.713 425.25 0x9551 -19600 0xd1b1 12.25 23024
            8116 0xae4d -1449 208.75 0x81a8 0xd2cb 0.1098
            0x11cc 0xfe4f 1660 0xb990 -83.625 0x09be 1679
        U#1: {dtype: U32, shape: [32, 32], valid: [19, 32], cycle: 1214, step: -2}
        M#1:
          dtype: PRED
          shape: [19, 32]
          valid: [19, 32]
          repeat: true
          rows: |
            1 1 1 0 1 0 0
            1*4 0 1 1
            0 0 0 1 1 0 1
            0 0 0 1*4
            1 1 0 1*4
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40a: (865aa5a5a5a5a5a5 072fcbd2a881865a a5a5a5a5a5a5072f cbd2a881865aa5a5 a5a5a5a5072fcbd2 a881865aa5a5a5a5 a5a5072fcbd2a881 865aa5a5a5a5a5a5 c9f4a5a5a5a5a5a5 9f75a5a5b1d1c9f4 a5a5a5a5a5a59f75 a5a5b1d1c9f4a5a5 a5a5a5a59f75a5a5 b1d1c9f4a5a5a5a5 a5a59f75a5a5b1d1 c9f4a5a5a5a5a5a5 d55894beb1a41d92 430d62a3a5a5d558 94beb1a41d92430d 62a3a5a5d55894be b1a41d92430d62a3 a5a5d55894beb1a4 1d92430d62a3a5a5 d55894beb1a41d92 a5a542fca03e017c a5a5a5a523a4a5a5 42fca03e017ca5a5 a5a523a4a5a542fc a03e017ca5a5a5a5 23a4a5a542fca03e 017ca5a5a5a523a4 a5a542fca03e017c 90b9a5a54ffecc11 8f66be093ad590b9 a5a54ffecc118f66 be093ad590b9a5a5 4ffecc118f66be09 3ad590b9a5a54ffe cc118f66be093ad5 90b9a5a54ffecc11)*3 865aa5a5a5a5a5a5 072fcbd2a881865a a5a5a5a5a5a5072f cbd2a881865aa5a5 a5a5a5a5072fcbd2 a881865aa5a5a5a5 a5a5072fcbd2a881 865aa5a5a5a5a5a5 c9f4a5a5a5a5a5a5 9f75a5a5b1d1c9f4 a5a5a5a5a5a59f75 a5a5b1d1c9f4a5a5 a5a5a5a59f75a5a5 b1d1c9f4a5a5a5a5 a5a59f75a5a5b1d1 c9f4a5a5a5a5a5a5 d55894beb1a41d92 430d62a3a5a5d558 94beb1a41d92430d 62a3a5a5d55894be b1a41d92430d62a3 a5a5d55894beb1a4 1d92430d62a3a5a5 d55894beb1a41d92 a5a542fca03e017c a5a5a5a523a4a5a5 42fca03e017ca5a5 a5a523a4a5a542fc a03e017ca5a5a5a5 23a4a5a542fca03e 017ca5a5a5a523a4 a5a542fca03e017c}}
  - name: local, 259 by 1 of U64
    given:
      a0: 0x4d8
      memory: {0x4d0: (a5)*2088}
      tiles:
        T#1:
          dtype: U64
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            0xf9b9c849790914c1
            0x9b114dd5ad329b3f
            0xb835ba1b7246ac88
            0xfd8c4009e5b53e16
            0x3df19fec51b177b9
        U#1: {dtype: U32, shape: [512, 1], valid: [259, 1], cycle: 2064, step: -8}
        M#1:
          dtype: PRED
          shape: [259, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            1
            0
            0
            1
            1
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4d8: (163eb5e509408cfd a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 c114097949c8b9f9 b977b151ec9ff13d)*51 163eb5e509408cfd a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 c114097949c8b9f9}}
  - name: local, 1 by 512 of HF32
    given:
      a0: 0x434
      memory: {0x430: (a5)*2056}
      tiles:
        T#1: {dtype: HF32, shape: [1, 512], pe_mask: 0100, valid: [1, 512], repeat: true, rows: [snan 0x92c20000 0xe744c000 0x9ded1000 0x2d39a000 0x0b44c000 0x94ea5000]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 0100, valid: [1, 512], cycle: 2044, step: -4}
        M#1: {dtype: PRED, shape: [1, 512], pe_mask: 0100, valid: [1, 512], repeat: true, rows: [1 1 1 0 1 0 1]}
    run: |
      BSTART.MSCATTER.MASK HF32
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x434: (0010807f0050ea94 a5a5a5a500a0392d a5a5a5a500c044e7 0000c292)*73 0010807f}}
  - name: local, 259 by 1 of FP64
    given:
      a0: 0x438
      memory: {0x430: (a5)*2088}
      tiles:
        T#1:
          dtype: FP64
          shape: [512, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            0x120315735fae7dc6
            0x1f3f1b71c7695264
            0xb769873e6ecebfd3
            0xcdeb12f8ce8cdfce
        U#1: {dtype: U32, shape: [512, 1], pe_mask: 1100, valid: [259, 1], cycle: 2064, step: -8}
        M#1:
          dtype: PRED
          shape: [259, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            0
            1
            0
            1
            1
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x438: (d3bfce6e3e8769b7 a5a5a5a5a5a5a5a5 c67dae5f73150312 a5a5a5a5a5a5a5a5 cedf8ccef812ebcd)*51 d3bfce6e3e8769b7 a5a5a5a5a5a5a5a5 c67dae5f73150312}}
  - name: local, 1 by 259 of FP64
    given:
      a0: 0x498
      memory: {0x490: (a5)*2088}
      tiles:
        T#1: {dtype: FP64, shape: [1, 512], valid: [1, 259], repeat: true, rows: [snan 0x2a5d738e733eb5cd 0x0f17f87d1e5659b3 0x62e9b8399202e543 0x7183e81a62841082 0x9f786efc2cad071a 0xb866250283bfb4f4]}
        U#1: {dtype: U32, shape: [1, 512], valid: [1, 259], cycle: 2064, step: -8}
        M#1: {dtype: PRED, shape: [1, 512], valid: [1, 259], repeat: true, rows: [0 0 1*5]}
    run: |
      BSTART.MSCATTER.MASK FP64
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x498: (f4b4bf83022566b8 1a07ad2cfc6e789f 821084621ae88371 43e5029239b8e962 b359561e7df8170f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5)*36 f4b4bf83022566b8 1a07ad2cfc6e789f 821084621ae88371 43e5029239b8e962 b359561e7df8170f}}
  - name: local, 1 by 259 of U64
    given:
      a0: 0x408
      memory: {0x400: (a5)*2088}
      tiles:
        T#1: {dtype: U64, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [0xd3ac1f8028d82800 0xb4079cc022fd10dc 0xcec07e23a693ef69 0xf3c3529151878a9a 0xcaa0b3c3dba8e132 0xf8d48787e6cc14f0 0x9435ba0746db802e]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 1100, valid: [1, 259], cycle: 2064, step: -8}
        M#1: {dtype: PRED, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [1 1 0 0 1 1 1]}
    run: |
      BSTART.MSCATTER.MASK U64
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x408: (2e80db4607ba3594 f014cce68787d4f8 32e1a8dbc3b3a0ca a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 dc10fd22c09c07b4 0028d828801facd3)*37}}
  - name: local, 1 by 259 of FP32
    given:
      a0: 0x46c
      memory: {0x468: (a5)*1044}
      tiles:
        T#1: {dtype: FP32, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [snan 0x8085fbfb 0xd9e36784 0x6f95c10c 0x67bf30b0 0x4bc91174 0xa2cb12b4]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 1100, valid: [1, 259], cycle: 1032, step: -4}
        M#1: {dtype: PRED, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [1 1 0 1 1 0 1]}
    run: |
      BSTART.MSCATTER.MASK FP32
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x46c: (b412cba2a5a5a5a5 b030bf670cc1956f a5a5a5a5fbfb8580 0100807f)*37}}
  - name: local, 259 by 3 of S32
    given:
      a0: 0x464
      memory_size: 8192
      memory: {0x460: (a5)*3116}
      tiles:
        T#1:
          dtype: S32
          shape: [512, 4]
          pe_mask: 1100
          valid: [259, 3]
          repeat: true
          rows: |
            0xf8e352f4 0xca89cf1e 0x7384dccf
            0x65cc608e 0xf1cb3e6b 0x7daeb084
            0xe6467b36 0x5bc9041f 0x7eeb77da
            0xb517d492 0x5930943f 0x88949712
            0x54bb9ab2 0x1ee5a538 0x68769987
        U#1: {dtype: U32, shape: [512, 4], pe_mask: 1100, valid: [259, 3], cycle: 3104, step: -4}
        M#1:
          dtype: PRED
          shape: [259, 4]
          pe_mask: 1100
          valid: [259, 3]
          repeat: true
          rows: |
            1 0 1
            1 0 1
            1 0 1
            0 1 1
            0 1 1
    run: |
      BSTART.MSCATTER.MASK S32
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x464: (129794883f943059 a5a5a5a5da77eb7e a5a5a5a5367b46e6 84b0ae7da5a5a5a5 8e60cc65cfdc8473 a5a5a5a5f452e3f8 8799766838a5e51e a5a5a5a5)*51 129794883f943059 a5a5a5a5da77eb7e a5a5a5a5367b46e6 84b0ae7da5a5a5a5 8e60cc65cfdc8473 a5a5a5a5f452e3f8}}
  - name: local, 1 by 512 of U32
    given:
      a0: 0x45c
      memory: {0x458: (a5)*2056}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 1000, valid: [1, 512], repeat: true, rows: [0xd8f84174 0x6ab1d732 0x83989876 0x1df155fb 0x9f534388 0x323c4144 0xea2c8305]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 1000, valid: [1, 512], cycle: 2044, step: -4}
        M#1: {dtype: PRED, shape: [1, 512], pe_mask: 1000, valid: [1, 512], repeat: true, rows: [1 1 0 1 1 1 0]}
    run: |
      BSTART.MSCATTER.MASK U32
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x45c: (7441f8d8a5a5a5a5 44413c328843539f fb55f11da5a5a5a5 32d7b16a)*73 7441f8d8}}
  - name: local, 1021 by 1 of TF32
    given:
      a0: 0x404
      memory_size: 8192
      memory: {0x400: (a5)*4092}
      tiles:
        T#1:
          dtype: TF32
          shape: [1024, 1]
          pe_mask: 1110
          valid: [1021, 1]
          repeat: true
          rows: |
            snan
            0xba2c2000
            0xa4e0a000
            0x51cda000
            0xe734e000
        M#1:
          dtype: PRED
          shape: [1021, 1]
          pe_mask: 1110
          valid: [1021, 1]
          repeat: true
          rows: |
            1
            0
            1
            1
            0
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x404: (0020807fa5a5a5a5 00a0cd5100a0e0a4 a5a5a5a5)*204 0020807f}}
  - name: local, 259 by 1 of S64
    given:
      a0: 0x4e8
      memory: {0x4e0: (a5)*2088}
      tiles:
        T#1:
          dtype: S64
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            0xcb0da1ecd2d1ea55
            0x103b1a98cb0e6947
            0x728d400ac91b05a2
            0xbf122fbabd089bdd
            0xc67084366e21a7e8
        U#1: {dtype: U32, shape: [512, 1], valid: [259, 1], cycle: 2064, step: -8}
        M#1:
          dtype: PRED
          shape: [259, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            0
            1
            0
            1
            1
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4e8: (dd9b08bdba2f12bf a5a5a5a5a5a5a5a5 47690ecb981a3b10 a5a5a5a5a5a5a5a5 e8a7216e368470c6)*51 dd9b08bdba2f12bf a5a5a5a5a5a5a5a5 47690ecb981a3b10}}
  - name: local, 1 by 256 of S64
    given:
      a0: 0x4a8
      memory: {0x4a0: (a5)*2064}
      tiles:
        T#1: {dtype: S64, shape: [1, 256], pe_mask: 1000, valid: [1, 256], repeat: true, rows: [0xe7df2032c33857c3 0xdbfe1a5215b88e87 0x72824e7c30f8ea97 0x6a37108e86a19031 0x5aaeeb293aef3080 0xc1f07e2c28ea3565 0x2c6727e1a5835e7d]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 1000, valid: [1, 256], cycle: 2040, step: -8}
        M#1: {dtype: PRED, shape: [1, 256], pe_mask: 1000, valid: [1, 256], repeat: true, rows: [1 1 0 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK S64
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x4a8: (3190a1868e10376a a5a5a5a5a5a5a5a5 878eb815521afedb c35738c33220dfe7 7d5e83a5e127672c 6535ea282c7ef0c1 a5a5a5a5a5a5a5a5)*36 3190a1868e10376a a5a5a5a5a5a5a5a5 878eb815521afedb c35738c33220dfe7}}
  - name: local, 1 by 8 of U8
    given:
      a0: 0x40d
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: U8, pe_mask: 1110, rows: [61 231 82 235 111 68 238 61]}
        U#1: {dtype: U32, pe_mask: 1110, rows: [5 3 9 6 8 4 0 1]}
        M#1: {dtype: PRED, shape: [1, 8], pe_mask: 1110, rows: [1 1 0 1 1 1 0 1]}
    run: |
      BSTART.MSCATTER.MASK U8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x40e: 3da5e7443deba56f}}
  - name: local, 1 by 19 of E3M2
    given:
      a0: 0x405
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: E3M2, rows: [-14 0.4375 28 0.1875 -20 3 0.5 -14 0.4375 28 0.1875 -20 3 0.5 -14 0.4375 28 0.1875 -20]}
        U#1: {dtype: U32, rows: [3 0 6 5 11 4 7 16 20 15 19 14 17 13 12 1 2 10 9]}
        M#1: {dtype: PRED, shape: [1, 32], rows: [0 1 0 1*4 0 1 0 1*4 0 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK E3M2
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x405: 0707a5a51203a508 a53d033da5083da5 a512a50307}}
  - name: local, 13 by 64 of S8
    given:
      a0: 0x417
      memory: {0x416: (a5)*834}
      tiles:
        T#1:
          dtype: S8
          shape: [16, 64]
          pe_mask: 1000
          valid: [13, 64]
          repeat: true
          rows: |
            -7 -123 84 -92 -105 56 -36
            111 46 -9 -75 72 -115 -70
            -41 8 -77 74 -68 -120 -34
            -115 42 7 -5 41 -61 53
            -76 -96 -82 -32 -13 -66 -84
        U#1: {dtype: U32, shape: [16, 64], pe_mask: 1000, valid: [13, 64], cycle: 831, step: -1}
        M#1:
          dtype: PRED
          shape: [13, 64]
          pe_mask: 1000
          valid: [13, 64]
          repeat: true
          rows: |
            1 1 0*4 1
            1 0 1*4 0
            1 1 0 1 0 1 1
            1 0 1 1 1 0 1
            1 0 1 1 0 1 1
    run: |
      BSTART.MSCATTER.MASK S8
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x417: (d7de88a54aa508d7 de88a54aa508d7de 88a54aa508d7de88 a54aa508d7de88a5 4aa508d7de88a54a a508d7de88a54aa5 08d7de88a54aa508 d7de88a54aa508d7 6fa58d48b5f7a56f a58d48b5f7a56fa5 8d48b5f7a56fa58d 48b5f7a56fa58d48 b5f7a56fa58d48b5 f7a56fa58d48b5f7 a56fa58d48b5f7a5 6fa58d48b5f7a56f f9dca5a5a5a585f9 dca5a5a5a585f9dc a5a5a5a585f9dca5 a5a5a585f9dca5a5 a5a585f9dca5a5a5 a585f9dca5a5a5a5 85f9dca5a5a5a585 f9dca5a5a5a585f9 b4acbea5e0aea5b4 acbea5e0aea5b4ac bea5e0aea5b4acbe a5e0aea5b4acbea5 e0aea5b4acbea5e0 aea5b4acbea5e0ae a5b4acbea5e0aea5 b4acbea5e0aea5b4 8d35a529fb07a58d 35a529fb07a58d35 a529fb07a58d35a5 29fb07a58d35a529 fb07a58d35a529fb 07a58d35a529fb07 a58d35a529fb07a5 8d35a529fb07a58d)*2 d7de88a54aa508d7 de88a54aa508d7de 88a54aa508d7de88 a54aa508d7de88a5 4aa508d7de88a54a a508d7de88a54aa5 08d7de88a54aa508 d7de88a54aa508d7 6fa58d48b5f7a56f a58d48b5f7a56fa5 8d48b5f7a56fa58d 48b5f7a56fa58d48 b5f7a56fa58d48b5 f7a56fa58d48b5f7 a56fa58d48b5f7a5 6fa58d48b5f7a56f f9dca5a5a5a585f9 dca5a5a5a585f9dc a5a5a5a585f9dca5 a5a5a585f9dca5a5 a5a585f9dca5a5a5 a585f9dca5a5a5a5 85f9dca5a5a5a585 f9dca5a5a5a585f9}}
  - name: local, 67 by 1 of FP16
    given:
      a0: 0x436
      memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          shape: [128, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0.1495
            -7.49
            0x9091
            368
        U#1: {dtype: U32, shape: [128, 1], pe_mask: 1100, valid: [67, 1], cycle: 132, step: -2}
        M#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            1
            1
            0
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x436: c930a5a5a5a59190 7dc7c930a5a5a5a5 91907dc7c930a5a5 a5a591907dc7c930 a5a5a5a591907dc7 c930a5a5a5a59190 7dc7c930a5a5a5a5 91907dc7c930a5a5 a5a591907dc7c930 a5a5a5a591907dc7 c930a5a5a5a59190 7dc7c930a5a5a5a5 91907dc7c930a5a5 a5a591907dc7c930 a5a5a5a591907dc7 c930a5a5a5a59190 7dc7c930}}
  - name: local, 19 by 1 of BF16
    given:
      a0: 0x42a
      memory: {0x42a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: BF16
          rows: |
            snan
            0x1fb7
            6.74e11
            0xca5a
            0x0fef
            snan
            0x1fb7
            6.74e11
            0xca5a
            0x0fef
            snan
            0x1fb7
            6.74e11
            0xca5a
            0x0fef
            snan
            0x1fb7
            6.74e11
            0xca5a
        U#1:
          dtype: U32
          rows: |
            36
            14
            10
            20
            40
            12
            8
            32
            2
            4
            30
            28
            22
            38
            18
            16
            6
            24
            34
        M#1:
          dtype: PRED
          shape: [19, 1]
          rows: |
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x42c: 5acaef0fa5a5a5a5 1d53a5a5a5a5a5a5 ef0f5aca1d531d53 a5a5a5a5a5a51d53 5acaa5a55acaef0f}}
  - name: local, 3 by 256 of E5M2
    given:
      a0: 0x413
      memory: {0x412: (a5)*770}
      tiles:
        T#1:
          dtype: E5M2
          shape: [4, 256]
          pe_mask: 1110
          valid: [3, 256]
          repeat: true
          rows: |
            snan 0.007 -0.375 5e-5 -3072 0.0003 0.0001
            640 0.0006 320 -32 -0.75 64 -40
            0x88 -16384 0x2d -8e-5 0xad 0x22 0.005
        U#1: {dtype: U32, shape: [4, 256], pe_mask: 1110, valid: [3, 256], cycle: 767, step: -1}
        M#1:
          dtype: PRED
          shape: [3, 256]
          pe_mask: 1110
          valid: [3, 256]
          repeat: true
          rows: |
            1 0 1 0 1 1 1
            1 1 0 1 0 1 0
            0 1*4 0 1
    run: |
      BSTART.MSCATTER.MASK E5M2
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x413: (852df4a51da5ad)*36 852df4a5d0a51161 (a554a5d0a51161)*36 (a5b6a57d070dea)*36 a5b6a57d}}
  - name: local, 1 by 35 of HiF8
    given:
      a0: 0x419
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: HiF8, pe_mask: 0100, valid: [1, 35], repeat: true, rows: [0xdc -1.875 -0.0007 5e-5 192 -0.375 -28]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 0100, rows: [21 13 22 31 18 0 5 3 14 1 20 32 6 26 11 23 30 33 25 4 7 34 24 17 35 36 10 15 19 2 27 16 29 12 8]}
        M#1: {dtype: PRED, shape: [1, 64], pe_mask: 0100, valid: [1, 35], repeat: true, rows: [0 1 0 1*4]}
    run: |
      BSTART.MSCATTER.MASK HiF8
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x419: b4a58fa5b4c3b4c3 c3a5b4a5b48f8fc3 7fa54ea57fa5a58f 8f4ec3a5a54ea57f 4e7fa57f4e}}
  - name: local, 259 by 1 of E4M3
    given:
      a0: 0x415
      memory: {0x414: (a5)*261}
      tiles:
        T#1:
          dtype: E4M3
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            0x25
            -3.25
            -15
            0x8e
            -6
        U#1: {dtype: U32, shape: [512, 1], valid: [259, 1], cycle: 258, step: -1}
        M#1:
          dtype: PRED
          shape: [259, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            1
            0
            1
            1
            0
    run: |
      BSTART.MSCATTER.MASK E4M3
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x415: 8ed7a525a58ed7a5 25a58ed7a525a58e d7a525a58ed7a525 a58ed7a525a58ed7 a525a58ed7a525a5 8ed7a525a58ed7a5 25a58ed7a525a58e d7a525a58ed7a525 a58ed7a525a58ed7 a525a58ed7a525a5 8ed7a525a58ed7a5 25a58ed7a525a58e d7a525a58ed7a525 a58ed7a525a58ed7 a525a58ed7a525a5 8ed7a525a58ed7a5 25a58ed7a525a58e d7a525a58ed7a525 a58ed7a525a58ed7 a525a58ed7a525a5 8ed7a525a58ed7a5 25a58ed7a525a58e d7a525a58ed7a525 a58ed7a525a58ed7 a525a58ed7a525a5 8ed7a525a58ed7a5 25a58ed7a525a58e d7a525a58ed7a525 a58ed7a525a58ed7 a525a58ed7a525a5 8ed7a525a58ed7a5 25a58ed7a525a58e d7a525}}
  - name: local, 1 by 67 of BF16
    given:
      a0: 0x436
      memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: BF16, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [snan 0x153f 0xa43e 9.24e-6 0.00362 0xd2f4 0.00291]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 0010, valid: [1, 67], cycle: 132, step: -2}
        M#1: {dtype: PRED, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [1 0 0 1*4]}
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x436: 1b37a5a5a5a5817f 3f3bf4d26d3b1b37 a5a5a5a5817f3f3b f4d26d3b1b37a5a5 a5a5817f3f3bf4d2 6d3b1b37a5a5a5a5 817f3f3bf4d26d3b 1b37a5a5a5a5817f 3f3bf4d26d3b1b37 a5a5a5a5817f3f3b f4d26d3b1b37a5a5 a5a5817f3f3bf4d2 6d3b1b37a5a5a5a5 817f3f3bf4d26d3b 1b37a5a5a5a5817f 3f3bf4d26d3b1b37 a5a5a5a5817f}}
  - name: local, 1 by 259 of U16
    given:
      a0: 0x40a
      memory: {0x408: (a5)*522}
      tiles:
        T#1: {dtype: U16, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [65062 5614 20640 49388 57493 57478 45956]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 259], cycle: 516, step: -2}
        M#1: {dtype: PRED, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [1 0 0 1*4]}
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x40a: (84b386e095e0ecc0 a5a5a5a526fe)*37}}
  - name: local, 3 by 19 of S64
    given:
      a0: 0x4f8
      memory: {0x4f0: (a5)*488}
      tiles:
        T#1:
          dtype: S64
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            0xcb8cdfc60d495f28 0x8f19a078d800c29b 0xc3375bb87c5d88b2 0x4e7d3c10cb5a5be0 0xe39297113fc6a01e 0x6516fc400fe65ce0 0x8a3827985cf53847
            0x117854a26a1724fc 0x80c73e2cdb8d757e 0x97a6ab82810efd15 0x6308371f69c2f420 0xfc2441f3b45ba2f8 0xa3bad4372fbb2966 0xf6fd44ae875dea49
            0x3c2039db1ba8231e 0x3ff780675e1fcf13 0x4588dabd0ea9f871 0x5c31431977b847a8 0x9b59004d6951fe64 0x8dd9f9b9b66b3bc1 0x0870b476695ecd47
        U#1:
          dtype: U32
          shape: [4, 32]
          rows: |
            456 32 304 104 464 8 128 208 184 376 296 288 64 416 320 72 264 328 200
            224 216 272 40 96 112 424 400 368 168 408 16 256 336 56 192 152 392 440
            136 160 0 144 176 240 432 312 384 352 448 48 24 88 80 248 232 120 360
        M#1:
          dtype: PRED
          shape: [3, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            1 1 1 0 1 1 0
            0 1 0 1 0 1 1
            1 1 0 1 1 0 1
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x500: e05ce60f40fc1665 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 9bc200d878a0198f 20f4c2691f370863 64fe51694d00599b a5a5a5a5a5a5a5a5 e05ce60f40fc1665 9bc200d878a0198f 1e23a81bdb39203c 47cd5e6976b47008 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 6629bb2f37d4baa3 a847b8771943315c a5a5a5a5a5a5a5a5 1e23a81bdb39203c a847b8771943315c a5a5a5a5a5a5a5a5 13cf1f5e6780f73f a5a5a5a5a5a5a5a5 64fe51694d00599b 9bc200d878a0198f 7e758ddb2c3ec780 1ea0c63f119792e3 285f490dc6df8ccb 7e758ddb2c3ec780 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 13cf1f5e6780f73f 6629bb2f37d4baa3 b2885d7cb85b37c3 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1ea0c63f119792e3 a5a5a5a5a5a5a5a5 b2885d7cb85b37c3 1e23a81bdb39203c 285f490dc6df8ccb a5a5a5a5a5a5a5a5 49ea5d87ae44fdf6 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 64fe51694d00599b 7e758ddb2c3ec780 b2885d7cb85b37c3 13cf1f5e6780f73f 20f4c2691f370863 a5a5a5a5a5a5a5a5 20f4c2691f370863 a5a5a5a5a5a5a5a5 49ea5d87ae44fdf6 47cd5e6976b47008 a5a5a5a5a5a5a5a5 a847b8771943315c 285f490dc6df8ccb 1ea0c63f119792e3}}
  - name: local, 3 by 8 of E2M3
    given:
      a0: 0x409
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            -1.125 -4 0.375 -1 3.25 -3 0.5 -1.125
            -2.75 0.75 4 -1.5 1.625 -7 -1.75 -2.75
            -3 -6.5 -1.125 -2.75 -0.25 4.5 6 -3
        U#1:
          dtype: U32
          rows: |
            14 16 18 22 25 17 10 2
            19 6 0 21 5 12 3 9
            13 15 11 24 8 20 7 4
        M#1:
          dtype: PRED
          shape: [3, 8]
          rows: |
            1 0 1 0 1 0 1 1
            1*4 0 0 1 1
            1*4 0 1 0 1
    run: |
      BSTART.MSCATTER.MASK E2M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x409: 18a5292e34a506a5 a5330429a534293d a5a50333192ca5a5 3315}}
  - name: local, 131 by 3 of E8M0
    given:
      a0: 0x407
      memory: {0x406: (a5)*395}
      tiles:
        T#1:
          dtype: E8M0
          shape: [256, 4]
          pe_mask: 1110
          valid: [131, 3]
          repeat: true
          rows: |
            2e23 2e-28 1e-34
            1e-19 4e-12 6e-11
            9e-16 2e-18 4e37
            3e-23 0.25 4e31
            4e-22 9e21 2e-25
        U#1: {dtype: U32, shape: [256, 4], pe_mask: 1110, valid: [131, 3], cycle: 392, step: -1}
        M#1:
          dtype: PRED
          shape: [131, 4]
          pe_mask: 1110
          valid: [131, 3]
          repeat: true
          rows: |
            1 1 1
            1 0 0
            0 0 1
            1 1 1
            1 1 0
    run: |
      BSTART.MSCATTER.MASK E8M0
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x407: (0e23cca5c838e87d 34fca5a5a5a540)*26 0e23cc}}
  - name: local, 1 by 3 of S16
    given:
      a0: 0x426
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: S16, pe_mask: 1110, rows: [-20197 -14656 -5659]}
        U#1: {dtype: U32, pe_mask: 1110, rows: [6 0 2]}
        M#1: {dtype: PRED, shape: [1, 4], pe_mask: 1110, rows: [1 0 1]}
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x428: e5e9a5a51bb1}}
  - name: local, 3 by 19 of U32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            0xa2c3dc5d 0xcff644f3 0x3b9e42cf 0x8fae7a5c 0x0c09cfa1 0x228ce21a 0xc533ba73
            0xbc647da5 0x81f1645a 0x4ae2f32d 0xc0c4fc25 0xe2647d59 0xcce780b8 0x813cb41a
            0xa225e718 0x9a0eb4fb 0x0700c0d9 0x505228da 0x7186dbc8 0x1fad014f 0xd86573c6
        U#1:
          dtype: U32
          shape: [4, 32]
          rows: |
            0 20 216 80 156 220 180 152 104 160 76 100 116 212 132 72 60 96 64
            48 52 224 204 68 196 144 148 16 164 188 140 28 128 108 4 92 112 168
            208 8 200 228 176 136 40 32 232 12 56 124 172 88 24 184 120 84 192
        M#1:
          dtype: PRED
          shape: [3, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            1 1 0 1 1 1 0
            1 1 0 1 0 0 1
            0 1 0 1*4
    run: |
      BSTART.MSCATTER.MASK U32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x44c: 5ddcc3a25a64f181 fbb40e9aa5a5a5a5 5a64f181f344f6cf, 0x474: c67365d8a5a5a5a5 a57d64bc5a64f181 da285250a5a5a5a5 a1cf090ca5a5a5a5 f344f6cf5c7aae8f 5c7aae8fda285250 c67365d8a5a5a5a5 5c7aae8fa1cf090c f344f6cfa57d64bc 25fcc4c01ae28c22 a5a5a5a5c8db8671 1ab43c815ddcc3a2 4f01ad1fa5a5a5a5 1ab43c81a57d64bc 5ddcc3a2a1cf090c, 0x4f8: 4f01ad1fc8db8671 a5a5a5a5fbb40e9a 25fcc4c0c8db8671, 0x518: 25fcc4c0, 0x528: 1ae28c22a5a5a5a5 da285250fbb40e9a}}
  - name: local, 1 by 259 of FP16
    given:
      a0: 0x40a
      memory: {0x408: (a5)*522}
      tiles:
        T#1: {dtype: FP16, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [snan 23.25 0x8ff0 -3.818 -0.312 -15.98 454.75]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 259], cycle: 516, step: -2}
        M#1: {dtype: PRED, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [1 1 0 1 1 0 1]}
    run: |
      BSTART.MSCATTER.MASK FP16
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x40a: (1b5fa5a5feb4a3c3 a5a5d04d017c)*37}}
  - name: local, 3 by 128 of U8
    given:
      a0: 0x401
      memory: {0x400: (a5)*386}
      tiles:
        T#1:
          dtype: U8
          shape: [4, 128]
          pe_mask: 1000
          valid: [3, 128]
          repeat: true
          rows: |
            129 91 185 142 119 225 18
            211 59 95 54 40 20 13
            126 92 18 73 245 89 172
        U#1: {dtype: U32, shape: [4, 128], pe_mask: 1000, valid: [3, 128], cycle: 383, step: -1}
        M#1:
          dtype: PRED
          shape: [3, 128]
          pe_mask: 1000
          valid: [3, 128]
          repeat: true
          rows: |
            1 1 1 0 1 1 0
            1*4 0 1 0
            1 1 0 1 0 1 0
    run: |
      BSTART.MSCATTER.MASK U8
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x401: (5c7ea559a549a5)*18 5c7e3bd3a514a536 (5f3bd3a514a536)*17 5f3bd35b81a5e177 (a5b95b81a5e177)*17 a5b95b81}}
  - name: local, 1 by 19 of TF32
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: TF32, rows: [snan 0x0cd50000 4.152e9 0x33aa0000 0xaa30c000 0x97256000 0xa0bc2000 snan 0x0cd50000 4.152e9 0x33aa0000 0xaa30c000 0x97256000 0xa0bc2000 snan 0x0cd50000 4.152e9 0x33aa0000 0xaa30c000]}
        U#1: {dtype: U32, rows: [52 68 16 72 60 20 0 28 80 44 48 76 12 24 40 4 32 64 56]}
        M#1: {dtype: PRED, shape: [1, 32], rows: [0 1 0 1*4 0 1 0 1*4 0 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x464: 0020bca00000d50c a5a5a5a500602597 a5a5a5a500602597 0020bca0, 0x494: 0000aa33a5a5a5a5 00c030aa00c030aa 0000aa330000d50c 0000aa3300c030aa 0000d50c}}
  - name: local, 3 by 19 of FP64
    given:
      a0: 0x408
      memory: {0x400: (a5)*488}
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0x4d2b52a1112828cf 0x903914e9d443eac6 0x17b3bd9c808dfd92 0x83f59fb33af97f0b 0xa77319ed36826885 0x88de28a41d84709a
            0xe6bbf760d1f77453 0x067a423a3b55db86 0xebf1bf5b913cd806 0x89a942887b0d066a 0x07250fdcd4f9c40b 0xdb5534e99c4dce8b 0x4ef04fbf631df583
            0x904bd98fc783d155 0xe935eedf73864a5c 0x1bd252801c1503ed 0x2eee4c117f4a2249 0x557a10b97962577b 0x5bf79769f1982747 0x4d0d9979db85d3c0
        U#1:
          dtype: U32
          shape: [4, 32]
          rows: |
            288 16 40 152 184 392 312 176 24 384 296 88 432 136 112 64 120 440 200
            408 456 216 48 368 128 248 304 144 448 104 160 224 192 360 416 240 464 0
            32 272 96 80 8 424 168 232 264 336 72 56 400 376 344 256 320 328 352
        M#1:
          dtype: PRED
          shape: [3, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            0 1 1 1 0 1 0
            1 1 0 1 1 1 0
            1 1 1 0 1 1 0
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x408: 0bc4f9d4dc0f2507 7b576279b9107a55 cf282811a1522b4d cf282811a1522b4d 55d183c78fd94b90 c6ea43d4e9143990 6a060d7b8842a989 7b576279b9107a55 cf282811a1522b4d a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 ed03151c8052d21b 6a060d7b8842a989 a5a5a5a5a5a5a5a5 c6ea43d4e9143990 8bce4d9ce93455db a5a5a5a5a5a5a5a5 86db553b3a427a06 92fd8d809cbdb317 0bc4f9d4dc0f2507 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 8bce4d9ce93455db 55d183c78fd94b90 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 5c4a8673dfee35e9 5c4a8673dfee35e9 5c4a8673dfee35e9 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 92fd8d809cbdb317 5374f7d160f7bbe6 a5a5a5a5a5a5a5a5 ed03151c8052d21b a5a5a5a5a5a5a5a5 ed03151c8052d21b 55d183c78fd94b90 7b576279b9107a55 5374f7d160f7bbe6 0bc4f9d4dc0f2507 a5a5a5a5a5a5a5a5 c6ea43d4e9143990 85688236ed1973a7 472798f16997f75b 5374f7d160f7bbe6 86db553b3a427a06 472798f16997f75b 85688236ed1973a7 92fd8d809cbdb317 a5a5a5a5a5a5a5a5 86db553b3a427a06 6a060d7b8842a989}}
  - name: local, 3 by 19 of HF32
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0x319a5000 4.712e9 0x0a65d000 0xe17c7000 0xd2839000 0xfcd9b000
            0x995a4000 0xa0049000 0xa55a0000 3825664 0xc3a63000 28.43 0x883d7000
            0x07f59000 0xa25f2000 0x2891e000 0x2517e000 0xeaa41000 -1.7417 0x6752c000
        U#1:
          dtype: U32
          shape: [4, 32]
          rows: |
            104 44 204 84 92 0 180 12 80 36 112 196 100 232 152 136 64 188 228
            4 120 48 108 28 132 224 76 184 220 208 24 52 40 116 148 164 72 124
            140 32 128 20 96 156 88 192 216 8 172 56 176 68 60 144 168 160 212
        M#1:
          dtype: PRED
          shape: [3, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            1 0 0 1 1 0 0
            1 0 1 0 1 1 1
            1*5 0 1
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x438: 00405a9900e09128 0010807fa5a5a5a5 00e017250030a6c3 0030a6c300205fa2 a5a5a5a500703d88 a5a5a5a500005aa5 0070e3410010a4ea 0090f507a5a5a5a5 00c05267a5a5a5a5 00405a99a5a5a5a5 00d0650a00c05267 00707ce10010a4ea a5a5a5a50010807f a5a5a5a500d0650a 00405a99a5a5a5a5 0030a6c300e09128 0070e341a5a5a5a5 0090f50700205fa2 a5a5a5a50010807f a5a5a5a500e01725 00005aa500e09128 00e01725, 0x4f0: 00d0650a0090f507 00707ce1, 0x508: 0010a4ea00205fa2 00005aa500703d88 00707ce1}}
  - name: local, 3 by 19 of FP32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 32]
          pe_mask: 0001
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0x6b06d178 0x3f01bd9c 0xac3e1f41 0x1c1e9c04 0x9f641e5e 0x721bcde3
            0xaabe61e8 0x6b446f4a 0x1fc504ca 0x78bd59ce 0xba1ceb22 0x3fab5cca 0xdbc3a8e4
            0xa6a6208d 0xdcbfec49 0x5ec09d9a 0xd212661f 0x2290b02c 0xf6e0a5c2 0x27bffae5
        U#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            20 52 156 164 148 116 0 8 192 184 228 16 36 224 64 100 84 172 44
            120 72 144 40 216 96 220 188 152 196 232 140 76 160 60 128 168 132 212
            56 88 108 28 68 136 80 112 204 208 12 48 24 104 124 180 176 4 92
        M#1:
          dtype: PRED
          shape: [3, 32]
          pe_mask: 0001
          valid: [3, 19]
          repeat: true
          rows: |
            1 0 1 0 1 1 0
            1*5 0 1
            1 1 1 0 1 0 0
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x414: 0100807fa5a5a5a5 049c1e1c0100807f, 0x430: 5e1e649fce59bd78 049c1e1c2cb09022 a5a5a5a58d20a6a6 e861beaa0100807f 2cb090224a6f446b, 0x460: 9cbd013f49ecbfdc 2cb09022, 0x478: 9a9dc05e8d20a6a6 5e1e649fe861beaa 8d20a6a64a6f446b ce59bd78a5a5a5a5 22eb1cbaca04c51f 049c1e1c4a6f446b 9cbd013fe4a8c3db a5a5a5a5ca04c51f a5a5a5a59a9dc05e 49ecbfdc9cbd013f e861beaaa5a5a5a5 ca04c51fa5a5a5a5 49ecbfdc9a9dc05e 22eb1cba22eb1cba e4a8c3db, 0x4f4: ce59bd78}}
  - name: local, 3 by 19 of S32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          shape: [4, 32]
          pe_mask: 0001
          valid: [3, 19]
          repeat: true
          rows: |
            0xdedba5b2 0x1f304cec 0xbc5a925f 0xd0ab420b 0x9ae8cc0d 0xd56b3789 0xc46ed98d
            0x19ce9754 0xc7fc0f44 0x46e21f4a 0x0cd34613 0x45c756b0 0xab228901 0x6b685681
            0x11b8e36d 0x0fc0a464 0x89d2f149 0x36714735 0xebf37d2e 0x09bad07e 0x25037b81
        U#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            184 232 100 8 80 124 44 32 4 72 116 112 16 188 172 204 160 56 104
            108 84 36 148 220 96 168 24 128 196 120 224 12 48 164 64 88 180 60
            152 136 52 212 216 68 92 20 228 40 28 0 144 76 132 200 208 156 176
        M#1:
          dtype: PRED
          shape: [3, 32]
          pe_mask: 0001
          valid: [3, 19]
          repeat: true
          rows: |
            0 1*5 0
            0 1 0 1*4
            1 0 1 0 1 0 1
    run: |
      BSTART.MSCATTER.MASK S32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x424: 2e7df3ebec4c301f 0b42abd0018922ab 89376bd56de3b811, 0x44c: 49f1d289a5a5a5a5 8156686b49f1d289 0b42abd0b056c745 440ffcc7a5a5a5a5 5f925abc817b0325 0dcce89a440ffcc7 a5a5a5a5817b0325 018922ab5f925abc 0dcce89aa5a5a5a5 0dcce89a0b42abd0 1346d30c89376bd5 440ffcc76de3b811, 0x4b8: 1346d30c6de3b811 a5a5a5a55f925abc a5a5a5a58156686b a5a5a5a52e7df3eb 1346d30c, 0x4f0: ec4c301f49f1d289 a5a5a5a52e7df3eb b056c745b056c745 a5a5a5a5ec4c301f}}
  - name: local, 1021 by 1 of S8
    given:
      a0: 0x401
      memory: {0x400: (a5)*1023}
      tiles:
        T#1:
          dtype: S8
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          rows: |
            71
            54
            -101
            -110
            -84
        U#1: {dtype: U32, shape: [1024, 1], valid: [1021, 1], cycle: 1020, step: -1}
        M#1:
          dtype: PRED
          shape: [1021, 1]
          valid: [1021, 1]
          repeat: true
          rows: |
            1
            0
            1
            1
            0
    run: |
      BSTART.MSCATTER.MASK S8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x401: (47a5929ba5)*204 47}}
  - name: local, 13 by 1 of E3M2
    given:
      a0: 0x419
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E3M2
          pe_mask: 0001
          rows: |
            12
            20
            -12
            0.5
            0.3125
            12
            20
            -12
            0.5
            0.3125
            12
            20
            -12
        U#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            11
            5
            14
            13
            3
            12
            2
            7
            0
            8
            10
            4
            6
        M#1:
          dtype: PRED
          shape: [13, 1]
          pe_mask: 0001
          rows: |
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
    run: |
      BSTART.MSCATTER.MASK E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x419: 08a5a505a5a53a3a 05a5a5a5a5083a}}
  - name: local, 67 by 1 of U16
    given:
      a0: 0x436
      memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: U16
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            41848
            10672
            15577
            9970
            31860
        U#1: {dtype: U32, shape: [128, 1], valid: [67, 1], cycle: 132, step: -2}
        M#1:
          dtype: PRED
          shape: [67, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            1
            1
            0
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x436: b029a5a5a5a5f226 d93cb029a5a5a5a5 f226d93cb029a5a5 a5a5f226d93cb029 a5a5a5a5f226d93c b029a5a5a5a5f226 d93cb029a5a5a5a5 f226d93cb029a5a5 a5a5f226d93cb029 a5a5a5a5f226d93c b029a5a5a5a5f226 d93cb029a5a5a5a5 f226d93cb029a5a5 a5a5f226d93cb029 a5a5a5a5f226d93c b029a5a5a5a5f226 d93cb029}}
  - name: local, 1 by 259 of E5M2
    given:
      a0: 0x411
      memory: {0x410: (a5)*261}
      tiles:
        T#1: {dtype: E5M2, shape: [1, 512], pe_mask: 1000, valid: [1, 259], repeat: true, rows: [snan 2.5 -0.005 -0.0625 0x94 -1024 2560]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 1000, valid: [1, 259], cycle: 258, step: -1}
        M#1: {dtype: PRED, shape: [1, 512], pe_mask: 1000, valid: [1, 259], repeat: true, rows: [1*4 0 0 1]}
    run: |
      BSTART.MSCATTER.MASK E5M2
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x411: 69a5a5ac9d417d69 a5a5ac9d417d69a5 a5ac9d417d69a5a5 ac9d417d69a5a5ac 9d417d69a5a5ac9d 417d69a5a5ac9d41 7d69a5a5ac9d417d 69a5a5ac9d417d69 a5a5ac9d417d69a5 a5ac9d417d69a5a5 ac9d417d69a5a5ac 9d417d69a5a5ac9d 417d69a5a5ac9d41 7d69a5a5ac9d417d 69a5a5ac9d417d69 a5a5ac9d417d69a5 a5ac9d417d69a5a5 ac9d417d69a5a5ac 9d417d69a5a5ac9d 417d69a5a5ac9d41 7d69a5a5ac9d417d 69a5a5ac9d417d69 a5a5ac9d417d69a5 a5ac9d417d69a5a5 ac9d417d69a5a5ac 9d417d69a5a5ac9d 417d69a5a5ac9d41 7d69a5a5ac9d417d 69a5a5ac9d417d69 a5a5ac9d417d69a5 a5ac9d417d69a5a5 ac9d417d69a5a5ac 9d417d}}
  - name: local, 1 by 35 of U64
    given:
      a0: 0x4d8
      memory: {0x4d0: (a5)*312}
      tiles:
        T#1: {dtype: U64, shape: [1, 64], pe_mask: 1110, valid: [1, 35], repeat: true, rows: [0x7aec2381c545d1e4 0x5ee586b0ddaa64b9 0x83180a30010d31eb 0xf994a807ae772a92 0xa6590bcf572e05c4 0x700552cfbfb28944 0x03c048adaed66338]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 1110, rows: [64 104 56 136 144 216 184 224 160 0 152 200 280 112 256 192 8 264 128 272 16 120 40 208 240 168 88 176 232 288 24 32 72 80 48]}
        M#1: {dtype: PRED, shape: [1, 64], pe_mask: 1110, valid: [1, 35], repeat: true, rows: [1 1 1 0 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x4d8: eb310d01300a1883 eb310d01300a1883 3863d6aead48c003 eb310d01300a1883, 0x500: b964aaddb086e55e 3863d6aead48c003 eb310d01300a1883 e4d145c58123ec7a, 0x528: 4489b2bfcf520570 4489b2bfcf520570, 0x540: b964aaddb086e55e 3863d6aead48c003 e4d145c58123ec7a, 0x578: b964aaddb086e55e, 0x588: 3863d6aead48c003 3863d6aead48c003 b964aaddb086e55e, 0x5a8: eb310d01300a1883 4489b2bfcf520570 e4d145c58123ec7a e4d145c58123ec7a, 0x5d8: e4d145c58123ec7a, 0x5e8: 4489b2bfcf520570 4489b2bfcf520570 b964aaddb086e55e}}
  - name: local, 19 by 32 of E4M3
    given:
      a0: 0x41d
      memory: {0x41c: (a5)*610}
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 32]
          pe_mask: 1110
          valid: [19, 32]
          repeat: true
          rows: |
            0x25 0x81 0x94 0.34375 88 -88 6.5
            0.3125 -7.5 2.5 0x1d -1.125 1.25 2.75
            0.5 0x12 0x92 0x01 0x9e 0.375 12
            -20 0.875 -288 -1.75 -192 -28 3.75
            -9 0x88 -12 -16 0x27 416 -0.125
        U#1: {dtype: U32, shape: [32, 32], pe_mask: 1110, valid: [19, 32], cycle: 607, step: -1}
        M#1:
          dtype: PRED
          shape: [19, 32]
          pe_mask: 1110
          valid: [19, 32]
          repeat: true
          rows: |
            1 1 0 0 1 1 1
            1*4 0 1 0
            1 1 0 1 1 1 0
            0 0 1*4 0
            1 1 0 1 0 1 0
    run: |
      BSTART.MSCATTER.MASK E4M3
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x41d: (bef9a5a5a5def4be f9a5a5a5def4bef9 a5a5a5def4bef9a5 a5a5def4bef9a5a5 01a51230a52c9e01 a51230a52c9e01a5 1230a52c9e01a512 30a52c9e01a51230 1d42cf2aa53aa51d 42cf2aa53aa51d42 cf2aa53aa51d42cf 2aa53aa51d42cf2a a5a581254deb6ba5 a581254deb6ba5a5 81254deb6ba5a581 254deb6ba5a58125 d8a588d1a57da5d8 a588d1a57da5d8a5 88d1a57da5d8a588 d1a57da5d8a588d1)*3 bef9a5a5a5def4be f9a5a5a5def4bef9 a5a5a5def4bef9a5 a5a5def4bef9a5a5 01a51230a52c9e01 a51230a52c9e01a5 1230a52c9e01a512 30a52c9e01a51230 1d42cf2aa53aa51d 42cf2aa53aa51d42 cf2aa53aa51d42cf 2aa53aa51d42cf2a a5a581254deb6ba5 a581254deb6ba5a5 81254deb6ba5a581 254deb6ba5a58125}}
  - name: local, 259 by 1 of HiF8
    given:
      a0: 0x403
      memory: {0x402: (a5)*261}
      tiles:
        T#1:
          dtype: HiF8
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            1024
            0.0007
            8
            -5
            -768
        U#1: {dtype: U32, shape: [512, 1], pe_mask: 1110, valid: [259, 1], cycle: 258, step: -1}
        M#1:
          dtype: PRED
          shape: [259, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            1
            0
            1
            1
            0
    run: |
      BSTART.MSCATTER.MASK HiF8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x403: a228a564a5a228a5 64a5a228a564a5a2 28a564a5a228a564 a5a228a564a5a228 a564a5a228a564a5 a228a564a5a228a5 64a5a228a564a5a2 28a564a5a228a564 a5a228a564a5a228 a564a5a228a564a5 a228a564a5a228a5 64a5a228a564a5a2 28a564a5a228a564 a5a228a564a5a228 a564a5a228a564a5 a228a564a5a228a5 64a5a228a564a5a2 28a564a5a228a564 a5a228a564a5a228 a564a5a228a564a5 a228a564a5a228a5 64a5a228a564a5a2 28a564a5a228a564 a5a228a564a5a228 a564a5a228a564a5 a228a564a5a228a5 64a5a228a564a5a2 28a564a5a228a564 a5a228a564a5a228 a564a5a228a564a5 a228a564a5a228a5 64a5a228a564a5a2 28a564}}
  - name: local, 1 by 256 of S8
    given:
      a0: 0x407
      memory: {0x406: (a5)*258}
      tiles:
        T#1: {dtype: S8, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [43 -126 11 -127 34 68 50]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 256], cycle: 255, step: -1}
        M#1: {dtype: PRED, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [1 1 0 1 1 0 1]}
    run: |
      BSTART.MSCATTER.MASK S8
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x407: 81a5822b32a52281 a5822b32a52281a5 822b32a52281a582 2b32a52281a5822b 32a52281a5822b32 a52281a5822b32a5 2281a5822b32a522 81a5822b32a52281 a5822b32a52281a5 822b32a52281a582 2b32a52281a5822b 32a52281a5822b32 a52281a5822b32a5 2281a5822b32a522 81a5822b32a52281 a5822b32a52281a5 822b32a52281a582 2b32a52281a5822b 32a52281a5822b32 a52281a5822b32a5 2281a5822b32a522 81a5822b32a52281 a5822b32a52281a5 822b32a52281a582 2b32a52281a5822b 32a52281a5822b32 a52281a5822b32a5 2281a5822b32a522 81a5822b32a52281 a5822b32a52281a5 822b32a52281a582 2b32a52281a5822b}}
  - name: local, 67 by 8 of E5M2
    given:
      a0: 0x40d
      memory: {0x40c: (a5)*538}
      tiles:
        T#1:
          dtype: E5M2
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          rows: |
            snan 160 4 0xb3 0.0001 5e-5 40
            0x22 768 -0 32768 -96 1.75 0x9c
            -0.0002 -160 0.0001 0.00037 -192 0.007 0.09375
            2 24 48 3.5 0xab -0.0024 -224
            -0.25 -5120 8 -96 -12288 96 40
        U#1: {dtype: U32, shape: [128, 8], valid: [67, 8], cycle: 535, step: -1}
        M#1:
          dtype: PRED
          shape: [67, 8]
          valid: [67, 8]
          repeat: true
          rows: |
            0 1 0 0 1 1 1
            1 1 0 1 0 1 0
            1*7
            1 0 0 1 1 0 1
            1*4 0 0 0
    run: |
      BSTART.MSCATTER.MASK E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40d: (22a53fa578a56222 a5510307a5a559a5 b4a5a5a5d648edb4 40dba5ab43a5a540 8b2e1fda0e07d98b)*13 22a53fa578a56222 a5510307a5a559}}
  - name: local, 19 by 32 of U8
    given:
      a0: 0x413
      memory: {0x412: (a5)*610}
      tiles:
        T#1:
          dtype: U8
          shape: [32, 32]
          pe_mask: 0100
          valid: [19, 32]
          repeat: true
          rows: |
            93 136 212 3 169 117 168
            203 9 197 245 234 175 198
            253 141 190 31 34 45 201
            64 101 138 244 116 74 81
            215 91 243 145 255 63 59
        U#1: {dtype: U32, shape: [32, 32], pe_mask: 0100, valid: [19, 32], cycle: 607, step: -1}
        M#1:
          dtype: PRED
          shape: [19, 32]
          pe_mask: 0100
          valid: [19, 32]
          repeat: true
          rows: |
            1 1 0 1*4
            1 1 0 0 1 1 1
            1 1 1 0*4
            1 0 1 1 0 1 0
            1 0 1 1 0 1 1
    run: |
      BSTART.MSCATTER.MASK U8
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x413: (f48aa540a54aa5f4 8aa540a54aa5f48a a540a54aa5f48aa5 40a54aa5f48aa540 a5be8dfda5a5a5a5 be8dfda5a5a5a5be 8dfda5a5a5a5be8d fda5a5a5a5be8dfd a5a509cbc6afeaa5 a509cbc6afeaa5a5 09cbc6afeaa5a509 cbc6afeaa5a509cb 03a5885da875a903 a5885da875a903a5 885da875a903a588 5da875a903a5885d 91f3a5d73b3fa591 f3a5d73b3fa591f3 a5d73b3fa591f3a5 d73b3fa591f3a5d7)*3 f48aa540a54aa5f4 8aa540a54aa5f48a a540a54aa5f48aa5 40a54aa5f48aa540 a5be8dfda5a5a5a5 be8dfda5a5a5a5be 8dfda5a5a5a5be8d fda5a5a5a5be8dfd a5a509cbc6afeaa5 a509cbc6afeaa5a5 09cbc6afeaa5a509 cbc6afeaa5a509cb 03a5885da875a903 a5885da875a903a5 885da875a903a588 5da875a903a5885d}}
  - name: local, 19 by 32 of E8M0
    given:
      a0: 0x413
      memory: {0x412: (a5)*610}
      tiles:
        T#1:
          dtype: E8M0
          shape: [32, 32]
          pe_mask: 0100
          valid: [19, 32]
          repeat: true
          rows: |
            5e11 2e-34 1e-35 4e-25 2e-24 1e36 6e-5
            2e16 1e34 4194304 7e-15 8e-37 4e37 5e18
            9e15 9e-16 8e22 8e-28 256 5e-29 0x79
            524288 3e32 4e22 3e29 6e14 16 1.5e-8
            4e-37 7e-24 0x75 4e28 0.0001 1e-34 6e-17
        U#1: {dtype: U32, shape: [32, 32], pe_mask: 0100, valid: [19, 32], cycle: 607, step: -1}
        M#1:
          dtype: PRED
          shape: [19, 32]
          pe_mask: 0100
          valid: [19, 32]
          repeat: true
          rows: |
            1*4 0 0 0
            1 0 1 0 1 0 1
            1*6 0
            1 0 0 1 1 0 1
            1 0 1 1 1 0 1
    run: |
      BSTART.MSCATTER.MASK E8M0
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x413: (e1a5a59265a5b0e1 a5a59265a5b0e1a5 a59265a5b0e1a5a5 9265a5b0e1a5a592 25cb4db4a5218725 cb4db4a5218725cb 4db4a5218725cb4d b4a5218725cb4db4 a595a5b5bda507a5 95a5b5bda507a595 a5b5bda507a595a5 b5bda507a595a5b5 2e0b0fa6a5a5a52e 0b0fa6a5a5a52e0b 0fa6a5a5a52e0b0f a6a5a5a52e0b0fa6 de75a50649a572de 75a50649a572de75 a50649a572de75a5 0649a572de75a506)*3 e1a5a59265a5b0e1 a5a59265a5b0e1a5 a59265a5b0e1a5a5 9265a5b0e1a5a592 25cb4db4a5218725 cb4db4a5218725cb 4db4a5218725cb4d b4a5218725cb4db4 a595a5b5bda507a5 95a5b5bda507a595 a5b5bda507a595a5 b5bda507a595a5b5 2e0b0fa6a5a5a52e 0b0fa6a5a5a52e0b 0fa6a5a5a52e0b0f a6a5a5a52e0b0fa6}}
  - name: local, 3 by 131 of HiF8
    given:
      a0: 0x403
      memory: {0x402: (a5)*395}
      tiles:
        T#1:
          dtype: HiF8
          shape: [4, 256]
          valid: [3, 131]
          repeat: true
          rows: |
            32 -0.0004 8192 -1536 -0.0625 0x55 1.5
            7 0xbb -5.5 2e-6 -0.875 -2e-7 160
            0.9375 0xd6 0xd3 1536 -5 -0.0015 -20
        U#1: {dtype: U32, shape: [4, 256], valid: [3, 131], cycle: 392, step: -1}
        M#1:
          dtype: PRED
          shape: [3, 256]
          valid: [3, 131]
          repeat: true
          rows: |
            1 1 1 0 0 1 1
            0 1 1 0 1 1 1
            1 1 0 0 1 1 0
    run: |
      BSTART.MSCATTER.MASK HiF8
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x403: (a2a5a5d61fa5f5)*18 a2a5a5d61f9ea5a3 (bba54d819ea5a3)*18 bba5a5a56af9440c (55a5a56af9440c)*17 55a5a56af944}}
  - name: local, 1 by 67 of E4M3
    given:
      a0: 0x407
      memory: {0x406: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: {dtype: E4M3, valid: [1, 67], repeat: true, rows: [-0.5 3.5 -2.75 0x02 -52 60 0x04]}
        U#1: {dtype: U32, shape: [1, 128], valid: [1, 67], cycle: 66, step: -1}
        M#1: {dtype: PRED, shape: [1, 128], valid: [1, 67], repeat: true, rows: [1 1 0 1 1 1 0]}
    run: |
      BSTART.MSCATTER.MASK E4M3
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x407: 02a546b0a567e502 a546b0a567e502a5 46b0a567e502a546 b0a567e502a546b0 a567e502a546b0a5 67e502a546b0a567 e502a546b0a567e5 02a546b0a567e502 a546b0}}
  - name: local, 1 by 35 of E8M0
    given:
      a0: 0x413
      memory: {0x412: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1000, valid: [1, 35], repeat: true, rows: [2e-31 3e-5 524288 5e15 4e25 6e-33 2e-10]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 1000, rows: [29 23 13 17 36 6 5 25 33 32 10 24 18 15 34 35 30 31 26 4 22 1 3 12 9 2 19 11 21 8 28 14 0 16 27]}
        M#1: {dtype: PRED, shape: [1, 64], pe_mask: 1000, valid: [1, 35], repeat: true, rows: [1*4 0 0 1]}
    run: |
      BSTART.MSCATTER.MASK E8M0
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x414: 19a570a55fa5a570 b3b35f9292b35fa5 b3a5a5a5195f70a5 19a55f921992b392 701970}}
  - name: local, 1 by 67 of E2M3
    given:
      a0: 0x405
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: {dtype: E2M3, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [-1.25 -1.625 2.25 -1.5 3.5 6 -0.5]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], cycle: 66, step: -1}
        M#1: {dtype: PRED, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [1 0 1 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK E2M3
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x405: 2c11a52a241ca52c 11a52a241ca52c11 a52a241ca52c11a5 2a241ca52c11a52a 241ca52c11a52a24 1ca52c11a52a241c a52c11a52a241ca5 2c11a52a241ca52c 11a52a}}
  - name: local, 19 by 32 of E2M3
    given:
      a0: 0x405
      memory: {0x404: (a5)*610}
      tiles:
        T#1:
          dtype: E2M3
          shape: [32, 32]
          pe_mask: 1110
          valid: [19, 32]
          repeat: true
          rows: |
            -7 1.625 -1 -2.25 1.125 7 -2
            -2.75 2.75 -0.875 0.875 1.75 -5.5 -3.25
            -1.875 4 0.5 1.125 -0.125 -0.875 3.25
            1.75 0.25 -2 -0.5 6.5 2 2.75
            -3.5 -0 -1.375 -7 -4 3.25 -6.5
        U#1: {dtype: U32, shape: [32, 32], pe_mask: 1110, valid: [19, 32], cycle: 607, step: -1}
        M#1:
          dtype: PRED
          shape: [19, 32]
          pe_mask: 1110
          valid: [19, 32]
          repeat: true
          rows: |
            1*4 0 0 0
            1 0 1*4 0
            1 0 1 1 0 1 1
            1 0 0 1 1 0 1
            1 0 1 1 0 1 1
    run: |
      BSTART.MSCATTER.MASK E2M3
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x405: (24a5a50e13a51d24 a5a50e13a51d24a5 a50e13a51d24a5a5 0e13a51d24a5a50e 0904a52f1527a509 04a52f1527a50904 a52f1527a50904a5 2f1527a50904a52f 0727a533a53b0e07 27a533a53b0e0727 a533a53b0e0727a5 33a53b0e0727a533 31280d3ea5a5a531 280d3ea5a5a53128 0d3ea5a5a531280d 3ea5a5a531280d3e 3e2ba5363d15a53e 2ba5363d15a53e2b a5363d15a53e2ba5 363d15a53e2ba536)*3 24a5a50e13a51d24 a5a50e13a51d24a5 a50e13a51d24a5a5 0e13a51d24a5a50e 0904a52f1527a509 04a52f1527a50904 a52f1527a50904a5 2f1527a50904a52f 0727a533a53b0e07 27a533a53b0e0727 a533a53b0e0727a5 33a53b0e0727a533 31280d3ea5a5a531 280d3ea5a5a53128 0d3ea5a5a531280d 3ea5a5a531280d3e}}
  - name: local, 3 by 128 of FP16
    given:
      a0: 0x436
      memory: {0x434: (a5)*772}
      tiles:
        T#1:
          dtype: FP16
          shape: [4, 128]
          pe_mask: 1100
          valid: [3, 128]
          repeat: true
          rows: |
            snan -9464 -460.25 0x97fc 0xab6f 38880 0xfd87
            86.6875 0xff70 0x7d1e -5148 12448 2252 1169
            -589.5 119.5 0xa0bd 1.475 0.02072 -2342 0xca9c
        U#1: {dtype: U32, shape: [4, 128], pe_mask: 1100, valid: [3, 128], cycle: 766, step: -2}
        M#1:
          dtype: PRED
          shape: [3, 128]
          pe_mask: 1100
          valid: [3, 128]
          repeat: true
          rows: |
            1 0 1 1 1 0 0
            1 0 1 0 1 1 1
            1 1 0 1 1 0 1
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x436: (78579be09ccaa5a5 4e25e63da5a5)*18 78579be0a5a56b55 (916466681472a5a5 1e7da5a56b55)*18 (a5a5017ca5a5a5a5 6fabfc9731df)*18 a5a5017c}}
  - name: local, 3 by 131 of U8
    given:
      a0: 0x41b
      memory: {0x41a: (a5)*395}
      tiles:
        T#1:
          dtype: U8
          shape: [4, 256]
          pe_mask: 0010
          valid: [3, 131]
          repeat: true
          rows: |
            181 66 227 192 148 96 115
            29 6 2 163 254 45 73
            132 244 152 100 118 215 13
        U#1: {dtype: U32, shape: [4, 256], pe_mask: 0010, valid: [3, 131], cycle: 392, step: -1}
        M#1:
          dtype: PRED
          shape: [3, 256]
          pe_mask: 0010
          valid: [3, 131]
          repeat: true
          rows: |
            1 0 1*5
            1 1 0 1 0 0 1
            1 0 0 0 1 1 1
    run: |
      BSTART.MSCATTER.MASK U8
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x41b: (76a5a5a5840dd7)*18 76a5a5a584a5a3a5 (061d49a5a5a3a5)*18 061d94c0e3a5b573 (6094c0e3a5b573)*17 6094c0e3a5b5}}
  - name: local, 3 by 128 of S16
    given:
      a0: 0x41a
      memory: {0x418: (a5)*772}
      tiles:
        T#1:
          dtype: S16
          shape: [4, 128]
          pe_mask: 0100
          valid: [3, 128]
          repeat: true
          rows: |
            -5404 -21604 -10703 16352 -14468 24624 -6634
            -29263 -6671 9798 -3324 30607 -22986 25270
            -25819 -5660 -21803 30221 17773 19110 -28139
        U#1: {dtype: U32, shape: [4, 128], pe_mask: 0100, valid: [3, 128], cycle: 766, step: -2}
        M#1:
          dtype: PRED
          shape: [3, 128]
          pe_mask: 0100
          valid: [3, 128]
          repeat: true
          rows: |
            1 1 0 1 0 1 0
            1 1 0 0 1 0 1
            0 1*6
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x41a: (e4e9a5a51592a64a 6d450d76d5aa)*18 e4e9a5a5f1e5b18d (b662a5a58f77a5a5 a5a5f1e5b18d)*18 (9cabe4eaa5a53060 a5a5e03fa5a5)*18 9cabe4ea}}
  - name: local, 19 by 1 of HF32
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          pe_mask: 0001
          rows: |
            snan
            0x9440d000
            0xcea13000
            0x87112000
            2.5e-11
            snan
            0x9440d000
            0xcea13000
            0x87112000
            2.5e-11
            snan
            0x9440d000
            0xcea13000
            0x87112000
            2.5e-11
            snan
            0x9440d000
            0xcea13000
            0x87112000
        U#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            40
            28
            56
            52
            72
            12
            8
            16
            64
            68
            76
            4
            0
            24
            36
            48
            20
            80
            60
        M#1:
          dtype: PRED
          shape: [19, 1]
          pe_mask: 0001
          rows: |
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x438: 00d0409400d04094, 0x448: 00d0409400201187 00d04094a5a5a5a5 00e0db2d, 0x468: 00201187a5a5a5a5 0020118700201187 00e0db2d00e0db2d}}
  - name: local, 61 by 1 of FP64
    given:
      a0: 0x448
      memory: {0x440: (a5)*520}
      tiles:
        T#1:
          dtype: FP64
          shape: [64, 1]
          valid: [61, 1]
          repeat: true
          rows: |
            snan
            0xef130337e8502d0d
            0x6756827b7a4864a4
            0x1c5841602e8101b8
            0x15391e227c57ff5a
        U#1:
          dtype: U32
          shape: [64, 1]
          rows: |
            192
            288
            224
            272
            200
            144
            344
            456
            392
            384
            128
            488
            264
            24
            360
            328
            368
            72
            400
            136
            208
            304
            184
            448
            32
            480
            376
            248
            424
            8
            408
            352
            120
            88
            96
            416
            240
            464
            168
            16
            64
            432
            232
            256
            56
            40
            104
            80
            336
            216
            160
            280
            320
            496
            152
            176
            296
            312
            440
            0
            472
        M#1:
          dtype: PRED
          shape: [61, 1]
          valid: [61, 1]
          repeat: true
          rows: |
            1
            1
            0
            1
            0
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x460: b801812e6041581c a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 b801812e6041581c a5a5a5a5a5a5a5a5 0d2d50e8370313ef a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5 010000000000f07f b801812e6041581c 010000000000f07f a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 0d2d50e8370313ef a5a5a5a5a5a5a5a5 b801812e6041581c a5a5a5a5a5a5a5a5 b801812e6041581c 0d2d50e8370313ef 0d2d50e8370313ef 0d2d50e8370313ef 0d2d50e8370313ef a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 010000000000f07f b801812e6041581c 0d2d50e8370313ef 0d2d50e8370313ef a5a5a5a5a5a5a5a5 0d2d50e8370313ef 0d2d50e8370313ef a5a5a5a5a5a5a5a5 b801812e6041581c b801812e6041581c 010000000000f07f 010000000000f07f b801812e6041581c 0d2d50e8370313ef b801812e6041581c b801812e6041581c a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 010000000000f07f 010000000000f07f 0d2d50e8370313ef b801812e6041581c}}
  - name: local, 1021 by 1 of E3M2
    given:
      a0: 0x407
      memory: {0x406: (a5)*1023}
      tiles:
        T#1:
          dtype: E3M2
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          rows: |
            3
            0.125
            0.1875
            0.4375
            -8
        U#1: {dtype: U32, shape: [1024, 1], valid: [1021, 1], cycle: 1020, step: -1}
        M#1:
          dtype: PRED
          shape: [1021, 1]
          valid: [1021, 1]
          repeat: true
          rows: |
            1
            1
            1
            0
            0
    run: |
      BSTART.MSCATTER.MASK E3M2
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x407: (12a5a50302)*204 12}}
  - name: local, 1 by 19 of U16
    given:
      a0: 0x416
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, pe_mask: 1110, rows: [11206 18662 5095 45819 35368 65443 1483 11206 18662 5095 45819 35368 65443 1483 11206 18662 5095 45819 35368]}
        U#1: {dtype: U32, pe_mask: 1110, rows: [28 38 20 10 0 6 22 36 40 14 32 34 24 2 30 26 4 12 8]}
        M#1: {dtype: PRED, shape: [1, 32], pe_mask: 1110, rows: [1 1 0 0 1*5 0 0 1*5 0 0 1]}
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x416: 288acb05a5a5a3ff 288a, 0x42c: cb05a3ffe648c62b c62ba5a5288ac62b e648e648}}
  - name: local, 1 by 32 of E5M2
    given:
      a0: 0x41d
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: E5M2, pe_mask: 0001, valid: [1, 32], repeat: true, rows: [snan 2 -5120 -192 -12288 96 12]}
        U#1: {dtype: U32, pe_mask: 0001, rows: [6 28 21 11 31 10 25 19 15 26 27 24 4 29 14 2 30 16 5 33 22 9 8 20 1 17 3 13 0 32 23 7]}
        M#1: {dtype: PRED, shape: [1, 32], pe_mask: 0001, valid: [1, 32], repeat: true, rows: [1*4 0 0 1]}
    run: |
      BSTART.MSCATTER.MASK E5M2
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x41d: 7dda40a5a5a57dda 407da5daa54a7d40 daa5a57deded4aed a54aedda404aeda5 40}}
  - name: local, 131 by 3 of E3M2
    given:
      a0: 0x41b
      memory: {0x41a: (a5)*395}
      tiles:
        T#1:
          dtype: E3M2
          shape: [256, 4]
          pe_mask: 1000
          valid: [131, 3]
          repeat: true
          rows: |
            0.125 0.4375 0.875
            -12 -0.1875 -0.625
            -1 -24 -28
            1.75 16 0.25
            -7 -3.5 -0.0625
        U#1: {dtype: U32, shape: [256, 4], pe_mask: 1000, valid: [131, 3], cycle: 392, step: -1}
        M#1:
          dtype: PRED
          shape: [131, 4]
          pe_mask: 1000
          valid: [131, 3]
          repeat: true
          rows: |
            1 0 1
            0 0 1
            1 1 0
            1 1 1
            0 1 1
    run: |
      BSTART.MSCATTER.MASK E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x41b: (0ba5022133a5041c 0fa53e2c29a5a5)*26 0ba502}}
  - name: local, 61 by 1 of S16
    given:
      a0: 0x422
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0001
          valid: [61, 1]
          repeat: true
          rows: |
            32030
            -29947
            28691
            -29133
            15764
        U#1:
          dtype: U32
          shape: [64, 1]
          pe_mask: 0001
          rows: |
            44
            70
            18
            24
            22
            124
            78
            72
            48
            2
            28
            36
            94
            40
            90
            86
            110
            58
            8
            76
            10
            38
            46
            100
            114
            96
            50
            56
            0
            6
            120
            92
            60
            4
            66
            98
            68
            116
            32
            84
            54
            104
            122
            42
            34
            14
            88
            16
            102
            30
            106
            64
            52
            26
            112
            74
            80
            82
            108
            62
            12
        M#1:
          dtype: PRED
          shape: [61, 1]
          pe_mask: 0001
          valid: [61, 1]
          repeat: true
          rows: |
            1
            1
            1
            0
            0
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x42c: 1e7d1e7d1e7d1370 1370, 0x43e: 1e7da5a5a5a5a5a5 058b058ba5a5a5a5 1e7d1370a5a5058b 13701e7d13701370 1370a5a5058ba5a5 058b058b13701e7d a5a5058b058b1370 a5a51e7d058ba5a5 058b13701e7d1e7d a5a5a5a5058b1e7d a5a5058ba5a5a5a5 1370a5a51e7d1370 1e7d}}
  - name: local, 67 by 8 of S8
    given:
      a0: 0x41d
      memory: {0x41c: (a5)*538}
      tiles:
        T#1:
          dtype: S8
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          rows: |
            75 -18 -52 -90 89 -62 21
            -87 -19 9 66 5 -20 1
            31 23 -90 -95 91 105 58
            -59 66 -96 30 13 -109 -111
            -75 -82 109 76 71 -74 -66
        U#1: {dtype: U32, shape: [128, 8], valid: [67, 8], cycle: 535, step: -1}
        M#1:
          dtype: PRED
          shape: [67, 8]
          valid: [67, 8]
          repeat: true
          rows: |
            1*4 0 1 0
            1*4 0 0 0
            1 1 0*4 1
            1 1 1 0 1 1 1
            1*5 0 0
    run: |
      BSTART.MSCATTER.MASK S8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41d: (a9a5a5a54209eda9 4ba5c2a5a6ccee4b b5a5a5474c6daeb5 c591930da5a042c5 1f3aa5a5a5a5171f)*13 a9a5a5a54209eda9 4ba5c2a5a6ccee4b}}
  - name: local, 1 by 67 of S32
    given:
      a0: 0x414
      memory: {0x410: (a5)*276}
      tiles:
        T#1: {dtype: S32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0xa483ad06 0x4fb89d5b 0x2615d7b4 0x7761127f 0x01460f0e 0xbcf8bcf8 0x4823c0dd]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], cycle: 264, step: -4}
        M#1: {dtype: PRED, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [1*5 0 0]}
    run: |
      BSTART.MSCATTER.MASK S32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x414: 7f126177b4d71526 5b9db84f06ad83a4, 0x42c: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x448: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x464: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x480: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x49c: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x4b8: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x4d4: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x4f0: 0e0f46017f126177 b4d715265b9db84f 06ad83a4, 0x50c: 0e0f46017f126177 b4d715265b9db84f 06ad83a4}}
  - name: local, 3 by 131 of E8M0
    given:
      a0: 0x41f
      memory: {0x41e: (a5)*395}
      tiles:
        T#1:
          dtype: E8M0
          shape: [4, 256]
          valid: [3, 131]
          repeat: true
          rows: |
            4e16 8e28 6e-5 0.03125 2e-9 9e-16 2e-10
            2e24 1e-38 1e24 4e-12 3e-21 2e34 256
            1e11 3e-20 1e21 3e-17 0.0001 3e23 1e-35
        U#1: {dtype: U32, shape: [4, 256], valid: [3, 131], cycle: 392, step: -1}
        M#1:
          dtype: PRED
          shape: [3, 256]
          valid: [3, 131]
          repeat: true
          rows: |
            0 0 1 1 1 0 0
            0 1 1 0 0 1 1
            1*7
    run: |
      BSTART.MSCATTER.MASK E8M0
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41f: (7248c53ea40bcd)*18 7248c53ea4a5a5cf (01a587f1a5a5cf)*18 01a5627a71a5a5a5 (a5627a71a5a5a5)*17 a5627a71}}
  - name: local, 1 by 67 of FP32
    given:
      a0: 0x43c
      memory: {0x438: (a5)*276}
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [snan 0xf087cc29 0xab5304b1 0xea042cf2 0xf0f9879b 0xeecef5f2 0x4395a88d]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], cycle: 264, step: -4}
        M#1: {dtype: PRED, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0 0 1*5]}
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x43c: f22c04eab10453ab, 0x44c: 8da89543f2f5ceee 9b87f9f0f22c04ea b10453ab, 0x468: 8da89543f2f5ceee 9b87f9f0f22c04ea b10453ab, 0x484: 8da89543f2f5ceee 9b87f9f0f22c04ea b10453ab, 0x4a0: 8da89543f2f5ceee 9b87f9f0f22c04ea b10453ab, 0x4bc: 8da89543f2f5ceee 9b87f9f0f22c04ea b10453ab, 0x4d8: 8da89543f2f5ceee 9b87f9f0f22c04ea b10453ab, 0x4f4: 8da89543f2f5ceee 9b87f9f0f22c04ea b10453ab, 0x510: 8da89543f2f5ceee 9b87f9f0f22c04ea b10453ab, 0x52c: 8da89543f2f5ceee 9b87f9f0f22c04ea b10453ab}}
  - name: local, 19 by 1 of TF32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          pe_mask: 1000
          rows: |
            snan
            0xf6f52000
            0x3743c000
            0x6cac6000
            0x2dabc000
            snan
            0xf6f52000
            0x3743c000
            0x6cac6000
            0x2dabc000
            snan
            0xf6f52000
            0x3743c000
            0x6cac6000
            0x2dabc000
            snan
            0xf6f52000
            0x3743c000
            0x6cac6000
        U#1:
          dtype: U32
          pe_mask: 1000
          rows: |
            8
            36
            28
            0
            52
            12
            44
            80
            20
            4
            16
            76
            60
            48
            56
            72
            24
            40
            32
        M#1:
          dtype: PRED
          shape: [19, 1]
          pe_mask: 1000
          rows: |
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x454: 0060ac6c00c0ab2d, 0x468: 0060ac6c0020f5f6 a5a5a5a50060ac6c 0020f5f6a5a5a5a5 0020f5f60060ac6c 00c0ab2d00c0ab2d, 0x4a0: 0020f5f6}}
  - name: local, 61 by 1 of U16
    given:
      a0: 0x426
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: U16
          pe_mask: 1100
          valid: [61, 1]
          repeat: true
          rows: |
            8344
            41411
            54905
            47140
            55176
        U#1:
          dtype: U32
          shape: [64, 1]
          pe_mask: 1100
          rows: |
            8
            32
            58
            60
            50
            42
            48
            46
            104
            40
            14
            56
            66
            120
            52
            108
            12
            74
            16
            54
            36
            110
            0
            76
            82
            62
            92
            2
            116
            122
            124
            118
            44
            10
            38
            90
            72
            18
            78
            102
            20
            30
            88
            26
            100
            98
            94
            112
            4
            34
            28
            6
            70
            86
            80
            106
            114
            84
            96
            24
            22
        M#1:
          dtype: PRED
          shape: [61, 1]
          pe_mask: 1100
          valid: [61, 1]
          repeat: true
          rows: |
            1
            0
            1
            1
            0
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x426: 79d679d624b8a5a5 982024b8a5a59820 24b879d698209820 a5a524b89820a5a5 a5a5a5a59820a5a5 a5a5982079d679d6, 0x460: 79d624b89820a5a5 79d6a5a579d6a5a5 79d624b824b8a5a5 a5a579d624b879d6 9820a5a5a5a524b8 9820a5a5a5a524b8 98209820a5a579d6 a5a524b8a5a524b8 a5a59820}}
  - name: local, 1 by 19 of U64
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, shape: [1, 32], pe_mask: 1100, rows: [0x71e0f8bc23d4b514 0x26bd24c5a1a305a6 0x3fadd530e5c06821 0x86cd5688e5433780 0xbbc7a15d7d4b322e 0xf63991486818f62d 0x05f6f8e9078b27ce 0x71e0f8bc23d4b514 0x26bd24c5a1a305a6 0x3fadd530e5c06821 0x86cd5688e5433780 0xbbc7a15d7d4b322e 0xf63991486818f62d 0x05f6f8e9078b27ce 0x71e0f8bc23d4b514 0x26bd24c5a1a305a6 0x3fadd530e5c06821 0x86cd5688e5433780 0xbbc7a15d7d4b322e]}
        U#1: {dtype: U32, pe_mask: 1100, rows: [32 104 48 40 120 64 128 88 80 8 56 144 16 0 136 72 112 96 160]}
        M#1: {dtype: PRED, shape: [1, 32], pe_mask: 1100, rows: [0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1]}
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x418: ce278b07e9f8f605 2168c0e530d5ad3f 2df61868489139f6, 0x448: 2168c0e530d5ad3f, 0x458: 2df61868489139f6 a605a3a1c524bd26 a605a3a1c524bd26, 0x480: a605a3a1c524bd26 2168c0e530d5ad3f 2e324b7d5da1c7bb ce278b07e9f8f605, 0x4a8: 2e324b7d5da1c7bb, 0x4b8: 2e324b7d5da1c7bb}}
  - name: local, 67 by 1 of U64
    given:
      a0: 0x478
      memory: {0x470: (a5)*552}
      tiles:
        T#1:
          dtype: U64
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            0x36b557e375870980
            0xc7e2b81100a9ee4b
            0x919acc249b5f38a9
            0x70983e631bed312b
            0x43850c70576093eb
        U#1: {dtype: U32, shape: [128, 1], valid: [67, 1], cycle: 528, step: -8}
        M#1:
          dtype: PRED
          shape: [67, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            1
            0
            1
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x478: (4beea90011b8e2c7 a5a5a5a5a5a5a5a5 eb936057700c8543 a5a5a5a5a5a5a5a5 a9385f9b24cc9a91)*13 4beea90011b8e2c7}}
  - name: local, 1 by 67 of U64
    given:
      a0: 0x488
      memory: {0x480: (a5)*552}
      tiles:
        T#1: {dtype: U64, shape: [1, 128], valid: [1, 67], repeat: true, rows: [0x194918ed297deb03 0xa7a99a6c184378f3 0x771ee3a439efbab0 0x7521668be599d035 0xff01f024abae7351 0x3f79dc1ac44c0065 0x9c98f659326a3b09]}
        U#1: {dtype: U32, shape: [1, 128], valid: [1, 67], cycle: 528, step: -8}
        M#1: {dtype: PRED, shape: [1, 128], valid: [1, 67], repeat: true, rows: [0 1 0 1*4]}
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x488: (35d099e58b662175 a5a5a5a5a5a5a5a5 f37843186c9aa9a7 a5a5a5a5a5a5a5a5 093b6a3259f6989c 65004cc41adc793f 5173aeab24f001ff)*9 35d099e58b662175 a5a5a5a5a5a5a5a5 f37843186c9aa9a7}}
  - name: local, 1 by 64 of S64
    given:
      a0: 0x498
      memory: {0x498: (a5)*536}
      tiles:
        T#1: {dtype: S64, shape: [1, 64], pe_mask: 1000, valid: [1, 64], repeat: true, rows: [0xcbb3027ed0956136 0xf966989d387374ab 0x2afccdf61311890c 0xe8f19553981c6782 0xa53e5987cabc8e34 0xd76aa0fe10d1ecec 0x123d014a55bde425]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 1000, rows: [312 488 96 368 64 104 240 216 456 504 480 432 160 472 136 168 264 440 72 392 24 328 448 496 232 112 272 304 352 376 520 344 464 256 192 184 224 400 416 200 80 16 408 48 424 384 128 248 208 288 360 280 152 336 56 320 144 40 32 512 8 296 88 176]}
        M#1: {dtype: PRED, shape: [1, 64], pe_mask: 1000, valid: [1, 64], repeat: true, rows: [1 1 0 1 1 0 1]}
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x4a0: 348ebcca87593ea5 25e4bd554a013d12 25e4bd554a013d12 a5a5a5a5a5a5a5a5 ab7473389d9866f9 ab7473389d9866f9 a5a5a5a5a5a5a5a5 348ebcca87593ea5 348ebcca87593ea5 a5a5a5a5a5a5a5a5 25e4bd554a013d12 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 348ebcca87593ea5 a5a5a5a5a5a5a5a5 348ebcca87593ea5 366195d07e02b3cb 366195d07e02b3cb 82671c985395f1e8 a5a5a5a5a5a5a5a5 ab7473389d9866f9 366195d07e02b3cb 366195d07e02b3cb 25e4bd554a013d12 348ebcca87593ea5 25e4bd554a013d12 366195d07e02b3cb ab7473389d9866f9 82671c985395f1e8 25e4bd554a013d12 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 366195d07e02b3cb a5a5a5a5a5a5a5a5 25e4bd554a013d12 366195d07e02b3cb 25e4bd554a013d12 366195d07e02b3cb 348ebcca87593ea5 82671c985395f1e8 366195d07e02b3cb ab7473389d9866f9 82671c985395f1e8 ab7473389d9866f9 82671c985395f1e8 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 366195d07e02b3cb 82671c985395f1e8 a5a5a5a5a5a5a5a5 348ebcca87593ea5 82671c985395f1e8 ab7473389d9866f9 ab7473389d9866f9 348ebcca87593ea5 25e4bd554a013d12 82671c985395f1e8 ab7473389d9866f9 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 82671c985395f1e8}}
  - name: local, 3 by 131 of E3M2
    given:
      a0: 0x401
      memory: {0x400: (a5)*395}
      tiles:
        T#1:
          dtype: E3M2
          shape: [4, 256]
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          rows: |
            0.75 -0.3125 1 16 -0 7 -6
            -0.125 8 14 -0.875 -2.5 -1.25 -0.3125
            -20 -0.0625 1 -1.75 0.25 4 6
        U#1: {dtype: U32, shape: [4, 256], pe_mask: 0001, valid: [3, 131], cycle: 392, step: -1}
        M#1:
          dtype: PRED
          shape: [3, 256]
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          rows: |
            0 1 1 1 0 0 0
            1*7
            1 0 0 1 1 1 0
    run: |
      BSTART.MSCATTER.MASK E3M2
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x401: (042fa5a53da514)*18 042fa5a53d312b1b (1822252d312b1b)*18 1822a51c0c25a5a5 (a5a51c0c25a5a5)*17 a5a51c0c25}}
  - name: local, 13 by 35 of E4M3
    given:
      a0: 0x40f
      memory: {0x40e: (a5)*457}
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 64]
          valid: [13, 35]
          repeat: true
          rows: |
            384 0x8c 0.15625 128 -256 0x86 0x83
            0x06 448 0x0a -44 10 0xa5 0x14
            0x91 -320 -2.75 -16 0xa7 0x0c 0x9a
            60 -0.8125 28 0xa9 -28 -0.5 0x11
            0.014 -1.25 0x88 0.4375 0x1e 4 -0.625
        U#1: {dtype: U32, shape: [16, 64], valid: [13, 35], cycle: 454, step: -1}
        M#1:
          dtype: PRED
          shape: [13, 64]
          valid: [13, 35]
          repeat: true
          rows: |
            1 0 1 1 1 0 1
            0 0 0 1 1 1 0
            1 0 1 0 1 0 1
            1 1 0 1*4
            0 1 0 1*4
    run: |
      BSTART.MSCATTER.MASK E4M3
      C.B.DIMI 35, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40f: (9aa5a7a5c3a5919a a5a7a5c3a5919aa5 a7a5c3a5919aa5a7 a5c3a5919aa5a7a5 c3a591a5a552e3a5 a5a5a5a552e3a5a5 a5a5a552e3a5a5a5 a5a552e3a5a5a5a5 a552e3a5a5a583a5 f87022a57c83a5f8 7022a57c83a5f870 22a57c83a5f87022 a57c83a5f87022a5 7cb2481e2ea5baa5 b2481e2ea5baa5b2 481e2ea5baa5b248 1e2ea5baa5b2481e 2ea5baa511b0dea9 a5b56711b0dea9a5 b56711b0dea9a5b5 6711b0dea9a5b567 11b0dea9a5b567)*2 9aa5a7a5c3a5919a a5a7a5c3a5919aa5 a7a5c3a5919aa5a7 a5c3a5919aa5a7a5 c3a591a5a552e3a5 a5a5a5a552e3a5a5 a5a5a552e3a5a5a5 a5a552e3a5a5a5a5 a552e3a5a5a583a5 f87022a57c83a5f8 7022a57c83a5f870 22a57c83a5f87022 a57c83a5f87022a5 7c}}
  - name: local, 1 by 259 of E3M2
    given:
      a0: 0x409
      memory: {0x408: (a5)*261}
      tiles:
        T#1: {dtype: E3M2, shape: [1, 512], valid: [1, 259], repeat: true, rows: [0.3125 2.5 -1 0.125 4 1.5 -24]}
        U#1: {dtype: U32, shape: [1, 512], valid: [1, 259], cycle: 258, step: -1}
        M#1: {dtype: PRED, shape: [1, 512], valid: [1, 259], repeat: true, rows: [1 1 0 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK E3M2
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x409: 3e0ea502a511053e 0ea502a511053e0e a502a511053e0ea5 02a511053e0ea502 a511053e0ea502a5 11053e0ea502a511 053e0ea502a51105 3e0ea502a511053e 0ea502a511053e0e a502a511053e0ea5 02a511053e0ea502 a511053e0ea502a5 11053e0ea502a511 053e0ea502a51105 3e0ea502a511053e 0ea502a511053e0e a502a511053e0ea5 02a511053e0ea502 a511053e0ea502a5 11053e0ea502a511 053e0ea502a51105 3e0ea502a511053e 0ea502a511053e0e a502a511053e0ea5 02a511053e0ea502 a511053e0ea502a5 11053e0ea502a511 053e0ea502a51105 3e0ea502a511053e 0ea502a511053e0e a502a511053e0ea5 02a511053e0ea502 a51105}}
  - name: local, 259 by 1 of BF16
    given:
      a0: 0x406
      memory: {0x404: (a5)*522}
      tiles:
        T#1:
          dtype: BF16
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            0xa913
            2.76e24
            0x081e
            -19456
        U#1: {dtype: U32, shape: [512, 1], pe_mask: 0100, valid: [259, 1], cycle: 516, step: -2}
        M#1:
          dtype: PRED
          shape: [259, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            1
            0
            0
            1
            1
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x406: (1e08a5a5a5a5817f 98c6)*51 1e08a5a5a5a5817f}}
  - name: local, 259 by 1 of E5M2
    given:
      a0: 0x411
      memory: {0x410: (a5)*261}
      tiles:
        T#1:
          dtype: E5M2
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            256
            16
            1536
            -0.0002
        U#1: {dtype: U32, shape: [512, 1], valid: [259, 1], cycle: 258, step: -1}
        M#1:
          dtype: PRED
          shape: [259, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            1
            1
            0
            1
            0
    run: |
      BSTART.MSCATTER.MASK E5M2
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x411: 66a55c7da566a55c 7da566a55c7da566 a55c7da566a55c7d a566a55c7da566a5 5c7da566a55c7da5 66a55c7da566a55c 7da566a55c7da566 a55c7da566a55c7d a566a55c7da566a5 5c7da566a55c7da5 66a55c7da566a55c 7da566a55c7da566 a55c7da566a55c7d a566a55c7da566a5 5c7da566a55c7da5 66a55c7da566a55c 7da566a55c7da566 a55c7da566a55c7d a566a55c7da566a5 5c7da566a55c7da5 66a55c7da566a55c 7da566a55c7da566 a55c7da566a55c7d a566a55c7da566a5 5c7da566a55c7da5 66a55c7da566a55c 7da566a55c7da566 a55c7da566a55c7d a566a55c7da566a5 5c7da566a55c7da5 66a55c7da566a55c 7da566a55c7da566 a55c7d}}
  - name: local, 1 by 259 of S8
    given:
      a0: 0x405
      memory: {0x404: (a5)*261}
      tiles:
        T#1: {dtype: S8, shape: [1, 512], pe_mask: 0100, valid: [1, 259], repeat: true, rows: [-86 -116 60 65 112 -13 31]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 0100, valid: [1, 259], cycle: 258, step: -1}
        M#1: {dtype: PRED, shape: [1, 512], pe_mask: 0100, valid: [1, 259], repeat: true, rows: [1 1 0 0 1 1 1]}
    run: |
      BSTART.MSCATTER.MASK S8
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x405: 1ff370a5a58caa1f f370a5a58caa1ff3 70a5a58caa1ff370 a5a58caa1ff370a5 a58caa1ff370a5a5 8caa1ff370a5a58c aa1ff370a5a58caa 1ff370a5a58caa1f f370a5a58caa1ff3 70a5a58caa1ff370 a5a58caa1ff370a5 a58caa1ff370a5a5 8caa1ff370a5a58c aa1ff370a5a58caa 1ff370a5a58caa1f f370a5a58caa1ff3 70a5a58caa1ff370 a5a58caa1ff370a5 a58caa1ff370a5a5 8caa1ff370a5a58c aa1ff370a5a58caa 1ff370a5a58caa1f f370a5a58caa1ff3 70a5a58caa1ff370 a5a58caa1ff370a5 a58caa1ff370a5a5 8caa1ff370a5a58c aa1ff370a5a58caa 1ff370a5a58caa1f f370a5a58caa1ff3 70a5a58caa1ff370 a5a58caa1ff370a5 a58caa}}
  - name: local, 1 by 35 of HF32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: HF32, shape: [1, 64], pe_mask: 1100, valid: [1, 35], repeat: true, rows: [snan 0x77a74000 0x5c841000 0x551a3000 21.74 0xd8fe3000 0x96254000]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 1100, rows: [96 40 76 84 108 72 100 124 56 104 8 136 20 88 12 48 60 32 24 44 4 116 120 16 128 64 92 132 68 36 144 28 140 0 80]}
        M#1: {dtype: PRED, shape: [1, 64], pe_mask: 1100, valid: [1, 35], repeat: true, rows: [1 1 0 1 1 0 1]}
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x408: 0040259600301a55 0010807f, 0x41c: 00f0ad4100301a55 00301a550040a777 0040a777a5a5a5a5 0040a777a5a5a5a5 0040a777a5a5a5a5 00f0ad410010807f, 0x454: 0040259600301a55 00402596a5a5a5a5 0010807f00402596 a5a5a5a500f0ad41 a5a5a5a50010807f 0040a7770010807f 00301a5500402596 00f0ad4100f0ad41}}
  - name: local, 19 by 1 of S64
    given:
      a0: 0x488
      memory: {0x480: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          shape: [32, 1]
          pe_mask: 0010
          rows: |
            0x928b16fdcd92de16
            0xdf0a664753507b52
            0x49cb0ed1063214de
            0x279a49eefaf6779e
            0x84a261abdd58c008
            0x928b16fdcd92de16
            0xdf0a664753507b52
            0x49cb0ed1063214de
            0x279a49eefaf6779e
            0x84a261abdd58c008
            0x928b16fdcd92de16
            0xdf0a664753507b52
            0x49cb0ed1063214de
            0x279a49eefaf6779e
            0x84a261abdd58c008
            0x928b16fdcd92de16
            0xdf0a664753507b52
            0x49cb0ed1063214de
            0x279a49eefaf6779e
        U#1:
          dtype: U32
          pe_mask: 0010
          rows: |
            48
            56
            72
            64
            16
            120
            8
            112
            128
            96
            40
            24
            0
            88
            160
            136
            104
            144
            152
        M#1:
          dtype: PRED
          shape: [19, 1]
          pe_mask: 0010
          rows: |
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x498: 08c058ddab61a284, 0x4b0: 16de92cdfd168b92 16de92cdfd168b92, 0x4c8: 9e77f6faee499a27, 0x4e0: 9e77f6faee499a27 08c058ddab61a284, 0x500: 16de92cdfd168b92 9e77f6faee499a27 16de92cdfd168b92, 0x520: 9e77f6faee499a27 08c058ddab61a284}}
  - name: local, 1 by 64 of TF32
    given:
      a0: 0x41c
      memory: {0x418: (a5)*272}
      tiles:
        T#1: {dtype: TF32, shape: [1, 64], valid: [1, 64], repeat: true, rows: [snan 0x0b5e4000 4.9e-14 0x66c58000 0x59124000 7.445e9 0x74b60000]}
        U#1: {dtype: U32, shape: [1, 64], rows: [60 0 240 164 52 220 36 124 92 88 116 128 32 68 140 72 228 84 160 20 212 12 132 28 80 156 232 24 40 8 96 148 136 196 188 208 56 104 48 172 16 144 152 4 236 184 108 252 224 244 248 192 216 168 180 204 64 176 260 100 120 200 44 112]}
        M#1: {dtype: PRED, shape: [1, 64], valid: [1, 64], repeat: true, rows: [1 1 0 1 1 1 0]}
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41c: 00405e0b00405e0b 00405e0b0020807f 00e0dd4f00e0dd4f, 0x43c: 00e0dd4fa5a5a5a5 0020807fa5a5a5a5 0080c56600401259 00405e0b0020807f 0020807fa5a5a5a5 00405e0ba5a5a5a5 0080c5660080c566 a5a5a5a500405e0b a5a5a5a50080c566 a5a5a5a500401259 0020807f0080c566 004012590020807f 0040125900405e0b 004012590020807f a5a5a5a50080c566 0020807f00401259 004012590080c566 0040125900401259 00405e0b00e0dd4f 0080c566, 0x4e0: 00e0dd4f00e0dd4f a5a5a5a50020807f a5a5a5a50080c566 00e0dd4f, 0x504: 00e0dd4f, 0x510: 0020807f00405e0b 00e0dd4f}}
  - name: local, 13 by 64 of E2M3
    given:
      a0: 0x40f
      memory: {0x40e: (a5)*834}
      tiles:
        T#1:
          dtype: E2M3
          shape: [16, 64]
          pe_mask: 0001
          valid: [13, 64]
          repeat: true
          rows: |
            0.5 -1.125 -7.5 -0.25 -2 2 5.5
            1.5 -0.625 -1 -6 0.75 3.5 -1.375
            0.25 1 -1.25 -2.25 5.5 1.875 0.125
            3.75 -2.75 -0.25 -3.75 -6 -1.875 0.5
            1.375 -4 -1.75 2 6.5 -0.25 1.875
        U#1: {dtype: U32, shape: [16, 64], pe_mask: 0001, valid: [13, 64], cycle: 831, step: -1}
        M#1:
          dtype: PRED
          shape: [13, 64]
          pe_mask: 0001
          valid: [13, 64]
          repeat: true
          rows: |
            0 1 1 0 1 1 1
            1*5 0 1
            1 1 0 1 1 0 0
            1 0 0 1 1 0 0
            1*4 0 0 1
    run: |
      BSTART.MSCATTER.MASK E2M3
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x40f: (02a5a51b31a50802 a5a51b31a50802a5 a51b31a50802a5a5 1b31a50802a5a51b 31a50802a5a51b31 a50802a5a51b31a5 0802a5a51b31a508 02a5a51b31a50802 0c2ba5063c28250c 2ba5063c28250c2b a5063c28250c2ba5 063c28250c2ba506 3c28250c2ba5063c 28250c2ba5063c28 250c2ba5063c2825 0c2ba5063c28250c a51b1030a53f29a5 1b1030a53f29a51b 1030a53f29a51b10 30a53f29a51b1030 a53f29a51b1030a5 3f29a51b1030a53f 29a51b1030a53f29 a51b1030a53f29a5 0b0fa5a5102e380b 0fa5a5102e380b0f a5a5102e380b0fa5 a5102e380b0fa5a5 102e380b0fa5a510 2e380b0fa5a5102e 380b0fa5a5102e38 0b0fa5a5102e380b 17a5a53c37a5a517 a5a53c37a5a517a5 a53c37a5a517a5a5 3c37a5a517a5a53c 37a5a517a5a53c37 a5a517a5a53c37a5 a517a5a53c37a5a5 17a5a53c37a5a517)*2 02a5a51b31a50802 a5a51b31a50802a5 a51b31a50802a5a5 1b31a50802a5a51b 31a50802a5a51b31 a50802a5a51b31a5 0802a5a51b31a508 02a5a51b31a50802 0c2ba5063c28250c 2ba5063c28250c2b a5063c28250c2ba5 063c28250c2ba506 3c28250c2ba5063c 28250c2ba5063c28 250c2ba5063c2825 0c2ba5063c28250c a51b1030a53f29a5 1b1030a53f29a51b 1030a53f29a51b10 30a53f29a51b1030 a53f29a51b1030a5 3f29a51b1030a53f 29a51b1030a53f29 a51b1030a53f29}}
  - name: local, 1 by 64 of U16
    given:
      a0: 0x41a
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, valid: [1, 64], repeat: true, rows: [33896 49428 34429 20859 42481 14126 39615]}
        U#1: {dtype: U32, shape: [1, 64], rows: [86 56 68 120 4 28 38 72 88 74 8 26 44 98 102 82 54 118 30 62 12 112 100 60 18 104 6 76 106 24 110 66 48 84 0 90 128 80 78 124 116 16 36 52 40 22 70 50 64 14 2 46 130 114 126 92 34 108 94 10 42 32 58 96]}
        M#1: {dtype: PRED, shape: [1, 64], valid: [1, 64], repeat: true, rows: [1 0 1 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41a: bf9aa5a5a5a52e37 7b517b51bf9a6884 bf9a7b51a5a57b51 a5a5a5a52e37a5a5 2e3768846884bf9a 7d86a5a52e377d86 a5a52e37a5a57d86 a5a5bf9a7d862e37 bf9a7b517d86a5a5 68847d86bf9a7b51 7d86a5a52e376884 a5a56884bf9a7d86 6884bf9aa5a56884 a5a56884a5a57d86 6884a5a52e377b51 7b51a5a5a5a52e37 a5a57b51}}
  - name: local, 1 by 35 of FP64
    given:
      a0: 0x408
      memory: {0x400: (a5)*312}
      tiles:
        T#1: {dtype: FP64, shape: [1, 64], pe_mask: 0010, valid: [1, 35], repeat: true, rows: [snan 0x4895123673915ed0 0x23cf21a9a0e45a0c 0x4c9f3b67cb8bc5a3 0x369b39f3426773c7 0x3996d2a8b15e957e 0x854abfb6f17670fb]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 0010, rows: [144 280 16 136 176 216 232 0 24 200 40 248 56 152 128 72 104 272 240 192 224 160 120 88 168 264 288 64 256 112 208 48 80 96 8]}
        M#1: {dtype: PRED, shape: [1, 64], pe_mask: 0010, valid: [1, 35], repeat: true, rows: [0 1 0 1*4]}
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x410: fb7076f1b6bf4a85, 0x420: d05e917336129548, 0x430: a3c58bcb673b9f4c a3c58bcb673b9f4c 7e955eb1a8d29639 fb7076f1b6bf4a85 d05e917336129548 c7736742f3399b36, 0x468: 7e955eb1a8d29639, 0x478: d05e917336129548 d05e917336129548, 0x490: a3c58bcb673b9f4c, 0x4a0: fb7076f1b6bf4a85, 0x4b0: a3c58bcb673b9f4c c7736742f3399b36, 0x4c8: 7e955eb1a8d29639, 0x4e0: 7e955eb1a8d29639 fb7076f1b6bf4a85 fb7076f1b6bf4a85 c7736742f3399b36 c7736742f3399b36, 0x510: c7736742f3399b36 a3c58bcb673b9f4c d05e917336129548 7e955eb1a8d29639}}
  - name: local, 13 by 32 of BF16
    given:
      a0: 0x41a
      memory: {0x418: (a5)*836}
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 32]
          pe_mask: 1110
          valid: [13, 32]
          repeat: true
          rows: |
            snan 4.57e11 0xcadd -1.08e9 0xc9ff 0x093b 0xc9e7
            5.7e-6 0x93c3 0x99d1 5e-26 0x200c 0x20ae 0xa05f
            0x51e6 -6.8e9 0x3f8e 0xeb5a 1.41e25 572 0x1e44
            0x83e8 0xe56e 6.9e-26 2.81e-7 0x9594 1.05e-6 8.3e-36
            0xa227 0x2098 0xbf42 2.3e9 6.7e-7 0xbda0 0x0c30
        U#1: {dtype: U32, shape: [16, 32], pe_mask: 1110, valid: [13, 32], cycle: 830, step: -2}
        M#1:
          dtype: PRED
          shape: [13, 32]
          pe_mask: 1110
          valid: [13, 32]
          repeat: true
          rows: |
            0 0 1 1 0 1 1
            0 1 1 0 0 1 1
            1 0 0 1*4
            1 0 1 1 0 1 1
            1 0 1 1 1 0 1
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 32, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x41a: (5aeba5a5a5a5e651 441e0f443b695aeb a5a5a5a5e651441e 0f443b695aeba5a5 a5a5e651441e0f44 3b695aeba5a5a5a5 e651441e0f443b69 5aeba5a5a5a5e651 a5a5d199c393a5a5 5fa0ae20a5a5a5a5 d199c393a5a55fa0 ae20a5a5a5a5d199 c393a5a55fa0ae20 a5a5a5a5d199c393 a5a55fa0ae20a5a5 a5a5d199c393a5a5 81ceddcaa5a5a5a5 e7c93b09a5a581ce ddcaa5a5a5a5e7c9 3b09a5a581ceddca a5a5a5a5e7c93b09 a5a581ceddcaa5a5 a5a5e7c93b09a5a5 81ceddcaa5a5a5a5 094f42bfa5a527a2 300ca5a53435094f 42bfa5a527a2300c a5a53435094f42bf a5a527a2300ca5a5 3435094f42bfa5a5 27a2300ca5a53435 094f42bfa5a527a2 9734ab15a5a5e883 31058d35a5a59734 ab15a5a5e8833105 8d35a5a59734ab15 a5a5e88331058d35 a5a59734ab15a5a5 e88331058d35a5a5 9734ab15a5a5e883)*2 5aeba5a5a5a5e651 441e0f443b695aeb a5a5a5a5e651441e 0f443b695aeba5a5 a5a5e651441e0f44 3b695aeba5a5a5a5 e651441e0f443b69 5aeba5a5a5a5e651 a5a5d199c393a5a5 5fa0ae20a5a5a5a5 d199c393a5a55fa0 ae20a5a5a5a5d199 c393a5a55fa0ae20 a5a5a5a5d199c393 a5a55fa0ae20a5a5 a5a5d199c393a5a5 81ceddcaa5a5a5a5 e7c93b09a5a581ce ddcaa5a5a5a5e7c9 3b09a5a581ceddca a5a5a5a5e7c93b09 a5a581ceddcaa5a5 a5a5e7c93b09a5a5 81ceddca}}
  - name: local, 1 by 35 of FP32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, shape: [1, 64], pe_mask: 0010, valid: [1, 35], repeat: true, rows: [snan 0x13082e85 0x3c7244ff 0x28c2e04a 0xf3a0e0c6 0xa413d4f9 0xd3588186]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 0010, rows: [96 20 104 52 28 12 44 112 124 88 60 120 16 84 128 100 92 108 76 68 48 132 56 116 144 80 40 8 0 64 32 24 4 140 72]}
        M#1: {dtype: PRED, shape: [1, 64], pe_mask: 0010, valid: [1, 35], repeat: true, rows: [0 1 1 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x474: 868158d3f9d413a4 f9d413a4852e0813 4ae0c228a5a5a5a5 ff44723ca5a5a5a5 f9d413a4868158d3 868158d34ae0c228 852e08134ae0c228 852e0813f9d413a4 868158d3, 0x4c0: 868158d3ff44723c ff44723ca5a5a5a5 852e0813ff44723c 4ae0c228a5a5a5a5 ff44723ca5a5a5a5 852e0813, 0x4f8: f9d413a44ae0c228}}
  - name: local, 131 by 3 of E4M3
    given:
      a0: 0x401
      memory: {0x400: (a5)*395}
      tiles:
        T#1:
          dtype: E4M3
          shape: [256, 4]
          valid: [131, 3]
          repeat: true
          rows: |
            28 36 -9
            0.34375 0.018 -60
            -224 18 -15
            -0.5 0x13 -96
            -10 -192 2.75
        U#1: {dtype: U32, shape: [256, 4], valid: [131, 3], cycle: 392, step: -1}
        M#1:
          dtype: PRED
          shape: [131, 4]
          valid: [131, 3]
          repeat: true
          rows: |
            0 0 1
            1 1 1
            1 1 1
            0 1 0
            1 0 1
    run: |
      BSTART.MSCATTER.MASK E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x401: (d1a5a543a5d2a513 a5d759f6e7092b)*26 d1}}
  - name: local, 259 by 1 of S16
    given:
      a0: 0x412
      memory: {0x410: (a5)*522}
      tiles:
        T#1:
          dtype: S16
          shape: [512, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            -29936
            -4741
            -30362
            -8314
            -5340
        U#1: {dtype: U32, shape: [512, 1], pe_mask: 1100, valid: [259, 1], cycle: 516, step: -2}
        M#1:
          dtype: PRED
          shape: [259, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            0
            1
            1
            1
            0
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x412: (86df66897beda5a5 a5a5)*51 86df66897bed}}
  - name: local, 61 by 1 of HiF8
    given:
      a0: 0x41b
      memory: {0x41b: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: HiF8
          valid: [61, 1]
          repeat: true
          rows: |
            5.5
            -5e-7
            -16
            -1e-6
            0x5b
        U#1:
          dtype: U32
          shape: [64, 1]
          rows: |
            4
            58
            42
            41
            54
            14
            34
            1
            44
            43
            49
            51
            32
            29
            26
            6
            5
            22
            12
            40
            25
            61
            33
            15
            38
            24
            55
            17
            20
            16
            21
            39
            18
            48
            23
            46
            3
            56
            45
            10
            2
            31
            9
            59
            62
            50
            57
            53
            30
            28
            11
            37
            60
            27
            36
            19
            13
            47
            52
            35
            8
        M#1:
          dtype: PRED
          shape: [61, 1]
          valid: [61, 1]
          repeat: true
          rows: |
            1
            0
            1
            1
            0
    run: |
      BSTART.MSCATTER.MASK HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41c: c023a523a523a523 c0a52383a52383a5 c0c0238323c0a523 23a583a58383a5c0 c0a5a5a5a5a5a5a5 83c0a5838323c083 2323a583c0a5a5c0 a5a583c0}}
  - name: local, 13 by 35 of E3M2
    given:
      a0: 0x403
      memory: {0x402: (a5)*457}
      tiles:
        T#1:
          dtype: E3M2
          shape: [16, 64]
          pe_mask: 1000
          valid: [13, 35]
          repeat: true
          rows: |
            -2 -0.125 -6 -1 -16 3.5 5
            -14 -20 -5 -1.25 16 14 -0
            0.875 -0.75 1.5 -0.1875 -0.5 0.1875 24
            -0.3125 5 28 -28 -12 -5 -0.5
            -3 1.25 12 -1 -0.125 -1.5 -6
        U#1: {dtype: U32, shape: [16, 64], pe_mask: 1000, valid: [13, 35], cycle: 454, step: -1}
        M#1:
          dtype: PRED
          shape: [13, 64]
          pe_mask: 1000
          valid: [13, 35]
          repeat: true
          rows: |
            1 1 0 1 1 1 0
            1*5 0 1
            0 1 0 1 0 0 1
            1 0 0 0 1 1 1
            1 1 1 0 0 1 1
    run: |
      BSTART.MSCATTER.MASK E3M2
      C.B.DIMI 35, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x403: (1ea5a523a52aa51e a5a523a52aa51ea5 a523a52aa51ea5a5 23a52aa51ea5a523 a52aa520a51c2d35 3d3b20a51c2d353d 3b20a51c2d353d3b 20a51c2d353d3b20 a51c2d353d3ba513 3c2ca52230a5133c 2ca52230a5133c2c a52230a5133c2ca5 2230a5133c2ca522 30362ea5a51a0d32 362ea5a51a0d3236 2ea5a51a0d32362e a5a51a0d32362ea5 a51a0d3228353aa5 a5a52528353aa5a5 a52528353aa5a5a5 2528353aa5a5a525 28353aa5a5a525)*2 1ea5a523a52aa51e a5a523a52aa51ea5 a523a52aa51ea5a5 23a52aa51ea5a523 a52aa520a51c2d35 3d3b20a51c2d353d 3b20a51c2d353d3b 20a51c2d353d3b20 a51c2d353d3ba513 3c2ca52230a5133c 2ca52230a5133c2c a52230a5133c2ca5 2230a5133c2ca522 30}}
  - name: local, 3 by 19 of S16
    given:
      a0: 0x402
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          shape: [4, 32]
          pe_mask: 0001
          valid: [3, 19]
          repeat: true
          rows: |
            18175 29949 29251 -7398 -16801 -6233 31092
            -8311 -20636 -4493 -18594 -19790 -25363 1800
            -16229 -6680 -10750 10475 15419 20005 13513
        U#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            104 16 38 36 46 102 48 82 92 44 64 110 116 42 18 58 4 88 62
            28 96 30 100 86 2 6 50 68 78 84 52 54 24 60 108 0 112 20
            72 66 34 74 90 94 22 32 14 56 106 76 40 70 114 80 12 98 8
        M#1:
          dtype: PRED
          shape: [3, 32]
          pe_mask: 0001
          valid: [3, 19]
          repeat: true
          rows: |
            1 1 1 0 0 1 0
            0 1 0 1 1 1 0
            1 1 1 0 1 1 1
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x404: ed9c4372a5a53b3c a5a502d6e8e5fd74 ff46b2b2c934, 0x422: 9bc002d6a5a54372 254ea5a54372a5a5 a5a5a5a5b2b2ed9c 02d6fd74a5a5a5a5 a5a5e8e564afc934 9bc0a5a53b3ca5a5 e8e5ff465eb7b2b2 a5a53b3cfd74254e 64afa5a55eb7a7e7 ff46a5a564afa5a5 5eb79bc0a7e7}}
  - name: local, 259 by 1 of E8M0
    given:
      a0: 0x415
      memory: {0x414: (a5)*261}
      tiles:
        T#1:
          dtype: E8M0
          shape: [512, 1]
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          rows: |
            4
            3e7
            1e-25
            1e37
            0x75
        U#1: {dtype: U32, shape: [512, 1], pe_mask: 0001, valid: [259, 1], cycle: 258, step: -1}
        M#1:
          dtype: PRED
          shape: [259, 1]
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          rows: |
            0
            1
            1
            1
            0
    run: |
      BSTART.MSCATTER.MASK E8M0
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x415: fa2c98a5a5fa2c98 a5a5fa2c98a5a5fa 2c98a5a5fa2c98a5 a5fa2c98a5a5fa2c 98a5a5fa2c98a5a5 fa2c98a5a5fa2c98 a5a5fa2c98a5a5fa 2c98a5a5fa2c98a5 a5fa2c98a5a5fa2c 98a5a5fa2c98a5a5 fa2c98a5a5fa2c98 a5a5fa2c98a5a5fa 2c98a5a5fa2c98a5 a5fa2c98a5a5fa2c 98a5a5fa2c98a5a5 fa2c98a5a5fa2c98 a5a5fa2c98a5a5fa 2c98a5a5fa2c98a5 a5fa2c98a5a5fa2c 98a5a5fa2c98a5a5 fa2c98a5a5fa2c98 a5a5fa2c98a5a5fa 2c98a5a5fa2c98a5 a5fa2c98a5a5fa2c 98a5a5fa2c98a5a5 fa2c98a5a5fa2c98 a5a5fa2c98a5a5fa 2c98a5a5fa2c98a5 a5fa2c98a5a5fa2c 98a5a5fa2c98a5a5 fa2c98a5a5fa2c98 a5a5fa2c98a5a5fa 2c98}}
  - name: local, 1 by 67 of HF32
    given:
      a0: 0x47c
      memory: {0x478: (a5)*276}
      tiles:
        T#1: {dtype: HF32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [snan 0xa9d7b000 0xd1c70000 0xcf0fd000 0xb62f8000 0xf5890000 0xb584d000]}
        U#1: {dtype: U32, shape: [1, 128], valid: [1, 67], cycle: 264, step: -4}
        M#1: {dtype: PRED, shape: [1, 128], valid: [1, 67], repeat: true, rows: [1*4 0 0 1]}
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x47c: 00d00fcf0000c7d1 00b0d7a90010807f 00d084b5, 0x498: 00d00fcf0000c7d1 00b0d7a90010807f 00d084b5, 0x4b4: 00d00fcf0000c7d1 00b0d7a90010807f 00d084b5, 0x4d0: 00d00fcf0000c7d1 00b0d7a90010807f 00d084b5, 0x4ec: 00d00fcf0000c7d1 00b0d7a90010807f 00d084b5, 0x508: 00d00fcf0000c7d1 00b0d7a90010807f 00d084b5, 0x524: 00d00fcf0000c7d1 00b0d7a90010807f 00d084b5, 0x540: 00d00fcf0000c7d1 00b0d7a90010807f 00d084b5, 0x55c: 00d00fcf0000c7d1 00b0d7a90010807f 00d084b5, 0x578: 00d00fcf0000c7d1 00b0d7a90010807f}}
  - name: local, 1 by 259 of U8
    given:
      a0: 0x403
      memory: {0x402: (a5)*261}
      tiles:
        T#1: {dtype: U8, shape: [1, 512], pe_mask: 1110, valid: [1, 259], repeat: true, rows: [68 247 147 106 80 150 113]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 1110, valid: [1, 259], cycle: 258, step: -1}
        M#1: {dtype: PRED, shape: [1, 512], pe_mask: 1110, valid: [1, 259], repeat: true, rows: [1 1 0 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK U8
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x403: 7196a56aa5f74471 96a56aa5f7447196 a56aa5f7447196a5 6aa5f7447196a56a a5f7447196a56aa5 f7447196a56aa5f7 447196a56aa5f744 7196a56aa5f74471 96a56aa5f7447196 a56aa5f7447196a5 6aa5f7447196a56a a5f7447196a56aa5 f7447196a56aa5f7 447196a56aa5f744 7196a56aa5f74471 96a56aa5f7447196 a56aa5f7447196a5 6aa5f7447196a56a a5f7447196a56aa5 f7447196a56aa5f7 447196a56aa5f744 7196a56aa5f74471 96a56aa5f7447196 a56aa5f7447196a5 6aa5f7447196a56a a5f7447196a56aa5 f7447196a56aa5f7 447196a56aa5f744 7196a56aa5f74471 96a56aa5f7447196 a56aa5f7447196a5 6aa5f7447196a56a a5f744}}
  - name: local, 67 by 1 of S32
    given:
      a0: 0x47c
      memory: {0x478: (a5)*276}
      tiles:
        T#1:
          dtype: S32
          shape: [128, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            0x4d29ec26
            0x642add6f
            0xbd9bd30a
            0xd8d59a73
            0xcd282e22
        U#1: {dtype: U32, shape: [128, 1], pe_mask: 1100, valid: [67, 1], cycle: 264, step: -4}
        M#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            1
            0
            1
    run: |
      BSTART.MSCATTER.MASK S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x47c: 6fdd2a64a5a5a5a5 222e28cda5a5a5a5 0ad39bbd6fdd2a64 a5a5a5a5222e28cd a5a5a5a50ad39bbd 6fdd2a64a5a5a5a5 222e28cda5a5a5a5 0ad39bbd6fdd2a64 a5a5a5a5222e28cd a5a5a5a50ad39bbd 6fdd2a64a5a5a5a5 222e28cda5a5a5a5 0ad39bbd6fdd2a64 a5a5a5a5222e28cd a5a5a5a50ad39bbd 6fdd2a64a5a5a5a5 222e28cda5a5a5a5 0ad39bbd6fdd2a64 a5a5a5a5222e28cd a5a5a5a50ad39bbd 6fdd2a64a5a5a5a5 222e28cda5a5a5a5 0ad39bbd6fdd2a64 a5a5a5a5222e28cd a5a5a5a50ad39bbd 6fdd2a64a5a5a5a5 222e28cda5a5a5a5 0ad39bbd6fdd2a64 a5a5a5a5222e28cd a5a5a5a50ad39bbd 6fdd2a64a5a5a5a5 222e28cda5a5a5a5 0ad39bbd6fdd2a64}}
  - name: local, 67 by 1 of U32
    given:
      a0: 0x444
      memory: {0x440: (a5)*276}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          rows: |
            0x0bea297d
            0x0b1eb4cc
            0x6ed667ae
            0xb5138a4a
            0xdbc7d100
        U#1: {dtype: U32, shape: [128, 1], pe_mask: 0010, valid: [67, 1], cycle: 264, step: -4}
        M#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            1
            0
            1
    run: |
      BSTART.MSCATTER.MASK U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x444: ccb41e0ba5a5a5a5 00d1c7dba5a5a5a5 ae67d66eccb41e0b a5a5a5a500d1c7db a5a5a5a5ae67d66e ccb41e0ba5a5a5a5 00d1c7dba5a5a5a5 ae67d66eccb41e0b a5a5a5a500d1c7db a5a5a5a5ae67d66e ccb41e0ba5a5a5a5 00d1c7dba5a5a5a5 ae67d66eccb41e0b a5a5a5a500d1c7db a5a5a5a5ae67d66e ccb41e0ba5a5a5a5 00d1c7dba5a5a5a5 ae67d66eccb41e0b a5a5a5a500d1c7db a5a5a5a5ae67d66e ccb41e0ba5a5a5a5 00d1c7dba5a5a5a5 ae67d66eccb41e0b a5a5a5a500d1c7db a5a5a5a5ae67d66e ccb41e0ba5a5a5a5 00d1c7dba5a5a5a5 ae67d66eccb41e0b a5a5a5a500d1c7db a5a5a5a5ae67d66e ccb41e0ba5a5a5a5 00d1c7dba5a5a5a5 ae67d66eccb41e0b}}
  - name: local, 1 by 67 of S8
    given:
      a0: 0x41f
      memory: {0x41e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: {dtype: S8, valid: [1, 67], repeat: true, rows: [38 39 85 4 90 70 -94]}
        U#1: {dtype: U32, shape: [1, 128], valid: [1, 67], cycle: 66, step: -1}
        M#1: {dtype: PRED, shape: [1, 128], valid: [1, 67], repeat: true, rows: [1*4 0 0 1]}
    run: |
      BSTART.MSCATTER.MASK S8
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41f: 04552726a2a5a504 552726a2a5a50455 2726a2a5a5045527 26a2a5a504552726 a2a5a504552726a2 a5a504552726a2a5 a504552726a2a5a5 04552726a2a5a504 552726}}
  - name: local, 67 by 1 of TF32
    given:
      a0: 0x44c
      memory: {0x448: (a5)*276}
      tiles:
        T#1:
          dtype: TF32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0x50f64000
            0xe22a2000
            0xab140000
            0x78800000
        U#1: {dtype: U32, shape: [128, 1], valid: [67, 1], cycle: 264, step: -4}
        M#1:
          dtype: PRED
          shape: [67, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            1
            0
            1
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x44c: 0040f650a5a5a5a5 00008078a5a5a5a5 00202ae20040f650 a5a5a5a500008078 a5a5a5a500202ae2 0040f650a5a5a5a5 00008078a5a5a5a5 00202ae20040f650 a5a5a5a500008078 a5a5a5a500202ae2 0040f650a5a5a5a5 00008078a5a5a5a5 00202ae20040f650 a5a5a5a500008078 a5a5a5a500202ae2 0040f650a5a5a5a5 00008078a5a5a5a5 00202ae20040f650 a5a5a5a500008078 a5a5a5a500202ae2 0040f650a5a5a5a5 00008078a5a5a5a5 00202ae20040f650 a5a5a5a500008078 a5a5a5a500202ae2 0040f650a5a5a5a5 00008078a5a5a5a5 00202ae20040f650 a5a5a5a500008078 a5a5a5a500202ae2 0040f650a5a5a5a5 00008078a5a5a5a5 00202ae20040f650}}
  - name: local, 259 by 1 of FP16
    given:
      a0: 0x416
      memory: {0x414: (a5)*522}
      tiles:
        T#1:
          dtype: FP16
          shape: [512, 1]
          pe_mask: 0010
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            14680
            0xa09f
            0x57db
            -446
        U#1: {dtype: U32, shape: [512, 1], pe_mask: 0010, valid: [259, 1], cycle: 516, step: -2}
        M#1:
          dtype: PRED
          shape: [259, 1]
          pe_mask: 0010
          valid: [259, 1]
          repeat: true
          rows: |
            0
            1
            1
            1
            0
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x416: (db579fa02b73a5a5 a5a5)*51 db579fa02b73}}
  - name: local, 19 by 3 of S32
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          shape: [32, 4]
          valid: [19, 3]
          repeat: true
          rows: |
            0xdce68934 0x17b50a8e 0xff90557c
            0x8ccba6ce 0x0901c433 0xc6feb443
            0x6f054e92 0xf6e1a253 0x9662b53c
            0x50a74395 0xa5803e36 0x49d3b493
            0x790990b3 0x23402477 0x952879d9
        U#1:
          dtype: U32
          shape: [32, 4]
          rows: |
            120 132 216
            180 152 172
            36 212 200
            100 124 164
            52 16 176
            76 196 232
            12 20 0
            8 24 184
            4 204 80
            68 84 96
            220 156 28
            108 112 40
            88 140 192
            116 128 144
            32 208 60
            148 48 44
            188 136 104
            224 64 92
            56 72 228
        M#1:
          dtype: PRED
          shape: [19, 4]
          valid: [19, 3]
          repeat: true
          rows: |
            1 1 1
            0 0 1
            0 0 1
            1 0 1
            1 1 1
    run: |
      BSTART.MSCATTER.MASK S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x444: 43b4fec69543a750, 0x454: 77244023, 0x460: 7c5590ffb3900979 a5a5a5a543b4fec6 7c5590ff8e0ab517 b39009799543a750 d9792895a5a5a5a5 b3900979a5a5a5a5 3489e6dc93b4d349 77244023a5a5a5a5 3cb56296d9792895 9543a75043b4fec6, 0x4b8: 9543a7503489e6dc, 0x4c8: 8e0ab517, 0x4d4: 93b4d3493489e6dc a5a5a5a58e0ab517 a5a5a5a593b4d349 a5a5a5a543b4fec6 d9792895a5a5a5a5 3cb56296a5a5a5a5 3cb562968e0ab517 3cb56296a5a5a5a5 77244023a5a5a5a5 7c5590ff3489e6dc a5a5a5a593b4d349 7c5590ff}}
  - name: local, 19 by 1 of U64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          shape: [32, 1]
          rows: |
            0x9069d2c349fbd39f
            0xd1d6be7ac86fc5c5
            0x2faacc2937336fd3
            0x1859e8dbb7871452
            0xdfbb0cf686052016
            0x9069d2c349fbd39f
            0xd1d6be7ac86fc5c5
            0x2faacc2937336fd3
            0x1859e8dbb7871452
            0xdfbb0cf686052016
            0x9069d2c349fbd39f
            0xd1d6be7ac86fc5c5
            0x2faacc2937336fd3
            0x1859e8dbb7871452
            0xdfbb0cf686052016
            0x9069d2c349fbd39f
            0xd1d6be7ac86fc5c5
            0x2faacc2937336fd3
            0x1859e8dbb7871452
        U#1:
          dtype: U32
          rows: |
            16
            120
            152
            128
            136
            72
            8
            24
            48
            32
            88
            160
            64
            104
            112
            0
            40
            96
            144
        M#1:
          dtype: PRED
          shape: [19, 1]
          rows: |
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4c0: c5c56fc87abed6d1, 0x4d8: 16200586f60cbbdf c5c56fc87abed6d1 521487b7dbe85918, 0x520: 521487b7dbe85918 16200586f60cbbdf c5c56fc87abed6d1 521487b7dbe85918 16200586f60cbbdf 521487b7dbe85918, 0x558: c5c56fc87abed6d1}}
  - name: local, 13 by 64 of E5M2
    given:
      a0: 0x419
      memory: {0x418: (a5)*834}
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 64]
          pe_mask: 0001
          valid: [13, 64]
          repeat: true
          rows: |
            snan 48 -2560 0.00015 -20 -8192 0.0009
            0xad 0x2d 2048 448 0.0002 1536 -6e-5
            -32768 4 -5120 -8 5 0.007 0.00018
            -7168 40960 0.125 0x9c 0x26 0.0001 0.625
            -1280 -448 -0.0024 1 0x8a 0x18 0x1c
        U#1: {dtype: U32, shape: [16, 64], pe_mask: 0001, valid: [13, 64], cycle: 831, step: -1}
        M#1:
          dtype: PRED
          shape: [13, 64]
          pe_mask: 0001
          valid: [13, 64]
          repeat: true
          rows: |
            1 0 1 1 0 1 0
            1 0 0 1 1 1 0
            1 0 1*5
            0 1*5 0
            0 1 0 0 1 1 1
    run: |
      BSTART.MSCATTER.MASK E5M2
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x419: (f80a1f45c8eda5f8 0a1f45c8eda5f80a 1f45c8eda5f80a1f 45c8eda5f80a1f45 c8eda5f80a1f45c8 eda5f80a1f45c8ed a5f80a1f45c8eda5 f80a1f45c8eda5f8 ada5660b5fa5a5ad a5660b5fa5a5ada5 660b5fa5a5ada566 0b5fa5a5ada5660b 5fa5a5ada5660b5f a5a5ada5660b5fa5 a5ada5660b5fa5a5 ada5660b5fa5a5ad 7da5f0a509e9a57d a5f0a509e9a57da5 f0a509e9a57da5f0 a509e9a57da5f0a5 09e9a57da5f0a509 e9a57da5f0a509e9 a57da5f0a509e9a5 7da5f0a509e9a57d a51c188aa5a5dfa5 1c188aa5a5dfa51c 188aa5a5dfa51c18 8aa5a5dfa51c188a a5a5dfa51c188aa5 a5dfa51c188aa5a5 dfa51c188aa5a5df a51c188aa5a5dfa5 a5a507269c3079a5 a507269c3079a5a5 07269c3079a5a507 269c3079a5a50726 9c3079a5a507269c 3079a5a507269c30 79a5a507269c3079 a5a507269c3079a5)*2 f80a1f45c8eda5f8 0a1f45c8eda5f80a 1f45c8eda5f80a1f 45c8eda5f80a1f45 c8eda5f80a1f45c8 eda5f80a1f45c8ed a5f80a1f45c8eda5 f80a1f45c8eda5f8 ada5660b5fa5a5ad a5660b5fa5a5ada5 660b5fa5a5ada566 0b5fa5a5ada5660b 5fa5a5ada5660b5f a5a5ada5660b5fa5 a5ada5660b5fa5a5 ada5660b5fa5a5ad 7da5f0a509e9a57d a5f0a509e9a57da5 f0a509e9a57da5f0 a509e9a57da5f0a5 09e9a57da5f0a509 e9a57da5f0a509e9 a57da5f0a509e9a5 7da5f0a509e9a57d}}
  - name: local, 67 by 1 of BF16
    given:
      a0: 0x402
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: BF16
          shape: [128, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0xaf99
            1.26e-7
            9.66e18
            -1.1e14
        U#1: {dtype: U32, shape: [128, 1], pe_mask: 1110, valid: [67, 1], cycle: 132, step: -2}
        M#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            1
            1
            0
            1
            0
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x402: 99af817fa5a5065f a5a599af817fa5a5 065fa5a599af817f a5a5065fa5a599af 817fa5a5065fa5a5 99af817fa5a5065f a5a599af817fa5a5 065fa5a599af817f a5a5065fa5a599af 817fa5a5065fa5a5 99af817fa5a5065f a5a599af817fa5a5 065fa5a599af817f a5a5065fa5a599af 817fa5a5065fa5a5 99af817fa5a5065f a5a599af817f}}
  - name: local, 1 by 67 of FP64
    given:
      a0: 0x468
      memory: {0x460: (a5)*552}
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [snan 0x66e1ce771ae5cc01 0x7a85e8771f5299f9 0x6cf4d949ef76ece9 0xd67e7e20695d797b 0xfaefc167391eedfe 0x0f190a3e3169cc68]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], cycle: 528, step: -8}
        M#1: {dtype: PRED, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [1 1 0 1 1 0 1]}
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x468: (e9ec76ef49d9f46c a5a5a5a5a5a5a5a5 01cce51a77cee166 010000000000f07f 68cc69313e0a190f a5a5a5a5a5a5a5a5 7b795d69207e7ed6)*9 e9ec76ef49d9f46c a5a5a5a5a5a5a5a5 01cce51a77cee166 010000000000f07f}}
  - name: local, 1 by 256 of TF32
    given:
      a0: 0x444
      memory: {0x440: (a5)*1032}
      tiles:
        T#1: {dtype: TF32, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [snan 0x2d010000 0x2390c000 0x83b48000 0xd1f1c000 0xf3b08000 0xa8490000]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 0100, valid: [1, 256], cycle: 1020, step: -4}
        M#1: {dtype: PRED, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [1 0 1 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK TF32
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x444: (0080b48300c09023 a5a5a5a50020807f 000049a80080b0f3 a5a5a5a5)*36 0080b48300c09023 a5a5a5a50020807f}}
  - name: local, 3 by 128 of HiF8
    given:
      a0: 0x41b
      memory: {0x41a: (a5)*386}
      tiles:
        T#1:
          dtype: HiF8
          shape: [4, 128]
          pe_mask: 0100
          valid: [3, 128]
          repeat: true
          rows: |
            56 -1.5 4096 -15 0x72 -2 -5e-7
            0.09375 8e-6 -0.014 28 -10 128 -0.5625
            2.5 0x3f 32768 -0.75 -2.25 0xbd 9e-5
        U#1: {dtype: U32, shape: [4, 128], pe_mask: 0100, valid: [3, 128], cycle: 383, step: -1}
        M#1:
          dtype: PRED
          shape: [3, 128]
          pe_mask: 0100
          valid: [3, 128]
          repeat: true
          rows: |
            0 1 1 1 0 1 1
            1 1 0 1 0 1 0
    run: |
      BSTART.MSCATTER.MASK HiF8
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x41b: (3fa57dbda59c6e)*18 3fa50652a54ca543 (a50652a54ca543)*17 a506528ca58290a5 (af688ca58290a5)*17 af688c}}
  - name: local, 67 by 8 of E2M3
    given:
      a0: 0x401
      memory: {0x400: (a5)*538}
      tiles:
        T#1:
          dtype: E2M3
          shape: [128, 8]
          pe_mask: 1110
          valid: [67, 8]
          repeat: true
          rows: |
            -1.625 -1.25 -0 0.125 6 -1.5 1
            -0.375 -0.75 1.25 0.375 7.5 1.375 -1.875
            -6.5 -1 4 -1.625 1.5 -3.75 -4.5
            0.625 -0.625 -4 3.5 2.5 4 -3
            -1.5 -0.75 7 -1.125 -5 -5.5 1.25
        U#1: {dtype: U32, shape: [128, 8], pe_mask: 1110, valid: [67, 8], cycle: 535, step: -1}
        M#1:
          dtype: PRED
          shape: [67, 8]
          pe_mask: 1110
          valid: [67, 8]
          repeat: true
          rows: |
            1*7
            1 0 0 1 1 1 0
            1 0 0 1 1 0 1
            0 1 0 1 1 0 1
            1 1 0 0 1 0 1
    run: |
      BSTART.MSCATTER.MASK E2M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x401: (23a50b1f03a5a523 2d082c1c01202a2d 2c0aa53aa5a5262c a534a51216a525a5 3d39a50c2da5a53d)*13 23a50b1f03a5a523 2d082c1c01202a2d}}
  - name: local, 259 by 1 of U8
    given:
      a0: 0x401
      memory: {0x400: (a5)*261}
      tiles:
        T#1:
          dtype: U8
          shape: [512, 1]
          pe_mask: 0010
          valid: [259, 1]
          repeat: true
          rows: |
            165
            113
            151
            140
            26
        U#1: {dtype: U32, shape: [512, 1], pe_mask: 0010, valid: [259, 1], cycle: 258, step: -1}
        M#1:
          dtype: PRED
          shape: [259, 1]
          pe_mask: 0010
          valid: [259, 1]
          repeat: true
          rows: |
            1
            0
            0
            1
            1
    run: |
      BSTART.MSCATTER.MASK U8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x401: 8ca5a5a51a8ca5a5 a51a8ca5a5a51a8c a5a5a51a8ca5a5a5 1a8ca5a5a51a8ca5 a5a51a8ca5a5a51a 8ca5a5a51a8ca5a5 a51a8ca5a5a51a8c a5a5a51a8ca5a5a5 1a8ca5a5a51a8ca5 a5a51a8ca5a5a51a 8ca5a5a51a8ca5a5 a51a8ca5a5a51a8c a5a5a51a8ca5a5a5 1a8ca5a5a51a8ca5 a5a51a8ca5a5a51a 8ca5a5a51a8ca5a5 a51a8ca5a5a51a8c a5a5a51a8ca5a5a5 1a8ca5a5a51a8ca5 a5a51a8ca5a5a51a 8ca5a5a51a8ca5a5 a51a8ca5a5a51a8c a5a5a51a8ca5a5a5 1a8ca5a5a51a8ca5 a5a51a8ca5a5a51a 8ca5a5a51a8ca5a5 a51a8ca5a5a51a8c a5a5a51a8ca5a5a5 1a8ca5a5a51a8ca5 a5a51a8ca5a5a51a 8ca5a5a51a8ca5a5 a51a8ca5a5a51a8c}}
  - name: local, 19 by 1 of U32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1110
          rows: |
            0x8da15dcb
            0xf68bcbfc
            0x75cb06c8
            0x0d3f493c
            0x1d2200ea
            0x8da15dcb
            0xf68bcbfc
            0x75cb06c8
            0x0d3f493c
            0x1d2200ea
            0x8da15dcb
            0xf68bcbfc
            0x75cb06c8
            0x0d3f493c
            0x1d2200ea
            0x8da15dcb
            0xf68bcbfc
            0x75cb06c8
            0x0d3f493c
        U#1:
          dtype: U32
          pe_mask: 1110
          rows: |
            52
            64
            40
            0
            80
            68
            56
            44
            28
            72
            12
            32
            24
            4
            60
            76
            20
            8
            48
        M#1:
          dtype: PRED
          shape: [19, 1]
          pe_mask: 1110
          rows: |
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
    run: |
      BSTART.MSCATTER.MASK U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x424: 3c493f0d3c493f0d c806cb75, 0x438: fccb8bf6c806cb75 3c493f0dfccb8bf6 a5a5a5a5c806cb75 c806cb753c493f0d a5a5a5a5fccb8bf6 a5a5a5a5fccb8bf6}}
  - name: local, 1 by 64 of U32
    given:
      a0: 0x45c
      memory: {0x458: (a5)*272}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 0001, valid: [1, 64], repeat: true, rows: [0xd66eb4f4 0x6aae7cd2 0xe8cd9e49 0xd37281f6 0xb2603404 0xfeadaf1e 0xc618403c]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 0001, rows: [100 48 64 240 112 156 192 244 196 36 128 8 172 164 52 24 60 4 160 204 72 236 176 88 40 0 212 208 104 248 44 216 144 28 136 232 92 256 132 56 80 228 148 76 116 224 200 252 140 32 152 120 96 188 20 108 124 16 12 184 220 68 260 168]}
        M#1: {dtype: PRED, shape: [1, 64], pe_mask: 0001, valid: [1, 64], repeat: true, rows: [1*4 0 1 0]}
    run: |
      BSTART.MSCATTER.MASK U32
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x460: f68172d3a5a5a5a5 499ecde8d27cae6a 1eafadfed27cae6a 1eafadfef4b46ed6 499ecde8f68172d3 499ecde8d27cae6a f4b46ed6a5a5a5a5 499ecde8499ecde8 1eafadfea5a5a5a5 d27cae6a1eafadfe a5a5a5a5499ecde8 d27cae6af68172d3 f4b46ed6f4b46ed6, 0x4d0: 499ecde8499ecde8 f4b46ed6f68172d3 f68172d3, 0x4f0: f4b46ed6d27cae6a 1eafadfe, 0x504: f4b46ed61eafadfe d27cae6aa5a5a5a5 f68172d3, 0x520: d27cae6aa5a5a5a5 1eafadfea5a5a5a5 1eafadfef68172d3 a5a5a5a5f68172d3 a5a5a5a5f4b46ed6 f4b46ed6f68172d3 f4b46ed6d27cae6a 1eafadfe499ecde8}}
  - name: local, 1 by 256 of FP16
    given:
      a0: 0x432
      memory: {0x430: (a5)*516}
      tiles:
        T#1: {dtype: FP16, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [snan 89.8125 0x851c 202.5 0x15e8 0xdacf 0x898c]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 256], cycle: 510, step: -2}
        M#1: {dtype: PRED, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [0 1 0 1*4]}
    run: |
      BSTART.MSCATTER.MASK FP16
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x432: (545aa5a59d55a5a5 8c89cfdae815)*36 545aa5a59d55}}
  - name: local, 1 by 35 of S16
    given:
      a0: 0x40e
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S16, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [13959 -5102 -12948 -469 3343 13340 21254]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 1110, rows: [24 14 2 16 54 44 52 26 56 18 72 68 66 4 58 46 48 36 22 62 70 32 60 6 30 42 20 50 34 8 28 12 0 64 38]}
        M#1: {dtype: PRED, shape: [1, 64], pe_mask: 1110, valid: [1, 35], repeat: true, rows: [1*4 0 0 1]}
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x410: 6ccd06536ccd12ec a5a52bfe12ec2bfe 6ccda5a5a5a58736 87366ccd2bfe8736 87362bfe0653a5a5 a5a5a5a512ec6ccd 06530653a5a512ec 873612ec, 0x454: 06532bfe}}
  - name: local, 1 by 256 of S32
    given:
      a0: 0x464
      memory: {0x460: (a5)*1032}
      tiles:
        T#1: {dtype: S32, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [0xf0377553 0xa2d19410 0xc5346699 0xdef614ad 0xbfc7766b 0x3b8ccc6d 0x4ee3df3d]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 256], cycle: 1020, step: -4}
        M#1: {dtype: PRED, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [1 1 0 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK S32
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x464: (ad14f6dea5a5a5a5 1094d1a2537537f0 3ddfe34e6dcc8c3b a5a5a5a5)*36 ad14f6dea5a5a5a5 1094d1a2537537f0}}
  - name: local, 1 by 256 of HF32
    given:
      a0: 0x424
      memory: {0x420: (a5)*1032}
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [snan 0xb3181000 0xafb44000 0x10049000 0x90164000 0x70150000 0x7b250000]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], cycle: 1020, step: -4}
        M#1: {dtype: PRED, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [1 0 1 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK HF32
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x424: (009004100040b4af a5a5a5a50010807f 0000257b00001570 a5a5a5a5)*36 009004100040b4af a5a5a5a50010807f}}
  - name: local, 67 by 1 of FP32
    given:
      a0: 0x464
      memory: {0x460: (a5)*276}
      tiles:
        T#1:
          dtype: FP32
          shape: [128, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0xea4dadd4
            0x3be29d08
            0xb4f2e833
            0xab6af6e8
        U#1: {dtype: U32, shape: [128, 1], pe_mask: 1100, valid: [67, 1], cycle: 264, step: -4}
        M#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            1
            1
            0
            0
            1
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x464: d4ad4dea0100807f e8f66aab, 0x478: d4ad4dea0100807f e8f66aab, 0x48c: d4ad4dea0100807f e8f66aab, 0x4a0: d4ad4dea0100807f e8f66aab, 0x4b4: d4ad4dea0100807f e8f66aab, 0x4c8: d4ad4dea0100807f e8f66aab, 0x4dc: d4ad4dea0100807f e8f66aab, 0x4f0: d4ad4dea0100807f e8f66aab, 0x504: d4ad4dea0100807f e8f66aab, 0x518: d4ad4dea0100807f e8f66aab, 0x52c: d4ad4dea0100807f e8f66aab, 0x540: d4ad4dea0100807f e8f66aab, 0x554: d4ad4dea0100807f e8f66aab, 0x568: d4ad4dea0100807f}}
  - name: local, 259 by 1 of E2M3
    given:
      a0: 0x411
      memory: {0x410: (a5)*261}
      tiles:
        T#1:
          dtype: E2M3
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            4.5
            0.625
            7
            -4
            1.375
        U#1: {dtype: U32, shape: [512, 1], pe_mask: 0100, valid: [259, 1], cycle: 258, step: -1}
        M#1:
          dtype: PRED
          shape: [259, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            0
            0
            1
            1
            1
    run: |
      BSTART.MSCATTER.MASK E2M3
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x411: 381ea5a50b381ea5 a50b381ea5a50b38 1ea5a50b381ea5a5 0b381ea5a50b381e a5a50b381ea5a50b 381ea5a50b381ea5 a50b381ea5a50b38 1ea5a50b381ea5a5 0b381ea5a50b381e a5a50b381ea5a50b 381ea5a50b381ea5 a50b381ea5a50b38 1ea5a50b381ea5a5 0b381ea5a50b381e a5a50b381ea5a50b 381ea5a50b381ea5 a50b381ea5a50b38 1ea5a50b381ea5a5 0b381ea5a50b381e a5a50b381ea5a50b 381ea5a50b381ea5 a50b381ea5a50b38 1ea5a50b381ea5a5 0b381ea5a50b381e a5a50b381ea5a50b 381ea5a50b381ea5 a50b381ea5a50b38 1ea5a50b381ea5a5 0b381ea5a50b381e a5a50b381ea5a50b 381ea5a50b381ea5 a50b381ea5a50b38 1e}}
  - name: local, 1 by 259 of HiF8
    given:
      a0: 0x40f
      memory: {0x40e: (a5)*261}
      tiles:
        T#1: {dtype: HiF8, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [-4096 -5e-7 32768 0.0625 -3.25 8e-6 32]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 259], cycle: 258, step: -1}
        M#1: {dtype: PRED, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [1 0 1 0 1 1 1]}
    run: |
      BSTART.MSCATTER.MASK HiF8
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x40f: 440695a56ea5e844 0695a56ea5e84406 95a56ea5e8440695 a56ea5e8440695a5 6ea5e8440695a56e a5e8440695a56ea5 e8440695a56ea5e8 440695a56ea5e844 0695a56ea5e84406 95a56ea5e8440695 a56ea5e8440695a5 6ea5e8440695a56e a5e8440695a56ea5 e8440695a56ea5e8 440695a56ea5e844 0695a56ea5e84406 95a56ea5e8440695 a56ea5e8440695a5 6ea5e8440695a56e a5e8440695a56ea5 e8440695a56ea5e8 440695a56ea5e844 0695a56ea5e84406 95a56ea5e8440695 a56ea5e8440695a5 6ea5e8440695a56e a5e8440695a56ea5 e8440695a56ea5e8 440695a56ea5e844 0695a56ea5e84406 95a56ea5e8440695 a56ea5e8440695a5 6ea5e8}}
  - name: local, 1 by 67 of U32
    given:
      a0: 0x42c
      memory: {0x428: (a5)*276}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [0x177f824e 0xb7a63831 0x0cf2361b 0x2a8e8880 0x68fb275e 0xa4af118b 0xb31b0c23]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], cycle: 264, step: -4}
        M#1: {dtype: PRED, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [1 0 0 1*4]}
    run: |
      BSTART.MSCATTER.MASK U32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x42c: 80888e2a, 0x438: 4e827f17230c1bb3 8b11afa45e27fb68 80888e2a, 0x454: 4e827f17230c1bb3 8b11afa45e27fb68 80888e2a, 0x470: 4e827f17230c1bb3 8b11afa45e27fb68 80888e2a, 0x48c: 4e827f17230c1bb3 8b11afa45e27fb68 80888e2a, 0x4a8: 4e827f17230c1bb3 8b11afa45e27fb68 80888e2a, 0x4c4: 4e827f17230c1bb3 8b11afa45e27fb68 80888e2a, 0x4e0: 4e827f17230c1bb3 8b11afa45e27fb68 80888e2a, 0x4fc: 4e827f17230c1bb3 8b11afa45e27fb68 80888e2a, 0x518: 4e827f17230c1bb3 8b11afa45e27fb68 80888e2a, 0x534: 4e827f17}}
  - name: local, 3 by 256 of E2M3
    given:
      a0: 0x419
      memory: {0x418: (a5)*770}
      tiles:
        T#1:
          dtype: E2M3
          shape: [4, 256]
          pe_mask: 1110
          valid: [3, 256]
          repeat: true
          rows: |
            -5 -0.75 -0.625 0.125 -0.5 4.5 -0.125
            0.25 6 -2.5 2.5 3.75 -6 2.25
            -3.25 -3.5 1.75 7.5 -1 -1.5 0.875
        U#1: {dtype: U32, shape: [4, 256], pe_mask: 1110, valid: [3, 256], cycle: 767, step: -1}
        M#1:
          dtype: PRED
          shape: [3, 256]
          pe_mask: 1110
          valid: [3, 256]
          repeat: true
          rows: |
            0 0 1*5
            0 0 1 0 1 0 1
            1*4 0 1 1
    run: |
      BSTART.MSCATTER.MASK E2M3
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x419: (1f0e3635072ca5)*36 1f0e3635a532a5a5 (11a517a532a5a5)*36 (0125a5a5211924)*36 0125}}
  - name: local, 3 by 128 of E8M0
    given:
      a0: 0x407
      memory: {0x406: (a5)*386}
      tiles:
        T#1:
          dtype: E8M0
          shape: [4, 128]
          pe_mask: 1110
          valid: [3, 128]
          repeat: true
          rows: |
            2e-30 2e37 1.5e-8 4e19 6e20 1.5e20 0.0002
            9e-10 2e-31 2e19 5e-13 6e-36 5e-10 2e-33
            9e9 9e37 5e-38 2e-18 1e-34 3e-23 6e-14
        U#1: {dtype: U32, shape: [4, 128], pe_mask: 1110, valid: [3, 128], cycle: 383, step: -1}
        M#1:
          dtype: PRED
          shape: [3, 128]
          pe_mask: 1110
          valid: [3, 128]
          repeat: true
          rows: |
            0 1 0 1*4
            1 0 1 0 1 1 1
            0 1 0 0 1 1 1
    run: |
      BSTART.MSCATTER.MASK E8M0
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x407: fda553340ea5a5fd a553340ea5a5fda5 53340ea5a5fda553 340ea5a5fda55334 0ea5a5fda553340e a5a5fda553340ea5 a5fda553340ea5a5 fda553340ea5a5fd a553340ea5a5fda5 53340ea5a5fda553 340ea5a5fda55334 0ea5a5fda553340e a5a5fda553340ea5 a5fda553340ea5a5 fda553340ea5a5fd a553340ea5a5fda5 a56112600aa5bfa5 6112600aa5bfa561 12600aa5bfa56112 600aa5bfa5611260 0aa5bfa56112600a a5bfa56112600aa5 bfa56112600aa5bf a56112600aa5bfa5 6112600aa5bfa561 12600aa5bfa56112 600aa5bfa5611260 0aa5bfa56112600a a5bfa56112600aa5 bfa56112600aa5bf a56112600aa5bfa5 6112600aa5bfa561 fba573c2c4c0a5fb a573c2c4c0a5fba5 73c2c4c0a5fba573 c2c4c0a5fba573c2 c4c0a5fba573c2c4 c0a5fba573c2c4c0 a5fba573c2c4c0a5 fba573c2c4c0a5fb a573c2c4c0a5fba5 73c2c4c0a5fba573 c2c4c0a5fba573c2 c4c0a5fba573c2c4 c0a5fba573c2c4c0 a5fba573c2c4c0a5 fba573c2c4c0a5fb a573c2c4c0a5fb}}
  - name: local, 19 by 1 of FP32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            snan
            0x231edc37
            0x934e7e95
            0xd0364b92
            0x6d3373d6
            snan
            0x231edc37
            0x934e7e95
            0xd0364b92
            0x6d3373d6
            snan
            0x231edc37
            0x934e7e95
            0xd0364b92
            0x6d3373d6
            snan
            0x231edc37
            0x934e7e95
            0xd0364b92
        U#1:
          dtype: U32
          rows: |
            72
            44
            56
            40
            76
            12
            68
            48
            36
            8
            64
            20
            0
            28
            52
            16
            32
            80
            60
        M#1:
          dtype: PRED
          shape: [19, 1]
          rows: |
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x430: 0100807f0100807f 37dc1e23a5a5a5a5 924b36d037dc1e23 924b36d0924b36d0 37dc1e23, 0x460: 924b36d00100807f 37dc1e230100807f}}
  - name: local, 1 by 67 of U16
    given:
      a0: 0x42a
      memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: U16, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [17472 52067 51956 33772 54480 28319 22656]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], cycle: 132, step: -2}
        M#1: {dtype: PRED, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0 1 1 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x42a: ec83f4ca63cba5a5 80589f6ea5a5ec83 f4ca63cba5a58058 9f6ea5a5ec83f4ca 63cba5a580589f6e a5a5ec83f4ca63cb a5a580589f6ea5a5 ec83f4ca63cba5a5 80589f6ea5a5ec83 f4ca63cba5a58058 9f6ea5a5ec83f4ca 63cba5a580589f6e a5a5ec83f4ca63cb a5a580589f6ea5a5 ec83f4ca63cba5a5 80589f6ea5a5ec83 f4ca63cb}}
  - name: local, 1 by 512 of E4M3
    given:
      a0: 0x41d
      memory: {0x41c: (a5)*514}
      tiles:
        T#1: {dtype: E4M3, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [0x9c -64 -36 -0.1875 11 0.03125 40]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 512], cycle: 511, step: -1}
        M#1: {dtype: PRED, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [1*5 0 0]}
    run: |
      BSTART.MSCATTER.MASK E4M3
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x41d: (9ca5a553a4e1e8)*73 9c}}
  - name: local, 1 by 64 of S32
    given:
      a0: 0x454
      memory: {0x450: (a5)*272}
      tiles:
        T#1: {dtype: S32, shape: [1, 64], pe_mask: 1000, valid: [1, 64], repeat: true, rows: [0x65424c2b 0xf8bb5844 0x5f192886 0x67e69110 0x6e5c89ce 0xdb913d59 0x1ff27584]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 1000, rows: [164 252 12 172 0 24 108 60 192 48 8 96 92 160 112 176 260 120 56 220 256 116 228 236 232 188 180 200 248 124 224 36 132 100 128 4 156 204 64 152 208 244 140 136 104 168 144 16 72 28 20 196 80 32 40 68 76 240 52 84 212 216 148 184]}
        M#1: {dtype: PRED, shape: [1, 64], pe_mask: 1000, valid: [1, 64], repeat: true, rows: [1*4 0 1 0]}
    run: |
      BSTART.MSCATTER.MASK S32
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x458: 2b4c42651091e667 8628195f593d91db 4458bbf8593d91db 2b4c4265a5a5a5a5 1091e667593d91db a5a5a5a58628195f 8628195fa5a5a5a5 2b4c42651091e667, 0x4a0: 2b4c42651091e667 1091e667a5a5a5a5 593d91dba5a5a5a5 593d91db8628195f a5a5a5a52b4c4265 2b4c42651091e667 4458bbf8, 0x4dc: 4458bbf82b4c4265, 0x4f0: 4458bbf8a5a5a5a5 2b4c42651091e667 1091e6674458bbf8 593d91db2b4c4265 a5a5a5a54458bbf8 8628195fa5a5a5a5 8628195f593d91db a5a5a5a5593d91db 593d91db8628195f 4458bbf81091e667 8628195f4458bbf8 a5a5a5a52b4c4265 4458bbf8a5a5a5a5 8628195f}}
  - name: local, 1 by 256 of FP32
    given:
      a0: 0x47c
      memory: {0x478: (a5)*1032}
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [snan 0x45d89382 0x9e3de44f 0x6e317f4e 0xa4662156 0x9b9ed7df 0x2928701f]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], cycle: 1020, step: -4}
        M#1: {dtype: PRED, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [1 0 1 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK FP32
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x47c: (4e7f316e4fe43d9e a5a5a5a50100807f 1f702829dfd79e9b a5a5a5a5)*36 4e7f316e4fe43d9e a5a5a5a50100807f}}
  - name: local, 1 by 256 of U32
    given:
      a0: 0x474
      memory: {0x470: (a5)*1032}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [0xc140f8e4 0xbcae05f7 0xf418fb69 0x6d5456f8 0xe083bd1c 0xdbcc88da 0xdf5ff431]}
        U#1: {dtype: U32, shape: [1, 256], valid: [1, 256], cycle: 1020, step: -4}
        M#1: {dtype: PRED, shape: [1, 256], valid: [1, 256], repeat: true, rows: [1 0 0 1*4]}
    run: |
      BSTART.MSCATTER.MASK U32
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x474: (f856546da5a5a5a5 a5a5a5a5e4f840c1 31f45fdfda88ccdb 1cbd83e0)*36 f856546da5a5a5a5 a5a5a5a5e4f840c1}}
  - name: local, 67 by 1 of HF32
    given:
      a0: 0x44c
      memory: {0x448: (a5)*276}
      tiles:
        T#1:
          dtype: HF32
          shape: [128, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0x6df71000
            0x8606c000
            0x8216b000
            0xd4265000
        U#1: {dtype: U32, shape: [128, 1], pe_mask: 1110, valid: [67, 1], cycle: 264, step: -4}
        M#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            1
            1
            1
            0
            0
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x44c: 0010f76d0010807f, 0x45c: 00c006860010f76d 0010807f, 0x470: 00c006860010f76d 0010807f, 0x484: 00c006860010f76d 0010807f, 0x498: 00c006860010f76d 0010807f, 0x4ac: 00c006860010f76d 0010807f, 0x4c0: 00c006860010f76d 0010807f, 0x4d4: 00c006860010f76d 0010807f, 0x4e8: 00c006860010f76d 0010807f, 0x4fc: 00c006860010f76d 0010807f, 0x510: 00c006860010f76d 0010807f, 0x524: 00c006860010f76d 0010807f, 0x538: 00c006860010f76d 0010807f, 0x54c: 00c006860010f76d 0010807f}}
  - name: local, 67 by 1 of S16
    given:
      a0: 0x412
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          shape: [128, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            24580
            -30410
            28302
            9503
            23717
        U#1: {dtype: U32, shape: [128, 1], pe_mask: 1110, valid: [67, 1], cycle: 132, step: -2}
        M#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            1
            1
            0
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x412: 3689a5a5a5a51f25 8e6e3689a5a5a5a5 1f258e6e3689a5a5 a5a51f258e6e3689 a5a5a5a51f258e6e 3689a5a5a5a51f25 8e6e3689a5a5a5a5 1f258e6e3689a5a5 a5a51f258e6e3689 a5a5a5a51f258e6e 3689a5a5a5a51f25 8e6e3689a5a5a5a5 1f258e6e3689a5a5 a5a51f258e6e3689 a5a5a5a51f258e6e 3689a5a5a5a51f25 8e6e3689}}
  - name: local, 67 by 1 of FP64
    given:
      a0: 0x4f8
      memory: {0x4f0: (a5)*552}
      tiles:
        T#1:
          dtype: FP64
          shape: [128, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0xf2a499475cd3cf3d
            0x2e3c2d5c7792e23f
            0xee054af0997bacb1
            0x9dfb51cc76b587a8
        U#1: {dtype: U32, shape: [128, 1], pe_mask: 1100, valid: [67, 1], cycle: 528, step: -8}
        M#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            1
            1
            1
            0
            0
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x4f8: (3dcfd35c4799a4f2 010000000000f07f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 3fe292775c2d3c2e)*13 3dcfd35c4799a4f2 010000000000f07f}}
  - name: local, 1 by 64 of BF16
    given:
      a0: 0x43a
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: BF16, pe_mask: 1110, valid: [1, 64], repeat: true, rows: [snan 0x25fc 0x27cc -2.25e7 1.357e7 0x82ac 0xff61]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 1110, rows: [0 76 54 36 50 2 124 84 80 28 70 40 126 118 38 68 90 92 64 32 60 78 130 114 44 14 66 82 110 34 42 12 100 16 104 52 48 72 102 94 62 30 8 122 128 18 20 108 106 58 4 24 10 112 88 116 26 6 46 98 22 96 74 56]}
        M#1: {dtype: PRED, shape: [1, 64], pe_mask: 1110, valid: [1, 64], repeat: true, rows: [1 1 0 1 1 1 0]}
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x43a: 817fac82fc25fc25 817faccbaccb4f4b ac82accb4f4b4f4b a5a5817fa5a5a5a5 ac82fc25accb817f 4f4ba5a5accba5a5 fc254f4b817fa5a5 817f817fa5a5ac82 4f4bac82fc25accb a5a5a5a5fc25817f fc25a5a5817fa5a5 ac82a5a5accb4f4b ac82accb4f4baccb a5a5a5a5ac82817f 4f4b, 0x4b4: fc25a5a5ac82a5a5 fc25}}
  - name: local, 1 by 256 of BF16
    given:
      a0: 0x43a
      memory: {0x438: (a5)*516}
      tiles:
        T#1: {dtype: BF16, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan -1.3e-9 -1.72e8 1.46e29 0xf13f 0x85ca 0x8681]}
        U#1: {dtype: U32, shape: [1, 256], valid: [1, 256], cycle: 510, step: -2}
        M#1: {dtype: PRED, shape: [1, 256], valid: [1, 256], repeat: true, rows: [1 0 0 1*4]}
    run: |
      BSTART.MSCATTER.MASK BF16
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x43a: (ec6fa5a5a5a5817f 8186ca853ff1)*36 ec6fa5a5a5a5817f}}
  - name: local, 1 by 256 of S16
    given:
      a0: 0x43e
      memory: {0x43c: (a5)*516}
      tiles:
        T#1: {dtype: S16, shape: [1, 256], pe_mask: 1000, valid: [1, 256], repeat: true, rows: [19854 17666 -28164 -9060 -20309 -21584 11084]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 1000, valid: [1, 256], cycle: 510, step: -2}
        M#1: {dtype: PRED, shape: [1, 256], pe_mask: 1000, valid: [1, 256], repeat: true, rows: [0 1*5 0]}
    run: |
      BSTART.MSCATTER.MASK S16
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x43e: (9cdcfc910245a5a5 a5a5b0ababb0)*36 9cdcfc910245}}
  - name: local, 1 by 64 of FP16
    given:
      a0: 0x42a
      memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, valid: [1, 64], repeat: true, rows: [snan 1848 -14824 1356 0x9814 0xdbed -1529]}
        U#1: {dtype: U32, shape: [1, 64], rows: [18 28 94 86 112 4 12 64 14 90 34 52 54 22 96 88 122 120 92 60 108 126 128 72 48 118 0 62 2 20 26 76 70 110 42 10 56 114 44 104 30 98 46 36 32 66 16 6 78 58 8 50 124 106 84 38 68 100 74 82 80 40 102 130]}
        M#1: {dtype: PRED, shape: [1, 64], valid: [1, 64], repeat: true, rows: [1 0 1 0 1 1 1]}
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x42a: eddb017ceddbeddb a5a5017cf9e5a5a5 1498017ca5a5f9e5 a5a53df3a5a5eddb 3df3a5a5a5a5f9e5 eddbf9e5a5a5017c a5a53df31498eddb a5a5017ceddbf9e5 017ca5a5017c1498 3df33df3a5a5f9e5 1498a5a5eddba5a5 a5a53df314983df3 017cf9e5a5a5f9e5 14981498f9e5eddb 14983df3a5a51498 a5a53df3a5a5017c a5a5017c}}
  - name: local, 259 by 1 of U16
    given:
      a0: 0x436
      memory: {0x434: (a5)*522}
      tiles:
        T#1:
          dtype: U16
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            27625
            26549
            56215
            42290
            64623
        U#1: {dtype: U32, shape: [512, 1], valid: [259, 1], cycle: 516, step: -2}
        M#1:
          dtype: PRED
          shape: [259, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            1
            1
            0
            1
            0
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x436: (32a5a5a5b567e96b a5a5)*51 32a5a5a5b567e96b}}
  - name: local, 67 by 1 of S64
    given:
      a0: 0x458
      memory: {0x450: (a5)*552}
      tiles:
        T#1:
          dtype: S64
          shape: [128, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            0xe9dba4752fedd6c2
            0x4e0aa014069f650d
            0x17f3b73b8f380820
            0x1ded9d9fd3d0ecb3
            0xff81ee7fbdaf3c35
        U#1: {dtype: U32, shape: [128, 1], pe_mask: 1110, valid: [67, 1], cycle: 528, step: -8}
        M#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            1
            0
            1
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x458: (0d659f0614a00a4e a5a5a5a5a5a5a5a5 353cafbd7fee81ff a5a5a5a5a5a5a5a5 2008388f3bb7f317)*13 0d659f0614a00a4e}}
  - name: local, 1 by 67 of S64
    given:
      a0: 0x428
      memory: {0x420: (a5)*552}
      tiles:
        T#1: {dtype: S64, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0xbb5463f0f91d0deb 0x4bb692b1d9c97c8f 0xccd05a5b657ad25a 0x70f0194524f14f01 0x383cde87861caf3a 0x11565aaedb6bf2d2 0x66ab0fdfad0cf486]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], cycle: 528, step: -8}
        M#1: {dtype: PRED, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [1 0 1*4 0]}
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x428: (014ff1244519f070 5ad27a655b5ad0cc a5a5a5a5a5a5a5a5 eb0d1df9f06354bb a5a5a5a5a5a5a5a5 d2f26bdbae5a5611 3aaf1c8687de3c38)*9 014ff1244519f070 5ad27a655b5ad0cc a5a5a5a5a5a5a5a5 eb0d1df9f06354bb}}
  - name: local, 1 by 67 of TF32
    given:
      a0: 0x42c
      memory: {0x428: (a5)*276}
      tiles:
        T#1: {dtype: TF32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [snan 0xd53f4000 0xcc4e8000 0xe6708000 0xf52ac000 0xff23e000 6344704]}
        U#1: {dtype: U32, shape: [1, 128], valid: [1, 67], cycle: 264, step: -4}
        M#1: {dtype: PRED, shape: [1, 128], valid: [1, 67], repeat: true, rows: [0 1 1 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x42c: 008070e600804ecc 00403fd5a5a5a5a5 00a0c14a00e023ff a5a5a5a5008070e6 00804ecc00403fd5 a5a5a5a500a0c14a 00e023ffa5a5a5a5 008070e600804ecc 00403fd5a5a5a5a5 00a0c14a00e023ff a5a5a5a5008070e6 00804ecc00403fd5 a5a5a5a500a0c14a 00e023ffa5a5a5a5 008070e600804ecc 00403fd5a5a5a5a5 00a0c14a00e023ff a5a5a5a5008070e6 00804ecc00403fd5 a5a5a5a500a0c14a 00e023ffa5a5a5a5 008070e600804ecc 00403fd5a5a5a5a5 00a0c14a00e023ff a5a5a5a5008070e6 00804ecc00403fd5 a5a5a5a500a0c14a 00e023ffa5a5a5a5 008070e600804ecc 00403fd5a5a5a5a5 00a0c14a00e023ff a5a5a5a5008070e6 00804ecc00403fd5}}
- rule: An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given:
      a0: 0x432
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, rows: [54388 62504 11725 10783]}
        U#1: {dtype: U32, rows: [0 4 8 2]}
        M#1: {dtype: PRED, shape: [1, 4], rows: [1 1 0 1]}
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x432: 74d41f2a28f4}}
- rule: An index of any integer type is extended as its type says, and used at its full width
  cases:
  - name: S64, the greatest indices, of U8
    given:
      a0: 0x8000000000000441
      memory: {0x43e: a5a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [133 137]}
        U#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7ffffffffffffffe]}
    expect: {memory: {0x43f: 8985}}
  - name: S64, the least indices, of U8
    given:
      a0: 0x800000000000043f
      memory: {0x43f: a5a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [83 42]}
        U#1: {dtype: S64, rows: [0x8000000000000001 0x8000000000000002]}
    expect: {memory: {0x440: 532a}}
  - name: S64, on both sides of the base, of U8
    given:
      a0: 0x410
      memory: {0x407: a5a5a5, 0x417: a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [254 88]}
    expect: {memory: {0x408: fe, 0x418: 58}}
  - name: S64, the greatest indices, of FP16
    given:
      a0: 0x8000000000000441
      memory: {0x43c: a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, rows: [snan 0x51d7]}
        U#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7ffffffffffffffd]}
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x43e: d751017c}}
  - name: S64, the least indices, of FP16
    given:
      a0: 0x800000000000043f
      memory: {0x43e: a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, rows: [snan 0.686]}
        U#1: {dtype: S64, rows: [0x8000000000000001 0x8000000000000003]}
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x440: 017c7d39}}
  - name: S64, on both sides of the base, of FP16
    given:
      a0: 0x410
      memory: {0x406: a5a5a5a5a5a5, 0x416: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, rows: [snan 0x10af]}
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x408: 017c, 0x418: af10}}
  - name: S64, the greatest indices, of FP32
    given:
      a0: 0x8000000000000441
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, rows: [snan 0x7d8aad92]}
        U#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7ffffffffffffffb]}
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x43c: 92ad8a7d0100807f}}
  - name: S64, the least indices, of FP32
    given:
      a0: 0x800000000000043f
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, rows: [snan 0xe28f953f]}
        U#1: {dtype: S64, rows: [0x8000000000000001 0x8000000000000005]}
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x440: 0100807f3f958fe2}}
  - name: S64, on both sides of the base, of FP32
    given:
      a0: 0x410
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, rows: [snan 0x685e7b64]}
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x408: 0100807f, 0x418: 647b5e68}}
  - name: S64, the greatest indices, of U64
    given:
      a0: 0x8000000000000441
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, rows: [0x2eb5ed970ff7c4ea 0xa0a7132717d434df]}
        U#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7ffffffffffffff7]}
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x438: df34d4172713a7a0 eac4f70f97edb52e}}
  - name: S64, the least indices, of U64
    given:
      a0: 0x800000000000043f
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, rows: [0x237fb276dad9375a 0x335ec81af3f79d18]}
        U#1: {dtype: S64, rows: [0x8000000000000001 0x8000000000000009]}
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x440: 5a37d9da76b27f23 189df7f31ac85e33}}
  - name: S64, on both sides of the base, of U64
    given:
      a0: 0x410
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, rows: [0x3b155d0c09ca9823 0x59602202f1da4685]}
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x408: 2398ca090c5d153b, 0x418: 8546daf102226059}}

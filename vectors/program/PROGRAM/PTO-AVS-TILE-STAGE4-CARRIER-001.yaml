id: PTO-AVS-TILE-STAGE4-CARRIER-001
summary: "PROGRAM: TAND signed integers, TXOR unsigned integers, TSELS floats"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: Each bit is the AND of the operands' bits
  cases:
  - name: TAND, S64 corners
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 8]
          rows: |
            0xdf85c48017dc3fdc 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
            0x8000000000000000 0x7fffffffffffffff 1 -1 0x00000000ffffffff 0x0000000100000000 0xcd3a3a661eea0c0b 3
            -1 0 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000 0 -1 1
            0x7a5ba55d5b38e543 -1 0 0x8000000000000000 0x4249bf7c2a8f2a37 0x4249bf7c2a8f2a37 0xbdb64083d570d5c8 0xbdb64083d570d5c8
        U#1:
          dtype: S64
          shape: [4, 8]
          rows: |
            0x8000000100000005*4 0x7fffffffffffffff*4
            -1*4 0x0000000100000001*4
            1*4 0x8000000000000000*4
            0*4 0x66ee1ffae19e31af 0x9911e0051e61ce50 0x66ee1ffae19e31af 0x9911e0051e61ce50
    run: |
      BSTART.VEC TAND, S64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 8]
          rows: |
            0x8000000000000004 0x8000000000000000 0 0x8000000100000005 1 0x7fffffffffffffff 0x7ffffffffffffffe 0x00000000ffffffff
            0x8000000000000000 0x7fffffffffffffff 1 -1 1 0x0000000100000000 1 1
            1 0 1 0 0x8000000000000000 0 0x8000000000000000 0
            0*4 0x42481f78208e2027 0x0001a0040a010a10 0x24a60082c1101188 0x991040011460c440
  - name: TAND, S16 corners
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -28579 -32768 0 -1 1 32767 -2 255
            -32768 32767 1 -1 255 256 -15497 3
            -1 0 32767 -32768 -32768 0 -1 1
            -15032 -1 0 -32768 -17879 -17879 17878 17878
        U#1:
          dtype: S16
          rows: |
            -32507*4 32767*4
            -1*4 257*4
            1*4 -32768*4
            0*4 -23872 23871 -23872 23871
    run: |
      BSTART.VEC TAND, S16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -32763 -32768 0 -32507 1 32767 32766 255
            -32768 32767 1 -1 1 256 257 1
            1 0 1 0 -32768 0 -32768 0
            0*4 -24064 6185 192 17686
- rule: Each bit is the XOR of the operands' bits
  cases:
  - name: TXOR, U64 corners
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0x9171450ea66f2246 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
            0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff 0x00000000ffffffff 0x0000000100000000 0x6df525c59492a6f7 3
            0xffffffffffffffff 0 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000 0 0xffffffffffffffff 1
            0x3aaeb9032073f0f0 0xffffffffffffffff 0 0x8000000000000000 0xb0d6e117e6984b88 0xb0d6e117e6984b88 0x4f291ee81967b477 0x4f291ee81967b477
        U#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0x8000000100000005*4 0x7fffffffffffffff*4
            0xffffffffffffffff*4 0x0000000100000001*4
            1*4 0x8000000000000000*4
            0*4 0xc8d9e29284f4af43 0x37261d6d7b0b50bc 0xc8d9e29284f4af43 0x37261d6d7b0b50bc
    run: |
      BSTART.VEC TXOR, U64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0x1171450fa66f2243 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa 0x7ffffffffffffffe 0 0x8000000000000001 0x7fffffff00000000
            0x7fffffffffffffff 0x8000000000000000 0xfffffffffffffffe 0 0x00000001fffffffe 1 0x6df525c49492a6f6 0x0000000100000002
            0xfffffffffffffffe 1 0x7ffffffffffffffe 0x8000000000000001 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001
            0x3aaeb9032073f0f0 0xffffffffffffffff 0 0x8000000000000000 0x780f0385626ce4cb 0x87f0fc7a9d931b34 0x87f0fc7a9d931b34 0x780f0385626ce4cb
  - name: TXOR, U16 corners
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            32957 32768 0 65535 1 32767 65534 255
            32768 32767 1 65535 255 256 27467 3
            65535 0 32767 32768 32768 0 65535 1
            14297 65535 0 32768 7024 7024 58511 58511
        U#1:
          dtype: U16
          rows: |
            33029*4 32767*4
            65535*4 257*4
            1*4 32768*4
            0*4 25862 39673 25862 39673
    run: |
      BSTART.VEC TXOR, U16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            440 261 33029 32506 32766 0 32769 32512
            32767 32768 65534 0 510 1 27210 258
            65534 1 32766 32769 0 32768 32767 32769
            14297 65535 0 32768 32374 33161 33161 32374
- rule: A set bit copies the first operand's bits, and a clear one the second's
  cases:
  - name: TSELS, FP64 every bit, with scalar 1
    given:
      a0: 0xc84ab183eb05f428
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            1 0 0 1 1 1
            0 1 1 0 0 0
        U#1:
          dtype: FP64
          rows: |
            0x4ff2f8c876a91917 0xb00d07378956e6e8 -0 5e-324 0x4fc151d346f17c0f snan
            0x4ff2f8c876a91917 0xb00d07378956e6e8 -0 5e-324 0x4fc151d346f17c0f snan
    run: |
      BSTART.VEC TSELS, FP64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          rows: |
            0x4ff2f8c876a91917 0xc84ab183eb05f428 0xc84ab183eb05f428 5e-324 0x4fc151d346f17c0f snan
            0xc84ab183eb05f428 0xb00d07378956e6e8 -0 0xc84ab183eb05f428 0xc84ab183eb05f428 0xc84ab183eb05f428
  - name: TSELS, FP16 every bit, with scalar 1
    given:
      a0: 0x2595293a72dba4f5
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 8]
          rows: |
            1 1 1 0 0 1
            0 0 0 1 1 0
        U#1:
          dtype: FP16
          rows: |
            -295.75 0x2360 -0 6e-8 0xcfd4 snan
            -295.75 0x2360 -0 6e-8 0xcfd4 snan
    run: |
      BSTART.VEC TSELS, FP16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            -295.75 0x2360 -0 0xa4f5 0xa4f5 snan
            0xa4f5 0xa4f5 0xa4f5 6e-8 0xcfd4 0xa4f5

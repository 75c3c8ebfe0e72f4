id: PTO-AVS-BLOCK-TLOAD-PREFLIGHT-001
summary: "BSTART.TLOAD: faults"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
run: |
  BSTART.TLOAD U64
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOR a0, a1
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- rule: Every valid element, and no other, is checked before any is transferred
  breaks: access-aligned
  cases:
  - name: local, the first row misaligned
    given: {a0: 0x402, a1: 6, memory: {0x3fe: a5a5a5a54386cda1 a5a50eac07e1a5a5 a5a5}}
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: local, the middle row misaligned
    given: {a0: 0x400, a1: 6, memory: {0x3fc: a5a5a5a57f7e2963 a5a55d52c7c8a5a5 11fb2c0fa5a5a5a5}}
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x406}
  - name: local, the last row misaligned
    given: {a0: 0x400, a1: 5, memory: {0x3fe: a5a5cb7da5a5a5d0 91a5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x405}
  - name: local, misaligned across the end
    given: {a0: 0xffe, a1: 8, memory: {0xffa: a5a5a5a5a7ab}}
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0xffe}
  - name: local, FP16 off by 1
    given: {a0: 0x401, a1: 4, memory: {0x3ff: a5a5017ca5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: local, FP32 off by 1
    given: {a0: 0x401, a1: 8, memory: {0x3fd: a5a5a5a50100807f a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: local, FP32 off by 2
    given: {a0: 0x402, a1: 8, memory: {0x3fe: a5a5a5a50100807f a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: local, U64 off by 1
    given: {a0: 0x401, a1: 16, memory: {0x3f9: a5a5a5a5a5a5a5a5 76cdaa6b2947fae6 a5a5a5a5a5a5a5a5}}
    expect: {fault: DataAlignment, address: 0x401}
  - name: local, U64 off by 2
    given: {a0: 0x402, a1: 16, memory: {0x3fa: a5a5a5a5a5a5a5a5 bf1a4732d48a2855 a5a5a5a5a5a5a5a5}}
    expect: {fault: DataAlignment, address: 0x402}
  - name: local, U64 off by 4
    given: {a0: 0x404, a1: 16, memory: {0x3fc: a5a5a5a5a5a5a5a5 83d14881a53c1d90 a5a5a5a5a5a5a5a5}}
    expect: {fault: DataAlignment, address: 0x404}
  - name: local, all misaligned
    given: {a0: 0x401, a1: 8, memory: {0x3ff: a5a58be05dd4a5a5 a5a5751ebac4a5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
    - {fault: DataAlignment, address: 0x401}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
- rule: Every valid element, and no other, is checked before any is transferred
  tags: [memory-bound]
  run: |
    BSTART.TLOAD U16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: local, the first row past memory
    breaks: access-in-memory
    given: {a0: 0x1000, a1: -4, memory: {0xff6: a5a5996ba5a55195 a5a5}}
    expect: {fault: DataPage, address: 0x1000}
  - name: local, the middle row past memory
    breaks: access-in-memory
    given: {a0: 0x426, a1: 0x8000000000000000, memory: {0x424: a5a5a87fa5a5}}
    expect: {fault: DataPage, address: 0x8000000000000426}
  - name: local, the last element past memory
    breaks: access-in-memory
    given: {a0: 0xff4, a1: 8, memory: {0xff2: a5a51541539b1be5 a5a57ae28eaf}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: local, the last of 2 KiB past memory
    breaks: access-in-memory
    given: {a0: 0x844, a1: 64, memory: {0x840: a5a5a5a5a0169010 (6a1e206d3fa308e9 dfefc82ca52431d7 5a11c3a3e5d1e1bc a01690106a1e206d 3fa308e9dfefc82c a52431d75a11c3a3 e5d1e1bca0169010 6a1e206d4fc9a84b c538be34bf7ac0aa e71d45813050f5ad ab09053f56f266e7 4fc9a84bc538be34 bf7ac0aae71d4581 3050f5adab09053f 56f266e74fc9a84b c538be34c9341fb4 777b1f25fcdccdcc 850c1de1f8b88085 acbb1b74f73421b4 c9341fb4777b1f25 fcdccdcc850c1de1 f8b88085acbb1b74 f73421b4c9341fb4 777b1f256b7d756e b11f3bca68e2d0f5 49596e929249911f d12188911fd6c741 6b7d756eb11f3bca 68e2d0f549596e92 9249911fd1218891 1fd6c7416b7d756e b11f3bcaa817a9f5 33de040f238305e4 c4643b048bf29cef 3099879578f1220f a817a9f533de040f 238305e4c4643b04 8bf29cef30998795 78f1220fa817a9f5 33de040fa0169010)*6 6a1e206d3fa308e9 dfefc82ca52431d7 5a11c3a3e5d1e1bc a01690106a1e206d 3fa308e9dfefc82c a52431d75a11c3a3 e5d1e1bca0169010}}
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 16, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<2KB>
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: local, the last element ends memory
    given: {a0: 0xff2, a1: 8, memory: {0xff0: a5a5b9f493c8aec5 a5a542e986400b15}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          rows: |
            62649 51347 50606
            59714 16518 5387
- rule: Every valid element, and no other, is checked before any is transferred
  breaks: access-aligned
  run: |
    BSTART.TLOAD U64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0, a1
    B.IOS mask=1111, ->S37<128B>
    BSTOP
  cases:
  - name: Shared, the first row misaligned
    given: {a0: 0x402, a1: 6, memory: {0x3fe: a5a5a5a5a0c9af50 a5a550c7c5e4a5a5 a5a5}}
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: Shared, the middle row misaligned
    given: {a0: 0x400, a1: 6, memory: {0x3fc: a5a5a5a5b72d3e6f a5a5af76e64ca5a5 7eeeaf76a5a5a5a5}}
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x406}
  - name: Shared, the last row misaligned
    given: {a0: 0x400, a1: 5, memory: {0x3fe: a5a54baba5a5a52e 90a5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x405}
  - name: Shared, misaligned across the end
    given: {a0: 0xffe, a1: 8, memory: {0xffa: a5a5a5a50147}}
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0xffe}
  - name: Shared, FP16 off by 1
    given: {a0: 0x401, a1: 4, memory: {0x3ff: a5a5017ca5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: Shared, FP32 off by 1
    given: {a0: 0x401, a1: 8, memory: {0x3fd: a5a5a5a50100807f a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: Shared, FP32 off by 2
    given: {a0: 0x402, a1: 8, memory: {0x3fe: a5a5a5a50100807f a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: Shared, U64 off by 1
    given: {a0: 0x401, a1: 16, memory: {0x3f9: a5a5a5a5a5a5a5a5 c7c45dcc19082771 a5a5a5a5a5a5a5a5}}
    expect: {fault: DataAlignment, address: 0x401}
  - name: Shared, U64 off by 2
    given: {a0: 0x402, a1: 16, memory: {0x3fa: a5a5a5a5a5a5a5a5 b9171fe7f7d4ec8c a5a5a5a5a5a5a5a5}}
    expect: {fault: DataAlignment, address: 0x402}
  - name: Shared, U64 off by 4
    given: {a0: 0x404, a1: 16, memory: {0x3fc: a5a5a5a5a5a5a5a5 7e0d13c130bc1101 a5a5a5a5a5a5a5a5}}
    expect: {fault: DataAlignment, address: 0x404}
  - name: Shared, all misaligned
    given: {a0: 0x401, a1: 8, memory: {0x3ff: a5a5fa890cf7a5a5 a5a5aac50084a5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
    - {fault: DataAlignment, address: 0x401}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
- rule: Every valid element, and no other, is checked before any is transferred
  tags: [memory-bound]
  run: |
    BSTART.TLOAD U16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0, a1
    B.IOS mask=1111, ->S37<128B>
    BSTOP
  cases:
  - name: Shared, the first row past memory
    breaks: access-in-memory
    given: {a0: 0x1000, a1: -4, memory: {0xff6: a5a5bf10a5a5411d a5a5}}
    expect: {fault: DataPage, address: 0x1000}
  - name: Shared, the middle row past memory
    breaks: access-in-memory
    given: {a0: 0x41a, a1: 0x8000000000000000, memory: {0x418: a5a50c72a5a5}}
    expect: {fault: DataPage, address: 0x800000000000041a}
  - name: Shared, the last element past memory
    breaks: access-in-memory
    given: {a0: 0xff4, a1: 8, memory: {0xff2: a5a5a40f36af51b0 a5a5fae08798}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: Shared, the last of 2 KiB past memory
    breaks: access-in-memory
    given: {a0: 0x844, a1: 64, memory: {0x840: a5a5a5a5e761af74 (2dc58184cfcbc465 1ea08ab8c2d33b37 49b838e8d73694fa e761af742dc58184 cfcbc4651ea08ab8 c2d33b3749b838e8 d73694fae761af74 2dc58184b61a50e4 32c84e9be0c121dd a98c9810bac00ea5 d28ce3f2c12291ee b61a50e432c84e9b e0c121dda98c9810 bac00ea5d28ce3f2 c12291eeb61a50e4 32c84e9b9b057f67 5f6373012dfd79e3 64814c1cd154c863 9cb0394492297ac1 9b057f675f637301 2dfd79e364814c1c d154c8639cb03944 92297ac19b057f67 5f63730158b1ba7c e2fa4ed08d587f00 6141a9869c8ce528 6b2f209418d46734 58b1ba7ce2fa4ed0 8d587f006141a986 9c8ce5286b2f2094 18d4673458b1ba7c e2fa4ed05d33e91b 0f6277151d9b8d9c 14ed0c1bb96d6d18 35ad0d23b16e4d73 5d33e91b0f627715 1d9b8d9c14ed0c1b b96d6d1835ad0d23 b16e4d735d33e91b 0f627715e761af74)*6 2dc58184cfcbc465 1ea08ab8c2d33b37 49b838e8d73694fa e761af742dc58184 cfcbc4651ea08ab8 c2d33b3749b838e8 d73694fae761af74}}
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 16, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<2KB>
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: Shared, the last element ends memory
    given: {a0: 0xff2, a1: 8, memory: {0xff0: a5a5fc080ac8cf44 a5a596fb8d9b9268}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            2300 51210 17615
            64406 39821 26770
- rule: Every valid element, and no other, is checked before any is transferred
  breaks: access-aligned
  cases:
  - name: CUBE, the first row misaligned
    given: {a0: 0x402, a1: 6, memory: {0x3fe: a5a5a5a5f6f6b55c a5a566453bb4a5a5 a5a5}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2M32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: CUBE, the middle row misaligned
    given: {a0: 0x400, a1: 6, memory: {0x3fc: a5a5a5a5fc5a02f1 a5a5c5131c95a5a5 0c1eeae3a5a5a5a5}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2N8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x406}
  - name: CUBE, the last row misaligned
    given: {a0: 0x400, a1: 5, memory: {0x3fe: a5a50ad1a5a5a507 40a5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x405}
  - name: CUBE, misaligned across the end
    given: {a0: 0xffe, a1: 8, memory: {0xffa: a5a5a5a59b7c}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2N8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0xffe}
  - name: CUBE, FP16 off by 1
    given: {a0: 0x401, a1: 4, memory: {0x3ff: a5a5017ca5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2N8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: CUBE, FP32 off by 1
    given: {a0: 0x401, a1: 8, memory: {0x3fd: a5a5a5a50100807f a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: CUBE, FP32 off by 2
    given: {a0: 0x402, a1: 8, memory: {0x3fe: a5a5a5a50100807f a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: CUBE, all misaligned
    given: {a0: 0x401, a1: 8, memory: {0x3ff: a5a5d9c898f2a5a5 a5a51ff65fd1a5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
    - {fault: DataAlignment, address: 0x401}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
- rule: Every valid element, and no other, is checked before any is transferred
  tags: [memory-bound]
  cases:
  - name: CUBE, the first row past memory
    breaks: access-in-memory
    given: {a0: 0x1000, a1: -4, memory: {0xff6: a5a56456a5a5de40 a5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2N8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: CUBE, the middle row past memory
    breaks: access-in-memory
    given: {a0: 0x416, a1: 0x8000000000000000, memory: {0x414: a5a5d88fa5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataPage, address: 0x8000000000000416}
  - name: CUBE, the last element past memory
    breaks: access-in-memory
    given: {a0: 0xff4, a1: 8, memory: {0xff2: a5a588faee0acdeb a5a5909bbece}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2N8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: CUBE, the last of 2 KiB past memory
    breaks: access-in-memory
    given: {a0: 0x844, a1: 64, memory: {0x840: a5a5a5a50b889712 (40607fa40300dde7 386db4a81ef97d79 1e9c10d347f711da 0b88971240607fa4 0300dde7386db4a8 1ef97d791e9c10d3 47f711da0b889712 40607fa444c82dd6 b65af9081460174b b390f2d98a434cc1 bd54bc50191b4d13 44c82dd6b65af908 1460174bb390f2d9 8a434cc1bd54bc50 191b4d1344c82dd6 b65af908d2d89998 97d9fb77c3126cae 95e93b13df21a5a8 d14a34b74a083e6c d2d8999897d9fb77 c3126cae95e93b13 df21a5a8d14a34b7 4a083e6cd2d89998 97d9fb77b66c5778 8740b856e92ee97a ec4ad55d62a7e17e 4e5f2e92642a4215 b66c57788740b856 e92ee97aec4ad55d 62a7e17e4e5f2e92 642a4215b66c5778 8740b8569071ba61 d7c682a02c85c1a3 f62a2daed70a5b3d 93ad80aed8e1604f 9071ba61d7c682a0 2c85c1a3f62a2dae d70a5b3d93ad80ae d8e1604f9071ba61 d7c682a00b889712)*6 40607fa40300dde7 386db4a81ef97d79 1e9c10d347f711da 0b88971240607fa4 0300dde7386db4a8 1ef97d791e9c10d3 47f711da0b889712}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2M32, Zero
      C.B.DIMI 16, ->LB0
      C.B.DIMI 31, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<2KB>
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: CUBE, the last element ends memory
    given: {a0: 0xff2, a1: 8, memory: {0xff0: a5a5666996060e31 a5a520808534b987}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          layout: CUBE_M16
          pad: 0
          rows: |
            26982 1686 12558
            32800 13445 34745
- rule: Every valid element, and no other, is checked before any is transferred
  breaks: destination-whole-rows
  cases:
  - name: local, a bad shape and a bad address
    given: {a0: 0x401, a1: 8, memory: {0x3fd: a5a5a5a50100807f a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileAllocation}

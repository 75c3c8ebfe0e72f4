id: PTO-AVS-BLOCK-TLOAD-CUBE-ACCESS-003
summary: "BSTART.TLOAD: faults"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
cases:
- rule: Every valid element, and no other, is checked before any is transferred
  breaks: access-aligned
  cases:
  - name: CUBE, the first row misaligned
    given: {a0: 0x402, a1: 6, memory: {0x3fe: a5a5a5a5c8bcca69 a5a5bceef2f4a5a5 a5a5}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2N8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: CUBE, the middle row misaligned
    given: {a0: 0x400, a1: 6, memory: {0x3fc: a5a5a5a5079bfb6e a5a5d07c398aa5a5 e8d7b3f8a5a5a5a5}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2M32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x406}
  - name: CUBE, the last row misaligned
    given: {a0: 0x400, a1: 5, memory: {0x3fe: a5a52788a5a5a5c7 51a5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x405}
  - name: CUBE, misaligned across the end
    given: {a0: 0xffe, a1: 8, memory: {0xffa: a5a5a5a519b0}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2M16, Zero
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
      B.DATR ND2M16, Zero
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
      B.DATR ND2N8, Zero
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
    given: {a0: 0x401, a1: 8, memory: {0x3ff: a5a536531f2ba5a5 a5a5aab95f6ca5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2N8, Zero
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
    given: {a0: 0x1000, a1: -4, memory: {0xff6: a5a5afd1a5a525b6 a5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: CUBE, the middle row past memory
    breaks: access-in-memory
    given: {a0: 0x40a, a1: 0x8000000000000000, memory: {0x408: a5a56ad6a5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataPage, address: 0x800000000000040a}
  - name: CUBE, the last element past memory
    breaks: access-in-memory
    given: {a0: 0xff4, a1: 8, memory: {0xff2: a5a59a2c2144bac9 a5a5059e9cf5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: CUBE, the last of 2 KiB past memory
    breaks: access-in-memory
    given: {a0: 0x844, a1: 64, memory: {0x840: a5a5a5a5d3f11f03 (5522073e58787f04 2a1c7c82bc911c2f ceb8538e1dc6d320 d3f11f035522073e 58787f042a1c7c82 bc911c2fceb8538e 1dc6d320d3f11f03 5522073e72b3ad76 e36013988e55021f f48426355dd09f19 82cc5195133e2a98 72b3ad76e3601398 8e55021ff4842635 5dd09f1982cc5195 133e2a9872b3ad76 e36013986f926a47 042c3bf961a48fa1 f3f7a6383a517327 c4c692cf42f24615 6f926a47042c3bf9 61a48fa1f3f7a638 3a517327c4c692cf 42f246156f926a47 042c3bf93012e63c d29050e84278685e ff8711efbfacec3d 2f3a39a3cd957834 3012e63cd29050e8 4278685eff8711ef bfacec3d2f3a39a3 cd9578343012e63c d29050e80547b75e e25bc6d10ddcd911 38c3821d683a66af 7e261eeda0e0fded 0547b75ee25bc6d1 0ddcd91138c3821d 683a66af7e261eed a0e0fded0547b75e e25bc6d1d3f11f03)*6 5522073e58787f04 2a1c7c82bc911c2f ceb8538e1dc6d320 d3f11f035522073e 58787f042a1c7c82 bc911c2fceb8538e 1dc6d320d3f11f03}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2N8, Zero
      C.B.DIMI 16, ->LB0
      C.B.DIMI 31, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<2KB>
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: CUBE, the last element ends memory
    given: {a0: 0xff2, a1: 8, memory: {0xff0: a5a5c87bae3419c6 a5a5ace78f44f2b5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2N8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          pad: 0
          rows: |
            31688 13486 50713
            59308 17551 46578

id: PTO-AVS-TILE-MGATHER-BYTES-001
summary: "MGATHER: displacements"
instruction: MGATHER
origin: avs fill, with the model's results
rule: An index counts bytes from the base, which is the first GPR of B.IOR
given:
  tiles:
    T#1: {dtype: U32, rows: [8 0 16]}
run: |
  BSTART.MGATHER U64
  B.DATR Zero
  C.B.DIMI 3, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: the zero register
  given:
    a0: 64
    memory: {0x400: a5a54693a5a5a5a5 aaa6a5a5}
    tiles:
      T#1: {dtype: U32, rows: [1032 1026]}
  run: |
    BSTART.MGATHER U16
    B.DATR Zero
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [42666 37702], pad: 0}
- name: another register
  given:
    s8: 0x400
    memory: {0x400: a5a5b989a5a5a5a5 93daa5a5}
    tiles:
      T#1: {dtype: U32, rows: [8 2]}
  run: |
    BSTART.MGATHER U16
    B.DATR Zero
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR s8
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [55955 35257], pad: 0}
- name: a base with every bit set
  given:
    a0: -1
    memory: {0x3fe: a5a5f3e8a5a53b31 a5a5}
    tiles:
      T#1: {dtype: U32, rows: [1025 1029]}
  run: |
    BSTART.MGATHER U16
    B.DATR Zero
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [59635 12603], pad: 0}
- name: an odd base and odd indices
  given:
    a0: 0x401
    memory: {0x400: a5a5a5a5a6720d6d d1432df0a5a5a5a5}
    tiles:
      T#1: {dtype: U32, rows: [7 3]}
  run: |
    BSTART.MGATHER U32
    B.DATR Zero
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0xf02d43d1 0x6d0d72a6], pad: 0}
- name: a wider index tile with wild padding
  given:
    a0: 0x43e
    memory: {0x43c: a5a59ded48ecd26b 3f08a5a5377403e1 a5a5}
    tiles:
      T#1:
        dtype: U32
        shape: [2, 16]
        pad: 0xffffffff
        rows: |
          6 2 10
          0 12 4
  run: |
    BSTART.MGATHER U16
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        pad: 0
        rows: |
          2111 60488 29751
          60829 57603 27602
- name: a lane in each of 19 lines
  given:
    a0: 0x400
    memory: {0x3fc: a5a5a5a585692785 a5a5a5a5, 0x440: a5a5a5a505f5d048 a5a5a5a5, 0x484: a5a5a5a50a40bc64 a5a5a5a5, 0x4c8: a5a5a5a59161899c a5a5a5a5, 0x50c: a5a5a5a52ea702e6 a5a5a5a5, 0x550: a5a5a5a599fb2ae8 a5a5a5a5, 0x594: a5a5a5a58ce8750e a5a5a5a5, 0x5d8: a5a5a5a585692785 a5a5a5a5, 0x61c: a5a5a5a58ce8750e a5a5a5a5, 0x660: a5a5a5a59161899c a5a5a5a5, 0x6a4: a5a5a5a50a40bc64 a5a5a5a5, 0x6e8: a5a5a5a58ce8750e a5a5a5a5, 0x72c: a5a5a5a505f5d048 a5a5a5a5, 0x770: a5a5a5a599fb2ae8 a5a5a5a5, 0x7b4: a5a5a5a505f5d048 a5a5a5a5, 0x7f8: a5a5a5a59161899c a5a5a5a5, 0x83c: a5a5a5a50a40bc64 a5a5a5a5, 0x880: a5a5a5a52ea702e6 a5a5a5a5, 0x8c4: a5a5a5a599fb2ae8 a5a5a5a5}
    tiles:
      T#1: {dtype: U32, rows: [1224 748 68 204 680 1156 476 340 408 816 612 1088 272 0 884 544 952 1020 136]}
  run: |
    BSTART.MGATHER U32
    B.DATR Zero
    C.B.DIMI 19, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0xe82afb99 0x0e75e88c 0x48d0f505 0x9c896191 0x64bc400a 0xe602a72e 0x85276985 0xe82afb99 0x0e75e88c 0x48d0f505 0x9c896191 0x64bc400a 0xe602a72e 0x85276985 0xe82afb99 0x0e75e88c 0x48d0f505 0x9c896191 0x64bc400a], pad: 0}
- name: lanes in three pages
  given:
    a0: 0x400
    memory_size: 16384
    memory: {0x3fe: a5a54350a5a5, 0xffc: a5a56d375107a5a5, 0x2400: a5a595bea5a5}
    tiles:
      T#1: {dtype: U32, rows: [8194 0 3070 3072]}
  run: |
    BSTART.MGATHER U16
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [48789 20547 14189 1873], pad: 0}
- name: a lane at each power of two
  given:
    a0: 0x400
    memory_size: 65536
    memory: {0x400: a56320a56ca500a5 cfa50000000000a5 30a5, 0x41f: a510a5, 0x43f: a5a3a5, 0x47f: a563a5, 0x4ff: a520a5, 0x5ff: a56ca5, 0x7ff: a5cfa5, 0xbff: a530a5, 0x13ff: a510a5, 0x23ff: a5a3a5, 0x43ff: a563a5, 0x83ff: a520a5}
    tiles:
      T#1: {dtype: U32, rows: [1 2 4 8 16 32 64 128 256 512 1024 2048 4096 8192 16384 32768]}
  run: |
    BSTART.MGATHER U8
    B.DATR Zero
    C.B.DIMI 16, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [99 32 108 207 48 16 163 99 32 108 207 48 16 163 99 32], pad: 0}
- name: lanes over 64 KiB apart
  given:
    a0: 0x400
    memory_size: 262144
    memory: {0x400: a5a5a5a5a5a5a5a5 de9685868f995f32 a5a5a5a5a5a5a5a5, 0x10400: a5a5a5a5a5a5a5a5 5b9483b1484ace1e a5a5a5a5a5a5a5a5, 0x20400: a5a5a5a5a5a5a5a5 9fbf288a721630aa a5a5a5a5a5a5a5a5}
    tiles:
      T#1: {dtype: S32, rows: [65544 8 131080]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x1ece4a48b183945b 0x325f998f868596de 0xaa3016728a28bf9f], pad: 0}
- name: lanes that share an address
  given:
    a0: 0x400
    memory: {0x3fc: a5a5a5a5bb36ee7c a5a5a5a5a1b05c98 a5a5a5a5}
    tiles:
      T#1: {dtype: U32, rows: [8 0 8 8]}
  run: |
    BSTART.MGATHER U32
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x985cb0a1 0x7cee36bb 0x985cb0a1 0x985cb0a1], pad: 0}
- name: no B.DATR
  given:
    a0: 0x43e
    memory: {0x43c: a5a59ded48ecd26b 3f08a5a5377403e1 a5a5}
    tiles:
      T#1:
        dtype: U32
        rows: |
          6 2 10
          0 12 4
  run: |
    BSTART.MGATHER U16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        pad: any
        rows: |
          2111 60488 29751
          60829 57603 27602
- name: FP64 with Zero
  given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 e16fd9741765c63e 010000000000f07f 787f3b959f733387 a5a5a5a5a5a5a5a5}}
  run: |
    BSTART.MGATHER FP64
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP64, rows: [snan 0x3ec6651774d96fe1 0x8733739f953b7f78], pad: 0}
- name: FP64 with Null
  given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 e17e7edaa28a6a51 010000000000f07f 125b8d35b6ecd41e a5a5a5a5a5a5a5a5}}
  run: |
    BSTART.MGATHER FP64
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP64, rows: [snan 0x516a8aa2da7e7ee1 0x1ed4ecb6358d5b12], pad: any}
- name: FP32 with Zero
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a5918134df a5a5a5a50100807f a5a5a5a5f00d57de a5a5a5a5}}
  run: |
    BSTART.MGATHER FP32
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [snan 0xdf348191 0xde570df0], pad: 0}
- name: FP32 with Null
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a5a864c74a a5a5a5a50100807f a5a5a5a5073ac1d5 a5a5a5a5}}
  run: |
    BSTART.MGATHER FP32
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [snan 6533716 0xd5c13a07], pad: any}
- name: TF32 with Zero
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a500a0f00e a5a5a5a50020807f a5a5a5a500e0f38f a5a5a5a5}}
  run: |
    BSTART.MGATHER TF32
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: TF32, rows: [snan 0x0ef0a000 0x8ff3e000], pad: 0}
- name: TF32 with Null
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a500c06ea1 a5a5a5a50020807f a5a5a5a50040e93c a5a5a5a5}}
  run: |
    BSTART.MGATHER TF32
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: TF32, rows: [snan 0xa16ec000 0.02847], pad: any}
- name: HF32 with Zero
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a5000034d5 a5a5a5a50010807f a5a5a5a50070d014 a5a5a5a5}}
  run: |
    BSTART.MGATHER HF32
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HF32, rows: [snan 0xd5340000 0x14d07000], pad: 0}
- name: HF32 with Null
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a500709266 a5a5a5a50010807f a5a5a5a500b0c9b9 a5a5a5a5}}
  run: |
    BSTART.MGATHER HF32
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HF32, rows: [snan 0x66927000 0xb9c9b000], pad: any}
- name: FP16 with Zero
  given: {a0: 0x400, memory: {0x3fe: a5a5db61a5a50000 a5a5017ca5a50000 a5a5786ba5a5}}
  run: |
    BSTART.MGATHER FP16
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [snan 749.5 3824], pad: 0}
- name: FP16 with Null
  given: {a0: 0x400, memory: {0x3fe: a5a5ff47a5a50000 a5a5017ca5a50000 a5a56010a5a5}}
  run: |
    BSTART.MGATHER FP16
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [snan 7.996 0x1060], pad: any}
- name: BF16 with Zero
  given: {a0: 0x400, memory: {0x3fe: a5a59e0da5a50000 a5a5817fa5a50000 a5a59159a5a5}}
  run: |
    BSTART.MGATHER BF16
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: BF16, rows: [snan 0x0d9e 5.1e15], pad: 0}
- name: BF16 with Null
  given: {a0: 0x400, memory: {0x3fe: a5a57260a5a50000 a5a5817fa5a50000 a5a5c60ba5a5}}
  run: |
    BSTART.MGATHER BF16
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: BF16, rows: [snan 6.98e19 0x0bc6], pad: any}
- name: HiF8 with Zero
  given: {a0: 0x400, memory: {0x3ff: a5f1a50000000000 a5e4a50000000000 a5b3a5}}
  run: |
    BSTART.MGATHER HiF8
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HiF8, rows: [-1024 0xf1 0xb3], pad: 0}
- name: HiF8 with Null
  given: {a0: 0x400, memory: {0x3ff: a552a50000000000 a579a50000000000 a517a5}}
  run: |
    BSTART.MGATHER HiF8
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HiF8, rows: [0.0004 0.09375 3.75], pad: any}
- name: E4M3 with Zero
  given: {a0: 0x400, memory: {0x3ff: a583a50000000000 a559a50000000000 a55aa5}}
  run: |
    BSTART.MGATHER E4M3
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, rows: [18 0x83 20], pad: 0}
- name: E4M3 with Null
  given: {a0: 0x400, memory: {0x3ff: a543a50000000000 a536a50000000000 a567a5}}
  run: |
    BSTART.MGATHER E4M3
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, rows: [0.875 2.75 60], pad: any}
- name: E5M2 with Zero
  given: {a0: 0x400, memory: {0x3ff: a593a50000000000 a57da50000000000 a56ba5}}
  run: |
    BSTART.MGATHER E5M2
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E5M2, rows: [snan -0.0009 3584], pad: 0}
- name: E5M2 with Null
  given: {a0: 0x400, memory: {0x3ff: a563a50000000000 a57da50000000000 a5c5a5}}
  run: |
    BSTART.MGATHER E5M2
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E5M2, rows: [snan 896 -5], pad: any}
- name: E3M2 with Zero
  given: {a0: 0x400, memory: {0x3ff: a52da50000000000 a506a50000000000 a525a5}}
  run: |
    BSTART.MGATHER E3M2
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E3M2, rows: [0.375 -1.25 -0.3125], pad: 0}
- name: E3M2 with Null
  given: {a0: 0x400, memory: {0x3ff: a530a50000000000 a519a50000000000 a511a5}}
  run: |
    BSTART.MGATHER E3M2
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E3M2, rows: [10 -2 2.5], pad: any}
- name: E2M3 with Zero
  given: {a0: 0x400, memory: {0x3ff: a510a50000000000 a506a50000000000 a535a5}}
  run: |
    BSTART.MGATHER E2M3
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E2M3, rows: [0.75 2 -3.25], pad: 0}
- name: E2M3 with Null
  given: {a0: 0x400, memory: {0x3ff: a50ea50000000000 a53ba50000000000 a501a5}}
  run: |
    BSTART.MGATHER E2M3
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E2M3, rows: [-5.5 1.75 0.125], pad: any}
- name: E8M0 with Zero
  given: {a0: 0x400, memory: {0x3ff: a5c6a50000000000 a5bda50000000000 a559a5}}
  run: |
    BSTART.MGATHER E8M0
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E8M0, rows: [5e18 2e21 4e-12], pad: 6e-39}
- name: E8M0 with Null
  given: {a0: 0x400, memory: {0x3ff: a5cea50000000000 a55da50000000000 a5aaa5}}
  run: |
    BSTART.MGATHER E8M0
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E8M0, rows: [6e-11 6e23 9e12], pad: any}
- name: S64 with Zero
  given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 d640a44cf36988a3 e6a62150b1a332c8 cadf4adbbe8b7beb a5a5a5a5a5a5a5a5}}
  run: |
    BSTART.MGATHER S64
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0xc832a3b15021a6e6 0xa38869f34ca440d6 0xeb7b8bbedb4adfca], pad: 0}
- name: S64 with Null
  given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 3e7c274d81fef96f 5aa1d1aebd4494fc f15c848f36596dda a5a5a5a5a5a5a5a5}}
  run: |
    BSTART.MGATHER S64
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0xfc9444bdaed1a15a 0x6ff9fe814d277c3e 0xda6d59368f845cf1], pad: any}
- name: S32 with Zero
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a52d66f035 a5a5a5a5e52df809 a5a5a5a5c3420bb6 a5a5a5a5}}
  run: |
    BSTART.MGATHER S32
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0x09f82de5 0x35f0662d 0xb60b42c3], pad: 0}
- name: S32 with Null
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a5b910a178 a5a5a5a5ac2eeac1 a5a5a5a579d1fcc7 a5a5a5a5}}
  run: |
    BSTART.MGATHER S32
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0xc1ea2eac 0x78a110b9 0xc7fcd179], pad: any}
- name: S16 with Zero
  given: {a0: 0x400, memory: {0x3fe: a5a5ddc6a5a50000 a5a58e94a5a50000 a5a53c40a5a5}}
  run: |
    BSTART.MGATHER S16
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [-27506 -14627 16444], pad: 0}
- name: S16 with Null
  given: {a0: 0x400, memory: {0x3fe: a5a59da4a5a50000 a5a5b0f3a5a50000 a5a59645a5a5}}
  run: |
    BSTART.MGATHER S16
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [-3152 -23395 17814], pad: any}
- name: S8 with Zero
  given: {a0: 0x400, memory: {0x3ff: a5e7a50000000000 a559a50000000000 a5d2a5}}
  run: |
    BSTART.MGATHER S8
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [89 -25 -46], pad: 0}
- name: S8 with Null
  given: {a0: 0x400, memory: {0x3ff: a501a50000000000 a5b5a50000000000 a51ea5}}
  run: |
    BSTART.MGATHER S8
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [-75 1 30], pad: any}
- name: U64 with Zero
  given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 202011ca12716147 5dd702cbb43dc883 94386a4511392cf7 a5a5a5a5a5a5a5a5}}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x83c83db4cb02d75d 0x47617112ca112020 0xf72c3911456a3894], pad: 0}
- name: U64 with Null
  given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 c1332b7ddabbd1b7 acadc0a0150611f0 8a3dcbfcbf56c3c5 a5a5a5a5a5a5a5a5}}
  run: |
    BSTART.MGATHER U64
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0xf0110615a0c0adac 0xb7d1bbda7d2b33c1 0xc5c356bffccb3d8a], pad: any}
- name: U32 with Zero
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a5d02d216b a5a5a5a57a1b6309 a5a5a5a5e8460577 a5a5a5a5}}
  run: |
    BSTART.MGATHER U32
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x09631b7a 0x6b212dd0 0x770546e8], pad: 0}
- name: U32 with Null
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a5bc91bbf8 a5a5a5a5bf6bf560 a5a5a5a5ee45c0fe a5a5a5a5}}
  run: |
    BSTART.MGATHER U32
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x60f56bbf 0xf8bb91bc 0xfec045ee], pad: any}
- name: U16 with Zero
  given: {a0: 0x400, memory: {0x3fe: a5a55087a5a50000 a5a5b513a5a50000 a5a5e914a5a5}}
  run: |
    BSTART.MGATHER U16
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [5045 34640 5353], pad: 0}
- name: U16 with Null
  given: {a0: 0x400, memory: {0x3fe: a5a5a83ea5a50000 a5a52448a5a50000 a5a5522fa5a5}}
  run: |
    BSTART.MGATHER U16
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [18468 16040 12114], pad: any}
- name: U8 with Zero
  given: {a0: 0x400, memory: {0x3ff: a558a50000000000 a527a50000000000 a5e3a5}}
  run: |
    BSTART.MGATHER U8
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [39 88 227], pad: 0}
- name: U8 with Null
  given: {a0: 0x400, memory: {0x3ff: a52ba50000000000 a5b7a50000000000 a5c1a5}}
  run: |
    BSTART.MGATHER U8
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [183 43 193], pad: any}

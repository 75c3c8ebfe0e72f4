id: PTO-AVS-BLOCK-MGATHER-STAGE2-WIDTH-001
summary: "BSTART.MGATHER: index types"
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: S64, rows: [-8 8]}
run: |
  BSTART.MGATHER U8
  B.DATR Zero
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: An index of any integer type is extended as its type says, and used at its full width
  cases:
  - name: S64, the greatest indices, of U8
    given:
      a0: 0x8000000000000441
      memory: {0x43e: a5c01da5}
      tiles:
        T#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7ffffffffffffffe]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [29 192], pad: 0}
  - name: S64, the least indices, of U8
    given:
      a0: 0x800000000000043f
      memory: {0x43f: a5d104a5}
      tiles:
        T#1: {dtype: S64, rows: [0x8000000000000001 0x8000000000000002]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [209 4], pad: 0}
  - name: S64, on both sides of the base, of U8
    given: {a0: 0x410, memory: {0x407: a517a5, 0x417: a58ea5}}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [23 142], pad: 0}
  - name: S64, the greatest indices, of FP16
    given:
      a0: 0x8000000000000441
      memory: {0x43c: a5a5e486017ca5a5}
      tiles:
        T#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7ffffffffffffffd]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan 0x86e4], pad: 0}
  - name: S64, the least indices, of FP16
    given:
      a0: 0x800000000000043f
      memory: {0x43e: a5a5017cd981a5a5}
      tiles:
        T#1: {dtype: S64, rows: [0x8000000000000001 0x8000000000000003]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan 0x81d9], pad: 0}
  - name: S64, on both sides of the base, of FP16
    given: {a0: 0x410, memory: {0x406: a5a5017ca5a5, 0x416: a5a54652a5a5}}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan 50.1875], pad: 0}
  - name: S64, the greatest indices, of FP32
    given:
      a0: 0x8000000000000441
      memory: {0x438: a5a5a5a584f88e63 0100807fa5a5a5a5}
      tiles:
        T#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7ffffffffffffffb]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0x638ef884], pad: 0}
  - name: S64, the least indices, of FP32
    given:
      a0: 0x800000000000043f
      memory: {0x43c: a5a5a5a50100807f 3dffc4baa5a5a5a5}
      tiles:
        T#1: {dtype: S64, rows: [0x8000000000000001 0x8000000000000005]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0xbac4ff3d], pad: 0}
  - name: S64, on both sides of the base, of FP32
    given: {a0: 0x410, memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a51bcc2a4a a5a5a5a5}}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0x4a2acc1b], pad: 0}
  - name: S64, the greatest indices, of U64
    given:
      a0: 0x8000000000000441
      memory: {0x430: a5a5a5a5a5a5a5a5 7cfcf6819ec4d25d afcc0605bb579d0f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7ffffffffffffff7]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x0f9d57bb0506ccaf 0x5dd2c49e81f6fc7c], pad: 0}
  - name: S64, the least indices, of U64
    given:
      a0: 0x800000000000043f
      memory: {0x438: a5a5a5a5a5a5a5a5 e8d2399583129f8e 3b81e8ed0f7423b7 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S64, rows: [0x8000000000000001 0x8000000000000009]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x8e9f12839539d2e8 0xb723740fede8813b], pad: 0}
  - name: S64, on both sides of the base, of U64
    given: {a0: 0x410, memory: {0x400: a5a5a5a5a5a5a5a5 43b10d55aa029eec a5a5a5a5a5a5a5a5 2d4514e1ce3a3d52 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xec9e02aa550db143 0x523d3acee114452d], pad: 0}
  - name: S32, the greatest indices, of U8
    given:
      a0: 0xffffffff80000441
      memory: {0x43e: a56759a5}
      tiles:
        T#1: {dtype: S32, rows: [0x7fffffff 0x7ffffffe]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [89 103], pad: 0}
  - name: S32, the least indices, of U8
    given:
      a0: 0x8000043f
      memory: {0x43f: a52b30a5}
      tiles:
        T#1: {dtype: S32, rows: [0x80000001 0x80000002]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [43 48], pad: 0}
  - name: S32, on both sides of the base, of U8
    given:
      a0: 0x410
      memory: {0x407: a5d2a5, 0x417: a5e9a5}
      tiles:
        T#1: {dtype: S32, rows: [-8 8]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [210 233], pad: 0}
  - name: S32, the greatest indices, of FP16
    given:
      a0: 0xffffffff80000441
      memory: {0x43c: a5a5bb1d017ca5a5}
      tiles:
        T#1: {dtype: S32, rows: [0x7fffffff 0x7ffffffd]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan 0x1dbb], pad: 0}
  - name: S32, the least indices, of FP16
    given:
      a0: 0x8000043f
      memory: {0x43e: a5a5017c4bc2a5a5}
      tiles:
        T#1: {dtype: S32, rows: [0x80000001 0x80000003]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan -3.146], pad: 0}
  - name: S32, on both sides of the base, of FP16
    given:
      a0: 0x410
      memory: {0x406: a5a5017ca5a5, 0x416: a5a5af04a5a5}
      tiles:
        T#1: {dtype: S32, rows: [-8 8]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan 0x04af], pad: 0}
  - name: S32, the greatest indices, of FP32
    given:
      a0: 0xffffffff80000441
      memory: {0x438: a5a5a5a5aa16c92a 0100807fa5a5a5a5}
      tiles:
        T#1: {dtype: S32, rows: [0x7fffffff 0x7ffffffb]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0x2ac916aa], pad: 0}
  - name: S32, the least indices, of FP32
    given:
      a0: 0x8000043f
      memory: {0x43c: a5a5a5a50100807f c2db2316a5a5a5a5}
      tiles:
        T#1: {dtype: S32, rows: [0x80000001 0x80000005]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0x1623dbc2], pad: 0}
  - name: S32, on both sides of the base, of FP32
    given:
      a0: 0x410
      memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a5c10f5c18 a5a5a5a5}
      tiles:
        T#1: {dtype: S32, rows: [-8 8]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0x185c0fc1], pad: 0}
  - name: S32, the greatest indices, of U64
    given:
      a0: 0xffffffff80000441
      memory: {0x430: a5a5a5a5a5a5a5a5 b15de4b9379455de 382c53bb1e1673cd a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S32, rows: [0x7fffffff 0x7ffffff7]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xcd73161ebb532c38 0xde559437b9e45db1], pad: 0}
  - name: S32, the least indices, of U64
    given:
      a0: 0x8000043f
      memory: {0x438: a5a5a5a5a5a5a5a5 53470efd8615ecb0 3111065b67839144 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S32, rows: [0x80000001 0x80000009]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xb0ec1586fd0e4753 0x449183675b061131], pad: 0}
  - name: S32, on both sides of the base, of U64
    given:
      a0: 0x410
      memory: {0x400: a5a5a5a5a5a5a5a5 6ec468dbf029ac3f a5a5a5a5a5a5a5a5 ec2b30cd7d44b996 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S32, rows: [-8 8]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x3fac29f0db68c46e 0x96b9447dcd302bec], pad: 0}
  - name: S16, the greatest indices, of U8
    given:
      a0: 0xffffffffffff8441
      memory: {0x43e: a5cfaaa5}
      tiles:
        T#1: {dtype: S16, rows: [32767 32766]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [170 207], pad: 0}
  - name: S16, the least indices, of U8
    given:
      a0: 0x843f
      memory: {0x43f: a5cbb3a5}
      tiles:
        T#1: {dtype: S16, rows: [-32767 -32766]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [203 179], pad: 0}
  - name: S16, on both sides of the base, of U8
    given:
      a0: 0x410
      memory: {0x407: a537a5, 0x417: a58fa5}
      tiles:
        T#1: {dtype: S16, rows: [-8 8]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [55 143], pad: 0}
  - name: S16, the greatest indices, of FP16
    given:
      a0: 0xffffffffffff8441
      memory: {0x43c: a5a5bc04017ca5a5}
      tiles:
        T#1: {dtype: S16, rows: [32767 32765]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan 0x04bc], pad: 0}
  - name: S16, the least indices, of FP16
    given:
      a0: 0x843f
      memory: {0x43e: a5a5017c8b5da5a5}
      tiles:
        T#1: {dtype: S16, rows: [-32767 -32765]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan 354.75], pad: 0}
  - name: S16, on both sides of the base, of FP16
    given:
      a0: 0x410
      memory: {0x406: a5a5017ca5a5, 0x416: a5a5f0dda5a5}
      tiles:
        T#1: {dtype: S16, rows: [-8 8]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan -380], pad: 0}
  - name: S16, the greatest indices, of FP32
    given:
      a0: 0xffffffffffff8441
      memory: {0x438: a5a5a5a51884b6d9 0100807fa5a5a5a5}
      tiles:
        T#1: {dtype: S16, rows: [32767 32763]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0xd9b68418], pad: 0}
  - name: S16, the least indices, of FP32
    given:
      a0: 0x843f
      memory: {0x43c: a5a5a5a50100807f e5f4090aa5a5a5a5}
      tiles:
        T#1: {dtype: S16, rows: [-32767 -32763]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0x0a09f4e5], pad: 0}
  - name: S16, on both sides of the base, of FP32
    given:
      a0: 0x410
      memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a5d52fc2b8 a5a5a5a5}
      tiles:
        T#1: {dtype: S16, rows: [-8 8]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0xb8c22fd5], pad: 0}
  - name: S16, the greatest indices, of U64
    given:
      a0: 0xffffffffffff8441
      memory: {0x430: a5a5a5a5a5a5a5a5 f4f9585db5013d03 3e84db922f8877b1 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S16, rows: [32767 32759]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xb177882f92db843e 0x033d01b55d58f9f4], pad: 0}
  - name: S16, the least indices, of U64
    given:
      a0: 0x843f
      memory: {0x438: a5a5a5a5a5a5a5a5 122719b4f81d8ab1 fa550757886ceafa a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S16, rows: [-32767 -32759]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xb18a1df8b4192712 0xfaea6c88570755fa], pad: 0}
  - name: S16, on both sides of the base, of U64
    given:
      a0: 0x410
      memory: {0x400: a5a5a5a5a5a5a5a5 56050db7df6bb42a a5a5a5a5a5a5a5a5 ae3382cc7b0196ad a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S16, rows: [-8 8]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x2ab46bdfb70d0556 0xad96017bcc8233ae], pad: 0}
  - name: S8, the greatest indices, of U8
    given:
      a0: 0x3c1
      memory: {0x43e: a59e89a5}
      tiles:
        T#1: {dtype: S8, rows: [127 126]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [137 158], pad: 0}
  - name: S8, the least indices, of U8
    given:
      a0: 0x4bf
      memory: {0x43f: a53223a5}
      tiles:
        T#1: {dtype: S8, rows: [-127 -126]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [50 35], pad: 0}
  - name: S8, on both sides of the base, of U8
    given:
      a0: 0x410
      memory: {0x407: a541a5, 0x417: a545a5}
      tiles:
        T#1: {dtype: S8, rows: [-8 8]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [65 69], pad: 0}
  - name: S8, the greatest indices, of FP16
    given:
      a0: 0x3c1
      memory: {0x43c: a5a59cca017ca5a5}
      tiles:
        T#1: {dtype: S8, rows: [127 125]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan 0xca9c], pad: 0}
  - name: S8, the least indices, of FP16
    given:
      a0: 0x4bf
      memory: {0x43e: a5a5017c6d80a5a5}
      tiles:
        T#1: {dtype: S8, rows: [-127 -125]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan -6.5e-6], pad: 0}
  - name: S8, on both sides of the base, of FP16
    given:
      a0: 0x410
      memory: {0x406: a5a5017ca5a5, 0x416: a5a5404ca5a5}
      tiles:
        T#1: {dtype: S8, rows: [-8 8]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan 17], pad: 0}
  - name: S8, the greatest indices, of FP32
    given:
      a0: 0x3c1
      memory: {0x438: a5a5a5a5c760cbc3 0100807fa5a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [127 123]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0xc3cb60c7], pad: 0}
  - name: S8, the least indices, of FP32
    given:
      a0: 0x4bf
      memory: {0x43c: a5a5a5a50100807f 437963b1a5a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [-127 -123]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0xb1637943], pad: 0}
  - name: S8, on both sides of the base, of FP32
    given:
      a0: 0x410
      memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a503f634b0 a5a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [-8 8]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0xb034f603], pad: 0}
  - name: S8, the greatest indices, of U64
    given:
      a0: 0x3c1
      memory: {0x430: a5a5a5a5a5a5a5a5 7b4ed300edc8a1bc 35a3d2b729d965a7 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [127 119]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xa765d929b7d2a335 0xbca1c8ed00d34e7b], pad: 0}
  - name: S8, the least indices, of U64
    given:
      a0: 0x4bf
      memory: {0x438: a5a5a5a5a5a5a5a5 464504d207950aa1 aeae2bb772523d60 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [-127 -119]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xa10a9507d2044546 0x603d5272b72baeae], pad: 0}
  - name: S8, on both sides of the base, of U64
    given:
      a0: 0x410
      memory: {0x400: a5a5a5a5a5a5a5a5 0d32383ba52843dd a5a5a5a5a5a5a5a5 84d617cb59a280b2 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [-8 8]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xdd4328a53b38320d 0xb280a259cb17d684], pad: 0}
  - name: S4X2, the greatest indices, of U8
    given:
      a0: 0x439
      memory: {0x43f: a5fca5}
      tiles:
        T#1: {dtype: S4X2, rows: [7]}
    run: |
      BSTART.MGATHER U8
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [252], pad: 0}
  - name: S4X2, the least indices, of U8
    given:
      a0: 0x447
      memory: {0x43f: a5aba5}
      tiles:
        T#1: {dtype: S4X2, rows: [-7]}
    run: |
      BSTART.MGATHER U8
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [171], pad: 0}
  - name: S4X2, the greatest indices, of FP16
    given:
      a0: 0x439
      memory: {0x43e: a5a5017ca5a5}
      tiles:
        T#1: {dtype: S4X2, rows: [7]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan], pad: 0}
  - name: S4X2, the least indices, of FP16
    given:
      a0: 0x447
      memory: {0x43e: a5a5017ca5a5}
      tiles:
        T#1: {dtype: S4X2, rows: [-7]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan], pad: 0}
  - name: S4X2, the greatest indices, of FP32
    given:
      a0: 0x439
      memory: {0x43c: a5a5a5a50100807f a5a5a5a5}
      tiles:
        T#1: {dtype: S4X2, rows: [7]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan], pad: 0}
  - name: S4X2, the least indices, of FP32
    given:
      a0: 0x447
      memory: {0x43c: a5a5a5a50100807f a5a5a5a5}
      tiles:
        T#1: {dtype: S4X2, rows: [-7]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan], pad: 0}
  - name: S4X2, the greatest indices, of U64
    given:
      a0: 0x439
      memory: {0x438: a5a5a5a5a5a5a5a5 755af39f3b975fa0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S4X2, rows: [7]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xa05f973b9ff35a75], pad: 0}
  - name: S4X2, the least indices, of U64
    given:
      a0: 0x447
      memory: {0x438: a5a5a5a5a5a5a5a5 bac78cc51175327b a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S4X2, rows: [-7]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x7b327511c58cc7ba], pad: 0}
  - name: U64, the greatest indices, of U8
    given:
      a0: 0x441
      memory: {0x43e: a5fb05a5}
      tiles:
        T#1: {dtype: U64, rows: [0xffffffffffffffff 0xfffffffffffffffe]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [5 251], pad: 0}
  - name: U64, the least indices, of U8
    given:
      a0: 0x43f
      memory: {0x43f: a50735a5}
      tiles:
        T#1: {dtype: U64, rows: [1 2]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [7 53], pad: 0}
  - name: U64, the greatest indices, of FP16
    given:
      a0: 0x441
      memory: {0x43c: a5a5cdb5017ca5a5}
      tiles:
        T#1: {dtype: U64, rows: [0xffffffffffffffff 0xfffffffffffffffd]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan -0.3625], pad: 0}
  - name: U64, the least indices, of FP16
    given:
      a0: 0x43f
      memory: {0x43e: a5a5017cfd92a5a5}
      tiles:
        T#1: {dtype: U64, rows: [1 3]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan 0x92fd], pad: 0}
  - name: U64, the greatest indices, of FP32
    given:
      a0: 0x441
      memory: {0x438: a5a5a5a5e995d79d 0100807fa5a5a5a5}
      tiles:
        T#1: {dtype: U64, rows: [0xffffffffffffffff 0xfffffffffffffffb]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0x9dd795e9], pad: 0}
  - name: U64, the least indices, of FP32
    given:
      a0: 0x43f
      memory: {0x43c: a5a5a5a50100807f adc7eaf0a5a5a5a5}
      tiles:
        T#1: {dtype: U64, rows: [1 5]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0xf0eac7ad], pad: 0}
  - name: U64, the greatest indices, of U64
    given:
      a0: 0x441
      memory: {0x430: a5a5a5a5a5a5a5a5 92cc5df61d3d12a4 e018b7d4f42e9566 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, rows: [0xffffffffffffffff 0xfffffffffffffff7]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x66952ef4d4b718e0 0xa4123d1df65dcc92], pad: 0}
  - name: U64, the least indices, of U64
    given:
      a0: 0x43f
      memory: {0x438: a5a5a5a5a5a5a5a5 4bf9babfabca8782 399ea49c76cb273a a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, rows: [1 9]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x8287caabbfbaf94b 0x3a27cb769ca49e39], pad: 0}
  - name: U32, the greatest indices, of U8
    given:
      a0: 0xffffffff00000441
      memory: {0x43e: a50336a5}
      tiles:
        T#1: {dtype: U32, rows: [0xffffffff 0xfffffffe]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [54 3], pad: 0}
  - name: U32, the least indices, of U8
    given:
      a0: 0x43f
      memory: {0x43f: a5e9d7a5}
      tiles:
        T#1: {dtype: U32, rows: [1 2]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [233 215], pad: 0}
  - name: U32, the greatest indices, of FP16
    given:
      a0: 0xffffffff00000441
      memory: {0x43c: a5a5796f017ca5a5}
      tiles:
        T#1: {dtype: U32, rows: [0xffffffff 0xfffffffd]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan 7652], pad: 0}
  - name: U32, the least indices, of FP16
    given:
      a0: 0x43f
      memory: {0x43e: a5a5017cbceba5a5}
      tiles:
        T#1: {dtype: U32, rows: [1 3]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan -3960], pad: 0}
  - name: U32, the greatest indices, of FP32
    given:
      a0: 0xffffffff00000441
      memory: {0x438: a5a5a5a54735b1fc 0100807fa5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0xffffffff 0xfffffffb]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0xfcb13547], pad: 0}
  - name: U32, the least indices, of FP32
    given:
      a0: 0x43f
      memory: {0x43c: a5a5a5a50100807f fb7c96fea5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [1 5]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0xfe967cfb], pad: 0}
  - name: U32, the greatest indices, of U64
    given:
      a0: 0xffffffff00000441
      memory: {0x430: a5a5a5a5a5a5a5a5 e3de420f09aa2d6b 66404c7678e8ea9a a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0xffffffff 0xfffffff7]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x9aeae878764c4066 0x6b2daa090f42dee3], pad: 0}
  - name: U32, the least indices, of U64
    given:
      a0: 0x43f
      memory: {0x438: a5a5a5a5a5a5a5a5 f3fffd426e77d3cb f6f74a41403bc361 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [1 9]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xcbd3776e42fdfff3 0x61c33b40414af7f6], pad: 0}
  - name: U16, the greatest indices, of U8
    given:
      a0: 0xffffffffffff0441
      memory: {0x43e: a5356ea5}
      tiles:
        T#1: {dtype: U16, rows: [65535 65534]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [110 53], pad: 0}
  - name: U16, the least indices, of U8
    given:
      a0: 0x43f
      memory: {0x43f: a578c7a5}
      tiles:
        T#1: {dtype: U16, rows: [1 2]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [120 199], pad: 0}
  - name: U16, the greatest indices, of FP16
    given:
      a0: 0xffffffffffff0441
      memory: {0x43c: a5a5c70c017ca5a5}
      tiles:
        T#1: {dtype: U16, rows: [65535 65533]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan 0x0cc7], pad: 0}
  - name: U16, the least indices, of FP16
    given:
      a0: 0x43f
      memory: {0x43e: a5a5017cc283a5a5}
      tiles:
        T#1: {dtype: U16, rows: [1 3]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan 0x83c2], pad: 0}
  - name: U16, the greatest indices, of FP32
    given:
      a0: 0xffffffffffff0441
      memory: {0x438: a5a5a5a55e21dd16 0100807fa5a5a5a5}
      tiles:
        T#1: {dtype: U16, rows: [65535 65531]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0x16dd215e], pad: 0}
  - name: U16, the least indices, of FP32
    given:
      a0: 0x43f
      memory: {0x43c: a5a5a5a50100807f e2bd4237a5a5a5a5}
      tiles:
        T#1: {dtype: U16, rows: [1 5]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0x3742bde2], pad: 0}
  - name: U16, the greatest indices, of U64
    given:
      a0: 0xffffffffffff0441
      memory: {0x430: a5a5a5a5a5a5a5a5 ec30de4c3975b005 d6180c6c1818368b a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, rows: [65535 65527]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x8b3618186c0c18d6 0x05b075394cde30ec], pad: 0}
  - name: U16, the least indices, of U64
    given:
      a0: 0x43f
      memory: {0x438: a5a5a5a5a5a5a5a5 8b4d86b1939ced0d f712697618dae0d9 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, rows: [1 9]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x0ded9c93b1864d8b 0xd9e0da18766912f7], pad: 0}
  - name: U8, the greatest indices, of U8
    given:
      a0: 0x341
      memory: {0x43e: a55daea5}
      tiles:
        T#1: {dtype: U8, rows: [255 254]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [174 93], pad: 0}
  - name: U8, the least indices, of U8
    given:
      a0: 0x43f
      memory: {0x43f: a5bb72a5}
      tiles:
        T#1: {dtype: U8, rows: [1 2]}
    expect:
      tiles:
        U#1: {dtype: U8, rows: [187 114], pad: 0}
  - name: U8, the greatest indices, of FP16
    given:
      a0: 0x341
      memory: {0x43c: a5a5f64f017ca5a5}
      tiles:
        T#1: {dtype: U8, rows: [255 253]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan 0x4ff6], pad: 0}
  - name: U8, the least indices, of FP16
    given:
      a0: 0x43f
      memory: {0x43e: a5a5017cb7fca5a5}
      tiles:
        T#1: {dtype: U8, rows: [1 3]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan 0xfcb7], pad: 0}
  - name: U8, the greatest indices, of FP32
    given:
      a0: 0x341
      memory: {0x438: a5a5a5a50fdf8355 0100807fa5a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [255 251]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0x5583df0f], pad: 0}
  - name: U8, the least indices, of FP32
    given:
      a0: 0x43f
      memory: {0x43c: a5a5a5a50100807f 6a0a28cea5a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [1 5]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan 0xce280a6a], pad: 0}
  - name: U8, the greatest indices, of U64
    given:
      a0: 0x341
      memory: {0x430: a5a5a5a5a5a5a5a5 0b4c4097b45f8d13 63993456800d995f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [255 247]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x5f990d8056349963 0x138d5fb497404c0b], pad: 0}
  - name: U8, the least indices, of U64
    given:
      a0: 0x43f
      memory: {0x438: a5a5a5a5a5a5a5a5 4b69bed3458e9b5c 722b91ac8f36501c a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [1 9]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x5c9b8e45d3be694b 0x1c50368fac912b72], pad: 0}
  - name: U4X2, the greatest indices, of U8
    given:
      a0: 0x431
      memory: {0x43f: a544a5}
      tiles:
        T#1: {dtype: U4X2, rows: [15]}
    run: |
      BSTART.MGATHER U8
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [68], pad: 0}
  - name: U4X2, the least indices, of U8
    given:
      a0: 0x43f
      memory: {0x43f: a5fda5}
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.MGATHER U8
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [253], pad: 0}
  - name: U4X2, the greatest indices, of FP16
    given:
      a0: 0x431
      memory: {0x43e: a5a5017ca5a5}
      tiles:
        T#1: {dtype: U4X2, rows: [15]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan], pad: 0}
  - name: U4X2, the least indices, of FP16
    given:
      a0: 0x43f
      memory: {0x43e: a5a5017ca5a5}
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [snan], pad: 0}
  - name: U4X2, the greatest indices, of FP32
    given:
      a0: 0x431
      memory: {0x43c: a5a5a5a50100807f a5a5a5a5}
      tiles:
        T#1: {dtype: U4X2, rows: [15]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan], pad: 0}
  - name: U4X2, the least indices, of FP32
    given:
      a0: 0x43f
      memory: {0x43c: a5a5a5a50100807f a5a5a5a5}
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [snan], pad: 0}
  - name: U4X2, the greatest indices, of U64
    given:
      a0: 0x431
      memory: {0x438: a5a5a5a5a5a5a5a5 13466fbb84a6b43c a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U4X2, rows: [15]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x3cb4a684bb6f4613], pad: 0}
  - name: U4X2, the least indices, of U64
    given:
      a0: 0x43f
      memory: {0x438: a5a5a5a5a5a5a5a5 28800e3f43326eee a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xee6e32433f0e8028], pad: 0}
  - name: S4X2, four lanes in two bytes
    given:
      a0: 0x410
      memory: {0x409: a58aa50000a5b4a5 e7a5000000a571a5}
      tiles:
        T#1:
          dtype: S4X2
          shape: [16, 16]
          valid: [1, 4]
          rows: |
            1 -6 7 -1
            -6 _ _ _
            7 _ _ _
            -1 _ _ _
    run: |
      BSTART.MGATHER U8
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [231 138 113 180], pad: 0}
  - name: U4X2, four lanes in two bytes
    given:
      a0: 0x410
      memory: {0x411: a506a50000a585a5 29a5000000a51fa5}
      tiles:
        T#1:
          dtype: U4X2
          shape: [16, 16]
          valid: [1, 4]
          rows: |
            9 2 15 7
            2 _ _ _
            15 _ _ _
            7 _ _ _
    run: |
      BSTART.MGATHER U8
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [41 6 31 133], pad: 0}
- rule: An index of any integer type is extended as its type says, and used at its full width
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: U64, an address above 32 bits
    given:
      a0: 0x400
      memory: {0x3fe: a5a5240fa5a5}
      tiles:
        T#1: {dtype: U64, rows: [0 0x0000000100000002]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: DataPage, address: 0x100000402}

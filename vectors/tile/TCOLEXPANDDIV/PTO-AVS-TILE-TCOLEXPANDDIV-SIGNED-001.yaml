id: PTO-AVS-TILE-TCOLEXPANDDIV-SIGNED-001
summary: "TCOLEXPANDDIV: floats, signed integers, unsigned integers"
instruction: TCOLEXPANDDIV
origin: avs fill, with the model's results
run: |
  BSTART.SFU TCOLEXPANDDIV, FP64
  C.B.DIMI 128, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 128, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
  BSTOP
cases:
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  tags: [numeric-profile]
  cases:
  - name: FP64 corners, part 1
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], rows: [1 -5 0x0010000000000000 2.5 5e-324 0x0000000000000003 0 0xfff8000000000001 5e-324 0x7fefffffffffffff -inf 0 1 -inf 0 snan 1 0xffefffffffffffff inf 0x7ff8000000000001 -0 1 inf 1.5 1 0 inf snan 0 5e-324 1.5 inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001 inf snan -0 0xfff8000000000001 2e-323 0x0000000000000009 0x0000000000000011 0x0000000000000021 0x0000000000000041 0x0000000000000081 0x0000000000000101 0x0000000000000201 0x0000000000000401 0x0000000000000801 0x0000000000001001 0x0000000000002001 0x0000000000004001 0x0000000000008001 0x0000000000010001 0x0000000000020001 0x0000000000040001 0x0000000000080001 0x0000000000100001 0x0000000000200001 0x0000000000400001 0x0000000000800001 0x0000000001000001 0x0000000002000001 0x0000000004000001 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001 0x0004000000000001 5e-324 5e-324 5e-324 -5e-324 5e-324*21 -1e-323 5e-324*11]}
        U#1: {dtype: FP64, shape: [1, 128], rows: [3*4 -2*4 5e-324*4 -0*4 inf*4 0x3ff0000000000001*4 0xfff8000000000001*4 0*10 5e-324*4 0x0000000000000003*49 0x0000000000000005 0x0000000000000009 0x0000000000000011 0x0000000000000021 0x0000000000000041 0x0000000000000081 0x0000000000000101 0x0000000000000201 0x0000000000000401 0x0000000000000801 0x0000000000001001 0x0000000000002001 0x0000000000004001 0x0000000000008001 0x0000000000010001 0x0000000000020001 0x0000000000040001 0x0000000000080001 0x0000000000100001 0x0000000000200001 0x0000000000400001 0x0000000000800001 0x0000000001000001 0x0000000002000001 0x0000000004000001 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001]}
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: FP64, shape: [1, 128], rows: [0x3fd5555555555555 0xbffaaaaaaaaaaaab 0x0005555555555555 0x3feaaaaaaaaaaaab -0 -1e-323 -0 nan 1 inf -inf 0 -inf inf nan nan 0 -0 nan nan -0 0x3feffffffffffffe inf 0x3ff7ffffffffffff nan*5 inf inf inf nan nan -inf -inf -inf nan inf nan -0 nan 0x3ff5555555555555 3 0x4016aaaaaaaaaaab 11 0x4035aaaaaaaaaaab 43 0x40556aaaaaaaaaab 171 0x40755aaaaaaaaaab 683 0x409556aaaaaaaaab 2731 0x40b555aaaaaaaaab 10923 0x40d5556aaaaaaaab 43691 0x40f5555aaaaaaaab 174763 0x41155556aaaaaaab 699051 0x41355555aaaaaaab 2796203 0x415555556aaaaaab 0x4165555560000000 0x417555555aaaaaab 0x4185555558000000 0x4195555556aaaaab 0x41a5555556000000 0x41b5555555aaaaab 0x41c5555555800000 0x41d55555556aaaab 0x41e5555555600000 0x41f55555555aaaab 0x4205555555580000 0x421555555556aaab 0x4225555555560000 0x423555555555aaab 0x4245555555558000 0x4255555555556aab 0x4265555555556000 0x4275555555555aab 0x4285555555555800 0x42955555555556ab 0x42a5555555555600 0x42b55555555555ab 0x42c5555555555580 0x42d555555555556b 0x42e5555555555560 0x42f555555555555b 0.2 0x3fbc71c71c71c71c 0x3fae1e1e1e1e1e1e 0xbf9f07c1f07c1f08 0x3f8f81f81f81f820 0x3f7fc07f01fc07f0 0x3f6fe01fe01fe020 0x3f5ff007fc01ff00 0x3f4ff801ff801ff8 0x3f3ffc007ff00200 0x3f2ffe001ffe0020 0x3f1fff0007ffc002 0x3f0fff8001fff800 0x3effffc0007fff00 0x3eefffe0001fffe0 0x3edffff00007fffc 0x3ecffff800020000 0x3ebffffc00008000 0x3eaffffe00002000 0x3e9fffff00000800 0x3e8fffff80000200 0x3e7fffffc0000080 0x3e6fffffe0000020 0x3e5ffffff0000008 0x3e4ffffff8000002 0xbe4ffffffc000000 0x3e2ffffffe000000 0x3e1fffffff000000 0x3e0fffffff800000 0x3dffffffffc00000 0x3defffffffe00000 0x3ddffffffff00000 0x3dcffffffff80000 0x3dbffffffffc0000 0x3daffffffffe0000 0x3d9fffffffff0000 0x3d8fffffffff8000]}
  - name: FP64 corners, part 2
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], rows: [5e-324*12 -1.5 5e-324 0x7fdfffffffffffff -5e-324 0xffdfffffffffffff 1e-323 0x000fffffffffffff 0x3feffffffffffffc 0x7fefffffffffffff 0x8000000000000040 0x800fffffffffffff 0xffefffffffffffff 0 snan -inf 0xfff8000000000001 5e-324 0x0000000000000011 0x001ffffffffffffe 0x001fffffffffffff 0x0020000000000001 0x8000000000000021 0x801ffffffffffffe 0x801fffffffffffff 0x8020000000000001 5e-324 0x0000000000000062 0x0000000000000182 0x0000000000000602 0x0000000000001802 0x0000000000006002 0x0000000000018002 0x0000000000060002 0x0000000000180002 0x0000000000600002 0x0000000001800002 0x0000000006000002 0x0000000018000002 0x0000000060000002 0x0000000180000002 0x0000000600000002 0x0000001800000002 0x0000006000000002 0x0000018000000002 0x0000060000000002 0x0000180000000002 0x0000600000000002 0x0001800000000002 -5e-324 0x8000000000000302 0x8000000000000c02 0x8000000000003002 0x800000000000c002 0x8000000000030002 0x80000000000c0002 0x8000000000300002 0x8000000000c00002 0x8000000003000002 0x800000000c000002 0x8000000030000002 0x80000000c0000002 0x8000000300000002 0x8000000c00000002 0x8000003000000002 0x800000c000000002 0x8000030000000002 0x80000c0000000002 0x8000300000000002 0x8000c00000000002 0x1fe8759d75b5227c 0 5e-324 snan -0 -5e-324 -inf 0 5e-324 1.5 inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001 5e-324 inf -0 -5e-324 -1.5 0xfff8000000000001 0 1.5 inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001 0x000fffffffffffff 5e-324 inf snan -0 -5e-324 -inf 0x9fe3610a58e8f78b 0x1e7ad00000000000 0 5e-324 1.5 inf snan -0]}
        U#1: {dtype: FP64, shape: [1, 128], rows: [0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001 0x0004000000000001 0x0008000000000001 0.5*4 0x3fefffffffffffff*7 1.5*4 2*9 3*44 0x5ff0000000000000 inf*6 snan*10 -0*6 -5e-324*9 0x8000000000000003 -1.5*6 0xe002102fc209031f 0xe176000000000000 -inf*6]}
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: FP64, shape: [1, 128], rows: [0x3d7fffffffffc000 0x3d6fffffffffe000 0x3d5ffffffffff000 0x3d4ffffffffff800 0x3d3ffffffffffc00 0x3d2ffffffffffe00 0x3d1fffffffffff00 0x3d0fffffffffff80 0x3cffffffffffffc0 0x3cefffffffffffe0 0x3cdffffffffffff0 0x3ccffffffffffff8 0xffe7fffffffffffd 1e-323 0x7fefffffffffffff -1e-323 0xffefffffffffffff 1e-323 0x000fffffffffffff 0x3feffffffffffffd inf 0x8000000000000040 0x800fffffffffffff -inf 0 nan -inf nan 0 4e-323 0x000fffffffffffff 0x0010000000000000 0x0010000000000001 -8e-323 0x800fffffffffffff 0x8010000000000000 0x8010000000000001 0 0x0000000000000021 0x0000000000000081 0x0000000000000201 0x0000000000000801 0x0000000000002001 0x0000000000008001 0x0000000000020001 0x0000000000080001 0x0000000000200001 0x0000000000800001 0x0000000002000001 0x0000000008000001 0x0000000020000001 0x0000000080000001 0x0000000200000001 0x0000000800000001 0x0000002000000001 0x0000008000000001 0x0000020000000001 0x0000080000000001 0x0000200000000001 0x0000800000000001 -0 0x8000000000000101 0x8000000000000401 0x8000000000001001 0x8000000000004001 0x8000000000010001 0x8000000000040001 0x8000000000100001 0x8000000000400001 0x8000000001000001 0x8000000004000001 0x8000000010000001 0x8000000040000001 0x8000000100000001 0x8000000400000001 0x8000001000000001 0x8000004000000001 0x8000010000000001 0x8000040000000001 0x8000100000000001 0x8000400000000001 0x00030eb3aeb6a450 0 0 nan -0 -0 nan*11 -inf -inf nan inf inf nan -0 -inf -inf nan 0 1 inf inf nan 0xc315555555555554 -5e-324 -inf nan 0 5e-324 inf 0x000112a60a6c27c9 0x8000000000000005 -0 -0 -0 nan nan 0]}
  - name: FP64 corners, part 3
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-5e-324 -1.5 -inf 0xfff8000000000001 5e-324 -0 -5e-324 -1.5 -inf 0xfff8000000000001]}
        U#1: {dtype: FP64, rows: [-inf*4 0xfff8000000000001*6]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, FP64
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP64, rows: [0 0 nan*8]}
  - name: FP32 corners
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], rows: [1 -5 0x00800000 2.5 1e-45 4e-45 0 0xffc00001 1e-45 0x7f7fffff -inf 0 1 -inf 0 snan 1 0xff7fffff inf 0x7fc00001 -0 1 inf 1.5 1 0 inf snan 0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001 inf snan -0 0xffc00001 6e-45 1.3e-44 2.4e-44 4.6e-44 9.1e-44 0x00000081 3.6e-43 0x00000201 0x00000401 0x00000801 0x00001001 0x00002001 0x00004001 0x00008001 0x00010001 0x00020001 0x00040001 0x00080001 0x00100001 0x00200001 1e-45*7 -1e-45 1e-45 1e-45 -3e-45 1e-45*8 -1 1e-45 1e-45 0x7effffff -1e-45 0xfeffffff 3e-45 0x007fffff 0x7f7fffff 0x807fffff 0xff7fffff 0 snan -inf 0xffc00001 0xc06b5f66 1e-45 2.4e-44 0x00fffffe 0x00ffffff 0x01000001 0x80000021 0x80fffffe 0x80ffffff 0x81000001 1e-45 0x00000062 0x00000182 0x00000602 0x00001802 0x00006002 0x00018002 0x00060002 0x00180002 -1e-45 -2e-44 0x800000c2 0x80000302 0x80000c02 0x80003002 0x8000c002 0x80030002 0 1e-45 snan -0 -1e-45 -inf 0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001 1e-45 inf -0 -1e-45 -1.5 0xffc00001 0 0x007fffff 1.5 inf snan -0 -1.5 -inf 0xffc00001 -1e-45 1e-45 inf snan -0 -1e-45 -inf 0x1f8b0cd9 0x9f345de4 0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001 1e-45 -0 -1e-45 -1.5 -inf 0xffc00001]}
        U#1: {dtype: FP32, shape: [1, 256], rows: [3*4 -2*4 1e-45*4 -0*4 inf*4 0x3f800001*4 0xffc00001*4 0*10 1e-45*4 4e-45*20 7e-45 1.3e-44 2.4e-44 4.6e-44 9.1e-44 0x00000081 3.6e-43 0x00000201 0x00000401 0x00000801 0x00001001 0x00002001 0x00004001 0x00008001 0x00010001 0x00020001 0x00040001 0x00080001 0x00100001 0x00200001 0x00400001 0.5*4 0x3f7fffff*5 1.5*4 0x3ffc2231 2*9 3*17 inf*6 snan*10 -0*6 -1e-45*9 -4e-45 -1.5*6 0xdfc94a65 0xe0400000 -inf*10 0xffc00001*6]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, FP32
      C.B.DIMI 179, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: FP32, shape: [1, 256], rows: [0x3eaaaaab 0xbfd55555 0x002aaaab 0x3f555555 -0 -3e-45 -0 nan 1 inf -inf 0 -inf inf nan nan 0 -0 nan nan -0 0x3f7ffffe inf 0x3fbfffff nan*5 inf inf inf nan nan -inf -inf -inf nan inf nan -0 nan 0x3faaaaab 3 0x40b55555 11 0x41ad5555 43 0x42ab5555 171 0x43aad555 683 0x44aab555 2731 0x45aaad55 10923 0x46aaab55 43691 0x47aaaad5 174763 0x48aaaab5 699051 0.2 0x3de38e39 0x3d70f0f1 0x3cf83e10 0x3c7c0fc1 0x3bfe03f8 0x3b7f00ff 0xbaff8040 0x3a7fc010 0x39ffe004 0xb9fff001 0x38fff800 0x387ffc00 0x37fffe00 0x377fff00 0x36ffff80 0x367fffc0 0x35ffffe0 0x357ffff0 0xff7ffff8 0x347ffffc 3e-45 0x7f7fffff -3e-45 0xff7fffff 3e-45 0x007fffff inf 0x807fffff -inf 0 nan -inf nan 0xbfeefb68 0 1.1e-44 0x007fffff 0x00800000 0x00800001 0x80000010 0x807fffff 0x80800000 0x80800001 0 4.6e-44 0x00000081 0x00000201 0x00000801 0x00002001 0x00008001 0x00020001 0x00080001 -0 -7e-45 0x80000041 0x80000101 0x80000401 0x80001001 0x80004001 0x80010001 0 0 nan -0 -0 nan*11 -inf -inf nan inf inf nan -0 0xcafffffe -inf -inf nan 0 inf inf nan 0x3eaaaaab -1e-45 -inf nan 0 1e-45 inf 0x80161afa 0x000783ea -0 -0 -0 nan nan 0 0 0 nan*8]}
  - name: TF32 corners
    given:
      tiles:
        T#1: {dtype: TF32, shape: [1, 256], rows: [1 -5 0x00800000 2.5 1e-41 3e-41 0 0xffc02000 1e-41 0x7f7fe000 -inf 0 1 -inf 0 snan 1 0xff7fe000 inf 0x7fc02000 -0 1 inf 1.5 1 0 inf snan 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000 inf snan -0 0xffc02000 5e-41 1e-40 2e-40 3.8e-40 7.5e-40 0x00102000 0x00202000 1e-41 1e-41 1e-41 -1e-41 -2e-41 1e-41 1e-41 -1.5 1e-41 0x7effe000 -1e-41 0xfeffe000 2e-41 0x007fe000 0.998 0x7f7fe000 0x80080000 0x807fe000 0xff7fe000 0 snan -inf 0xffc02000 1e-41 1e-40 0x007fe000 0x00ffc000 0x00ffe000 0x01002000 0x80042000 0x80ffc000 0x80ffe000 0x81002000 0x000c4000 0x00304000 -1e-41 0 1e-41 snan -0 -1e-41 -inf 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000 1e-41 inf -0 -1e-41 -1.5 0xffc02000 0 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000 0x007fe000 1e-41 inf snan -0 -1e-41 -inf 0x1e9a6000 0x9d342000 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000 1e-41 -0 -1e-41 -1.5 -inf 0xffc02000]}
        U#1: {dtype: TF32, shape: [1, 256], rows: [3*4 -2*4 1e-41*4 -0*4 inf*4 1.001*4 0xffc02000*4 0*10 1e-41*4 3e-41*7 6e-41 1e-40 2e-40 3.8e-40 7.5e-40 0x00102000 0x00202000 0x00402000 0.5*4 0.9995*7 1.5*4 2*10 3 3 3 inf*6 snan*10 -0*6 -1e-41*9 -3e-41 -1.5*6 0xe0c32000 0xe2342000 -inf*10 0xffc02000*6]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, TF32
      C.B.DIMI 141, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: TF32, shape: [1, 256], rows: [0.3333 -1.667 0x002aa000 0.8335 -0 -2e-41 -0 nan 1 inf -inf 0 -inf inf nan nan 0 -0 nan nan -0 0.999 inf 1.499 nan*5 inf inf inf nan nan -inf -inf -inf nan inf nan -0 nan 1.333 3 5.668 11 21.67 43 85.6875 0.2 0.1111 0.05884 -0.0303 0xbcfc0000 0.00775 0x3b7f0000 0xff3fa000 2e-41 0x7f7fe000 -2e-41 0xff7fe000 2e-41 0x007fe000 0.9985 inf 0x80080000 0x807fe000 -inf 0 nan -inf nan 0 5e-41 0x00400000 0x007fe000 0x00800000 0x00802000 0x80020000 0x807fe000 0x80800000 0x80802000 3.8e-40 0x00102000 -0 0 0 nan -0 -0 nan*11 -inf -inf nan inf inf nan -0 -inf -inf nan 0 1 inf inf nan -341 -1e-41 -inf nan 0 1e-41 inf 0x8001a000 0 -0 -0 -0 nan nan 0 0 0 nan*8]}
  - name: HF32 corners
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], rows: [1 -5 0x00800000 2.5 6e-42 2e-41 0 0xffc01000 6e-42 0x7f7ff000 -inf 0 1 -inf 0 snan 1 0xff7ff000 inf 0x7fc01000 -0 1 inf 1.5 1 0 inf snan 0 6e-42 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000 inf snan -0 0xffc01000 2.3e-41 1e-40 1.9e-40 0x00041000 7.4e-40 0x00101000 0x00201000 0x815b3000 6e-42 6e-42 6e-42 -1e-41 6e-42*4 0x8000f000 6e-42 0x7efff000 -6e-42 0xfefff000 1e-41 0x007ff000 0x7f7ff000 0x807ff000 0xff7ff000 0 snan -inf 0xffc01000 6e-42 1e-40 0x00ffe000 0x00fff000 0x01001000 0x80021000 0x80ffe000 0x80fff000 0x81001000 6e-42 5.6e-40 -6e-42 -8e-41 0x800c2000 0x80302000 0 6e-42 snan -0 -6e-42 -inf 0 6e-42 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000 6e-42 inf -0 -6e-42 -1.5 0xffc01000 0 0x007ff000 1.5 inf snan -0 -1.5 -inf 0xffc01000 -6e-42 6e-42 inf snan -0 -6e-42 -inf 0x1fdee000 0x9f9bf000 0 6e-42 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000 6e-42 -0 -6e-42 -1.5 -inf 0xffc01000]}
        U#1: {dtype: HF32, shape: [1, 256], rows: [3*4 -2*4 6e-42*4 -0*4 inf*4 1.0005*4 0xffc01000*4 0*10 6e-42*4 2e-41*7 3e-41 5e-41 1e-40 1.9e-40 0x00041000 7.4e-40 0x00101000 0x00201000 0x00401000 0x011d5000 0.5*4 0.9998*5 1.5*4 2*9 3*6 inf*6 snan*10 -0*6 -6e-42*9 -2e-41 -1.5*6 0xdf23f000 0xe0200000 -inf*10 0xffc01000*6]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, HF32
      C.B.DIMI 143, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: HF32, shape: [1, 256], rows: [0.3334 -1.6665 0x002ab000 0.8333 -0 -1e-41 -0 nan 1 inf -inf 0 -inf inf nan nan 0 -0 nan nan -0 0.9995 inf 1.4995 nan*5 inf inf inf nan nan -inf -inf -inf nan inf nan -0 nan 1.3335 5.666 11 21.664 43 0x42ab5000 171 -1403 0.1111 0.05882 0x3cf84000 0xbcfc1000 0x3bfe0000 0x3b7f0000 0x3aff8000 0x3a7fc000 0xbb434000 1e-41 0x7f7ff000 -1e-41 0xff7ff000 1e-41 0x007ff000 inf 0x807ff000 -inf 0 nan -inf nan 0 4.6e-41 0x007ff000 0x00800000 0x00801000 -9e-41 0x807ff000 0x80800000 0x80801000 0 1.9e-40 -0 -3e-41 0x80041000 0x80101000 0 0 nan -0 -0 nan*11 -inf -inf nan inf inf nan -0 -2047 -inf -inf nan 0 inf inf nan 0.3334 -6e-42 -inf nan 0 6e-42 inf 0x80570000 0x000fa000 -0 -0 -0 nan nan 0 0 0 nan*8]}
  - name: FP16 corners
    given:
      tiles:
        T#1: {dtype: FP16, shape: [1, 256], rows: [1 -5 0x0400 2.5 6e-8 2e-7 0 0xfe01 6e-8 65504 -inf 0 1 -inf 0 snan 1 -65504 inf 0x7e01 -0 1 inf 1.5 1 0 inf snan 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01 inf snan -0 0xfe01 2.4e-7 5.4e-7 1e-6 1.97e-6 3.9e-6 7.7e-6 1.53e-5 6e-8 6e-8 -6e-8 6e-8 -1e-7 6e-8 6e-8 -1.5 6e-8 32752 -6e-8 -32752 1e-7 6.1e-5 65504 -6.1e-5 -65504 0 snan -inf 0xfe01 6e-8 3.9e-6 6.1e-5 0x07fe 0x07ff 0x0801 0x8021 0x87fe 0x87ff 0x8801 6e-8 1.55e-6 -6e-8 -8.3e-7 0x80c2 0 6e-8 snan -0 -6e-8 -inf 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01 6e-8 inf -0 -6e-8 -1.5 0xfe01 0 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01 6.1e-5 -2.414 6e-8 inf snan -0 -6e-8 -inf 0x1b88 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01 6e-8 -0 -6e-8 -1.5 -inf 0xfe01]}
        U#1: {dtype: FP16, shape: [1, 256], rows: [3*4 -2*4 6e-8*4 -0*4 inf*4 1.001*4 0xfe01*4 0*10 6e-8*4 2e-7*7 3e-7 5.4e-7 1e-6 1.97e-6 3.9e-6 7.7e-6 1.53e-5 3.06e-5 0.5*4 0.9995*5 1.5*4 2*10 3*5 inf*6 snan*10 -0*6 -6e-8*9 -2e-7 -0.682 -1.5*6 -275.25 -inf*10 0xfe01*6]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, FP16
      C.B.DIMI 141, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: FP16, shape: [1, 256], rows: [0.3333 -1.667 2.03e-5 0.8335 -0 -1e-7 -0 nan 1 inf -inf 0 -inf inf nan nan 0 -0 nan nan -0 0.999 inf 1.499 nan*5 inf inf inf nan nan -inf -inf -inf nan inf nan -0 nan 1.333 3 5.668 11 21.67 43 85.6875 0.2 0.1111 0xab88 0.0303 0xa7e0 0.00775 0x1bf8 -49056 1e-7 65504 -1e-7 -65504 1e-7 6.1e-5 inf -6.1e-5 -inf 0 nan -inf nan 0 1.9e-6 3.05e-5 6.1e-5 0x0400 6.11e-5 -9.5e-7 -6.1e-5 0x8400 0x8401 0 5.4e-7 -0 -3e-7 -3.9e-6 0 0 nan -0 -0 nan*11 -inf -inf nan inf inf nan -0 -inf -inf nan 0 1 inf inf nan -341 3.54 -6e-8 -inf nan 0 6e-8 inf 0x80e0 -0 -0 -0 nan nan 0 0 0 nan*8]}
  - name: BF16 corners
    given:
      tiles:
        T#1: {dtype: BF16, shape: [1, 256], rows: [1 -5 0x0080 2.5 9e-41 3e-40 0 0xffc1 9e-41 3.39e38 -inf 0 1 -inf 0 snan 1 0xff7f inf 0x7fc1 -0 1 inf 1.5 1 0 inf snan 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1 inf snan -0 0xffc1 8e-40 1.6e-39 3e-39 3e-38 9e-41 -2e-40 -1 9e-41 -6e-40 0x7eff -9e-41 0xfeff 2e-40 0x007f 3.39e38 -2e-40 0x807f 0xff7f 0 snan -inf 0xffc1 9e-41 1.6e-39 0x007f 0x00fe 0x00ff 0x0101 -3e-39 0x80fe 0x80ff 0x8101 9e-41 -9e-41 0x800e 0 9e-41 snan -0 -9e-41 -inf 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1 9e-41 inf -0 -9e-41 -1.5 0xffc1 0 0x007f 1.5 inf snan -0 -1.5 -inf 0xffc1 -9e-41 inf snan -0 -9e-41 -inf 0xa021 0x1e7c 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1 9e-41 -0 -9e-41 -1.5 -inf 0xffc1]}
        U#1: {dtype: BF16, shape: [1, 256], rows: [3*4 -2*4 9e-41*4 -0*4 inf*4 1.01*4 0xffc1*4 0*10 9e-41*4 3e-40 3e-40 3e-40 5e-40 8e-40 1.6e-39 3e-39 6e-39 3.1e-38 0.5 0.5 0.5 0.996*6 1.5*4 2*10 3 3 3 inf*6 snan*10 -0*6 -9e-41*9 -3e-40 -1.5*5 0xdfe0 0xe128 -inf*10 0xffc1*6]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, BF16
      C.B.DIMI 132, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: BF16, shape: [1, 256], rows: [0.334 -1.664 0x002b 0.832 -0 -2e-40 -0 nan 1 inf -inf 0 -inf inf nan nan 0 -0 nan nan -0 0x3f7e inf 1.49 nan*5 inf inf inf nan nan -inf -inf -inf nan inf nan -0 nan 3 5.65625 11 65 0.1113 -0.1177 -3.3e38 0.0154 -0.0208 3.39e38 -2e-40 0xff7f 2e-40 0x007f inf -2e-40 0x807f -inf 0 nan -inf nan 0 7e-40 5.9e-39 0x007f 0x0080 0x0081 0x8010 0x807f 0x8080 0x8081 0 -0 -5e-40 0 0 nan -0 -0 nan*11 -inf -inf nan inf inf nan -0 -127 -inf -inf nan 0 inf inf nan 0.334 -inf nan 0 9e-41 inf 4.2e-39 -9e-41 -0 -0 -0 nan nan 0 0 0 nan*8]}
  - name: E4M3 corners
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [1 -5 0x08 2.5 0x01 0x03 0 0xff 0x01 448 -0 0 1 -0 0 nan 1 -448 0 nan -0 1 0 1.5 1 0 nan 0x01 -0 0x81 0xff 0x81 1.5 -1.5 0x01 224 240 0x81 -224 -240 0x02 0.014 448 0x82 -0.014 -448 -1 0x01 0x81 0xff 0x05 0.014 0x0e 0.03 0x11 0x85 0x8e -0.03 0x91 0x01 0x81 -1.5 0 0x01 1.5 -0 0x81 -1.5 0xff 36 -36 0.014 -0 0x81 0x0c 0x8c 0x01 -0 0x81 -1.5]}
        U#1: {dtype: E4M3, rows: [3*4 -2*4 0x01*4 -0*4 0*4 1.125*4 0xff 0xff 0xff 0 0 0 0x01 0x03 0x05 0x05 0.5*6 0.9375*6 1.125 1.5 1.5 1.5 2*9 -0 -0 -0 0x81*7 0x9a 0x9a -1.5 -1.5 -2 -48 -48 0xff*4]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, E4M3
      C.B.DIMI 80, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: E4M3, rows: [0.34375 -1.625 0x03 0.8125 -0 0x82 -0 nan 1 nan -0 0 nan*8 -0 0.875 0 1.375 nan*7 0xab 160 -160 0x02 448 nan 0x82 -448 nan 0x02 0.014 nan 0x82 -0.014 nan -0.875 0x01 0x81 nan 0x02 0x04 0.014 0x08 0.018 0x82 -0.014 0x88 -0.018 nan nan nan -0 -1 nan 0 1 nan nan -448 448 0x85 0 0 -0 0 nan*4]}
  - name: E5M2 corners
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1 -5 6e-5 2.5 2e-5 5e-5 0 0xff 2e-5 57344 -inf 0 1 -inf 0 snan 1 -57344 inf 0x7f -0 1 inf 1.5 1 0 inf snan 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff inf snan -0 -1 0xff -2e-5 2e-5 28672 -2e-5 -28672 3e-5 5e-5 -3e-5 -5e-5 57344 -1 -57344 0 2e-5 snan -2e-5 -inf 0xff 5e-5 8e-5 9e-5 0.0001 0.00015 -8e-5 -9e-5 -0.0001 0x89 0.00012 0x88 0 2e-5 snan -0 -2e-5 -inf 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff 2e-5 inf -0 -2e-5 -1.5 0xff 0 2e-5 1.5 inf snan -0 -2e-5 -1 -inf 0xff inf snan -0 -inf -2e-5 0x18 0x98 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff 2e-5 -0 -2e-5 -1.5 -inf 0xff]}
        U#1: {dtype: E5M2, rows: [3*4 -2*4 2e-5*4 -0*4 inf*4 1.25*4 0xff*4 0*10 2e-5*5 5e-5 0.5*4 0.875*4 1.25 1.25 1.25 1.5*6 2*9 3 3 inf*6 snan*10 -0*6 -2e-5*10 -1.5*4 -2 -896 -896 -inf*10 0xff*6]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, E5M2
      C.B.DIMI 127, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: E5M2, rows: [0.3125 -1.75 2e-5 0.875 -0 -3e-5 -0 nan 1 inf -inf 0 -inf inf nan nan 0 -0 nan nan -0 0.75 inf 1.25 nan*5 inf inf inf nan nan -inf -inf -inf nan inf nan -0 -inf nan -0.3125 3e-5 57344 -3e-5 -57344 3e-5 5e-5 -3e-5 -5e-5 49152 -0.75 -49152 0 2e-5 nan -2e-5 -inf nan 3e-5 3e-5 5e-5 6e-5 8e-5 -3e-5 -5e-5 -6e-5 -8e-5 5e-5 -5e-5 0 0 nan -0 -0 nan*11 -inf -inf nan inf inf nan -0 -1 -inf -inf nan 0 1 inf inf nan -inf nan 0 inf 0 -0 0 -0 -0 -0 nan nan 0 0 0 nan*8]}
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  cases:
  - name: S64 corners
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 128], rows: [8 -8 6 -2 0x8000000000000000 0x7fffffffffffffff -1 0 7 -7 0x8000000000000000 0x763cb2a3a08d851e 0x8000000000000000 -1 0x7fffffffffffffff 0x93cb1e6b39b4738c 0x04ed0cf9c7f5d539 0x7fffffffffffffff -1 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff -1 0x9dab13a0c7ba3c7a 0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe -1 -1 -4 -5 7 0 1 0x8000000000000003 0x7fffffffffffffff*29 0x7ffffffe9dddddde 0x7ffffffff7ffffff 0x7fffffffffffffff 0x0015553fffffaaab 0x7fffffffffffffff*10 0xd5547fffffffaaab 0x7fffffffffffffff 0x5551ffffffffaaab 0x554fffffffffaaab 0x5547ffffffffaaab 0x553fffffffffaaab 0x551fffffffffaaab 0x54ffffffffffaaab 0x547fffffffffaaab 0x53ffffffffffaaab 0x51ffffffffffaaab 0x4fffffffffffaaab 0x7fffffffffffffff 0x7fffffffffffffff 0 1 0x7fffffffffffffff 0x8000000000000000 -1 0 1 0xa4020b800d01f00c 1]}
        U#1: {dtype: S64, shape: [1, 128], rows: [-3*4 -1*4 3*4 0x8000000000000000*4 0x0000000100000001*4 1*4 0x7ffffffffffffffd*4 4*4 1 1 5 13 21 53 85 213 341 853 1365 3413 5461 13653 21845 54613 87381 218453 349525 873813 1398101 3495253 5592405 0x0000000000d55555 0x0000000001555555 0x0000000003555555 0x0000000005555555 0x000000000d555555 0x0000000015555555 0x0000000035555555 0x0000000055555555 0x00000000d5555555 0x0000000355555555 0x0000000555555555 0x0000000d55555555 0x0000001555555555 0x0000003555555555 0x0000005555555555 0x000000d555555555 0x0000015555555555 0x0000035555555555 0x0000055555555555 0x00000d5555555555 0x0000155555555555 0x0000355555555555 0x0000555555555555 0x0000d55555555555 0x0001555555555555 0x0003555555555555 0x0005555555555555 0x000d555555555555 0x0015555555555555 0x0035555555555555 0x0055555555555555 0x00d5555555555555 0x0155555555555555 0x0355555555555555 0x0555555555555555 0x0d55555555555555 0x3555555555555555 0x7fffffffffffffff*5 0x8000000000000000 0x8000000000000000 0xe90082e003407c03 -1]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S64
      C.B.DIMI 101, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 128], rows: [-2 2 -2 0 0x8000000000000000 0x8000000000000001 1 0 2 -2 0xd555555555555556 0x276990e1358481b4 1 0 0 0 0x0000000004ed0cf9 0x000000007fffffff 0 0 0x8000000000000000 0x7fffffffffffffff -1 0x9dab13a0c7ba3c7a 0 1 1 0 0 -1 -1 1 0 1 0xe666666666666667 0x09d89d89d89d89d8 0x0618618618618618 0x026a439f656f1826 0x0181818181818181 0x0099d722dabde58f 0x0060180601806018 0x00266a3dd2fb7f8c 0x0018018018018018 0x000999d70bc6b1c4 0x0006001800600180 0x0002666a3d76c8be 0x0001800180018001 0x00009999d70a5604 0x0000600018000600 0x000026666a3d7106 0x0000180001800018 0x0000099999d70a3e 0x0000060000180000 0x00000266666a3d70 0x0000018000018000 0x000000999999d70a 0x0000006000001800 0x0000002666666a3d 0x0000001800000180 0x00000009999999d7 0x0000000600000018 0x000000026666666a 0x0000000180000001 0x0000000099999999 0x0000000026666666 0x0000000017ffffff 0x0000000009999999 65535 0x0000000002666666 0x0000000001800000 0x0000000000999999 6291456 2516582 1572864 629145 393216 157286 98304 -13108 24576 6552 4094 1637 1022 408 254 101 62 24 14 9 2 0 0 1 -1 0 0 0 4 -1]}
  - name: S32 corners
    given:
      tiles:
        T#1: {dtype: S32, shape: [1, 128], rows: [8 -8 6 -2 0x80000000 0x7fffffff -1 0 7 -7 0x80000000 0x3cbc8eba 0x80000000 -1 0x7fffffff 0x9448440e 0x86faa68d 0x7fffffff -1 65536 0x80000000 0x7fffffff -1 0xc500b2a9 0x7ffffffc 0x7ffffffd 0x7ffffffe -1 -1 -4 -5 7 0 1 1275 0x7fffffff*13 0x80016222 0x7ffff7ff 0x7fffffff*4 0xd47fffab 0x7fffffff 0x51ffffab 0x4fffffab 0x7fffffff 0x7fffffff 0 1 0x7fffffff 0x80000000 -1 0 1 0x8f58491c 1]}
        U#1: {dtype: S32, shape: [1, 128], rows: [-3*4 -1*4 3*4 0x80000000*4 65537*4 1*4 0x7ffffffd*4 4*4 1 1 5 13 21 53 85 213 341 853 1365 3413 5461 13653 21845 54613 218453 349525 873813 1398101 3495253 5592405 0x00d55555 0x01555555 0x03555555 0x05555555 0x0d555555 0x35555555 0x7fffffff*5 0x80000000 0x80000000 0xe3d61247 -1]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S32
      C.B.DIMI 69, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [1, 128], rows: [-2 2 -2 0 0x80000000 0x80000001 1 0 2 -2 0xd5555556 0x143eda3e 1 0 0 0 -30980 32767 0 0 0x80000000 0x7fffffff -1 0xc500b2a9 0 1 1 0 0 -1 -1 1 0 1 255 0x09d89d89 0x06186186 0x026a439f 0x01818181 0x0099d722 6297606 2517565 1573248 629207 393240 157290 98305 39321 -9830 6143 2457 1536 614 384 -52 96 24 14 9 2 0 0 1 -1 0 0 0 4 -1]}
  - name: S16 corners
    given:
      tiles:
        T#1: {dtype: S16, rows: [8 -8 6 -2 -32768 32767 -1 0 7 -7 -32768 29801 -32768 -1 32767 30769 18672 32767 -1 256 -32768 32767 -1 -8805 32764 32765 32766 -1 -1 -4 -5 7 0 1 -32765 32767*5 32414 32759 32767 32767 0 1 32767 -32768 -1 0 1 -21685 1]}
        U#1: {dtype: S16, rows: [-3*4 -1*4 3*4 -32768*4 257*4 1*4 32765*4 4*4 1 1 5 13 21 53 85 213 853 1365 3413 13653 32767*5 -32768 -32768 -4337 -1]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 53, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-2 2 -2 0 -32768 -32767 1 0 2 -2 -10922 9933 1 0 0 0 72 127 0 0 -32768 32767 -1 -8805 0 1 1 0 0 -1 -1 1 0 1 -6553 2520 1560 618 385 153 38 23 9 2 0 0 1 -1 0 0 0 5 -1]}
  - name: S8 corners
    given:
      tiles:
        T#1: {dtype: S8, rows: [8 -8 6 -2 -128 127 -1 0 7 -7 -128 97 -128 -1 127 -100 -100 127 -1 16 -128 127 -1 -83 124 125 126 -1 -1 -4 -5 7 0 1 125 -117 125 106 0 1 127 -128 -1 0 1 -126 1]}
        U#1: {dtype: S8, rows: [-3*4 -1*4 3*4 -128*4 17*4 1*4 125*4 4*4 1 1 5 13 21 53 127*5 -128 -128 -3 -1]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S8
      C.B.DIMI 47, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-2 2 -2 0 -128 -127 1 0 2 -2 -42 32 1 0 0 0 -5 7 0 0 -128 127 -1 -83 0 1 1 0 0 -1 -1 1 0 1 25 -9 5 2 0 0 1 -1 0 0 0 42 -1]}
  - name: U64 corners
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 128], rows: [8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0 7 0xfffffffffffffff9 0x8000000000000000 0x99eae1841c7752e7 0x8000000000000000 0xffffffffffffffff 0x7fffffffffffffff 0x850156b1aa810253 0x455f802d72d7ece9 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0xa289ee4e504065b5 0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe 0xffffffffffffffff 0xffffffffffffffff 0xfffffffffffffffc 0xfffffffffffffffb 7 0 1 327675 0xffffffffffffffff*44 0x5553ffffffffaaab 0xffffffffffffffff 0x554fffffffffaaab 0xffffffffffffffff 0x553fffffffffaaab 0xffffffffffffffff 0x54ffffffffffaaab 0xffffffffffffffff 0x53ffffffffffaaab 0xffffffffffffffff 0x4fffffffffffaaab 0xffffffffffffffff 0xffffffffffffffff 0xffffffffffffffff 0 1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff 0 1 1]}
        U#1: {dtype: U64, shape: [1, 128], rows: [0xfffffffffffffffd*4 0xffffffffffffffff*4 3*4 0x8000000000000000*4 0x0000000100000001*4 1*4 0x7ffffffffffffffd*4 4*4 1 1 5 13 21 53 85 213 341 853 1365 3413 5461 13653 21845 54613 87381 218453 349525 873813 1398101 3495253 5592405 0x0000000000d55555 0x0000000001555555 0x0000000003555555 0x0000000005555555 0x000000000d555555 0x0000000015555555 0x0000000035555555 0x0000000055555555 0x00000000d5555555 0x0000000355555555 0x0000000555555555 0x0000000d55555555 0x0000001555555555 0x0000003555555555 0x0000005555555555 0x000000d555555555 0x0000015555555555 0x0000035555555555 0x0000055555555555 0x00000d5555555555 0x0000155555555555 0x0000355555555555 0x0000555555555555 0x0000d55555555555 0x0001555555555555 0x0003555555555555 0x0005555555555555 0x000d555555555555 0x0015555555555555 0x0035555555555555 0x0055555555555555 0x00d5555555555555 0x0155555555555555 0x0355555555555555 0x0555555555555555 0x0d55555555555555 0x1555555555555555 0x3555555555555555 0x7fffffffffffffff*5 0x8000000000000000 0x8000000000000000 0xffffffffffffffff]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U64
      C.B.DIMI 101, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [1, 128], rows: [0 0 0 1 0 0 1 0 2 0x5555555555555553 0x2aaaaaaaaaaaaaaa 0x334e4b2c097d1ba2 1 1 0 1 0x00000000455f802d 0x000000007fffffff 0x00000000ffffffff 0 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0xa289ee4e504065b5 0 1 1 2 0x3fffffffffffffff 0x3fffffffffffffff 0x3ffffffffffffffe 1 0 1 65535 0x13b13b13b13b13b1 0x0c30c30c30c30c30 0x04d4873ecade304d 0x0303030303030303 0x0133ae45b57bcb1e 0x00c0300c0300c030 0x004cd47ba5f6ff19 0x0030030030030030 0x001333ae178d6388 0x000c003000c00300 0x0004ccd47aed917c 0x0003000300030003 0x00013333ae14ac08 0x0000c00030000c00 0x00004cccd47ae20c 0x0000300003000030 0x0000133333ae147d 0x00000c0000300000 0x000004ccccd47ae1 0x0000030000030000 0x000001333333ae14 0x000000c000003000 0x0000004cccccd47a 0x0000003000000300 0x00000013333333ae 0x0000000c00000030 0x00000004ccccccd4 0x0000000300000003 0x0000000133333333 0x000000004ccccccc 0x0000000030000000 0x0000000013333333 0x000000000c000000 0x0000000004cccccc 0x0000000003000000 0x0000000001333333 0x0000000000c00000 5033164 3145728 1258291 786432 314572 196608 78643 16382 19660 4094 4915 1022 1228 254 307 62 76 14 19 12 4 0 0 1 1 2 0 0 0]}
  - name: U32 corners
    given:
      tiles:
        T#1: {dtype: U32, shape: [1, 128], rows: [8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff 0xffffffff 0 7 0xfffffff9 0x80000000 0xc23ce7ad 0x80000000 0xffffffff 0x7fffffff 0x20b95087 0x0427d1b6 0x7fffffff 0xffffffff 65536 0x80000000 0x7fffffff 0xffffffff 0xdbd04239 0x7ffffffc 0x7ffffffd 0x7ffffffe 0xffffffff 0xffffffff 0xfffffffc 0xfffffffb 7 0 1 1275 0xffffffff*20 0x53ffffab 0xffffffff 0x4fffffab 0xffffffff 0xffffffff 0xffffffff 0 1 0x7fffffff 0x80000000 0xffffffff 0 1 1]}
        U#1: {dtype: U32, shape: [1, 128], rows: [0xfffffffd*4 0xffffffff*4 3*4 0x80000000*4 65537*4 1*4 0x7ffffffd*4 4*4 1 1 5 13 21 53 85 213 341 853 1365 3413 5461 13653 21845 54613 218453 349525 873813 1398101 3495253 5592405 0x00d55555 0x01555555 0x03555555 0x05555555 0x0d555555 0x15555555 0x35555555 0x7fffffff*5 0x80000000 0x80000000 0xffffffff]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U32
      C.B.DIMI 69, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [1, 128], rows: [0 0 0 1 0 0 1 0 2 0x55555553 0x2aaaaaaa 0x40bef7e4 1 1 0 0 1063 32767 65535 0 0x80000000 0x7fffffff 0xffffffff 0xdbd04239 0 1 1 2 0x3fffffff 0x3fffffff 0x3ffffffe 1 0 1 255 0x13b13b13 0x0c30c30c 0x04d4873e 0x03030303 0x0133ae45 0x00c0300c 5035131 3146496 1258414 786480 314580 196611 78643 19660 12288 4915 3072 1228 768 307 62 76 14 19 12 4 0 0 1 1 2 0 0 0]}
  - name: U16 corners
    given:
      tiles:
        T#1: {dtype: U16, rows: [8 65528 6 65534 32768 32767 65535 0 7 65529 32768 17471 32768 65535 32767 30616 52007 32767 65535 256 32768 32767 65535 51610 32764 32765 32766 65535 65535 65532 65531 7 0 1 75 65535*10 0 1 32767 32768 65535 0 1 1]}
        U#1: {dtype: U16, rows: [65533*4 65535*4 3*4 32768*4 257*4 1*4 32765*4 4*4 1 1 5 13 21 53 85 213 853 1365 3413 5461 13653 32767*5 32768 32768 65535]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U16
      C.B.DIMI 53, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [0 0 0 1 0 0 1 0 2 21843 10922 5823 1 1 0 0 202 127 255 0 32768 32767 65535 51610 0 1 1 2 16383 16383 16382 1 0 1 15 5041 3120 1236 771 307 76 48 19 12 4 0 0 1 1 2 0 0 0]}
  - name: U8 corners
    given:
      tiles:
        T#1: {dtype: U8, rows: [8 248 6 254 128 127 255 0 7 249 128 174 128 255 127 137 66 127 255 16 128 127 255 140 124 125 126 255 255 252 251 7 0 1 10 255 255 0 1 127 128 255 0 1 1]}
        U#1: {dtype: U8, rows: [253*4 255*4 3*4 128*4 17*4 1*4 125*4 4*4 1 1 5 13 53 127*5 128 128 255]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U8
      C.B.DIMI 45, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [0 0 0 1 0 0 1 0 2 83 42 58 1 1 0 1 3 7 15 0 128 127 255 140 0 1 1 2 63 63 62 1 0 1 2 19 4 0 0 1 1 2 0 0 0]}

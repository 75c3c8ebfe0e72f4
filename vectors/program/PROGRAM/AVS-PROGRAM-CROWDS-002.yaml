id: AVS-PROGRAM-CROWDS-002
summary: "PROGRAM: repeated crowds"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A few steps end as they would one at a time, wherever in a core's queues they fall
given: {a5: 0x84, a6: 0x9e3779b97f4a7c15}
cases:
- name: registers 1
  given: {a0: 0xb2624446e66bd3b8, a1: 0x15878bdfec, a2: 0xb26ea, a3: 0x9e3, a4: -10, a5: 71}
  run: |
    C.BSTART.STD FALL
    (add a5, a0, ->a1; sll a1, a2, ->a0; addi a5, 32, ->a4; c.movi 1, ->a3; add x3, a1, ->x3; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xe5ccec0000000000, a1: 0xfba9b615e679733b, a3: 1, a4: 0x3fcd1e15e679735b, a5: 0xde0497cf65c3ef50, x3: 0x9a9f997135f98a47}
- name: registers 2
  given: {a0: 0x894e71a0effef1f5, a1: 0x5679bb26fa, a2: 0xfffffffffffcb698, a3: 0x1c7, a4: -5, a5: 0xc5}
  run: |
    C.BSTART.STD FALL
    (c.movr a0, ->t; c.add t#1, a0, ->t; sub t#1, t#2<<1, ->a2; mul a2, a2, ->u; c.movr a3, ->u; sub u#1, u#2, ->a0; addi a4, 0, ->a3; div a2, a4, ->a4; c.movr a4, ->t; c.add t#1, a4, ->t; sub t#1, t#2<<1, ->a1; c.movr a1, ->t; c.add t#1, a1, ->t; sub t#1, t#2<<1, ->a3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xde0497cf65c3efce, x3: 0x1c7, t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
- name: registers 3
  given: {a0: 0x46275ca587eb4df2, a1: 0x70473e8c07, a2: 0x95497, a3: 0xfffffffffffffc61, a4: 38, a5: 0xd3}
  run: |
    C.BSTART.STD FALL
    (addiw a1, 0, ->a0; sub a3, a2, ->a1; mulw a1, a1, ->a2; lui -0x7ffff, ->a4; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a4, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xffffffffd35dd861, a1: 0x2ca227a0, a2: 0x2ca22400, a4: 0xffffffff80001000, a5: 0xde0497cf65c3efdc, x3: 0xffffffedc5a53345}
- name: registers 4
  given: {a0: 0xa73f0468d4c52c82, a1: 0xb6dbca19c, a2: 0xfffffffffffd727e, a3: 0xad0, a4: -44, a5: 0xab}
  run: |
    C.BSTART.STD FALL
    (hl.div a4, a1, ->a4, a0; addw a0, a1, ->a3; srai a3, 32, ->a2; hl.mul a2, a5, ->a4, a1; hl.div a0, a3, ->a0, a4; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xde0497cf65c3efb4, x3: 0x6dbca118}
- name: registers 5
  given: {a0: 0xf6e93628d1886847, a1: 0x8b5dda8e6f, a2: 0xfffffffffffc6340, a3: 0xfffffffffffffc0a, a4: 84, a5: 0xe1}
  run: |
    C.BSTART.STD FALL
    (or a4, a0, ->a3; divuw a5, a2, ->a4; rem a2, a4, ->a0; madd a2, a5, a0, ->a1; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xfffffffffffc6340, a1: 0xcd9263b4c6d0b780, a3: 0xfffffffffffc6340, a4: 0, a5: 0xde0497cf65c3efea, x3: 0x51fd6ab8f396ec97}
- name: registers 6
  given: {a0: 0x85a3b1a2d8a1565a, a1: 0x57b580301e, a2: 0xa4369, a3: 0x822, a4: 51, a5: 18}
  run: |
    C.BSTART.STD FALL
    (c.movr a0, ->a3; max a4, a5, ->a0; xor a5, a3, ->a4; mul a2, a4, ->a2; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a2, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3fcd1e15e6797306, a2: 0xd7f4702fa3b00000, a3: 0x66789a4b8f7d841b, a4: 0x59b5845e6904f71d, a5: 0xde0497cf65c3ef1b, x3: 0xe4e3c7fbeb72fd69}
- name: registers 7
  given: {a0: 0xfd74e772e1930cc9, a1: 0x4973359dc5, a2: 0x9e977, a3: 0x33c, a4: 86, a5: 2}
  run: |
    C.BSTART.STD FALL
    (c.movr a4, ->a1; c.movr a1, ->a3; cmp.lt a3, a0, ->a1; csel a5, a3, a1, ->a2; csel a0, a3, a3, ->a4; c.movr a3, ->a0; add x3, a1, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a4, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 86, a1: 0, a2: 86, a3: 86, a5: 0xde0497cf65c3ef0b, x3: 0x31b8}
- name: registers 8
  given: {a0: 0xf32c83a6c51cedf2, a1: 0x9e99ded682, a2: 0xb95cc, a3: 0xe1, a4: 0x91}
  run: |
    C.BSTART.STD FALL
    (srli a0, 32, ->a4; c.movi 1, ->a3; slli a2, 32, ->a1; remuw a3, a1, ->a2; remuw a2, a2, ->a3; slli a3, 32, ->a0; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0x100000000, a2: 1, a3: 0, a4: 0, a5: 0xde0497cf65c3ef8d, x3: 0xb95f0f32c83cb}
- name: registers 9
  given: {a0: 0x5deebc3ae76f0e5f, a1: 0xadc7a83296, a2: 0x78def, a3: 0x7a7, a4: 70, a5: 0xc2}
  run: |
    C.BSTART.STD FALL
    (srli a4, 32, ->a3; lui -0x7ffff, ->a4; addi a4, 32, ->a1; mulw a5, a2, ->a2; addi a0, 32, ->a0; addi a2, 32, ->a3; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x5deebc3ae76f12ff, a1: 0xffffffff80001020, a2: 0, a3: 32, a4: 0xffffffff80001000, a5: 0xde0497cf65c3efcb, x3: 0x9381345f9227b55b}
- name: registers 10
  given: {a0: 0x405eee752e4eb86c, a1: 0x1ac265addd, a2: 0x6edee, a3: 0x860, a4: 0xbe, a5: 0xd0}
  run: |
    C.BSTART.STD FALL
    (csel a0, a5, a5, ->a1; addiw a1, 0, ->a4; sll a1, a3, ->a2; c.movr a0, ->t; c.add t#1, a4, ->t; sub t#1, t#2<<1, ->a0; sll a3, a3, ->a3; c.movr a4, ->t; c.add t#1, a0, ->t; sub t#1, t#2<<1, ->a1; add x3, a1, ->x3; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xbfa11181c4ee01de, a1: 0xbfa11181de748e1a, a2: 0x3fcd1e15e67973c4, a3: 0x86000000000, a4: 0xffffffffe67973c4, a5: 0xde0497cf65c3efd9, x3: 0x1b960658e62d2206, t: [0xbfa11181ab6775a2, 0xffffffffe67973c4, 0x405eee7e0804e5aa, 0x405eee7e218b71e6]}
- name: registers 11
  given: {a0: 0x6e226647b34fff9e, a1: 0x847191258e, a2: 0xe8ab, a3: 0xfffffffffffffe69, a4: 113, a5: 0x96}
  run: |
    C.BSTART.STD FALL
    (hl.mul a2, a2, ->a3, a2; xor a4, a2, ->a1; add a0, a1, ->a4; c.movr a2, ->a0; hl.mul a0, a5, ->a1, a4; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add x3, a4, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xde0497cf65c3ef9f, x3: 0xd3766239}
- name: registers 12
  given: {a0: 0x15446ffcd3635f05, a1: 0x1e2ca6788f, a2: 0x1e55f, a3: 0x4e2, a4: 42}
  run: |
    C.BSTART.STD FALL
    (mul a0, a5, ->a4; c.movr a5, ->a2; max a2, a2, ->a0; srai a1, 32, ->a0; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 30, a2: 0x3fcd1e15e6797378, a4: 0x7a098691023b8810, a5: 0xde0497cf65c3ef8d, x3: 0xe54ca46cd052487c}
- name: registers 13
  given: {a0: 0xd19fd9533c670264, a1: 0x3d48c43fe0, a2: 0x28c6c, a3: 0x6af, a4: -18, a5: 34}
  run: |
    C.BSTART.STD FALL
    (div a2, a1, ->a3; or a3, a4, ->a0; madd a5, a2, a0, ->a1; c.movr a3, ->a2; c.movr a4, ->a2; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: -18, a1: 0x8393e275cb75e862, a2: -18, a3: 0, a5: 0xde0497cf65c3ef2b, x3: 0x22fdd83345bc116}
- name: registers 14
  given: {a0: 0xd78efbfe91263b7d, a1: 0xb2496f3ffd, a2: 0x523ae, a3: -151, a4: 0xab, a5: 35}
  run: |
    C.BSTART.STD FALL
    (rem a1, a3, ->a4; divuw a4, a5, ->a3; addw a3, a2, ->a0; cmp.lt a5, a3, ->a2; divuw a2, a3, ->a1; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 1, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xde0497cf65c3ef2c, x3: 0x523ef}
- name: registers 15
  given: {a0: 0x38e900b2f03489b8, a1: 0x2797976b7f, a2: 0xb337e, a3: 0x292, a4: 64, a5: 0xc7}
  run: |
    C.BSTART.STD FALL
    (sub a0, a3, ->a0; hl.div a2, a0, ->a1, a4; addi a0, 0, ->a3; remuw a1, a1, ->a2; remuw a2, a5, ->a0; remuw a4, a5, ->a4; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0x38e900b2f0348726, a4: 0, a5: 0xde0497cf65c3efd0, x3: 0x38e900b2f03487cc}
- name: registers 16
  given: {a0: 0x32efd9d3b58353d6, a1: 0xffffffce9f6780c9, a2: 0x20408, a3: 0xfffffffffffffcac, a4: -51, a5: 0xdb}
  run: |
    C.BSTART.STD FALL
    (slli a4, 32, ->a3; mul a2, a2, ->u; c.movr a5, ->u; sub u#1, u#2, ->a0; max a0, a0, ->a4; addi a1, 0, ->a1; mul a1, a5, ->u; c.movr a0, ->u; sub u#1, u#2, ->a2; addi a5, 0, ->a0; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3fcd1e15e67973cf, a2: 0x6bab550929fd5548, a3: 0xc7eda57a00000000, a4: 0xc3ff72d50289c2cf, a5: 0xde0497cf65c3efe4, x3: 0xececab908f473517, u: [0xc3ff72d50289c2cf, 0x58541dcbd88c6d87, 0x3fcd1e15e67973cf, 0x7bcdab40e3efb100]}
- name: registers 17
  given: {a0: 0xf6dfd668832440f5, a1: 0xffffffdaf08aab0d, a2: 0xfffffffffffd860a, a3: 0x5b6, a4: 115, a5: 9}
  run: |
    C.BSTART.STD FALL
    (or a1, a1, ->a4; hl.mul a1, a1, ->a3, a2; c.movr a0, ->a0; xor a3, a5, ->a0; c.movr a4, ->a3; c.movr a1, ->a1; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x47149decda372c54, a2: 0x55d, a3: 0xffffffdaf08aab0d, a4: 0xffffffdaf08aab0d, a5: 0xde0497cf65c3ef12, x3: 0xf45c27576828f44a}
- name: registers 18
  given: {a0: 0xa4c82a9c38988dbf, a1: 0x62a304785f, a2: 0x998bf, a3: 0x40a, a4: 0x83, a5: 40}
  run: |
    C.BSTART.STD FALL
    (slli a0, 32, ->a3; c.movr a4, ->a0; mul a0, a2, ->u; c.movr a2, ->u; sub u#1, u#2, ->a1; divuw a1, a5, ->a2; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x83, a1: 0xfffffffffffffefc, a2: 1, a3: 0x8300000000, a5: 0xde0497cf65c3ef31, x3: 0x3898a027d13e3545, u: [2, 0x106, 1, 0x83]}
- name: registers 19
  given: {a0: 0xc49dc81e74d2194b, a1: 0xffffffe9c6c2f7a7, a2: 0xb25f0, a3: -248, a4: -46, a5: 40}
  run: |
    C.BSTART.STD FALL
    (c.movr a5, ->t; c.add t#1, a0, ->t; sub t#1, t#2<<1, ->a3; sub a3, a3, ->a4; mulw a5, a0, ->a2; srai a5, 32, ->a2; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a2, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a2: 0x3fcd1e15, a3: 0x84d0aa088e58a62f, a4: 0, a5: 0xde0497cf65c3ef31, x3: 0xce7b3fd156e97fe9, t: [0x46ae6345b4b8c67, 0x3fcd1e15e679731c, 0x66336c7adc011052, 0xa195a45c672ef707]}
- name: registers 20
  given: {a0: 0xe10df933de3a0c65, a1: 0xbe0b100e5c, a2: 0x7a9de, a3: 0x12c, a4: 0xac, a5: 26}
  run: |
    C.BSTART.STD FALL
    (csel a0, a5, a1, ->a1; cmp.lt a2, a5, ->a4; sll a1, a5, ->a2; c.movr a2, ->a0; cmp.lt a1, a0, ->a3; csel a1, a0, a3, ->a3; add x3, a1, ->x3; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x4785799e5cc38000, a1: 0x3fcd1e15e679730e, a2: 0x4785799e5cc38000, a3: 0x4785799e5cc38000, a4: 1, a5: 0xde0497cf65c3ef23, x3: 0x397787c811516e58}
- name: registers 21
  given: {a0: 0xe6662035e65107ec, a1: 0xa63e4617b7, a2: 0x10d9b, a3: 0xfffffffffffffc77, a4: 99, a5: 0xff}
  run: |
    C.BSTART.STD FALL
    (hl.div a5, a3, ->a0, a1; srli a1, 32, ->a3; rem a5, a2, ->a2; c.movi 1, ->a4; c.movi 1, ->a1; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a4, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3fcd1e16, a1: 1, a2: 0xa252d, a3: 0, a4: 1, a5: 0xde0497cf65c3f008, x3: 0xd1660da8d9ba2b84}
- name: registers 22
  given: {a0: 0xa8b53e5eb799f27b, a1: 0x5ca22c840a, a2: 0xfb3, a3: 0xe7, a4: 0xae, a5: 112}
  run: |
    C.BSTART.STD FALL
    (lui -0x7ffff, ->a2; madd a2, a1, a1, ->a3; addi a1, 32, ->a0; mul a0, a2, ->a1; add x3, a2, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xd01e01f020020020, a1: 0xd01e01f020020000, a2: 0xffffffff80001000, a3: 0xa03c03f040020000, a5: 0xde0497cf65c3ef79, x3: 0x1c3262efce37dcb4}
- name: registers 23
  given: {a0: 0xed522b0082d19244, a1: 0xffffffda57388c10, a2: 0x95239, a3: 0xfffffffffffffdd4, a4: 0x99, a5: 0x98}
  run: |
    C.BSTART.STD FALL
    (remuw a0, a0, ->a4; addw a4, a5, ->a3; add a5, a5, ->a1; addiw a0, 0, ->a0; addiw a0, 0, ->a2; addw a2, a2, ->a3; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add x3, a0, ->x3; add x3, a2, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xffffffff82d19244, a1: 0x7f9a3c2bccf2e718, a2: 0xffffffff82d19244, a3: 0x5a32488, a4: 0, a5: 0xde0497cf65c3efa1, x3: 0x38a55906f0b65884}
- name: registers 24
  given: {a0: 0x89a6b3a8eda32b77, a1: 0x129a87063b, a2: 0x77149, a3: 0x1a4, a4: 67, a5: 0x9d}
  run: |
    C.BSTART.STD FALL
    (div a0, a0, ->a0; c.movi 1, ->a2; srai a5, 32, ->a1; add a3, a4, ->a2; div a5, a5, ->a3; c.movi 0, ->a4; add x3, a0, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 1, a1: 0x3fcd1e15, a2: 1, a3: 1, a4: 0, a5: 0xde0497cf65c3efa6, x3: 0xffffffff9c52aed1}
- name: registers 25
  given: {a0: 0x12f77ec84575dfe0, a1: 0xffffffc1ccbb95c6, a2: 0x32550, a3: 0x46b, a4: -1, a5: 120}
  run: |
    C.BSTART.STD FALL
    (srli a0, 32, ->a1; or a5, a3, ->a1; sll a2, a5, ->a2; lui -0x7ffff, ->a4; or a5, a0, ->a2; srli a4, 32, ->a3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a1: 0x3fcd1e15ffffffff, a2: 0x3fff7edde77dffec, a3: 0xffffffff, a4: 0xffffffff80001000, a5: 0xde0497cf65c3ef81, x3: 0x9ca914e04b4831cc}
- name: registers 26
  given: {a0: 0x356d9ce055ba496c, a1: 0x685d9a1d48, a2: 0x5dd8b, a3: 0x43a, a4: 0xb5, a5: 39}
  run: |
    C.BSTART.STD FALL
    (max a4, a3, ->a4; mul a0, a4, ->u; c.movr a4, ->u; sub u#1, u#2, ->a3; div a1, a1, ->a1; addi a0, 0, ->a0; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a1: 1, a3: 0x103165dfdc1a61ea, a4: 0x2eb6f3d5aaa5b1c2, a5: 0xde0497cf65c3ef30, x3: 0xc03b3dc9019516ed, u: [0x2eb6f3d5aaa5b1c2, 0x1e858df5ce8b4fd8, 0x2eb6f3d5aaa5b1c2, 0x1e858df5ce8b4fd8]}
- name: registers 27
  given: {a0: 0x9153c79e4715371, a1: 0x43fe59fc1f, a2: 0xffffffffffffa99e, a3: 0x5b2, a4: 0xa5, a5: 27}
  run: |
    C.BSTART.STD FALL
    (hl.div a4, a2, ->a3, a4; addi a4, 32, ->a2; divuw a2, a1, ->a0; xor a0, a1, ->a2; hl.div a1, a2, ->a1, a0; addi a1, 32, ->a4; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 32, a5: 0xde0497cf65c3ef24, x3: 0x43fe5a0102}
- name: registers 28
  given: {a0: 0xadbc356bdb3d10aa, a1: 0xe47bb1fe3, a2: 0xa3f8b, a3: -227, a4: 17, a5: 0x9d}
  run: |
    C.BSTART.STD FALL
    (c.movr a4, ->t; c.add t#1, a5, ->t; sub t#1, t#2<<1, ->a0; mul a1, a5, ->a3; addiw a3, 0, ->a4; c.movr a0, ->a1; addiw a1, 0, ->a2; mul a5, a2, ->a0; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xcf2745b144ab8195, a1: 0x3fcd1e15a5fce3c5, a2: 0xffffffffa5fce3c5, a3: 0x4a1ba31f1601072f, a4: 0x1601072f, a5: 0xde0497cf65c3efa6, x3: 0x637510cd84e38e, t: [0x3fcd1e1626f6035d, 0x407c8fcc, 0xa195a45ce51a0039, 0x7deb08bd]}
- name: registers 29
  given: {a0: 0xeeedc295b17102d2, a1: 0x1428eec862, a2: 0x5a48b, a3: 0xb1e, a4: 0x96, a5: 0xc1}
  run: |
    C.BSTART.STD FALL
    (c.movr a0, ->a2; slli a2, 32, ->a0; cmp.lt a3, a5, ->a3; hl.mul a5, a4, ->a4, a0; hl.mul a0, a0, ->a1, a0; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x1786d6ef5cf9a91, a1: 0xd9b5547dc66da524, a2: 0x2d79255e9c2253, a3: 1, a4: 0x44ef820000000000, a5: 0xde0497cf65c3efca, x3: 0x9ef1cebfaee5b0b3}
- name: registers 30
  given: {a0: 0x2b4f95198331e72b, a1: 0xffffffd0e8734cdf, a2: 0xfffffffffffc2a26, a3: 0xfffffffffffffc5b, a4: 0xba, a5: 0xc9}
  run: |
    C.BSTART.STD FALL
    (mulw a1, a4, ->a4; csel a4, a2, a3, ->a2; madd a3, a2, a1, ->a0; sub a5, a0, ->a1; madd a5, a5, a1, ->a3; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x846f4831ee5d6234, a1: 0xbb5dd5e3f81c1189, a2: 0x1e84b751023f6e9b, a3: 0x349b947c31196b12, a4: 0, a5: 0xde0497cf65c3efd2, x3: 0xbf658ff2cb86994f}
- name: registers 31
  given: {a0: 0x88d169e19e55ad4c, a1: 0x664f09c185, a2: 0x9bd78, a3: 0x3fc, a4: 91, a5: 27}
  run: |
    C.BSTART.STD FALL
    (remuw a4, a0, ->a2; addw a1, a5, ->a1; rem a3, a5, ->a0; c.movr a0, ->a4; addw a4, a0, ->a3; c.movr a3, ->a1; add x3, a2, ->x3; add x3, a1, ->x3; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xde0497cf65c3ef24, x3: -35}
- name: registers 32
  given: {a0: 0x2e2cd011e4d8c78f, a1: 0xffffffd1e5a3bd0b, a2: 0x761d0, a3: 0xbe6, a4: -24, a5: 55}
  run: |
    C.BSTART.STD FALL
    (or a1, a4, ->a4; rem a4, a4, ->a1; mul a2, a5, ->u; c.movr a3, ->u; sub u#1, u#2, ->a3; hl.div a4, a1, ->a4, a2; mul a2, a5, ->u; c.movr a0, ->u; sub u#1, u#2, ->a2; mul a2, a3, ->u; c.movr a5, ->u; sub u#1, u#2, ->a3; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a1: 0, a2: 0x2e2cd011e4d8c78f, a3: 0x9dca6806bef85543, a4: 0, a5: 0xde0497cf65c3ef40, x3: 0x88cd07f2482cfa09, u: [0x3fcd1e15e679732b, 0xa202b60f27811de8, 0x2e2cd011e4d8c78f, 0]}
- name: accesses 1
  given: {a0: 0xcf9de51e10c0bfe6, a1: 0x2680132f6b, a2: 0x3ff30, a3: 0x197, a4: 17, a5: 0xa4, a6: 0x438, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 5a98eb72c116359a af75a534cbdadda4 ab54fa639eb4452e e406c6c7cfc592a6 4648238d379904e2 68f5e66bc876d25e}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->a1; sdi a4, [a6, 0]; div a4, a5, ->a3; swi a3, [a6, 0]; sdi a0, [a7, 0]; add x3, a1, ->x3; add x3, a3, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: 0, a3: 0, a5: 0xde0497cf65c3efad, x3: 0xa4dddacb34a575af, memory: {0x438: 0000000000000000 e6bfc0101ee59dcf}}
- name: accesses 2
  given: {a0: 0x96db8f4086e8c917, a1: 0xffffffc0a482759e, a2: 0x6ac02, a3: 0xfffffffffffffcef, a4: -20, a5: 0xe0, a6: 0x438, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: 41dcade590fa2697 e2f3abb7f5eb4079 6c85353993b4f2c5 117d8a8e96770429 c0b150724a2ebc24 5ab612f130e1dd45}}
  run: |
    C.BSTART.STD FALL
    (hl.ldip [a6, 0], ->a1, a2; ldi [a7, 0], ->a4; sdi a5, [a6, 0]; ldi [a6, 0], ->t; casd [a7], t#1, a3, ->a3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: 0xa195a45c672ef7bf, a2: 0xc5f2b4933935856c, a3: 0x9726fa90e5addc41, a4: 0x9726fa90e5addc41, a5: 0xde0497cf65c3efe9, x3: 0x231f019ea1f76276, t: [0x3fcd1e15e67973d4, 0xa195a45c672ef7bf, 0x35e2aa2e7e47baa, 0x6526b0e96899ff95], memory: {0x438: d47379e6151ecd3f}}
- name: accesses 3
  given: {a0: 0x3405b0d45505d760, a1: 0x4ea65dee9b, a2: 0xffffffffffff5429, a3: 0xfffffffffffffc77, a4: -54, a5: 0xb7, a6: 0x438, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 70b2b9b5147a0480 1986428e45d4fe99 35317940c5a3ea39 629a76f073a16b58 465478c9df2ac661 d0278f0b113f0e33}}
  run: |
    C.BSTART.STD FALL
    (lwi [a6, 0], ->a3; ldi [a6, 0], ->a4; hl.sdip a5, a5, [a7, 0]; sdi a5, [a7, 0]; ldi [a7, 0], ->a3; ldi [a6, 0], ->a0; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a0, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0x99fed4458e428619, a3: 0x3fcd1e15e67973ab, a4: 0x99fed4458e428619, a5: 0xde0497cf65c3efc0, x3: 0x1ffc08b04701ac4f, memory: {0x440: ab7379e6151ecd3f ab7379e6151ecd3f}}
- name: accesses 4
  given: {a0: 0xcd2e837bc234e935, a1: 0x3383ba4c3, a2: 0xac4d9, a3: 0xfffffffffffffecc, a4: 126, a5: 100, a6: 0x430, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: 637df4252319f36d be96621c04a2917a 50763e805b27ec8e 54ace7cec6cbadf9 6860afe344b6e1d0 58c4db5a06eeb06a}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->a4; sdi zero, [a7, 0]; sdi a1, [a6, 0]; lw.xor [a6], a5, ->a1; add x3, a4, ->x3; add x3, a1, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: 0x383ba4c3, a4: 0x5f155380, a5: 0xde0497cf65c3ef6d, x3: 0x6df3194187c67750, memory: {0x430: 9bd742de00000000 0000000000000000}}
- name: accesses 5
  given: {a0: 0x137e7c83704de396, a1: 0xffffffd7c22a66eb, a2: 0xfffffffffffe443b, a3: 0x3ad, a4: 90, a5: 112, a6: 0x440, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: a3fe5122fced6cdc e5822e0696114523 9041de159afaebb4 9e8ed1685f97b280 5bcc731e44b9c249 6e9c07d8da29d9f7}}
  run: |
    C.BSTART.STD FALL
    (lhui [a6, 0], ->a1; sdi a3, [a7, 0]; ldi [a7, 0], ->a3; swapb [a6], a3, ->a4; add x3, a1, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: 0x41ad, a4: 0xad, a5: 0xde0497cf65c3ef79, x3: 0xa1ec9, memory: {0x440: ad41de159afaebb4 ad03000000000000}}
- name: accesses 6
  given: {a0: 0xae6a4558859e17c8, a1: 0x36132fd02e, a2: 0xfffffffffffd1ae4, a3: -119, a4: 0x98, a6: 0x840, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: cab3c49c9fd979a3 c5a2fcecb4fb3314 b897b63b2ad5e2c7 32642f8822603d63 18b1947c4e662350 1efe704afacc6c06}}
  run: C.BSTART.STD FALL; (sdi a5, [a6, 0]; lbi [a7, 1], ->a0; ldi [a7, 0], ->a2; sdi a2, [a7, 0]; add x3, a0, ->x3; add x3, a2, ->x3; add a5, s0, ->a5)*37; C.BSTOP
  expect: {a0: -94, a2: 0x1433fbb4ecfca2c5, a5: 0xde0497cf65c3ef8d, x3: 0xeb836126408378e3, memory: {0x840: 787379e6151ecd3f}}
- name: accesses 7
  given: {a0: 0xb72b134ce1fb990c, a1: 0x1f54964e45, a2: 0x2d17d, a3: 0xfffffffffffffc9c, a4: 0xab, a5: 0xe6, a6: 0x430, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 548aef901626adb2 375c972ed10e9210 2b95e9e1be5075fa d52cf97ef08debf7 9f30c9c8e5cfc7a5 81ec395a7159fb20}}
  run: |
    C.BSTART.STD FALL
    (sdi a4, [a6, 1]; prfi.u [a7, 0]; ldi [a6, 0], ->a2; sdi a4, [a7, 0]; prfi.u [a6, 0]; sdi a4, [a6, 0]; add x3, a2, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a2: 0xab, a5: 0xde0497cf65c3efef, x3: 0xb2ad261690efa260, memory: {0x430: ab00000000000000 ab00000000000000, 0x448: ab00000000000000}}
- name: accesses 8
  given: {a0: 0x647ce1cc15d1bcd3, a1: 0xfffffff54f70e08f, a2: 0xab79b, a3: 0x494, a4: 84, a5: 103, a6: 0x430, a7: 0x9e3779b97f4a7c15, memory: {0x430: 8458207ea74f25b0 827cca98a191aa6d 59923be0f70636d0 4597d947cbfe0467 8ae2e99d99eb531b 3eb6a39af593e6c6}}
  run: |
    C.BSTART.STD FALL
    (sdi a2, [a6, 0]; ldi [a6, 1], ->a2; ldi [a6, 0], ->a3; ld.add [a6], a0, ->a1; sdi a1, [a6, 0]; ld.add [a6], a2, ->a4; add x3, a2, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add x3, a4, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a1: 0x6daa91a198ca7c82, a2: 0x6daa91a198ca7c82, a3: 0x6daa91a198ca7c82, a4: 0x6daa91a198ca7c82, a5: 0xde0497cf65c3ef70, x3: 0x1d9c7c878ad0ac73, memory: {0x430: 04f99431432355db}}
- name: accesses 9
  given: {a0: 0x6c1b8b5e0d2df1b8, a1: 0xffffffc044183719, a2: 0x1976d, a3: 0xfffffffffffffd1e, a4: 82, a5: 97, a6: 0x430, a7: 0x840, s0: 0x9e3779b97f4a7c15, memory: {0x430: 8f23ed1232a7865c 0671fa5104d9de75 d0172a42cbc0a0a4 d1cddf53bbf7b984 7e76139a4a95c3ea 72590c45ecbaf468}}
  run: |
    C.BSTART.STD FALL
    (shi a4, [a6, 1]; sdi a1, [a6, 0]; ldi [a6, 0], ->a4; ldi [a7, 0], ->a0; sdi a5, [a6, 0]; add x3, a4, ->x3; add x3, a0, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a4: 0xffffffc044183719, a5: 0xde0497cf65c3ef6a, x3: 0xfffff6c9d77ff69d, memory: {0x430: 557379e6151ecd3f}}
- name: accesses 10
  given: {a0: 0x20167526d90502ae, a1: 0x2efb2be61f, a2: 0xa0a95, a3: -123, a4: 91, a5: 0xbc, a6: 0x430, a7: 0x438, s0: 0x448, s1: 0x9e3779b97f4a7c15, memory: {0x430: e6e9c434d2a427fd e89e1d0cdc331852 53a391039ccbdb89 3154f4d105efbe29 5ac3102cba71f93f 562d257c170f7908}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->a0; ldi [a7, 0], ->t; casd [a6], t#1, a5, ->a2; sdi a3, [s0, 0]; sbi a2, [a6, 0]; ldi [a6, 0], ->t; casd [a7], t#1, a2, ->a3; add x3, a0, ->x3; add x3, a2, ->x3; add x3, a3, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0xfd27a4d234c4e9e6, a2: 0xfd27a4d234c4e9e6, a3: 0x521833dc0c1d9ee8, a5: 0xde0497cf65c3efc5, x3: 0xaf5239101339404, t: [0xfd27a4d234c4e9e6, 0x521833dc0c1d9ee8, 0xfd27a4d234c4e9e6, 0x521833dc0c1d9ee8], memory: {0x448: e89e1d0cdc331852}}
- name: accesses 11
  given: {a0: 0x4523b838809cd7de, a1: 0xd0868db43, a2: 0x42ac3, a3: 0x1ee, a4: -6, a5: 110, a6: 0x438, a7: 0xc40, s0: 0x440, s1: 0x9e3779b97f4a7c15, memory: {0x430: 67c9586645e959d6 dac0ab653218a6de 551c85078db33ebc 42112a2ffeb838b5 b614691091ef3d1a 51e6adb75af5c8a7}}
  run: |
    C.BSTART.STD FALL
    (sdi a0, [a6, 0]; lhui [a6, 1], ->a2; ldi [a6, 0], ->a4; ldi [a7, 0], ->a4; lhui [s0, 1], ->a1; lhui [s0, 0], ->a0; add x3, a2, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a0, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0x1c55, a1: 0x785, a2: 0, a4: 0, a5: 0xde0497cf65c3ef77, x3: 0x5af1e, memory: {0x438: 551c000000000000}}
- name: accesses 12
  given: {a0: 0x4d2ae3eb64566092, a1: 0x2db9787c53, a2: 0xfffffffffffc5833, a3: -58, a4: -14, a5: 0x92, a6: 0x430, a7: 0x448, s0: 0x438, s1: 0x9e3779b97f4a7c15, memory: {0x430: 3767501663a0afd7 c668e004a5869f32 33ce554da1e3b36e 5a3f3844e18dc253 010e45148002b93c 870f6b88d46d91b0}}
  run: |
    C.BSTART.STD FALL
    (sdi a2, [a6, 0]; lw.xor [a7], a0, ->a2; ldi [a7, 0], ->a4; sbi a4, [s0, 0]; ldi [a6, 0], ->a0; add x3, a2, ->x3; add x3, a4, ->x3; add x3, a0, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0x44383f5a, a2: 0x206e5fc8, a4: 0x53c28de1df9207fb, a5: 0xde0497cf65c3ef9b, x3: 0x1b1e819aa8819d46, memory: {0x430: 5a3f384400000000 fb, 0x448: fb0792df}}
- name: accesses 13
  given: {a0: 0xf28af9284f4a9f86, a1: 0xab33be744, a2: 0x4314d, a4: -59, a5: 125, a6: 0x440, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: 791bc122644a2302 a6a0f5f4d5e20b81 f043011208cf721f 402a35653f45efe3 3956758f893776e6 536c31fa58519a69}}
  run: |
    C.BSTART.STD FALL
    (hl.sdip a0, a2, [a6, 0]; ldi [a6, 0], ->a1; sdi a5, [a7, 0]; ld.add [a6], a3, ->a2; ld.add [a6], a2, ->a0; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: 0xf28af9284f4a9f86, a2: 0xf28af9284f4a9f86, a5: 0xde0497cf65c3ef86, x3: 0x2a42087a615b2b1a, memory: {0x438: 717379e6151ecd3f 0c3f959e50f215e5 869f4a4f28f98af2}}
- name: accesses 14
  given: {a0: 0x7a5303de857a7b95, a1: 0xffffffc1c80fe33d, a2: 0xfffffffffffca43e, a3: 0xfffffffffffffc05, a4: 53, a5: 0x8f, a6: 0x448, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: 36ae37939d42daba b9f426cc281ac17c d2e8cef56b89828b 68b3a9222f470116 5e97ec3ca6df7fc0 a7b6a181c9fd6f86}}
  run: C.BSTART.STD FALL; (ldi [a6, 0], ->a2; swapb [a7], a5, ->a4; sdi a5, [a7, 0]; sdi a3, [a7, 0]; add x3, a2, ->x3; add x3, a4, ->x3; add a5, s0, ->a5)*37; C.BSTOP
  expect: {a2: 0x1601472f22a9b368, a4: 5, a5: 0xde0497cf65c3ef98, x3: 0x2e2f49d00286ef75, memory: {0x438: 05fcffffffffffff}}
- name: accesses 15
  given: {a0: 0x507d80fb8537b60b, a1: 0xffffffde1533bb89, a2: 0xb402f, a3: 0x936, a4: 124, a5: 0xe5, a6: 0x438, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: d0aef04ff164ce81 98a5dbc662f2cf7d 26d3bf59fd6c768d b990d685b260e6cb d8c31d9b74453dd2 07209f179dd73cf4}}
  run: |
    C.BSTART.STD FALL
    (sdi a2, [a6, 0]; ldi [a6, 0], ->a1; swi a2, [a6, 1]; lbi [a7, 1], ->a0; ldi [a7, 0], ->a2; lbi [a6, 1], ->a2; add x3, a1, ->x3; add x3, a0, ->x3; add x3, a2, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: -82, a1: 0, a2: 0, a5: 0xde0497cf65c3efee, x3: 0xb34d5, memory: {0x438: 0000000000000000}}
- name: accesses 16
  given: {a0: 0x34e05f965ab12ab5, a1: 0xa80cb86650, a2: 0xfffffffffffee946, a3: 0x49c, a4: 79, a5: 0xce, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: eb4928795f8f3694 22dfb165e482ad7a 3e053d89f1c62c1c c9d10eaafe3f6fbb e637b3319cfc9044 c863bc50c47b1ac1}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->a4; lwi [a6, 0], ->a1; sdi a3, [a6, 0]; prfi.u [a6, 0]; prfi.u [a6, 0]; add x3, a4, ->x3; add x3, a1, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a1: 0x49c, a4: 0x49c, a5: 0xde0497cf65c3efd7, x3: 0xbb6f3ffe541eef72, memory: {0x448: 9c04000000000000}}
- name: accesses 17
  given: {a0: 0x31937d048f34c48, a1: 0x483604e562, a2: 0x8ea, a3: 0x2d0, a4: 0xba, a5: 0xf9, a6: 0x430, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 84cb562b5364a2b2 0e25f6e6476629ff 48cc75974b233083 e316b1867cea36bd 8560d13b934ec349 9b10150650c8525a}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->a3; sdi a3, [a6, 0]; hl.ldip [a7, 0], ->a4, a1; ldi [a7, 0], ->a4; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: 0x49c34e933bd16085, a3: 0xb2a264532b56cb84, a4: 0xbd36ea7c86b116e3, a5: 0xde0497cf65c3f002, x3: 0xd3a2bf4c6066ac1c}
- name: accesses 18
  given: {a0: 0x124d3277fb665452, a1: 0x7540e95907, a2: 0xb6ba4, a3: 0x9fc, a4: -47, a5: 0xee, a6: 0x840, a7: 0x430, s0: 0x438, s1: 0x9e3779b97f4a7c15, memory: {0x430: d13f9920fbbabed7 df70d251524fc0f5 ef5ba8b6623d6e15 7f2d9b8b3c50bf12 2627560e5e848586 2ad4c33eafffcbd8}}
  run: |
    C.BSTART.STD FALL
    (sdi a1, [a6, 0]; ldi [a7, 0], ->a2; sdi a4, [s0, 0]; sdi zero, [a7, 0]; sdi a4, [a7, 0]; sdi a2, [a7, 0]; add x3, a2, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a2: 0xd7bebafb20993fd1, a5: 0xde0497cf65c3eff7, x3: 0x2e91064bb6263935, memory: {0x438: d1ffffffffffffff, 0x840: 0759e94075}}
- name: accesses 19
  given: {a0: 0x10af04d4f3cd4771, a1: 0x140ab68d93, a2: 0x546de, a3: 0x1d7, a4: 2, a5: 108, a6: 0x430, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: 4bfb510cdf806d34 47793a6f9fa4cc4a 2411ce5037713da0 65f306efb0ad97d8 10b3c7b5dd308976 18a8f8d2d692e826}}
  run: |
    C.BSTART.STD FALL
    (shi a4, [a6, 1]; sdi a1, [a7, 0]; div a0, a2, ->a0; ldi [a6, 0], ->a2; ldi [a7, 0], ->a0; add x3, a0, ->x3; add x3, a2, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0x140ab68d93, a2: 0x346d80df0002fb4b, a5: 0xde0497cf65c3ef75, x3: 0x93d3a3208cd0c816, memory: {0x432: 0200df806d34938d b60a14000000}}
- name: accesses 20
  given: {a0: 0x5bcf1376a99a8e86, a1: 0xab301da828, a2: 0xb4bd8, a3: 0x13d, a4: -53, a5: 0xbf, a6: 0x440, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: e765cc6e9f5de375 c2be97a81d603805 0701b07d23331226 f26141f7fca90957 e0bfc04658db81a2 f4f39e6b5168e943}}
  run: C.BSTART.STD FALL; (lbi [a6, 1], ->a4; ldi [a6, 0], ->a3; sdi a4, [a7, 0]; swi a3, [a6, 0]; add x3, a4, ->x3; add x3, a3, ->x3; add a5, s0, ->a5)*37; C.BSTOP
  expect: {a3: 0x261233237db00107, a4: 1, a5: 0xde0497cf65c3efc8, x3: 0x80a164212a702628, memory: {0x430: 0100000000000000}}
- name: accesses 21
  given: {a0: 0x85e2f7221dc83874, a1: 0x639fc2262c, a2: 0x24266, a3: 0x713, a4: 49, a5: 0xa9, a6: 0x440, a7: 0x448, s0: 0x438, s1: 0x9e3779b97f4a7c15, memory: {0x430: 063a3f9f3066efed 4b6abd518877576d 45a941b8645c4e7a ff471526ce4636a6 fbb1030785dd618e a8603e5a75c53754}}
  run: |
    C.BSTART.STD FALL
    (hl.ldip [a6, 0], ->a4, a3; sdi a5, [a7, 0]; ld.add [a7], a2, ->a1; ldi [s0, 0], ->a0; ld.add [a6], a0, ->a2; ldi [s0, 0], ->a4; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add x3, a0, ->x3; add x3, a2, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0x6d57778851bd6a4b, a1: 0x3fcd1e15e679739d, a2: 0xda9b2b9036e49bd1, a3: 0xa181e0dbfa98bec3, a4: 0x6d57778851bd6a4b, a5: 0xde0497cf65c3efb2, x3: 0x3838d618a468cd6b, memory: {0x440: 1c06a28818a3f247 23a5a0cb1dd210ad}}
- name: accesses 22
  given: {a0: 0xaacd038af8405d1c, a1: 0x7967304bdb, a2: 0x12106, a3: 0x8ff, a4: -14, a5: 20, a6: 0x440, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 30b64c598f66dcf5 7b4641788ed1affd 17f936bd81ad91f2 42f7fe956265a369 d32860130a827c57 e592999d0939e073}}
  run: |
    C.BSTART.STD FALL
    (sdi a5, [a6, 0]; ldi [a6, 0], ->t; casd [a6], t#1, a5, ->a2; ldi [a7, 0], ->a0; shi a0, [a7, 1]; add x3, a2, ->x3; add x3, a0, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0x69a36562f742f742, a2: 0x3fcd1e15e6797308, a5: 0xde0497cf65c3ef1d, x3: 0xe0f053e283308e10, t: [0x3fcd1e15e6797308, 0xa195a45c672ef6f3, 0x35e2aa2e7e47ade, 0x6526b0e96899fec9], memory: {0x440: 087379e6151ecd3f 42f742f7}}
- name: accesses 23
  given: {a0: 0x7b45127b63728efe, a1: 0x2330e19a72, a2: 0xb27e6, a3: 0xb69, a4: -55, a5: 33, a6: 0x438, a7: 0x448, s0: 0xc40, s1: 0x840, s2: 0x9e3779b97f4a7c15, memory: {0x430: 3de8fbb62515e70f 6aba45812af16e2b 82d2df1812ad3276 02075ec90eb0ec74 af1a5913f59f017b 315878a6e5f8a897}}
  run: |
    C.BSTART.STD FALL
    (sdi a0, [a6, 0]; prfi.u [a7, 0]; ldi [a6, 0], ->a4; ldi [s0, 0], ->a2; ldi [s1, 0], ->a1; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a1: 0, a2: 0, a4: 0x7b45127b63728efe, a5: 0xde0497cf65c3ef2a, x3: 0xd0fbabd55f8eaab6, memory: {0x438: fe8e72637b12457b}}
- name: accesses 24
  given: {a0: 0x793fbff8d50f6ebf, a1: 0x5fdc3f2a44, a2: 0xfffffffffffc26d8, a3: 0xfffffffffffffcef, a4: 108, a5: 50, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: e1d7b4598b6f9738 f2aceab3ef76969a 25f5a1e072a208fb 473d74bde3883e40 35c50bc24d2a984e 289579db6d37864a}}
  run: |
    C.BSTART.STD FALL
    (div a3, a5, ->a2; hl.sdip a2, a2, [a6, 0]; sdi a1, [a6, 0]; ldi [a6, 0], ->a4; div a1, a4, ->a3; add x3, a2, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a2: 0, a3: 1, a4: 0x5fdc3f2a44, a5: 0xde0497cf65c3ef3b, x3: 0xddad5211bea, memory: {0x448: 442a3fdc5f000000 0000000000000000}}
- name: accesses 25
  given: {a0: 0x3e4506495f659b20, a1: 0xffffffcd0ae57c2a, a2: 0x5e0a3, a3: 0xfffffffffffffde1, a4: 50, a5: 2, a6: 0x448, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 9c669fe8806b60a2 83767982ace59bb9 f8f6507af0b092d0 abf79e4303588d27 8920f557da5e6c73 f9a86a1cbad6d716}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->a1; ldi [a6, 0], ->a3; sdi a2, [a7, 0]; sdi a2, [a7, 0]; ldi [a7, 0], ->a2; add x3, a1, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: 0x278d5803439ef7ab, a3: 0x278d5803439ef7ab, a5: 0xde0497cf65c3ef0b, x3: 0x6edb70f18ccd0efd, memory: {0x440: a3e0050000000000}}
- name: accesses 26
  given: {a0: 0xe45360b4ae64d162, a1: 0x9ca0e11754, a2: 0x51df0, a3: 0x57b, a4: 0x98, a5: 116, a6: 0x448, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 19cbef57e96b548a 38cddb8141de34c8 e7ad82be5dc7c201 ce78764fe1f546dc ac6d2d336e60630d eb5a1a7253c4917b}}
  run: |
    C.BSTART.STD FALL
    (swapb [a6], a4, ->a3; sdi a5, [a6, 0]; ldi [a7, 0], ->a2; sdi zero, [a7, 0]; swapb [a6], a1, ->a1; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: 104, a2: 0, a3: 62, a5: 0xde0497cf65c3ef7d, x3: 0x1c2c75dbe82d31a, memory: {0x440: 0000000000000000 537379e6151ecd3f}}
- name: accesses 27
  given: {a0: 0xba08253b3ba9f662, a1: 0x2df7a144be, a2: 0x6b2ad, a3: -66, a4: 66, a5: 0x8e, a6: 0x430, a7: 0x9e3779b97f4a7c15, memory: {0x430: 1b21dbdfd9ee3b48 c8f3d8f48a943485 5be3844b75ef17c0 a0ac3f63f2d22a35 c6205cdebc4c38d4 a2015411f6eaabcc}}
  run: |
    C.BSTART.STD FALL
    (lhui [a6, 0], ->a4; sdi a5, [a6, 0]; ldi [a6, 0], ->a0; lw.xor [a6], a4, ->a1; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3fcd1e15e6797382, a1: 0xffffffffe6797382, a4: 0x5103, a5: 0xde0497cf65c3ef97, x3: 0x9c52ac9c4f9e11a7, memory: {0x430: 812279e6151ecd3f}}
- name: accesses 28
  given: {a0: 0x7a89e3848eb75b9c, a1: 0x6b0fe0a5e2, a2: 0x3eb01, a3: 21, a4: 53, a5: 3, a6: 0xc40, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 4ab8d4df72bd0ae7 2f767b1cb7ff455b 6bf9918c5d3b2916 2df2517e9013090d 4ca93a4786dbd896 33aec83c9e42bf12}}
  run: C.BSTART.STD FALL; (sdi a2, [a6, 0]; lwi [a7, 1], ->a1; sdi a1, [a7, 0]; ldi [a7, 0], ->a4; add x3, a1, ->x3; add x3, a4, ->x3; add a5, s0, ->a5)*37; C.BSTOP
  expect: {a1: 0, a4: 0, a5: 0xde0497cf65c3ef0c, x3: 0x2c5276ba, memory: {0x440: 0000000000000000, 0xc40: 01eb03}}
- name: accesses 29
  given: {a0: 0x98dee3ae9a1526da, a1: 0x4b263028d, a2: 0x443f, a3: 0x307, a4: 45, a5: 0xac, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: 07908dad9bca3f42 f3bb0502bca41592 d6e8e933e79f9c5e dc4cec464314380d 183b6d22986f9d4e 62fd1f885294eb81}}
  run: C.BSTART.STD FALL; (div a5, a3, ->a2; sbi a0, [a6, 1]; ldi [a6, 0], ->a4; sdi a1, [a6, 0]; add x3, a2, ->x3; add x3, a4, ->x3; add a5, a7, ->a5)*37; C.BSTOP
  expect: {a2: 0x151332914f1a93, a4: 0x4b263da8d, a5: 0xde0497cf65c3efb5, x3: 0xd1727f9702d5b87, memory: {0x448: 8d0263b204000000}}
- name: accesses 30
  given: {a0: 0x3d06a0c86a93bb77, a1: 0x914ffc322b, a2: 0x5aee4, a3: 0x63a, a4: 0x87, a5: 0x95, a6: 0x438, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 88ee117ea506cdc8 e8e094198ed0c08c bd15877804f7ff5d 2bdc1c2486336f55 df2310fdde601e27 07d53d0c09e7ac69}}
  run: |
    C.BSTART.STD FALL
    (swi a0, [a6, 1]; sdi a1, [a6, 0]; ldi [a6, 0], ->t; casd [a6], t#1, a4, ->a0; ldi [a7, 0], ->a4; ldi [a6, 0], ->t; casd [a7], t#1, a4, ->a3; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0x914ffc322b, a3: 0x556f3386241cdc2b, a4: 0x556f3386241cdc2b, a5: 0xde0497cf65c3ef9e, x3: 0xb224f9c6ffcae4a5, t: [0x556f3386241cdc2b, 0x914ffc322b, 0x556f3386241cdc2b, 0x914ffc322b], memory: {0x438: 2bdc1c2486336f55}}
- name: accesses 31
  given: {a0: 0x3add9b03693026bc, a1: 0x728789f08a, a2: 0xffffffffffff3da1, a3: 0x8fc, a4: 63, a5: 0x81, a6: 0x448, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: ec74ea73873d2856 dff145a421b643dc 1e88085aabae1ae1 d03ec67748bbc9ac 7f1d46db4a4b8d6d 5394b16498e2193b}}
  run: C.BSTART.STD FALL; (swapb [a6], a1, ->a0; prfi.u [a6, 0]; ldi [a7, 0], ->a1; sdi a0, [a7, 0]; add x3, a0, ->x3; add x3, a1, ->x3; add a5, s0, ->a5)*37; C.BSTOP
  expect: {a0: 0xd0, a1: 30, a5: 0xde0497cf65c3ef8a, x3: 0xe11aaeab5a08ac2e, memory: {0x440: d000000000000000 8a}}
- name: accesses 32
  given: {a0: 0xfb838a41dccdbc6a, a1: 0xac32b8a24c, a2: 0x68eef, a3: 0x321, a4: -41, a5: 0xef, a6: 0x438, a7: 0xc40, s0: 0x9e3779b97f4a7c15, memory: {0x430: 8c306a2c6415f010 5b9b260401b37576 1433453eb7602dd3 c4d9785db93b544a 29ef9777a37aea87 a1d899fc28431c65}}
  run: |
    C.BSTART.STD FALL
    (sdi a5, [a6, 0]; sbi a5, [a6, 0]; ldi [a6, 0], ->a0; ldi [a7, 0], ->a1; ldi [a7, 0], ->a4; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a4, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3fcd1e15e67973e3, a1: 0, a4: 0, a5: 0xde0497cf65c3eff8, x3: 0x9c52ac9527c6f12d, memory: {0x438: e37379e6151ecd3f}}
- name: reservations 1
  given: {a0: 0xcb5901d1897e394f, a1: 0x8501851c40, a2: 0x44398, a3: 0x86e, a4: 13, a5: 14, a6: 0x430, a7: 0x840, s0: 0x9e3779b97f4a7c15, memory: {0x430: 430638ec48793d7d 681c1132988c9e0f 01d015f1fe6ada30 02b33484740deeba 2da3f924b7c6133e 67d109a2404ce014}}
  run: C.BSTART.STD FALL; (swi a0, [a6, 0]; lr.d [a6], ->a2; sdi a3, [a7, 0]; sc.d a1, [a6], ->a1; add x3, a2, ->x3; add x3, a1, ->x3; add a5, s0, ->a5)*37; C.BSTOP
  expect: {a1: 0, a2: 0x897e394f, a5: 0xde0497cf65c3ef17, x3: 0x7d3d79e0df3e486b, memory: {0x430: 0000000000000000, 0x840: 6e08}}
- name: reservations 2
  given: {a0: 0xc3185781f1c25cbd, a1: 0xffffffd22d422d6c, a2: 0x35e34, a3: 0x20a, a4: -37, a5: 0x9f, a6: 0x438, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 54e41a7fd1b0baf5 b26bbf72ef3f1eb5 f2a459dc08eb325f 2b48af62c72d302a fe0933a22f5ee994 fa64f01c1b440e7d}}
  run: |
    C.BSTART.STD FALL
    (lr.d [a6], ->a3; ld.add [a7], a3, ->a0; sc.d a0, [a6], ->a2; sdi a5, [a7, 1]; sdi a5, [a6, 1]; lr.d [a7], ->a1; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0xa195a45c672ef77e, a1: 0x3fcd1e15e6797393, a2: 0, a3: 0x35e2aa2e7e47b69, a5: 0xde0497cf65c3efa8, x3: 0x274c3b386ea587c9, memory: {0x438: 7ef72e675ca495a1 937379e6151ecd3f 937379e6151ecd3f}}
- name: reservations 3
  given: {a0: 0x8350333c9af0103e, a1: 0x4ce1059897, a2: 0xfffffffffffd372c, a3: 0x692, a4: 0x8f, a5: 62, a6: 0x438, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: b9793987a1e38b1a 13293fd0f0aa2fde 8e4da79af291f39d 3786854a8081ed6a c7ab646f23bd9ba3 a9b2cd10304b6d7a}}
  run: |
    C.BSTART.STD FALL
    (sc.d a5, [a6], ->a0; sdi a1, [a7, 1]; sbi a2, [a6, 1]; lr.d [a7], ->a3; sbi a5, [a7, 1]; add x3, a0, ->x3; add x3, a3, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 1, a3: 0x9df391f29aa71d8e, a5: 0xde0497cf65c3ef47, x3: 0xd43418105a35c7ab, memory: {0x439: 2c3fd0f0aa2fde8e 32a79af291f39d97 9805e14c000000}}
- name: reservations 4
  given: {a0: 0x244da3d49dd2673e, a1: 0x503d578e5c, a2: 0x506c2, a3: 1, a4: 0x99, a5: 0xe5, a6: 0x448, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: 6948965ddfc436b1 734d7e4cfd742fd9 c5e79a015cd51e1d f2f930b7d7d252ed 020cdbcfeb63817b 3cc8e229a5beccf4}}
  run: |
    C.BSTART.STD FALL
    (sc.d a0, [a6], ->a0; swapb [a7], a5, ->a1; lr.d [a6], ->a2; prfi.u [a6, 0]; lr.d [a7], ->a4; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a4, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 1, a1: 0xc4, a2: 0xed52d2d7b730f9f2, a4: 0xd92f74fd4c7e4dd9, a5: 0xde0497cf65c3efee, x3: 0xb0d461c98855662f, memory: {0x438: d9}}
- name: reservations 5
  given: {a0: 0xfd444d809875b457, a1: 0xb2dbfefe73, a2: 0xfffffffffffd31d8, a3: 0x4fa, a4: 44, a5: 0xa6, a6: 0x430, a7: 0x438, s0: 0x448, s1: 0x9e3779b97f4a7c15, memory: {0x430: f1b370e04c50f749 3b67346e3547f26b c59cc3175fd1324d ca6da6fc97831c9f ebbc09afa9482756 82299db131b661fe}}
  run: |
    C.BSTART.STD FALL
    (hl.sdip a0, a0, [a6, 0]; sc.d a0, [a7], ->a0; lr.d [s0], ->a4; sdi a5, [a6, 0]; add x3, a0, ->x3; add x3, a4, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 1, a4: 0x9f1c8397fca66dca, a5: 0xde0497cf65c3efaf, x3: 0xff1f04f7840dde57, memory: {0x430: 9a7379e6151ecd3f 0100000000000000}}
- name: reservations 6
  given: {a0: 0x42aaf2ca72498399, a1: 0x40dd41e3c7, a2: 0x9bbf6, a3: 0x969, a4: 28, a5: 30, a6: 0x440, a7: 0x9e3779b97f4a7c15, memory: {0x430: 4dbc67037810a5da 49f7b2d6466b4f17 2f36a1bd0ce80d83 e27c1ced9f6f4cf2 91d2f4e132aef077 abd427b10809dcb5}}
  run: |
    C.BSTART.STD FALL
    (swapb [a6], a0, ->a1; lr.d [a6], ->a3; lw.xor [a6], a2, ->a0; sc.d a0, [a6], ->a3; add x3, a1, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a0: 0xffffffffbda13699, a1: 111, a3: 1, a5: 0xde0497cf65c3ef27, x3: 0xfffffff668d1120d, memory: {0x440: 6f8da8}}
- name: reservations 7
  given: {a0: 0x20cdf89b81bedb72, a1: 0xffffffe200e10050, a2: 0x8947d, a3: 0x5da, a4: -46, a5: 86, a6: 0x440, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: 9478c4eb259c4906 767f63f5ccacb0b3 5ea61d41426916e4 8d43b6cf2e01ad67 f811594d914f80fc aa6b52387cc97ac7}}
  run: |
    C.BSTART.STD FALL
    (sbi a0, [a6, 1]; sc.d a2, [a6], ->a2; lr.d [a7], ->a3; ldi [a6, 0], ->t; casd [a6], t#1, a1, ->a0; sc.d a5, [a7], ->a4; add x3, a2, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a4, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0xffffffe200e15050, a2: 1, a3: 0xa195a45c672ef735, a4: 0, a5: 0xde0497cf65c3ef5f, x3: 0x46e58faf8ddeac1d, t: [0xffffffe200e15050, 0xffffffe200e15050, 0xffffffe200e15050, 0xffffffe200e15050], memory: {0x430: 4a7379e6151ecd3f, 0x440: 5000e100e2ffffff}}
- name: reservations 8
  given: {a0: 0x43f997bea7c8f9e9, a1: 0xffffffccdb3e65a0, a2: 0xa6ecd, a3: 0x5c4, a4: -48, a5: 83, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: a2461c111b929742 8aa33ef19c17858c 7549f2397065fb8b eca49fb298c4f8e8 a67b015473f7ce90 27096e36d70bc096}}
  run: |
    C.BSTART.STD FALL
    (lr.d [a6], ->a0; sc.d a0, [a6], ->a2; lbi [a6, 1], ->a1; shi a0, [a6, 1]; add x3, a0, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a0: 0xe8f8c498a4eca4ec, a1: -92, a2: 0, a5: 0xde0497cf65c3ef5c, x3: 0xabf46a0fe3e6c8d0, memory: {0x44a: eca4}}
- name: reservations 9
  given: {a0: 0x64215103e1cc68fe, a1: 0x2804ebf662, a2: 0x7cb4, a3: 0x2b4, a4: 0x8d, a5: 0x9e, a6: 0x440, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: 4df9bd5686202df2 f1c27dc09305a0c5 414443b085ad18d4 ec2c6571e2cdda11 fb84cba36ed27817 92c8cc9b1be7e3e5}}
  run: |
    C.BSTART.STD FALL
    (lwi [a6, 1], ->a4; sdi a4, [a7, 0]; lr.d [a7], ->a0; sc.d a2, [a6], ->a3; sc.d a3, [a7], ->a2; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0xffffffffd418ad85, a2: 1, a3: 1, a4: 0xffffffffd418ad85, a5: 0xde0497cf65c3efa7, x3: 0xfffffff34f2228bc, memory: {0x438: 85ad18d4ffffffff}}
- name: reservations 10
  given: {a0: 0x5567c98168e3fed5, a1: 0x6d177d8af0, a2: 0x3930, a3: 0x519, a4: 117, a5: 0x9c, a6: 0x438, a7: 0x440, s0: 0x448, s1: 0x9e3779b97f4a7c15, memory: {0x430: 30b4fe64ef8959f2 20e9839b4e556622 710e5d6599afacde c9483d60b8409828 f0ccf563e33ae024 058753414336676e}}
  run: |
    C.BSTART.STD FALL
    (sc.d a4, [a6], ->a4; swapb [a7], a0, ->a3; ld.add [s0], a5, ->a0; lr.d [a6], ->a1; ld.add [a6], a1, ->a2; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0x851dcf37a18aba67, a1: 0xb83e920000000000, a2: 0xb83e920000000000, a3: 0x86, a4: 1, a5: 0xde0497cf65c3efa5, x3: 0x99f3802a2c8f7166, memory: {0x438: 0000000000247d70 ec0e5d6599afacde f72d04884dedeac4}}
- name: reservations 11
  given: {a0: 0x8be01b536e6f2c61, a1: 0x88850b8c9c, a2: 0x46ec9, a3: 0x34e, a4: -58, a5: 0x9c, a6: 0x438, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: 8e690aa7e2a3904f 8aa0168360d7deb5 c9d935552ab62dba 3c41c657aeff0521 d2e827c791c81856 2ed66f9501eb97ef}}
  run: C.BSTART.STD FALL; (swi a3, [a6, 0]; sc.d a4, [a6], ->a1; shi a3, [a7, 0]; lr.d [a7], ->a4; add x3, a1, ->x3; add x3, a4, ->x3; add a5, s0, ->a5)*37; C.BSTOP
  expect: {a1: 1, a4: 0x4f90a3e2a70a034e, a5: 0xde0497cf65c3efa5, x3: 0x7fe7afc224727a6b, memory: {0x430: 4e030aa7e2a3904f 4e030000}}
- name: reservations 12
  given: {a0: 0x592ab644a390aea3, a1: 0xa71100a7eb, a2: 0xfffffffffffe1666, a3: 0x586, a4: 126, a5: 0x9b, a6: 0x448, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: e351c362a6e9b4c8 d944013afdb2545b cffecd1d9a176475 f1eff6c2ea123250 ac191a8dbf2123f9 85bdf49273a46376}}
  run: |
    C.BSTART.STD FALL
    (swi a1, [a6, 0]; hl.ldip [a6, 0], ->a3, a4; lr.d [a6], ->a2; sc.d a2, [a7], ->a1; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: 1, a2: 0x503212ea00000001, a3: 0x503212ea00000001, a4: 0xf92321bf8d1a19ac, a5: 0xde0497cf65c3efa4, x3: 0x308d585386c7061f, memory: {0x448: 01000000}}
- name: reservations 13
  given: {a0: 0x7ead911e62e0f0a1, a1: 0xa1d4bd3a7, a2: 0x4d842, a3: 0x7b3, a4: 17, a5: 0xbb, a6: 0x438, a7: 0x9e3779b97f4a7c15, memory: {0x430: 5e8a96dafa09ee4a 99600da42a23882f 4028fb9206137bdd 49addfa17dba05de 4e8929444793c297 bb91682b2750bd7e}}
  run: |
    C.BSTART.STD FALL
    (shi a0, [a6, 0]; lr.d [a6], ->a0; sdi a1, [a6, 0]; sc.d a3, [a6], ->a1; sdi a1, [a6, 1]; lr.d [a6], ->a3; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a3, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a0: 0xf0a1, a1: 1, a3: 1, a5: 0xde0497cf65c3efc4, x3: 0x2f88233edec69b35, memory: {0x438: 0100000000000000 0100000000000000}}
- name: reservations 14
  given: {a0: 0x2c20e5f13da6e253, a1: 0xffffffd84b8a5948, a2: 0xa7886, a3: 0x22f, a4: 69, a5: 97, a6: 0x438, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 6ac52e816cf149de 70ca84b10b3b591f b81bcfd5f71719a5 90ec4b5b54148a5e 66bc44e57f366801 972356f83d1d2d72}}
  run: |
    C.BSTART.STD FALL
    (lw.xor [a6], a1, ->a1; sc.d a1, [a7], ->a2; lr.d [a6], ->a4; lw.xor [a6], a4, ->a0; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a4, ->x3; add x3, a0, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 1, a4: 0x1f593b0b00000000, a5: 0xde0497cf65c3ef6a, x3: 0x87e5889808ab85e5, memory: {0x438: 00000000}}
- name: reservations 15
  given: {a0: 0xb0868b18f58039de, a1: 0x40a2c2a23f, a2: 0x1abd3, a3: 0xfffffffffffffc76, a4: 70, a5: 0x83, a6: 0x440, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 66c2bf69bd3d209b b74180506a954712 57a6218d9892f63b 0da253a81a382aab f0154e29441f26d0 d6635d49e6174543}}
  run: |
    C.BSTART.STD FALL
    (lr.d [a6], ->a2; lhui [a7, 1], ->a3; sc.d a5, [a6], ->a4; sbi a4, [a6, 1]; add x3, a2, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a2: 0xa195a45c672e0062, a3: 0xa853, a4: 0, a5: 0xde0497cf65c3ef8c, x3: 0x987c2117ce750c70, memory: {0x440: 770079e6151ecd3f}}
- name: reservations 16
  given: {a0: 0x3735e39f6c6ad784, a1: 0xffffffdeb344d7c7, a2: 0x3e6d8, a3: 0x98a, a4: 114, a5: 0xd6, a6: 0x440, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: fdb987afb497ed98 606d2bee4347f2c4 aca32a459539101a cad386b6c8e45e72 d942782535150344 e166b52fd2f8a6c9}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->a1; sc.d a5, [a6], ->a4; lr.d [a7], ->a3; ld.add [a7], a4, ->a0; ldi [a7, 1], ->a2; add x3, a1, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a2, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0x98ed97b4af87ba21, a1: 0x1a103995452aa3ac, a2: 0xc4f24743ee2b6d60, a3: 0x98ed97b4af87ba21, a4: 1, a5: 0xde0497cf65c3efdf, x3: 0x700a799f28ac3f37, memory: {0x430: 22ba}}
- name: rounding 1
  tags: [numeric-profile]
  given: {a0: 0x289a6e743c8aaffe, a1: 0x1b8eca2b5e, a2: 0xfffffffffffe9217, a3: 53, a4: 83, a5: 95, a6: 0x2000000000, a7: 0x4000000000, s0: 0x3f800001, s1: 0x40400000, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (hl.ssrset a6, CORE_STATE; hl.ssrset a7, CORE_STATE; flt.fs s0, s1, ->a0; scvtf.sd2fs a2, ->a4; add x3, a0, ->x3; add x3, a4, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 1, a4: 0xc7b6f480, a5: 0xde0497cf65c3ef68, x3: 0x1cdd7156a5, rounding: RUP}
- name: rounding 2
  tags: [numeric-profile]
  given: {a0: 0xe1a8426858ffbaf0, a1: 0x6b459504c6, a2: 0x78bd7, a3: 0x3c0, a4: -22, a5: 35, a6: 0x800000, a7: 0xc0e00000, s0: 0x40400000, s1: 0x4000000000, s2: 0x3f800001, s3: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fmul.fs a6, a7, ->a2; fsqrt.fs s0, ->a1; ssrset s1, CORE_STATE; ssrswap zero, CORE_STATE, ->zero; fsqrt.fs s2, ->a3; add x3, a2, ->x3; add x3, a1, ->x3; add x3, a3, ->x3; add a5, s3, ->a5)*37
    C.BSTOP
  expect: {a1: 0x3fddb3d7, a2: 0x81e00000, a3: 0x3f800000, a5: 0xde0497cf65c3ef2c, x3: 0x252deafe13, flags: inexact}
- name: rounding 3
  tags: [numeric-profile]
  given: {a0: 0x8ea64e1f92e320c6, a1: 0x7e35c3cf61, a2: 0x2d625, a3: 0xff, a4: -50, a5: 77, a6: 0xc0e00000, a7: 0x3f800001, s0: 0x4000000000, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrswap zero, CORE_STATE, ->a4; fadd.fs zero, a6, ->a1; fdiv.fs a7, a6, ->a0; ssrset s0, CORE_STATE; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a0, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0xbe124926, a1: 0xc0e00000, a4: 0x4000000000, a5: 0xde0497cf65c3ef56, x3: 0x9375904927e, rounding: RUP}
- name: rounding 4
  tags: [numeric-profile]
  given: {a0: 0xf453a64ce916fe2e, a1: 0x73b2dfaca1, a2: 0xa8e7d, a3: 0xfffffffffffffd2d, a4: 78, a5: 0xd5, a6: 0x6000000000, a7: 0x40400000, s0: 0xc0e00000, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrswap a6, CORE_STATE, ->a1; fsub.fs a7, a7, ->a0; hl.ssrget CORE_STATE, ->a4; fmadd.fs s0, zero, zero, ->a3; fmadd.fs zero, s0, a7, ->a4; hl.ssrget CORE_STATE, ->a2; add x3, a1, ->x3; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0x6000000000, a2: 0x6000000000, a3: 0, a4: 0x40400000, a5: 0xde0497cf65c3efde, x3: 0x1b6949400000, rounding: RTZ}
- name: rounding 5
  tags: [numeric-profile]
  given: {a0: 0xe0af3248de3a8529, a1: 0xa2fdf855bd, a2: 0xab345, a3: 0x6c5, a4: 72, a5: 62, a6: 0xc0e00000, a7: 0x3f800001, s0: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrget CORE_STATE, ->a2; flt.fs a6, a7, ->a0; hl.ssrset zero, CORE_STATE; fadd.fs a6, a6, ->a1; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 1, a1: 0xc1600000, a2: 0, a5: 0xde0497cf65c3ef47, x3: 0x1bf2e00025}
- name: rounding 6
  tags: [numeric-profile]
  given: {a0: 0x8ab42b9641d26e2c, a1: 0x7f63a4213b, a2: 0x978f4, a3: -43, a4: 71, a5: 51, a6: 0x40400000, a7: 0x2000000000, s0: 0x800000, s1: 0xc0e00000, s2: 0x6000000000, s3: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fsqrt.fs a6, ->a0; ssrswap a7, CORE_STATE, ->zero; ssrswap zero, CORE_STATE, ->a3; fmadd.fs a6, a6, s0, ->a1; fsqrt.fs s1, ->a2; ssrswap s2, CORE_STATE, ->a3; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add a5, s3, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3fddb3d7, a1: 0x41100000, a2: 0x7fc00000, a3: 0x1100000000, a5: 0xde0497cf65c3ef3c, x3: 0x29a191afe13, rounding: RTZ}
- name: rounding 7
  tags: [numeric-profile]
  given: {a0: 0x230739021d3b1282, a1: 0xb992c1eda6, a2: 0xffffffffffff20a4, a3: 0xbba, a4: 24, a5: 45, a6: 0x800000, a7: 0x40400000, s0: 0x6000000000, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fmul.fs a6, a7, ->a2; ssrget CORE_STATE, ->a2; scvtf.sd2fs a2, ->a1; ssrswap s0, CORE_STATE, ->zero; ssrswap zero, CORE_STATE, ->zero; add x3, a2, ->x3; add x3, a1, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a1: 0, a2: 0, a5: 0xde0497cf65c3ef36}
- name: rounding 8
  tags: [numeric-profile]
  given: {a0: 0xaee23a004bc643d5, a1: 0xffffffc45ba666d9, a2: 0x40074, a3: 0x8b5, a4: 0xab, a5: 123, a6: 0x3f800001, a7: 0x40400000, s0: 0xc0e00000, s1: 0x2000000000, s2: 0x4000000000, s3: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fdiv.fs a6, a7, ->a1; fsub.fs s0, a6, ->a3; hl.ssrset s1, CORE_STATE; ssrset s2, CORE_STATE; add x3, a1, ->x3; add x3, a3, ->x3; add a5, s3, ->a5)*37
    C.BSTOP
  expect: {a1: 0x3eaaaaac, a3: 0xc1000000, a5: 0xde0497cf65c3ef84, x3: 0x24f3aaaadc, rounding: RUP}
- name: rounding 9
  tags: [numeric-profile]
  given: {a0: 0x7b50d70cc749a669, a1: 0xffffffe2344ad65d, a2: 0x9cb8f, a3: 0x735, a4: 0x83, a5: 95, a6: 0x2000000000, a7: 0x40400000, s0: 0xc0e00000, s1: 0x3f800001, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrswap a6, CORE_STATE, ->zero; ssrswap zero, CORE_STATE, ->zero; flt.fs a7, a7, ->a4; fmadd.fs s0, zero, zero, ->a2; fmadd.fs s1, s0, zero, ->a1; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a1: 0xc0e00002, a2: 0, a4: 0, a5: 0xde0497cf65c3ef68, x3: 0x1be060004a, flags: inexact}
- name: rounding 10
  tags: [numeric-profile]
  given: {a0: 0x606c1dfef7fa234e, a1: 0xffffffc712a0f2d8, a2: 0x9bb5d, a3: 0x550, a4: -50, a5: 16, a6: 0x2000000000, a7: 0x40400000, s0: 0x3f800001, s1: 0xc0e00000, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrset a6, CORE_STATE; fmul.fs a7, s0, ->a0; fsub.fs s1, s1, ->a1; hl.ssrget CORE_STATE, ->a4; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a4, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 0x40400001, a1: 0x80000000, a4: 0x3000000000, a5: 0xde0497cf65c3ef19, x3: 0x70bc9400025, rounding: RDN, flags: inexact}
- name: rounding 11
  tags: [numeric-profile]
  given: {a0: 0x2a9172e8efc7d528, a1: 0xffffffd3b3acdf88, a2: 0xfffffffffffdb3c7, a3: 0xa89, a4: 95, a5: 44, a6: 0x40400000, a7: 0x2000000000, s0: 0x6000000000, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fdiv.fs a6, a6, ->a2; ssrswap a7, CORE_STATE, ->a3; scvtf.sd2fs a3, ->a4; ssrswap s0, CORE_STATE, ->a1; add x3, a2, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a1: 0x2000000000, a2: 0x3f800000, a3: 0x6000000000, a4: 0x52c00000, a5: 0xde0497cf65c3ef35, x3: 0x1234d0800000, rounding: RTZ}
- name: rounding 12
  tags: [numeric-profile]
  given: {a0: 0x16edc0795c182217, a1: 0xea23d91d4, a2: 0x59710, a3: 0x359, a4: 5, a5: 0xf1, a6: 0x40400000, a7: 0x7f7fffff, s0: 0x3f800001, s1: 0x2000000000, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrset zero, CORE_STATE; fsqrt.fs a6, ->a2; fadd.fs a7, s0, ->a1; hl.ssrset s1, CORE_STATE; add x3, a2, ->x3; add x3, a1, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a1: 0x7f7fffff, a2: 0x3fddb3d7, a5: 0xde0497cf65c3effa, x3: 0x1ba88afdee, rounding: RDN}
- name: rounding 13
  tags: [numeric-profile]
  given: {a0: 0xc7adda76b2f590e2, a1: 0xaa3e2cc919, a2: 0x24b5b, a3: 0x90c, a4: -33, a5: 0xa2, a6: 0x40400000, a7: 0x800000, s0: 0x4000000000, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrget CORE_STATE, ->a3; fadd.fs a6, a7, ->a4; ssrswap s0, CORE_STATE, ->a1; fsqrt.fs a6, ->a2; ssrswap s0, CORE_STATE, ->a3; ssrget CORE_STATE, ->a0; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0x4000000000, a1: 0x5000000000, a2: 0x3fddb3d8, a3: 0x5000000000, a4: 0x40400001, a5: 0xde0497cf65c3efab, x3: 0x2032844afe5c, rounding: RUP}
- name: rounding 14
  tags: [numeric-profile]
  given: {a0: 0xe26618b430a91b26, a1: 0x7a0ab67097, a2: 0xffffffffffffe5b9, a3: 0x51d, a4: 110, a5: 0x9d, a6: 0x4000000000, a7: 0x7f7fffff, s0: 0x40400000, s1: 0x3f800001, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (hl.ssrset zero, CORE_STATE; hl.ssrset a6, CORE_STATE; flt.fs a7, s0, ->a1; fmul.fs s1, s1, ->a2; add x3, a1, ->x3; add x3, a2, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a1: 0, a2: 0x3f800003, a5: 0xde0497cf65c3efa6, x3: 0x92d80006f, rounding: RUP, flags: inexact}
- name: rounding 15
  tags: [numeric-profile]
  given: {a0: 0x5153cc43dd297bc5, a1: 0xdd071c57a, a2: 0x94a8, a3: 0x36d, a4: 76, a5: 112, a6: 0x2000000000, a7: 0x40400000, s0: 0x3f800001, s1: 0x4000000000, s2: 0xc0e00000, s3: 0x7f7fffff, s4: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrswap a6, CORE_STATE, ->zero; fdiv.fs a7, s0, ->a3; ssrswap s1, CORE_STATE, ->a1; fsub.fs s2, s3, ->a0; fdiv.fs s0, s0, ->a2; ssrswap zero, CORE_STATE, ->zero; add x3, a3, ->x3; add x3, a1, ->x3; add x3, a0, ->x3; add x3, a2, ->x3; add a5, s4, ->a5)*37
    C.BSTOP
  expect: {a0: 0xff7fffff, a1: 0x3000000000, a2: 0x3f800000, a3: 0x403ffffe, a5: 0xde0497cf65c3ef79, x3: 0x727643fff91}
- name: rounding 16
  tags: [numeric-profile]
  given: {a0: 0x9a72837f6d80847f, a1: 0xfffffff7c0a83b7f, a2: 0x12985, a3: 0x5be, a4: 78, a5: 48, a6: 0x2000000000, a7: 0x4000000000, s0: 0xc0e00000, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrset a6, CORE_STATE; ssrset a7, CORE_STATE; scvtf.sd2fs a0, ->a4; fmadd.fs zero, s0, zero, ->a1; scvtf.sd2fs a3, ->a1; add x3, a4, ->x3; add x3, a1, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a1: 0x44b7c000, a4: 0xdecb1af9, a5: 0xde0497cf65c3ef39, x3: 0x2a21e9a5fd, rounding: RUP, flags: inexact}
- name: rounding 17
  tags: [numeric-profile]
  given: {a0: 0xd56a380cac8a55f6, a1: 0xffffffc000a02de2, a2: 0x825a1, a3: 0xaee, a4: 14, a5: 109, a6: 0x4000000000, a7: 0xc0e00000, s0: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fsqrt.fs zero, ->a0; ssrswap a6, CORE_STATE, ->zero; ssrswap a6, CORE_STATE, ->zero; flt.fs a7, zero, ->a2; ssrswap zero, CORE_STATE, ->zero; add x3, a0, ->x3; add x3, a2, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a2: 1, a5: 0xde0497cf65c3ef76, x3: 37}
- name: rounding 18
  tags: [numeric-profile]
  given: {a0: 0xab10319099646ad1, a1: 0x1b395f6e3d, a2: 0xa881b, a3: 0x870, a4: 47, a5: 53, a6: 0x800000, a7: 0x40400000, s0: 0x3f800001, s1: 0x2000000000, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (hl.ssrget CORE_STATE, ->a4; fmul.fs a6, a7, ->a0; hl.ssrset zero, CORE_STATE; fmadd.fs a6, s0, s0, ->a3; hl.ssrset s1, CORE_STATE; fmul.fs a7, a6, ->a1; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 0x1400000, a1: 0x1400000, a3: 0x3f800001, a4: 0x2000000000, a5: 0xde0497cf65c3ef3e, x3: 0x4898a000025, rounding: RDN}
- name: rounding 19
  tags: [numeric-profile]
  given: {a0: 0x754bf863331eda52, a1: 0xb476c7a010, a2: 0xa3018, a3: 0xb62, a4: -63, a5: 0x80, a6: 0x40400000, a7: 0x3f800001, s0: 0x4000000000, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrswap zero, CORE_STATE, ->zero; fdiv.fs a6, a7, ->a4; ssrset zero, CORE_STATE; scvtf.sd2fs a3, ->a0; ssrswap s0, CORE_STATE, ->zero; fdiv.fs a6, a6, ->a2; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a2, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0x45362000, a2: 0x3f800000, a4: 0x403fffff, a5: 0xde0497cf65c3ef89, x3: 0x1c77929fdb, rounding: RUP}
- name: rounding 20
  tags: [numeric-profile]
  given: {a0: 0x7e67f28f1de5717a, a1: 0xffffffc0ebbd3703, a2: 0xffffffffffff1391, a3: 0x8f2, a4: 104, a5: 74, a6: 0x40400000, a7: 0x3f800001, s0: 0xc0e00000, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fadd.fs a6, a7, ->a3; fsub.fs a6, s0, ->a0; ssrget CORE_STATE, ->a4; ssrswap zero, CORE_STATE, ->a1; fadd.fs s0, a7, ->a1; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0x41200000, a1: 0xc0c00000, a3: 0x40800000, a4: 0x1000000000, a5: 0xde0497cf65c3ef53, x3: 0x27e97e00000, flags: inexact}
- name: rounding 21
  tags: [numeric-profile]
  given: {a0: 0xfcaa1cdc919f643e, a1: 0xffffffc4d9084904, a2: 0xfffffffffffd74e7, a3: 0xfffffffffffffe03, a4: -46, a5: 4, a6: 0x40400000, a7: 0xc0e00000, s0: 0x2000000000, s1: 0x4000000000, s2: 0x3f800001, s3: 0x6000000000, s4: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (flt.fs a6, a7, ->a1; hl.ssrset s0, CORE_STATE; ssrset s1, CORE_STATE; fsub.fs a7, s2, ->a0; hl.ssrset s0, CORE_STATE; ssrset s3, CORE_STATE; add x3, a1, ->x3; add x3, a0, ->x3; add a5, s4, ->a5)*37
    C.BSTOP
  expect: {a0: 0xc1000000, a1: 0, a5: 0xde0497cf65c3ef0d, x3: 0x1be5000000, rounding: RTZ}
- name: rounding 22
  tags: [numeric-profile]
  given: {a0: 0xb20f23ee40c328ba, a1: 0xffffffd0df6cfe1a, a2: 0x4f974, a3: 116, a4: 15, a5: 0x93, a6: 0x40400000, a7: 0x7f7fffff, s0: 0xc0e00000, s1: 0x4000000000, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fmul.fs a6, a7, ->a4; fdiv.fs a6, s0, ->a3; ssrswap s1, CORE_STATE, ->a2; ssrswap zero, CORE_STATE, ->a2; ssrswap zero, CORE_STATE, ->a0; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a2: 0x4000000000, a3: 0xbedb6db7, a4: 0x7f800000, a5: 0xde0497cf65c3ef9c, x3: 0x96e0336db73}
- name: rounding 23
  tags: [numeric-profile]
  given: {a0: 0x331159abf9ae1894, a1: 0x1021cf6984, a2: 0x108f8, a3: -72, a4: 82, a5: 62, a6: 0x4000000000, a7: 0x800000, s0: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (scvtf.sd2fs a3, ->a0; ssrswap a6, CORE_STATE, ->zero; fadd.fs a7, a7, ->a2; hl.ssrget CORE_STATE, ->a1; hl.ssrget CORE_STATE, ->a2; add x3, a0, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0xc2900000, a1: 0x4000000000, a2: 0x4000000000, a5: 0xde0497cf65c3ef47, x3: 0x129c1ed00000, rounding: RUP}
- name: rounding 24
  tags: [numeric-profile]
  given: {a0: 0x65911c835dda83f7, a1: 0x65da11c5a8, a2: 0xfffffffffffd5baa, a3: 38, a4: 0x83, a5: 1, a6: 0x40400000, a7: 0x6000000000, s0: 0x3f800001, s1: 0x2000000000, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fsqrt.fs a6, ->a2; ssrset a7, CORE_STATE; fmadd.fs a6, a6, s0, ->a0; hl.ssrset s1, CORE_STATE; add x3, a2, ->x3; add x3, a0, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 0x41200000, a2: 0x3fddb3d7, a5: 0xde0497cf65c3ef0a, x3: 0x12a4aafe13, rounding: RDN}
- name: system registers 1
  given: {a0: 0x58b2a436b7872393, a1: 0x3284626248, a2: 0x7035, a3: 0x963, a5: 87}
  run: |
    C.BSTART.SYS FALL
    (srli a5, 32, ->a4; ssrswap a5, GLOBAL_PTR, ->a2; ssrset a2, THREAD_PTR; ssrset a2, GLOBAL_PTR; ssrget THREAD_PTR, ->a0; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a2: 0, a4: 0x3fcd1e15, a5: 0xde0497cf65c3ef60, x3: 0x119c52ac7c}
- name: system registers 2
  given: {a0: 0x686d12aaf018b221, a1: 0x9893cbbbaf, a2: 0xbb435, a3: 0x326, a4: 42, a5: 0xe9}
  run: |
    C.BSTART.SYS FALL
    (ssrget THREAD_PTR, ->a3; ssrget GLOBAL_PTR, ->a4; ssrswap a0, THREAD_PTR, ->a4; c.ssrget THREAD_PTR, ->t; c.movr t#1, ->a0; mulw a4, a3, ->a1; c.ssrget THREAD_PTR, ->t; c.movr t#1, ->a4; ssrswap a3, THREAD_PTR, ->a3; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a1: 0, a3: 0x686d12aaf018b221, a4: 0x686d12aaf018b221, a5: 0xde0497cf65c3eff2, x3: 0x474b181e1ab53c4f, t: [0x686d12aaf018b221, 0x686d12aaf018b221, 0x686d12aaf018b221, 0x686d12aaf018b221]}
- name: system registers 3
  given: {a0: 0xbbd57cff773a1f29, a1: 0xfffffff500ff6b88, a2: 0xa250a, a3: 0x550, a4: 85, a5: 4}
  run: |
    C.BSTART.SYS FALL
    (ssrset a0, GLOBAL_PTR; ssrswap a4, THREAD_PTR, ->a2; c.ssrget THREAD_PTR, ->t; c.movr t#1, ->a4; srai a4, 32, ->a3; ssrget GLOBAL_PTR, ->a2; ssrswap a5, THREAD_PTR, ->a0; ssrset a5, GLOBAL_PTR; add x3, a2, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 85, a2: 85, a3: 0, a5: 0xde0497cf65c3ef0d, x3: 0xbbd57cff773a43af, t: [85, 85, 85, 85]}
- name: system registers 4
  given: {a0: 0xb28dbd1076d0a5fc, a1: 0x14d5a87ccd, a2: 0xfffffffffffd8338, a3: -40, a4: 58, a5: 119}
  run: |
    C.BSTART.SYS FALL
    (c.ssrget THREAD_PTR, ->t; c.movr t#1, ->a0; addw a0, a0, ->a2; ssrset a1, THREAD_PTR; ssrswap a5, GLOBAL_PTR, ->a1; ssrset a5, THREAD_PTR; add x3, a0, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xa195a45c672ef756, a1: 0xa195a45c672ef756, a2: 0xffffffffce5deeac, a5: 0xde0497cf65c3ef80, x3: 0xb90b1cfb0535b1a8, t: [0xa195a45c672ef756, 0x35e2aa2e7e47b41, 0x6526b0e96899ff2c, 0xc6ef372fe94f8317]}
- name: system registers 5
  given: {a0: 0x874f05ea70a074de, a1: 0x3f38792d83, a2: 0x507cb, a3: 0x8ba, a4: 0x9c, a5: 0x8d}
  run: |
    C.BSTART.SYS FALL
    (ssrget THREAD_PTR, ->a0; mul a0, a0, ->u; c.movr a0, ->u; sub u#1, u#2, ->a3; ssrget GLOBAL_PTR, ->a1; ssrset a1, GLOBAL_PTR; ssrswap a3, GLOBAL_PTR, ->a2; ssrget THREAD_PTR, ->a0; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a5: 0xde0497cf65c3ef96, u: [0, 0, 0, 0]}
- name: system registers 6
  given: {a0: 0xb8671b7617890fdb, a1: 0xfffffffcb64e195f, a2: 0x665f2, a3: 0x2bf, a4: 96, a5: 0xf3}
  run: |
    C.BSTART.SYS FALL
    (c.movr a5, ->a1; ssrget GLOBAL_PTR, ->a2; ssrset a3, GLOBAL_PTR; ssrset a5, THREAD_PTR; ssrswap a3, THREAD_PTR, ->a0; ssrset a2, GLOBAL_PTR; ssrset a5, THREAD_PTR; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3fcd1e15e67973e7, a1: 0x3fcd1e15e67973e7, a2: 0, a5: 0xde0497cf65c3effc, x3: 0x38a5592a4f8de382}
- name: managed queues 1
  given: {a0: 0xdf20b4c2b6c52e26, a1: 0xffffffdfb706fe93, a2: 0xfffffffffffd6086, a3: 0xa1a, a4: 96, a5: 0xd4, a6: 0x400, a7: 0x440, s0: 3, s1: 2, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    (HL.QPOP a6, ->a4, zero; HL.QPUSH a6, a2, ->zero; HL.QPUSH a6, a4, ->zero; HL.QPOP a7, ->a1, zero; HL.QPUSH a6, a5, ->zero; add x3, a4, ->x3; add x3, a1, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a1: 0, a4: 0xfffffffffffd6086, a5: 0xde0497cf65c3efdd, x3: 0xffffffffffa6d2a0}
- name: managed queues 2
  given: {a0: 0x46699bbe6b1e364, a1: 0x3434e66f2, a2: 0x58b02, a3: 0xba1, a4: 14, a5: 104, a6: 0x400, a7: 0x440, s0: 7, s1: 6, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    (HL.QPUSH a6, a0, ->zero; HL.QPOP a6, ->a0, zero; HL.QPUSH.h a6, a1, ->a2; HL.QPOP a6, ->a3, zero; HL.QPOP a6, ->a2, zero; add x3, a0, ->x3; add x3, a2, ->x3; add x3, a3, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a2: 0, a3: 0x3434e66f2, a5: 0xde0497cf65c3ef71, x3: 0xa2d438a1120abe6e}
- name: managed queues 3
  given: {a0: 0xce6e58c80e705805, a1: 0xffffffecfaf849d4, a2: 0x67950, a3: 0x21d, a4: 103, a5: 0x83, a6: 0x400, a7: 0x440, s0: 4, s1: 5, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    (HL.QPOP a6, ->a3, zero; HL.QPUSH a7, a3, ->zero; HL.QPOP a7, ->a4, zero; HL.QPOP a7, ->a2, zero; HL.QPOP a6, ->a3, zero; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a2, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a2: 0, a3: 0, a4: 0, a5: 0xde0497cf65c3ef8c}
- name: managed queues 4
  given: {a0: 0x423723b5b60dffd0, a1: 0x3963becbeb, a2: 0xfffffffffffc8bb7, a3: 0xb14, a4: -49, a5: 57, a6: 0x400, a7: 0x440, s0: 7, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s0, ->zero
    (HL.QPUSH a7, a0, ->zero; HL.QPOP a6, ->a0, zero; HL.QPOP a7, ->a3, a1; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a3: 0, a5: 0xde0497cf65c3ef42, x3: 0x423723b5b60dffd0}
- name: managed queues 5
  given: {a0: 0x2d2c118d654b5408, a1: 0x36e4425b98, a2: 0xa0543, a3: 0xfffffffffffffd51, a4: 7, a5: 105, a6: 0x400, a7: 0x440, s0: 6, s1: 4, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    (HL.QPOP a6, ->a2, zero; HL.QPOP a7, ->a1, zero; HL.QPUSH a7, a5, ->zero; HL.QPUSH a6, a4, ->zero; add x3, a2, ->x3; add x3, a1, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a1: 0xa195a45c672ef748, a2: 7, a5: 0xde0497cf65c3ef72, x3: 0x5c858e7f414d6b6e}
- name: managed queues 6
  given: {a0: 0x72e8168d7b771036, a1: 0xffffffdf1818a5a5, a2: 0x4ccde, a3: 0x7f3, a4: 116, a5: 0x95, a6: 0x400, a7: 0x440, s0: 4, s1: 6, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    (HL.QPUSH.h a6, a0, ->a1; HL.QPUSH a6, a4, ->zero; HL.QPOP a6, ->a3, zero; add x3, a1, ->x3; add x3, a3, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a1: 0, a3: 0x72e8168d7b771036, a5: 0xde0497cf65c3ef9e, x3: 0x9b8b4272d83557d4}
- name: managed queues 7
  given: {a0: 0x93193c96737d9e9d, a1: 0xfffffff26ef4e0b5, a2: 0xfffffffffffd0fbd, a3: 0xfffffffffffffc15, a4: -61, a5: 82, a6: 0x400, a7: 6, s0: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, a7, ->zero
    (HL.QPUSH a6, a0, ->zero; HL.QPOP a6, ->a1, zero; HL.QPUSH a6, a4, ->zero; HL.QPOP a6, ->a2, zero; add x3, a1, ->x3; add x3, a2, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: 0x93193c96737d9e9d, a2: -61, a5: 0xde0497cf65c3ef5b, x3: 0x42a5c1beb127e3e0}
- name: managed queues 8
  given: {a0: 0x440cd0f7b2e76bcc, a1: 0x3a9605b847, a2: 0x63713, a3: 0xa0, a4: 3, a5: 0xdb, a6: 0x400, a7: 0x440, s0: 3, s1: 7, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    (HL.QPUSH a7, a1, ->zero; HL.QPOP a6, ->a2, a4; HL.QPOP a7, ->a3, zero; add x3, a2, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a2: 0, a3: 0x3a9605b847, a4: 0x4000000000000000, a5: 0xde0497cf65c3efe4, x3: 0x40000877aed3a243}

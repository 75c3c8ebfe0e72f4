id: AVS-PROGRAM-CROWDS-001
summary: "PROGRAM: crowds"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Many steps on the same few things end as they would one at a time
given: {a3: 0x4a3, a4: 99}
cases:
- name: registers 1
  given: {a0: 0xacfd585eb2c6430e, a1: 0xfffffffbb9499f1f, a2: 0x647b, a4: 89, a5: 0x82, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    srli a2, 32, ->a2
    srli a2, 32, ->a4
    rem a1, a5, ->a3
    srli a0, 32, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    rem a5, a0, ->a2
    srli a3, 32, ->a0
    rem a5, a0, ->a3
    slli a1, 32, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    hl.mul a4, a1, ->a0, a4
    slli a4, 32, ->a2
    srli a2, 32, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    srli a5, 32, ->a2
    srli a5, 32, ->a4
    slli a4, 32, ->a0
    hl.mul a5, a1, ->a3, a2
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.mul a4, a2, ->a3, a2
    slli a1, 32, ->a1
    hl.mul a3, a5, ->a4, a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    slli a2, 32, ->a1
    srli a3, 32, ->a3
    slli a0, 32, ->a4
    rem a5, a5, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.mul a3, a0, ->a1, a4
    rem a4, a5, ->a0
    hl.mul a5, a0, ->a2, a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    srli a5, 32, ->a3
    hl.mul a3, a3, ->a1, a4
    srli a1, 32, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    slli a5, 32, ->a1
    hl.mul a1, a1, ->a0, a2
    hl.mul a5, a5, ->a4, a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    slli a2, 32, ->a2
    srli a5, 32, ->a4
    srli a1, 32, ->a1
    slli a3, 32, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    srli a3, 32, ->a0
    slli a0, 32, ->a3
    hl.mul a5, a0, ->a1, a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    rem a1, a3, ->a3
    rem a5, a4, ->a2
    C.BSTOP
  expect: {a0: 0xcb87a8, a1: 0x14e6673a7905eb20, a2: 0xffffffffffe33a8b, a3: 0x3aa02a7905eb20, a4: 0x24b45e, a5: 0xcc623af878335569, x3: 0xa643cc31d7231f3c}
- name: registers 2
  given: {a0: 0x92cf1e74a029844, a1: 0x7e0044a6c0, a2: 0x5e5cc, a3: 0x569, a4: 42, a5: 0xbb, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    c.movr a5, ->a1
    divuw a2, a5, ->a2
    max a2, a0, ->a2
    max a5, a2, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    max a3, a5, ->a1
    divuw a0, a4, ->a2
    c.movr a5, ->a3
    c.movr a5, ->t
    c.add t#1, a3, ->t
    sub t#1, t#2<<1, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    divuw a3, a3, ->a2
    max a2, a5, ->a0
    divuw a5, a4, ->a1
    c.movr a1, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    divuw a3, a4, ->a3
    divuw a2, a4, ->a4
    max a1, a3, ->a2
    divuw a5, a3, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    divuw a0, a0, ->a3
    c.movr a0, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a4
    divuw a4, a3, ->a0
    c.movr a0, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    divuw a2, a1, ->a1
    max a5, a2, ->a2
    max a2, a0, ->a0
    c.movr a1, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a5, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a0
    c.movr a1, ->t
    c.add t#1, a4, ->t
    sub t#1, t#2<<1, ->a3
    c.movr a0, ->a4
    c.movr a4, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a5, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a4
    max a5, a0, ->a0
    divuw a0, a5, ->a2
    max a3, a1, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    divuw a1, a1, ->a1
    divuw a2, a0, ->a3
    divuw a3, a3, ->a4
    c.movr a0, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a2, ->a0
    max a2, a3, ->a4
    c.movr a0, ->t
    c.add t#1, a4, ->t
    sub t#1, t#2<<1, ->a2
    divuw a2, a0, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x538454127b09654e, a1: 1, a2: 0, a3: 0, a4: 0x538454127b09654e, a5: 0x2e2ac13ef8e8d98d, x3: 0x840bb14236592550, t: [0xa708a824f612ca9c, 0x538454127b09654e, 0xa708a824f612ca9c, 0x538454127b09654e]}
- name: registers 3
  given: {a0: 0x8aca206c0ea95e8f, a1: 0x8971990f67, a2: 0x83ef5, a3: 0x56e, a4: 22, a5: 0x91, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    c.movi 0, ->a1
    xor a1, a5, ->a2
    xor a3, a4, ->a4
    addw a0, a1, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    madd a5, a3, a4, ->a0
    c.movi 1, ->a3
    c.movi 1, ->a0
    addw a5, a0, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movi 1, ->a1
    c.movi 0, ->a3
    c.movi 0, ->a0
    c.movi 0, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a0
    xor a0, a0, ->a0
    madd a1, a4, a5, ->a3
    xor a5, a3, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a4
    addw a5, a2, ->a3
    xor a5, a1, ->a2
    madd a3, a1, a2, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    madd a1, a1, a5, ->a4
    madd a0, a3, a0, ->a1
    xor a2, a1, ->a0
    xor a0, a0, ->a4
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    madd a5, a3, a2, ->a2
    madd a0, a2, a5, ->a0
    c.movi 1, ->a1
    xor a0, a1, ->a0
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    addw a5, a0, ->a2
    madd a5, a2, a2, ->a3
    xor a1, a0, ->a0
    addw a0, a0, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addw a4, a5, ->a1
    c.movi 0, ->a4
    xor a5, a3, ->a2
    xor a0, a3, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addw a3, a5, ->a1
    xor a1, a5, ->a3
    madd a2, a0, a3, ->a3
    madd a3, a4, a3, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xc3e0afb00a00f257, a1: 0xffffffff83e99243, a2: 0x8271d1cfdc1dcaba, a3: 0x8271d1cfdc1dcaba, a4: 0, a5: 0x2e2ac13ef8e8d963, x3: 0x6b23fcf6e89c9f04}
- name: registers 4
  given: {a0: 0xc27f5d11b85576ea, a1: 0xfffffffab2e33d8d, a2: 0x8e17, a3: 0xfffffffffffffc0e, a4: -35, a5: 75, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    or a5, a0, ->a1
    add a1, a1, ->a0
    add a0, a4, ->a4
    hl.div a2, a0, ->a1, a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    hl.div a2, a4, ->a0, a2
    addi a2, 0, ->a1
    or a5, a5, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.div a3, a3, ->a0, a4
    addi a5, 0, ->a3
    hl.div a3, a0, ->a1, a4
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    add a1, a0, ->a1
    addi a1, 0, ->a1
    or a1, a3, ->a0
    hl.div a1, a1, ->a1, a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addi a2, 0, ->a0
    hl.div a1, a3, ->a2, a4
    addi a1, 0, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addi a4, 0, ->a4
    addi a4, 0, ->a2
    add a4, a2, ->a0
    add a0, a0, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    addi a1, 0, ->a3
    hl.div a4, a5, ->a1, a4
    addi a2, 0, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addi a1, 0, ->a4
    hl.div a3, a2, ->a3, a0
    addi a5, 0, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    hl.div a5, a1, ->a4, a3
    add a0, a3, ->a2
    add a4, a0, ->a3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    or a0, a2, ->a1
    hl.div a1, a3, ->a3, a4
    addi a2, 0, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    add a2, a4, ->a2
    hl.div a1, a2, ->a1, a0
    or a2, a0, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addi a3, 0, ->a2
    addi a2, 0, ->a3
    addi a3, 0, ->a1
    add a5, a0, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xbe1e08c472873625, a1: 0xf3ffdfdffef7e1f7, a2: 0xf3ffdfdffef7e1f7, a3: 0xf3ffdfdffef7e1f7, a4: 0xf1bbcdcbfa53e0f3, a5: 0x6a99b4b1f77dd147, x3: 0xdb4645441e1c3529}
- name: registers 5
  given: {a0: 0xd0e7cde1af7bc92f, a1: 0x326576d492, a2: 0xffffffffffffc8fd, a3: -203, a4: 20, a5: 0xe1, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    mul a4, a0, ->u
    c.movr a0, ->u
    sub u#1, u#2, ->a3
    sll a3, a3, ->a1
    c.movr a4, ->a4
    c.movr a5, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    csel a5, a5, a5, ->a2
    sll a1, a2, ->a1
    sll a5, a5, ->a3
    mul a1, a3, ->u
    c.movr a3, ->u
    sub u#1, u#2, ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    mul a1, a0, ->u
    c.movr a1, ->u
    sub u#1, u#2, ->a4
    c.movr a3, ->a3
    sll a1, a3, ->a1
    mul a0, a4, ->u
    c.movr a1, ->u
    sub u#1, u#2, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    csel a3, a1, a0, ->a4
    sll a4, a4, ->a0
    mul a2, a0, ->u
    c.movr a4, ->u
    sub u#1, u#2, ->a3
    c.movr a1, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    sll a1, a0, ->a2
    c.movr a5, ->a3
    sll a3, a3, ->a4
    mul a4, a0, ->u
    c.movr a4, ->u
    sub u#1, u#2, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    sll a0, a2, ->a4
    sll a5, a0, ->a1
    csel a0, a1, a1, ->a0
    c.movr a1, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    csel a2, a0, a0, ->a4
    csel a4, a1, a2, ->a1
    csel a1, a5, a1, ->a3
    c.movr a4, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    mul a3, a1, ->u
    c.movr a2, ->u
    sub u#1, u#2, ->a0
    c.movr a4, ->a1
    csel a2, a0, a5, ->a3
    mul a3, a0, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    mul a1, a0, ->u
    c.movr a4, ->u
    sub u#1, u#2, ->a2
    c.movr a3, ->a3
    mul a5, a2, ->u
    c.movr a3, ->u
    sub u#1, u#2, ->a0
    sll a4, a5, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a5, ->a1
    sll a3, a1, ->a2
    csel a2, a3, a5, ->a0
    sll a4, a5, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x4ac24229aadb84d4, a1: 0x8ff34785799e5d9e, a2: 0x6ab6e13500000000, a3: 0xb30af20000000000, a4: 0xbc5f08c6cc2bc800, a5: 0x2e2ac13ef8e8d9b3, x3: 0x852cbcbfdd5d8a9c, u: [0x4ac24229aadb84d4, 0xd6596c49f5ae3b7c, 0x155e2f84636615e4, 0xdd819d45bb12a948]}
- name: registers 6
  given: {a0: 0x3038fd1d4f076dff, a1: 0x2461da9979, a2: 0xfffffffffffc63a5, a3: 0x4d0, a4: 67, a5: 0x94, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    srai a0, 32, ->a1
    mul a2, a5, ->a4
    c.movr a4, ->a3
    srai a4, 32, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    mul a0, a4, ->a2
    c.movr a5, ->a3
    c.movr a5, ->a4
    c.movr a3, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    srai a0, 32, ->a3
    c.movr a2, ->a4
    mulw a0, a5, ->a0
    mul a4, a0, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    srai a2, 32, ->a3
    srai a3, 32, ->a2
    c.movr a2, ->a2
    mulw a0, a4, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    srai a1, 32, ->a1
    c.movr a1, ->a0
    srai a4, 32, ->a2
    mulw a0, a4, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    mulw a0, a0, ->a0
    mul a0, a0, ->a3
    c.movr a5, ->a2
    mulw a0, a3, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    srai a5, 32, ->a1
    mulw a2, a0, ->a2
    mulw a2, a0, ->a4
    mul a2, a1, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    mulw a1, a0, ->a1
    c.movr a1, ->a2
    mulw a1, a2, ->a3
    mulw a0, a5, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    srai a4, 32, ->a1
    c.movr a4, ->a0
    srai a4, 32, ->a2
    mulw a0, a3, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    mul a0, a4, ->a2
    c.movr a2, ->a0
    srai a5, 32, ->a3
    srai a3, 32, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xf81b46098fa40000, a1: -1, a2: 0xf81b46098fa40000, a3: -1, a4: 0x15588000, a5: 0x2e2ac13ef8e8d966, x3: 0xbe6da811c0bef171}
- name: registers 7
  given: {a0: 0xb416e7b9f9010bc2, a1: 0x48e7ccb2e4, a2: 0xb2b6e, a3: 0xfffffffffffffdad, a4: 122, a5: 0xf7, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    lui -0x7ffff, ->a3
    remuw a2, a4, ->a2
    remuw a0, a3, ->a0
    remuw a4, a0, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    remuw a4, a3, ->a3
    addi a3, 32, ->a2
    remuw a4, a0, ->a0
    remuw a5, a3, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    div a5, a5, ->a1
    div a0, a3, ->a3
    div a5, a3, ->a4
    div a5, a4, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    lui -0x7ffff, ->a3
    div a1, a4, ->a1
    div a1, a2, ->a2
    div a2, a4, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    div a4, a0, ->a4
    lui -0x7ffff, ->a0
    addi a3, 32, ->a3
    div a3, a3, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addi a2, 32, ->a2
    addi a3, 32, ->a1
    (addi a0, 32, ->a0)*2
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    addi a5, 32, ->a2
    remuw a2, a2, ->a4
    remuw a5, a3, ->a0
    remuw a4, a3, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    remuw a3, a2, ->a4
    addi a5, 32, ->a1
    lui -0x7ffff, ->a0
    addi a1, 32, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addi a2, 32, ->a3
    addi a4, 32, ->a1
    addi a5, 32, ->a4
    lui -0x7ffff, ->a1
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    div a1, a5, ->a0
    addi a0, 32, ->a4
    lui -0x7ffff, ->a1
    lui -0x7ffff, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0xffffffff80001000, a2: 0xffffffff80001000, a3: 0x538454127b0965ea, a4: 32, a5: 0x2e2ac13ef8e8d9c9, x3: 0xa195a457dbef84ac}
- name: registers 8
  given: {a0: 0x42037d02ab414d42, a1: 0x7e6badcac2, a2: 0xfffffffffffe2182, a3: 0x6ed, a4: 68, a5: 108, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    addiw a1, 0, ->a0
    addiw a0, 0, ->a1
    cmp.lt a1, a3, ->a2
    cmp.lt a0, a3, ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    cmp.lt a3, a5, ->a2
    cmp.lt a5, a1, ->a4
    cmp.lt a3, a5, ->a0
    cmp.lt a2, a0, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addiw a2, 0, ->a4
    cmp.lt a4, a0, ->a1
    sub a1, a5, ->a3
    sub a0, a5, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    cmp.lt a3, a4, ->a0
    cmp.lt a1, a0, ->a2
    cmp.lt a2, a1, ->a3
    cmp.lt a4, a2, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    addiw a5, 0, ->a1
    sub a1, a1, ->a3
    addiw a2, 0, ->a1
    cmp.lt a0, a1, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    cmp.lt a3, a3, ->a3
    addiw a5, 0, ->a4
    sub a0, a4, ->a0
    cmp.lt a4, a1, ->a3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    sub a5, a3, ->a0
    sub a5, a5, ->a3
    cmp.lt a5, a1, ->a2
    cmp.lt a5, a2, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    sub a5, a4, ->a2
    addiw a5, 0, ->a1
    cmp.lt a1, a4, ->a3
    cmp.lt a3, a3, ->a1
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    cmp.lt a4, a3, ->a3
    cmp.lt a4, a1, ->a4
    cmp.lt a4, a1, ->a1
    cmp.lt a2, a1, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    cmp.lt a5, a1, ->a1
    cmp.lt a0, a5, ->a4
    addiw a3, 0, ->a2
    cmp.lt a2, a1, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 0, a3: 0, a4: 0, a5: 0x2e2ac13ef8e8d93e, x3: 0xcc623af94f8eeae0}
- name: registers 9
  given: {a0: 0xd17ed238dd314d4f, a1: 0x8970b7afdf, a2: 0x4ab34, a3: 0xfffffffffffffe26, a4: -15, a5: 114, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    div a5, a4, ->a3
    srli a3, 32, ->a4
    div a3, a5, ->a1
    srli a1, 32, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    srai a2, 32, ->a4
    srli a4, 32, ->a2
    srai a2, 32, ->a0
    srai a1, 32, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addw a4, a3, ->a1
    div a3, a5, ->a3
    div a3, a4, ->a3
    srai a0, 32, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    srai a4, 32, ->a3
    srli a2, 32, ->a1
    div a1, a1, ->a4
    srai a1, 32, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    div a1, a5, ->a2
    srli a4, 32, ->a1
    div a3, a4, ->a0
    srli a3, 32, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    srli a4, 32, ->a4
    div a5, a2, ->a2
    div a5, a4, ->a3
    srli a3, 32, ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    srli a5, 32, ->a2
    addw a0, a2, ->a0
    div a0, a2, ->a4
    srai a0, 32, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addw a4, a5, ->a4
    srli a5, 32, ->a2
    addw a2, a1, ->a1
    srai a1, 32, ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    srai a0, 32, ->a3
    srai a3, 32, ->a0
    srli a2, 32, ->a1
    div a4, a5, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    srai a0, 32, ->a4
    div a4, a5, ->a0
    srai a0, 32, ->a2
    srai a0, 32, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x2e2ac13ef8e8d944, x3: 0x28cabc1d0}
- name: registers 10
  given: {a0: 0x7a6faeba37cbd29f, a1: 0xffffffef539b567e, a2: 0xfffffffffffd1782, a3: 0x55c, a4: 93, a5: 33, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    c.movr a0, ->t
    c.add t#1, a4, ->t
    sub t#1, t#2<<1, ->a3
    csel a5, a3, a3, ->a4
    rem a5, a1, ->a0
    rem a5, a0, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    csel a2, a5, a5, ->a4
    csel a5, a4, a5, ->a1
    madd a0, a5, a5, ->a4
    madd a4, a5, a4, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    rem a4, a0, ->a4
    madd a5, a3, a4, ->a3
    madd a5, a2, a0, ->a0
    c.movr a2, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    rem a2, a4, ->a1
    c.movr a5, ->t
    c.add t#1, a1, ->t
    sub t#1, t#2<<1, ->a3
    csel a2, a3, a1, ->a2
    csel a2, a3, a2, ->a3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    csel a4, a2, a5, ->a3
    rem a3, a2, ->a2
    madd a3, a0, a2, ->a0
    rem a2, a0, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    csel a0, a5, a1, ->a1
    csel a4, a4, a1, ->a4
    rem a2, a4, ->a2
    c.movr a1, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a4
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    rem a5, a0, ->a1
    madd a3, a2, a5, ->a3
    csel a3, a0, a4, ->a0
    rem a3, a4, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a1, ->t
    c.add t#1, a4, ->t
    sub t#1, t#2<<1, ->a4
    csel a5, a2, a4, ->a3
    rem a5, a5, ->a0
    csel a4, a0, a0, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    csel a1, a0, a1, ->a0
    c.movr a5, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a4
    rem a4, a3, ->a2
    madd a3, a5, a0, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    madd a2, a3, a3, ->a4
    rem a4, a4, ->a2
    rem a2, a5, ->a3
    rem a3, a3, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x2e2ac13ef8e8d8f3, x3: 0xfd3ac14500e2c5c, t: [0xf1bbcdcbfa53e0c9, 0xf1bbcdcbfa53e0c9, 0xcf8f497b19517128, 0xe937a7ca14a90adf]}
- name: registers 11
  given: {a0: 0xc6d4236c0505c40c, a1: 0x57c67bf22f, a2: 0x74fa2, a3: 0x6f9, a4: 0xa6, a5: 0xe5, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    remuw a4, a1, ->a0
    remuw a5, a4, ->a2
    mul a1, a5, ->a4
    mul a0, a4, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.mul a0, a0, ->a1, a2
    remuw a0, a4, ->a3
    c.movr a4, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.mul a5, a2, ->a1, a3
    c.movr a1, ->a4
    remuw a2, a4, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movr a3, ->a3
    remuw a3, a5, ->a1
    mul a0, a4, ->a0
    remuw a1, a4, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    remuw a2, a5, ->a2
    hl.mul a5, a2, ->a0, a3
    mul a3, a5, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    hl.mul a4, a4, ->a1, a4
    c.movr a0, ->a0
    remuw a0, a4, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    mul a4, a0, ->a0
    c.movr a0, ->a4
    remuw a5, a3, ->a3
    remuw a4, a0, ->a4
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movr a1, ->a3
    remuw a3, a0, ->a1
    mul a5, a2, ->a0
    remuw a1, a1, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    hl.mul a5, a5, ->a2, a1
    c.movr a0, ->a4
    hl.mul a0, a5, ->a0, a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.mul a3, a3, ->a1, a2
    c.movr a5, ->a2
    c.movr a4, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movr a5, ->a4
    c.movr a3, ->a0
    hl.mul a2, a0, ->a3, a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a1, ->a0
    mul a0, a0, ->a4
    remuw a4, a3, ->a3
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xcc623af8783355cc, x3: 0xa268f0ab34b905a}
- name: registers 12
  given: {a0: 0xae7a6bf27882ba7d, a1: 0x7a5b369836, a2: 0x4b15f, a3: 0x4e8, a4: -62, a5: 53, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    slli a5, 32, ->a2
    c.movi 0, ->a3
    slli a1, 32, ->a1
    mulw a4, a3, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movi 1, ->a0
    slli a3, 32, ->a1
    c.movr a0, ->a4
    mulw a4, a2, ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    mulw a1, a2, ->a2
    c.movr a2, ->a1
    c.movr a0, ->a2
    c.movr a2, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a4, ->a1
    slli a1, 32, ->a0
    c.movr a5, ->a3
    c.movr a0, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    mulw a5, a5, ->a3
    mulw a5, a3, ->a3
    slli a2, 32, ->a4
    c.movr a5, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.movi 1, ->a0
    c.movr a0, ->a3
    mulw a3, a2, ->a1
    slli a4, 32, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a4, ->a1
    c.movr a4, ->a4
    slli a0, 32, ->a3
    slli a0, 32, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    slli a2, 32, ->a4
    c.movi 1, ->a2
    c.movr a5, ->a0
    c.movr a5, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    (c.movi 0, ->a0)*2
    slli a5, 32, ->a2
    c.movr a0, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    mulw a3, a3, ->a3
    c.movi 1, ->a4
    c.movr a4, ->a2
    c.movi 1, ->a4
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 1, a3: 0, a4: 1, a5: 0x2e2ac13ef8e8d907, x3: 0x501775857b623af1}
- name: registers 13
  given: {a0: 0x3f5fc471e88c153, a1: 0x2f6991ffe5, a2: 0xfffffffffffd6b29, a3: 0xfffffffffffffc92, a4: 80, a5: 91, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    add a0, a0, ->a0
    or a1, a5, ->a1
    or a0, a5, ->a2
    xor a2, a5, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    add a2, a5, ->a4
    or a4, a5, ->a1
    xor a1, a1, ->a0
    hl.div a4, a0, ->a2, a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    or a2, a0, ->a2
    xor a2, a1, ->a1
    xor a1, a0, ->a3
    or a2, a4, ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    add a4, a4, ->a1
    xor a5, a3, ->a0
    add a0, a5, ->a2
    xor a2, a5, ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    xor a5, a5, ->a1
    hl.div a3, a2, ->a2, a3
    xor a4, a0, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    add a3, a0, ->a1
    add a4, a1, ->a3
    or a4, a5, ->a4
    xor a3, a5, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    add a4, a2, ->a0
    add a1, a2, ->a1
    xor a4, a2, ->a4
    xor a5, a3, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    or a0, a4, ->a0
    xor a2, a0, ->a2
    add a0, a2, ->a4
    add a0, a3, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    or a3, a3, ->a3
    or a0, a3, ->a2
    hl.div a2, a1, ->a0, a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    xor a1, a5, ->a0
    xor a5, a4, ->a4
    xor a3, a4, ->a1
    or a5, a1, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    or a2, a4, ->a4
    add a0, a4, ->a0
    C.BSTOP
  expect: {a0: 0x10b1a9a2c5fa5d35, a1: 0x8d399f02755f4a02, a2: 0xb7bf72dffe7fffef, a3: 0x8ffbdf877ddf5f1a, a4: 0xbfbfffdfff7fffef, a5: 0x2e2ac13ef8e8d92d, x3: 0x95d23e4cf3fa3232}
- name: registers 14
  given: {a0: 0xa3789ee7b08c6463, a1: 0x80d250cdb8, a2: 0x73f22, a3: 0x8b5, a4: -11, a5: 106, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    divuw a0, a0, ->a2
    sll a5, a2, ->a4
    c.movr a3, ->a3
    sub a0, a3, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    divuw a1, a3, ->a2
    c.movr a2, ->a3
    sll a3, a3, ->a0
    c.movr a4, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a1, ->a3
    divuw a0, a5, ->a3
    c.movr a2, ->a3
    sll a3, a3, ->a0
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    sll a0, a1, ->a4
    sub a2, a4, ->a0
    c.movr a0, ->a2
    divuw a5, a4, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    divuw a5, a1, ->a1
    sub a5, a5, ->a2
    divuw a4, a5, ->a3
    sll a0, a3, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    divuw a5, a4, ->a3
    c.movr a0, ->a0
    sub a0, a0, ->a2
    sub a2, a5, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    divuw a5, a2, ->a1
    divuw a5, a1, ->a4
    c.movr a1, ->a2
    sll a5, a1, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    sll a2, a0, ->a4
    sub a4, a5, ->a3
    sub a3, a3, ->a2
    divuw a2, a0, ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    sll a5, a3, ->a1
    sll a5, a5, ->a0
    c.movr a0, ->a3
    divuw a1, a5, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    sub a5, a3, ->a1
    sll a0, a4, ->a4
    divuw a5, a1, ->a4
    sub a4, a2, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x372fe94f84480000, a1: 0x58c35e35f5565d27, a2: 0, a3: 0x372fe94f84480000, a4: 0, a5: 0x2e2ac13ef8e8d93c, x3: 0x31cd05fac5c1082b}
- name: registers 15
  given: {a0: 0xf0a260f5c6115ad5, a1: 0x479a767ce9, a2: 0xfffffffffffe1ea7, a3: 0x982, a4: 58, a5: 0xbe, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    max a2, a0, ->a3
    addiw a3, 0, ->a1
    max a4, a0, ->a0
    lui -0x7ffff, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    max a0, a5, ->a3
    addiw a5, 0, ->a0
    lui -0x7ffff, ->a0
    addiw a5, 0, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addi a0, 32, ->a0
    addiw a0, 0, ->a2
    max a2, a5, ->a4
    lui -0x7ffff, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    max a4, a0, ->a1
    max a4, a4, ->a0
    addi a5, 32, ->a3
    lui -0x7ffff, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    max a5, a4, ->a2
    addiw a5, 0, ->a4
    lui -0x7ffff, ->a1
    addi a2, 32, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    addi a5, 32, ->a4
    addi a3, 32, ->a0
    lui -0x7ffff, ->a2
    addi a3, 32, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    max a5, a1, ->a4
    lui -0x7ffff, ->a3
    addi a5, 32, ->a0
    lui -0x7ffff, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    addi a2, 32, ->a4
    addiw a3, 0, ->a0
    lui -0x7ffff, ->a3
    addi a1, 32, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    max a4, a0, ->a3
    addi a3, 32, ->a4
    max a5, a5, ->a0
    lui -0x7ffff, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addiw a2, 0, ->a0
    lui -0x7ffff, ->a3
    max a5, a5, ->a4
    addiw a0, 0, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xffffffff80001000, a1: 0xffffffff80001020, a2: 0xffffffff80001000, a3: 0xffffffff80001000, a4: 0x8ff34785799e5d7b, a5: 0x2e2ac13ef8e8d990, x3: 0x5fb3ad17562823db}
- name: registers 16
  given: {a0: 0xd7a770003be46456, a1: 0x3bc86220eb, a2: 0x62f6c, a3: 0x97, a4: -9, a5: 39, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    srai a5, 32, ->a0
    addi a4, 0, ->a1
    rem a0, a4, ->a3
    mul a2, a5, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    rem a1, a5, ->a0
    addi a0, 0, ->a4
    addi a2, 0, ->a3
    rem a4, a3, ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    srai a5, 32, ->a0
    addi a4, 0, ->a2
    addi a2, 0, ->a3
    addi a3, 0, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    srai a0, 32, ->a0
    addi a0, 0, ->a1
    srai a1, 32, ->a3
    srai a3, 32, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    mul a0, a3, ->u
    c.movr a3, ->u
    sub u#1, u#2, ->a1
    srai a3, 32, ->a3
    srai a5, 32, ->a2
    addi a5, 0, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    mul a2, a4, ->u
    c.movr a4, ->u
    sub u#1, u#2, ->a4
    mul a4, a1, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a2
    rem a1, a5, ->a0
    mul a5, a0, ->u
    c.movr a0, ->u
    sub u#1, u#2, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    mul a3, a2, ->u
    c.movr a1, ->u
    sub u#1, u#2, ->a2
    srai a2, 32, ->a0
    srai a0, 32, ->a4
    mul a5, a4, ->u
    c.movr a4, ->u
    sub u#1, u#2, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    mul a4, a4, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a4
    addi a4, 0, ->a2
    mul a5, a0, ->u
    c.movr a0, ->u
    sub u#1, u#2, ->a1
    mul a1, a5, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a2
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    srai a2, 32, ->a0
    mul a2, a0, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a3
    rem a2, a0, ->a1
    mul a0, a5, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    srai a2, 32, ->a1
    mul a0, a5, ->u
    c.movr a1, ->u
    sub u#1, u#2, ->a4
    addi a0, 0, ->a2
    addi a1, 0, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x53845412, a1: 0x13aa222d, a2: 0x53845412, a3: 0x13aa222d, a4: 0xe62c1eefbe7cca25, a5: 0x2e2ac13ef8e8d8f9, x3: 0x59f30c3241868fb8, u: [0x13aa222d, 0x19d3e110552d5808, 0xf1bbcdcbfa53e0cf, 0xde11ab9e2765ba8e]}
- name: registers 17
  given: {a0: 0x38dc482254dcd09c, a1: 0xba1f2e357f, a2: 0x960e1, a3: 0x203, a4: -23, a5: 0xcf, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    cmp.lt a5, a3, ->a1
    cmp.lt a5, a4, ->a4
    sub a4, a4, ->a3
    add a5, a4, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addi a5, 32, ->a1
    sub a3, a3, ->a4
    addi a5, 32, ->a0
    addi a5, 32, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    add a4, a4, ->a0
    add a0, a4, ->a3
    addi a2, 32, ->a4
    sub a0, a4, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    sub a1, a4, ->a0
    cmp.lt a5, a2, ->a3
    cmp.lt a4, a2, ->a4
    addi a1, 32, ->a0
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    cmp.lt a2, a0, ->a0
    addi a1, 32, ->a3
    cmp.lt a3, a3, ->a4
    sub a4, a0, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    addi a2, 32, ->a2
    add a1, a4, ->a1
    add a1, a1, ->a4
    add a1, a3, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    cmp.lt a3, a1, ->a3
    cmp.lt a3, a1, ->a1
    cmp.lt a0, a1, ->a4
    sub a5, a4, ->a1
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    sub a2, a5, ->a2
    add a5, a5, ->a0
    cmp.lt a2, a5, ->a4
    add a4, a4, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    add a2, a1, ->a2
    cmp.lt a3, a2, ->a1
    add a1, a4, ->a4
    add a4, a4, ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    cmp.lt a5, a0, ->a4
    cmp.lt a5, a2, ->a0
    cmp.lt a0, a0, ->a2
    sub a3, a0, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 0, a3: 1, a4: 1, a5: 0x2e2ac13ef8e8d9a1, x3: 0x454021de755d4adf}
- name: registers 18
  given: {a0: 0x91d0bc3dc53f7f44, a1: 0xa2bc3b399a, a2: 0x67e00, a3: -73, a4: 18, a5: 77, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    csel a5, a0, a0, ->a0
    divuw a3, a5, ->a0
    hl.div a1, a5, ->a4, a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    divuw a5, a3, ->a3
    divuw a5, a3, ->a1
    divuw a1, a1, ->a2
    csel a5, a2, a1, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.div a4, a0, ->a2, a3
    hl.div a5, a3, ->a0, a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    csel a5, a5, a5, ->a4
    hl.div a2, a2, ->a0, a2
    hl.div a1, a4, ->a1, a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    csel a5, a1, a3, ->a3
    csel a3, a5, a5, ->a4
    c.movr a3, ->t
    c.add t#1, a3, ->t
    sub t#1, t#2<<1, ->a1
    divuw a1, a4, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    divuw a1, a0, ->a0
    divuw a2, a0, ->a2
    divuw a2, a2, ->a3
    csel a0, a4, a5, ->a0
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    csel a0, a5, a5, ->a2
    csel a0, a2, a5, ->a3
    hl.div a5, a3, ->a4, a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.movr a2, ->t
    c.add t#1, a1, ->t
    sub t#1, t#2<<1, ->a3
    c.movr a1, ->t
    c.add t#1, a3, ->t
    sub t#1, t#2<<1, ->a2
    divuw a2, a2, ->a1
    hl.div a1, a1, ->a0, a2
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    divuw a2, a0, ->a3
    c.movr a3, ->t
    c.add t#1, a3, ->t
    sub t#1, t#2<<1, ->a2
    c.movr a1, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a1
    c.movr a3, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    divuw a3, a2, ->a2
    c.movr a4, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a4
    divuw a2, a1, ->a0
    csel a0, a0, a5, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.movr a3, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a2
    csel a2, a5, a1, ->a1
    divuw a3, a1, ->a4
    c.movr a2, ->t
    c.add t#1, a4, ->t
    sub t#1, t#2<<1, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.div a3, a1, ->a4, a1
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0x2e2ac13ef8e8d91f, a3: 0xd1d53ec1071726e1, a4: -1, a5: 0xcc623af878335534, x3: 0xde0497d4c4766349, t: [0x2e2ac13ef8e8d91f, 0x2e2ac13ef8e8d91f, 0x2e2ac13ef8e8d91f, 0]}
- name: registers 19
  given: {a0: 0xd22086d7d638ef3, a1: 0x4098ce1e0a, a2: 0x1cb1c, a3: 0x9cf, a5: 0xd4, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    lui -0x7ffff, ->a3
    c.movr a4, ->a1
    c.movr a0, ->a4
    mul a5, a4, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a2, ->a4
    c.movr a5, ->a3
    remuw a0, a5, ->a1
    remuw a2, a5, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a2, ->a3
    mul a3, a1, ->a0
    lui -0x7ffff, ->a4
    lui -0x7ffff, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    lui -0x7ffff, ->a2
    c.movr a3, ->a4
    c.movr a4, ->a1
    mul a5, a0, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    remuw a3, a4, ->a2
    mul a0, a1, ->a0
    lui -0x7ffff, ->a3
    remuw a3, a3, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a5, ->a1
    remuw a3, a5, ->a4
    lui -0x7ffff, ->a3
    mul a2, a4, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    remuw a2, a3, ->a0
    c.movr a3, ->a2
    c.movr a4, ->a3
    c.movr a4, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    mul a0, a1, ->a0
    lui -0x7ffff, ->a2
    remuw a5, a4, ->a1
    lui -0x7ffff, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a4, ->a1
    lui -0x7ffff, ->a0
    c.movr a2, ->a3
    mul a1, a3, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    remuw a3, a5, ->a0
    c.movr a0, ->a4
    lui -0x7ffff, ->a3
    remuw a4, a3, ->a4
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x661b26f, a1: 0xffffffff80001000, a2: 0xffffffff80001000, a3: 0xffffffff80001000, a4: 0x661b26f, a5: 0x2e2ac13ef8e8d9a6, x3: 0x5bdd4730f320acbf}
- name: registers 20
  given: {a0: 0xf47197cfae8c4273, a1: 0x275081b226, a2: 0x52650, a3: 0xb0, a4: 0x96, a5: 100, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    slli a4, 32, ->a1
    sll a3, a1, ->a3
    slli a5, 32, ->a0
    sll a0, a3, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a4, ->a1
    sll a2, a5, ->a0
    slli a2, 32, ->a2
    sll a2, a5, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    sll a2, a3, ->a0
    c.movr a5, ->a2
    slli a2, 32, ->a1
    sll a2, a3, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a4, ->a1
    c.movr a1, ->a0
    slli a0, 32, ->a2
    c.movr a2, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    sll a0, a2, ->a0
    slli a0, 32, ->a2
    slli a0, 32, ->a3
    slli a0, 32, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    slli a5, 32, ->a2
    sll a5, a3, ->a1
    c.movr a3, ->a3
    c.movr a3, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    slli a0, 32, ->a1
    c.movr a3, ->a4
    c.movr a5, ->a2
    slli a2, 32, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movr a5, ->a0
    slli a1, 32, ->a0
    c.movr a0, ->a2
    slli a1, 32, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movr a3, ->a3
    c.movr a1, ->a2
    c.movr a4, ->a2
    slli a2, 32, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movr a1, ->a0
    sll a2, a5, ->a2
    c.movr a2, ->a1
    c.movr a1, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x2e2ac13ef8e8d936, x3: 0x61d17da276c84f83}
- name: registers 21
  given: {a0: 0x5f349584a30a0467, a1: 0x793e4351ab, a2: 0x7e845, a3: 0xfffffffffffffef2, a4: 92, a5: 39, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    hl.mul a4, a0, ->a1, a3
    srli a3, 32, ->a0
    hl.mul a0, a2, ->a2, a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    or a5, a4, ->a3
    or a4, a0, ->a4
    madd a4, a5, a2, ->a1
    hl.mul a5, a2, ->a0, a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    hl.mul a2, a4, ->a4, a3
    srli a4, 32, ->a2
    srli a5, 32, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    madd a2, a0, a3, ->a1
    srli a0, 32, ->a2
    hl.mul a0, a2, ->a3, a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    srli a5, 32, ->a1
    srli a2, 32, ->a3
    srli a3, 32, ->a4
    srli a4, 32, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    hl.mul a2, a5, ->a2, a3
    srli a3, 32, ->a4
    or a3, a5, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.mul a0, a5, ->a3, a4
    hl.mul a4, a2, ->a2, a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    srli a4, 32, ->a2
    hl.mul a2, a1, ->a0, a1
    or a3, a0, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    srli a4, 32, ->a0
    hl.mul a1, a0, ->a2, a4
    or a2, a2, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    or a2, a1, ->a1
    madd a5, a0, a1, ->a3
    or a2, a3, ->a4
    srli a2, 32, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.mul a1, a5, ->a0, a1
    or a2, a1, ->a2
    madd a3, a3, a2, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    srli a3, 32, ->a0
    srli a0, 32, ->a4
    madd a5, a4, a4, ->a2
    hl.mul a0, a4, ->a1, a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    or a3, a3, ->a0
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x6a99b4b1f77dd123, x3: 0x58c1532bcc5e4b47}
- name: registers 22
  given: {a0: 0x18506b174681a3c0, a1: 0xbf1d9d9ffe, a2: 0x16f3a, a3: 0x156, a4: 52, a5: 127, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    xor a0, a5, ->a0
    mul a5, a1, ->u
    c.movr a1, ->u
    sub u#1, u#2, ->a4
    addi a4, 0, ->a4
    mul a3, a3, ->u
    c.movr a1, ->u
    sub u#1, u#2, ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    xor a1, a2, ->a3
    xor a4, a2, ->a4
    mul a4, a3, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a2
    addw a5, a5, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    xor a4, a0, ->a3
    addw a5, a5, ->a2
    addw a3, a2, ->a0
    addi a1, 0, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addw a5, a4, ->a4
    addw a5, a4, ->a0
    xor a1, a2, ->a1
    addi a0, 0, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    mul a2, a2, ->u
    c.movr a3, ->u
    sub u#1, u#2, ->a0
    xor a0, a5, ->a2
    xor a2, a3, ->a2
    addw a2, a2, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    xor a2, a2, ->a4
    addw a1, a4, ->a4
    addw a3, a4, ->a0
    mul a0, a3, ->u
    c.movr a4, ->u
    sub u#1, u#2, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    xor a3, a3, ->a3
    xor a5, a5, ->a3
    mul a0, a3, ->u
    c.movr a4, ->u
    sub u#1, u#2, ->a1
    addi a4, 0, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addi a3, 0, ->a0
    xor a0, a1, ->a1
    mul a5, a1, ->u
    c.movr a3, ->u
    sub u#1, u#2, ->a4
    mul a5, a3, ->u
    c.movr a1, ->u
    sub u#1, u#2, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addi a4, 0, ->a3
    addi a3, 0, ->a2
    xor a5, a4, ->a0
    xor a4, a0, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addw a5, a5, ->a1
    mul a1, a0, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a2
    mul a5, a5, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a4
    xor a0, a0, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0xfffffffff33cba78, a2: 0x34a90dc6b9de3b34, a3: 0xffffffffe0b22648, a4: 0x180009138999b72c, a5: 0x2e2ac13ef8e8d951, x3: 0x52768b003efc6c7c, u: [0x8ff34785799e5d3c, 0x77f33e71f004a610, 0x8ff34785799e5d3c, 0x5b4a39bebfc02208]}
- name: registers 23
  given: {a0: 0x6ceef2ce4f25127a, a1: 0x14ca984582, a2: 0x19257, a3: 0x7f9, a4: 0x96, a5: 82, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    max a0, a3, ->a2
    max a5, a5, ->a4
    max a4, a5, ->a3
    mulw a5, a1, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    addiw a3, 0, ->a4
    div a5, a0, ->a2
    addiw a2, 0, ->a3
    addiw a2, 0, ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    addiw a1, 0, ->a1
    div a5, a4, ->a3
    addiw a2, 0, ->a2
    addiw a2, 0, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    div a5, a5, ->a3
    addiw a2, 0, ->a1
    mulw a0, a1, ->a3
    mulw a5, a0, ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    mulw a4, a2, ->a2
    mulw a2, a0, ->a0
    mulw a2, a5, ->a4
    mulw a4, a0, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    mulw a1, a1, ->a2
    addiw a5, 0, ->a4
    mulw a4, a3, ->a1
    mulw a1, a1, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    div a3, a0, ->a4
    mulw a3, a5, ->a1
    div a5, a1, ->a3
    addiw a0, 0, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addiw a0, 0, ->a1
    addiw a5, 0, ->a2
    addiw a2, 0, ->a2
    mulw a1, a5, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    mulw a3, a0, ->a0
    mulw a5, a5, ->a4
    mulw a4, a3, ->a1
    max a0, a3, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addiw a1, 0, ->a1
    addiw a5, 0, ->a4
    addiw a4, 0, ->a2
    mulw a2, a4, ->a1
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xffffffffd6e124b5, a1: 0x2e57e6e1, a2: 0x799e5d0f, a3: 0xffffffffaa271ad3, a4: 0x799e5d0f, a5: 0x2e2ac13ef8e8d924, x3: 0x6dab9e5cacd9b874}
- name: registers 24
  given: {a0: 0x5b4b1bbe4bcb97a4, a1: 0x7d1535bad3, a2: 0xa7452, a3: 0xfffffffffffffca8, a4: 36, a5: 122, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    mul a0, a0, ->u
    c.movr a0, ->u
    sub u#1, u#2, ->a2
    xor a4, a3, ->a0
    c.movi 0, ->a2
    xor a2, a2, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a4
    c.movi 1, ->a3
    xor a3, a0, ->a1
    c.movi 1, ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a1
    mul a1, a3, ->a4
    c.movi 1, ->a0
    mul a2, a4, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    mul a5, a5, ->a1
    xor a5, a2, ->a0
    mul a0, a4, ->a3
    mul a0, a1, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a0
    c.movi 0, ->a3
    mul a5, a5, ->a2
    c.movi 0, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    xor a1, a1, ->a1
    c.movi 1, ->a4
    xor a2, a2, ->a0
    c.movi 1, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    xor a3, a4, ->a0
    mul a5, a0, ->a4
    c.movi 0, ->a1
    xor a5, a5, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    xor a4, a5, ->a3
    mul a5, a0, ->a4
    mul a5, a4, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a1
    c.movi 1, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movi 1, ->a2
    mul a2, a4, ->a0
    xor a4, a1, ->a3
    mul a4, a5, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    mul a2, a5, ->a2
    xor a5, a3, ->a3
    xor a2, a5, ->a4
    mul a0, a5, ->u
    c.movr a4, ->u
    sub u#1, u#2, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0x8ff34785799e5d37, a3: 0xdc7713970297383a, a4: 0, a5: 0x2e2ac13ef8e8d94c, x3: 0xfce52cb46e107ecf, u: [0, 0, 0x538454127b09650d, 0]}
- name: registers 25
  given: {a0: 0xde6acfd9ee12531e, a1: 0x44d215dba4, a2: 0x205b1, a3: 0x766, a4: -61, a5: 0x9e, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    c.movr a1, ->a0
    mulw a5, a1, ->a4
    c.movr a4, ->a1
    mulw a0, a3, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movr a5, ->a1
    c.movr a1, ->a0
    c.movr a4, ->t
    c.add t#1, a1, ->t
    sub t#1, t#2<<1, ->a2
    c.movr a5, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a4, ->a0
    c.movr a3, ->a4
    c.movr a0, ->a2
    mulw a5, a3, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    mulw a2, a3, ->a3
    c.movr a5, ->t
    c.add t#1, a3, ->t
    sub t#1, t#2<<1, ->a2
    c.movr a2, ->a4
    mulw a5, a4, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    mulw a4, a4, ->a4
    c.movr a3, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a0
    c.movr a1, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a2
    c.movr a3, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.movr a3, ->a1
    c.movr a5, ->a3
    c.movr a5, ->a1
    c.movr a5, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a1, ->a3
    c.movr a3, ->a1
    mulw a5, a2, ->a4
    c.movr a3, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a5, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a2
    mulw a3, a5, ->a1
    c.movr a2, ->a4
    c.movr a4, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movr a3, ->a0
    c.movr a5, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a4
    mulw a4, a4, ->a2
    c.movr a0, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movr a5, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a2
    c.movr a4, ->a1
    mulw a3, a2, ->a4
    c.movr a5, ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x8ff34785799e5d5b, a1: 0xe44323405ac1eba, a2: 0x700cb87a1801c1c9, a3: 0x78dde6e5c65cf6b2, a4: 0x7babe3c2, a5: 0x2e2ac13ef8e8d970, x3: 0xafd9d6d4f4172307, t: [0x8ff347850b3e7c7f, 0x8ff34785799e5d5b, 0xf1bbcdcbfa53e146, 0xf1bbcdcbfa53e146]}
- name: registers 26
  given: {a0: 0x9700c5eb829f0db4, a1: 0x424477e11b, a2: 0xabf2d, a3: 0x38f, a4: 0xba, a5: 0xf8, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    addw a5, a4, ->a2
    addi a2, 32, ->a1
    addi a5, 32, ->a4
    divuw a2, a4, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    divuw a3, a3, ->a2
    addi a2, 32, ->a0
    addi a3, 32, ->a1
    addi a1, 32, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    divuw a1, a4, ->a2
    addi a5, 32, ->a0
    divuw a0, a0, ->a4
    divuw a3, a5, ->a0
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addw a5, a1, ->a4
    addi a5, 32, ->a2
    addi a0, 32, ->a1
    slli a1, 32, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addw a5, a5, ->a3
    slli a2, 32, ->a4
    divuw a5, a1, ->a1
    divuw a5, a4, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addi a3, 32, ->a1
    addw a4, a5, ->a2
    divuw a2, a5, ->a0
    addi a1, 32, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    divuw a5, a3, ->a0
    slli a0, 32, ->a4
    addw a1, a5, ->a1
    addw a3, a4, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    slli a3, 32, ->a4
    addi a2, 32, ->a0
    addi a0, 32, ->a1
    addi a2, 32, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addi a3, 32, ->a1
    addi a1, 32, ->a0
    addi a1, 32, ->a3
    addi a3, 32, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    divuw a1, a1, ->a0
    addi a3, 32, ->a1
    slli a1, 32, ->a3
    addi a2, 32, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 1, a1: 0x7c746de1, a2: 0x7c746d61, a3: 0x7c746de100000000, a4: 0x7c746d81, a5: 0x2e2ac13ef8e8d9ca, x3: 0xcf4e3322bf96ded6}
- name: registers 27
  given: {a0: 0x41bdc6df9849001, a1: 0x5cb2c52db7, a2: 0x71625, a3: 0xb8a, a5: 0xc9, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    srli a5, 32, ->a1
    srli a0, 32, ->a0
    rem a5, a5, ->a2
    rem a5, a3, ->a1
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    rem a2, a1, ->a3
    srli a5, 32, ->a0
    madd a0, a1, a0, ->a1
    max a1, a0, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    rem a0, a2, ->a4
    rem a3, a5, ->a1
    madd a3, a4, a4, ->a2
    madd a1, a1, a2, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    max a5, a2, ->a1
    max a4, a4, ->a2
    madd a5, a0, a1, ->a0
    srli a1, 32, ->a2
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    srli a5, 32, ->a2
    max a3, a2, ->a1
    max a1, a5, ->a3
    rem a1, a3, ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    madd a4, a0, a0, ->a3
    max a2, a4, ->a0
    srli a5, 32, ->a1
    max a4, a5, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    madd a5, a1, a5, ->a0
    madd a0, a2, a3, ->a4
    srli a2, 32, ->a1
    madd a1, a2, a5, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    rem a5, a1, ->a0
    madd a1, a0, a0, ->a3
    srli a1, 32, ->a2
    madd a2, a2, a2, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    max a5, a4, ->a2
    srli a3, 32, ->a4
    max a5, a5, ->a4
    srli a5, 32, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    madd a2, a1, a1, ->a3
    srli a2, 32, ->a0
    rem a0, a4, ->a4
    srli a2, 32, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xf1bbcdcb, a1: 0xf1bbcdcb, a2: 0xf1bbcdcb, a3: 0x6e615ab6ac520f66, a4: 0xf1bbcdcb, a5: 0x2e2ac13ef8e8d99b, x3: 0xdab73e62ec21014b}
- name: registers 28
  given: {a0: 0x1924f9f663bd8bdc, a1: 0x8dacb6fd57, a2: 0xb9fed, a3: 0x1f6, a4: 112, a5: 5, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    c.movi 1, ->a4
    add a5, a2, ->a0
    cmp.lt a1, a1, ->a2
    add a5, a5, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    div a5, a4, ->a1
    add a3, a5, ->a2
    div a0, a2, ->a3
    c.movi 1, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movi 1, ->a0
    c.movi 0, ->a1
    cmp.lt a0, a5, ->a2
    div a3, a5, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    add a3, a5, ->a2
    cmp.lt a2, a5, ->a4
    add a5, a4, ->a0
    add a5, a1, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a1
    add a1, a0, ->a4
    add a1, a5, ->a4
    add a1, a4, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    div a4, a0, ->a1
    cmp.lt a4, a5, ->a0
    c.movi 1, ->a3
    cmp.lt a5, a4, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a4
    cmp.lt a1, a5, ->a2
    cmp.lt a2, a4, ->a4
    c.movi 0, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    add a1, a5, ->a1
    div a3, a5, ->a4
    div a5, a1, ->a3
    c.movi 1, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a1
    add a1, a1, ->a0
    div a0, a0, ->a2
    div a5, a4, ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    cmp.lt a2, a0, ->a4
    div a5, a2, ->a3
    div a3, a3, ->a2
    add a5, a4, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0x8ff34785799e5cc2, a2: 0, a3: 0, a4: 0, a5: 0x2e2ac13ef8e8d8d7, x3: 0xa195a45c673a9907}
- name: registers 29
  given: {a0: 0xb4bb78b5ab15a6a3, a1: 0x1f3dc6138b, a2: 0x6365d, a3: 0x1fa, a4: 77, a5: 63, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    addiw a3, 0, ->a4
    csel a1, a0, a0, ->a0
    lui -0x7ffff, ->a2
    lui -0x7ffff, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.movr a4, ->a4
    csel a4, a4, a4, ->a2
    csel a5, a4, a2, ->a0
    c.movr a1, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.movr a1, ->a4
    csel a1, a4, a5, ->a2
    addiw a2, 0, ->a2
    c.movr a2, ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    csel a0, a4, a2, ->a4
    c.movr a2, ->a1
    csel a5, a1, a5, ->a0
    csel a0, a2, a0, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    csel a2, a1, a4, ->a4
    addiw a4, 0, ->a2
    c.movr a4, ->a1
    addiw a2, 0, ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    addiw a0, 0, ->a2
    addiw a2, 0, ->a3
    c.movr a5, ->a3
    addiw a3, 0, ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    lui -0x7ffff, ->a2
    lui -0x7ffff, ->a3
    csel a3, a3, a0, ->a4
    csel a5, a1, a2, ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    csel a1, a5, a1, ->a1
    lui -0x7ffff, ->a3
    csel a5, a2, a3, ->a0
    c.movr a3, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    lui -0x7ffff, ->a3
    c.movr a3, ->a1
    addiw a1, 0, ->a0
    addiw a5, 0, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addiw a3, 0, ->a1
    addiw a1, 0, ->a3
    lui -0x7ffff, ->a4
    c.movr a4, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xffffffff80001000, a1: 0xffffffff80001000, a2: 0xffffffff80001000, a3: 0xffffffff80001000, a4: 0xffffffff80001000, a5: 0x2e2ac13ef8e8d911, x3: 0x1f552d5a95d1fa3c}
- name: registers 30
  given: {a0: 0x6cae658ff3fad229, a1: 0xa78705753a, a2: 0xffffffffffff66ee, a3: 0xb98, a4: 45, a5: 111, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    sll a4, a5, ->a4
    hl.div a4, a3, ->a2, a3
    remuw a1, a2, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    sll a2, a1, ->a3
    hl.div a1, a1, ->a2, a0
    remuw a0, a4, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    srai a1, 32, ->a3
    srai a4, 32, ->a1
    sll a2, a0, ->a0
    srai a0, 32, ->a3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    remuw a5, a5, ->a0
    sll a0, a0, ->a4
    hl.div a0, a4, ->a2, a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    sll a1, a5, ->a1
    srai a4, 32, ->a4
    srai a4, 32, ->a3
    sll a2, a3, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    srai a0, 32, ->a3
    remuw a2, a2, ->a0
    sll a0, a5, ->a2
    sll a4, a0, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    hl.div a0, a5, ->a1, a3
    srai a5, 32, ->a2
    sll a2, a0, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    hl.div a3, a4, ->a0, a4
    remuw a1, a0, ->a1
    remuw a1, a4, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    sll a5, a5, ->a0
    remuw a3, a2, ->a2
    sll a4, a1, ->a3
    sll a5, a5, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    hl.div a5, a1, ->a0, a3
    remuw a3, a5, ->a4
    srai a3, 32, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    sll a0, a4, ->a1
    hl.div a5, a1, ->a3, a2
    remuw a2, a5, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    srai a5, 32, ->a1
    sll a1, a2, ->a1
    remuw a5, a1, ->a2
    C.BSTOP
  expect: {a0: 4, a1: 0xffffffff98c475f0, a2: 0x78335556, a3: 0xb8ab, a4: 0, a5: 0xcc623af878335556, x3: 0x380fb6d36353481c}
- name: registers 31
  given: {a0: 0xce8e1e6508d33ca3, a1: 0x84da33e2c1, a2: 0x16fab, a3: -243, a4: 13, a5: 115, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a0, ->a4, a2
    sub a5, a2, ->a1
    hl.mul a5, a5, ->a4, a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addi a3, 0, ->a2
    or a2, a0, ->a0
    or a1, a1, ->a1
    or a3, a0, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    or a0, a3, ->a0
    addi a0, 0, ->a2
    sub a2, a5, ->a3
    addi a4, 0, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addi a3, 0, ->a0
    sub a5, a4, ->a4
    or a4, a4, ->a1
    sub a4, a1, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    or a2, a2, ->a2
    or a2, a3, ->a2
    or a5, a4, ->a4
    or a0, a4, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    sub a4, a3, ->a0
    or a2, a4, ->a4
    sub a5, a3, ->a1
    hl.mul a2, a5, ->a3, a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    or a0, a4, ->a2
    hl.mul a5, a0, ->a0, a1
    addi a5, 0, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    or a0, a5, ->a1
    or a3, a5, ->a0
    hl.mul a0, a0, ->a4, a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    sub a2, a5, ->a3
    addi a5, 0, ->a1
    or a4, a4, ->a0
    or a4, a0, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    or a0, a2, ->a1
    addi a5, 0, ->a3
    hl.mul a5, a5, ->a2, a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    or a4, a3, ->a3
    addi a1, 0, ->a0
    or a0, a0, ->a4
    or a5, a2, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xbee5a2334dc54451, a1: 0xff2ec9fef9ebf945, a2: 0xf92489ee892be900, a3: 0xbffb678d7f9e7f7d, a4: 0xbee5a2334dc54451, a5: 0xcc623af87833555a, x3: 0xa5f13f527041b30d}
- name: registers 32
  given: {a0: 0xb5e2d5503a55cab, a1: 0x40e5ec91c3, a2: 0x52ff7, a3: 65, a4: 0xb2, a5: 115, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a4, ->a0, a1
    addiw a0, 0, ->a3
    addiw a4, 0, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    hl.div a5, a3, ->a2, a2
    c.movr a4, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a3
    hl.div a3, a3, ->a0, a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    hl.div a1, a2, ->a4, a1
    c.movr a5, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a0
    addiw a5, 0, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addiw a3, 0, ->a4
    hl.div a5, a5, ->a1, a3
    addiw a3, 0, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a1, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a1
    c.movr a5, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a3
    rem a2, a0, ->a3
    rem a3, a3, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movr a0, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a0
    rem a5, a5, ->a3
    c.movr a5, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a0
    c.movr a5, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a5, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a0
    addiw a3, 0, ->a2
    hl.div a5, a5, ->a3, a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a1, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a0
    hl.div a2, a2, ->a3, a1
    rem a3, a4, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    hl.div a0, a1, ->a4, a3
    addiw a5, 0, ->a1
    c.movr a0, ->t
    c.add t#1, a1, ->t
    sub t#1, t#2<<1, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a5, ->t
    c.add t#1, a4, ->t
    sub t#1, t#2<<1, ->a0
    hl.div a0, a2, ->a4, a2
    c.movr a4, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.div a5, a3, ->a2, a4
    addiw a1, 0, ->a1
    hl.div a1, a4, ->a3, a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.div a5, a5, ->a4, a0
    addiw a4, 0, ->a2
    hl.div a1, a5, ->a1, a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.div a0, a3, ->a1, a3
    addiw a5, 0, ->a0
    C.BSTOP
  expect: {a0: 0xfffffffff77dd16f, a1: 0, a2: 1, a3: 0, a4: 1, a5: 0x6a99b4b1f77dd16f, x3: 0x21fb683ec44ec6e5, t: [0xffffffec407bd401, 0xffffffec3f0f2427, 0x8ff34785799e5d30, 0x8ff34785799e5d30]}
- name: dividers 1
  given: {a0: 0x70715439d4a0e73, a1: 0xffffffddc954797d, a2: 0x10b67, a3: 0x12a, a4: -37, a5: 0x9a, a6: 0xffffffff80000000, a7: 0x8000000000000000, s0: -1, s1: 0x9e3779b97f4a7c15, s2: -77, s3: 1, s4: 0x100000000, s5: 13}
  run: |
    C.BSTART.STD FALL
    remuw a3, a6, ->a2
    remuw a1, a7, ->a0
    remuw a5, a7, ->a4
    hl.div s0, s0, ->a2, a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    hl.divu a3, s2, ->a1, a2
    hl.div s3, zero, ->a4, a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    hl.divu a0, zero, ->a2, a3
    hl.div zero, s0, ->a3, a2
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    remuw a3, s0, ->a2
    div s0, a7, ->a3
    hl.div s2, s0, ->a0, a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    hl.divu a0, s2, ->a0, a4
    hl.divu a1, a7, ->a3, a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    div s4, zero, ->a1
    remuw a0, s2, ->a2
    hl.divu a4, a6, ->a3, a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    remuw a0, zero, ->a2
    hl.divu a5, s4, ->a1, a0
    div s4, s0, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    hl.divu a0, a6, ->a3, a2
    hl.divu a3, s5, ->a0, a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    hl.divu a2, s2, ->a4, a1
    div s4, s2, ->a2
    remuw a1, a6, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    div a7, s2, ->a1
    hl.div zero, s2, ->a0, a2
    remuw a2, s4, ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    div zero, s5, ->a3
    hl.divu a3, a6, ->a0, a1
    hl.div s4, s0, ->a2, a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0xffffffff00000000, a3: 0, a4: 0, a5: 0xcc623af878335581, x3: 0x1a98ef7f0f017f1}
- name: dividers 2
  given: {a0: 0xde6b5f6e62710c54, a1: 0x2c4c8e5d2e, a2: 0x3aaf5, a3: 0x621, a4: -39, a5: 0x8b, a6: 0xffffffff80000000, a7: -1, s0: 1, s1: 0x9e3779b97f4a7c15, s2: 0x8000000000000000, s3: 0x100000000, s4: -77, s5: 13}
  run: |
    C.BSTART.STD FALL
    remu a0, zero, ->a3
    mul a6, zero, ->a0
    remu a5, a7, ->a1
    remu a3, s0, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    hl.divw zero, a6, ->a0, a1
    remu a2, zero, ->a3
    remu a0, s2, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    hl.divw s2, a7, ->a4, a3
    mul zero, s3, ->a2
    hl.divw a6, a7, ->a1, a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    hl.divw s4, zero, ->a3, a4
    mul s4, s3, ->a2
    remu a0, zero, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    hl.divw a7, s2, ->a1, a2
    mul a7, zero, ->a4
    remu a4, s4, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    mul zero, s2, ->a4
    mul zero, s2, ->a1
    hl.divw a7, s0, ->a0, a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    mul zero, s2, ->a1
    hl.mulu a5, s5, ->a4, a0
    hl.mulu a0, zero, ->a3, a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    hl.divw a6, s0, ->a3, a4
    mul zero, s5, ->a2
    hl.mulu a2, a7, ->a0, a4
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    mul s2, s0, ->a4
    hl.divw s4, a7, ->a3, a2
    hl.mulu a5, s5, ->a0, a4
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    mul zero, zero, ->a1
    mul s5, s2, ->a4
    C.BSTOP
  expect: {a0: 0x4689735bb6426f97, a1: 0, a2: 0, a3: 77, a4: 0x8000000000000000, a5: 0x8ff34785799e5d48, x3: 0x59dbe900e168fcf3}
- name: dividers 3
  given: {a0: 0xd0bee8492e6c5e28, a1: 0xa5be27b5b3, a2: 0x3f69e, a3: 0xfffffffffffffe30, a4: 91, a5: 115, a6: 0xffffffff80000000, a7: -1, s0: -77, s1: 13, s2: 0x9e3779b97f4a7c15, s3: 0x100000000, s4: 0x8000000000000000, s5: 1}
  run: |
    C.BSTART.STD FALL
    remw a6, a7, ->a4
    divw s0, s0, ->a1
    remw s1, zero, ->a2
    remw a6, a6, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    remw s1, s3, ->a0
    divuw a4, s0, ->a0
    remw s1, zero, ->a3
    divuw a3, zero, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    remw a6, s4, ->a0
    remw s3, s4, ->a3
    divuw a4, a7, ->a4
    divu a3, a6, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    divw a7, a7, ->a0
    divw s1, s1, ->a2
    divuw a3, zero, ->a3
    divw s5, s5, ->a2
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    remw a7, s5, ->a4
    remw zero, zero, ->a2
    divuw a2, a7, ->a3
    divuw a5, s3, ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    divuw a1, a6, ->a1
    divw s3, s3, ->a3
    divw s0, s0, ->a2
    remw s1, s5, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    divu a0, s4, ->a3
    remw s3, zero, ->a0
    divw a7, s4, ->a3
    divu a3, s4, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    remw s4, zero, ->a2
    divw s1, a7, ->a1
    C.BSTOP
  expect: {a0: 0, a1: -13, a2: 0, a3: 0, a4: 0, a5: 0x538454127b096506, x3: 0xffffffff8000001e}
- name: dividers 4
  given: {a0: 0xc7b7216ad9a745a5, a1: 0x6b1e22e4ce, a2: 0x34120, a3: 0xf3, a4: 0x9e, a5: 7, a6: 0x100000000, a7: 1, s0: -77, s1: 0x9e3779b97f4a7c15, s2: 0x8000000000000000, s3: 13, s4: -1, s5: 0xffffffff80000000}
  run: |
    C.BSTART.STD FALL
    mulw a6, zero, ->a4
    hl.mul a7, s0, ->a2, a3
    mulu a3, s0, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    hl.mulu a1, a6, ->a0, a1
    mulw zero, s2, ->a4
    hl.mulu a4, zero, ->a3, a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    hl.mul s3, zero, ->a4, a0
    mulu a5, s0, ->a2
    hl.mul s4, s2, ->a1, a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    hl.mulu a4, s4, ->a1, a4
    hl.mul a7, a7, ->a2, a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    hl.mul zero, a6, ->a1, a3
    hl.mul zero, a7, ->a2, a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    hl.mul s2, zero, ->a0, a4
    mulw zero, s2, ->a3
    mulw zero, s0, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    mulu a5, s5, ->a0
    hl.mulu a0, s4, ->a3, a4
    mulu a5, zero, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    mulu a1, s3, ->a2
    mulu a2, s3, ->a4
    hl.mulu a1, s5, ->a0, a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    mulu a1, s4, ->a0
    hl.mulu a1, a7, ->a4, a2
    hl.mulu a2, zero, ->a0, a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    mulw a6, a7, ->a3
    hl.mulu a3, s2, ->a2, a4
    hl.mulu a1, zero, ->a0, a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    hl.mulu a1, zero, ->a1, a3
    hl.mul a6, s4, ->a4, a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: -1, a3: 0, a4: 0xffffffff00000000, a5: 0xcc623af8783354ee, x3: 0x2043708a8000006a}
- name: dividers 5
  given: {a0: 0x6894f83f28f69d40, a1: 0xffffffc1fdf4053c, a2: 0x47b96, a3: 0x7ac, a4: 0xae, a5: 49, a6: 0xffffffff80000000, a7: 0x100000000, s0: 0x9e3779b97f4a7c15, s1: 13, s2: 1, s3: -77, s4: -1, s5: 0x8000000000000000}
  run: |
    C.BSTART.STD FALL
    hl.mul a6, zero, ->a2, a2
    hl.mul a7, zero, ->a0, a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    remuw a3, zero, ->a3
    hl.mul s1, a7, ->a2, a0
    rem s1, s2, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    rem a6, a7, ->a0
    hl.mul s3, s4, ->a3, a1
    remu a1, s1, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    hl.mul s3, s3, ->a2, a2
    remuw a5, s4, ->a3
    remuw a5, a7, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    remu a3, zero, ->a3
    rem s4, s1, ->a4
    rem s2, a6, ->a1
    remu a2, s2, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    hl.mul s3, s5, ->a4, a4
    hl.mul zero, s3, ->a2, a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    rem s1, s2, ->a0
    remu a3, a6, ->a2
    remuw a3, s2, ->a1
    remuw a0, zero, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    remuw a5, s4, ->a2
    remuw a2, s5, ->a2
    remu a5, s1, ->a4
    remu a5, zero, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    hl.mul a6, s1, ->a2, a3
    hl.mul s4, zero, ->a0, a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    remu a1, s1, ->a0
    rem s3, s2, ->a3
    remu a3, zero, ->a4
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0xfffffff980000000, a3: 0, a4: 0, a5: 0x8ff34785799e5cee, x3: 0x5384541aed90a36a}
- name: dividers 6
  given: {a0: 0xa6f86c7b51615549, a1: 0xb9cbb5a1de, a2: 0x5872d, a3: 0xfffffffffffffe79, a4: 42, a5: 22, a6: 0xffffffff80000000, a7: 0x100000000, s0: 0x8000000000000000, s1: 13, s2: -77, s3: 0x9e3779b97f4a7c15, s4: 1, s5: -1}
  run: |
    C.BSTART.STD FALL
    remw zero, a6, ->a4
    mulw a7, s0, ->a1
    remw s1, s2, ->a0
    remw a7, s0, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    mulw a7, zero, ->a3
    divuw a0, a6, ->a0
    remw zero, a7, ->a4
    hl.divu a4, s4, ->a1, a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    hl.divu a3, s1, ->a3, a1
    mulw s5, s2, ->a4
    divuw a4, s0, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    divuw a0, a6, ->a0
    mulw a6, zero, ->a2
    remw s5, s2, ->a1
    divuw a2, s1, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    remw a6, s1, ->a4
    hl.divu a0, s5, ->a2, a3
    hl.divu a1, zero, ->a0, a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    mulw a6, s0, ->a2
    mulw s1, s0, ->a0
    remw s5, s5, ->a4
    hl.divu a4, a7, ->a3, a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    divuw a1, a7, ->a0
    divuw a5, zero, ->a2
    mulw s0, s1, ->a4
    divuw a3, s2, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    divuw a5, a6, ->a4
    remw zero, s5, ->a3
    divuw a0, a6, ->a1
    mulw a6, s1, ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    C.BSTOP
  expect: {a0: 0xffffffff80000000, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xf1bbcdcbfa53e0be, x3: 0xffffffff8000004f}
- name: dividers 7
  given: {a0: 0x4ebc9bb1f09e21cc, a1: 0x6f80c4614a, a2: 0x2c5ae, a3: 0x5c6, a4: 0xba, a5: 117, a6: 0x8000000000000000, a7: -1, s0: 0xffffffff80000000, s1: 0x100000000, s2: 0x9e3779b97f4a7c15, s3: -77, s4: 1, s5: 13}
  run: |
    C.BSTART.STD FALL
    div zero, zero, ->a2
    div a6, a7, ->a3
    div a6, s0, ->a1
    div a7, s1, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    hl.div s0, zero, ->a2, a3
    div s0, s3, ->a4
    hl.div a7, a6, ->a0, a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    hl.div a7, a6, ->a2, a4
    mulu a5, zero, ->a3
    hl.div s4, a7, ->a0, a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    mulu a5, zero, ->a4
    divu a5, s0, ->a3
    div s3, s5, ->a2
    divu a3, s1, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    hl.div s4, s0, ->a4, a1
    divu a5, s0, ->a0
    div a7, s5, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    divu a0, a7, ->a2
    div s5, s3, ->a1
    hl.div s5, a6, ->a3, a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    divu a3, a7, ->a2
    divu a2, zero, ->a4
    divu a2, zero, ->a3
    mulu a5, s4, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    mulu a5, s5, ->a4
    mulu a4, zero, ->a2
    hl.div s1, s1, ->a0, a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    mulu a2, s5, ->a2
    div a6, a6, ->a4
    mulu a0, s1, ->a0
    C.BSTOP
  expect: {a0: 0x100000000, a1: 0xb54cda58fbbee8f3, a2: 0, a3: 0, a4: 1, a5: 0xf1bbcdcbfa53e11d, x3: 0x73051f49bce29958}
- name: dividers 8
  given: {a0: 0x330637b857698302, a1: 0x719f901b11, a2: 0xfffffffffffd0106, a3: 0xfffffffffffffed6, a4: 53, a5: 106, a6: -77, a7: 0x100000000, s0: 13, s1: 1, s2: 0x9e3779b97f4a7c15, s3: 0x8000000000000000, s4: 0xffffffff80000000, s5: -1}
  run: |
    C.BSTART.STD FALL
    mul a6, a6, ->a0
    divw a7, zero, ->a4
    remu a3, s0, ->a2
    mul a6, s1, ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    mul a6, zero, ->a2
    divw a7, a6, ->a0
    remu a2, s0, ->a4
    remu a5, s3, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    remu a1, a6, ->a1
    divw s3, s0, ->a3
    mul a7, s0, ->a2
    mul zero, s3, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    divw s0, zero, ->a2
    remu a1, s4, ->a3
    remu a5, a6, ->a4
    mul s0, s5, ->a2
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    mul a7, s3, ->a3
    remu a4, s3, ->a3
    divw s3, s1, ->a4
    divw s0, zero, ->a3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    mul a7, a7, ->a3
    mul s3, s3, ->a4
    mul a6, a6, ->a1
    mul s1, s0, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    hl.divu a5, a6, ->a2, a2
    mul zero, a7, ->a4
    remu a4, s1, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    divw s0, s4, ->a0
    hl.divu a4, s0, ->a1, a4
    remu a3, s0, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xf1bbcdcbfa53e112, x3: 0xea99b4bef77de9ee}
- name: dividers 9
  given: {a0: 0xf226f2c7e5750e2d, a1: 0xfffffffba54b7d32, a2: 0xffffffffffff5a7d, a3: 0xfffffffffffffcf5, a4: 0x87, a5: 0xda, a6: 1, a7: -1, s0: 0xffffffff80000000, s1: -77, s2: 0x8000000000000000, s3: 0x9e3779b97f4a7c15, s4: 0x100000000, s5: 13}
  run: |
    C.BSTART.STD FALL
    rem a6, a7, ->a2
    hl.mulu a4, s0, ->a0, a4
    hl.divw s1, s2, ->a1, a0
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    hl.divw s2, zero, ->a0, a0
    hl.divw s4, a6, ->a4, a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    remuw a1, s4, ->a0
    rem s1, zero, ->a2
    hl.mulu a0, s1, ->a4, a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    hl.divw zero, s2, ->a1, a0
    hl.mulu a1, a7, ->a2, a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    rem a6, s2, ->a0
    hl.divw a7, s1, ->a1, a4
    hl.divw s1, a6, ->a2, a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    rem a6, s0, ->a1
    remuw a5, zero, ->a0
    hl.mulu a0, a7, ->a4, a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    hl.mulu a2, s4, ->a1, a2
    remuw a2, a7, ->a4
    rem a7, s5, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    hl.mulu a5, zero, ->a3, a0
    hl.divw s4, s0, ->a3, a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    hl.mulu a5, s0, ->a3, a2
    remuw a1, s2, ->a0
    hl.mulu a5, s5, ->a1, a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    hl.mulu a5, a7, ->a0, a3
    hl.divw a6, s1, ->a4, a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    hl.mulu a5, zero, ->a3, a0
    remuw a4, s2, ->a1
    rem s2, zero, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    rem a6, zero, ->a3
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 1, a3: 1, a4: 0x8000000000000000, a5: 0xcc623af8783355c1, x3: 0xbb1b501ab42cdb22}
- name: floating chains 1
  tags: [numeric-profile]
  given: {a0: 0x90e99bb61b686ea9, a1: 0x981fc133e9, a2: 0xb8898, a3: 0xfffffffffffffe1e, a4: -4, a5: 0xc0, a6: 0x9e3779b97f4a7c15, a7: 0xc0e00000, s0: 0x3f800001, s1: 0xbf800000, s2: 0x403ffffb, s3: 0x3f90004d}
  run: |
    C.BSTART.SYS FALL
    ssrget CORE_STATE, ->a3
    fmul.fs zero, zero, ->t
    fmul.fs t#1, zero, ->a1
    ssrget CORE_STATE, ->a4
    ssrget CORE_STATE, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    ssrget CORE_STATE, ->a0
    fmul.fs a7, zero, ->t
    fmul.fs t#1, s0, ->a4
    ssrget CORE_STATE, ->a2
    ssrget CORE_STATE, ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrget CORE_STATE, ->a4
    fdiv.fs s1, zero, ->t
    fsub.fs t#1, a7, ->a1
    fdiv.fs s2, s2, ->t
    fsub.fs t#1, s2, ->a3
    ssrget CORE_STATE, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    fdiv.fs a7, zero, ->t
    fsub.fs t#1, zero, ->a3
    fdiv.fs s3, zero, ->t
    fsub.fs t#1, a7, ->a4
    fdiv.fs zero, a7, ->t
    fsub.fs t#1, zero, ->a2
    fmul.fs s0, a7, ->t
    fmul.fs t#1, zero, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    ssrget CORE_STATE, ->a4
    ssrget CORE_STATE, ->a3
    fmul.fs a7, s1, ->t
    fmul.fs t#1, s2, ->a2
    fdiv.fs s1, zero, ->t
    fsub.fs t#1, s1, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x80000000, a1: 0xff800000, a2: 0xff800000, a3: 0x1200000000, a4: 0x1200000000, a5: 0x1715609f7c746d29, x3: 0x2afe000000, t: [0xff800000, 0x40e00000, 0xc0e00002, 0x80000000], flags: divide-by-zero inexact}
- name: floating chains 2
  tags: [numeric-profile]
  given: {a0: 0xe190fb8bf1d39d13, a1: 0x24243dd6e6, a2: 0x619e5, a3: 0xfffffffffffffeae, a4: 0xaf, a5: 0xac, a6: 0x800000, a7: 0x403ffffb, s0: 0x3f800001, s1: 0x9e3779b97f4a7c15, s2: 0x3f90004d, s3: 0xc0e00000, s4: 0xbf800000}
  run: |
    C.BSTART.SYS FALL
    hl.ssrget CORE_STATE, ->a3
    hl.ssrget CORE_STATE, ->a1
    fadd.fs a6, a7, ->ra
    fmul.fs ra, s0, ->a0
    fmul.fs s0, a6, ->ra
    fadd.fs ra, s0, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    fmul.fs s2, a6, ->ra
    fadd.fs ra, s3, ->a0
    hl.ssrget CORE_STATE, ->a3
    fadd.fs s3, a6, ->ra
    fmul.fs ra, s4, ->a2
    fmul.fs a6, a6, ->ra
    fadd.fs ra, s4, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    fadd.fs s3, a6, ->ra
    fmul.fs ra, a6, ->a0
    fmul.fs s3, a6, ->ra
    fadd.fs ra, a7, ->a3
    hl.ssrget CORE_STATE, ->a2
    fadd.fs a7, s3, ->ra
    fmul.fs ra, s4, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    fadd.fs a6, s0, ->ra
    fmul.fs ra, s3, ->a3
    fmul.fs s3, a6, ->ra
    fadd.fs ra, s4, ->a0
    fadd.fs a6, s2, ->ra
    fmul.fs ra, s4, ->a4
    fmul.fs s3, s0, ->ra
    fadd.fs ra, s4, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    hl.ssrget CORE_STATE, ->a2
    hl.ssrget CORE_STATE, ->a0
    fadd.fs a7, a7, ->ra
    fmul.fs ra, s2, ->a1
    fmul.fs s4, s2, ->ra
    fadd.fs ra, a6, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0x1800000000, a1: 0x40d8006e, a2: 0x1800000000, a3: 0xbf90004d, a4: 0xbf90004d, a5: 0x1715609f7c746d15, ra: 0xbf90004d, x3: 0x5f44f80105, flags: underflow inexact}
- name: floating chains 3
  tags: [numeric-profile]
  given: {a0: 0xd7afb8e17f4c49fd, a1: 0x3770570c69, a2: 0x98c01, a3: 0x94f, a4: -34, a5: 0xf9, a6: 0x3f800001, a7: 0x403ffffb, s0: 0xc0e00000, s1: 0x2000000000, s2: 0x4000000000, s3: 0x6000000000, s4: 0xbf800000, s5: 0x3f90004d, s6: 0x9e3779b97f4a7c15, s7: 0x7f7fffff}
  run: |
    C.BSTART.SYS FALL
    fmul.fs a6, a7, ->ra
    fmul.fs ra, s0, ->a4
    ssrswap s1, CORE_STATE, ->zero
    ssrswap s2, CORE_STATE, ->zero
    ssrswap s3, CORE_STATE, ->zero
    ssrswap zero, CORE_STATE, ->zero
    ssrswap s3, CORE_STATE, ->zero
    fdiv.fs s4, a6, ->ra
    fsub.fs ra, s0, ->a1
    fdiv.fs s5, s4, ->ra
    fsub.fs ra, a6, ->a0
    fdiv.fs a6, s0, ->ra
    fsub.fs ra, s5, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s6, ->a5
    fmul.fs a7, s7, ->ra
    fmul.fs ra, s4, ->a3
    fmul.fs a7, a7, ->ra
    fmul.fs ra, s0, ->a0
    fmul.fs s7, s0, ->ra
    fmul.fs ra, a7, ->a2
    fmul.fs s4, s4, ->ra
    fmul.fs ra, a7, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s6, ->a5
    fmul.fs a7, s5, ->ra
    fmul.fs ra, a6, ->a3
    fmul.fs s0, s0, ->ra
    fmul.fs ra, s5, ->a1
    fdiv.fs s0, s0, ->ra
    fsub.fs ra, a7, ->a3
    ssrswap zero, CORE_STATE, ->zero
    fmul.fs s7, s4, ->ra
    fmul.fs ra, s0, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s6, ->a5
    fmul.fs s7, a6, ->ra
    fmul.fs ra, s4, ->a3
    fmul.fs s5, a7, ->ra
    fmul.fs ra, s5, ->a4
    C.BSTOP
  expect: {a0: 0xc27bfff2, a1: 0x425c8075, a2: 0x7f800000, a3: 0xff800000, a4: 0x407300fe, a5: 0xdaa66d2c7ddf7538, ra: 0x4058006e, x3: 0x705aac9ea, flags: overflow inexact}
- name: floating chains 4
  tags: [numeric-profile]
  given: {a0: 0xa979432a22db77a9, a1: 0x4ebe1f9b90, a2: 0xb7f2d, a3: 0x453, a4: -49, a5: 121, a6: 0x6000000000, a7: 0x4000000000, s0: 0x3f800001, s1: 0xc0e00000, s2: 0x3f90004d, s3: 0xbf800000, s4: 0x403ffffb, s5: 0x9e3779b97f4a7c15, s6: 0x2000000000}
  run: |
    C.BSTART.SYS FALL
    hl.ssrset a6, CORE_STATE
    hl.ssrset a7, CORE_STATE
    fadd.fs s0, zero, ->t
    fmul.fs t#1, s1, ->a3
    fadd.fs s2, s0, ->ra
    fsub.fs ra, s3, ->a1
    fadd.fs s0, s4, ->t
    fmul.fs t#1, s3, ->a4
    hl.ssrset a6, CORE_STATE
    fadd.fs s3, s1, ->t
    fmul.fs t#1, s1, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s5, ->a5
    fadd.fs s4, s3, ->t
    fmul.fs t#1, s4, ->a4
    hl.ssrset a7, CORE_STATE
    hl.ssrset zero, CORE_STATE
    fadd.fs s0, s1, ->ra
    fsub.fs ra, s3, ->a2
    hl.ssrset a6, CORE_STATE
    fadd.fs s2, s4, ->ra
    fsub.fs ra, zero, ->a0
    hl.ssrset s6, CORE_STATE
    fadd.fs s2, s1, ->ra
    fsub.fs ra, s0, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s5, ->a5
    fadd.fs s2, s4, ->ra
    fsub.fs ra, s0, ->a1
    fadd.fs s2, s3, ->t
    fmul.fs t#1, s0, ->a4
    fadd.fs s4, s3, ->t
    fmul.fs t#1, s0, ->a3
    fadd.fs s3, s0, ->t
    fmul.fs t#1, s2, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s5, ->a5
    fadd.fs s2, s1, ->t
    fmul.fs t#1, s3, ->a0
    C.BSTOP
  expect: {a0: 0x40bbffed, a1: 0x4048001f, a2: 0x3410004d, a3: 0x3ffffff7, a4: 0x3e000269, a5: 0xdaa66d2c7ddf74b8, ra: 0x40840010, x3: 0x4f92002e1, t: [0xc0bbffed, 0x34000000, 0x3ffffff6, 0x3e000268], rounding: RDN, flags: inexact}
- name: floating chains 5
  tags: [numeric-profile]
  given: {a0: 0x2fc9412fa85cb631, a1: 0xffffffe8680fd017, a2: 0xfffffffffffd24a9, a3: 0x406, a4: 7, a5: 0x8c, a6: 0x3f800001, a7: 0x3f90004d, s0: 0xbf800000, s1: 0x9e3779b97f4a7c15, s2: 0x6000000000, s3: 0xc0e00000, s4: 0x2000000000, s5: 0x403ffffb, s6: 0x4000000000}
  run: |
    C.BSTART.SYS FALL
    fadd.fs a6, zero, ->t
    fadd.fs t#1, a6, ->a0
    fadd.fs a7, s0, ->t
    fadd.fs t#1, a7, ->a3
    fadd.fs s0, zero, ->t
    fadd.fs t#1, a7, ->a1
    fdiv.fs s0, zero, ->ra
    fmul.fs ra, s0, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ssrswap s2, CORE_STATE, ->a0
    fadd.fs a6, s0, ->t
    fadd.fs t#1, s3, ->a3
    ssrswap s4, CORE_STATE, ->a4
    fadd.fs a6, s0, ->t
    fadd.fs t#1, zero, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    fdiv.fs zero, a7, ->ra
    fmul.fs ra, zero, ->a2
    fdiv.fs s3, a6, ->ra
    fmul.fs ra, s5, ->a0
    ssrswap s6, CORE_STATE, ->a3
    ssrswap s2, CORE_STATE, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    fadd.fs zero, a6, ->t
    fadd.fs t#1, s0, ->a3
    fadd.fs s0, a6, ->t
    fadd.fs t#1, s5, ->a0
    fadd.fs zero, a6, ->t
    fadd.fs t#1, s5, ->a4
    fdiv.fs s5, a7, ->ra
    fmul.fs ra, zero, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    fadd.fs s3, s5, ->t
    fadd.fs t#1, s3, ->a2
    fadd.fs s5, a6, ->t
    fadd.fs t#1, s3, ->a3
    fdiv.fs zero, a7, ->ra
    fmul.fs ra, s5, ->a0
    fdiv.fs a6, a7, ->ra
    fmul.fs ra, a6, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0x4000000000, a2: 0xc1300001, a3: 0xc0400005, a4: 0x3f638dc1, a5: 0x1715609f7c746cf5, ra: 0x3f638dc0, x3: 0xe7693b90ba, t: [0x407ffffb, 0xc0800002, 0x3f800001, 0x34000000], rounding: RTZ, flags: inexact}
- name: floating chains 6
  tags: [numeric-profile]
  given: {a0: 0x41e1d784c6587900, a1: 0x86d3c680fc, a2: 0x7d935, a3: 0x432, a4: 126, a5: 120, a6: 0x3f90004d, a7: 0xc0e00000, s0: 0x403ffffb, s1: 0xbf800000, s2: 0x3f800001, s3: 0x800000, s4: 0x9e3779b97f4a7c15, s5: 0x6000000000, s6: 0x2000000000, s7: 0x4000000000}
  run: |
    C.BSTART.SYS FALL
    ssrset zero, CORE_STATE
    fmul.fs a6, a6, ->ra
    fsub.fs ra, a6, ->a3
    fmul.fs a7, a6, ->ra
    fsub.fs ra, s0, ->a1
    ssrset zero, CORE_STATE
    fmul.fs a6, s1, ->ra
    fsub.fs ra, s1, ->a0
    fmul.fs s2, s3, ->ra
    fsub.fs ra, a7, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s4, ->a5
    ssrset s5, CORE_STATE
    fmul.fs s0, a6, ->ra
    fsub.fs ra, s0, ->a1
    fmul.fs a7, s1, ->ra
    fsub.fs ra, a7, ->a3
    ssrset s6, CORE_STATE
    fmul.fs s3, s2, ->t
    fadd.fs t#1, s0, ->a4
    ssrset zero, CORE_STATE
    ssrset s7, CORE_STATE
    fmul.fs a6, s1, ->ra
    fsub.fs ra, s1, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s4, ->a5
    fmul.fs a6, a6, ->t
    fadd.fs t#1, s1, ->a4
    fmul.fs a7, a6, ->t
    fadd.fs t#1, a7, ->a0
    fmul.fs a6, s1, ->t
    fadd.fs t#1, s3, ->a2
    fmul.fs a6, s1, ->ra
    fsub.fs ra, s3, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    fmul.fs s3, s2, ->ra
    fsub.fs ra, a7, ->a4
    fmul.fs s3, s1, ->ra
    fsub.fs ra, s1, ->a3
    C.BSTOP
  expect: {a0: 0xc16e0043, a1: 0x3ec00390, a2: 0xbf90004c, a3: 0x3f800000, a4: 0x40e00001, a5: 0xdaa66d2c7ddf74b7, ra: 0x80800000, x3: 0x5fb940f31, t: [0xbf90004d, 0xc0fc0086, 0x3fa200ae, 0x800001], rounding: RUP, flags: inexact}
- name: floating chains 7
  tags: [numeric-profile]
  given: {a0: 0xfddd6a0b90c757a7, a1: 0xbae8f3af7a, a2: 0xb2256, a3: 0xb53, a4: -5, a5: 16, a6: 0x3f90004d, a7: 0x800000, s0: 0x403ffffb, s1: 0xbf800000, s2: 0x9e3779b97f4a7c15, s3: 0xc0e00000, s4: 0x3f800001}
  run: |
    C.BSTART.SYS FALL
    fadd.fs a6, a6, ->t
    fsub.fs t#1, a6, ->a2
    fadd.fs a7, a6, ->t
    fsub.fs t#1, s0, ->a1
    ssrget CORE_STATE, ->a4
    fdiv.fs a7, s0, ->t
    fmul.fs t#1, s1, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    fadd.fs s1, s3, ->t
    fsub.fs t#1, s3, ->a1
    ssrget CORE_STATE, ->a3
    fadd.fs s4, a6, ->t
    fsub.fs t#1, a6, ->a4
    fadd.fs s3, s0, ->t
    fsub.fs t#1, s1, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    ssrget CORE_STATE, ->a0
    fdiv.fs a7, s0, ->t
    fmul.fs t#1, s0, ->a3
    ssrget CORE_STATE, ->a4
    ssrget CORE_STATE, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    fadd.fs a7, s3, ->t
    fsub.fs t#1, s3, ->a2
    fdiv.fs s1, s4, ->t
    fmul.fs t#1, a6, ->a0
    fdiv.fs a6, a6, ->t
    fmul.fs t#1, s4, ->a4
    fdiv.fs s4, s0, ->t
    fmul.fs t#1, a7, ->a0
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    ssrget CORE_STATE, ->a1
    fdiv.fs a7, s0, ->t
    fmul.fs t#1, s4, ->a0
    ssrget CORE_STATE, ->a3
    fdiv.fs a7, a7, ->t
    fmul.fs t#1, s3, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    C.BSTOP
  expect: {a0: 0x2aaaac, a1: 0x1800000000, a2: 0xc0e00000, a3: 0x1800000000, a4: 0x3f800001, a5: 0x1715609f7c746c79, x3: 0x9440200001, t: [0x3f800000, 0x2aaaac, 0x3eaaaab0, 0x3f800000], flags: underflow inexact}
- name: floating chains 8
  tags: [numeric-profile]
  given: {a0: 0x5cce39a25578a4b7, a1: 0x41e6eab0f5, a2: 0x7b717, a3: 0x6d3, a4: 31, a5: 22, a6: 0x3f90004d, a7: 0xc0e00000, s0: 0x403ffffb, s1: 0x9e3779b97f4a7c15, s2: 0x7f7fffff, s3: 0x3f800001, s4: 0xbf800000}
  run: |
    C.BSTART.SYS FALL
    fdiv.fs a6, a7, ->ra
    fadd.fs ra, s0, ->a4
    (hl.ssrget CORE_STATE, ->a1)*2
    hl.ssrget CORE_STATE, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    fdiv.fs s0, s2, ->ra
    fadd.fs ra, a7, ->a0
    fmul.fs s3, s2, ->t
    fsub.fs t#1, a7, ->a2
    fdiv.fs a7, a6, ->ra
    fadd.fs ra, a6, ->a3
    fmul.fs a7, a7, ->t
    fsub.fs t#1, s0, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    fdiv.fs a6, s2, ->ra
    fadd.fs ra, s2, ->a1
    hl.ssrget CORE_STATE, ->a4
    fmul.fs s2, a7, ->t
    fsub.fs t#1, s0, ->a3
    fdiv.fs a6, s2, ->ra
    fadd.fs ra, s0, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    hl.ssrget CORE_STATE, ->a3
    fmul.fs a6, a6, ->t
    fsub.fs t#1, s0, ->a2
    hl.ssrget CORE_STATE, ->a1
    fmul.fs a7, s3, ->t
    fsub.fs t#1, a6, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    fmul.fs s4, s4, ->t
    fsub.fs t#1, s2, ->a0
    fmul.fs a7, s3, ->t
    fsub.fs t#1, s3, ->a3
    fmul.fs a6, s3, ->t
    fsub.fs t#1, s3, ->a2
    fmul.fs s0, s3, ->t
    fsub.fs t#1, a6, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0xff7fffff, a1: 0x3fefffab, a2: 0x3e000268, a3: 0xc1000001, a4: 0xc102000b, a5: 0x1715609f7c746c7f, ra: 0x240013, x3: 0x7c0200d426, t: [0x403ffffc, 0x3f90004e, 0xc0e00002, 0x3f800000], flags: overflow underflow inexact}
- name: floating chains 9
  tags: [numeric-profile]
  given: {a0: 0x58061d32cfb53d5a, a1: 0xffffffcb51a25598, a2: 0x25518, a3: 0xa9d, a4: 46, a5: 50, a6: 0xbf800000, a7: 0x3f90004d, s0: 0x7f7fffff, s1: 0x3f800001, s2: 0x403ffffb, s3: 0xc0e00000, s4: 0x9e3779b97f4a7c15, s5: 0x4000000000, s6: 0x6000000000}
  run: |
    C.BSTART.SYS FALL
    fadd.fs a6, a7, ->ra
    fadd.fs ra, s0, ->a1
    fdiv.fs s1, s2, ->t
    fadd.fs t#1, s2, ->a2
    hl.ssrset zero, CORE_STATE
    fadd.fs s2, a6, ->ra
    fadd.fs ra, s1, ->a3
    hl.ssrset zero, CORE_STATE
    fdiv.fs s3, s1, ->t
    fadd.fs t#1, a6, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    hl.ssrset s5, CORE_STATE
    fadd.fs s3, a7, ->ra
    fadd.fs ra, s2, ->a0
    fadd.fs s2, s0, ->ra
    fadd.fs ra, s2, ->a3
    fdiv.fs s3, a6, ->t
    fadd.fs t#1, s0, ->a2
    fdiv.fs a7, a6, ->t
    fadd.fs t#1, a6, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s4, ->a5
    fdiv.fs s3, s2, ->t
    fadd.fs t#1, a6, ->a4
    hl.ssrset s5, CORE_STATE
    hl.ssrset s6, CORE_STATE
    fdiv.fs a6, s2, ->t
    fadd.fs t#1, s0, ->a1
    fadd.fs s3, s3, ->ra
    fadd.fs ra, a7, ->a2
    fdiv.fs s1, s3, ->t
    fadd.fs t#1, a7, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    fadd.fs a7, a6, ->ra
    fadd.fs ra, a6, ->a0
    fadd.fs s1, s1, ->ra
    fadd.fs ra, a6, ->a1
    fdiv.fs s1, s2, ->t
    fadd.fs t#1, s2, ->a2
    C.BSTOP
  expect: {a0: 0xbf5fff66, a1: 0x3f800002, a2: 0x40555551, a3: 0x7f800000, a4: 0xc0555559, a5: 0xdaa66d2c7ddf7471, ra: 0x40000001, x3: 0x680f418ea, t: [0x3eaaaab0, 0xbe124925, 0xbeaaaaaf, 0xc0155559], rounding: RTZ, flags: inexact}
- name: accesses 1
  given: {a0: 0x7a642aac07f0d7af, a1: 0x47f3cff2ec, a2: 0x39eed, a3: 0x822, a4: 15, a5: 0xd8, a6: 0x448, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: 62b0cfca3c16ed8c a2ad9b152d083524 5d44bd59e1373f06 b4a55bc6769ed8f1 8d85648b946609a0 b6dfab68405ac782}}
  run: |
    C.BSTART.STD FALL
    sdi a5, [a6, 0]
    ldi [a7, 0], ->a1
    ldi [a7, 0], ->a3
    ldi [a6, 0], ->a4
    ldi [a7, 0], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a4
    lw.xor [a6], a3, ->a0
    sdi a1, [a6, 0]
    ldi [a7, 0], ->a2
    ldi [a7, 0], ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a4
    ldi [a7, 0], ->a2
    ldi [a6, 1], ->a1
    sdi a1, [a7, 0]
    ldi [a7, 1], ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lw.xor [a6], a2, ->a2
    ldi [a7, 0], ->a0
    sdi a0, [a6, 0]
    lw.xor [a7], a2, ->a4
    ldi [a7, 0], ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a2
    (sdi a5, [a7, 0])*2
    ldi [a7, 0], ->a0
    sdi a2, [a7, 0]
    sdi a0, [a7, 0]
    ldi [a7, 0], ->a1
    sdi a1, [a6, 0]
    sdi a1, [a7, 0]
    ldi [a7, 0], ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lw.xor [a7], a3, ->a4
    ldi [a6, 1], ->a1
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a4
    ldi [a6, 0], ->a3
    lw.xor [a6], a3, ->a0
    sdi a3, [a6, 0]
    ldi [a7, 0], ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a4
    lw.xor [a7], a3, ->a2
    sdi a5, [a6, 0]
    ldi [a6, 0], ->a1
    ldi [a7, 1], ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a3
    lw.xor [a6], a5, ->a2
    sdi a2, [a7, 0]
    lw.xor [a7], a1, ->a1
    ldi [a6, 0], ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a4
    ldi [a6, 0], ->a0
    ldi [a6, 1], ->a0
    ldi [a7, 0], ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lw.xor [a7], a4, ->a1
    ldi [a6, 1], ->a3
    lw.xor [a7], a5, ->a2
    ldi [a6, 0], ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a3
    ldi [a7, 0], ->a0
    C.BSTOP
  expect: {a0: 0xf8e8d9aa, a1: 0, a2: 0, a3: 0x53845412815a84eb, a4: 0x53845412815a84eb, a5: 0xcc623af8783355bf, x3: 0x1d6b7840268b6d2b, memory: {0x438: aad9e8f800000000, 0x448: eb845a8112548453}}
- name: accesses 2
  given: {a0: 0xe79d491f20ae7079, a1: 0xa7b310fe, a2: 0x8d3d3, a3: 0xfffffffffffffebf, a4: -42, a5: 27, a6: 0x448, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: b155b431e24b3aa4 29cd3567ba532227 b3ec75cac81811e1 6dae5a9b39bce470 fe905fc9b07958ef 9a95f2ff16db5b62}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a6, 0], ->a1, a0
    sdi a0, [a7, 0]
    hl.sdip a5, a3, [a6, 0]
    sdi a0, [a7, 0]
    hl.ldip [a6, 0], ->a2, a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    hl.ldip [a7, 0], ->a2, a4
    hl.sdip a5, a4, [a6, 0]
    sdi a4, [a6, 0]
    ldi [a6, 0], ->a0
    hl.sdip a1, a2, [a6, 0]
    hl.sdip a5, a1, [a6, 0]
    hl.ldip [a7, 0], ->a2, a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    hl.ldip [a7, 0], ->a3, a4
    hl.ldip [a7, 0], ->a3, a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a1
    hl.ldip [a7, 0], ->a0, a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    hl.ldip [a6, 0], ->a2, a4
    ldi [a7, 0], ->a0
    hl.sdip a5, a5, [a6, 0]
    sdi a0, [a6, 0]
    sdi a5, [a7, 0]
    hl.ldip [a7, 0], ->a3, a2
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    hl.ldip [a6, 0], ->a4, a3
    hl.ldip [a6, 0], ->a2, a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi a5, [a6, 0]
    sdi a1, [a6, 0]
    sdi a0, [a7, 0]
    sdi a3, [a7, 0]
    hl.sdip a4, a1, [a7, 0]
    ldi [a6, 0], ->a1
    ldi [a7, 0], ->a4
    sdi a4, [a6, 0]
    sdi a5, [a6, 0]
    sdi a2, [a6, 0]
    ldi [a7, 0], ->a0
    hl.sdip a4, a4, [a6, 0]
    hl.ldip [a6, 0], ->a2, a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sdi a5, [a7, 0]
    hl.ldip [a7, 0], ->a0, a2
    sdi a2, [a6, 0]
    hl.sdip a0, a5, [a6, 0]
    hl.sdip a2, a0, [a6, 0]
    hl.sdip a5, a2, [a7, 0]
    hl.ldip [a6, 0], ->a3, a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    hl.sdip a1, a1, [a6, 0]
    hl.sdip a1, a2, [a6, 0]
    ldi [a6, 0], ->a0
    hl.ldip [a7, 0], ->a4, a1
    ldi [a7, 0], ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sdi a4, [a7, 0]
    sdi a5, [a7, 0]
    sdi a3, [a6, 0]
    hl.ldip [a7, 0], ->a4, a1
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a0
    hl.sdip a1, a3, [a7, 0]
    ldi [a7, 0], ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a2, [a6, 0]
    C.BSTOP
  expect: {a0: 0x78dde6e5fd29f06f, a1: 0x78dde6e5fd29f06f, a2: 0x78dde6e5fd29f06f, a3: 0x538454127b0964ae, a4: 0x8ff34785799e5cd8, a5: 0x2e2ac13ef8e8d8ed, x3: 0x78b144da2a0fc077, memory: {0x438: 6ff029fde5e6dd78 ae64097b12548453 6ff029fde5e6dd78 6ff029fde5e6dd78}}
- name: accesses 3
  given: {a0: 0xf4d7b24b170c6807, a1: 0x23ebfd560f, a2: 0x89990, a3: 0x2fb, a4: -47, a5: 7, a6: 0x440, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: 3e8ef7c50671363d 259d0487d65c1646 15fead30c63f5780 edeb2addeab1d3a6 be2dbd45cdcb5efa d5e92723b2af0797}}
  run: |
    C.BSTART.STD FALL
    ld.add [a6], a3, ->a0
    ldi [a7, 0], ->a2
    ld.add [a7], a2, ->a3
    sdi a4, [a7, 0]
    sdi a3, [a6, 0]
    ld.add [a7], a4, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a0, [a7, 0]
    sdi a2, [a7, 0]
    sdi a5, [a6, 1]
    ldi [a6, 0], ->a3
    sdi a4, [a7, 1]
    sdi a0, [a6, 0]
    ldi [a6, 0], ->a1
    ld.add [a7], a3, ->a2
    ldi [a7, 0], ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a3
    sdi a5, [a7, 0]
    sdi a2, [a6, 0]
    ld.add [a7], a3, ->a4
    ldi [a6, 0], ->a1
    ld.add [a6], a3, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ld.add [a6], a5, ->a1
    sdi a3, [a7, 0]
    ldi [a7, 0], ->a0
    ldi [a7, 0], ->a4
    ldi [a7, 0], ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a3, [a7, 0]
    ldi [a7, 0], ->a4
    sdi a1, [a7, 0]
    sdi a5, [a6, 0]
    sdi a4, [a6, 0]
    ld.add [a7], a3, ->a3
    sdi a0, [a7, 0]
    ld.add [a7], a3, ->a0
    ldi [a6, 0], ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ld.add [a6], a5, ->a0
    ldi [a7, 0], ->a2
    ld.add [a6], a1, ->a3
    ldi [a6, 0], ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi a3, [a6, 1]
    ld.add [a7], a4, ->a2
    ld.add [a7], a5, ->a0
    ldi [a7, 0], ->a3
    ld.add [a7], a3, ->a2
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ld.add [a6], a3, ->a2
    ld.add [a7], a2, ->a4
    (ldi [a6, 0], ->a3)*2
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a4
    sdi a0, [a6, 1]
    ldi [a6, 0], ->a0
    sdi a0, [a7, 1]
    ld.add [a6], a0, ->a1
    sdi a1, [a7, 0]
    sdi a1, [a6, 0]
    ldi [a6, 0], ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a4, [a6, 0]
    sdi a1, [a7, 1]
    ld.add [a6], a2, ->a3
    ld.add [a6], a2, ->a2
    C.BSTOP
  expect: {a0: 0xaaef8749bfcdffdd, a1: 0xaaef8749bfcdffdd, a2: 0xb7a9001be51fcbf1, a3: 0xcb978d22551cc14, a4: 0xcb978d22551cc14, a5: 0x8ff34785799e5cc4, x3: 0xab78c866521f36f4, memory: {0x430: ddffcdbf4987efaa ddffcdbf4987efaa cecbeda465879862 b2e3c4692f177dac}}
- name: accesses 4
  given: {a0: 0x5601b047142aa3d, a1: 0xfffffffa3d001169, a2: 0xb75ad, a3: 0x5d7, a4: 83, a5: 0xe3, a6: 0x440, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 80467577675caaaf 496c2cbe7e3319b2 9a78fdaca5735b8c f434a3d4dfc12aff 257b1317f588cae2 cf3aa6ce0ded8439}}
  run: |
    C.BSTART.STD FALL
    sdi a0, [a6, 0]
    ldi [a7, 0], ->a2
    ldi [a7, 0], ->a3
    lwi [a6, 1], ->a0
    ldi [a7, 0], ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi a1, [a6, 0]
    lwi [a6, 1], ->a4
    lwi [a6, 1], ->a1
    ldi [a6, 0], ->a0
    sdi zero, [a6, 0]
    sdi a3, [a7, 0]
    lwi [a7, 1], ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sdi zero, [a7, 0]
    ldi [a7, 0], ->a0
    lwi [a7, 1], ->a2
    sdi zero, [a6, 0]
    sdi zero, [a7, 0]
    sdi zero, [a6, 0]
    lwi [a6, 1], ->a3
    sdi zero, [a6, 0]
    sdi a4, [a7, 0]
    lwi [a7, 1], ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi a4, [a6, 0]
    ldi [a7, 0], ->a1
    ldi [a7, 0], ->a4
    sdi zero, [a6, 0]
    sdi a4, [a6, 0]
    ldi [a7, 0], ->a0
    ldi [a6, 0], ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sdi zero, [a7, 0]
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a2
    lwi [a6, 0], ->a4
    ldi [a7, 0], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sdi zero, [a6, 0]
    sdi a3, [a7, 0]
    ldi [a7, 0], ->a0
    sdi zero, [a6, 0]
    lwi [a7, 0], ->a2
    sdi a3, [a7, 0]
    lwi [a6, 1], ->a1
    sdi a5, [a7, 0]
    lwi [a6, 1], ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi zero, [a7, 0]
    ldi [a7, 0], ->a0
    lwi [a6, 1], ->a2
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a2
    ldi [a7, 0], ->a3
    sdi zero, [a7, 0]
    sdi zero, [a6, 0]
    lwi [a6, 0], ->a1
    sdi a1, [a6, 0]
    sdi a3, [a7, 0]
    ldi [a6, 0], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a0
    sdi a2, [a7, 0]
    lwi [a7, 1], ->a1
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xf1bbcdcbfa53e18b, x3: 0xfcab077f4f988189, memory: {0x440: 0000000000000000 0000000000000000}}
- name: accesses 5
  given: {a0: 0x1cccd491e43ef5, a1: 0x78cc71ef04, a2: 0xa22b2, a3: 0xbab, a4: 24, a5: 117, a6: 0x438, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 077552465c38ef82 b790791ece0be53e dc629f3c6a404c8a 17a01006cf8b35ed 5fd87ec8fe453dd6 e2fde7c28d6c43e1}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->t
    casd [a6], t#1, a1, ->a2
    sdi a2, [a6, 0]
    ldi [a7, 0], ->a3
    ldi [a6, 0], ->t
    casd [a6], t#1, a1, ->a1
    ldi [a7, 0], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->t
    casd [a6], t#1, a2, ->a0
    ldi [a6, 0], ->t
    casd [a7], t#1, a5, ->a2
    ldi [a6, 0], ->a3
    shi a0, [a6, 1]
    sdi a2, [a7, 0]
    ldi [a7, 0], ->t
    casd [a7], t#1, a1, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a4, [a6, 0]
    ldi [a6, 0], ->a3
    ldi [a7, 0], ->a1
    shi a2, [a6, 1]
    ldi [a7, 0], ->t
    casd [a6], t#1, a3, ->a4
    sdi a4, [a6, 0]
    shi a4, [a6, 1]
    ldi [a7, 0], ->t
    casd [a6], t#1, a4, ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a3, [a7, 0]
    ldi [a7, 0], ->t
    casd [a6], t#1, a4, ->a2
    sdi a3, [a7, 0]
    ldi [a7, 0], ->a0
    ldi [a7, 0], ->t
    casd [a6], t#1, a1, ->a4
    ldi [a6, 0], ->t
    casd [a6], t#1, a4, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->t
    casd [a7], t#1, a2, ->a1
    ldi [a6, 0], ->a4
    ldi [a7, 0], ->t
    casd [a7], t#1, a5, ->a4
    ldi [a7, 0], ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a5, [a6, 0]
    ldi [a7, 0], ->a1
    ldi [a7, 0], ->a2
    ldi [a7, 0], ->a4
    ldi [a7, 0], ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->t
    casd [a7], t#1, a5, ->a1
    sdi a1, [a6, 0]
    shi a1, [a6, 1]
    ldi [a7, 0], ->a3
    ldi [a7, 0], ->a2
    ldi [a6, 0], ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a4
    shi a4, [a6, 0]
    ldi [a6, 0], ->a2
    ldi [a7, 0], ->a0
    ldi [a6, 0], ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a2
    ldi [a7, 0], ->t
    casd [a6], t#1, a2, ->a1
    shi a1, [a7, 0]
    ldi [a7, 0], ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->t
    casd [a6], t#1, a1, ->a1
    ldi [a6, 0], ->a2
    ldi [a7, 0], ->a0
    ldi [a6, 0], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sdi a3, [a6, 0]
    ldi [a7, 0], ->t
    casd [a7], t#1, a3, ->a1
    sdi a5, [a6, 0]
    sdi a1, [a7, 0]
    sdi a1, [a6, 0]
    C.BSTOP
  expect: {a0: 0x78dde6e5fd29f0c9, a1: 0x78dde6e5fd29f0c9, a2: 0x78dde6e5fd29f0c9, a3: 0x78dde6e5fd29f0c9, a4: 0x78dde6e5fd29f0c9, a5: 0x2e2ac13ef8e8d947, x3: 0x615b258a6ed594ad, t: [0x78dde6e5fd29f0c9, 0x78dde6e5fd29f0c9, 0x78dde6e5fd29f0c9, 0x1715609f7c746cde], memory: {0x438: c9f029fde5e6dd78 c9f029fde5e6dd78}}
- name: accesses 6
  given: {a0: 0x6a4a3c4a80a9780f, a1: 0x924e60c427, a2: 0xffffffffffff9434, a3: 0x5a7, a4: -62, a5: 49, a6: 0x840, a7: 0x448, s0: 0xc40, s1: 0x9e3779b97f4a7c15, memory: {0x430: 10cb74458c4b8da0 0faa6db9dafc4371 a521c6f928d7c7ad 9c1b32e5503359d4 910d16125601f2d5 1ea847ab94135f4a}}
  run: |
    C.BSTART.STD FALL
    sdi a5, [a6, 0]
    ldi [a7, 0], ->a4
    sdi a0, [a6, 0]
    ldi [a7, 0], ->a3
    sdi a1, [s0, 0]
    sdi a5, [a7, 0]
    lhui [a7, 1], ->a1
    sdi a2, [a6, 0]
    (sdi a1, [a7, 0])*2
    sdi a3, [a7, 0]
    sdi a0, [s0, 0]
    lhui [a7, 1], ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    (sdi a2, [a6, 0])*2
    sdi a5, [s0, 0]
    lhui [a7, 0], ->a2
    sdi a3, [a6, 0]
    sdi a5, [a7, 0]
    sdi a4, [s0, 0]
    lhui [a7, 1], ->a1
    ldi [a7, 0], ->a4
    ldi [a7, 0], ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    lhui [a7, 0], ->a4
    sdi a3, [a6, 0]
    sdi a4, [a6, 0]
    sdi a5, [a7, 0]
    ldi [a7, 0], ->a0
    lhui [a7, 0], ->a3
    sdi a5, [a6, 0]
    sdi a5, [a7, 0]
    lhui [a7, 0], ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    sdi a2, [a7, 0]
    sdi a3, [s0, 0]
    ldi [a7, 0], ->a4
    sdi a5, [a6, 0]
    sdi a4, [a6, 0]
    lhui [a7, 1], ->a1
    ldi [a7, 0], ->a3
    ldi [a7, 0], ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ldi [a7, 0], ->a1
    lhui [a7, 0], ->a4
    sdi a4, [a7, 0]
    sdi a0, [a7, 0]
    lhui [a7, 0], ->a0
    sdi a4, [a6, 0]
    ldi [a7, 0], ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    (sdi a0, [a6, 0])*2
    lhui [a7, 0], ->a0
    sdi a1, [a6, 0]
    sdi a4, [a7, 0]
    sdi a2, [s0, 0]
    ldi [a7, 0], ->a4
    ldi [a7, 0], ->a3
    lhui [a7, 1], ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    lhui [a7, 1], ->a4
    ldi [a7, 0], ->a2
    ldi [a7, 0], ->a0
    ldi [a7, 0], ->a2
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0xf85b, a1: 0xf85b, a2: 0xf85b, a3: 0xf85b, a4: 0, a5: 0x538454127b0964c4, x3: 0x5dff40fac630c11c, memory: {0x448: 5bf8000000000000, 0x840: 5bf8, 0xc40: 5bf8}}
- name: accesses 7
  given: {a0: 0x526e9aad8547daf4, a1: 0x77438c3dd8, a2: 0x49137, a3: 0x6b5, a4: 127, a5: 109, a6: 0x438, a7: 0x840, s0: 0x448, s1: 0x9e3779b97f4a7c15, s2: 0xc40, s3: 0x440, memory: {0x430: 3369c51a30a957e0 d10d8440a615fdd9 43f50ab6e150705b d2bfcc2fc8e9d61f ea95b437c61ba553 8a24fb8610671191}}
  run: |
    C.BSTART.STD FALL
    lbi [a6, 1], ->a3
    ldi [a7, 0], ->a4
    ldi [a7, 0], ->a1
    sdi a3, [a6, 0]
    ldi [s0, 0], ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ldi [s2, 0], ->a2
    sdi a5, [a6, 0]
    sdi a2, [a6, 0]
    ldi [s3, 0], ->a1
    ldi [a7, 0], ->a3
    sdi a5, [s3, 0]
    sdi a5, [s0, 0]
    ldi [s3, 0], ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    lbi [a6, 0], ->a2
    sdi a1, [s3, 0]
    lbi [s3, 0], ->a4
    ldi [a7, 0], ->a3
    lbi [s0, 1], ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ldi [s2, 0], ->a0
    ldi [s3, 0], ->a2
    ldi [s2, 0], ->a4
    sdi a4, [s0, 0]
    ldi [s3, 0], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ldi [a6, 0], ->a1
    ldi [s0, 0], ->a4
    sdi a4, [a6, 0]
    ldi [s0, 0], ->a2
    ldi [s0, 0], ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    sdi a3, [a6, 0]
    ldi [s0, 0], ->a4
    ldi [s3, 0], ->a3
    ldi [s2, 0], ->a2
    ldi [s3, 0], ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sdi a1, [s3, 0]
    lbi [s0, 0], ->a1
    ldi [a7, 0], ->a1
    ldi [s0, 0], ->a3
    ldi [s0, 0], ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ldi [s3, 0], ->a0
    ldi [s2, 0], ->a2
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a4
    sdi a5, [s0, 0]
    ldi [s2, 0], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    lbi [a6, 1], ->a1
    sdi a1, [a6, 0]
    lbi [s0, 1], ->a3
    sdi a0, [a6, 0]
    sdi a3, [s0, 0]
    sdi a3, [a6, 0]
    ldi [s0, 0], ->a4
    lbi [a6, 1], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    sdi a1, [a6, 0]
    lbi [s3, 0], ->a3
    ldi [s2, 0], ->a1
    ldi [a7, 0], ->a2
    ldi [s2, 0], ->a3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    lbi [s3, 0], ->a4
    lbi [s0, 0], ->a1
    ldi [a7, 0], ->a2
    C.BSTOP
  expect: {a0: 0, a1: 101, a2: 0, a3: 0, a4: 67, a5: 0x2e2ac13ef8e8d93f, x3: 0xe2b048cbf358fd7c, memory: {0x438: 0000000000000000, 0x448: 6500000000000000}}
- name: accesses 8
  given: {a0: 0x8b5b8f390b3096f6, a1: 0x1d874c8927, a2: 0x8fdf0, a3: 0x1c1, a4: 5, a5: 51, a6: 0x430, a7: 0x9e3779b97f4a7c15, memory: {0x430: 2054c26f5bbdc8e9 2ced55c06d3850fd e8cef6baf55d1de2 580e23ef196502de 1b62bb1c1834b69c 817e7cb890e14449}}
  run: |
    C.BSTART.STD FALL
    swi a5, [a6, 0]
    sbi a0, [a6, 0]
    sdi a1, [a6, 0]
    swi a4, [a6, 1]
    swi a0, [a6, 0]
    swi a3, [a6, 1]
    sbi a0, [a6, 0]
    sdi a5, [a6, 0]
    swi a1, [a6, 0]
    sdi a0, [a6, 0]
    swi a3, [a6, 1]
    swi a0, [a6, 1]
    ldi [a6, 0], ->a4
    sbi a5, [a6, 1]
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a1
    swi a1, [a6, 0]
    (sdi a1, [a6, 0])*2
    sbi a4, [a6, 0]
    sbi a5, [a6, 0]
    swi a3, [a6, 1]
    ldi [a6, 0], ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a1
    sdi a5, [a6, 0]
    sdi a4, [a6, 0]
    (sdi a1, [a6, 0])*2
    ldi [a6, 0], ->a0
    (sbi a0, [a6, 1])*2
    sbi a4, [a6, 1]
    swi a0, [a6, 1]
    swi a5, [a6, 1]
    sbi a5, [a6, 0]
    sbi a0, [a6, 0]
    sdi a4, [a6, 0]
    sbi a1, [a6, 0]
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a3
    sbi a0, [a6, 0]
    sbi a4, [a6, 0]
    swi a1, [a6, 0]
    ldi [a6, 0], ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sbi a2, [a6, 0]
    swi a5, [a6, 0]
    sdi a1, [a6, 0]
    sbi a2, [a6, 1]
    swi a1, [a6, 0]
    sdi a3, [a6, 0]
    sbi a5, [a6, 0]
    swi a0, [a6, 0]
    swi a2, [a6, 1]
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a0
    sdi a5, [a6, 0]
    ldi [a6, 0], ->a4
    (sdi a4, [a6, 0])*2
    sbi a2, [a6, 1]
    C.BSTOP
  expect: {a0: 0xb3033330b303333, a1: 0xb3033330b303333, a2: 0xb3096f60b303333, a3: 0xb3096f60b3033f6, a4: 0x3c6ef372fe94f85d, a5: 0x3c6ef372fe94f85d, x3: 0x37f2f8115981ffa4, memory: {0x430: 5d3394fe72f36e3c}}
- name: accesses 9
  given: {a0: 0x5e2cd060ef91186, a1: 0xffffffe311845e0c, a2: 0xffffffffffff09bb, a3: 0x7dc, a4: -59, a5: 0xbd, a6: 0x430, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: f668c6bc30ebb9c1 261ae31013e8bd2e dd8f47b4f0e9de05 b04372fca44889e0 ecb29458a1ac9127 2839d397a25218f3}}
  run: |
    C.BSTART.STD FALL
    (sdi a2, [a6, 0])*2
    prfi.u [a7, 0]
    sdi a1, [a7, 0]
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a4
    swapb [a6], a4, ->a0
    ldi [a6, 0], ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    swapb [a6], a5, ->a1
    sdi a4, [a6, 0]
    prfi.u [a7, 0]
    swapb [a6], a5, ->a3
    sdi a1, [a6, 0]
    prfi.u [a7, 0]
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a5, [a6, 0]
    prfi.u [a7, 0]
    (ldi [a6, 0], ->a3)*2
    swapb [a6], a0, ->a4
    swapb [a6], a4, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sdi a0, [a6, 0]
    prfi.u [a7, 0]
    ldi [a6, 0], ->a4
    sdi a4, [a7, 0]
    (prfi.u [a6, 0])*2
    ldi [a7, 0], ->a3
    sdi a5, [a7, 0]
    sdi a2, [a7, 0]
    swapb [a6], a3, ->a0
    prfi.u [a6, 0]
    prfi.u [a7, 0]
    sdi a0, [a7, 0]
    sdi a3, [a7, 0]
    prfi.u [a6, 0]
    swapb [a7], a5, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    swapb [a6], a0, ->a2
    prfi.u [a6, 0]
    swapb [a7], a2, ->a4
    sdi a4, [a7, 0]
    sdi a4, [a6, 0]
    sdi a2, [a6, 0]
    ldi [a7, 0], ->a3
    ldi [a6, 0], ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    swapb [a6], a0, ->a1
    ldi [a7, 0], ->a2
    prfi.u [a6, 0]
    ldi [a7, 0], ->a1
    swapb [a7], a1, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    prfi.u [a7, 0]
    prfi.u [a6, 0]
    ldi [a7, 0], ->a1
    prfi.u [a7, 0]
    ldi [a7, 0], ->a2
    prfi.u [a6, 0]
    prfi.u [a7, 0]
    sdi a2, [a6, 0]
    ldi [a7, 0], ->a4
    C.BSTOP
  expect: {a0: 0xbb, a1: 0xfc, a2: 0xfc, a3: 0xfc, a4: 0xfc, a5: 0xb54cda58fbbee93b, x3: 0x3c6ef372fe9224af, memory: {0x430: fc00000000000000 fc00000000000000}}
- name: accesses 10
  given: {a0: 0x13f7523e74c56753, a1: 0x40bc73fc3d, a2: 0xfffffffffffc5e2f, a3: 0x7dc, a4: -53, a5: 5, a6: 0x448, a7: 0x430, s0: 0x438, s1: 0x9e3779b97f4a7c15, memory: {0x430: 17a83c1978563eeb d2d8625857756322 3504ee1c86fc32e2 fef04103ffa02083 ef45f71b5f6bc426 482f5db534e6a5e0}}
  run: |
    C.BSTART.STD FALL
    div a2, a1, ->a1
    sdi a1, [a6, 0]
    ldi [a7, 0], ->a4
    hl.ldip [s0, 0], ->a4, a4
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sdi a2, [s0, 0]
    sdi a4, [a6, 0]
    sdi a0, [s0, 0]
    div a0, a4, ->a4
    div a2, a4, ->a2
    hl.ldip [a7, 0], ->a1, a2
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    hl.ldip [a7, 0], ->a3, a0
    div a5, a3, ->a4
    div a3, a0, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    sdi a3, [a7, 0]
    sdi a3, [a6, 0]
    hl.ldip [s0, 0], ->a1, a3
    div a3, a3, ->a4
    ldi [a6, 0], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    div a1, a0, ->a2
    sdi a1, [a6, 0]
    hl.ldip [s0, 0], ->a1, a0
    sdi a0, [a7, 0]
    hl.ldip [a7, 0], ->a4, a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ldi [s0, 0], ->a1
    ldi [s0, 0], ->a4
    (sdi a1, [a7, 0])*2
    ldi [s0, 0], ->a0
    hl.ldip [s0, 0], ->a3, a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    div a3, a0, ->a4
    div a5, a3, ->a2
    sdi a4, [a6, 0]
    div a3, a0, ->a0
    hl.ldip [a7, 0], ->a3, a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sdi a5, [a6, 0]
    sdi a4, [s0, 0]
    ldi [a6, 0], ->a2
    div a5, a2, ->a4
    sdi a5, [a7, 0]
    hl.ldip [a7, 0], ->a3, a4
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ldi [s0, 0], ->a3
    sdi a3, [s0, 0]
    sdi a4, [s0, 0]
    div a5, a0, ->a0
    ldi [s0, 0], ->a2
    ldi [a7, 0], ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    div a4, a3, ->a2
    hl.ldip [a7, 0], ->a4, a1
    div a2, a5, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    div a5, a3, ->a4
    hl.ldip [a6, 0], ->a1, a2
    sdi a5, [s0, 0]
    sdi a0, [s0, 0]
    hl.ldip [a7, 0], ->a0, a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    sdi a2, [a6, 0]
    ldi [a7, 0], ->a2
    ldi [s0, 0], ->a3
    ldi [a6, 0], ->a1
    hl.ldip [a6, 0], ->a0, a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ldi [a7, 0], ->a0
    C.BSTOP
  expect: {a0: 0x538454127b096498, a1: 0x26c46b5f1bf745ef, a2: 0x538454127b096498, a3: 0xe44323405ac1f53, a4: 0x26c46b5f1bf745ef, a5: 0x6a99b4b1f77dd101, x3: 0xaf5b64fecf2be7cb, memory: {0x430: 9864097b12548453 531fac053432440e, 0x448: ef45f71b5f6bc426}}
- name: accesses 11
  given: {a0: 0xb743aa85767f12b9, a1: 0xffffffd724444312, a2: 0x8f57f, a3: 0x259, a4: 122, a5: 104, a6: 0x440, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 46c8fd15736f07ff 2217f584f7a4cfd3 cbf8a7f306c43b98 c92be3411b08d68b b9c724ef884ce097 743f123e71168f39}}
  run: |
    C.BSTART.STD FALL
    swi a0, [a6, 1]
    lw.xor [a6], a5, ->a0
    ldi [a6, 0], ->a3
    sdi a5, [a7, 0]
    sdi a2, [a7, 0]
    swi a5, [a7, 1]
    swi a3, [a6, 0]
    lw.xor [a7], a0, ->a4
    sdi a5, [a7, 0]
    swi a1, [a6, 1]
    lw.xor [a7], a4, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    swi a2, [a6, 1]
    ldi [a7, 0], ->a3
    swi a3, [a6, 1]
    lw.xor [a7], a3, ->a1
    lw.xor [a7], a4, ->a4
    lw.xor [a6], a4, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a0, [a7, 0]
    ldi [a6, 0], ->a0
    sdi a5, [a6, 0]
    sdi a5, [a7, 0]
    lw.xor [a6], a1, ->a4
    sdi a4, [a6, 0]
    lw.xor [a7], a5, ->a1
    sdi a4, [a7, 0]
    swi a2, [a6, 0]
    lw.xor [a6], a0, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a2
    sdi a0, [a6, 0]
    (swi a0, [a7, 1])*2
    swi a3, [a6, 0]
    sdi a5, [a6, 0]
    (swi a5, [a6, 0])*2
    swi a0, [a7, 0]
    swi a4, [a6, 0]
    lw.xor [a7], a3, ->a4
    sdi a5, [a7, 0]
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lw.xor [a7], a0, ->a3
    lw.xor [a6], a5, ->a0
    lw.xor [a7], a3, ->a4
    swi a4, [a6, 1]
    lw.xor [a6], a4, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a1
    ldi [a7, 0], ->a4
    ldi [a6, 0], ->a0
    sdi a5, [a7, 0]
    ldi [a7, 0], ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a2
    lw.xor [a6], a2, ->a4
    ldi [a6, 0], ->a0
    lw.xor [a6], a3, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lw.xor [a6], a3, ->a1
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a4
    swi a4, [a7, 1]
    sdi a5, [a7, 0]
    C.BSTOP
  expect: {a0: 0x834b8c35fc82e8ca, a1: 0xffffffff80f6841b, a2: 0x834b8c357c746cd1, a3: 0xfffffffffc82e8ca, a4: 0x834b8c357c746cd1, a5: 0x538454127b0964fb, x3: 0x15e3962fa3763515, memory: {0x440: d16c747c358c4b83 fb64097b12548453}}
- name: accesses 12
  given: {a0: 0x574e3bd7608d5e5b, a1: 0xb62ed0bb1, a2: 0x7ef45, a3: 0xfffffffffffffd20, a4: -45, a5: 0x93, a6: 0x438, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: be911747146f4c49 cb93cc7a8958f890 72ca6145c0e7164e 2f1e1a48c7e4b09b 1cf4d5c8f33bc5b4 f9392cf6283e53da}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    shi a2, [a7, 0]
    ldi [a6, 0], ->a1
    ld.add [a7], a0, ->a2
    shi a4, [a6, 1]
    sdi a1, [a6, 0]
    ld.add [a6], a0, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a1
    sdi a1, [a7, 0]
    shi a4, [a7, 1]
    shi a1, [a6, 0]
    sdi a0, [a6, 0]
    ld.add [a6], a5, ->a4
    ld.add [a7], a0, ->a0
    shi a0, [a6, 0]
    ldi [a7, 0], ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    shi a2, [a6, 0]
    ld.add [a6], a2, ->a3
    sdi a4, [a6, 0]
    sdi a3, [a7, 0]
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a1
    sdi a1, [a6, 0]
    sdi a1, [a7, 0]
    ld.add [a7], a1, ->a4
    ld.add [a6], a4, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ld.add [a7], a5, ->a4
    shi a4, [a6, 0]
    sdi a1, [a7, 0]
    shi a2, [a6, 0]
    ld.add [a6], a5, ->a2
    ldi [a7, 0], ->a0
    sdi a2, [a7, 0]
    shi a4, [a7, 1]
    ldi [a7, 0], ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a4
    shi a2, [a6, 0]
    shi a3, [a6, 0]
    sdi a5, [a6, 0]
    shi a4, [a7, 0]
    shi a4, [a6, 0]
    ldi [a6, 0], ->a3
    shi a3, [a6, 0]
    ldi [a6, 0], ->a0
    sdi a4, [a6, 0]
    ldi [a6, 0], ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    shi a1, [a6, 0]
    ldi [a6, 0], ->a4
    ld.add [a7], a4, ->a0
    ld.add [a7], a0, ->a2
    shi a5, [a6, 1]
    ld.add [a6], a4, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    shi a4, [a6, 1]
    shi a4, [a6, 0]
    shi a1, [a7, 1]
    ld.add [a7], a5, ->a2
    ldi [a7, 0], ->a4
    ld.add [a6], a4, ->a3
    shi a3, [a7, 0]
    ld.add [a6], a3, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {a0: 0xdc79398653b682a1, a1: 0xc5b1d84e6cfcabfb, a2: 0x9bc8ae90abfbed95, a3: 0x8b63b09cabfbabfb, a4: 0x511588e9a7bad6a6, a5: 0x538454127b096526, x3: 0x5bf9945ae14817a5, memory: {0x438: 9c2eb2ff22eadc67, 0x448: fbabbaa7e9881551}}
- name: accesses 13
  given: {a0: 0xab86cd46fede7610, a1: 0xffffffe5edeeec8a, a2: 0x2e9b8, a3: 0x6db, a4: 14, a5: 48, a6: 0x448, a7: 0x438, s0: 0x840, s1: 0x9e3779b97f4a7c15, s2: 0xc40, memory: {0x430: a71d17694e91553b ef8b9f68e034f8bd 15fb8d4708b7c251 7cedf47e9782f5e5 313a38cb01792307 8c22535a0374980d}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    lbi [a7, 0], ->a2
    ldi [s0, 0], ->a4
    ldi [a6, 0], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ldi [s2, 0], ->a3
    sdi a0, [a7, 0]
    sdi a5, [a6, 0]
    ldi [a6, 0], ->a0
    (lbi [a6, 0], ->a2)*2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ldi [a6, 0], ->a1
    ldi [s2, 0], ->a2
    ldi [s0, 0], ->a4
    ldi [s2, 0], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    lbi [a6, 0], ->a3
    sdi a3, [a6, 0]
    ldi [a7, 0], ->a2
    sdi a3, [a6, 0]
    lbi [a6, 1], ->a0
    ldi [s0, 0], ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sdi a1, [a7, 0]
    sdi a2, [a7, 0]
    ldi [s0, 0], ->a4
    lbi [a7, 0], ->a0
    ldi [s0, 0], ->a4
    lbi [a6, 1], ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sdi a4, [a6, 0]
    ldi [s2, 0], ->a3
    ldi [s2, 0], ->a4
    lbi [a7, 1], ->a1
    ldi [s0, 0], ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sdi a0, [a6, 0]
    sdi a0, [a7, 0]
    sdi a1, [a7, 0]
    lbi [a7, 0], ->a4
    ldi [s0, 0], ->a0
    sdi a5, [a7, 0]
    lbi [a7, 0], ->a2
    ldi [s2, 0], ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sdi a1, [a6, 0]
    ldi [a7, 0], ->a4
    ldi [s0, 0], ->a1
    ldi [a7, 0], ->a3
    sdi a3, [a6, 0]
    ldi [s2, 0], ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ldi [s0, 0], ->a2
    ldi [s0, 0], ->a0
    ldi [a7, 0], ->a4
    lbi [a6, 1], ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    lbi [a7, 1], ->a0
    ldi [s2, 0], ->a1
    ldi [a7, 0], ->a4
    ldi [s0, 0], ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    lbi [a7, 1], ->a4
    ldi [s2, 0], ->a0
    ldi [a7, 0], ->a1
    sdi a3, [a6, 0]
    lbi [a6, 0], ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    lbi [a7, 0], ->a1
    ldi [s0, 0], ->a4
    C.BSTOP
  expect: {a0: 0, a1: -82, a2: 0, a3: 0, a4: 0, a5: 0xcc623af878335517, x3: 0x78cfbef6662e4cbf, memory: {0x438: aee8befb58da4cb5, 0x448: 0000000000000000}}
- name: accesses 14
  given: {a0: 0xd7d0b1bc5ff974a4, a1: 0x9e5c1aea39, a2: 0x8e3a, a3: 0x82a, a4: 82, a5: 0xd4, a6: 0x430, a7: 0x9e3779b97f4a7c15, s0: 0x438, s1: 0x448, memory: {0x430: cc7c22c93c9d70a4 52865d213b2e6add 97da73b489172071 5ca266f7bb341009 ea90ad2f81d7f8ae af074e63d469f95f}}
  run: |
    C.BSTART.STD FALL
    div a0, a0, ->a4
    div a0, a4, ->a1
    div a1, a1, ->a2
    ldi [a6, 0], ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    sdi a3, [s0, 0]
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a0
    sdi a5, [s1, 0]
    sdi a5, [a6, 0]
    sdi a4, [s0, 0]
    div a2, a5, ->a4
    hl.sdip a4, a0, [s1, 0]
    ldi [s1, 0], ->a4
    div a1, a2, ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    div a0, a3, ->a4
    ldi [s0, 0], ->a3
    (sdi a3, [a6, 0])*2
    div a1, a2, ->a1
    hl.sdip a0, a5, [a6, 0]
    sdi a3, [s0, 0]
    div a4, a1, ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    hl.sdip a2, a3, [a6, 0]
    ldi [a6, 0], ->a3
    div a5, a0, ->a4
    hl.sdip a2, a1, [a6, 0]
    div a1, a0, ->a2
    sdi a2, [s1, 0]
    hl.sdip a2, a3, [s0, 0]
    hl.sdip a3, a3, [a6, 0]
    sdi a4, [a6, 0]
    (sdi a4, [s0, 0])*2
    sdi a3, [s1, 0]
    div a0, a0, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    hl.sdip a5, a5, [a6, 0]
    hl.sdip a4, a4, [a6, 0]
    div a5, a5, ->a1
    sdi a1, [s0, 0]
    ldi [s1, 0], ->a2
    hl.sdip a4, a0, [s1, 0]
    ldi [a6, 0], ->a0
    sdi a0, [a6, 0]
    div a0, a5, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sdi a3, [s0, 0]
    sdi a4, [a6, 0]
    sdi a2, [a6, 0]
    sdi a1, [a6, 0]
    ldi [s0, 0], ->a2
    div a5, a5, ->a1
    div a2, a4, ->a3
    hl.sdip a1, a3, [s1, 0]
    hl.sdip a5, a4, [a6, 0]
    div a2, a3, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    hl.sdip a4, a4, [s0, 0]
    div a1, a0, ->a1
    div a5, a4, ->a2
    ldi [s1, 0], ->a0
    sdi a5, [a6, 0]
    sdi a0, [s1, 0]
    C.BSTOP
  expect: {a0: 1, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xb54cda58fbbee952, x3: 0xd0534faeb231578d, memory: {0x430: 52e9befb58da4cb5 0000000000000000 0000000000000000 0100000000000000 0000000000000000}}
- name: accesses 15
  given: {a0: 0xa53351243a15ed62, a1: 0x9cf040f7da, a2: 0xadd23, a3: -97, a4: 90, a5: 0x9c, a6: 0x448, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: 52cfc1fa2f3af4ac c5bd415d96990624 7aa23d606f10207e 0989b4a6a8ea6ab2 3e94299f6b67f1ec 6d8c53bcb672334e}}
  run: |
    C.BSTART.STD FALL
    sdi a0, [a6, 0]
    ldi [a7, 1], ->a4
    ldi [a7, 0], ->a1
    sdi a0, [a7, 1]
    ldi [a6, 0], ->a2
    sdi a2, [a6, 0]
    ldi [a6, 1], ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a3
    sdi a3, [a6, 0]
    ldi [a7, 1], ->a0
    ldi [a6, 1], ->a1
    sdi a2, [a7, 1]
    ldi [a7, 0], ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a4, [a7, 0]
    sdi a5, [a6, 0]
    sdi a0, [a6, 0]
    ldi [a7, 0], ->a4
    sdi a2, [a6, 1]
    ldi [a7, 0], ->a1
    ldi [a6, 0], ->a0
    sdi a3, [a7, 1]
    ldi [a6, 0], ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    (sdi a5, [a7, 0])*2
    ldi [a7, 0], ->a4
    sdi a4, [a6, 0]
    sdi a2, [a7, 0]
    ldi [a6, 0], ->a3
    ldi [a7, 0], ->a0
    ldi [a7, 0], ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ldi [a6, 1], ->a2
    ldi [a6, 0], ->a3
    sdi a2, [a7, 0]
    sdi a1, [a6, 0]
    ldi [a7, 0], ->a4
    ldi [a7, 0], ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi a1, [a6, 0]
    sdi a5, [a6, 0]
    sdi a5, [a7, 1]
    sdi a5, [a6, 1]
    ldi [a6, 0], ->a4
    sdi a2, [a7, 0]
    sdi a0, [a7, 0]
    sdi a3, [a7, 0]
    ldi [a7, 0], ->a3
    ldi [a7, 1], ->a2
    ldi [a7, 1], ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sdi a0, [a7, 0]
    ldi [a7, 0], ->a0
    sdi a2, [a7, 1]
    ldi [a6, 0], ->a4
    ldi [a7, 0], ->a2
    sdi a0, [a7, 0]
    ldi [a7, 0], ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a7, 1], ->a1
    ldi [a6, 0], ->a2
    sdi a5, [a7, 0]
    ldi [a6, 0], ->a3
    ldi [a6, 1], ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sdi a5, [a6, 1]
    C.BSTOP
  expect: {a0: 0x1715609f7c746d05, a1: 0x1715609f7c746d05, a2: 0x1715609f7c746d05, a3: 0x1715609f7c746d05, a4: 0x1715609f7c746d05, a5: 0xf1bbcdcbfa53e144, x3: 0x9601412fdca1cdf0, memory: {0x430: 2f65097b12548453 056d747c9f601517, 0x448: 056d747c9f601517 44e153facbcdbbf1}}
- name: accesses 16
  given: {a0: 0xf5c01af66e01ee18, a1: 0x58c43938a5, a2: 0x8a5fd, a3: 0x27a, a4: 45, a5: 0xed, a6: 0x430, a7: 0x448, s0: 0x9e3779b97f4a7c15, s1: 0x440, s2: 0xc40, s3: 0x840, memory: {0x430: be55273cc4707ba6 50da078924f72646 22fbf6f22d046ac2 d351b1ba446bdd1f e57194396f259ac7 7f88728d625e84ee}}
  run: |
    C.BSTART.STD FALL
    swapb [a6], a5, ->a2
    ldi [a7, 0], ->a3
    swapb [a7], a3, ->a0
    ldi [a6, 0], ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi a3, [a6, 0]
    swapb [a6], a5, ->a3
    swapb [a7], a4, ->a2
    ldi [s1, 0], ->a0
    swapb [a7], a3, ->a2
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sdi a2, [a7, 0]
    sdi a5, [s1, 0]
    ldi [s1, 0], ->a4
    ldi [a6, 0], ->a1
    sdi a4, [s2, 0]
    ldi [a6, 0], ->a0
    sdi a0, [a6, 0]
    ldi [s1, 0], ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a2, [s3, 0]
    swapb [a6], a2, ->a0
    sdi a3, [a6, 0]
    sdi a0, [s1, 0]
    sdi a1, [s1, 0]
    sdi a0, [s3, 0]
    sdi a1, [a6, 0]
    (sdi a0, [s1, 0])*2
    sdi a0, [a6, 0]
    ldi [a6, 0], ->a4
    sdi a5, [s3, 0]
    sdi a4, [s2, 0]
    sdi a0, [s2, 0]
    ldi [a6, 0], ->a3
    sdi a1, [a7, 0]
    sdi a2, [a7, 0]
    ldi [s1, 0], ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi a2, [s3, 0]
    sdi a5, [s3, 0]
    ldi [s1, 0], ->a4
    sdi a4, [s2, 0]
    ldi [s1, 0], ->a0
    ldi [s1, 0], ->a3
    sdi a5, [s3, 0]
    ldi [a6, 0], ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a4, [a6, 0]
    ldi [a6, 0], ->a4
    sdi a3, [s3, 0]
    sdi a0, [a7, 0]
    swapb [a7], a2, ->a1
    ldi [a7, 0], ->a3
    ldi [a7, 0], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    swapb [a7], a1, ->a2
    ldi [a7, 0], ->a3
    sdi a1, [s3, 0]
    swapb [s1], a2, ->a4
    swapb [s1], a2, ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi a1, [s2, 0]
    ldi [a7, 0], ->a4
    sdi a0, [s3, 0]
    sdi a5, [a7, 0]
    swapb [a7], a5, ->a2
    C.BSTOP
  expect: {a0: 2, a1: 2, a2: 0x80, a3: 2, a4: 2, a5: 0x538454127b096580, x3: 0x415b9da65c5c39c5, memory: {0x430: 0200000000000000, 0x440: 0200000000000000 8065097b12548453, 0x840: 02, 0xc40: 02}}
- name: accesses 17
  given: {a0: 0x6be49ae36b5e6f4b, a1: 0xb19fdadd00, a2: 0xa4215, a3: 0x2c3, a4: 8, a5: 106, a6: 0x440, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: b56cc00d39640796 5477226865cedd36 1daabf7bf1efde78 1b27997a04e83c69 d212cc4cafb4d6a2 2ca16a7fa0f7a4bb}}
  run: |
    C.BSTART.STD FALL
    sdi a0, [a6, 0]
    ldi [a6, 0], ->a2
    sdi a0, [a6, 0]
    sbi a2, [a6, 0]
    prfi.u [a6, 0]
    sbi a4, [a6, 1]
    ldi [a6, 0], ->a0
    (prfi.u [a6, 0])*2
    sbi a0, [a7, 1]
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a2
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a3
    ldi [a7, 0], ->a2
    sdi a0, [a7, 0]
    ldi [a6, 0], ->a1
    prfi.u [a7, 0]
    sdi a5, [a7, 0]
    sbi a4, [a6, 1]
    prfi.u [a6, 0]
    sbi a4, [a7, 1]
    ldi [a7, 0], ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    prfi.u [a6, 0]
    prfi.u [a7, 0]
    ldi [a7, 0], ->a4
    ldi [a6, 0], ->a2
    sbi a5, [a6, 1]
    sbi a5, [a6, 0]
    sbi a1, [a7, 0]
    sdi a5, [a6, 0]
    sbi a4, [a7, 1]
    sbi a0, [a6, 1]
    prfi.u [a6, 0]
    sbi a2, [a6, 1]
    sbi a3, [a6, 1]
    sbi a1, [a7, 1]
    sbi a5, [a6, 1]
    sbi a2, [a7, 0]
    ldi [a7, 0], ->a0
    sbi a5, [a7, 0]
    sdi a0, [a7, 0]
    ldi [a7, 0], ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a3
    prfi.u [a6, 0]
    sbi a0, [a7, 0]
    sdi a5, [a6, 0]
    sdi a3, [a6, 0]
    prfi.u [a7, 0]
    ldi [a6, 0], ->a1
    prfi.u [a6, 0]
    sbi a4, [a7, 0]
    ldi [a7, 0], ->a0
    ldi [a7, 0], ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sbi a2, [a7, 1]
    sbi a0, [a7, 1]
    sbi a3, [a7, 0]
    sdi a5, [a6, 0]
    sdi a1, [a6, 0]
    sdi a2, [a7, 0]
    sdi a2, [a6, 0]
    C.BSTOP
  expect: {a0: 0x9e3779b97f4a4b7f, a1: 0x9e3779b97f4a4b4b, a2: 0x9e3779b97f4a4b7f, a3: 0x9e3779b97f4a4b4b, a4: 0x9e3779b97f4a087f, a5: 0x78dde6e5fd29f0be, x3: 0x39419caf2ea89609, memory: {0x430: 7f4b4a7fb979379e, 0x440: 7f4b4a7fb979379e}}
- name: accesses 18
  given: {a0: 0xd9ee2507b760b9a6, a1: 0xffffffe052a2faa1, a2: 0x379bd, a3: 0x252, a4: 61, a5: 0xeb, a6: 0x430, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: dfcb23c2de5d704d dbc698685cfd2703 a709bd198495b2ad 63d9ffdd66ef895e 221be0ba6d4f0e18 bef7a0d13e8265cf}}
  run: |
    C.BSTART.STD FALL
    sdi zero, [a6, 0]
    ldi [a7, 0], ->a4
    sdi a2, [a6, 0]
    lhui [a7, 1], ->a2
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    (sdi a3, [a6, 0])*2
    sdi zero, [a6, 0]
    lhui [a6, 1], ->a0
    ldi [a6, 0], ->a1
    lhui [a6, 1], ->a3
    sdi a0, [a7, 0]
    sdi zero, [a6, 0]
    (sdi zero, [a7, 0])*2
    lhui [a6, 1], ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a1
    ldi [a7, 0], ->a4
    sdi zero, [a6, 0]
    sdi zero, [a7, 0]
    ldi [a7, 0], ->a3
    sdi a1, [a6, 0]
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a1
    ldi [a7, 0], ->a4
    sdi a0, [a7, 0]
    (sdi zero, [a6, 0])*2
    lhui [a6, 1], ->a3
    sdi zero, [a7, 0]
    sdi zero, [a6, 0]
    ldi [a6, 0], ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi zero, [a6, 0]
    sdi a0, [a7, 0]
    lhui [a7, 1], ->a0
    ldi [a6, 0], ->a4
    lhui [a7, 0], ->a3
    lhui [a6, 0], ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi zero, [a7, 0]
    ldi [a6, 0], ->a1
    sdi zero, [a6, 0]
    sdi zero, [a7, 0]
    sdi a1, [a6, 0]
    lhui [a7, 0], ->a3
    sdi a5, [a7, 0]
    lhui [a7, 1], ->a4
    sdi a4, [a7, 0]
    sdi a3, [a7, 0]
    lhui [a6, 0], ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lhui [a6, 0], ->a0
    sdi zero, [a6, 0]
    sdi a2, [a7, 0]
    ldi [a6, 0], ->a3
    ldi [a7, 0], ->a1
    ldi [a6, 0], ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a2
    sdi a0, [a6, 0]
    ldi [a6, 0], ->a1
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0x7c74, a5: 0x538454127b09657e, x3: 0x327fd5c68a09f61, memory: {0x430: 0000000000000000 0000000000000000}}
- name: accesses 19
  given: {a0: 0xca02a82ba2bd81fe, a1: 0xa76665b4, a2: 0xfffffffffffda5f2, a3: 0x5d9, a4: -6, a5: 0x92, a6: 0x430, a7: 0x9e3779b97f4a7c15, s0: 0x440, memory: {0x430: 802199c0968538ac 516f6b1bdc20eae8 022a41e2f26687c9 54d10df1562b9bbb e10a8269d0229da9 60b2293350b530be}}
  run: |
    C.BSTART.STD FALL
    lwi [a6, 0], ->a1
    lwi [a6, 0], ->a4
    ldi [a6, 0], ->a3
    sdi a1, [a6, 0]
    ldi [a6, 0], ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a0
    lwi [s0, 0], ->a1
    ldi [a6, 0], ->t
    casd [s0], t#1, a5, ->a2
    ldi [a6, 0], ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sdi a4, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a4, ->a0
    lwi [a6, 0], ->a3
    lwi [a6, 0], ->a1
    ldi [a6, 0], ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->t
    casd [a6], t#1, a5, ->a3
    sdi a3, [a6, 0]
    lwi [a6, 1], ->a0
    ldi [a6, 0], ->a4
    sdi a5, [a6, 0]
    sdi a2, [s0, 0]
    sdi a3, [s0, 0]
    lwi [s0, 0], ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lwi [a6, 0], ->a0
    lwi [s0, 1], ->a4
    ldi [s0, 0], ->t
    casd [a6], t#1, a4, ->a1
    lwi [a6, 0], ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->t
    casd [a6], t#1, a1, ->a3
    ldi [s0, 0], ->t
    casd [s0], t#1, a3, ->a1
    lwi [s0, 0], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sdi a0, [s0, 0]
    ldi [s0, 0], ->a1
    ldi [a6, 0], ->t
    casd [s0], t#1, a0, ->a2
    sdi a4, [a6, 0]
    ldi [s0, 0], ->a0
    ldi [s0, 0], ->t
    casd [s0], t#1, a2, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->t
    casd [s0], t#1, a2, ->a2
    ldi [a6, 0], ->t
    casd [s0], t#1, a3, ->a1
    sdi a2, [a6, 0]
    lwi [s0, 0], ->a4
    ldi [s0, 0], ->t
    casd [s0], t#1, a0, ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sdi a1, [a6, 0]
    lwi [s0, 1], ->a3
    ldi [a6, 0], ->t
    casd [s0], t#1, a4, ->a2
    ldi [s0, 0], ->a4
    sdi a0, [s0, 0]
    ldi [s0, 0], ->t
    casd [a6], t#1, a4, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ldi [s0, 0], ->t
    casd [a6], t#1, a5, ->a4
    sdi a2, [s0, 0]
    lwi [s0, 1], ->a2
    ldi [a6, 0], ->t
    casd [a6], t#1, a5, ->a4
    ldi [s0, 0], ->t
    casd [s0], t#1, a4, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->t
    casd [s0], t#1, a2, ->a2
    lwi [a6, 1], ->a2
    ldi [a6, 0], ->t
    casd [s0], t#1, a1, ->a0
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a1
    ldi [s0, 0], ->t
    casd [a6], t#1, a2, ->a4
    ldi [s0, 0], ->t
    casd [s0], t#1, a3, ->a0
    C.BSTOP
  expect: {a0: 0x7ddf74d1, a1: 0xffffffff8ff34785, a2: 0xffffffff8ff34785, a3: 0, a4: 0xffffffff8ff34785, a5: 0xcc623af878335579, x3: 0x4af355f12be8ed06, t: [0x7ddf74d1, 0x7ddf74d1, 0x8ff34785799e5d4f, 0x8ff34785799e5d4f], memory: {0x430: 8547f38fffffffff, 0x440: 0000000000000000}}
- name: accesses 20
  given: {a0: 0xf40472d0fe588dc7, a1: 0x93a4302957, a2: 0x8e0be, a3: 0x50e, a4: 34, a5: 0xbd, a6: 0x438, a7: 0x430, s0: 0x9e3779b97f4a7c15, s1: 0x440, memory: {0x430: 7eefd58e83022885 a1e1d89992245f98 d922ac2ab27d37fe 68da544ff388b693 17a074cfed0175e0 1d81c9f2af33bb3a}}
  run: |
    C.BSTART.STD FALL
    lhui [a6, 1], ->a0
    ldi [a7, 0], ->a2
    lhui [a7, 1], ->a1
    swapb [a6], a2, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a3, [s1, 0]
    lhui [a6, 1], ->a1
    swapb [a7], a4, ->a4
    sdi a4, [s1, 0]
    ldi [s1, 0], ->a3
    swapb [a7], a3, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a0
    ldi [a7, 0], ->a4
    swapb [s1], a4, ->a2
    lhui [s1, 0], ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lhui [a7, 0], ->a2
    lhui [s1, 0], ->a1
    ldi [a7, 0], ->a4
    sdi a4, [a6, 0]
    ldi [s1, 0], ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a0
    lhui [a7, 0], ->a3
    lhui [a6, 1], ->a1
    lhui [s1, 1], ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    swapb [a7], a2, ->a4
    swapb [a6], a5, ->a2
    lhui [a6, 0], ->a2
    swapb [s1], a2, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    swapb [s1], a2, ->a2
    swapb [a7], a3, ->a3
    sdi a1, [s1, 0]
    swapb [s1], a4, ->a1
    lhui [a6, 0], ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lhui [s1, 0], ->a4
    lhui [a6, 0], ->a0
    sdi a0, [a7, 0]
    sdi a0, [s1, 0]
    swapb [a7], a1, ->a1
    swapb [a6], a5, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lhui [a6, 1], ->a2
    lhui [a6, 0], ->a1
    swapb [s1], a5, ->a4
    ldi [a7, 0], ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a2
    swapb [a7], a5, ->a4
    swapb [a7], a3, ->a0
    sdi a2, [a6, 0]
    sdi a2, [s1, 0]
    lhui [a7, 1], ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a3
    swapb [s1], a1, ->a2
    ldi [s1, 0], ->a0
    ldi [s1, 0], ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a0
    ldi [a7, 0], ->a3
    lhui [s1, 1], ->a1
    ldi [a6, 0], ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    swapb [a6], a4, ->a3
    swapb [a7], a0, ->a1
    ldi [a6, 0], ->a0
    swapb [a7], a1, ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {a0: 0x852802838ed5ef50, a1: 0xd5, a2: 80, a3: 80, a4: 80, a5: 0x8d12e6b76c84dce, x3: 0x51174039bd15aca3, memory: {0x430: d5ef000000000000 50efd58e83022885 00efd58e83022885}}
- name: accesses 21
  given: {a0: 0xfc14d267f3d3c63c, a1: 0x693c6001a8, a2: 0xfffffffffffcc45c, a3: 0xfffffffffffffcfa, a4: 0xb0, a5: 18, a6: 0x438, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 43ce763164fb0fe0 9ce3069047e5fef2 1fd8606537422aa2 5cbf9644884a15c4 1b62555105f55224 fc739dab3eb971f4}}
  run: |
    C.BSTART.STD FALL
    sdi a4, [a6, 0]
    lw.xor [a7], a5, ->a2
    ldi [a6, 0], ->a3
    sdi a4, [a7, 0]
    lw.xor [a6], a4, ->a1
    sdi a1, [a6, 0]
    ldi [a6, 0], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lw.xor [a7], a4, ->a3
    lw.xor [a6], a3, ->a0
    ldi [a6, 0], ->a2
    lw.xor [a7], a2, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a2
    sdi a5, [a6, 0]
    ldi [a7, 0], ->a4
    lw.xor [a7], a4, ->a4
    ldi [a7, 0], ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a2
    lw.xor [a6], a0, ->a0
    ldi [a7, 1], ->a1
    lw.xor [a7], a0, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a1
    ldi [a6, 0], ->a0
    ldi [a7, 0], ->a2
    sdi a5, [a6, 0]
    ldi [a7, 0], ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a3
    lw.xor [a6], a3, ->a4
    ldi [a7, 1], ->a2
    lw.xor [a6], a2, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a0
    ldi [a6, 1], ->a4
    lw.xor [a6], a2, ->a2
    ldi [a7, 0], ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a6, 1], ->a1
    ldi [a6, 0], ->a2
    sdi a3, [a7, 0]
    lw.xor [a6], a1, ->a3
    ldi [a7, 0], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lw.xor [a7], a1, ->a3
    ldi [a6, 0], ->a0
    lw.xor [a7], a2, ->a4
    ldi [a7, 0], ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a2
    ldi [a7, 0], ->a3
    ldi [a6, 0], ->a1
    ldi [a7, 0], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lw.xor [a6], a2, ->a1
    ldi [a6, 0], ->a2
    ldi [a7, 0], ->a4
    ldi [a7, 1], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a4
    lw.xor [a7], a5, ->a3
    sdi a3, [a6, 0]
    sdi a4, [a7, 0]
    lw.xor [a7], a5, ->a1
    sdi a0, [a7, 0]
    sdi a1, [a7, 0]
    sdi a0, [a7, 0]
    ldi [a6, 0], ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a4
    C.BSTOP
  expect: {a0: 0xffffffff9bf42023, a1: 0xffffffff9bf42023, a2: 0x78dde6e500000000, a3: 0xffffffff9bf42023, a4: 0x78dde6e56560d81f, a5: 0x6a99b4b1f77dd10e, x3: 0xff5eb3cd51ec10a1, memory: {0x438: 2320f49bffffffff, 0x448: 1fd86065e5e6dd78}}
- name: accesses 22
  given: {a0: 0x66a1bec684ce2f24, a1: 0xffffffedb9af11dc, a2: 0x2d0bc, a3: 0xfffffffffffffe02, a4: 123, a5: 0xe3, a6: 0x438, a7: 0x448, s0: 0x430, s1: 0x9e3779b97f4a7c15, s2: 0x840, s3: 0xc40, memory: {0x430: c25a33372fd12c79 3f0e58110995a962 c9dd83e8ef7075e6 0a933bf97a2eb590 d584a19fe5e4eea8 e7544b02fede493e}}
  run: |
    C.BSTART.STD FALL
    lbi [a6, 1], ->a3
    lbi [a6, 0], ->a0
    ldi [a6, 0], ->a4
    sdi a2, [a7, 0]
    sdi a5, [a6, 0]
    lbi [s0, 0], ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ldi [s0, 0], ->a4
    sdi a3, [a6, 0]
    sdi a4, [a7, 0]
    lbi [a6, 1], ->a0
    sdi a5, [s2, 0]
    sdi a0, [a7, 0]
    ldi [a6, 0], ->a3
    ldi [s0, 0], ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sdi a3, [a6, 0]
    lbi [a7, 1], ->a0
    sdi a1, [s0, 0]
    sdi a0, [s2, 0]
    sdi a0, [s0, 0]
    sdi a2, [a7, 0]
    ldi [s0, 0], ->a4
    ldi [a6, 0], ->a3
    lbi [s0, 1], ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sdi a2, [s2, 0]
    sdi a2, [s0, 0]
    ldi [a6, 0], ->a1
    lbi [a6, 1], ->a4
    sdi a4, [s3, 0]
    ldi [s0, 0], ->a3
    lbi [a7, 0], ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    (sdi a2, [s3, 0]; sdi a0, [s3, 0])*2
    sdi a0, [a6, 0]
    sdi a1, [s2, 0]
    lbi [a7, 1], ->a4
    ldi [s0, 0], ->a0
    sdi a4, [s2, 0]
    sdi a2, [s3, 0]
    lbi [a7, 0], ->a2
    lbi [a7, 0], ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ldi [a7, 0], ->a4
    ldi [a6, 0], ->a3
    sdi a4, [s3, 0]
    (sdi a4, [a7, 0])*2
    ldi [a7, 0], ->a0
    sdi a1, [a6, 0]
    sdi a0, [s2, 0]
    sdi a2, [a7, 0]
    ldi [s0, 0], ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ldi [s0, 0], ->a3
    lbi [a6, 0], ->a2
    sdi a3, [s3, 0]
    lbi [a7, 1], ->a0
    sdi a0, [a7, 0]
    sdi a0, [s0, 0]
    sdi a5, [a6, 0]
    sdi a0, [a7, 0]
    C.BSTOP
  expect: {a0: -1, a1: -62, a2: -62, a3: -62, a4: -62, a5: 0xb54cda58fbbee961, x3: 0x550337677fbec1cd, memory: {0x430: ffffffffffffffff 61e9befb58da4cb5, 0x448: ffffffffffffffff, 0x840: c2ffffffffffffff, 0xc40: c2ffffffffffffff}}
- name: accesses 23
  given: {a0: 0x7df1d4d62b51ba94, a1: 0xffffffcfca376c5e, a2: 0x52219, a3: 0x369, a4: -5, a5: 123, a6: 0x440, a7: 0x9e3779b97f4a7c15, memory: {0x430: 3a6a2e455ff00f5e 89cca1ba5cfc36e8 91432c987be05a33 1fb226c44b793549 a442dfa613fe3125 e21268de588dd018}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    div a2, a3, ->a4
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a0
    div a0, a3, ->a1
    div a4, a3, ->a2
    ld.add [a6], a0, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    div a2, a5, ->a0
    div a4, a2, ->a4
    div a1, a4, ->a3
    div a3, a5, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a4
    ld.add [a6], a2, ->a0
    sdi a5, [a6, 0]
    div a4, a0, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sdi a5, [a6, 0]
    div a4, a1, ->a2
    ld.add [a6], a1, ->a0
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    ld.add [a6], a3, ->a0
    (sdi a4, [a6, 0])*2
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ld.add [a6], a1, ->a2
    sdi a1, [a6, 0]
    ldi [a6, 0], ->a1
    sdi a5, [a6, 0]
    sdi a1, [a6, 0]
    ldi [a6, 0], ->a4
    ld.add [a6], a3, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    div a5, a4, ->a1
    div a4, a1, ->a4
    sdi a0, [a6, 0]
    sdi a4, [a6, 0]
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a3
    sdi a5, [a6, 0]
    div a5, a3, ->a2
    sdi a2, [a6, 0]
    div a2, a2, ->a0
    sdi a0, [a6, 0]
    sdi a2, [a6, 0]
    sdi a4, [a6, 0]
    div a5, a4, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a1
    div a1, a1, ->a2
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a2
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a3
    ld.add [a6], a0, ->a2
    ld.add [a6], a1, ->a4
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sdi a0, [a6, 0]
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xcc623af878335562, x3: 0x4e1c57d7657e56de, memory: {0x440: 0000000000000000}}
- name: accesses 24
  given: {a0: 0x7a6b9374ed964411, a1: 0x6f929d5fd3, a2: 0x7a40c, a3: 0xada, a4: 97, a5: 0x9e, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: d86c6a567917859d 4e2c9c0416a6bd2f 07edd04aefaf0c94 62e1ee43264c060f 377798d5951401b3 5f3c6fb6ac12e340}}
  run: |
    C.BSTART.STD FALL
    shi a0, [a6, 1]
    hl.ldip [a6, 0], ->a4, a0
    sdi a0, [a6, 0]
    sdi a2, [a6, 0]
    hl.ldip [a6, 0], ->a2, a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    shi a3, [a6, 0]
    hl.ldip [a6, 0], ->a4, a3
    hl.ldip [a6, 0], ->a0, a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    hl.ldip [a6, 0], ->a3, a1
    sdi a1, [a6, 0]
    ldi [a6, 0], ->a2
    shi a3, [a6, 1]
    sdi a5, [a6, 0]
    ldi [a6, 0], ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a0
    sdi a1, [a6, 0]
    shi a0, [a6, 1]
    ldi [a6, 0], ->a4
    shi a2, [a6, 1]
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    hl.ldip [a6, 0], ->a0, a2
    hl.ldip [a6, 0], ->a3, a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a3
    sdi a3, [a6, 0]
    sdi a5, [a6, 0]
    sdi a3, [a6, 0]
    sdi a2, [a6, 0]
    hl.ldip [a6, 0], ->a4, a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a4
    sdi a5, [a6, 0]
    hl.ldip [a6, 0], ->a1, a2
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a0
    hl.ldip [a6, 0], ->a3, a1
    hl.ldip [a6, 0], ->a0, a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sdi a5, [a6, 0]
    shi a5, [a6, 0]
    shi a2, [a6, 1]
    hl.ldip [a6, 0], ->a3, a1
    sdi a3, [a6, 0]
    hl.ldip [a6, 0], ->a2, a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    shi a3, [a6, 1]
    shi a5, [a6, 0]
    shi a5, [a6, 1]
    shi a1, [a6, 0]
    (ldi [a6, 0], ->a0; hl.ldip [a6, 0], ->a1, a2; hl.ldip [a6, 0], ->a3, a4; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add a5, a7, ->a5)*2
    sdi a5, [a6, 0]
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a4
    hl.ldip [a6, 0], ->a0, a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    hl.ldip [a6, 0], ->a2, a3
    shi a5, [a6, 0]
    C.BSTOP
  expect: {a0: 0xcc623af878335585, a1: 0xcc623af878335585, a2: 0xcc623af878335585, a3: 0xb3011495d5987737, a4: 0xcc623af878335585, a5: 0x6a99b4b1f77dd19a, x3: 0xe1ef3652daf36280, memory: {0x448: 9ad13378f83a62cc}}
- name: accesses 25
  given: {a0: 0xcb9dcaa8f8cd017, a1: 0xab0550a440, a2: 0x9bf1b, a3: 0xa0c, a4: -57, a5: 0xcd, a6: 0x430, a7: 0x438, s0: 0x448, s1: 0x9e3779b97f4a7c15, memory: {0x430: 9bfd088fcf036e23 a812a93addc6b16d f473eb9c0e430a89 2b373d5cbc2d9926 d338621b0b8e98a1 a6247dbe7b8c6072}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a3
    sdi a4, [a7, 0]
    ldi [a6, 0], ->a2
    prfi.u [a7, 0]
    sdi a5, [a7, 0]
    prfi.u [a6, 0]
    sdi a2, [a7, 0]
    prfi.u [s0, 0]
    ldi [a7, 0], ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sdi a4, [a6, 0]
    ldi [s0, 0], ->a0
    prfi.u [a6, 0]
    ldi [a7, 0], ->a3
    (prfi.u [a7, 0])*2
    prfi.u [a6, 0]
    ldi [s0, 0], ->a0
    prfi.u [s0, 0]
    lwi [s0, 0], ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ldi [a7, 0], ->a2
    sdi a5, [a6, 0]
    prfi.u [s0, 0]
    lwi [s0, 1], ->a4
    lwi [a7, 0], ->a1
    lwi [a6, 1], ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ldi [a7, 0], ->a2
    lwi [s0, 0], ->a0
    ldi [a6, 0], ->a4
    lwi [s0, 1], ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sdi a1, [a7, 0]
    lwi [a6, 0], ->a1
    prfi.u [a7, 0]
    lwi [a6, 1], ->a4
    prfi.u [s0, 0]
    sdi a5, [a7, 0]
    lwi [s0, 1], ->a3
    prfi.u [a6, 0]
    lwi [s0, 0], ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    lwi [s0, 0], ->a0
    sdi a2, [a7, 0]
    sdi a0, [a6, 0]
    prfi.u [a7, 0]
    prfi.u [s0, 0]
    ldi [a7, 0], ->a1
    prfi.u [a6, 0]
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a4
    sdi a1, [a6, 0]
    lwi [a6, 1], ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ldi [a7, 0], ->a0
    prfi.u [a6, 0]
    prfi.u [a7, 0]
    sdi a0, [s0, 0]
    sdi a3, [s0, 0]
    ldi [s0, 0], ->a3
    lwi [a7, 0], ->a2
    lwi [a6, 1], ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ldi [s0, 0], ->a3
    sdi a3, [s0, 0]
    C.BSTOP
  expect: {a0: 0x236e03cf8f08fd9b, a1: 0x236e03cf, a2: 0xffffffff8f08fd9b, a3: 0x236e03cf, a4: 0x26992dbc, a5: 0x538454127b096560, x3: 0xa1e6437d6d4b94af, memory: {0x438: 9bfd088fcf036e23, 0x448: cf036e2300000000}}
- name: accesses 26
  given: {a0: 0x78edc8971354ec06, a1: 0x6a2d2292c1, a2: 0x7a9a6, a3: 0x8c3, a4: -61, a5: 84, a6: 0x440, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 7331e3399f7ea4b2 0a99cd37a355d74f 2b1aba849a9254b1 ae30bc57af0d25f5 9da7d5c6e75f1265 101568bf4e957223}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a3
    ldi [a7, 0], ->t
    casd [a7], t#1, a1, ->a2
    sbi a3, [a7, 0]
    sdi a3, [a6, 0]
    ldi [a7, 0], ->t
    casd [a7], t#1, a2, ->a1
    sbi a2, [a6, 0]
    sbi a3, [a7, 1]
    ldi [a6, 0], ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->t
    casd [a7], t#1, a1, ->a0
    sbi a0, [a6, 0]
    sdi a0, [a7, 0]
    ldi [a6, 0], ->t
    casd [a7], t#1, a0, ->a0
    ldi [a7, 0], ->t
    casd [a7], t#1, a2, ->a1
    sdi a4, [a7, 0]
    ldi [a7, 0], ->t
    casd [a6], t#1, a4, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a2, [a6, 0]
    sdi a5, [a6, 0]
    sbi a1, [a7, 1]
    sdi a2, [a6, 0]
    ldi [a7, 0], ->a4
    sdi a2, [a7, 0]
    ldi [a7, 0], ->t
    casd [a7], t#1, a0, ->a0
    ldi [a6, 0], ->a1
    sbi a1, [a6, 1]
    sbi a1, [a7, 0]
    ldi [a6, 0], ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sdi a3, [a6, 0]
    sdi a3, [a7, 0]
    sbi a0, [a6, 1]
    ldi [a7, 0], ->a0
    ldi [a7, 0], ->t
    casd [a6], t#1, a0, ->a3
    sdi a3, [a7, 0]
    sbi a2, [a7, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a1, ->a4
    sbi a5, [a6, 1]
    sdi a1, [a7, 0]
    sdi a3, [a7, 0]
    ldi [a7, 0], ->t
    casd [a7], t#1, a4, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi a1, [a6, 0]
    sdi a4, [a6, 0]
    sbi a5, [a6, 1]
    sdi a1, [a7, 0]
    sbi a2, [a6, 0]
    ldi [a6, 0], ->a2
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->t
    casd [a7], t#1, a4, ->a0
    ldi [a7, 0], ->t
    casd [a7], t#1, a4, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sdi a0, [a6, 0]
    sbi a5, [a6, 0]
    ldi [a6, 0], ->a3
    ldi [a7, 0], ->a1
    sdi a3, [a7, 0]
    ldi [a7, 0], ->a2
    ldi [a6, 0], ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sbi a4, [a7, 0]
    ldi [a6, 0], ->t
    casd [a7], t#1, a1, ->a3
    sdi a3, [a6, 0]
    sdi a4, [a6, 0]
    sdi a5, [a7, 0]
    C.BSTOP
  expect: {a0: 0xb154929a84baaebd, a1: 0xb154929a84baa8ae, a2: 0xb154929a84baaebd, a3: 0xb154929a84baaeae, a4: 0xb154929a84baa8ae, a5: 0xb54cda58fbbee8d2, x3: 0x8b60af00e2f1ac9, t: [0xb154929a84baaebd, 0xb154929a84baaeae, 0xb154929a84baa8ae, 0xb154929a84baaeae], memory: {0x440: aea8ba849a9254b1 d2e8befb58da4cb5}}
- name: accesses 27
  given: {a0: 0x12df4ce68c513faf, a1: 0xfb56df67c, a2: 0xfffffffffffd2ab4, a3: 0x661, a4: 93, a6: 0x448, a7: 0x438, s0: 0x430, s1: 0x9e3779b97f4a7c15, memory: {0x430: 3cf35f3191ed1033 92e2876e7c1f7383 43bf9032c213b708 897f23f0d6caf74d b1d4951b5068bba3 d945e79d2b93f6d1}}
  run: |
    C.BSTART.STD FALL
    sdi a5, [a6, 1]
    swi a1, [a7, 0]
    swi a2, [a7, 1]
    swi a4, [a6, 0]
    sdi a5, [a7, 0]
    swi a4, [s0, 0]
    swi a4, [s0, 1]
    sdi a5, [a6, 0]
    sdi a1, [s0, 0]
    swi a0, [a7, 1]
    ldi [a6, 0], ->a4
    swi a4, [s0, 0]
    swi a5, [s0, 1]
    sdi a4, [a7, 0]
    ldi [s0, 0], ->a1
    swi a5, [s0, 1]
    ldi [s0, 0], ->a3
    sdi a3, [s0, 0]
    swi a1, [a7, 0]
    swi a0, [s0, 1]
    swi a3, [a7, 0]
    sdi a5, [a6, 0]
    sdi a1, [a6, 0]
    sdi a5, [a7, 0]
    swi a2, [s0, 0]
    ldi [s0, 0], ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    sdi a4, [a6, 1]
    sdi a2, [s0, 0]
    swi a5, [s0, 1]
    swi a2, [s0, 1]
    sdi a2, [a7, 1]
    swi a5, [s0, 0]
    sdi a3, [a7, 0]
    sdi a1, [s0, 1]
    ldi [s0, 0], ->a4
    sdi a0, [s0, 0]
    swi a1, [a6, 0]
    swi a5, [a6, 0]
    sdi a0, [a6, 0]
    ldi [a6, 0], ->a2
    swi a0, [s0, 0]
    swi a5, [s0, 1]
    ldi [a7, 0], ->a0
    ldi [a7, 0], ->a4
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ldi [a6, 0], ->a3
    sdi a1, [s0, 0]
    ldi [a7, 0], ->a4
    sdi a5, [a6, 0]
    swi a4, [a6, 0]
    swi a5, [a7, 1]
    swi a4, [s0, 1]
    ldi [a6, 0], ->a0
    sdi a5, [a6, 0]
    sdi a1, [a7, 0]
    swi a5, [a6, 1]
    swi a5, [a7, 1]
    swi a3, [a6, 0]
    sdi a5, [a7, 0]
    sdi a0, [a6, 0]
    sdi a5, [a6, 0]
    C.BSTOP
  expect: {a0: 0x3c6ef37200000000, a1: 0, a2: 0x12df4ce68c513faf, a3: 0x12df4ce68c513faf, a4: 0, a5: 0x3c6ef372fe94f82a, x3: 0x9f308c968c4e6a63, memory: {0x430: 0000000000000000 2af894fe72f36e3c b42afdffaf3f518c 2af894fe72f36e3c 0000000000000000}}
- name: accesses 28
  given: {a0: 0xb026b94ae2aa839c, a1: 0xffffffcddb3afd0d, a2: 0x4bcc1, a3: 0x266, a4: -57, a5: 0xe6, a6: 0x448, a7: 0x430, s0: 0x840, s1: 0x9e3779b97f4a7c15, s2: 0xc40, memory: {0x430: 5c7bc171679f010a ccbb58105d8a1157 c7b7ec6f76b52c50 77a14f986aa01652 0cea0205ee06dc7d 342d99dd1353d56d}}
  run: |
    C.BSTART.STD FALL
    hl.sdip a1, a5, [a6, 0]
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a4
    sdi a4, [a7, 0]
    ldi [s0, 0], ->a3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    hl.sdip a5, a3, [a6, 0]
    ldi [s0, 0], ->a3
    sdi a3, [a6, 0]
    hl.sdip a5, a5, [a6, 0]
    sdi a3, [a7, 0]
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a2
    sdi a4, [a6, 0]
    ldi [s2, 0], ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sdi a3, [a7, 0]
    hl.sdip a5, a0, [a7, 0]
    ldi [a6, 0], ->a3
    ldi [s0, 0], ->a0
    ldi [a7, 0], ->a1
    ldi [s2, 0], ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ldi [a6, 0], ->a4
    sdi a4, [a7, 0]
    hl.sdip a0, a1, [a7, 0]
    ldi [s0, 0], ->a2
    hl.sdip a5, a2, [a7, 0]
    hl.sdip a2, a2, [a7, 0]
    sdi a5, [a6, 0]
    ldi [s2, 0], ->a0
    hl.sdip a2, a1, [a7, 0]
    sdi a0, [a6, 0]
    (hl.sdip a5, a1, [a7, 0])*2
    sdi a0, [a7, 0]
    ldi [a6, 0], ->a4
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    sdi a1, [a6, 0]
    ldi [a6, 0], ->a3
    ldi [s0, 0], ->a0
    ldi [s0, 0], ->a1
    ldi [a6, 0], ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    hl.sdip a2, a2, [a6, 0]
    sdi a2, [a7, 0]
    ldi [s2, 0], ->a4
    sdi a2, [a7, 0]
    ldi [a6, 0], ->a2
    hl.sdip a1, a0, [a6, 0]
    ldi [a7, 0], ->a0
    ldi [a6, 0], ->a4
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ldi [a6, 0], ->a2
    ldi [a7, 0], ->a4
    ldi [a7, 0], ->a3
    ldi [s0, 0], ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    sdi a0, [a7, 0]
    ldi [s2, 0], ->a4
    sdi a3, [a7, 0]
    ldi [s2, 0], ->a0
    hl.sdip a5, a4, [a6, 0]
    hl.sdip a5, a0, [a7, 0]
    sdi a4, [a6, 0]
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0x3c6ef372fe94f910, a4: 0, a5: 0x538454127b096579, x3: 0xa708a78e87cd4019, memory: {0x430: 7965097b12548453 0000000000000000, 0x448: 0000000000000000 0000000000000000}}
- name: accesses 29
  given: {a0: 0xe44e7a45e36e6ec1, a1: 0xfffffff7ffbbc9fc, a2: 0x84994, a3: 0xfffffffffffffd56, a4: 0x82, a5: 103, a6: 0x440, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: 35c32414b1ae165b c99e6660424d59ca 1dd7659973ce5632 54639274dd3d1f64 962ad2dfef84432c b4a86df20d851a41}}
  run: |
    C.BSTART.STD FALL
    sdi zero, [a6, 0]
    ldi [a7, 0], ->a3
    ldi [a6, 0], ->a4
    lhui [a7, 0], ->a2
    ldi [a7, 0], ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a4
    sdi a3, [a7, 0]
    sdi zero, [a6, 0]
    sdi zero, [a7, 0]
    ldi [a6, 0], ->a2
    sdi a4, [a7, 0]
    lhui [a6, 0], ->a2
    ldi [a7, 0], ->a4
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi zero, [a6, 0]
    ldi [a7, 0], ->a0
    lhui [a6, 1], ->a1
    lhui [a6, 0], ->a3
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi zero, [a7, 0]
    ldi [a7, 0], ->a3
    sdi zero, [a6, 0]
    lhui [a7, 1], ->a4
    sdi zero, [a6, 0]
    lhui [a6, 1], ->a2
    sdi a5, [a7, 0]
    ldi [a7, 0], ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a3
    sdi a1, [a6, 0]
    sdi a5, [a7, 0]
    lhui [a7, 0], ->a4
    ldi [a7, 0], ->a1
    ldi [a6, 0], ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sdi a3, [a7, 0]
    ldi [a7, 0], ->a3
    lhui [a7, 0], ->a0
    sdi a3, [a6, 0]
    ldi [a7, 0], ->a1
    lhui [a6, 0], ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a1
    ldi [a7, 0], ->a2
    sdi zero, [a7, 0]
    ldi [a7, 0], ->a4
    sdi a4, [a6, 0]
    lhui [a7, 0], ->a2
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a0
    sdi a3, [a7, 0]
    sdi a4, [a7, 0]
    sdi zero, [a6, 0]
    (sdi zero, [a7, 0])*2
    ldi [a7, 0], ->a4
    ldi [a7, 0], ->a1
    sdi a5, [a6, 0]
    sdi a0, [a6, 0]
    ldi [a7, 0], ->a0
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lhui [a7, 1], ->a4
    sdi zero, [a7, 0]
    sdi zero, [a6, 0]
    ldi [a7, 0], ->a3
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xf1bbcdcbfa53e10f, x3: 0x9b1b174a3549fbb, memory: {0x430: 0000000000000000, 0x440: 0000000000000000}}
- name: accesses 30
  given: {a0: 0xfa7f9a09b8a6ed47, a1: 0x340a566dec, a2: 0x4cb45, a3: 0xfffffffffffffdd2, a4: 0xb6, a5: 0xd4, a6: 0x440, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 81c57a3e85886aab 8d4ddb4e6c799fc1 b36f54dca33b86c8 643280be0acdc6ae 0769fe72da761260 fcbb98d95e160de9}}
  run: |
    C.BSTART.STD FALL
    sbi a3, [a6, 1]
    (sdi zero, [a6, 0]; sdi zero, [a7, 0])*2
    sbi a5, [a7, 0]
    sdi zero, [a7, 0]
    sbi a0, [a6, 1]
    sdi zero, [a7, 0]
    sdi zero, [a6, 0]
    sdi zero, [a7, 0]
    ldi [a7, 0], ->a0
    sbi a0, [a6, 0]
    (sdi zero, [a6, 0])*3
    sdi zero, [a7, 0]
    sbi a0, [a6, 1]
    sdi a0, [a7, 0]
    ldi [a7, 0], ->a4
    ldi [a7, 0], ->a2
    sdi a2, [a7, 0]
    ldi [a7, 0], ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a3
    (sdi zero, [a7, 0])*2
    sdi a2, [a6, 0]
    sdi zero, [a6, 0]
    ldi [a7, 0], ->a1
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a4, [a6, 0]
    (sdi a0, [a7, 0])*2
    sdi zero, [a7, 0]
    sdi zero, [a6, 0]
    sdi a5, [a6, 0]
    sdi a2, [a6, 0]
    sdi zero, [a7, 0]
    (sbi a4, [a7, 0])*2
    sdi a0, [a6, 0]
    sbi a3, [a7, 1]
    sbi a4, [a6, 0]
    sdi zero, [a7, 0]
    ldi [a7, 0], ->a2
    sbi a2, [a7, 1]
    sdi zero, [a6, 0]
    sdi a5, [a6, 0]
    ldi [a7, 0], ->a3
    sdi zero, [a7, 0]
    sdi a4, [a7, 0]
    sbi a3, [a6, 1]
    sdi a3, [a6, 0]
    sbi a3, [a7, 0]
    sdi a1, [a6, 0]
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a4
    sdi zero, [a6, 0]
    ldi [a7, 0], ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xdaa66d2c7ddf7513, memory: {0x440: 0000000000000000 0000000000000000}}
- name: accesses 31
  given: {a0: 0xb5746ba111ce319d, a1: 0x7106b99e76, a2: 0xfd8f, a3: 0xbcd, a4: 101, a5: 0xe3, a6: 0x448, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 694022b4f150a2f8 05cf7870a346c442 6ae5018f3f2cf2a0 fe556233a795b3c5 232e1e680bb80343 852bef356fb79e75}}
  run: |
    C.BSTART.STD FALL
    sdi a4, [a6, 0]
    sdi a0, [a7, 0]
    sdi a0, [a6, 1]
    sdi a1, [a6, 0]
    sdi a0, [a6, 0]
    sdi a0, [a7, 1]
    (sdi a3, [a7, 0])*2
    sdi a5, [a6, 1]
    ldi [a6, 0], ->a1
    lwi [a7, 1], ->a4
    sdi a4, [a6, 0]
    lwi [a7, 1], ->a3
    sdi a0, [a7, 0]
    lwi [a6, 1], ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a2
    sdi a2, [a7, 0]
    sdi a5, [a7, 1]
    ldi [a7, 0], ->a3
    sdi a1, [a6, 0]
    sdi a2, [a7, 0]
    lwi [a7, 1], ->a0
    lwi [a7, 1], ->a2
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a3
    sdi a5, [a6, 1]
    sdi a4, [a6, 1]
    sdi a5, [a7, 0]
    lwi [a7, 1], ->a0
    sdi a4, [a7, 0]
    ldi [a7, 0], ->a4
    (sdi a4, [a6, 0])*2
    sdi a1, [a6, 1]
    ldi [a6, 0], ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lwi [a7, 1], ->a0
    ldi [a6, 0], ->a3
    lwi [a6, 0], ->a0
    sdi a5, [a6, 0]
    sdi a0, [a6, 0]
    lwi [a7, 1], ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a2
    ldi [a7, 0], ->a1
    sdi a4, [a7, 0]
    sdi a1, [a6, 1]
    lwi [a6, 1], ->a4
    sdi a3, [a7, 0]
    sdi a0, [a6, 0]
    lwi [a6, 1], ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sdi a2, [a6, 0]
    (sdi a5, [a7, 0])*2
    lwi [a6, 1], ->a2
    sdi a5, [a6, 0]
    sdi a0, [a6, 0]
    sdi a4, [a7, 1]
    sdi a2, [a7, 0]
    sdi a1, [a7, 0]
    sdi a2, [a6, 0]
    sdi a2, [a7, 1]
    ldi [a6, 0], ->a4
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x1715609f7c746d4c, x3: 0x205d42e2dcc25f8b, memory: {0x440: (00)*24}}
- name: accesses 32
  given: {a0: 0x59001979fbb6bbfa, a1: 0x2280d765c1, a2: 0xfffffffffffd8122, a3: 0x249, a4: 0x81, a5: 0xbc, a6: 0x438, a7: 0x9e3779b97f4a7c15, memory: {0x430: 31163b7e13387377 efd9fcce6cdb1ae5 fe7f2562d494f1b6 0cb989e7de17e2c0 723c70d60a21cf8b 754f6b049c8f5e95}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    lbi [a6, 0], ->a3
    sdi a3, [a6, 0]
    sdi a5, [a6, 0]
    lbi [a6, 1], ->a1
    lw.xor [a6], a1, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sdi a2, [a6, 0]
    lw.xor [a6], a0, ->a3
    lbi [a6, 0], ->a0
    lw.xor [a6], a0, ->a4
    lw.xor [a6], a5, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    lbi [a6, 0], ->a3
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a4
    sdi a5, [a6, 0]
    lw.xor [a6], a2, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    sdi a4, [a6, 0]
    sdi a1, [a6, 0]
    lbi [a6, 0], ->a2
    lw.xor [a6], a5, ->a3
    ldi [a6, 0], ->a0
    lbi [a6, 0], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lw.xor [a6], a2, ->a2
    lw.xor [a6], a0, ->a3
    lw.xor [a6], a5, ->a1
    lw.xor [a6], a5, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    lw.xor [a6], a5, ->a0
    lbi [a6, 0], ->a4
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a1
    lbi [a6, 1], ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a2
    lbi [a6, 0], ->a1
    ldi [a6, 0], ->a3
    sdi a5, [a6, 0]
    sdi a1, [a6, 0]
    lw.xor [a6], a3, ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    lbi [a6, 0], ->a1
    sdi a4, [a6, 0]
    sdi a0, [a6, 0]
    lw.xor [a6], a1, ->a3
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    lbi [a6, 0], ->a0
    lw.xor [a6], a0, ->a3
    lbi [a6, 0], ->a2
    lbi [a6, 1], ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    lw.xor [a6], a5, ->a1
    sdi a0, [a6, 0]
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a1
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a0
    sdi a0, [a6, 0]
    lw.xor [a6], a5, ->a1
    ldi [a6, 0], ->a4
    C.BSTOP
  expect: {a0: 29, a1: 29, a2: 0, a3: 29, a4: 0x783355be, a5: 0xcc623af8783355a3, x3: 0xe51adb68710cb26d, memory: {0x438: be55337800000000}}
- name: reservations 1
  given: {a0: 0x93d2fc8cfd49c130, a1: 0x893dd26984, a2: 0x7fb6f, a3: 0x76f, a4: 0xb6, a5: 17, a6: 0x448, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: 4957a7f928a4aad2 4b0710b8e983bef8 c922f3dc25310678 c7691d765ed419b5 502fea548a7e5c6f 0c67843d7b3f0468}}
  run: |
    C.BSTART.STD FALL
    sc.d a2, [a6], ->a0
    sc.d a2, [a7], ->a1
    lbi [a6, 1], ->a0
    ld.add [a7], a4, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lbi [a7, 0], ->a1
    ld.add [a7], a2, ->a4
    ld.add [a7], a0, ->a2
    ld.add [a7], a2, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a2
    lr.d [a7], ->a3
    sc.d a4, [a7], ->a1
    ld.add [a7], a1, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a0
    sc.d a1, [a7], ->a1
    sc.d a1, [a6], ->a2
    lbi [a7, 1], ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a3
    sc.d a3, [a6], ->a0
    lbi [a7, 0], ->a2
    lbi [a7, 0], ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lbi [a7, 1], ->a4
    lr.d [a7], ->a2
    ld.add [a7], a2, ->a3
    ld.add [a6], a5, ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ld.add [a7], a5, ->a4
    lbi [a6, 1], ->a1
    ld.add [a7], a1, ->a0
    lr.d [a7], ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lbi [a6, 0], ->a3
    lr.d [a6], ->a0
    lbi [a7, 1], ->a2
    ld.add [a7], a1, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a2
    ld.add [a7], a3, ->a1
    ld.add [a7], a4, ->a1
    lbi [a6, 1], ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lbi [a6, 0], ->a0
    sc.d a5, [a7], ->a2
    ld.add [a6], a1, ->a4
    lr.d [a6], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ld.add [a7], a5, ->a4
    sc.d a5, [a7], ->a2
    lr.d [a7], ->a3
    ld.add [a6], a5, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a2
    ld.add [a7], a5, ->a4
    lr.d [a6], ->a0
    lbi [a6, 0], ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a1
    lr.d [a6], ->a4
    C.BSTOP
  expect: {a0: 0x54fc18e7da88479e, a1: 0xafd1418d4f375eb8, a2: 0x54fc18e7da88479e, a3: -98, a4: 0x54fc18e7da88479e, a5: 0x6a99b4b1f77dd10d, x3: 0x8ccb1cf1952c50a6, memory: {0x430: b85e374f8d41d1af, 0x448: 9e4788dae718fc54}}
- name: reservations 2
  given: {a0: 0x1b3351122ee554e8, a1: 0xffffffeb79f09a4f, a2: 0x6e9d8, a3: 0xfffffffffffffd77, a4: -25, a5: 0xf9, a6: 0x430, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 8de88b16f7c95306 9c4960bed6f47223 9b3d18102257a44b 8c2519b536dd2bde b47101fb0cb1c38f da544e26374f1281}}
  run: |
    C.BSTART.STD FALL
    lr.d [a6], ->a3
    swapb [a6], a1, ->a0
    lr.d [a7], ->a1
    lr.d [a7], ->a0
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sc.d a0, [a6], ->a3
    sc.d a5, [a7], ->a0
    lr.d [a7], ->a2
    swapb [a6], a2, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    swapb [a6], a5, ->a3
    swapb [a6], a4, ->a4
    swapb [a6], a5, ->a0
    sbi a0, [a7, 1]
    lr.d [a6], ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sbi a5, [a6, 0]
    sc.d a3, [a6], ->a4
    sbi a4, [a7, 1]
    lr.d [a6], ->a0
    sbi a3, [a6, 0]
    swapb [a6], a5, ->a1
    swapb [a6], a2, ->a0
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sc.d a0, [a6], ->a3
    lr.d [a6], ->a1
    lr.d [a7], ->a0
    sbi a0, [a6, 0]
    sc.d a2, [a6], ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sbi a0, [a7, 0]
    sc.d a3, [a6], ->a4
    lr.d [a7], ->a3
    sc.d a5, [a7], ->a0
    lr.d [a7], ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a1
    lr.d [a6], ->a4
    sbi a1, [a7, 1]
    swapb [a6], a4, ->a0
    lr.d [a7], ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a1
    swapb [a6], a1, ->a4
    sc.d a1, [a6], ->a3
    swapb [a7], a3, ->a1
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sbi a5, [a7, 1]
    lr.d [a6], ->a3
    sc.d a5, [a7], ->a1
    swapb [a6], a2, ->a4
    swapb [a6], a5, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sbi a5, [a7, 1]
    sbi a4, [a6, 1]
    swapb [a7], a0, ->a4
    sbi a4, [a6, 1]
    sbi a2, [a6, 0]
    swapb [a6], a5, ->a0
    C.BSTOP
  expect: {a0: 98, a1: 1, a2: 0x1715609f7c748c62, a3: 0x653c9f7168be862, a4: 1, a5: 0x8ff34785799e5db6, x3: 0xccd0f1e45494e20d, memory: {0x430: b601, 0x448: 62b6747c9f601517}}
- name: reservations 3
  given: {a0: 0xc344d34f1f564f4b, a1: 0x3426dc1c52, a2: 0xffffffffffff8c9e, a3: 0x597, a4: 0xb7, a5: 0xec, a6: 0x438, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: 287a10294594d3f8 c3e573c786eab052 3b65b4fb12a85ed2 aa5a092a88ab938f 13f1eb599e821778 308c6cc85beea67e}}
  run: |
    C.BSTART.STD FALL
    sc.d a3, [a6], ->a3
    swi a5, [a7, 1]
    ld.add [a7], a3, ->a2
    ld.add [a6], a5, ->a0
    ld.add [a7], a5, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ld.add [a7], a1, ->a3
    swi a0, [a7, 0]
    ld.add [a6], a5, ->a2
    swi a3, [a6, 1]
    swi a2, [a6, 0]
    ld.add [a6], a5, ->a0
    lr.d [a7], ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ld.add [a6], a2, ->a2
    lr.d [a7], ->a3
    sc.d a0, [a7], ->a4
    ld.add [a6], a5, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ld.add [a7], a0, ->a4
    swi a2, [a6, 1]
    swi a3, [a7, 1]
    lr.d [a7], ->a3
    ld.add [a7], a0, ->a2
    sc.d a0, [a6], ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    swi a1, [a6, 1]
    swi a5, [a6, 0]
    sc.d a5, [a7], ->a1
    sc.d a4, [a6], ->a3
    lr.d [a6], ->a4
    sc.d a0, [a7], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sc.d a0, [a7], ->a2
    lr.d [a7], ->a4
    sc.d a4, [a6], ->a1
    lr.d [a7], ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a2
    sc.d a3, [a6], ->a4
    sc.d a5, [a7], ->a0
    lr.d [a7], ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    swi a3, [a6, 1]
    ld.add [a6], a2, ->a0
    ld.add [a6], a0, ->a1
    ld.add [a7], a2, ->a3
    lr.d [a7], ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a0
    lr.d [a7], ->a3
    sc.d a4, [a6], ->a4
    sc.d a5, [a6], ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sc.d a0, [a7], ->a1
    lr.d [a7], ->a0
    sc.d a5, [a7], ->a2
    swi a2, [a6, 0]
    ld.add [a7], a2, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {a0: 0x33f1beac1c6494be, a1: 1, a2: 0, a3: 0x33f1beac1c6494be, a4: 0x8ff34785799e5da9, a5: 0x2e2ac13ef8e8d9be, x3: 0x7f9f845665ae450c, memory: {0x430: a95d9e798547f38f 0000000000000000}}
- name: reservations 4
  given: {a0: 0xf20f853e10ecb217, a1: 0x9e823a0a8f, a2: 0x4adb9, a3: 0x898, a4: 67, a5: 0xf7, a6: 0x440, a7: 0x438, s0: 0x430, s1: 0x9e3779b97f4a7c15, memory: {0x430: 01174b1eba729bca ed7863d1b606c177 af455980ef47e45a 9328034ef6321c7c 683a34b43b18de3f d0e36b144c10099e}}
  run: |
    C.BSTART.STD FALL
    sdi a0, [a6, 1]
    hl.sdip a4, a1, [a6, 0]
    hl.sdip a0, a5, [a7, 0]
    sc.d a5, [a6], ->a1
    hl.sdip a1, a1, [s0, 0]
    hl.sdip a0, a3, [a6, 0]
    sdi a5, [a6, 0]
    sc.d a4, [a6], ->a3
    lr.d [s0], ->a2
    lr.d [a7], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    sc.d a1, [a6], ->a4
    hl.sdip a4, a5, [a6, 0]
    hl.sdip a4, a4, [s0, 0]
    sdi a4, [a6, 0]
    sdi a5, [a6, 1]
    hl.sdip a4, a4, [a6, 0]
    hl.sdip a5, a4, [s0, 0]
    hl.sdip a2, a5, [a7, 0]
    sdi a3, [s0, 0]
    hl.sdip a0, a4, [a6, 0]
    lr.d [s0], ->a3
    hl.sdip a4, a0, [a6, 0]
    lr.d [s0], ->a2
    lr.d [a6], ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    hl.sdip a5, a0, [s0, 0]
    sc.d a1, [a6], ->a1
    lr.d [a6], ->a3
    lr.d [a6], ->a4
    hl.sdip a4, a2, [a7, 0]
    hl.sdip a4, a3, [s0, 0]
    sdi a0, [a7, 1]
    hl.sdip a4, a4, [a7, 0]
    lr.d [s0], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    sdi a2, [a6, 0]
    sc.d a0, [a7], ->a1
    hl.sdip a2, a2, [a6, 0]
    sdi a2, [a7, 1]
    hl.sdip a5, a5, [a7, 0]
    hl.sdip a1, a4, [a7, 0]
    hl.sdip a0, a5, [a7, 0]
    sc.d a5, [s0], ->a0
    lr.d [a6], ->a2
    sc.d a2, [a7], ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sdi a3, [a7, 1]
    hl.sdip a5, a4, [a6, 0]
    lr.d [s0], ->a3
    sc.d a2, [a6], ->a4
    hl.sdip a5, a4, [a7, 0]
    sc.d a3, [s0], ->a1
    sdi a1, [s0, 0]
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 0xdaa66d2c7ddf7536, a3: 1, a4: 1, a5: 0x78dde6e5fd29f14b, x3: 0xdaa66d2c7ddf7543, memory: {0x431: 000000000000004b f129fde5e6dd7801 0000000000000001 00000000000000}}
- name: reservations 5
  given: {a0: 0xe91fefbc79650660, a1: 0x611e872ab6, a2: 0x30396, a3: 0xfffffffffffffe1a, a4: 127, a5: 0xff, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: 845e7f37b9c633a8 3c354454a05adad5 c9c124a9b6feb826 851d956bbaac326d 5c67a4e238adebae b5f20c6a1401f0ec}}
  run: |
    C.BSTART.STD FALL
    sbi a0, [a6, 0]
    sc.d a0, [a6], ->a1
    sdi a2, [a6, 0]
    lr.d [a6], ->a4
    sdi a4, [a6, 1]
    lr.d [a6], ->a2
    sc.d a3, [a6], ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    sc.d a5, [a6], ->a3
    sdi a4, [a6, 1]
    sbi a5, [a6, 0]
    sc.d a4, [a6], ->a0
    lr.d [a6], ->a1
    sdi a0, [a6, 0]
    sc.d a4, [a6], ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sdi a5, [a6, 1]
    sc.d a0, [a6], ->a4
    lr.d [a6], ->a1
    lr.d [a6], ->a3
    sdi a0, [a6, 0]
    lr.d [a6], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sdi a4, [a6, 1]
    sbi a3, [a6, 1]
    sbi a5, [a6, 0]
    sbi a1, [a6, 1]
    sdi a2, [a6, 0]
    lr.d [a6], ->a4
    sbi a3, [a6, 0]
    lr.d [a6], ->a2
    sc.d a2, [a6], ->a3
    sc.d a0, [a6], ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sc.d a1, [a6], ->a0
    lr.d [a6], ->a1
    sbi a5, [a6, 0]
    sc.d a5, [a6], ->a2
    lr.d [a6], ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    sc.d a2, [a6], ->a1
    sdi a1, [a6, 0]
    lr.d [a6], ->a0
    (sbi a2, [a6, 0])*2
    sdi a2, [a6, 0]
    sbi a5, [a6, 1]
    sdi a5, [a6, 0]
    sbi a0, [a6, 0]
    sbi a1, [a6, 1]
    sbi a0, [a6, 0]
    sdi a5, [a6, 0]
    sc.d a0, [a6], ->a4
    sc.d a4, [a6], ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    sbi a3, [a6, 0]
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 1, a3: 1, a4: 1, a5: 0xb54cda58fbbee97d, x3: 0x605a3, memory: {0x448: 016d747c9f601517 0100000000000000}}
- name: reservations 6
  given: {a0: 0x4000ed80a19628c5, a1: 0xffffffdc6ccc2f4a, a2: 0x66841, a3: 0xa12, a4: 16, a5: 82, a6: 0x840, a7: 0x430, s0: 0x440, s1: 0xc40, s2: 0x9e3779b97f4a7c15, memory: {0x430: 46c8abd676be8da7 0bb0e7500130f65e 31c6a54d499f2b51 a28bdd806da3ae08 a973843635b4a8ec 4362043433da5356}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    lw.xor [a7], a0, ->a0
    lr.d [s0], ->a4
    ldi [s1, 0], ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    ldi [a6, 0], ->a0
    lr.d [a7], ->a3
    sc.d a1, [a7], ->a2
    ldi [s1, 0], ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    lr.d [a7], ->a4
    lw.xor [s0], a4, ->a3
    ldi [a6, 0], ->a1
    lw.xor [a7], a1, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    lw.xor [s0], a3, ->a1
    lw.xor [s0], a5, ->a4
    ldi [s1, 0], ->a2
    lw.xor [a7], a0, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    lr.d [a7], ->a2
    ldi [s1, 0], ->a3
    lw.xor [s0], a4, ->a1
    ldi [a6, 0], ->a2
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    lw.xor [a7], a0, ->a4
    sc.d a0, [a7], ->a3
    ldi [a6, 0], ->a3
    sc.d a2, [s0], ->a4
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    sc.d a4, [s0], ->a3
    lr.d [a7], ->a1
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    lw.xor [a7], a4, ->a1
    sc.d a4, [s0], ->a4
    ldi [a6, 0], ->a2
    ldi [s1, 0], ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    sc.d a3, [s0], ->a1
    lw.xor [s0], a5, ->a4
    lw.xor [s0], a5, ->a2
    lr.d [s0], ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    ldi [a6, 0], ->a0
    lr.d [a7], ->a2
    lw.xor [s0], a0, ->a4
    lr.d [s0], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    lr.d [a7], ->a1
    ldi [a6, 0], ->a0
    lr.d [a7], ->a0
    lw.xor [s0], a4, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    lr.d [s0], ->a3
    sc.d a5, [s0], ->a4
    lw.xor [a7], a0, ->a1
    lw.xor [s0], a4, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    lr.d [s0], ->a1
    lw.xor [s0], a3, ->a2
    C.BSTOP
  expect: {a0: 0x78335539, a1: 0xcc623af878335539, a2: 0x78335539, a3: 0x512b9f4900000000, a4: 0, a5: 0x6a99b4b1f77dd14e, x3: 0xec3c3b9e29d7a06a, memory: {0x430: 0000000000000000, 0x440: 39553378f83a62cc}}
- name: reservations 7
  given: {a0: 0x4ebd3c640291cae0, a1: 0x8027aecfce, a2: 0x452a7, a3: -177, a4: 118, a5: 39, a6: 0x438, a7: 0x9e3779b97f4a7c15, memory: {0x430: 29a18df2cb57abb9 5b4a3fa7127f382d b5a0f8dea4066813 88984222b3307d84 ae50e44b2ca232a6 458e43107eb60537}}
  run: |
    C.BSTART.STD FALL
    sdi a5, [a6, 0]
    lr.d [a6], ->a2
    sc.d a2, [a6], ->a1
    sc.d a5, [a6], ->a4
    lr.d [a6], ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    sdi a5, [a6, 0]
    lwi [a6, 1], ->a4
    sdi a4, [a6, 0]
    sdi a3, [a6, 0]
    lwi [a6, 1], ->a3
    lr.d [a6], ->a1
    sc.d a3, [a6], ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sc.d a0, [a6], ->a1
    sdi a0, [a6, 0]
    sc.d a1, [a6], ->a4
    sc.d a4, [a6], ->a3
    sc.d a4, [a6], ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sdi a3, [a6, 0]
    lr.d [a6], ->a0
    lr.d [a6], ->a4
    lr.d [a6], ->a1
    lr.d [a6], ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sc.d a2, [a6], ->a3
    sdi a3, [a6, 0]
    lr.d [a6], ->a2
    lwi [a6, 1], ->a1
    lwi [a6, 1], ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a3
    sdi a3, [a6, 0]
    lwi [a6, 0], ->a4
    lr.d [a6], ->a1
    sdi a1, [a6, 0]
    sc.d a1, [a6], ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sc.d a0, [a6], ->a1
    sdi a1, [a6, 0]
    lr.d [a6], ->a3
    sdi a3, [a6, 0]
    sdi a0, [a6, 0]
    lwi [a6, 0], ->a4
    (sdi a4, [a6, 0])*2
    lr.d [a6], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a2
    sdi a5, [a6, 0]
    lr.d [a6], ->a1
    lwi [a6, 0], ->a3
    sc.d a3, [a6], ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    lwi [a6, 1], ->a1
    lwi [a6, 0], ->a3
    sc.d a5, [a6], ->a2
    C.BSTOP
  expect: {a0: 1, a1: 0, a2: 1, a3: 0x7b0964ba, a4: 0, a5: 0xf1bbcdcbfa53e0cf, x3: 0x53845412944a43b1, memory: {0x438: ba64097b00000000}}
- name: reservations 8
  given: {a0: 0x80f2f413e276e53d, a1: 0x6599761e2b, a2: 0x80773, a3: 0xfffffffffffffec1, a4: -17, a5: 0xf1, a6: 0x430, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 709ef1146c9dec09 dcd4a461b4efeb0c 184394657ce29fce f603bdb15630af2f aa3f68d3e0daa94f e58c285b46559585}}
  run: |
    C.BSTART.STD FALL
    sc.d a3, [a6], ->a4
    sc.d a4, [a6], ->a1
    lw.xor [a7], a3, ->a2
    sc.d a1, [a7], ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a3
    shi a3, [a7, 0]
    lw.xor [a7], a3, ->a2
    lw.xor [a6], a0, ->a1
    sc.d a1, [a7], ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lw.xor [a6], a0, ->a2
    lw.xor [a6], a3, ->a3
    shi a3, [a7, 1]
    lw.xor [a7], a3, ->a0
    shi a1, [a7, 1]
    shi a5, [a7, 0]
    shi a0, [a7, 0]
    lw.xor [a7], a5, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    shi a5, [a7, 0]
    shi a4, [a6, 1]
    lr.d [a7], ->a0
    sc.d a2, [a7], ->a3
    lw.xor [a7], a3, ->a2
    shi a2, [a7, 0]
    lr.d [a6], ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sc.d a1, [a6], ->a2
    sc.d a4, [a7], ->a3
    lw.xor [a7], a0, ->a0
    shi a5, [a7, 1]
    shi a2, [a6, 1]
    shi a5, [a6, 0]
    lr.d [a7], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    shi a5, [a6, 1]
    sc.d a4, [a6], ->a2
    lr.d [a7], ->a0
    shi a5, [a6, 0]
    shi a0, [a7, 1]
    lw.xor [a7], a0, ->a1
    shi a4, [a6, 0]
    sc.d a5, [a6], ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a3
    lw.xor [a6], a0, ->a2
    lr.d [a7], ->a4
    shi a2, [a7, 1]
    lr.d [a6], ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lw.xor [a6], a0, ->a3
    lw.xor [a7], a3, ->a2
    lr.d [a7], ->a1
    sc.d a1, [a7], ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lw.xor [a7], a4, ->a2
    lw.xor [a7], a0, ->a1
    C.BSTOP
  expect: {a0: 0, a1: 0x6d5a0000, a2: 0xffffffff92620000, a3: 0xffffffff9c1f0000, a4: 0xffffffffff380000, a5: 0xf1bbcdcbfa53e199, x3: 0xbb059d3dd40ab072, memory: {0x430: 00000000, 0x440: 00005a6dffffffff}}
- name: reservations 9
  given: {a0: 0x8da458d059bc26a4, a1: 0x4cf2c253b6, a2: 0x3e008, a3: 0x1ec, a4: 2, a5: 0xde, a6: 0x430, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 35d6509c794a30ea f9b2c2bc73b05f88 ba473704c906aef2 98b82a53520d012b aa070c64e8b12f57 f44f7fdd66b91ade}}
  run: |
    C.BSTART.STD FALL
    lr.d [a6], ->a0
    sc.d a3, [a7], ->a4
    lr.d [a6], ->a2
    lhui [a6, 0], ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a2
    lr.d [a6], ->a3
    swapb [a7], a0, ->a0
    lhui [a7, 0], ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lhui [a7, 1], ->a1
    swapb [a6], a1, ->a2
    swapb [a6], a0, ->a4
    lhui [a6, 1], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a0
    sc.d a5, [a6], ->a2
    lr.d [a6], ->a1
    lr.d [a6], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    swapb [a6], a5, ->a1
    swapb [a6], a1, ->a4
    sc.d a3, [a7], ->a0
    lhui [a7, 0], ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a4
    lr.d [a7], ->a0
    lhui [a7, 1], ->a2
    sc.d a2, [a7], ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a1
    lhui [a7, 1], ->a4
    lr.d [a6], ->a2
    sc.d a3, [a7], ->a4
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    swapb [a6], a5, ->a2
    sc.d a2, [a6], ->a3
    swapb [a7], a0, ->a0
    swapb [a7], a0, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lhui [a6, 0], ->a2
    swapb [a7], a2, ->a3
    lr.d [a7], ->a4
    swapb [a7], a1, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    swapb [a7], a2, ->a4
    lr.d [a6], ->a2
    lr.d [a6], ->a1
    lr.d [a7], ->a4
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a4
    lr.d [a7], ->a0
    lr.d [a6], ->a3
    sc.d a3, [a6], ->a4
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a4
    lhui [a6, 0], ->a0
    sc.d a4, [a7], ->a2
    swapb [a7], a3, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    swapb [a6], a1, ->a2
    swapb [a6], a2, ->a0
    C.BSTOP
  expect: {a0: 113, a1: 0xdaa66d2c7ddf7571, a2: 113, a3: 0xdaa66d2c7ddf7571, a4: 0xdaa66d2c7ddf7571, a5: 0x6a99b4b1f77dd1da, x3: 0x55fea7a56ce7de62, memory: {0x430: 7175df7d2c6da6da, 0x440: 7104000000000000}}
- name: reservations 10
  given: {a0: 0xee3c71882d59ffb1, a1: 0xffffffe5a0d72c41, a2: 0xb5f88, a3: 0xfffffffffffffcff, a4: 119, a5: 120, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: 261478b5bb0e8f5c 6d67e04b2a88ac1c 7dd04a20f0cd8bee 7c8aeff3b9796c4c 8edf5922b26880ae d89002f4aad7fd5d}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->t
    casd [a6], t#1, a0, ->a4
    sc.d a4, [a6], ->a0
    ldi [a6, 0], ->t
    casd [a6], t#1, a2, ->a1
    sc.d a5, [a6], ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sc.d a4, [a6], ->a2
    sbi a2, [a6, 1]
    ldi [a6, 0], ->t
    casd [a6], t#1, a2, ->a4
    sc.d a4, [a6], ->a4
    sc.d a5, [a6], ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sc.d a2, [a6], ->a4
    ldi [a6, 0], ->t
    casd [a6], t#1, a4, ->a1
    ldi [a6, 0], ->t
    casd [a6], t#1, a5, ->a0
    ldi [a6, 0], ->t
    casd [a6], t#1, a3, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a1
    sc.d a5, [a6], ->a3
    ldi [a6, 0], ->t
    casd [a6], t#1, a5, ->a4
    lr.d [a6], ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a3
    sbi a1, [a6, 1]
    sbi a3, [a6, 1]
    ldi [a6, 0], ->t
    casd [a6], t#1, a4, ->a2
    sbi a2, [a6, 0]
    lr.d [a6], ->a3
    ldi [a6, 0], ->t
    casd [a6], t#1, a3, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    sbi a3, [a6, 1]
    sbi a1, [a6, 0]
    sc.d a3, [a6], ->a3
    sbi a1, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a4, ->a0
    sbi a0, [a6, 1]
    lr.d [a6], ->a3
    lr.d [a6], ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    sc.d a5, [a6], ->a0
    lr.d [a6], ->a4
    lr.d [a6], ->a1
    lr.d [a6], ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->t
    casd [a6], t#1, a0, ->a3
    ldi [a6, 0], ->t
    casd [a6], t#1, a3, ->a3
    ldi [a6, 0], ->t
    casd [a6], t#1, a4, ->a0
    lr.d [a6], ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->t
    casd [a6], t#1, a4, ->a2
    sc.d a3, [a6], ->a4
    sbi a2, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a4, ->a3
    sbi a4, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a2, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    sc.d a1, [a6], ->a3
    sbi a5, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a2, ->a1
    ldi [a6, 0], ->t
    casd [a6], t#1, a0, ->a4
    C.BSTOP
  expect: {a0: 0xb54cda58fbbee8f6, a1: 0xb54cda58fbbee835, a2: 0xb54cda58fbbee8f6, a3: 1, a4: 0xb54cda58fbbee8f6, a5: 0x8ff34785799e5d35, x3: 0xb171f9027775329d, t: [0xb54cda58fbbee8f6, 0xb54cda58fbbee835, 1, 0xb54cda58fbbee8f6], memory: {0x448: f6e8befb58da4cb5}}
- name: reservations 11
  given: {a0: 0x5e28cb5b872c3e30, a1: 0xb3241d3e36, a2: 0xa8c2b, a3: 0x656, a4: 96, a5: 0xc4, a6: 0x438, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 28d195584568b694 eb41b369273834fb 5ea02e2deff0867f 12f8f597e621aa30 d8629ef7a365c8bd c5038f4ee2487844}}
  run: |
    C.BSTART.STD FALL
    sc.d a5, [a6], ->a0
    swi a2, [a6, 1]
    shi a3, [a7, 1]
    sc.d a4, [a7], ->a3
    swi a3, [a6, 0]
    lr.d [a7], ->a4
    sc.d a5, [a6], ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    swi a1, [a6, 0]
    swi a0, [a7, 1]
    shi a2, [a6, 0]
    sc.d a0, [a7], ->a3
    lr.d [a7], ->a1
    shi a3, [a7, 1]
    shi a0, [a7, 0]
    sc.d a5, [a6], ->a4
    lr.d [a6], ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a3
    sc.d a5, [a7], ->a2
    swi a4, [a7, 1]
    shi a3, [a6, 1]
    shi a2, [a7, 1]
    lr.d [a6], ->a0
    (shi a0, [a7, 0])*2
    sc.d a2, [a6], ->a2
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a3
    lr.d [a6], ->a1
    lr.d [a7], ->a4
    shi a2, [a6, 1]
    shi a1, [a7, 1]
    shi a2, [a7, 0]
    sc.d a1, [a6], ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a3
    swi a3, [a6, 0]
    swi a3, [a7, 0]
    shi a5, [a6, 0]
    lr.d [a7], ->a2
    sc.d a5, [a6], ->a4
    shi a1, [a7, 1]
    lr.d [a6], ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    swi a5, [a7, 1]
    lr.d [a7], ->a4
    sc.d a4, [a7], ->a0
    swi a5, [a6, 1]
    sc.d a3, [a7], ->a3
    lr.d [a6], ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    swi a1, [a6, 0]
    lr.d [a7], ->a3
    sc.d a2, [a7], ->a0
    swi a0, [a7, 1]
    C.BSTOP
  expect: {a0: 0, a1: 0x7c746d2d0001f118, a2: 0x100010000, a3: 0x7c746d2d00010000, a4: 0x7c746d2d00010000, a5: 0xb54cda58fbbee942, x3: 0x788f6fce98e253a2, memory: {0x438: 18f101002d6d747c 0000010000000000}}
- name: reservations 12
  given: {a0: 0x6b97d2b932194bbb, a1: 0x576877fd14, a2: 0x9ca62, a3: 0xfffffffffffffdb8, a4: -12, a5: 63, a6: 0x440, a7: 0x448, s0: 0x438, s1: 0x9e3779b97f4a7c15, memory: {0x430: a367ec863a085254 ce7d72afbeeac207 e37f51942c791ef8 b8ab06d0d611829b 78325f7b6e385cda 1d8ce52d6c27468f}}
  run: |
    C.BSTART.STD FALL
    lr.d [a6], ->a0
    lr.d [a7], ->a4
    lr.d [s0], ->a1
    sc.d a0, [a7], ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    lr.d [s0], ->a3
    sc.d a4, [s0], ->a1
    shi a5, [a6, 0]
    shi a1, [s0, 1]
    swi a0, [a7, 1]
    lr.d [s0], ->a0
    shi a5, [a7, 1]
    swi a5, [a7, 1]
    sc.d a0, [a6], ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    shi a4, [a6, 1]
    lr.d [s0], ->a0
    shi a1, [a6, 1]
    sc.d a0, [a6], ->a2
    lr.d [a6], ->a3
    swi a4, [s0, 1]
    swi a3, [s0, 1]
    shi a5, [a7, 1]
    shi a4, [a7, 0]
    lr.d [s0], ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sc.d a4, [s0], ->a3
    shi a1, [a7, 1]
    sc.d a4, [a6], ->a4
    swi a4, [a7, 1]
    lr.d [a6], ->a0
    sc.d a0, [a6], ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    sc.d a2, [a6], ->a3
    lr.d [a7], ->a2
    shi a0, [a7, 1]
    sc.d a1, [a6], ->a0
    lr.d [s0], ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    lr.d [a6], ->a2
    swi a2, [a6, 0]
    lr.d [s0], ->a4
    sc.d a0, [a6], ->a0
    sc.d a2, [s0], ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    sc.d a3, [a7], ->a3
    lr.d [s0], ->a4
    lr.d [s0], ->a1
    shi a2, [a6, 1]
    lr.d [a7], ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    lr.d [s0], ->a4
    shi a2, [a7, 1]
    sc.d a4, [a7], ->a1
    swi a3, [a6, 0]
    swi a1, [s0, 1]
    shi a1, [a6, 0]
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 0x17c540001, a3: 1, a4: 0x7c540000abb8, a5: 0x538454127b0964d2, x3: 0xc2885d573f974e46, memory: {0x438: b8ab000001000000 010000002c791ef8 0100010001000000}}
- name: reservations 13
  given: {a0: 0xc57c8934c9210618, a1: 0x93b5b2d0c9, a2: 0xa7bab, a3: 0x82c, a4: 9, a5: 0x90, a6: 0x440, a7: 0x448, s0: 0x9e3779b97f4a7c15, s1: 0x438, memory: {0x430: ee98216b9d9abf13 8369ec4d05ad2b5d daa9d03999c5e4f1 4c3c670f8fed491f 23c24f7cf5fc1ae2 53b2bb378956f820}}
  run: |
    C.BSTART.STD FALL
    lw.xor [a6], a1, ->a0
    lr.d [a7], ->a1
    div a2, a5, ->a2
    lw.xor [a7], a1, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a1
    sc.d a2, [a7], ->a0
    div a2, a4, ->a0
    lr.d [a6], ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lw.xor [s1], a4, ->a4
    lw.xor [a7], a1, ->a0
    lr.d [s1], ->a1
    div a1, a3, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a3
    lw.xor [a7], a3, ->a2
    lw.xor [s1], a2, ->a4
    lr.d [s1], ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sc.d a5, [a6], ->a2
    div a2, a4, ->a3
    div a4, a1, ->a3
    div a3, a4, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    div a4, a4, ->a4
    lw.xor [a7], a5, ->a2
    div a3, a5, ->a0
    div a4, a3, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lw.xor [a6], a2, ->a1
    sc.d a5, [s1], ->a2
    lw.xor [a7], a4, ->a3
    sc.d a3, [s1], ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lw.xor [a6], a0, ->a1
    div a0, a1, ->a2
    lr.d [s1], ->a4
    lr.d [a7], ->a2
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    div a5, a2, ->a4
    lw.xor [a6], a4, ->a2
    lw.xor [a7], a2, ->a1
    div a5, a5, ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lw.xor [a6], a3, ->a1
    lw.xor [a6], a2, ->a4
    lr.d [a7], ->a0
    div a3, a0, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a1
    div a2, a5, ->a4
    lr.d [a7], ->a2
    lr.d [s1], ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    div a2, a0, ->a4
    sc.d a4, [a7], ->a0
    sc.d a0, [a6], ->a1
    lw.xor [a7], a2, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lr.d [s1], ->a4
    lr.d [s1], ->a0
    C.BSTOP
  expect: {a0: 0x5d2bad054dec7b21, a1: 1, a2: 0xfffffffff01615eb, a3: 0, a4: 0x5d2bad054dec7b21, a5: 0x6a99b4b1f77dd18c, x3: 0x69b25934b0b41db2, memory: {0x438: 217bec4d05ad2b5d f1e5d39e99c5e4f1 0000000000000000}}
- name: reservations 14
  given: {a0: 0x6682d6cdf88cf062, a1: 0x63419729bb, a2: 0xfffffffffffe6a55, a3: 0xfffffffffffffe09, a4: 0x85, a5: 0xf8, a6: 0x448, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: 83f3e969cd3fe2b7 a8ce73adb4ff929d d8c075d6b8f8c62f 437e4d47ca4e1320 f256a6fcb6c9f982 5b0c020661d29ae5}}
  run: |
    C.BSTART.STD FALL
    sc.d a1, [a6], ->a3
    lr.d [a7], ->a0
    lr.d [a6], ->a4
    hl.ldip [a7, 0], ->a2, a0
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a3
    sc.d a1, [a6], ->a0
    sc.d a1, [a6], ->a1
    hl.ldip [a6, 0], ->a4, a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sc.d a2, [a6], ->a1
    sc.d a2, [a6], ->a3
    hl.ldip [a6, 0], ->a1, a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sc.d a5, [a7], ->a2
    sc.d a1, [a7], ->a1
    hl.ldip [a7, 0], ->a4, a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a2
    lr.d [a7], ->a4
    lr.d [a6], ->a4
    lr.d [a6], ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    hl.ldip [a6, 0], ->a1, a2
    lr.d [a6], ->a1
    sc.d a1, [a7], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a4
    hl.ldip [a6, 0], ->a2, a3
    hl.ldip [a6, 0], ->a3, a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a0
    sdi a5, [a6, 0]
    sc.d a0, [a7], ->a2
    lr.d [a7], ->a3
    lr.d [a7], ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a4, [a7, 1]
    lr.d [a6], ->a4
    hl.ldip [a6, 0], ->a1, a2
    sc.d a1, [a7], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sdi a5, [a7, 1]
    lr.d [a7], ->a1
    sc.d a5, [a7], ->a3
    hl.ldip [a6, 0], ->a0, a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a5, [a6, 0]
    sc.d a2, [a6], ->a1
    hl.ldip [a7, 0], ->a0, a3
    sc.d a4, [a7], ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a0
    sc.d a4, [a7], ->a2
    sc.d a5, [a7], ->a4
    lr.d [a6], ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    hl.ldip [a6, 0], ->a1, a0
    sc.d a2, [a7], ->a2
    sdi a3, [a6, 1]
    sdi a2, [a6, 1]
    hl.ldip [a6, 0], ->a4, a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {a0: 0x82f9c9b6fca656f2, a1: 0x2e2ac13ef8e8d9ca, a2: 1, a3: 1, a4: 0x2e2ac13ef8e8d9ca, a5: 0x8d12e6b76c84e09, x3: 0x1aa7c8337f15d2e2, memory: {0x430: b55d9e798547f38f b55d9e798547f38f, 0x448: cad9e8f83ec12a2e 0100000000000000}}
- name: reservations 15
  given: {a0: 0xe85fac8d900e1838, a1: 0x5ac30b372e, a2: 0x2ffe3, a3: 0x33c, a4: 0x93, a5: 0xcd, a6: 0x438, a7: 0x9e3779b97f4a7c15, memory: {0x430: 299abe9653540140 eba9decd8c119435 6802d8ef1f463f93 e67ba83d27dfb49c 990f34250ef0f15a 195bd984037288fd}}
  run: |
    C.BSTART.STD FALL
    lr.d [a6], ->a0
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a4
    sc.d a5, [a6], ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ld.add [a6], a1, ->a1
    sc.d a5, [a6], ->a0
    sc.d a2, [a6], ->a3
    ldi [a6, 0], ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sc.d a4, [a6], ->a3
    lr.d [a6], ->a4
    sc.d a5, [a6], ->a0
    lr.d [a6], ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a0
    ld.add [a6], a1, ->a2
    sc.d a2, [a6], ->a3
    ld.add [a6], a5, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a1
    lr.d [a6], ->a0
    sc.d a0, [a6], ->a4
    ld.add [a6], a4, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a0
    lr.d [a6], ->a1
    sc.d a5, [a6], ->a2
    ld.add [a6], a2, ->a1
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a4
    sc.d a5, [a6], ->a0
    lr.d [a6], ->a2
    sc.d a1, [a6], ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ld.add [a6], a5, ->a2
    ld.add [a6], a5, ->a0
    (ldi [a6, 0], ->a3)*2
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    ld.add [a6], a4, ->a2
    ld.add [a6], a2, ->a0
    sc.d a0, [a6], ->a4
    sc.d a5, [a6], ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ld.add [a6], a5, ->a2
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a1
    lr.d [a6], ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sc.d a5, [a6], ->a2
    ld.add [a6], a4, ->a0
    ldi [a6, 1], ->a3
    lr.d [a6], ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    ld.add [a6], a4, ->a3
    ld.add [a6], a3, ->a0
    ld.add [a6], a5, ->a4
    sc.d a4, [a6], ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    sc.d a1, [a6], ->a4
    lr.d [a6], ->a3
    C.BSTOP
  expect: {a0: 0xa2def5d9a8142896, a1: 1, a2: 0, a3: 0xc0b0abbef4519295, a4: 1, a5: 0x6a99b4b1f77dd1c9, x3: 0xcc247510333c88bf, memory: {0x438: 959251f4beabb0c0}}
- name: reservations 16
  given: {a0: 0x7d8405eb1525ed9, a1: 0x7e6ef7f817, a2: 0x6d3ce, a3: 0x490, a4: 24, a5: 83, a6: 0x438, a7: 0x440, s0: 0x430, s1: 0x9e3779b97f4a7c15, memory: {0x430: 765008487f2c3eb3 2dc67e77445b9ea0 1d905e4accf6a15a ca461636a22230d9 64a68eb793cd98fa 388a5ca70dfb7831}}
  run: |
    C.BSTART.STD FALL
    sdi a0, [a6, 0]
    sc.d a5, [a7], ->a3
    lr.d [s0], ->a1
    sc.d a5, [s0], ->a2
    sdi zero, [a6, 0]
    sdi a2, [a6, 0]
    sc.d a0, [a7], ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sdi a5, [a7, 0]
    sdi zero, [a7, 0]
    sc.d a5, [a6], ->a3
    sc.d a4, [s0], ->a2
    sc.d a0, [s0], ->a1
    sdi a1, [s0, 0]
    sc.d a1, [s0], ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sdi zero, [a6, 0]
    sdi a0, [a6, 0]
    sdi a5, [a7, 0]
    lr.d [s0], ->a3
    sc.d a5, [a7], ->a2
    lr.d [s0], ->a4
    lr.d [a7], ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    (sdi a5, [a6, 0])*2
    lr.d [s0], ->a1
    lr.d [a6], ->a3
    sdi a3, [a6, 0]
    lr.d [a6], ->a2
    sdi a0, [a6, 0]
    sdi zero, [a7, 0]
    sdi a5, [a7, 0]
    sdi a2, [a7, 0]
    sdi zero, [a7, 0]
    lr.d [a7], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    sdi zero, [s0, 0]
    sdi zero, [a7, 0]
    sdi a0, [a6, 0]
    lr.d [a6], ->a2
    sdi a5, [s0, 0]
    sc.d a2, [a6], ->a0
    lr.d [a6], ->a1
    sdi zero, [a7, 0]
    sdi zero, [s0, 0]
    sc.d a4, [a6], ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sc.d a3, [a7], ->a2
    sc.d a2, [s0], ->a3
    sdi zero, [a6, 0]
    sc.d a5, [a6], ->a0
    sc.d a0, [s0], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sc.d a4, [a7], ->a0
    sdi zero, [s0, 0]
    C.BSTOP
  expect: {a0: 1, a1: 0, a2: 1, a3: 1, a4: 1, a5: 0xb54cda58fbbee8d1, x3: 0xa4f9fa4b425c3227, memory: {0x430: (00)*24}}
- name: rounding 1
  tags: [numeric-profile]
  given: {a0: 0xa7c52efc8bc4c228, a1: 0x10d8d19578, a2: 0xfffffffffffeeb55, a3: 0x8de, a4: -14, a5: 75, a6: 0x3f90004d, a7: 0xc0e00000, s0: 0x403ffffb, s1: 0x4000000000, s2: 0x6000000000, s3: 0x3f800001, s4: 0xbf800000, s5: 0x9e3779b97f4a7c15, s6: 0x2000000000, s7: 0x7f7fffff}
  run: |
    C.BSTART.SYS FALL
    flt.fs a6, a7, ->a4
    fdiv.fs a6, s0, ->a1
    ssrswap s1, CORE_STATE, ->zero
    ssrset s2, CORE_STATE
    fdiv.fs s3, s3, ->a2
    ssrset s2, CORE_STATE
    flt.fs a6, s4, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s5, ->a5
    fdiv.fs s3, a6, ->a0
    fdiv.fs a7, a7, ->a0
    fdiv.fs s4, s3, ->a2
    ssrswap zero, CORE_STATE, ->zero
    ssrswap s1, CORE_STATE, ->zero
    ssrset s6, CORE_STATE
    flt.fs s4, s0, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s5, ->a5
    fdiv.fs s7, a7, ->a3
    ssrset s1, CORE_STATE
    ssrset s2, CORE_STATE
    ssrswap s6, CORE_STATE, ->zero
    fdiv.fs s7, s3, ->a0
    fdiv.fs s3, s4, ->a4
    ssrset s1, CORE_STATE
    fdiv.fs s7, a6, ->a0
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s5, ->a5
    flt.fs a6, s7, ->a4
    ssrswap s2, CORE_STATE, ->zero
    fdiv.fs a7, s4, ->a2
    flt.fs a7, s7, ->a3
    ssrswap zero, CORE_STATE, ->zero
    ssrswap s6, CORE_STATE, ->zero
    flt.fs s3, s7, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s5, ->a5
    ssrset s1, CORE_STATE
    ssrset zero, CORE_STATE
    fdiv.fs s4, a7, ->a2
    ssrswap s2, CORE_STATE, ->zero
    flt.fs a7, s7, ->a0
    fdiv.fs s3, s3, ->a1
    ssrset zero, CORE_STATE
    fdiv.fs a7, s4, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s5, ->a5
    flt.fs s0, s3, ->a2
    ssrswap s1, CORE_STATE, ->zero
    ssrset s1, CORE_STATE
    C.BSTOP
  expect: {a0: 1, a1: 0x3f800000, a2: 0, a3: 0x40e00000, a4: 1, a5: 0x1715609f7c746cb4, x3: 0x4b9882078, rounding: RUP}
- name: rounding 2
  tags: [numeric-profile]
  given: {a0: 0xd8c950c8e7ec2dff, a1: 0x49dabd537b, a2: 0x26c4c, a3: 0x5d8, a4: -14, a5: 0xcf, a6: 0x3f90004d, a7: 0x3f800001, s0: 0x9e3779b97f4a7c15, s1: 0x2000000000, s2: 0x4000000000, s3: 0x6000000000, s4: 0x403ffffb, s5: 0xbf800000, s6: 0x800000, s7: 0xc0e00000}
  run: |
    C.BSTART.SYS FALL
    ssrget CORE_STATE, ->a0
    ssrget CORE_STATE, ->a2
    ssrget CORE_STATE, ->a4
    fadd.fs a6, a7, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ssrswap s1, CORE_STATE, ->zero
    ssrswap s2, CORE_STATE, ->zero
    ssrget CORE_STATE, ->a3
    fadd.fs a7, a7, ->a2
    ssrswap s3, CORE_STATE, ->zero
    fmadd.fs a6, s4, s5, ->a3
    fadd.fs s4, s6, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    fmadd.fs s5, s4, a7, ->a3
    ssrget CORE_STATE, ->a4
    fadd.fs s6, s5, ->a0
    ssrswap s1, CORE_STATE, ->zero
    ssrswap s2, CORE_STATE, ->zero
    fadd.fs s5, a6, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    fadd.fs s6, a6, ->a1
    fadd.fs a6, s7, ->a2
    fadd.fs s7, s7, ->a2
    fmadd.fs s5, s7, s6, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    fadd.fs s7, s5, ->a4
    fmadd.fs s4, a6, s6, ->a1
    fadd.fs a7, s6, ->a2
    fmadd.fs s7, s5, a7, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    fadd.fs s6, a7, ->a3
    ssrget CORE_STATE, ->a4
    ssrget CORE_STATE, ->a0
    fmadd.fs s7, s6, s6, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ssrswap zero, CORE_STATE, ->zero
    fadd.fs a7, s5, ->a2
    ssrswap zero, CORE_STATE, ->zero
    fmadd.fs s6, s4, s7, ->a3
    fadd.fs s5, a6, ->a4
    ssrswap s3, CORE_STATE, ->zero
    ssrget CORE_STATE, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ssrget CORE_STATE, ->a2
    fadd.fs s4, s5, ->a0
    ssrget CORE_STATE, ->a4
    ssrswap s3, CORE_STATE, ->zero
    C.BSTOP
  expect: {a0: 0x3ffffff6, a1: 0x81c00000, a2: 0x6000000000, a3: 0xc0e00000, a4: 0x6000000000, a5: 0x538454127b096562, x3: 0x17736280614, rounding: RTZ}
- name: rounding 3
  tags: [numeric-profile]
  given: {a0: 0x4d5c4f33c9e024fe, a1: 0x52ae789388, a2: 0x2ec85, a3: 0x4df, a4: 66, a5: 0x8d, a6: 0x3f90004d, a7: 0xbf800000, s0: 0x403ffffb, s1: 0x9e3779b97f4a7c15, s2: 0xc0e00000, s3: 0x6000000000, s4: 0x3f800001, s5: 0x4000000000, s6: 0x2000000000}
  run: |
    C.BSTART.SYS FALL
    hl.ssrget CORE_STATE, ->a0
    fsqrt.fs a6, ->a3
    fsqrt.fs a7, ->a4
    fsub.fs s0, a6, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    fsqrt.fs a6, ->a0
    hl.ssrset zero, CORE_STATE
    fsqrt.fs a7, ->a1
    fsub.fs s2, a6, ->a2
    hl.ssrset zero, CORE_STATE
    hl.ssrget CORE_STATE, ->a1
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    hl.ssrset s3, CORE_STATE
    fsub.fs s4, s2, ->a1
    fsub.fs zero, s2, ->a2
    fsub.fs s2, s0, ->a0
    hl.ssrset s3, CORE_STATE
    fsub.fs zero, a6, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    hl.ssrset s3, CORE_STATE
    hl.ssrget CORE_STATE, ->a1
    fsub.fs zero, s4, ->a2
    fsub.fs a7, a7, ->a4
    hl.ssrget CORE_STATE, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    hl.ssrget CORE_STATE, ->a1
    fsqrt.fs s2, ->a4
    hl.ssrget CORE_STATE, ->a3
    hl.ssrget CORE_STATE, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    fsub.fs a7, zero, ->a3
    (hl.ssrset s3, CORE_STATE)*2
    fsub.fs s0, s4, ->a1
    fsqrt.fs s0, ->a4
    hl.ssrset s5, CORE_STATE
    hl.ssrset s6, CORE_STATE
    fsub.fs a6, s4, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    hl.ssrset s3, CORE_STATE
    hl.ssrset s6, CORE_STATE
    fsub.fs zero, a7, ->a0
    fsqrt.fs s4, ->a1
    hl.ssrget CORE_STATE, ->a4
    fsqrt.fs s2, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    hl.ssrget CORE_STATE, ->a3
    C.BSTOP
  expect: {a0: 0x3f800000, a1: 0x3f800000, a2: 0x7fc00000, a3: 0x3100000000, a4: 0x3000000000, a5: 0x538454127b096520, x3: 0x219bdaf3dde, rounding: RDN, flags: invalid inexact}
- name: rounding 4
  tags: [numeric-profile]
  given: {a0: 0xfae6158339282aef, a1: 0xffffffce1f32d770, a2: 0xb44f0, a3: 0x45c, a4: 0xad, a5: 0x94, a6: 0xc0e00000, a7: 0x403ffffb, s0: 0x4000000000, s1: 0x800000, s2: 0x3f90004d, s3: 0x9e3779b97f4a7c15, s4: 0xbf800000, s5: 0x3f800001, s6: 0x6000000000, s7: 0x2000000000}
  run: |
    C.BSTART.SYS FALL
    fmul.fs a6, a7, ->a3
    ssrswap zero, CORE_STATE, ->a1
    ssrswap s0, CORE_STATE, ->a2
    hl.ssrset zero, CORE_STATE
    fmul.fs s1, s2, ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    scvtf.sd2fs a4, ->a1
    fmul.fs s4, a7, ->a4
    ssrswap zero, CORE_STATE, ->a3
    hl.ssrset s0, CORE_STATE
    fmul.fs s2, s5, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    ssrswap s6, CORE_STATE, ->a0
    scvtf.sd2fs a0, ->a2
    ssrswap s7, CORE_STATE, ->a1
    fmul.fs s5, s4, ->a0
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    hl.ssrset zero, CORE_STATE
    fmul.fs s1, s4, ->a0
    hl.ssrset s0, CORE_STATE
    ssrswap zero, CORE_STATE, ->a4
    scvtf.sd2fs a4, ->a3
    (hl.ssrset s7, CORE_STATE)*2
    scvtf.sd2fs a1, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    scvtf.sd2fs a5, ->a3
    hl.ssrset zero, CORE_STATE
    scvtf.sd2fs a0, ->a1
    hl.ssrset s6, CORE_STATE
    scvtf.sd2fs a1, ->a0
    scvtf.sd2fs a1, ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    fmul.fs a7, a6, ->a2
    scvtf.sd2fs a5, ->a3
    ssrswap s6, CORE_STATE, ->a0
    scvtf.sd2fs a0, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    scvtf.sd2fs a1, ->a4
    hl.ssrset zero, CORE_STATE
    fmul.fs a7, a6, ->a3
    fmul.fs a7, s1, ->a1
    scvtf.sd2fs a5, ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    ssrswap s7, CORE_STATE, ->a0
    hl.ssrset s0, CORE_STATE
    scvtf.sd2fs a4, ->a3
    C.BSTOP
  expect: {a0: 0x1000000000, a1: 0x13ffffb, a2: 0xc1a7fffb, a3: 0x4e9d3c02, a4: 0x4e9e0100, a5: 0x538454127b096527, x3: 0x128f28250ef, rounding: RUP}
- name: rounding 5
  tags: [numeric-profile]
  given: {a0: 0xf46007c0b316d4bd, a1: 0xaea2931b29, a2: 0xffffffffffff1ef9, a3: 0x7b0, a4: 17, a5: 38, a6: 0x6000000000, a7: 0x4000000000, s0: 0x800000, s1: 0xc0e00000, s2: 0x403ffffb, s3: 0x3f90004d, s4: 0x2000000000, s5: 0x9e3779b97f4a7c15, s6: 0xbf800000, s7: 0x3f800001}
  run: |
    C.BSTART.SYS FALL
    hl.ssrset a6, CORE_STATE
    ssrset a7, CORE_STATE
    fadd.fs s0, s1, ->a3
    fadd.fs s2, s0, ->a4
    ssrset zero, CORE_STATE
    fadd.fs s3, s3, ->a0
    ssrset s4, CORE_STATE
    hl.ssrset a7, CORE_STATE
    fsub.fs s0, s1, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s5, ->a5
    ssrset a6, CORE_STATE
    fsub.fs s2, s1, ->a3
    fsub.fs s3, s0, ->a2
    fsub.fs s6, s1, ->a4
    fadd.fs s1, s7, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s5, ->a5
    hl.ssrset s4, CORE_STATE
    fsub.fs s6, s1, ->a2
    fsub.fs s2, s6, ->a1
    hl.ssrset a7, CORE_STATE
    fsub.fs s3, s6, ->a3
    fsub.fs s1, s7, ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s5, ->a5
    hl.ssrset zero, CORE_STATE
    fadd.fs s0, s6, ->a2
    hl.ssrset a6, CORE_STATE
    fadd.fs s7, s3, ->a3
    hl.ssrset zero, CORE_STATE
    fadd.fs s0, s2, ->a1
    ssrset a7, CORE_STATE
    fsub.fs s6, s6, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s5, ->a5
    ssrset zero, CORE_STATE
    fadd.fs s3, s6, ->a0
    ssrset s4, CORE_STATE
    fsub.fs s6, s7, ->a4
    fadd.fs s3, s7, ->a4
    fadd.fs s2, s2, ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s5, ->a5
    ssrset a7, CORE_STATE
    ssrset a6, CORE_STATE
    hl.ssrset a6, CORE_STATE
    hl.ssrset zero, CORE_STATE
    fadd.fs s3, s7, ->a0
    fsub.fs s2, s7, ->a4
    C.BSTOP
  expect: {a0: 0x40080027, a1: 0x40bffffb, a2: 0xbf800000, a3: 0x40080027, a4: 0x3ffffff5, a5: 0x1715609f7c746c8f, x3: 0x644580360}
- name: rounding 6
  tags: [numeric-profile]
  given: {a0: 0x2a8050f0da662e9a, a1: 0xbc044c0968, a2: 0xfffffffffffcd2e0, a3: 0x8cc, a4: -36, a5: 9, a6: 0x3f90004d, a7: 0xc0e00000, s0: 0x800000, s1: 0xbf800000, s2: 0x3f800001, s3: 0x403ffffb, s4: 0x9e3779b97f4a7c15, s5: 0x4000000000, s6: 0x2000000000, s7: 0x6000000000}
  run: |
    C.BSTART.SYS FALL
    fmadd.fs a6, a6, a7, ->a2
    fmadd.fs s0, s1, s1, ->a1
    flt.fs s2, s3, ->a4
    fmadd.fs a7, s1, s2, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    ssrswap s5, CORE_STATE, ->a0
    fmadd.fs s1, a6, s1, ->a3
    ssrswap zero, CORE_STATE, ->a1
    ssrswap s6, CORE_STATE, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s4, ->a5
    flt.fs s1, s0, ->a4
    ssrswap s7, CORE_STATE, ->a1
    ssrswap s6, CORE_STATE, ->a4
    flt.fs s1, a7, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    ssrswap s5, CORE_STATE, ->a3
    fmadd.fs s0, s3, s2, ->a1
    flt.fs a7, s2, ->a2
    ssrswap s5, CORE_STATE, ->a3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s4, ->a5
    flt.fs s1, s0, ->a2
    ssrswap s7, CORE_STATE, ->a3
    ssrswap s5, CORE_STATE, ->a4
    ssrswap zero, CORE_STATE, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    flt.fs s0, s2, ->a4
    fmadd.fs s2, a6, s3, ->a1
    fmadd.fs a6, s1, a6, ->a3
    fmadd.fs s0, a6, s0, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    ssrswap zero, CORE_STATE, ->a2
    flt.fs s0, s0, ->a3
    fmadd.fs s3, s0, s0, ->a0
    fmadd.fs s1, s3, s3, ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s4, ->a5
    fmadd.fs a7, a6, a6, ->a1
    ssrswap s5, CORE_STATE, ->a0
    flt.fs s3, s0, ->a4
    ssrswap s7, CORE_STATE, ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    ssrswap zero, CORE_STATE, ->a1
    ssrswap s5, CORE_STATE, ->a2
    ssrswap s7, CORE_STATE, ->a2
    ssrswap s6, CORE_STATE, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s4, ->a5
    ssrswap s6, CORE_STATE, ->a2
    ssrswap s6, CORE_STATE, ->a4
    fmadd.fs a7, s3, s2, ->a0
    ssrswap s6, CORE_STATE, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    C.BSTOP
  expect: {a0: 0xc19ffffc, a1: 0x6000000000, a2: 0x2000000000, a3: 0x3000000000, a4: 0x2000000000, a5: 0x2e2ac13ef8e8d8db, x3: 0x3e4864380a3, rounding: RDN}
- name: rounding 7
  tags: [numeric-profile]
  given: {a0: 0x2e3fd18e0b43dd94, a1: 0x4c35ac9abf, a2: 0x21163, a3: 2, a4: 96, a5: 19, a6: 0x4000000000, a7: 0x403ffffb, s0: 0xbf800000, s1: 0xc0e00000, s2: 0x6000000000, s3: 0x3f90004d, s4: 0x9e3779b97f4a7c15, s5: 0x3f800001, s6: 0x2000000000, s7: 0x800000}
  run: |
    C.BSTART.SYS FALL
    hl.ssrset zero, CORE_STATE
    hl.ssrset a6, CORE_STATE
    ssrset a6, CORE_STATE
    fsqrt.fs a7, ->a0
    fmul.fs s0, s1, ->a4
    fsqrt.fs s1, ->a2
    ssrset s2, CORE_STATE
    fsqrt.fs s3, ->a0
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s4, ->a5
    fmul.fs s1, s5, ->a2
    fsqrt.fs s5, ->a3
    hl.ssrset s2, CORE_STATE
    ssrset zero, CORE_STATE
    hl.ssrset zero, CORE_STATE
    ssrset zero, CORE_STATE
    hl.ssrset s6, CORE_STATE
    fsqrt.fs s5, ->a1
    ssrset s6, CORE_STATE
    ssrset zero, CORE_STATE
    hl.ssrset a6, CORE_STATE
    fmul.fs s1, a7, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s4, ->a5
    ssrset s6, CORE_STATE
    fsqrt.fs a7, ->a0
    fmul.fs a7, s5, ->a4
    hl.ssrset zero, CORE_STATE
    ssrset s2, CORE_STATE
    ssrset s6, CORE_STATE
    fmul.fs s7, s5, ->a1
    hl.ssrset zero, CORE_STATE
    fmul.fs s1, a7, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    fsqrt.fs s1, ->a0
    fmul.fs s7, s3, ->a4
    hl.ssrset s6, CORE_STATE
    ssrset a6, CORE_STATE
    fsqrt.fs s5, ->a1
    hl.ssrset zero, CORE_STATE
    fsqrt.fs s1, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s4, ->a5
    fmul.fs a7, s0, ->a4
    ssrset zero, CORE_STATE
    hl.ssrset s2, CORE_STATE
    fmul.fs s1, s0, ->a0
    C.BSTOP
  expect: {a0: 0x40e00000, a1: 0x3f800001, a2: 0x7fc00000, a3: 0xc1a7fffc, a4: 0xc03ffffb, a5: 0x78dde6e5fd29f067, x3: 0x5838577f1, rounding: RTZ}
- name: rounding 8
  tags: [numeric-profile]
  given: {a0: 0xbffd50fb254d0ae6, a1: 0xffffffe04b73505f, a2: 0x92829, a3: 0x458, a4: 83, a5: 126, a6: 0xc0e00000, a7: 0xbf800000, s0: 0x3f90004d, s1: 0x9e3779b97f4a7c15, s2: 0x800000, s3: 0x3f800001, s4: 0x6000000000, s5: 0x403ffffb}
  run: |
    C.BSTART.SYS FALL
    scvtf.sd2fs a3, ->a0
    fdiv.fs a6, a7, ->a3
    scvtf.sd2fs a2, ->a1
    fdiv.fs s0, a6, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ssrget CORE_STATE, ->a1
    ssrget CORE_STATE, ->a2
    ssrget CORE_STATE, ->a0
    ssrswap zero, CORE_STATE, ->zero
    scvtf.sd2fs a0, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ssrswap zero, CORE_STATE, ->zero
    scvtf.sd2fs a3, ->a0
    scvtf.sd2fs a2, ->a1
    ssrget CORE_STATE, ->a4
    ssrget CORE_STATE, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    fdiv.fs s2, s2, ->a2
    fdiv.fs a7, s2, ->a1
    scvtf.sd2fs a2, ->a3
    fdiv.fs s3, s2, ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ssrget CORE_STATE, ->a0
    scvtf.sd2fs a3, ->a4
    fdiv.fs s2, a7, ->a3
    ssrget CORE_STATE, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    fdiv.fs a7, s0, ->a0
    scvtf.sd2fs a0, ->a3
    ssrswap s4, CORE_STATE, ->zero
    scvtf.sd2fs a1, ->a1
    fdiv.fs s5, s0, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    scvtf.sd2fs a5, ->a1
    ssrswap zero, CORE_STATE, ->zero
    ssrget CORE_STATE, ->a0
    ssrget CORE_STATE, ->a2
    scvtf.sd2fs a1, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ssrswap zero, CORE_STATE, ->zero
    ssrswap s4, CORE_STATE, ->zero
    scvtf.sd2fs a5, ->a3
    ssrswap zero, CORE_STATE, ->zero
    scvtf.sd2fs a0, ->a0
    ssrswap zero, CORE_STATE, ->zero
    fdiv.fs s3, s0, ->a2
    fdiv.fs s3, s0, ->a0
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0x3f638dc1, a1: 0xde95664b, a2: 0x3f638dc1, a3: 0x5ea708a8, a4: 0x4f5e9566, a5: 0xf1bbcdcbfa53e126, x3: 0x38b8fbca14, flags: inexact}
- name: rounding 9
  tags: [numeric-profile]
  given: {a0: 0xa4d7961be763a9a0, a1: 0x5c5dd0a7bf, a2: 0x2d10e, a3: 0x4e7, a4: 0x9f, a5: 54, a6: 0x4000000000, a7: 0x3f90004d, s0: 0x800000, s1: 0x9e3779b97f4a7c15, s2: 0x6000000000, s3: 0x2000000000, s4: 0x3f800001, s5: 0x403ffffb, s6: 0xc0e00000}
  run: |
    C.BSTART.SYS FALL
    ssrswap a6, CORE_STATE, ->zero
    scvtf.sd2fs a0, ->a4
    fsqrt.fs a7, ->a0
    scvtf.sd2fs a0, ->a3
    fsqrt.fs s0, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ssrswap a6, CORE_STATE, ->zero
    ssrswap s2, CORE_STATE, ->zero
    ssrswap s3, CORE_STATE, ->zero
    ssrswap s2, CORE_STATE, ->zero
    ssrswap zero, CORE_STATE, ->zero
    scvtf.sd2fs a5, ->a3
    (ssrswap zero, CORE_STATE, ->zero)*2
    (ssrswap s3, CORE_STATE, ->zero)*2
    fsqrt.fs s0, ->a2
    fsqrt.fs s4, ->a1
    ssrswap s2, CORE_STATE, ->zero
    ssrswap zero, CORE_STATE, ->zero
    ssrswap s3, CORE_STATE, ->zero
    (ssrswap a6, CORE_STATE, ->zero)*2
    ssrswap zero, CORE_STATE, ->zero
    fsqrt.fs s4, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    scvtf.sd2fs a4, ->a0
    ssrswap a6, CORE_STATE, ->zero
    fsqrt.fs s5, ->a1
    (ssrswap s3, CORE_STATE, ->zero)*2
    scvtf.sd2fs a1, ->a2
    fsqrt.fs s6, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    scvtf.sd2fs a4, ->a2
    scvtf.sd2fs a5, ->a3
    scvtf.sd2fs a5, ->a0
    fsqrt.fs s0, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ssrswap s3, CORE_STATE, ->zero
    ssrswap s2, CORE_STATE, ->zero
    fsqrt.fs s4, ->a4
    fsqrt.fs s6, ->a0
    scvtf.sd2fs a1, ->a3
    C.BSTOP
  expect: {a0: 0x7fc00000, a1: 0x3fddb3d5, a2: 0x4eff8000, a3: 0x4e7f76cf, a4: 0x3f800000, a5: 0x78dde6e5fd29f08a, x3: 0x692453c07, rounding: RTZ, flags: invalid inexact}
- name: rounding 10
  tags: [numeric-profile]
  given: {a0: 0x5543042ad070cabb, a1: 0xb6a8ee640d, a2: 0x76e6b, a3: 0x902, a4: 85, a5: 15, a6: 0x4000000000, a7: 0xbf800000, s0: 0x800000, s1: 0x2000000000, s2: 0x9e3779b97f4a7c15, s3: 0x3f800001, s4: 0x403ffffb, s5: 0x3f90004d, s6: 0xc0e00000, s7: 0x6000000000}
  run: |
    C.BSTART.SYS FALL
    ssrswap a6, CORE_STATE, ->a3
    hl.ssrget CORE_STATE, ->a4
    fdiv.fs a7, s0, ->a0
    ssrswap s1, CORE_STATE, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    fadd.fs s3, s0, ->a0
    fadd.fs a7, s4, ->a2
    fdiv.fs s0, s0, ->a1
    fdiv.fs s5, s3, ->a0
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    fadd.fs s0, s0, ->a0
    ssrswap a6, CORE_STATE, ->a4
    ssrswap s1, CORE_STATE, ->a3
    fadd.fs s4, s5, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    fdiv.fs s6, s3, ->a2
    hl.ssrget CORE_STATE, ->a4
    fdiv.fs s3, s4, ->a3
    ssrswap s7, CORE_STATE, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    ssrswap s1, CORE_STATE, ->a3
    hl.ssrget CORE_STATE, ->a0
    hl.ssrget CORE_STATE, ->a4
    fdiv.fs s3, s6, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    fdiv.fs a7, s3, ->a2
    fadd.fs s4, s3, ->a1
    hl.ssrget CORE_STATE, ->a2
    fadd.fs s3, s3, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    ssrswap a6, CORE_STATE, ->a0
    fadd.fs s4, s4, ->a1
    fadd.fs a7, s6, ->a3
    fadd.fs s6, s3, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    fadd.fs s6, s3, ->a4
    ssrswap zero, CORE_STATE, ->a0
    fadd.fs s3, s3, ->a1
    hl.ssrget CORE_STATE, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    ssrswap s1, CORE_STATE, ->a3
    fadd.fs s3, s4, ->a2
    ssrswap a6, CORE_STATE, ->a4
    hl.ssrget CORE_STATE, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    fdiv.fs s5, s0, ->a4
    hl.ssrget CORE_STATE, ->a3
    fadd.fs a7, s0, ->a0
    ssrswap zero, CORE_STATE, ->a4
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    C.BSTOP
  expect: {a0: 0xbf7fffff, a1: 0x40000001, a2: 0x407ffffb, a3: 0x4000000000, a4: 0x5000000000, a5: 0x2e2ac13ef8e8d8e1, x3: 0x3680070f416}
- name: rounding 11
  tags: [numeric-profile]
  given: {a0: 0x822c04bcce57eae5, a1: 0x7abeab4f15, a2: 0xfffffffffffcffe5, a3: 0x615, a4: 0xb6, a5: 0xdf, a6: 0x3f800001, a7: 0x3f90004d, s0: 0x4000000000, s1: 0x403ffffb, s2: 0x800000, s3: 0x2000000000, s4: 0xc0e00000, s5: 0x6000000000, s6: 0x9e3779b97f4a7c15, s7: 0xbf800000}
  run: |
    C.BSTART.SYS FALL
    fmul.fs a6, a7, ->a1
    ssrset s0, CORE_STATE
    fmul.fs s1, s2, ->a0
    ssrset s3, CORE_STATE
    fmul.fs a6, s4, ->a2
    ssrset s5, CORE_STATE
    ssrset zero, CORE_STATE
    ssrset s3, CORE_STATE
    fmadd.fs a7, s1, a6, ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s6, ->a5
    fmul.fs s2, s2, ->a1
    fmul.fs s4, s7, ->a2
    ssrset s5, CORE_STATE
    fmadd.fs s1, s1, s4, ->a4
    fmul.fs a6, s7, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s6, ->a5
    fmul.fs a6, s7, ->a2
    (ssrset s3, CORE_STATE)*2
    ssrset s0, CORE_STATE
    fmul.fs a6, s1, ->a0
    ssrset zero, CORE_STATE
    ssrset s3, CORE_STATE
    fmul.fs s4, s1, ->a3
    ssrset zero, CORE_STATE
    fmul.fs s4, s7, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s6, ->a5
    fmul.fs s7, s4, ->a4
    fmadd.fs s4, a6, a7, ->a1
    ssrset s0, CORE_STATE
    ssrset zero, CORE_STATE
    ssrset s0, CORE_STATE
    fmadd.fs a7, a6, s1, ->a2
    fmadd.fs s2, s2, s7, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s6, ->a5
    ssrset s3, CORE_STATE
    fmadd.fs s1, a7, s4, ->a3
    (ssrset s3, CORE_STATE)*2
    fmadd.fs a6, s7, s2, ->a2
    fmadd.fs s1, s2, s1, ->a1
    ssrset s3, CORE_STATE
    fmul.fs s2, a6, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s6, ->a5
    ssrset zero, CORE_STATE
    C.BSTOP
  expect: {a0: 0x800001, a1: 0x403ffffb, a2: 0xbf800001, a3: 0xc067ff93, a4: 0x40e00000, a5: 0x1715609f7c746d48, x3: 0x8472bffd0}
- name: rounding 12
  tags: [numeric-profile]
  given: {a0: 0x68db302b17d85c7b, a1: 0xffffffdf9ffb4e27, a2: 0xfffffffffffe6d16, a3: 0x14d, a4: 19, a5: 3, a6: 0xc0e00000, a7: 0x3f90004d, s0: 0x403ffffb, s1: 0xbf800000, s2: 0x2000000000, s3: 0x9e3779b97f4a7c15, s4: 0x7f7fffff, s5: 0x3f800001, s6: 0x4000000000, s7: 0x6000000000}
  run: |
    C.BSTART.SYS FALL
    fsub.fs a6, a7, ->a0
    flt.fs s0, s1, ->a3
    (hl.ssrset zero, CORE_STATE)*2
    hl.ssrset s2, CORE_STATE
    fsub.fs a6, s0, ->a2
    hl.ssrset s2, CORE_STATE
    ssrswap s2, CORE_STATE, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    fsub.fs s4, a7, ->a3
    ssrswap zero, CORE_STATE, ->a4
    fsub.fs s5, a7, ->a2
    flt.fs a7, a6, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    flt.fs a7, s5, ->a2
    ssrswap s2, CORE_STATE, ->a4
    flt.fs s0, a7, ->a2
    fsub.fs s1, s0, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    ssrswap s6, CORE_STATE, ->a2
    ssrswap zero, CORE_STATE, ->a4
    fsub.fs s1, s5, ->a0
    ssrswap zero, CORE_STATE, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    flt.fs s4, s4, ->a1
    flt.fs s5, s1, ->a3
    ssrswap zero, CORE_STATE, ->a2
    flt.fs a6, a7, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    flt.fs s1, a6, ->a3
    ssrswap zero, CORE_STATE, ->a2
    flt.fs s5, a6, ->a1
    flt.fs s0, s4, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    flt.fs a6, s0, ->a2
    flt.fs s4, s5, ->a1
    fsub.fs s1, s5, ->a4
    ssrswap s7, CORE_STATE, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    fsub.fs s0, s1, ->a2
    fsub.fs s0, a7, ->a2
    hl.ssrset s2, CORE_STATE
    flt.fs s5, a6, ->a3
    hl.ssrset s6, CORE_STATE
    hl.ssrset s7, CORE_STATE
    flt.fs s4, s0, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    fsub.fs s0, s0, ->a4
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0x3fefffa9, a3: 0, a4: 0, a5: 0xf1bbcdcbfa53e0ab, x3: 0xd54012020e, rounding: RTZ}
- name: rounding 13
  tags: [numeric-profile]
  given: {a0: 0x66b35a81b69bc713, a1: 0x3ca41fd463, a2: 0xfffffffffffc7778, a3: 85, a4: 26, a5: 0xf8, a6: 0x403ffffb, a7: 0xc0e00000, s0: 0x3f90004d, s1: 0x7f7fffff, s2: 0xbf800000, s3: 0x4000000000, s4: 0x9e3779b97f4a7c15, s5: 0x3f800001, s6: 0x2000000000, s7: 0x6000000000}
  run: |
    C.BSTART.SYS FALL
    ssrset zero, CORE_STATE
    fadd.fs a6, a7, ->a1
    fadd.fs s0, s1, ->a3
    fmul.fs s1, s2, ->a0
    ssrset s3, CORE_STATE
    fmul.fs a6, s2, ->a3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    fadd.fs s5, s0, ->a2
    fadd.fs a6, s0, ->a1
    hl.ssrset s3, CORE_STATE
    fadd.fs s1, s5, ->a3
    fadd.fs s0, s5, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s4, ->a5
    hl.ssrset s3, CORE_STATE
    fmul.fs s5, s2, ->a3
    fmul.fs s0, s2, ->a2
    fadd.fs a7, s0, ->a0
    fadd.fs s0, a7, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s4, ->a5
    fadd.fs s0, s5, ->a0
    fadd.fs s1, s2, ->a2
    fadd.fs s0, a6, ->a4
    fadd.fs a7, a6, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    hl.ssrset zero, CORE_STATE
    ssrset s6, CORE_STATE
    fmul.fs s2, s2, ->a3
    hl.ssrset s7, CORE_STATE
    fadd.fs s5, a6, ->a2
    hl.ssrset s7, CORE_STATE
    hl.ssrset s6, CORE_STATE
    fmul.fs a6, a6, ->a2
    fadd.fs s1, s2, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    fadd.fs a7, a6, ->a0
    fadd.fs s2, a6, ->a3
    fmul.fs s0, s0, ->a2
    fmul.fs a7, s0, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s4, ->a5
    hl.ssrset zero, CORE_STATE
    ssrset s3, CORE_STATE
    fmul.fs a7, s1, ->a2
    hl.ssrset s3, CORE_STATE
    fmul.fs s1, a6, ->a1
    hl.ssrset s3, CORE_STATE
    hl.ssrset zero, CORE_STATE
    C.BSTOP
  expect: {a0: 0xc0800003, a1: 0x7f800000, a2: 0xff7fffff, a3: 0x3ffffff6, a4: 0x40840011, a5: 0xb54cda58fbbee976, x3: 0xb829601dd}
- name: rounding 14
  tags: [numeric-profile]
  given: {a0: 0x83c68ca0ee0e4f56, a1: 0x7272963c96, a2: 0x10580, a3: 0x7a7, a4: 117, a5: 88, a6: 0x2000000000, a7: 0x9e3779b97f4a7c15, s0: 0xbf800000, s1: 0x3f800001, s2: 0x403ffffb, s3: 0xc0e00000, s4: 0x3f90004d, s5: 0x6000000000}
  run: |
    C.BSTART.SYS FALL
    ssrswap zero, CORE_STATE, ->zero
    scvtf.sd2fs a0, ->a4
    ssrswap a6, CORE_STATE, ->zero
    fsub.fs zero, zero, ->a2
    ssrget CORE_STATE, ->a4
    scvtf.sd2fs a5, ->a4
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    fsub.fs s0, zero, ->a2
    fsub.fs s1, s0, ->a4
    ssrget CORE_STATE, ->a0
    ssrget CORE_STATE, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    scvtf.sd2fs a1, ->a0
    fsub.fs s2, s1, ->a1
    fsub.fs s3, s4, ->a1
    ssrget CORE_STATE, ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    scvtf.sd2fs a0, ->a2
    scvtf.sd2fs a5, ->a3
    ssrswap s5, CORE_STATE, ->zero
    scvtf.sd2fs a5, ->a0
    fsub.fs s1, s1, ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ssrget CORE_STATE, ->a4
    ssrswap s5, CORE_STATE, ->zero
    ssrget CORE_STATE, ->a0
    fsub.fs s1, s2, ->a3
    ssrget CORE_STATE, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ssrget CORE_STATE, ->a4
    fsub.fs s0, s3, ->a1
    fsub.fs s2, zero, ->a0
    ssrswap zero, CORE_STATE, ->zero
    fsub.fs s4, s3, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ssrget CORE_STATE, ->a2
    ssrget CORE_STATE, ->a4
    fsub.fs s0, s3, ->a1
    ssrswap a6, CORE_STATE, ->zero
    ssrswap s5, CORE_STATE, ->zero
    fsub.fs s4, zero, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    fsub.fs zero, s1, ->a3
    ssrget CORE_STATE, ->a0
    scvtf.sd2fs a5, ->a1
    fsub.fs s3, s0, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    fsub.fs s4, s3, ->a1
    C.BSTOP
  expect: {a0: 0x6000000000, a1: 0x41020009, a2: 0xc0c00000, a3: 0xbf800001, a4: 0x1000000000, a5: 0xf1bbcdcbfa53e100, x3: 0x2a8c17a5591, rounding: RTZ, flags: inexact}
- name: rounding 15
  tags: [numeric-profile]
  given: {a0: 0x97093ae648b22eb8, a1: 0xffffffc7f2cd63d6, a2: 0xfffffffffffe443e, a3: 0xfffffffffffffd89, a4: 0xa8, a5: 0xce, a6: 0x2000000000, a7: 0x800000, s0: 0x3f800001, s1: 0xc0e00000, s2: 0x3f90004d, s3: 0x6000000000, s4: 0xbf800000, s5: 0x9e3779b97f4a7c15, s6: 0x4000000000, s7: 0x403ffffb}
  run: |
    C.BSTART.SYS FALL
    hl.ssrset a6, CORE_STATE
    flt.fs a7, s0, ->a2
    flt.fs s1, s2, ->a0
    fmadd.fs a7, a7, a7, ->a4
    hl.ssrset s3, CORE_STATE
    flt.fs s1, s4, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s5, ->a5
    ssrset s3, CORE_STATE
    ssrset s6, CORE_STATE
    flt.fs s1, a7, ->a4
    flt.fs s7, a7, ->a2
    fmadd.fs s1, s2, a7, ->a2
    hl.ssrset s6, CORE_STATE
    hl.ssrset a6, CORE_STATE
    hl.ssrset s3, CORE_STATE
    fmadd.fs s2, s2, s7, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s5, ->a5
    ssrset zero, CORE_STATE
    flt.fs a7, s1, ->a2
    ssrset s6, CORE_STATE
    hl.ssrset zero, CORE_STATE
    hl.ssrset s6, CORE_STATE
    fmadd.fs s4, a7, s7, ->a1
    ssrset s6, CORE_STATE
    hl.ssrset a6, CORE_STATE
    fmadd.fs a7, s4, s2, ->a0
    flt.fs s7, s0, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s5, ->a5
    flt.fs s7, s1, ->a3
    fmadd.fs s0, s2, s2, ->a0
    hl.ssrset a6, CORE_STATE
    flt.fs s4, s0, ->a4
    flt.fs s0, s7, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s5, ->a5
    ssrset s3, CORE_STATE
    hl.ssrset s3, CORE_STATE
    hl.ssrset s6, CORE_STATE
    fmadd.fs s0, s7, s0, ->a4
    ssrset s6, CORE_STATE
    flt.fs s4, s4, ->a3
    ssrset a6, CORE_STATE
    flt.fs s4, s2, ->a2
    ssrset s6, CORE_STATE
    fmadd.fs a7, a7, s0, ->a3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s5, ->a5
    C.BSTOP
  expect: {a0: 0x4010004d, a1: 0x403ffffb, a2: 1, a3: 0x3f800002, a4: 0x407ffffd, a5: 0x1715609f7c746d37, x3: 0x241e48148, rounding: RUP, flags: inexact}
- name: rounding 16
  tags: [numeric-profile]
  given: {a0: 0xe3481b5cfefa976a, a1: 0xffffffea95969ae2, a2: 0xfffffffffffe449c, a3: 0x1f5, a4: 96, a5: 66, a6: 0xc0e00000, a7: 0x3f800001, s0: 0x3f90004d, s1: 0x9e3779b97f4a7c15, s2: 0x403ffffb, s3: 0xbf800000, s4: 0x4000000000, s5: 0x6000000000, s6: 0x2000000000}
  run: |
    C.BSTART.SYS FALL
    fdiv.fs a6, a7, ->a4
    fsqrt.fs s0, ->a0
    fsqrt.fs a7, ->a1
    ssrswap zero, CORE_STATE, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    fdiv.fs s2, s0, ->a1
    fdiv.fs s3, s0, ->a4
    fsqrt.fs zero, ->a0
    fdiv.fs s3, a6, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    fsqrt.fs s0, ->a2
    fsqrt.fs s0, ->a4
    fdiv.fs a7, s0, ->a0
    ssrswap s4, CORE_STATE, ->a2
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    fsqrt.fs zero, ->a1
    fdiv.fs zero, a7, ->a4
    fsqrt.fs a6, ->a0
    ssrswap s5, CORE_STATE, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    fsqrt.fs zero, ->a4
    ssrswap s4, CORE_STATE, ->a2
    fsqrt.fs s0, ->a0
    ssrswap s5, CORE_STATE, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    fsqrt.fs s3, ->a1
    ssrswap zero, CORE_STATE, ->a3
    fdiv.fs s0, s3, ->a0
    fsqrt.fs s0, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    fdiv.fs a6, s2, ->a0
    fdiv.fs s2, s3, ->a1
    ssrswap s6, CORE_STATE, ->a3
    ssrswap s5, CORE_STATE, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ssrswap zero, CORE_STATE, ->a2
    ssrswap s5, CORE_STATE, ->a4
    fdiv.fs s0, s3, ->a1
    ssrswap s5, CORE_STATE, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    fdiv.fs zero, s3, ->a1
    fsqrt.fs s3, ->a3
    ssrswap zero, CORE_STATE, ->a2
    fdiv.fs a7, zero, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ssrswap s4, CORE_STATE, ->a0
    ssrswap s4, CORE_STATE, ->a4
    ssrswap s5, CORE_STATE, ->a2
    ssrswap s5, CORE_STATE, ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0x200000000, a1: 0x6000000000, a2: 0x4000000000, a3: 0x7fc00000, a4: 0x4000000000, a5: 0x2e2ac13ef8e8d914, x3: 0x3adf9b87448, rounding: RTZ}
- name: rounding 17
  tags: [numeric-profile]
  given: {a0: 0xa1bb4ce3a2847781, a1: 0x7d10943737, a2: 0xffffffffffff936a, a3: 0x3d1, a4: 16, a5: 0x80, a6: 0x4000000000, a7: 0x403ffffb, s0: 0x2000000000, s1: 0x9e3779b97f4a7c15, s2: 0x3f90004d, s3: 0xbf800000, s4: 0x3f800001, s5: 0xc0e00000, s6: 0x6000000000}
  run: |
    C.BSTART.SYS FALL
    ssrswap a6, CORE_STATE, ->a4
    fsqrt.fs a7, ->a3
    scvtf.sd2fs a0, ->a4
    ssrswap s0, CORE_STATE, ->a4
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ssrswap s0, CORE_STATE, ->a1
    fsqrt.fs s2, ->a0
    ssrswap zero, CORE_STATE, ->zero
    scvtf.sd2fs a2, ->a3
    ssrswap zero, CORE_STATE, ->zero
    fsqrt.fs s3, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ssrswap a6, CORE_STATE, ->zero
    scvtf.sd2fs a3, ->a4
    fsqrt.fs s4, ->a3
    fsqrt.fs s5, ->a2
    fsqrt.fs s2, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    (ssrswap zero, CORE_STATE, ->zero)*2
    fsqrt.fs a7, ->a4
    scvtf.sd2fs a5, ->a1
    ssrswap a6, CORE_STATE, ->a0
    fsqrt.fs s2, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ssrswap a6, CORE_STATE, ->zero
    scvtf.sd2fs a0, ->a0
    scvtf.sd2fs a5, ->a3
    ssrswap s6, CORE_STATE, ->a4
    ssrswap s6, CORE_STATE, ->zero
    scvtf.sd2fs a5, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ssrswap zero, CORE_STATE, ->zero
    ssrswap a6, CORE_STATE, ->zero
    ssrswap zero, CORE_STATE, ->a3
    scvtf.sd2fs a3, ->a4
    fsqrt.fs a7, ->a1
    ssrswap s6, CORE_STATE, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ssrswap a6, CORE_STATE, ->a3
    ssrswap zero, CORE_STATE, ->zero
    ssrswap zero, CORE_STATE, ->a2
    fsqrt.fs s4, ->a4
    ssrswap s6, CORE_STATE, ->zero
    fsqrt.fs s2, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    scvtf.sd2fs a0, ->a4
    C.BSTOP
  expect: {a0: 0x51800000, a1: 0x3fddb3d4, a2: 0, a3: 0x6000000000, a4: 0x4ea30000, a5: 0x538454127b096513, x3: 0x18652d10dfa, rounding: RTZ, flags: inexact}
- name: rounding 18
  tags: [numeric-profile]
  given: {a0: 0xfca76ab7627db416, a1: 0xffffffdf8773fb93, a2: 0xa74cb, a3: 0xfffffffffffffd44, a4: 0xbc, a5: 102, a6: 0x800000, a7: 0x3f800001, s0: 0x6000000000, s1: 0x4000000000, s2: 0x403ffffb, s3: 0x9e3779b97f4a7c15, s4: 0xc0e00000, s5: 0xbf800000, s6: 0x3f90004d}
  run: |
    C.BSTART.SYS FALL
    hl.ssrget CORE_STATE, ->a2
    fdiv.fs a6, a7, ->a3
    ssrset s0, CORE_STATE
    hl.ssrget CORE_STATE, ->a1
    ssrset s1, CORE_STATE
    fmul.fs s2, a7, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    ssrset s0, CORE_STATE
    hl.ssrget CORE_STATE, ->a4
    fdiv.fs a7, s4, ->a0
    ssrset s1, CORE_STATE
    fmul.fs a6, s2, ->a2
    ssrset s1, CORE_STATE
    hl.ssrget CORE_STATE, ->a4
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    fmul.fs s2, a7, ->a0
    fdiv.fs s4, s4, ->a3
    ssrset s1, CORE_STATE
    ssrset s0, CORE_STATE
    hl.ssrget CORE_STATE, ->a2
    hl.ssrget CORE_STATE, ->a3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    fdiv.fs s5, s6, ->a1
    fmul.fs s4, s6, ->a2
    ssrset zero, CORE_STATE
    fmul.fs s5, a6, ->a3
    fdiv.fs a7, s6, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    ssrset zero, CORE_STATE
    fmul.fs s6, a7, ->a4
    (hl.ssrget CORE_STATE, ->a0)*2
    fmul.fs s5, s2, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    fdiv.fs a6, s4, ->a1
    hl.ssrget CORE_STATE, ->a2
    fdiv.fs s6, s6, ->a0
    ssrset s1, CORE_STATE
    fdiv.fs s5, s6, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    (ssrset zero, CORE_STATE)*2
    fmul.fs s5, s6, ->a2
    ssrset s0, CORE_STATE
    fmul.fs a6, s4, ->a0
    fmul.fs s5, a7, ->a1
    C.BSTOP
  expect: {a0: 0x81e00000, a1: 0xbf800001, a2: 0xbf90004d, a3: 0xbf638dbf, a4: 0x3f90004e, a5: 0xb54cda58fbbee8e4, x3: 0x18dff5b3c4c, rounding: RTZ}
- name: rounding 19
  tags: [numeric-profile]
  given: {a0: 0xcc7169b5f2a7103a, a1: 0xffffffc19b4a9f5f, a2: 0xbab0a, a3: 0x869, a4: 95, a5: 81, a6: 0x4000000000, a7: 0x2000000000, s0: 0xc0e00000, s1: 0xbf800000, s2: 0x6000000000, s3: 0x403ffffb, s4: 0x3f90004d, s5: 0x9e3779b97f4a7c15, s6: 0x3f800001}
  run: |
    C.BSTART.SYS FALL
    ssrswap zero, CORE_STATE, ->zero
    ssrswap a6, CORE_STATE, ->zero
    ssrswap a7, CORE_STATE, ->zero
    flt.fs s0, s1, ->a2
    ssrswap s2, CORE_STATE, ->zero
    ssrswap a7, CORE_STATE, ->zero
    fmadd.fs s3, zero, zero, ->a0
    flt.fs s4, s4, ->a4
    ssrswap a7, CORE_STATE, ->zero
    ssrswap s2, CORE_STATE, ->zero
    ssrswap a6, CORE_STATE, ->zero
    fmadd.fs s4, s0, s4, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s5, ->a5
    fmadd.fs s3, s6, s3, ->a1
    ssrswap zero, CORE_STATE, ->zero
    fmadd.fs s6, s6, s1, ->a4
    fmadd.fs s6, s4, s0, ->a0
    ssrswap zero, CORE_STATE, ->zero
    ssrswap a7, CORE_STATE, ->zero
    flt.fs s4, s1, ->a4
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s5, ->a5
    flt.fs s4, s0, ->a4
    ssrswap zero, CORE_STATE, ->zero
    fmadd.fs s4, zero, s3, ->a2
    flt.fs zero, s1, ->a0
    fmadd.fs s3, s0, s0, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s5, ->a5
    fmadd.fs s4, s4, s1, ->a1
    fmadd.fs s1, zero, s0, ->a3
    flt.fs s6, zero, ->a4
    flt.fs s0, s6, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s5, ->a5
    fmadd.fs s4, s0, s3, ->a2
    ssrswap s2, CORE_STATE, ->zero
    ssrswap a7, CORE_STATE, ->zero
    ssrswap a6, CORE_STATE, ->zero
    ssrswap s2, CORE_STATE, ->zero
    (ssrswap zero, CORE_STATE, ->zero)*2
    flt.fs s1, s6, ->a1
    flt.fs s1, s4, ->a1
    ssrswap s2, CORE_STATE, ->zero
    flt.fs zero, s1, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s5, ->a5
    fmadd.fs s4, s4, s1, ->a4
    C.BSTOP
  expect: {a0: 0, a1: 1, a2: 0xc09c0089, a3: 0xc0e00000, a4: 0x3e8802b5, a5: 0x1715609f7c746cba, x3: 0x484780393, rounding: RTZ, flags: inexact}
- name: rounding 20
  tags: [numeric-profile]
  given: {a0: 0xadfe1d3456ef2ea2, a1: 0xfffffffacf41f00b, a2: 0x25f3e, a3: 0x3bb, a4: 0xbe, a5: 64, a6: 0x3f800001, a7: 0xc0e00000, s0: 0xbf800000, s1: 0x4000000000, s2: 0x2000000000, s3: 0x6000000000, s4: 0x9e3779b97f4a7c15, s5: 0x403ffffb, s6: 0x7f7fffff, s7: 0x3f90004d}
  run: |
    C.BSTART.SYS FALL
    fsub.fs a6, a7, ->a2
    fsub.fs a7, s0, ->a4
    hl.ssrset s1, CORE_STATE
    hl.ssrset s2, CORE_STATE
    hl.ssrset s1, CORE_STATE
    hl.ssrset zero, CORE_STATE
    hl.ssrset s3, CORE_STATE
    hl.ssrset s2, CORE_STATE
    fsub.fs a7, s0, ->a2
    hl.ssrset zero, CORE_STATE
    fsub.fs s0, a7, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    hl.ssrset s3, CORE_STATE
    fadd.fs s0, s5, ->a4
    hl.ssrset zero, CORE_STATE
    (hl.ssrset s2, CORE_STATE)*2
    fsub.fs s5, s5, ->a2
    fsub.fs s0, s0, ->a1
    (hl.ssrset s2, CORE_STATE)*2
    fsub.fs s5, a7, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    hl.ssrset s3, CORE_STATE
    fsub.fs s6, s6, ->a1
    fsub.fs s0, s0, ->a2
    fsub.fs a7, a7, ->a4
    fsub.fs s7, a6, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    fadd.fs a7, s7, ->a1
    fadd.fs s6, s7, ->a3
    fadd.fs s5, s0, ->a2
    hl.ssrset s1, CORE_STATE
    fadd.fs s5, a6, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    fsub.fs s0, s7, ->a4
    fadd.fs s6, a7, ->a0
    (hl.ssrset zero, CORE_STATE)*2
    fsub.fs s0, a7, ->a4
    fadd.fs s0, a6, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    hl.ssrset s2, CORE_STATE
    hl.ssrset s3, CORE_STATE
    hl.ssrset s1, CORE_STATE
    C.BSTOP
  expect: {a0: 0x7f7fffff, a1: 0xc0bbffec, a2: 0x3ffffff6, a3: 0x34000000, a4: 0x40c00000, a5: 0x1715609f7c746ca9, x3: 0x6365c0230, rounding: RUP}
- name: rounding 21
  tags: [numeric-profile]
  given: {a0: 0xfd1b79653c62dd35, a1: 0x30f2199fb0, a2: 0x20f8f, a3: 0x8f0, a4: 0x9a, a5: 0xa4, a6: 0xc0e00000, a7: 0x403ffffb, s0: 0x7f7fffff, s1: 0xbf800000, s2: 0x9e3779b97f4a7c15, s3: 0x3f90004d, s4: 0x2000000000, s5: 0x3f800001, s6: 0x4000000000, s7: 0x6000000000}
  run: |
    C.BSTART.SYS FALL
    fadd.fs a6, a6, ->a1
    fadd.fs a7, s0, ->a4
    hl.ssrset zero, CORE_STATE
    fadd.fs a6, s1, ->a1
    fsqrt.fs s1, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    fadd.fs s3, s3, ->a0
    hl.ssrset s4, CORE_STATE
    fadd.fs s1, s0, ->a1
    fadd.fs s5, s0, ->a3
    hl.ssrset s6, CORE_STATE
    fsqrt.fs s1, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    fadd.fs s1, s3, ->a0
    fadd.fs s3, s1, ->a3
    fadd.fs a7, s1, ->a2
    ssrset s4, CORE_STATE
    ssrset zero, CORE_STATE
    ssrset s6, CORE_STATE
    fsqrt.fs s5, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    hl.ssrset zero, CORE_STATE
    fsqrt.fs a6, ->a0
    hl.ssrset s4, CORE_STATE
    ssrset s7, CORE_STATE
    ssrset s4, CORE_STATE
    hl.ssrset s4, CORE_STATE
    ssrset zero, CORE_STATE
    hl.ssrset s7, CORE_STATE
    ssrset s7, CORE_STATE
    ssrset zero, CORE_STATE
    fsqrt.fs a7, ->a4
    fsqrt.fs a7, ->a1
    ssrset s4, CORE_STATE
    fsqrt.fs s3, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    fsqrt.fs s1, ->a4
    hl.ssrset s6, CORE_STATE
    fadd.fs a6, s0, ->a3
    ssrset s7, CORE_STATE
    ssrset zero, CORE_STATE
    hl.ssrset s7, CORE_STATE
    hl.ssrset zero, CORE_STATE
    ssrset s7, CORE_STATE
    C.BSTOP
  expect: {a0: 0x7fc00000, a1: 0x3fddb3d4, a2: 0x3ffffff6, a3: 0x7f7fffff, a4: 0x7fc00000, a5: 0x78dde6e5fd29f0f8, x3: 0x5b9933092, rounding: RTZ}
- name: rounding 22
  tags: [numeric-profile]
  given: {a0: 0xd5f5d5a4303643ea, a1: 0x321534b9e3, a2: 0xb4d07, a3: 0x8f1, a4: -52, a5: 99, a6: 0xc0e00000, a7: 0x403ffffb, s0: 0x3f90004d, s1: 0x3f800001, s2: 0xbf800000, s3: 0x9e3779b97f4a7c15, s4: 0x800000, s5: 0x4000000000, s6: 0x2000000000, s7: 0x6000000000}
  run: |
    C.BSTART.SYS FALL
    fmadd.fs a6, a7, s0, ->a4
    fdiv.fs s1, a6, ->a3
    fmadd.fs a7, s1, s2, ->a1
    hl.ssrget CORE_STATE, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    fmadd.fs a7, s1, s1, ->a3
    fmadd.fs s1, s2, s1, ->a4
    fmadd.fs a7, s1, a6, ->a1
    fmadd.fs s1, s4, a7, ->a4
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    ssrswap s5, CORE_STATE, ->zero
    fmadd.fs s4, a7, s0, ->a4
    fmadd.fs a6, s2, s2, ->a1
    fdiv.fs s1, s4, ->a3
    ssrswap s6, CORE_STATE, ->zero
    ssrswap s7, CORE_STATE, ->zero
    ssrswap s5, CORE_STATE, ->zero
    ssrswap s7, CORE_STATE, ->zero
    fmadd.fs s4, s4, a7, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    hl.ssrget CORE_STATE, ->a3
    ssrswap s6, CORE_STATE, ->zero
    fdiv.fs a7, a7, ->a4
    ssrswap zero, CORE_STATE, ->zero
    fdiv.fs s1, s0, ->a2
    ssrswap zero, CORE_STATE, ->zero
    hl.ssrget CORE_STATE, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    fmadd.fs s1, s4, a7, ->a1
    fmadd.fs a7, s1, a7, ->a4
    ssrswap zero, CORE_STATE, ->zero
    fmadd.fs s2, s1, s2, ->a2
    fdiv.fs s2, s4, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    fdiv.fs s0, s0, ->a4
    ssrswap s7, CORE_STATE, ->zero
    fdiv.fs s1, a7, ->a3
    ssrswap s7, CORE_STATE, ->zero
    fmadd.fs s0, s2, a6, ->a1
    fmadd.fs s4, s1, a7, ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    (ssrswap s7, CORE_STATE, ->zero)*2
    fdiv.fs s4, s1, ->a4
    ssrswap s5, CORE_STATE, ->zero
    ssrswap s6, CORE_STATE, ->zero
    C.BSTOP
  expect: {a0: 0x403ffffb, a1: 0xc1020009, a2: 0xc0000000, a3: 0x3eaaaab0, a4: 0x7fffff, a5: 0xb54cda58fbbee8e1, x3: 0x887dd181c6, rounding: RDN}
- name: rounding 23
  tags: [numeric-profile]
  given: {a0: 0x62ecd8b12a3db259, a1: 0xb7d7ba9444, a2: 0xacc4c, a3: 0x1ab, a4: 0xb5, a5: 0xa9, a6: 0x3f90004d, a7: 0x2000000000, s0: 0x3f800001, s1: 0x9e3779b97f4a7c15, s2: 0x403ffffb, s3: 0x6000000000, s4: 0xbf800000, s5: 0x4000000000, s6: 0xc0e00000}
  run: |
    C.BSTART.SYS FALL
    scvtf.sd2fs a1, ->a2
    fsub.fs a6, zero, ->a0
    ssrswap a7, CORE_STATE, ->a3
    fsub.fs s0, zero, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    fsub.fs zero, s2, ->a1
    ssrswap s3, CORE_STATE, ->a4
    fsub.fs s4, s0, ->a0
    ssrswap a7, CORE_STATE, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    scvtf.sd2fs a0, ->a4
    scvtf.sd2fs a5, ->a1
    ssrswap s5, CORE_STATE, ->a1
    scvtf.sd2fs a5, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ssrswap s3, CORE_STATE, ->a1
    ssrswap s5, CORE_STATE, ->a4
    scvtf.sd2fs a4, ->a3
    fsub.fs s4, s6, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ssrswap zero, CORE_STATE, ->a1
    ssrswap zero, CORE_STATE, ->a2
    ssrswap s5, CORE_STATE, ->a3
    ssrswap s3, CORE_STATE, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ssrswap zero, CORE_STATE, ->a3
    ssrswap zero, CORE_STATE, ->a4
    fsub.fs s0, s6, ->a2
    fsub.fs s0, s4, ->a3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ssrswap s5, CORE_STATE, ->a3
    fsub.fs s4, s4, ->a1
    ssrswap s5, CORE_STATE, ->a4
    scvtf.sd2fs a4, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ssrswap s3, CORE_STATE, ->a1
    ssrswap s3, CORE_STATE, ->a3
    ssrswap zero, CORE_STATE, ->a2
    ssrswap zero, CORE_STATE, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ssrswap s5, CORE_STATE, ->a3
    ssrswap s3, CORE_STATE, ->a0
    scvtf.sd2fs a0, ->a1
    fsub.fs a6, s2, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    scvtf.sd2fs a5, ->a0
    ssrswap s5, CORE_STATE, ->a3
    ssrswap s3, CORE_STATE, ->a2
    ssrswap a7, CORE_STATE, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0xdee01970, a1: 0x6000000000, a2: 0x4000000000, a3: 0x7000000000, a4: 0xbfefffa9, a5: 0x2e2ac13ef8e8d97b, x3: 0x4965889aceb, rounding: RDN}
- name: rounding 24
  tags: [numeric-profile]
  given: {a0: 0x9ce79cf6faa87121, a1: 0x3b55e73aa6, a2: 0x80c3f, a3: 0xfffffffffffffd2b, a4: 75, a5: 43, a6: 0x403ffffb, a7: 0x7f7fffff, s0: 0x4000000000, s1: 0xbf800000, s2: 0xc0e00000, s3: 0x3f90004d, s4: 0x9e3779b97f4a7c15, s5: 0x3f800001, s6: 0x2000000000}
  run: |
    C.BSTART.SYS FALL
    flt.fs a6, a7, ->a1
    ssrget CORE_STATE, ->a3
    ssrset zero, CORE_STATE
    (ssrset s0, CORE_STATE)*2
    fmul.fs s1, s2, ->a2
    flt.fs s3, s2, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s4, ->a5
    ssrset s0, CORE_STATE
    ssrget CORE_STATE, ->a0
    ssrget CORE_STATE, ->a1
    fmul.fs s5, a6, ->a4
    ssrget CORE_STATE, ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    flt.fs a6, s3, ->a4
    fmul.fs a6, a6, ->a1
    fmul.fs s1, s5, ->a0
    ssrset zero, CORE_STATE
    flt.fs s1, s1, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    flt.fs s1, s1, ->a4
    flt.fs s2, s3, ->a1
    ssrget CORE_STATE, ->a3
    fmul.fs a6, s1, ->a4
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    fmul.fs s1, a7, ->a3
    ssrset s6, CORE_STATE
    ssrget CORE_STATE, ->a4
    ssrset zero, CORE_STATE
    flt.fs s5, s5, ->a0
    ssrget CORE_STATE, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s4, ->a5
    flt.fs s3, s2, ->a4
    flt.fs s3, a7, ->a1
    ssrset s6, CORE_STATE
    ssrset zero, CORE_STATE
    fmul.fs s2, s3, ->a3
    flt.fs a7, s3, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    fmul.fs s2, s1, ->a3
    ssrget CORE_STATE, ->a3
    ssrset zero, CORE_STATE
    fmul.fs s5, s3, ->a4
    flt.fs a6, s1, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s4, ->a5
    flt.fs a7, a7, ->a0
    ssrget CORE_STATE, ->a1
    C.BSTOP
  expect: {a0: 0, a1: 0x1000000000, a2: 0x40e00000, a3: 0x1000000000, a4: 0x3f90004e, a5: 0x538454127b0964be, x3: 0x10441fc00c9, flags: inexact}
- name: system registers 1
  given: {a0: 0xa24f5e3802433de8, a1: 0x44e83264c5, a2: 0xfffffffffffd70a4, a3: 0xacf, a4: 98, a5: 0x9a, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    ssrget THREAD_PTR, ->a2
    ssrget THREAD_PTR, ->a0
    ssrswap a4, GLOBAL_PTR, ->a1
    sll a0, a1, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    sll a1, a5, ->a2
    ssrset a5, THREAD_PTR
    sll a4, a5, ->a0
    sll a2, a5, ->a1
    ssrget THREAD_PTR, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrset a5, GLOBAL_PTR
    ssrset a1, GLOBAL_PTR
    (ssrset a3, GLOBAL_PTR)*3
    ssrset a1, THREAD_PTR
    sll a0, a3, ->a0
    (ssrset a0, THREAD_PTR)*2
    ssrset a2, GLOBAL_PTR
    ssrset a1, THREAD_PTR
    ssrswap a4, GLOBAL_PTR, ->a4
    ssrswap a5, GLOBAL_PTR, ->a2
    ssrset a5, THREAD_PTR
    ssrswap a3, GLOBAL_PTR, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    ssrswap a1, GLOBAL_PTR, ->a1
    sll a3, a2, ->a2
    ssrswap a5, GLOBAL_PTR, ->a0
    ssrset a1, THREAD_PTR
    ssrswap a0, GLOBAL_PTR, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ssrset a4, GLOBAL_PTR
    ssrget THREAD_PTR, ->a1
    ssrswap a1, GLOBAL_PTR, ->a4
    ssrget THREAD_PTR, ->a3
    ssrswap a3, GLOBAL_PTR, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    sll a0, a5, ->a4
    ssrget THREAD_PTR, ->a3
    ssrget THREAD_PTR, ->a1
    ssrset a5, THREAD_PTR
    sll a1, a5, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrget THREAD_PTR, ->a0
    C.BSTOP
  expect: {a0: 0x1715609f7c746d03, a1: 0xf1bbcdcbfa53e578, a2: 0xe3779b97f4a7caf0, a3: 0x9e3779b97f4a7caf, a4: 0xf1bbcdcbfa53e578, a5: 0xb54cda58fbbee918, x3: 0x6e28df54df626470}
- name: system registers 2
  given: {a0: 0xa57dd5d1716c5048, a1: 0x7de5919083, a2: 0xfffffffffffe0bc8, a3: 0x15a, a4: -61, a5: 0xaf, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a2
    ssrswap a2, THREAD_PTR, ->a0
    ssrswap a0, THREAD_PTR, ->a1
    ssrset a3, GLOBAL_PTR
    ssrswap a4, THREAD_PTR, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrset a4, GLOBAL_PTR
    ssrswap a5, THREAD_PTR, ->a3
    ssrset a3, GLOBAL_PTR
    ssrswap a2, THREAD_PTR, ->a4
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a2
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrset a2, GLOBAL_PTR
    ssrswap a1, THREAD_PTR, ->a2
    mulw a4, a2, ->a1
    mulw a4, a3, ->a3
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ssrset a2, GLOBAL_PTR
    ssrset a5, GLOBAL_PTR
    ssrset a1, GLOBAL_PTR
    ssrswap a4, THREAD_PTR, ->a3
    ssrswap a3, THREAD_PTR, ->a2
    ssrswap a2, THREAD_PTR, ->a0
    ssrswap a5, THREAD_PTR, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a4
    ssrswap a2, THREAD_PTR, ->a0
    mulw a3, a0, ->a3
    mulw a0, a2, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    ssrset a3, GLOBAL_PTR
    mulw a1, a5, ->a2
    mulw a0, a0, ->a4
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a0
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a4
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a4
    ssrget GLOBAL_PTR, ->a0
    ssrset a4, GLOBAL_PTR
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a2
    mulw a3, a5, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrget GLOBAL_PTR, ->a1
    mulw a3, a3, ->a3
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x538454127b096542, x3: 0x78dde6e5a86a36c1, t: [0, 0, 0, 0]}
- name: system registers 3
  given: {a0: 0x7493026c4f7d4704, a1: 0x9e4c615348, a2: 0x6728, a3: 0x228, a4: 117, a5: 25, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    addi a0, 0, ->a2
    ssrget GLOBAL_PTR, ->a3
    ssrswap a3, GLOBAL_PTR, ->a1
    addi a5, 0, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ssrset a3, THREAD_PTR
    ssrswap a3, THREAD_PTR, ->a4
    ssrget GLOBAL_PTR, ->a1
    ssrset a5, THREAD_PTR
    addi a0, 0, ->a2
    ssrget GLOBAL_PTR, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    ssrget GLOBAL_PTR, ->a3
    ssrswap a5, THREAD_PTR, ->a4
    ssrget GLOBAL_PTR, ->a0
    ssrswap a4, THREAD_PTR, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    ssrset a0, THREAD_PTR
    ssrswap a2, GLOBAL_PTR, ->a4
    addi a0, 0, ->a0
    addi a5, 0, ->a2
    ssrswap a2, GLOBAL_PTR, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrswap a3, THREAD_PTR, ->a2
    addi a3, 0, ->a4
    ssrget GLOBAL_PTR, ->a3
    ssrset a3, THREAD_PTR
    ssrswap a4, GLOBAL_PTR, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrset a3, THREAD_PTR
    ssrswap a0, THREAD_PTR, ->a4
    addi a1, 0, ->a0
    ssrset a3, THREAD_PTR
    ssrget GLOBAL_PTR, ->a2
    addi a0, 0, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addi a3, 0, ->a2
    ssrget GLOBAL_PTR, ->a4
    ssrget GLOBAL_PTR, ->a0
    ssrget GLOBAL_PTR, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrswap a2, THREAD_PTR, ->a3
    ssrget GLOBAL_PTR, ->a1
    ssrswap a1, GLOBAL_PTR, ->a0
    ssrset a5, THREAD_PTR
    ssrget GLOBAL_PTR, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addi a5, 0, ->a0
    C.BSTOP
  expect: {a0: 0xf1bbcdcbfa53e0c1, a1: 0, a2: 0, a3: 0xdaa66d2c7ddf7458, a4: 0, a5: 0xf1bbcdcbfa53e0c1, x3: 0x60dbcc6fbaed5691}
- name: system registers 4
  given: {a0: 0xaeef8c29f8048e6, a1: 0x597885743e, a2: 0x7ba92, a3: 0x2bd, a4: -23, a5: 0xbc, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a4
    ssrswap a5, THREAD_PTR, ->a0
    c.movi 0, ->a2
    ssrget THREAD_PTR, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrget THREAD_PTR, ->a2
    c.movi 0, ->a3
    ssrget THREAD_PTR, ->a1
    ssrget THREAD_PTR, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ssrget THREAD_PTR, ->a0
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a2
    ssrget THREAD_PTR, ->a3
    ssrswap a3, THREAD_PTR, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a3
    ssrget THREAD_PTR, ->a2
    ssrswap a2, THREAD_PTR, ->a1
    c.movi 0, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ssrswap a5, THREAD_PTR, ->a1
    c.movi 0, ->a3
    ssrget THREAD_PTR, ->a4
    ssrget THREAD_PTR, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movi 1, ->a2
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a0
    ssrswap a0, THREAD_PTR, ->a3
    ssrget THREAD_PTR, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ssrget THREAD_PTR, ->a1
    ssrget THREAD_PTR, ->a2
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a4
    ssrswap a3, THREAD_PTR, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    ssrget THREAD_PTR, ->a2
    ssrget THREAD_PTR, ->a3
    ssrget THREAD_PTR, ->a0
    ssrget THREAD_PTR, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a0
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a2
    ssrswap a2, THREAD_PTR, ->a4
    ssrswap a4, THREAD_PTR, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movi 1, ->a2
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a3
    c.movi 0, ->a1
    ssrget THREAD_PTR, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x78dde6e5fd29f110, a1: 0, a2: 1, a3: 0x78dde6e5fd29f110, a4: 0x78dde6e5fd29f110, a5: 0x2e2ac13ef8e8d98e, x3: 0xf8782311ca1cec46, t: [0x78dde6e5fd29f110, 0x78dde6e5fd29f110, 0x78dde6e5fd29f110, 0x78dde6e5fd29f110]}
- name: system registers 5
  given: {a0: 0x2a5852c11eb96160, a1: 0x41b1ff55bf, a2: 0x1dd76, a3: 0xfffffffffffffe40, a4: -63, a5: 10, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a1
    ssrset a5, GLOBAL_PTR
    c.movr a1, ->a0
    c.movr a2, ->a4
    ssrswap a4, GLOBAL_PTR, ->a0
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a2
    c.movr a2, ->a3
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a1
    ssrset a5, GLOBAL_PTR
    ssrswap a1, GLOBAL_PTR, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    ssrswap a2, GLOBAL_PTR, ->a2
    c.movr a4, ->a3
    c.movr a5, ->a2
    ssrset a1, GLOBAL_PTR
    ssrset a2, GLOBAL_PTR
    ssrset a4, GLOBAL_PTR
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ssrset a0, GLOBAL_PTR
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a3
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a4
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a0
    ssrset a5, GLOBAL_PTR
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a4
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a4
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a1
    ssrswap a3, GLOBAL_PTR, ->a0
    (ssrset a0, GLOBAL_PTR)*2
    ssrswap a1, GLOBAL_PTR, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrset a5, THREAD_PTR
    c.movr a3, ->a2
    c.movr a5, ->a1
    ssrset a4, THREAD_PTR
    ssrswap a5, GLOBAL_PTR, ->a3
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ssrset a0, GLOBAL_PTR
    ssrset a3, THREAD_PTR
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a0
    ssrswap a5, GLOBAL_PTR, ->a1
    ssrswap a1, GLOBAL_PTR, ->a2
    C.BSTOP
  expect: {a0: 0, a1: 0xdaa66d2c7ddf7449, a2: 0xb54cda58fbbee888, a3: 0, a4: 0, a5: 0xb54cda58fbbee888, x3: 0x81af155173f5f897, t: [0, 0, 0, 0]}
- name: system registers 6
  given: {a0: 0xab41b305797319b2, a1: 0xffffffe205fbe306, a2: 0x4aeb2, a3: 0x9a2, a4: -5, a5: 0xb9, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    ssrswap a1, GLOBAL_PTR, ->a1
    ssrget THREAD_PTR, ->a0
    c.movr a1, ->t
    c.add t#1, a1, ->t
    sub t#1, t#2<<1, ->a2
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a3
    ssrswap a5, GLOBAL_PTR, ->a4
    ssrget THREAD_PTR, ->a2
    c.movr a2, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrswap a1, GLOBAL_PTR, ->a1
    ssrswap a4, GLOBAL_PTR, ->a4
    ssrswap a3, GLOBAL_PTR, ->a0
    ssrswap a1, GLOBAL_PTR, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrget GLOBAL_PTR, ->a2
    ssrget GLOBAL_PTR, ->a4
    ssrswap a1, GLOBAL_PTR, ->a3
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a2
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a0
    c.movr a4, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a1
    ssrget GLOBAL_PTR, ->a3
    ssrget THREAD_PTR, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ssrswap a4, GLOBAL_PTR, ->a3
    ssrswap a5, GLOBAL_PTR, ->a4
    ssrget GLOBAL_PTR, ->a1
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a1
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a3
    c.movr a3, ->t
    c.add t#1, a3, ->t
    sub t#1, t#2<<1, ->a0
    ssrget GLOBAL_PTR, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movr a0, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a2
    c.movr a2, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a4
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a3
    ssrget GLOBAL_PTR, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrget THREAD_PTR, ->a0
    ssrswap a1, GLOBAL_PTR, ->a1
    ssrswap a4, GLOBAL_PTR, ->a4
    ssrget GLOBAL_PTR, ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrget GLOBAL_PTR, ->a3
    ssrswap a2, GLOBAL_PTR, ->a2
    ssrget GLOBAL_PTR, ->a1
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0x538454127b09654c, a3: 0x538454127b09654c, a4: 0x1715609f7c746d22, a5: 0x2e2ac13ef8e8d98b, x3: 0x9c22a057e442f409, t: [0, 0, 0x538454127b09654c, 0]}
- name: managed queues 1
  given: {a0: 0xa3d3d13aed2d97b6, a1: 0x930596a6c7, a2: 0x520f0, a3: 0x4b8, a4: -16, a5: 0xa0, a6: 0x400, a7: 5, s0: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, a7, ->zero
    HL.QPUSH.h a6, a5, ->a4
    HL.QPUSH.h a6, a5, ->a0
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH.h a6, a2, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    HL.QPUSH.h a6, a3, ->a4
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH.h a6, a3, ->a3
    HL.QPUSH.h a6, a1, ->a2
    HL.QPOP a6, ->a1, zero
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a6, ->a0, zero
    (HL.QPUSH a6, a5, ->zero)*2
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH.h a6, a0, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    HL.QPUSH.h a6, a2, ->a3
    HL.QPOP a6, ->a1, zero
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a4, zero
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH.h a6, a4, ->a2
    HL.QPUSH.h a6, a5, ->a3
    HL.QPUSH.h a6, a4, ->a4
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH.h a6, a4, ->a3
    HL.QPUSH.h a6, a0, ->a2
    HL.QPOP a6, ->a0, zero
    HL.QPUSH.h a6, a0, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    HL.QPUSH.h a6, a2, ->a3
    HL.QPUSH.h a6, a5, ->a2
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH.h a6, a2, ->a0
    HL.QPOP a6, ->a4, zero
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a4, zero
    HL.QPUSH.h a6, a5, ->a1
    HL.QPUSH.h a6, a5, ->a2
    HL.QPUSH.h a6, a5, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPOP a6, ->a2, zero
    HL.QPUSH.h a6, a1, ->a2
    HL.QPOP a6, ->a0, zero
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPUSH.h a6, a0, ->a4
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a1, zero
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH.h a6, a5, ->a2
    HL.QPUSH.h a6, a5, ->a1
    C.BSTOP
  expect: {a0: 0xa0, a1: 0x4000000000000000, a2: 0, a3: 0xa0, a4: 1, a5: 0x2e2ac13ef8e8d972, x3: 0xd5336963ef00d483}
- name: managed queues 2
  given: {a0: 0xa39f99259d6794b2, a1: 0xfffffff5ad303289, a2: 0x7938b, a3: -78, a4: 106, a5: 103, a6: 0x400, a7: 6, s0: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, a7, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a0, a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPOP a6, ->a3, a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a1, ->zero
    (HL.QPUSH a6, a3, ->zero)*2
    HL.QPOP a6, ->a4, a1
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a6, ->a2, zero
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    (HL.QPUSH a6, a2, ->zero)*2
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a3, zero
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a6, ->a4, a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a0, a2
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a3, a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a0, a3
    HL.QPOP a6, ->a2, a3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    (HL.QPUSH a6, a1, ->zero)*3
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a2, a3
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a6, ->a4, a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a4, a2
    HL.QPOP a6, ->a0, zero
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a4, a4
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a2, a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a4, a2
    HL.QPOP a6, ->a0, zero
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a0, zero
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a6, ->a2, a4
    HL.QPOP a6, ->a1, zero
    HL.QPOP a6, ->a1, a4
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {a0: 0x2e2ac13ef8e8d939, a1: 0, a2: 0, a3: 0, a4: 0x4000000000000000, a5: 0x6a99b4b1f77dd163, x3: 0x53796fb60a42add2}
- name: managed queues 3
  given: {a0: 0xfa338b79e64bb2ca, a1: 0x53271a7b6d, a2: 0xffffffffffff0a02, a3: 0x8bd, a4: 0xbe, a5: 0xa2, a6: 0x400, a7: 0x440, s0: 7, s1: 6, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a7, ->a0, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a7, a5, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a6, ->a3, zero
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a0, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH a7, a5, ->zero
    HL.QPOP a7, ->a3, zero
    HL.QPUSH a7, a3, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a7, ->a2, zero
    HL.QPUSH a7, a2, ->zero
    (HL.QPUSH a6, a2, ->zero)*2
    (HL.QPUSH a7, a2, ->zero)*3
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a7, ->a3, zero
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    HL.QPUSH a7, a3, ->zero
    HL.QPUSH a7, a5, ->zero
    HL.QPUSH a7, a0, ->zero
    HL.QPOP a7, ->a4, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a7, a3, ->zero
    HL.QPOP a7, ->a3, zero
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH a7, a5, ->zero
    HL.QPUSH a7, a4, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a7, ->a1, zero
    HL.QPOP a6, ->a2, zero
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    HL.QPUSH a7, a0, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a6, ->a3, zero
    HL.QPUSH a7, a2, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH a7, a5, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a7, ->a1, zero
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPUSH a7, a1, ->zero
    HL.QPOP a7, ->a4, zero
    HL.QPOP a7, ->a1, zero
    HL.QPUSH a7, a5, ->zero
    HL.QPOP a7, ->a0, zero
    HL.QPOP a7, ->a2, zero
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a7, a0, ->zero
    HL.QPUSH a7, a4, ->zero
    C.BSTOP
  expect: {a0: 0x9e3779b97f4a7cb7, a1: 0xa2, a2: 0x3c6ef372fe94f8cc, a3: 0x9e3779b97f4a7cb7, a4: 0x9e3779b97f4a7cb7, a5: 0x1715609f7c746d0b, x3: 0xa13c339edc5e862c}
- name: managed queues 4
  given: {a0: 0x82d99c6215aab5b2, a1: 0xffffffe5aefc8ec4, a2: 0xbadff, a3: 0xa55, a4: 0xb6, a5: 0xa7, a6: 0x400, a7: 0x440, s0: 5, s1: 2, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    HL.QPOP a7, ->a0, zero
    HL.QPOP a7, ->a4, zero
    HL.QPUSH a7, a1, ->zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a1, zero
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a1, zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a7, a4, ->zero
    HL.QPUSH a7, a1, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a7, ->a3, zero
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a7, a5, ->zero
    HL.QPOP a6, ->a0, zero
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    HL.QPUSH a7, a5, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a7, ->a2, zero
    HL.QPOP a7, ->a1, zero
    HL.QPOP a7, ->a0, zero
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    HL.QPUSH a7, a3, ->zero
    HL.QPOP a7, ->a1, zero
    HL.QPOP a7, ->a3, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a6, ->a4, zero
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPUSH a7, a4, ->zero
    HL.QPUSH a7, a0, ->zero
    (HL.QPUSH a6, a5, ->zero)*2
    HL.QPUSH a7, a5, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a7, ->a3, zero
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a6, ->a1, zero
    HL.QPOP a7, ->a2, zero
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a4, zero
    HL.QPUSH a7, a2, ->zero
    HL.QPOP a7, ->a1, zero
    HL.QPOP a7, ->a2, zero
    HL.QPUSH a7, a0, ->zero
    HL.QPOP a6, ->a2, zero
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a3, zero
    HL.QPOP a7, ->a0, zero
    HL.QPUSH a7, a4, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPOP a7, ->a0, zero
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a0, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a7, ->a0, zero
    HL.QPOP a7, ->a1, zero
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a7, ->a2, zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a7, ->a1, zero
    C.BSTOP
  expect: {a0: 0xf1bbcdcbfa53e14f, a1: 0, a2: 0, a3: 0x1715609f7c746d10, a4: 0xf1bbcdcbfa53e14f, a5: 0x8ff34785799e5d64, x3: 0x736ae2ce7b3bcd9c}
- name: managed queues 5
  given: {a0: 0xf3e6bdd7e86f30b7, a1: 0x1702f0ede, a2: 0x388fc, a3: 0x8c9, a4: 56, a5: 0x89, a6: 0x400, a7: 3, s0: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, a7, ->zero
    HL.QPUSH.h a6, a1, ->a4
    HL.QPUSH.h a6, a1, ->a1
    HL.QPUSH.h a6, a3, ->a0
    HL.QPOP a6, ->a2, zero
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    HL.QPUSH.h a6, a3, ->a3
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH.h a6, a2, ->a0
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPUSH.h a6, a3, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPUSH.h a6, a5, ->a0
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH.h a6, a3, ->a1
    HL.QPUSH.h a6, a1, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    HL.QPUSH.h a6, a1, ->a4
    HL.QPOP a6, ->a3, zero
    HL.QPUSH.h a6, a3, ->a0
    HL.QPUSH.h a6, a4, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH.h a6, a3, ->a2
    HL.QPOP a6, ->a3, zero
    HL.QPUSH a6, a2, ->zero
    (HL.QPUSH a6, a3, ->zero)*2
    HL.QPOP a6, ->a0, zero
    HL.QPOP a6, ->a1, zero
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    HL.QPUSH.h a6, a5, ->a4
    (HL.QPOP a6, ->a3, zero)*2
    HL.QPOP a6, ->a4, zero
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH.h a6, a2, ->a3
    HL.QPOP a6, ->a4, zero
    HL.QPUSH.h a6, a1, ->a1
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH.h a6, a1, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPOP a6, ->a3, zero
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a6, ->a0, zero
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    (HL.QPUSH a6, a0, ->zero)*2
    HL.QPOP a6, ->a2, zero
    HL.QPOP a6, ->a0, zero
    HL.QPUSH.h a6, a4, ->a0
    HL.QPUSH.h a6, a3, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    HL.QPUSH.h a6, a2, ->a4
    HL.QPUSH.h a6, a1, ->a3
    C.BSTOP
  expect: {a0: 1, a1: 0, a2: 0x4000000000000000, a3: 0x4000000000000000, a4: 0x4000000000000000, a5: 0x8ff34785799e5d46, x3: 0x78dde6ebbde63e74}
- name: managed queues 6
  given: {a0: 0xc646266baef0a500, a1: 0xb25162e115, a2: 0x7202b, a3: 0x719, a4: 0xb9, a5: 23, a6: 0x400, a7: 0x440, s0: 5, s1: 6, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    HL.QPOP a7, ->a0, zero
    HL.QPOP a7, ->a2, a3
    HL.QPOP a7, ->a4, zero
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a2, zero
    HL.QPOP a6, ->a2, a0
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a4, zero
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a2, zero
    HL.QPOP a6, ->a4, a0
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a7, a4, ->zero
    HL.QPOP a6, ->a3, a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a3, a4
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a7, a2, ->zero
    HL.QPOP a7, ->a0, zero
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    HL.QPUSH a7, a5, ->zero
    HL.QPOP a7, ->a0, zero
    HL.QPOP a6, ->a2, a4
    HL.QPUSH a7, a4, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a7, ->a2, a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a0, a3
    HL.QPOP a7, ->a4, zero
    HL.QPOP a6, ->a2, a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a7, ->a4, zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a6, ->a2, a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a3, zero
    HL.QPUSH a7, a5, ->zero
    HL.QPOP a7, ->a2, a0
    HL.QPUSH a7, a4, ->zero
    HL.QPOP a7, ->a4, a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a2, a3
    HL.QPOP a7, ->a0, zero
    HL.QPUSH a7, a5, ->zero
    HL.QPOP a6, ->a0, zero
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a0, zero
    HL.QPOP a7, ->a2, zero
    HL.QPOP a6, ->a3, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a1, zero
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a1, a3
    HL.QPOP a7, ->a0, a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a4, a2
    HL.QPOP a6, ->a3, a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a3, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH a7, a2, ->zero
    HL.QPUSH a7, a0, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a7, ->a4, a3
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a7, ->a0, zero
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a7, ->a0, zero
    C.BSTOP
  expect: {a0: 0, a1: 0x4000000000000000, a2: 0x4000000000000000, a3: 1, a4: 0x4000000000000000, a5: 0x8d12e6b76c84d28, x3: 0x6c48ca036b700ed9}
- name: managed queues 7
  given: {a0: 0x9efda1d73455e0d3, a1: 0x945b5be683, a2: 0x7f4a3, a3: 0x74d, a4: -35, a5: 0xac, a6: 0x400, a7: 7, s0: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, a7, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a6, ->a2, zero
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    (HL.QPUSH a6, a2, ->zero)*2
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a1, zero
    (HL.QPUSH a6, a5, ->zero)*2
    HL.QPOP a6, ->a0, zero
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPOP a6, ->a3, zero
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a6, ->a0, zero
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a4, zero
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a6, ->a3, zero
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a3, zero
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a6, ->a2, zero
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a6, ->a3, zero
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a0, zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a6, ->a1, zero
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a6, ->a0, zero
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a2, ->zero
    C.BSTOP
  expect: {a0: 0, a1: 0xf1bbcdcbfa53e154, a2: 0, a3: 0, a4: 0, a5: 0x8ff34785799e5d69, x3: 0xa195a45c672f0840}
- name: managed queues 8
  given: {a0: 0x1927de058d7c3baa, a1: 0x26bf2f4dbb, a2: 0x1cf6d, a3: 0xfffffffffffffe3d, a4: 0x91, a5: 30, a6: 0x400, a7: 2, s0: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, a7, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a0, zero
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a1, ->zero
    (HL.QPUSH a6, a0, ->zero)*2
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a6, a3, ->zero
    (HL.QPUSH a6, a0, ->zero)*2
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a1, zero
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    (HL.QPUSH a6, a3, ->zero; HL.QPUSH a6, a5, ->zero)*2
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a6, ->a3, zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a6, ->a0, zero
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a6, ->a3, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a6, ->a1, zero
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {a0: 0x26bf2f4dbb, a1: 0xdaa66d2c7ddf745d, a2: 0x91, a3: 0x26bf2f4dbb, a5: 0x78dde6e5fd29f072, x3: 0xf3ce4bcd0818eaea}
- name: frames 1
  given: {sp: 0xa00, a0: 0x603771077ece48fb, a1: 0x590209b5a0, a2: 0xffffffffffff02f2, a3: 0xfffffffffffffe9f, a4: 94, a5: 17, a6: 0x9e3779b97f4a7c15}
  run: |
    FEXIT [a0 ~ a1], sp!, 16
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    sdi a5, [sp, 0]
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    FEXIT [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    (addi sp, 8, ->sp)*2
    C.BSTOP
    FEXIT [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    ldi [sp, 0], ->a0
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    sdi a1, [sp, 1]
    ldi [sp, 0], ->a4
    sdi a4, [sp, 0]
    sdi a4, [sp, 1]
    sdi a5, [sp, 0]
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    sdi a1, [sp, 1]
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    ldi [sp, 1], ->a0
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x78dde6e5fd29f065, memory: {0xa30: 5074df7d2c6da6da}}
- name: frames 2
  given: {sp: 0xa00, a0: 0x9fbfafc61d5aa840, a1: 0x3020109c88, a2: 0xffffffffffffe082, a3: 0x7ab, a4: 127, a5: 39, a6: 0x9e3779b97f4a7c15}
  run: |
    FEXIT [a0 ~ a1], sp!, 16
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    subi sp, 8, ->sp
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    hl.sdi.pr a5, [sp, -1], ->sp
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    (subi sp, 8, ->sp)*4
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FEXIT [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    subi sp, 8, ->sp
    hl.ldi.po [sp, 1], ->a2, sp
    hl.sdi.pr a2, [sp, -1], ->sp
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    hl.ldi.po [sp, 1], ->a4, sp
    C.BSTOP
    (FEXIT [a0 ~ a1], sp!, 16)*2
    C.BSTART.STD FALL
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {sp: 0x9b0, a0: 0, a1: 0, a2: 0, a3: 0, a4: 0xffffffffffffe082, a5: 0x1715609f7c746c90, x3: 0xffffffffffff8208, memory: {0x988: 82e0ffffffffffff, 0x9e0: 3c7c4a7fb979379e, 0xa00: 82e0ffffffffffff}}
- name: frames 3
  given: {sp: 0xa00, a0: 0xa2ae6926ff888695, a1: 0x670bd8df96, a2: 0x2f02b, a3: 0x9d0, a4: 0x89, a5: 0x9a, a6: 0x9e3779b97f4a7c15}
  run: |
    FENTRY [a2 ~ a3], sp!, 16
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    addi sp, 8, ->sp
    hl.ldi.po [sp, 1], ->a1, sp
    addi sp, 8, ->sp
    hl.sdi.pr a1, [sp, -1], ->sp
    hl.ldi.po [sp, 1], ->a4, sp
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    hl.ldi.po [sp, 1], ->a1, sp
    addi sp, 8, ->sp
    C.BSTOP
    FEXIT [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    addi sp, 8, ->sp
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.sdi.pr a0, [sp, -1], ->sp
    C.BSTOP
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    hl.sdi.pr a5, [sp, -1], ->sp
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    (addi sp, 8, ->sp)*2
    hl.sdi.pr a5, [sp, -1], ->sp
    C.BSTOP
  expect: {sp: 0xa18, a1: 0, a2: 0xa2ae6926ff888695, a3: 0, a4: 0x9d0, a5: 0x78dde6e5fd29f0ee, x3: 0x455cd24dff144205, memory: {0x9f0: d009000000000000 d009000000000000 d009, 0xa10: d009000000000000 eef029fde5e6dd78 d974df7d2c6da6da 958688ff2669aea2}}
- name: frames 4
  given: {sp: 0xa00, a0: 0xf2b84577630cad0a, a1: 0x5ba606bd81, a2: 0x681b4, a3: 0x927, a4: 78, a5: 0xb8, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    ldi [sp, 1], ->a4
    C.BSTOP
    FEXIT [a0 ~ a1], sp!, 16
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    sdi a5, [sp, 0]
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    ldi [sp, 1], ->a2
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    subi sp, 8, ->sp
    sdi a2, [sp, 0]
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    sdi a3, [sp, 1]
    subi sp, 8, ->sp
    sdi a5, [sp, 1]
    C.BSTOP
    FEXIT [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    subi sp, 8, ->sp
    ldi [sp, 1], ->a1
    (sdi a1, [sp, 1])*2
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {sp: 0x9e8, a0: 0, a1: 0x927, a2: 0xdaa66d2c7ddf74f7, a3: 0, a4: 0, a5: 0x78dde6e5fd29f10c, x3: 0xdaa66d2c7ddf7e1e, memory: {0x9f0: f774df7d2c6da6da f774df7d2c6da6da 2709, 0xa30: cd7c4a7fb979379e}}
- name: frames 5
  given: {sp: 0xa00, a0: 0xf0d399cb2652aab2, a1: 0x5873f1ccc8, a2: 0xffffffffffffaea0, a3: 0x2b6, a4: 98, a5: 49, a6: 0x9e3779b97f4a7c15}
  run: |
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    hl.sdi.pr a5, [sp, -1], ->sp
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    (addi sp, 8, ->sp)*2
    C.BSTOP
    FEXIT [a3 ~ a4], sp!, 16
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FEXIT [a0 ~ a1], sp!, 16
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    (subi sp, 8, ->sp)*2
    addi sp, 8, ->sp
    subi sp, 8, ->sp
    addi sp, 8, ->sp
    hl.sdi.pr a1, [sp, -1], ->sp
    hl.sdi.pr a5, [sp, -1], ->sp
    hl.sdi.pr a0, [sp, -1], ->sp
    hl.sdi.pr a3, [sp, -1], ->sp
    subi sp, 8, ->sp
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
  expect: {sp: 0x9c8, a0: 98, a1: 0, a2: 0x2b6, a3: 98, a4: 49, a5: 0xdaa66d2c7ddf7470, x3: 0xf0d39a239a447e3d, memory: {0x9d0: 6200000000000000 c8ccf17358000000 6200000000000000 6200000000000000 7074df7d2c6da6da}}
- name: frames 6
  given: {sp: 0xa00, a0: 0xad0ea80458abd1f0, a1: 0x2b0b224c5d, a2: 0x27fcb, a3: 0x7a8, a4: 0x88, a5: 41, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    sdi a5, [sp, 0]
    C.BSTOP
    FEXIT [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    ldi [sp, 1], ->a0
    ldi [sp, 0], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    ldi [sp, 1], ->a1
    C.BSTOP
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    ldi [sp, 1], ->a2
    hl.ldi.po [sp, 1], ->a3, sp
    ldi [sp, 0], ->a1
    ldi [sp, 1], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    hl.ldi.po [sp, 1], ->a4, sp
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    sdi a5, [sp, 1]
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    ldi [sp, 1], ->a1
    hl.ldi.po [sp, 1], ->a4, sp
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    sdi a4, [sp, 1]
    ldi [sp, 1], ->a3
    C.BSTOP
  expect: {sp: 0x9f8, a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x1715609f7c746c92, x3: 123, memory: {0xa18: 6874df7d2c6da6da}}
- name: frames 7
  given: {sp: 0xa00, a0: 0xe322390de1247849, a1: 0xf5a117fa1, a2: 0x94037, a3: 0xfffffffffffffd31, a4: 0x89, a5: 69, a6: 0x9e3779b97f4a7c15}
  run: |
    FEXIT [a2 ~ a3], sp!, 16
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    (subi sp, 8, ->sp)*2
    (addi sp, 8, ->sp)*3
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    ldi [sp, 1], ->a0
    addi sp, 8, ->sp
    ldi [sp, 0], ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addi sp, 8, ->sp
    ldi [sp, 0], ->a2
    C.BSTOP
    FEXIT [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    subi sp, 8, ->sp
    ldi [sp, 1], ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    ldi [sp, 0], ->a1
    ldi [sp, 1], ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    ldi [sp, 1], ->a0
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x78dde6e5fd29f099, x3: 0x2e0e347ee3}
- name: frames 8
  given: {sp: 0xa00, a0: 0xafca1f3df988d4b1, a1: 0xb6069a14a2, a2: 0x153fb, a3: 0x724, a4: 0x88, a5: 11, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    sdi a5, [sp, 0]
    hl.sdi.pr a5, [sp, -1], ->sp
    C.BSTOP
    FEXIT [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    hl.sdi.pr a3, [sp, -1], ->sp
    C.BSTOP
    FEXIT [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    hl.sdi.pr a0, [sp, -1], ->sp
    hl.ldi.po [sp, 1], ->a1, sp
    hl.sdi.pr a2, [sp, -1], ->sp
    C.BSTOP
    FEXIT [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FEXIT [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    (hl.ldi.po [sp, 1], ->a3, sp)*2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    sdi a4, [sp, 1]
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    hl.ldi.po [sp, 1], ->a0, sp
    sdi a5, [sp, 0]
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FEXIT [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    hl.ldi.po [sp, 1], ->a1, sp
    C.BSTOP
  expect: {sp: 0xa28, a0: 0, a1: 0xdaa66d2c7ddf744a, a2: 0, a3: 0, a4: 11, a5: 0x78dde6e5fd29f05f, x3: 0xafca1f3df988d4f3, memory: {0x9f8: 0b, 0xa08: 0b00000000000000 0b, 0xa20: 4a74df7d2c6da6da, 0xa30: 0b}}
- name: frames 9
  given: {sp: 0xa00, a0: 0x6f2df409c5bc3c66, a1: 0x9a5cd7cadf, a2: 0x6d761, a3: 0xa2, a4: 112, a5: 0x95, a6: 0x9e3779b97f4a7c15}
  run: |
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    (hl.sdi.pr a0, [sp, -1], ->sp)*2
    (addi sp, 8, ->sp)*2
    subi sp, 8, ->sp
    hl.sdi.pr a0, [sp, -1], ->sp
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    addi sp, 8, ->sp
    subi sp, 8, ->sp
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    (addi sp, 8, ->sp)*2
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    hl.sdi.pr a4, [sp, -1], ->sp
    hl.sdi.pr a2, [sp, -1], ->sp
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    addi sp, 8, ->sp
    C.BSTOP
  expect: {sp: 0x9c8, a1: 0x6f2df409c5bc3c66, a2: 0xa2, a5: 0xdaa66d2c7ddf74d4, x3: 0xde5be8138b7f5405, memory: {0x9c0: 7000000000000000 a200000000000000 a200000000000000 7000000000000000 7000000000000000 a200000000000000 a200000000000000 61d706}}
- name: frames 10
  given: {sp: 0xa00, a0: 0x73cb459937da46cf, a1: 0xfffffffb3333d42d, a2: 0x74d9d, a3: 0xfffffffffffffc33, a4: 0xab, a5: 0xd7, a6: 0x9e3779b97f4a7c15}
  run: |
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    ldi [sp, 0], ->a3
    C.BSTOP
    FEXIT [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FEXIT [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    hl.ldi.po [sp, 1], ->a4, sp
    C.BSTOP
    FEXIT [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    hl.ldi.po [sp, 1], ->a4, sp
    hl.ldi.po [sp, 1], ->a0, sp
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.ldi.po [sp, 1], ->a3, sp
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    ldi [sp, 1], ->a3
    ldi [sp, 1], ->a1
    C.BSTOP
    FEXIT [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    hl.ldi.po [sp, 1], ->a3, sp
    hl.ldi.po [sp, 1], ->a1, sp
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ldi [sp, 1], ->a0
    sdi a3, [sp, 0]
    C.BSTOP
  expect: {sp: 0xa20, a0: 0, a1: 0x74d9d, a2: 0xfffffffb3333d42d, a3: 0, a4: 0, a5: 0xb54cda58fbbee955, x3: 0xffffffe3335b7d1f, memory: {0x9f0: 9d4d070000000000 2dd43333fbffffff, 0xa10: 9d4d070000000000 2dd43333fbffffff, 0xa30: 2dd43333fbffffff}}
- name: conditions 1
  given: {a0: 0x484d54fe054187d4, a1: 0x23b62f413e, a2: 0x4946c, a3: 0xb5c, a4: 40, a5: 108, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: d50dbbe4eb6bf604 843709184375503c ae06a8d3c4b570e9 a2e5399f389167cb eaba71018cfc99cd 47c6463e314233c8}}
  run: |
    C.BSTART COND, 12
    ldi [a6, 0], ->a3
    setc.eq a3, a3
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a1, a5
    div a1, a0, ->a0
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a0, a5
    mul a5, a0, ->a0
    C.BSTOP
    C.BSTART.STD FALL
    madd a0, a4, a2, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    madd a1, a1, a3, ->a1
    madd a1, a1, a5, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a2, a5
    mul a1, a4, ->a0
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a1, a5
    mul a5, a5, ->a3
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    C.BSTOP
    C.BSTART COND, 12
    ldi [a6, 0], ->a4
    setc.eq a5, a3
    C.BSTOP
    C.BSTART COND, 12
    ldi [a6, 0], ->a2
    setc.eq a5, a4
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a2, a2
    div a5, a1, ->a2
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a2, a3
    div a5, a1, ->a3
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    C.BSTOP
  expect: {tpc: 0x1dc, a0: 0xb6de3ec3c97fd07a, a1: 0xcb67914d98a6f332, a2: -1, a3: -1, a4: 0xcb6791389f39e5a2, a5: 0xdaa66d2c7ddf74ab, x3: 0x628eeba200eacea0}
- name: conditions 2
  given: {a0: 0x117b4005c058cd27, a1: 0xffffffffd72a81ef, a2: 0x139f2, a3: 0x330, a4: 0xa0, a5: 0x9c, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART COND, 12
    mul a0, a0, ->a0
    setc.lt a0, a0
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a2, a0
    subw a0, a0, ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a5, a5
    subw a3, a4, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a1, a5
    subw a3, a0, ->a2
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    sub a5, a2, ->a1
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a5, a1
    subw a3, a5, ->a4
    C.BSTOP
    C.BSTART.STD FALL
    sub a4, a5, ->a3
    sub a0, a1, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a3, a5
    subw a1, a5, ->a2
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a3, a2
    subw a3, a5, ->a0
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a4, a4
    subw a2, a4, ->a1
    C.BSTOP
    C.BSTART COND, 12
    mul a4, a1, ->a2
    setc.lt a2, a2
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {tpc: 0x1dc, a0: 0xffffffff82208a89, a1: 0x2f377c8d, a2: 0xe885bc2c868c9683, a3: 0x2dd35c5480b5834f, a4: 0xffffffff80b5834f, a5: 0xdaa66d2c7ddf74db, x3: 0x809b6847e7d19c39}
- name: conditions 3
  given: {a0: 0xb7b11f1e921d390, a1: 0x88b52eb492, a2: 0xfffffffffffc06e3, a3: 0x4aa, a4: 101, a5: 0xa0, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART COND, 12
    setc.geu a5, a0
    subw a1, a4, ->a3
    C.BSTOP
    C.BSTART.STD FALL
    xor a5, a1, ->a1
    xor a1, a1, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a2, a0
    subw a5, a3, ->a0
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    subw a0, a2, ->a3
    setc.geu a5, a5
    C.BSTOP
    C.BSTART COND, 12
    subw a0, a5, ->a0
    setc.eq a3, a0
    C.BSTOP
    C.BSTART.STD FALL
    xor a1, a3, ->a2
    xor a5, a2, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    xor a2, a3, ->a3
    C.BSTOP
    C.BSTART COND, 12
    subw a3, a3, ->a0
    setc.geu a4, a4
    C.BSTOP
    C.BSTART COND, 12
    subw a0, a0, ->a2
    setc.geu a2, a0
    C.BSTOP
    C.BSTART COND, 12
    subw a3, a2, ->a0
    setc.eq a5, a3
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {tpc: 0x1e0, a0: 0xffffffffb52eb432, a1: 0x9e37793180b18d17, a2: 0, a3: 0x88b52eb432, a4: 0, a5: 0xdaa66d2c7ddf74df, x3: 0x9e377acbb695b13d}
- name: conditions 4
  given: {a0: 0x4b27b2bb9dd81cfe, a1: 0xfffffffd36c3b3d3, a2: 0xab8e6, a3: 0x364, a4: 57, a5: 0xe6, a6: 0x9e3779b97f4a7c15, a7: 0x438, s0: 0x430, memory: {0x430: e6c9a05402f87c46 efa95a81525bffd1 40cfa6ab0406d32e a7c8966efb4c9847 bddeb91ee54b93e0 44612c2a6c37e153}}
  run: |
    C.BSTART COND, 12
    mul a1, a5, ->a3
    setc.geu a2, a4
    C.BSTOP
    C.BSTART.STD FALL
    csel a3, a3, a0, ->a2
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a1, a2
    mul a3, a5, ->a1
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a1, a1
    mul a5, a3, ->a4
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    ldi [a7, 0], ->a2
    setc.lt a2, a1
    C.BSTOP
    C.BSTART.STD FALL
    csel a5, a2, a3, ->a3
    C.BSTOP
    C.BSTART COND, 12
    mul a1, a1, ->a4
    setc.geu a5, a0
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a3, a2
    mul a5, a4, ->a1
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a5, a1
    mul a2, a1, ->a2
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a2, a4
    mul a4, a2, ->a3
    C.BSTOP
    C.BSTART COND, 12
    ldi [s0, 0], ->a4
    setc.lt a3, a4
    C.BSTOP
    C.BSTART COND, 12
    ldi [s0, 0], ->a1
    setc.lt a1, a3
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {tpc: 0x218, a1: 0x467cf80254a0c9e6, a2: 0x2fcffda323456ad0, a3: 0x497d7b24e6a14500, a4: 0x467cf80254a0c9e6, a5: 0xdaa66d2c7ddf7525, x3: 0xbababb9b8ad402b6}
- name: conditions 5
  given: {a0: 0x4a9a6cc5ab24513e, a1: 0xffffffe3ea93c06c, a2: 0x56954, a3: 0x386, a4: -9, a5: 0xf1, a6: 0x430, a7: 0x9e3779b97f4a7c15, memory: {0x430: 3ed42fa7bba5236a 45eb8e8ce4e1fbc8 d8f8d73c41c25e53 f03567c554d93df2 56cd9f7a841afde2 72ecc96946f95208}}
  run: |
    C.BSTART.STD FALL
    sdi a3, [a6, 0]
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a5, a0
    div a2, a3, ->a1
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a1, a1
    div a5, a1, ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a3, a4
    subw a3, a5, ->a0
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a3, a0
    subw a0, a3, ->a2
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a2, a0
    div a2, a0, ->a0
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a2, a4
    subw a3, a1, ->a1
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a1, a1
    subw a5, a1, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a1, a5
    ldi [a6, 0], ->a3
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a2, a5
    div a5, a1, ->a1
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a4, a1
    subw a1, a5, ->a0
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a3, a5
    subw a4, a0, ->a4
    C.BSTOP
  expect: {tpc: 0x1e0, a0: 0xfffffffffd8366ab, a1: 0xffd8a23afc185fc6, a2: -241, a4: 0xffffffff81c717e4, a5: 0x3c6ef372fe94f91b, x3: 0x7f4a8034, memory: {0x430: 8603000000000000}}
- name: conditions 6
  given: {a0: 0xfd4209f5f9e04d45, a1: 0xa0ef2eeb5d, a2: 0x1c019, a3: 0x100, a4: 0xa7, a5: 0xbe, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART COND, 12
    mul a1, a4, ->a4
    setc.eq a4, a5
    C.BSTOP
    C.BSTART COND, 12
    div a4, a5, ->a2
    setc.lt a5, a5
    C.BSTOP
    C.BSTART COND, 12
    div a2, a5, ->a1
    setc.geu a2, a2
    C.BSTOP
    C.BSTART COND, 12
    mul a0, a0, ->a3
    setc.eq a1, a5
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    mul a4, a3, ->a4
    setc.eq a2, a4
    C.BSTOP
    C.BSTART COND, 12
    mul a1, a4, ->a3
    setc.eq a3, a3
    C.BSTOP
    C.BSTART.STD FALL
    c.movr a2, ->a0
    C.BSTOP
    C.BSTART COND, 12
    div a1, a0, ->a2
    setc.lt a1, a5
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    mul a3, a5, ->a4
    setc.eq a4, a4
    C.BSTOP
    C.BSTART COND, 12
    mul a1, a3, ->a4
    setc.eq a5, a5
    C.BSTOP
    C.BSTART.STD FALL
    c.movr a2, ->a1
    c.movr a4, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {tpc: 0x1ea, a0: 0x8d73e9e9d1, a1: 0, a2: 0, a3: 0xe9a7e2d64b1dc8cb, a4: 0xe9a7e2d64b1dc8cb, a5: 0xdaa66d2c7ddf74fd, x3: 0x6c5892c0f0d84513}
- name: conditions 7
  given: {a0: 0xafe6247c7e86e290, a1: 0x40c78fcc42, a2: 0xfffffffffffd156c, a3: 0xaed, a4: 77, a5: 50, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    srai a1, 32, ->a2
    srai a5, 32, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a5, a5
    div a5, a5, ->a3
    C.BSTOP
    C.BSTART.STD FALL
    srai a5, 32, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    div a1, a1, ->a0
    setc.eq a2, a5
    C.BSTOP
    C.BSTART COND, 12
    subw a3, a5, ->a1
    setc.lt a1, a5
    C.BSTOP
    C.BSTART COND, 12
    subw a1, a5, ->a3
    setc.lt a0, a3
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a4, a3
    div a3, a2, ->a2
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a0, a5
    div a5, a4, ->a2
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a0, a3
    div a3, a5, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a2, a2
    div a3, a4, ->a0
    C.BSTOP
    C.BSTART COND, 12
    subw a2, a4, ->a3
    setc.lt a5, a3
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {tpc: 0x1e8, a0: 0, a1: 0xffffffff80b583ba, a2: 0, a3: 0, a4: 0, a5: 0xdaa66d2c7ddf7471, x3: 0xffffffff8226378b}
- name: conditions 8
  given: {a0: 0xa5f9866566ce661, a1: 0x7885f8a561, a2: 0x27a47, a3: 0x5f0, a4: 113, a5: 0xab, a6: 0x448, a7: 0x438, s0: 0x9e3779b97f4a7c15, s1: 0x440, memory: {0x430: 0e5e88affe651bc1 c23fd96014dd91db c50fcf699c0d35fc cad1ae33756ea63a 248becd5581da521 9ed3772043d7e45a}}
  run: |
    C.BSTART COND, 12
    ldi [a6, 0], ->a0
    setc.geu a1, a3
    C.BSTOP
    C.BSTART.STD FALL
    mul a5, a1, ->u
    c.movr a0, ->u
    sub u#1, u#2, ->a3
    mul a3, a3, ->u
    c.movr a3, ->u
    sub u#1, u#2, ->a4
    C.BSTOP
    C.BSTART COND, 12
    ldi [a7, 0], ->a1
    setc.geu a1, a1
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    mul a5, a4, ->u
    c.movr a3, ->u
    sub u#1, u#2, ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a4, a5
    ldi [s1, 0], ->a1
    C.BSTOP
    C.BSTART COND, 12
    ldi [a7, 0], ->a4
    setc.geu a1, a4
    C.BSTOP
    C.BSTART.STD FALL
    mul a1, a0, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    mul a5, a2, ->u
    c.movr a2, ->u
    sub u#1, u#2, ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a2, a3
    ldi [a7, 0], ->a0
    C.BSTOP
    C.BSTART COND, 12
    ldi [a7, 0], ->a1
    setc.geu a4, a5
    C.BSTOP
    C.BSTART COND, 12
    ldi [a6, 0], ->a2
    setc.geu a2, a2
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {tpc: 0x21a, a0: 0xdb91dd1460d93fc2, a1: 0xdb91dd1460d93fc2, a2: 0x3aa66e7533aed1ca, a3: 0x974714cac9f77768, a4: 0xdb91dd1460d93fc2, a5: 0xdaa66d2c7ddf74ea, x3: 0xc2959bf293039b93, u: [0xb2b30401ff22364e, 0x1b6bef37352abee6, 0x9e3779b97f4a7cc0, 0xeb8475b780284672]}
- name: conditions 9
  given: {a0: 0x4ce45c9165257f7e, a1: 0xfffffffe7c218149, a2: 0x71fb8, a3: 0xfffffffffffffcdd, a4: 23, a5: 62, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART COND, 12
    setc.geu a0, a4
    mul a2, a5, ->a1
    C.BSTOP
    C.BSTART.STD FALL
    add a3, a3, ->a3
    add a3, a0, ->a3
    add a3, a3, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    add a0, a4, ->a0
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a5, a0
    div a1, a5, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a2, a4
    div a2, a1, ->a2
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a3, a2
    div a2, a2, ->a3
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a1, a5
    mul a3, a0, ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a2, a3
    div a1, a5, ->a0
    C.BSTOP
    C.BSTART.STD FALL
    add a5, a3, ->a1
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a4, a3
    div a3, a5, ->a2
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {tpc: 0x1c8, a0: 0, a1: 0x3c6ef372fe94f868, a2: 0, a3: 0, a4: 0, a5: 0xdaa66d2c7ddf747d, x3: 0xbce4c249fa0a0527}
- name: conditions 10
  given: {a0: 0xe6ec33a99fa22e57, a1: 0xa5945a6750, a2: 0xb0d61, a3: 0x674, a4: 30, a5: 0xf7, a6: 0x9e3779b97f4a7c15, a7: 0x438, s0: 0x440, s1: 0x430, memory: {0x430: 85facda9caeddfd4 7287fbe3792653ee 2ab9b8428dd546c2 6512f9b26b73b09b a55b0d6c86198a2b f5487b707796563d}}
  run: |
    C.BSTART COND, 12
    subw a3, a5, ->a0
    setc.geu a1, a4
    C.BSTOP
    C.BSTART COND, 12
    subw a4, a4, ->a2
    setc.geu a3, a4
    C.BSTOP
    C.BSTART COND, 12
    subw a2, a5, ->a1
    setc.geu a5, a5
    C.BSTOP
    C.BSTART.STD FALL
    addw a1, a2, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a2, a0
    subw a3, a2, ->a2
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a2, a3
    ldi [a7, 0], ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a4, a0
    subw a0, a1, ->a4
    C.BSTOP
    C.BSTART.STD FALL
    addw a5, a1, ->a3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a3, a1
    ldi [s0, 0], ->a2
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a3, a5
    ldi [s1, 0], ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a5, a5
    ldi [s0, 0], ->a4
    C.BSTOP
    C.BSTART.STD FALL
    addw a1, a3, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {tpc: 0x20c, a0: 0x57d, a1: -247, a2: 0xc246d58d42b8b92a, a3: 0xd4dfedcaa9cdfa85, a4: 0xffffffffa9cdf98e, a5: 0xdaa66d2c7ddf7536, x3: 0x9726c358159f325e}
- name: conditions 11
  given: {a0: 0xefed2e8f11e198d9, a1: 0x57db74d7cf, a2: 0x7f25a, a3: 0xfffffffffffffec7, a4: 103, a5: 0xf2, a6: 0x9e3779b97f4a7c15, a7: 0x430, s0: 0x440, memory: {0x430: 1ff37d460b369511 874f42c9109be5ce b8932d0950e394bf 3c58b48f9acbc117 bc18eafbd6fa8c05 6828c31d52704543}}
  run: |
    C.BSTART.STD FALL
    mulw a4, a0, ->a1
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a4, a5
    mul a1, a3, ->a2
    C.BSTOP
    C.BSTART.STD FALL
    mulw a3, a2, ->a0
    C.BSTOP
    C.BSTART COND, 12
    subw a1, a0, ->a3
    setc.lt a2, a4
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    mulw a0, a1, ->a0
    C.BSTOP
    C.BSTART COND, 12
    subw a0, a1, ->a4
    setc.lt a4, a5
    C.BSTOP
    C.BSTART.STD FALL
    mulw a1, a4, ->a2
    C.BSTOP
    C.BSTART COND, 12
    ldi [a7, 0], ->a1
    setc.geu a5, a4
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    subw a3, a1, ->a2
    setc.lt a4, a5
    C.BSTOP
    C.BSTART COND, 12
    ldi [s0, 0], ->a3
    setc.geu a2, a2
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a5, a5
    mul a3, a3, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a4, a1
    mul a4, a4, ->a0
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {tpc: 0x200, a0: 0x9523f7a985fa1000, a1: 0x1195360b467df31f, a2: 0x4c72a491, a3: 0xbf94e350092d93b8, a4: 0xed88df8033ecd440, a5: 0xdaa66d2c7ddf7531, x3: 0x53d6f047ca18ac60}
- name: conditions 12
  given: {a0: 0xf6251041a6b7fd1d, a1: 0x1abf177ba9, a2: 0x8295b, a3: 0x9b9, a4: 52, a5: 105, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART COND, 12
    subw a3, a5, ->a0
    setc.eq a5, a4
    C.BSTOP
    C.BSTART COND, 12
    subw a0, a4, ->a4
    setc.eq a5, a3
    C.BSTOP
    C.BSTART COND, 12
    subw a1, a2, ->a4
    setc.eq a2, a3
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a4, a5
    subw a2, a4, ->a2
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a2, a2
    mul a5, a3, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a5, a4
    subw a5, a4, ->a1
    C.BSTOP
    C.BSTART COND, 12
    subw a3, a4, ->a2
    setc.eq a2, a5
    C.BSTOP
    C.BSTART COND, 12
    subw a5, a0, ->a3
    setc.eq a4, a4
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    subw a3, a1, ->a1
    setc.eq a2, a5
    C.BSTOP
    C.BSTART.STD FALL
    addi a5, 0, ->a2
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a2, a3
    subw a5, a1, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a2, a0
    mul a4, a2, ->a3
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {tpc: 0x1e8, a0: 0x950, a1: 0xffffffff9b345bbe, a2: 0x3c6ef372fe94f893, a3: 0xa83db5cea98c664f, a4: 0x63609cd5, a5: 0xdaa66d2c7ddf74a8, x3: 0x2e0b25c90a1f1e77}
- name: tile transfers 1
  given:
    a0: 0xdf1311c53e7f00cc
    a1: 0xffffffc113bde1ba
    a2: 0xacffe
    a3: 0x962
    a4: -63
    a5: 6
    a6: 0x430
    a7: 27
    s0: 0x440
    s1: 8
    s2: 16
    memory: {0x430: 8f770bc8530c387e 3e15b1b4e99462d9 c0fb49d3f5e72f5b 28cec114c39e462a a23b9b22546b3fa3 18a785ed727c669a}
    tiles:
      N#1: U32 | 16 39 | 37 54
      N#2: U32 | 22 53 | 3 12
  run: |
    MSET [a6, a5, a7]
    (BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT N#2, mask=1111, <last>)*2
    MSET [a6, a0, s1]
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s2; B.IOT N#1, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT N#2, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT N#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s2; B.IOT N#2, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    MSET [s0, a1, a7]
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s2; B.IOT N#2, mask=1111, <last>
    MSET [a6, a5, a7]
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT T#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s2; B.IOT N#2, mask=1111, <last>
  expect: {memory: {0x430: 0606060606060606 0606060606060606 1600000035000000 1600000035000000 030000000c000000 bababa}, tiles: {T#1: U32 | 22 53 | 22 53}}
- name: tile transfers 2
  given:
    a0: 0x310481ec2ede9b3f
    a1: 0x28ec4610a
    a2: 0x91e5e
    a3: -34
    a4: -55
    a5: 40
    a6: 0x438
    a7: 8
    s0: 0x440
    s1: 16
    s2: 0xc40
    s3: 0x840
    s4: 27
    memory: {0x430: 756834d85de14f11 6d15087129833ee2 5765aa9b850bb9c0 9e6ff5556493da98 51a6dcabf9427833 b5f28cf38dcff1cb}
    tiles:
      N#1: U32 | 42 54 | 8 25
      N#2: U32 | 24 13 | 26 18
  run: |
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT N#2, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT N#1, mask=1111, <last>; C.BSTOP
    (BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT mask=1111, <last>, ->U<128B>)*2
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT mask=1111, <last>, ->T<128B>
    MCOPY [s0, s2, a7]
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT U#2, mask=1111, <last>; C.BSTOP
    MCOPY [s0, s3, a7]
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT T#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT T#1, mask=1111, <last>
    MCOPY [s0, s3, s4]
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT U#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT U#2, mask=1111, <last>; C.BSTOP
  expect:
  - memory: {0x438: 2a00000036000000 2a00000036000000 51a6dcabf9427833, 0x458: 000000}
    tiles:
      T#1: U32 | 0 0 | 0xabdca651 0x337842f9
      U#1: U32 | 42 54 | 0xabdca651 0x337842f9
      U#2: U32 | 42 54 | 0xabdca651 0x337842f9
  - memory: {0x438: 2a00000036000000 2a00000036000000 51a6dcabf9427833, 0x458: 000000}
    tiles:
      T#1: U32 | 42 54 | 0xabdca651 0x337842f9
      U#1: U32 | 42 54 | 0xabdca651 0x337842f9
      U#2: U32 | 42 54 | 0xabdca651 0x337842f9
- name: tile transfers 3
  given:
    a0: 0xb34e4be92f8883e2
    a1: 0x9a36e5aaca
    a2: 0x49b62
    a3: 7
    a4: -41
    a5: 0xa1
    a6: 0xc40
    a7: 0x438
    s0: 0x440
    s1: 16
    s2: 8
    s3: 0x840
    memory: {0x430: 4534c8ba0d549217 5038c23d2e327311 57dc5e748aaa3ac3 b991d6d051a44f62 2bb065469433f666 c1e2b54148f412df}
    tiles:
      N#1: U32 | 11 43 | 45 33
      N#2: U32 | 36 23 | 34 4
  run: |
    C.BSTART.STD FALL
    dma [a6], a7
    dma [a6], s0
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT N#2, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s2; B.IOT M#1, mask=1111, <last>
    C.BSTART.STD FALL
    dma [s3], a7
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s2; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s2; B.IOT M#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    dma [a6], s0
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    dma [s3], s0
    dma [a6], s0
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT U#1, mask=1111, <last>
  expect: {memory: {0x438: (00)*40}, tiles: {U#1: U32 | 0 0 | 0 0, M#1: U32 | 0 0 | 0 0, M#2: U32 | 0 0 | 0 0, M#3: U32 | 0 0 | 0 0}}
- name: tile transfers 4
  given:
    a0: 0x30b313aa19acf450
    a1: 0x2726ed5155
    a2: 0xffffffffffffb11c
    a3: -33
    a4: 3
    a5: 0xe8
    a6: 0x438
    a7: 16
    s0: 8
    memory: {0x430: aae8981f78ffc629 6f3b6abe4d6ee07b 18dd7c0902f3e78a 549cc076f9262fe9 6b6dbc58b9062dfb 5f2cc8743828ecc4}
    tiles:
      N#1: U32 | 53 46 | 19 49
      N#2: U32 | 14 30 | 3 18
  run: |
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#1, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT M#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT T#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#1, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT U#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT U#1, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT M#1, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT M#2, mask=1111, <last>
  expect:
    memory: {0x438: 350000002e000000 1300000031000000 1300000031000000}
    tiles:
      T#1: U32 | 53 46 | 19 49
      T#2: U32 | 53 46 | 19 49
      U#1: U32 | 53 46 | 19 49
      M#1: U32 | 53 46 | 19 49
      M#2: U32 | 53 46 | 19 49
- name: tile transfers 5
  given:
    a0: 0xa132c92677093ff1
    a1: 0xffffffd8111a3535
    a2: 0xfccc
    a3: 27
    a4: 0xb2
    a5: 0xc0
    a6: 0x430
    a7: 16
    s0: 0x438
    s1: 8
    s2: 0x9e3779b97f4a7c15
    memory: {0x430: c79f20a4f205447b 5406bd3f07801386 e314bc4842de2cb5 c6a7b9b2ba3812dc 2b2d817f1ca2a5b7 6fe2f4245b51094f}
    tiles:
      N#1: U32 | 52 42 | 30 12
      N#2: U32 | 59 4 | 33 34
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT U#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a1
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a3
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT U#2, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT U#2, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect:
    a0: 0x861380073fbd0654
    a1: 0x7b4405f2a4209fc7
    a3: 0x40000003b
    a4: 0x7b4405f2a4209fc7
    a5: 0x9e3779b97f4a7cd5
    x3: 0x7c9b8bf087fe461d
    memory: {0x430: 5406bd3f07801386 e314bc4842de2cb5}
    tiles:
      T#1: U32 | 0x48bc14e3 0xb52cde42 | 0xb2b9a7c6 0xdc1238ba
      U#1: U32 | 0xa4209fc7 0x7b4405f2 | 0x48bc14e3 0xb52cde42
      U#2: &tile1 U32 | 0x3fbd0654 0x86138007 | 0x48bc14e3 0xb52cde42
      U#3: *tile1
      U#4: *tile1
      M#1: U32 | 0x3fbd0654 0x86138007 | 0xb2b9a7c6 0xdc1238ba
- name: tile transfers 6
  given:
    a0: 0x2d09ddd5b68ceb2a
    a1: 0x63fb873ee0
    a2: 0x1168a
    a3: 0xfffffffffffffd98
    a4: 86
    a5: 50
    a6: 0x430
    a7: 0xc40
    s0: 8
    s1: 16
    s2: 0x438
    s3: 0x448
    s4: 0x840
    memory: {0x430: 5a31474ed1e4ce86 170e098573b25be0 e69faf3b5514d6bd 7436118cb42d68ac a96499a1d72cb650 245991a8caf854f9}
    tiles:
      N#1: U32 | 47 9 | 45 21
      N#2: U32 | 46 30 | 6 35
  run: |
    C.BSTART.STD FALL
    dma [a6], a7
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT N#1, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    dma [s2], a7
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT N#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT T#1, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s3, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s3, s1; B.IOT T#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s2, s1; B.IOT T#1, mask=1111, <last>
    C.BSTART.STD FALL
    dma [s2], s4
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s3, s1; B.IOT T#2, mask=1111, <last>
    C.BSTART.STD FALL
    dma [a6], a7
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s3, s1; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    dma [a6], a7
    C.BSTOP
  expect:
    memory: {0x430: 2f00000009000000 2f00000009000000, 0x840: 2f00000009000000 e69faf3b5514d6bd e69faf3b5514d6bd a96499a1d72cb650 245991a8caf854f9, 0xc40: 2f00000009000000 2f00000009000000 e69faf3b5514d6bd 7436118cb42d68ac a96499a1d72cb650 245991a8caf854f9}
    tiles:
      T#1: U32 | 47 9 | 0x3baf9fe6 0xbdd61455
      T#2: &tile2 U32 | 0x8c113674 0xac682db4 | 0xa8915924 0xf954f8ca
      M#1: *tile2
- name: tile transfers 7
  given:
    a0: 0x7b817c97922ebbac
    a1: 0x590f628fcb
    a2: 0x2cdf1
    a3: 0xfffffffffffffc5d
    a4: -59
    a5: 10
    a6: 0x448
    a7: 8
    s0: 16
    memory: {0x430: f249f532dd8dfbe1 7e0aeb93a4556c5a 5ef83bf1c719302e a020b709240d976b e329fa2deccbaa6e dae0ba393ab0268c}
    tiles:
      N#1: U32 | 8 48 | 54 21
      N#2: U32 | 6 19 | 40 41
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT N#2, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#1, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT M#3, mask=1111, <last>; C.BSTOP
    (BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->M<128B>)*2
    C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT M#5, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->U<128B>
  expect:
    memory: {0x448: 0800000030000000 2800000029000000 2800000029000000}
    tiles:
      T#1: U32 | 8 48 | 54 21
      U#1: U32 | 0x09b720a0 0x6b970d24 | 0x2dfa29e3 0x6eaacbec
      U#2: U32 | 8 48 | 40 41
      M#1: U32 | 6 19 | 40 41
      M#2: U32 | 8 48 | 40 41
      M#3: U32 | 8 48 | 40 41
      M#4: U32 | 8 48 | 40 41
      M#5: U32 | 8 48 | 40 41
      M#6: U32 | 8 48 | 40 41
- name: tile transfers 8
  given:
    a0: 0x7eb58324bb5a9a00
    a1: 0xa7574f8e1d
    a2: 0x9523a
    a3: 0x2bc
    a4: -6
    a5: 0x9a
    a6: 0x438
    a7: 8
    s0: 0xc40
    s1: 27
    s2: 16
    s3: 0x840
    memory: {0x430: f1a24e3844658395 daa0a7ddb12dafb5 79d92128e73aaa1e 56c15eba6a7ebbb9 4f01b3260d35b4e8 88f586e0227ca330}
    tiles:
      N#1: U32 | 25 6 | 52 5
      N#2: U32 | 14 31 | 42 15
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    MCOPY [s0, a6, s1]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#1, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT T#2, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    (MCOPY [s3, a6, s1])*4
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT T#3, mask=1111, <last>
  expect:
    memory: {0x438: 1900000006000000 56c15eba6a7ebbb9, 0x840: 1900000006000000 56c15eba6a7ebbb9 56c15eba6a7ebbb9 4f01b3, 0xc40: daa0a7ddb12dafb5 79d92128e73aaa1e 56c15eba6a7ebbb9 4f01b3}
    tiles:
      T#1: U32 | 0xdda7a0da 0xb5af2db1 | 0xba5ec156 0xb9bb7e6a
      T#2: U32 | 25 6 | 0xba5ec156 0xb9bb7e6a
      T#3: U32 | 25 6 | 0xba5ec156 0xb9bb7e6a
      U#1: &tile3 U32 | 0xdda7a0da 0xb5af2db1 | 0x2821d979 0x1eaa3ae7
      U#2: U32 | 25 6 | 0xba5ec156 0xb9bb7e6a
      M#1: *tile3
- name: transfers 1
  given: {a0: 0x8f2a348422f598aa, a1: 0x2538059bab, a2: 0x22a97, a3: 0xbec, a4: -59, a5: 97, a6: 0x840, a7: 0x438, s0: 8, s1: 0x448, s2: 0x9e3779b97f4a7c15, s3: 0xc40, memory: {0x430: ba0782b57d748919 48c659f43114bfce 432c9a1fe503462a 999b52f8e9c9e065 2bbdd7faf0fe93ee f30154cdd1bcdf7c}}
  run: |
    MCOPY [a6, a7, s0]
    C.BSTART.STD FALL
    lw.xor [a7], a0, ->a1
    ldi [a7, 0], ->a4
    dma [a6], a7
    ldi [a7, 0], ->a2
    ldi [s1, 0], ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    ldi [s1, 0], ->a4
    lw.xor [s1], a0, ->a1
    C.BSTOP
    (MCOPY [a6, s1, s0])*2
    C.BSTART.STD FALL
    ldi [a7, 2], ->a1
    dma [s3], a7
    ldi [a7, 2], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    dma [a6], a7
    ldi [s1, 2], ->a4
    dma [s3], s1
    C.BSTOP
    MCOPY [a6, s1, s0]
    C.BSTART.STD FALL
    lw.xor [a7], a4, ->a3
    ldi [a7, 2], ->a3
    dma [a6], a7
    lw.xor [a7], a4, ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    ldi [s1, 2], ->a2
    ldi [a7, 2], ->a3
    dma [a6], s1
    C.BSTOP
  expect: {a0: 0, a1: 0x22f598aa, a2: 0, a3: 0, a4: 0, a5: 0xdaa66d2c7ddf74a0, x3: 0x9d7e2863e255841c, memory: {0x438: (00)*40}}
- name: transfers 2
  given: {a0: 0x3e3edb5f90d53e7c, a1: 0x4bc6122ba0, a2: 0xa5e1e, a3: 0x991, a4: 41, a5: 74, a6: 0x440, a7: 27, s0: 0xc40, s1: 0x9e3779b97f4a7c15, s2: 0x840, s3: 8, memory: {0x430: 901989f5db26af55 fd98b61bd2ac236e 7fd1fb34a8f96515 7ac7d3a7ffa58fae 364194e607c03066 51dd0d08a344c39a}}
  run: |
    MSET [a6, a5, a7]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a3
    div a2, a2, ->a2
    C.BSTOP
    MCOPY [a6, s0, a7]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    div a2, a0, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    C.BSTOP
    MCOPY [a6, s2, a7]
    MCOPY [a6, s2, s3]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    C.BSTOP
    MSET [a6, a0, a7]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    C.BSTOP
    (MSET [a6, a4, a7])*2
    C.BSTART.STD FALL
    div a2, a5, ->a2
    div a2, a2, ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    C.BSTOP
    (MSET [a6, a1, s3])*2
    C.BSTART.STD FALL
    div a2, a0, ->a3
    C.BSTOP
    MSET [a6, a4, s3]
    MCOPY [a6, s2, a7]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a4
    div a4, a4, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    C.BSTOP
    MCOPY [a6, s0, a7]
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xdaa66d2c7ddf7489, x3: 0x4a4a4a4a4a4a4a4b, memory: {0x440: (00)*27}}
- name: transfers 3
  given:
    a0: 0x72055a49d72fc8bf
    a1: 0xffffffde10d7f845
    a2: 0x8c049
    a3: 0xfffffffffffffe97
    a4: 0x86
    a5: 32
    a6: 0x438
    a7: 0x840
    s0: 8
    s1: 0x440
    s2: 0x9e3779b97f4a7c15
    s3: 16
    s4: 0xc40
    memory: {0x430: 8ba547664504f295 7a55a78cda54c250 56d062aa70a04178 f00d9be33a4fc6b1 698330ff3b2a7dd9 03216ec911a4e4c5}
    tiles:
      N#1: U32 | 57 21 | 44 22
      N#2: U32 | 11 18 | 30 56
  run: |
    C.BSTART.STD FALL
    sdi a2, [a6, 0]
    dma [a6], a7
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT N#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    sdi a0, [a6, 1]
    sdi a3, [a6, 1]
    ldi [s1, 0], ->a3
    ldi [a6, 0], ->a0
    sdi a5, [s1, 1]
    ldi [a6, 0], ->a4
    ldi [s1, 0], ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    ldi [s1, 0], ->a4
    ldi [s1, 0], ->a1
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT N#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    sdi a3, [s1, 1]
    dma [a6], s4
    dma [s1], a7
    dma [a6], a7
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT N#2, mask=1111, <last>
    C.BSTART.STD FALL
    dma [s1], s4
    ldi [s1, 2], ->a3
    ldi [s1, 0], ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    dma [a6], s4
    sdi a2, [s1, 1]
    sdi a2, [a6, 1]
    C.BSTOP
  expect: {a0: 0x120000000b, a1: 0xfffffffffffffe97, a2: 0x380000001e, a3: 0xd97d2a3bff308369, a4: 0xfffffffffffffe97, a5: 0x3c6ef372fe94f84a, x3: 0xd97d2a97ff307df9, memory: {0x438: 0b00000012000000 1e00000038000000 1e00000038000000, 0x840: 0b00000012000000 97feffffffffffff 97feffffffffffff 698330ff3b2a7dd9 03216ec911a4e4c5, 0xc40: 0b00000012000000 1e00000038000000 97feffffffffffff 698330ff3b2a7dd9 03216ec911a4e4c5}}
- name: transfers 4
  given:
    a0: 0xc18da0690f7467e5
    a1: 0x87ff176369
    a2: 0x9ee33
    a3: 0x871
    a4: -20
    a5: 0xe2
    a6: 0x440
    a7: 0x430
    s0: 0x9e3779b97f4a7c15
    s1: 0x840
    s2: 16
    s3: 0xc40
    s4: 8
    memory: {0x430: 0a8eb517be79661f 0b97052ee8fbe48a 18b21e299578f830 08267112e53f37af 969e11caeaff9f10 25f3c64efa8142de}
    tiles:
      N#1: U32 | 13 14 | 34 6
      N#2: U32 | 10 56 | 41 43
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->t
    casd [a7], t#1, a2, ->a1
    ldi [a6, 2], ->a2
    ldi [a6, 0], ->a1
    ldi [a7, 0], ->t
    casd [a7], t#1, a4, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a6, 2], ->a2
    ldi [a6, 2], ->a0
    ldi [a6, 0], ->t
    casd [a7], t#1, a3, ->a1
    dma [s1], a6
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT mask=1111, <last>, ->T<128B>
    C.BSTART.STD FALL
    ldi [a7, 0], ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a7, 2], ->a3
    ldi [a7, 2], ->a4
    dma [s3], a7
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a1
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    ldi [a6, 0], ->t
    casd [a6], t#1, a2, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    dma [s1], a6
    dma [s1], a6
    dma [s1], a7
    ldi [a7, 2], ->a4
    ldi [a7, 2], ->a3
    ldi [a6, 0], ->a1
    C.BSTOP
  expect:
    a0: 0x109fffeaca119e96
    a1: 0
    a2: 0
    a3: 0
    a4: 0
    a5: 0xdaa66d2c7ddf7521
    x3: 0x823ef2139f091bbc
    t: [0, 0x30f87895291eb218, 0x1f6679be17b58e0a, 0x30f87895291eb218]
    memory: {0x430: (00)*48}
    tiles:
      T#1: U32 | 0 0 | 0 0
      T#2: U32 | 0 0 | 0 0
      T#3: U32 | 0 0 | 0 0
      U#1: U32 | 0 0 | 0 0
- name: transfers 5
  given: {a0: 0x4b172ccdf7091b8e, a1: 0x77aee91f59, a2: 0x19259, a3: 0x1a5, a4: 28, a5: 0xb3, a6: 0x438, a7: 0x440, s0: 27, s1: 0x448, s2: 0x840, s3: 0x9e3779b97f4a7c15, s4: 0xc40, s5: 8, memory: {0x430: d89baa70c0c22c7f 362734d5778d1354 ac4ef998c983d1ab 73647c8a3b09910c b41e9c67bb606afc f86b24b522484c66}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 2], ->a4
    C.BSTOP
    MSET [a7, a2, s0]
    C.BSTART.STD FALL
    dma [s1], s2
    shi a4, [a6, 0]
    C.BSTOP
    MSET [s1, a4, s0]
    C.BSTART.STD FALL
    shi a3, [s1, 1]
    C.BSTOP
    MSET [s1, a2, s0]
    MSET [a6, a4, s0]
    C.BSTART.STD FALL
    shi a3, [s1, 0]
    shi a4, [a6, 1]
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a0
    ldi [a7, 0], ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    dma [s1], s4
    shi a5, [a6, 1]
    dma [a7], s4
    shi a2, [a7, 1]
    ldi [s1, 2], ->a2
    ldi [a7, 2], ->a1
    shi a1, [a6, 1]
    C.BSTOP
    MSET [a7, a5, s5]
    C.BSTART.STD FALL
    ldi [s1, 0], ->a0
    ldi [a7, 2], ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    dma [a7], s4
    C.BSTOP
  expect: {a0: 0x73737373737301a5, a1: 0x5959595959737373, a2: 0x5959595959595959, a3: 0x5959595959737373, a4: 0xc91093b8a7c6473, a5: 0x3c6ef372fe94f8dd, x3: 0xe66ae315468a00b0, memory: {0x438: 7373737373737373 c8c8c8c8c8c8c8c8 a501737373737373 7373735959595959 5959595959595959 595959, 0x840: 5959595959595959 5959595959595959 595959b522484c66, 0xc40: c8c8c8c8c8c8c8c8 a501737373737373 7373735959595959 5959595959595959 595959}}
- name: transfers 6
  given:
    a0: 0x9712fb5399e40d77
    a1: 0xffffffc0946ca6ab
    a2: 0xfffffffffffc0752
    a3: 0xbf0
    a4: 0xb7
    a5: 0xbc
    a6: 0x440
    a7: 8
    s0: 0x840
    s1: 27
    s2: 16
    s3: 0x9e3779b97f4a7c15
    s4: 0xc40
    memory: {0x430: aea49446952df2f9 4e2a159a73e63618 5f4154290ccada86 f8c1666fd2eb322c 2851b3207f066b67 a2bfb69b39e9442b}
    tiles:
      N#1: U32 | 32 37 | 12 50
      N#2: U32 | 38 34 | 45 44
  run: |
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 1], ->a2
    C.BSTOP
    MCOPY [s0, a6, a7]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    C.BSTOP
    (MCOPY [s0, a6, s1])*2
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT N#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT N#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 2], ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    ldi [a6, 0], ->a0
    ldi [a6, 1], ->a4
    ldi [a6, 0], ->a1
    ldi [a6, 2], ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    C.BSTOP
    MCOPY [s4, a6, a7]
    MCOPY [s0, a6, s1]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a2
    C.BSTOP
    MCOPY [s4, a6, s1]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    ldi [a6, 2], ->a1
    ldi [a6, 2], ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    C.BSTOP
    (MCOPY [s4, a6, a7])*2
    C.BSTART.STD FALL
    ldi [a6, 2], ->a4
    C.BSTOP
  expect: {a0: 0x2c0000002d, a1: 0x2c0000002d, a2: 0x2c0000002d, a3: 0x2c0000002d, a4: 0x2c0000002d, a5: 0xdaa66d2c7ddf74fb, x3: 0x1d200000198, memory: {0x440: 2600000022000000 0c00000032000000 2d0000002c000000, 0x840: 2600000022000000 0c00000032000000 2d0000002c000000 a2bfb6, 0xc40: 2600000022000000 0c00000032000000 2d0000002c000000 a2bfb6}}
- name: transfers 7
  given:
    a0: 0x82c09a38407a5da
    a1: 0x3caa3c5bcf
    a2: 0x356af
    a3: 0xbad
    a4: 93
    a5: 33
    a6: 0x438
    a7: 0x448
    s0: 0x840
    s1: 8
    s2: 0x9e3779b97f4a7c15
    s3: 0xc40
    s4: 27
    s5: 16
    memory: {0x430: c4271a6998d3eb3a 702053b8b194ca68 31828baf11e59dde 14665f6c33836a93 4996293e9b72db42 bf2a2d736d485616}
    tiles:
      N#1: U32 | 19 3 | 32 2
      N#2: U32 | 36 24 | 5 48
  run: |
    C.BSTART.STD FALL
    lhui [a6, 0], ->a3
    ldi [a7, 0], ->a1
    ldi [a7, 2], ->a2
    C.BSTOP
    MCOPY [a7, s0, s1]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    lhui [a6, 1], ->a0
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT mask=1111, <last>, ->M<128B>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a3
    ldi [a7, 0], ->a2
    C.BSTOP
    MCOPY [a7, s0, s1]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    ldi [a6, 0], ->a3
    C.BSTOP
    MCOPY [a7, s3, s4]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s5; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT mask=1111, <last>, ->M<128B>
    C.BSTART.STD FALL
    ldi [a6, 2], ->a4
    C.BSTOP
    MCOPY [a7, s3, s4]
    C.BSTART.STD FALL
    lhui [a6, 0], ->a1
    ldi [a7, 0], ->a3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    lhui [a6, 1], ->a3
    ldi [a6, 2], ->a1
    C.BSTOP
    MCOPY [a7, s0, s1]
    C.BSTART.STD FALL
    ldi [a7, 2], ->a2
    lhui [a7, 0], ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    C.BSTOP
  expect:
    a0: 0
    a1: 0
    a2: 0
    a3: 0xb853
    a4: 0
    a5: 0x78dde6e5fd29f075
    x3: 0x128b605297e162c9
    memory: {0x448: (00)*24}
    tiles:
      M#1: U32 | 0xb8532070 0x68ca94b1 | 0xaf8b8231 0xde9de511
      M#2: U32 | 0 0 | 0 0
      M#3: U32 | 0 0 | 0 0
- name: transfers 8
  given:
    a0: 0x833d57852349dd93
    a1: 0x5b59dc7e38
    a2: 0xfffffffffffe14b4
    a3: 0x81c
    a4: 0x95
    a5: 124
    a6: 0xc40
    a7: 0x430
    s0: 0x440
    s1: 0x840
    s2: 0x438
    s3: 0x9e3779b97f4a7c15
    s4: 8
    memory: {0x430: 60ef312c96425c18 6cd5a3b368410565 4d89eb54a0d19266 109aed7ed3bfac4b aad68104e6ca2811 769926178f0cad95}
    tiles:
      N#1: U32 | 53 10 | 4 48
      N#2: U32 | 45 28 | 10 59
  run: |
    C.BSTART.STD FALL
    dma [a6], a7
    ldi [s0, 2], ->a0
    dma [s1], s2
    ldi [s2, 0], ->a3
    lwi [s0, 0], ->a4
    ldi [s2, 0], ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    ldi [s2, 0], ->a4
    lwi [a7, 0], ->a4
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s4; B.IOT mask=1111, <last>, ->M<128B>
    C.BSTART.STD FALL
    dma [a6], a7
    ldi [s0, 2], ->a3
    lwi [a7, 0], ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    ldi [s2, 0], ->a0
    dma [s1], a7
    ldi [s2, 2], ->a0
    dma [s1], s2
    lwi [s0, 1], ->a1
    ldi [a7, 2], ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    dma [a6], a7
    dma [s1], s0
    ldi [s2, 0], ->a0
    ldi [s0, 0], ->a1
    ldi [a7, 0], ->a3
    lwi [s2, 1], ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x78dde6e5fd29f0d0, memory: {0x430: (00)*48}, tiles: {M#1: U32 | 0 0 | 0 0}}
- name: transfers 9
  given: {a0: 0xcc906f58f523384b, a1: 0x4c7ac3f40, a2: 0xfffffffffffe6e49, a3: 0x7c9, a4: 0x92, a5: 0xac, a6: 0x840, a7: 0x430, s0: 0xc40, s1: 8, s2: 27, s3: 0x438, s4: 0x9e3779b97f4a7c15, memory: {0x430: 207f696bf00a9e37 ae6f768cdd511429 358eb90eb4a3d610 e7b6b25b253880cd aad54068126a2404 1566c407fce449e8}}
  run: |
    C.BSTART.STD FALL
    sdi a0, [a6, 0]
    ldi [a7, 2], ->a1
    dma [a7], a6
    C.BSTOP
    MCOPY [a7, s0, s1]
    C.BSTART.STD FALL
    ldi [a7, 2], ->a2
    ldi [a7, 2], ->a4
    C.BSTOP
    MCOPY [a7, a6, s2]
    C.BSTART.STD FALL
    sdi a4, [a6, 0]
    dma [s3], s0
    C.BSTOP
    MCOPY [s3, a6, s2]
    C.BSTART.STD FALL
    sdi a4, [s0, 0]
    C.BSTOP
    MCOPY [s3, a6, s2]
    C.BSTART.STD FALL
    dma [a7], a6
    dma [a7], a6
    ldi [a7, 2], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    ldi [s3, 2], ->a4
    sdi a4, [a6, 0]
    ldi [a7, 0], ->a2
    sdi a2, [s0, 0]
    ldi [a7, 0], ->a1
    ldi [a7, 2], ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    C.BSTOP
    MCOPY [s3, s0, s1]
    C.BSTART.STD FALL
    sdi a5, [a6, 0]
    ldi [s3, 2], ->a4
    C.BSTOP
  expect: {a0: 0x291451dd8c766fae, a1: 0x379e0af06b697f20, a2: 0x379e0af06b697f20, a3: 0x291451dd8c766fae, a4: 0x10d6a3b40eb98e35, a5: 0x3c6ef372fe94f8d6, x3: 0x4bf486c2aa61670, memory: {0x438: 207f696bf00a9e37 ae6f768cdd511429 358eb90eb4a3d610 e7b6b2, 0x840: d6f894fe72f36e3c 358eb90eb4a3d610 ae6f768cdd511429 358eb90eb4a3d610 e7b6b268126a2404 1566c407fce449e8, 0xc40: 207f696bf00a9e37 358eb90eb4a3d610 e7b6b25b253880cd aad54068126a2404 1566c407fce449e8}}
- name: transfers 10
  given:
    a0: 0x4bde0e02938ea224
    a1: 0x985172a340
    a2: 0x16217
    a3: 0xa47
    a4: 107
    a5: 0xbd
    a6: 0x448
    a7: 0x840
    s0: 27
    s1: 8
    s2: 0x9e3779b97f4a7c15
    s3: 16
    s4: 0xc40
    memory: {0x430: ef247c3416ed8cd6 4f3dcb1feecf5713 9a3f71c7d7e03e52 91b4ff3796d2cdce 256fe8bab50dfd6d 4cafd549fe5962a4}
    tiles:
      N#1: U32 | 43 5 | 58 41
      N#2: U32 | 51 23 | 57 38
  run: |
    C.BSTART.STD FALL
    lbi [a6, 1], ->a1
    C.BSTOP
    MCOPY [a7, a6, s0]
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT N#2, mask=1111, <last>
    MCOPY [a7, a6, s1]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    ldi [a6, 2], ->a2
    ldi [a6, 0], ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT N#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    ldi [a6, 2], ->a0
    ldi [a6, 2], ->a3
    ldi [a6, 2], ->a4
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    lbi [a6, 0], ->a3
    lbi [a6, 0], ->a0
    C.BSTOP
    MCOPY [s4, a6, s0]
    MCOPY [a7, a6, s1]
    C.BSTART.STD FALL
    lbi [a6, 0], ->a0
    C.BSTOP
    MCOPY [s4, a6, s0]
    C.BSTART.STD FALL
    lbi [a6, 0], ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    C.BSTOP
    MCOPY [a7, a6, s0]
    MCOPY [a7, a6, s1]
    MCOPY [a7, a6, s0]
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT N#1, mask=1111, <last>
    C.BSTART.STD FALL
    lbi [a6, 0], ->a1
    C.BSTOP
  expect: {a0: 43, a1: 43, a2: 43, a3: 43, a4: 0x290000003a, a5: 0xdaa66d2c7ddf74fc, x3: 0xa4625aa749d5b095, memory: {0x448: 2b00000005000000 3900000026000000 3a00000029000000, 0x840: 2b00000005000000 3900000026000000 3a00000029, 0xc40: 2b00000005000000 3900000026000000 3a00000029}}
- name: transfers 11
  given: {a0: 0x2bcc098c440f47b4, a1: 0xb0b2b7e2ca, a2: 0xb2e84, a3: 0x62e, a4: 0xae, a5: 0x90, a6: 0x840, a7: 0x430, s0: 0x9e3779b97f4a7c15, s1: 0xc40, s2: 8, memory: {0x430: bd9045c156575534 78d3bce38e5a6c38 e1251e39cdfabb26 d20c657a2ce7ffc4 ba6e1581d8276676 46f499e2a6a7db0a}}
  run: |
    C.BSTART.STD FALL
    dma [a6], a7
    ldi [a7, 2], ->a0
    ldi [a7, 2], ->a4
    sdi zero, [a7, 0]
    ldi [a7, 2], ->a0
    (sdi zero, [a7, 0])*3
    dma [a6], a7
    (sdi zero, [a7, 0])*2
    ldi [a7, 0], ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a2
    ldi [a7, 2], ->a1
    (sdi zero, [a7, 0])*2
    ldi [a7, 2], ->a4
    (sdi zero, [a7, 0])*2
    dma [a6], a7
    dma [s1], a7
    C.BSTOP
    MSET [a7, a1, s2]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sdi zero, [a7, 0]
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a4: 0, a5: 0x3c6ef372fe94f8ba, memory: {0x430: (00)*48}}
- name: transfers 12
  given: {a0: 0xae2fe7a64df2a2b1, a1: 0xffffffc8dedde29e, a2: 0x5acf4, a3: -161, a4: 38, a5: 107, a6: 0x438, a7: 0x448, s0: 8, s1: 0x430, s2: 27, s3: 0xc40, s4: 0x9e3779b97f4a7c15, s5: 0x840, memory: {0x430: 564916dbc3f838e0 9b6c9e6dbd21d7a7 cf3074b24d90618e e1b72f1015e2cc28 8203011e8d808692 e80cfd7d094e3605}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a3
    C.BSTOP
    MSET [a7, a3, s0]
    MSET [s1, a3, s2]
    C.BSTART.STD FALL
    swapb [a6], a4, ->a2
    ldi [a7, 2], ->a1
    C.BSTOP
    MCOPY [a6, s3, s2]
    MCOPY [s1, s3, s0]
    C.BSTART.STD FALL
    swapb [a7], a5, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    ldi [s1, 0], ->a2
    C.BSTOP
    MCOPY [a6, s5, s2]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a4
    ldi [a7, 2], ->a1
    ldi [a6, 0], ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    ldi [a7, 2], ->a3
    ldi [a7, 2], ->a1
    ldi [s1, 0], ->a4
    C.BSTOP
    MCOPY [s1, s3, s2]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s4, ->a5
    swapb [a6], a3, ->a1
    ldi [s1, 0], ->a3
    ldi [a6, 0], ->a2
    ldi [a6, 2], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    C.BSTOP
    MCOPY [s1, s5, s2]
    C.BSTART.STD FALL
    swapb [s1], a0, ->a4
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x78dde6e5fd29f0bf, x3: 0xb77a0bd9e79593ee, memory: {0x430: (00)*35}}
- name: transfers 13
  given:
    a0: 0xe91971ab5a9bd5b2
    a1: 0xffffffcfd06f760c
    a2: 0x5bd31
    a3: 0x111
    a4: -41
    a5: 0x85
    a6: 0x438
    a7: 16
    s0: 8
    s1: 0x840
    s2: 0x9e3779b97f4a7c15
    s3: 0xc40
    memory: {0x430: cf3f21616620829d d38d8cca9c3c025c 6ea1f3509951347b 742f2d10bf24aefb 42a9c546a57faade 40817275cbe5f9f4}
    tiles:
      N#1: U32 | 14 56 | 46 24
      N#2: U32 | 30 39 | 43 4
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->T<128B>
    C.BSTART.STD FALL
    dma [a6], s1
    ld.add [a6], a2, ->a3
    ldi [a6, 0], ->a0
    (dma [a6], s1)*4
    ldi [a6, 2], ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    ld.add [a6], a5, ->a2
    ldi [a6, 2], ->a0
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->T<128B>
    C.BSTART.STD FALL
    ldi [a6, 2], ->a1
    ld.add [a6], a1, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    ld.add [a6], a4, ->a3
    ld.add [a6], a3, ->a2
    ld.add [a6], a2, ->a4
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 2], ->a2
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    dma [a6], s3
    ldi [a6, 0], ->a1
    ld.add [a6], a1, ->a3
    C.BSTOP
  expect:
    a0: 0xfbae24bf102d2f74
    a1: 0xd62afdeca1d77472
    a2: 0xfbae24bf102d2f74
    a3: 0xd62afdeca1d77472
    a4: 0xe6096c80fdf0b5c2
    a5: 0xdaa66d2c7ddf74c4
    x3: 0x34ec835c0cc9e3f0
    memory: {0x438: e4e8ae43d9fb55ac, 0x840: 044b92ca9c3c025c 6ea1f3509951347b 742f2d10bf24aefb 42a9c546a57faade 40817275cbe5f9f4, 0xc40: 7274d7a1ecfd2ad6 6ea1f3509951347b 742f2d10bf24aefb 42a9c546a57faade 40817275cbe5f9f4}
    tiles:
      T#1: U32 | 0xca8c8dd3 0x5c023c9c | 0x50f3a16e 0x7b345199
      T#2: U32 | 0x49dcc79e 0xfa39b656 | 0x50f3a16e 0x7b345199
      U#1: U32 | 0xca8c8dd3 0x5c023c9c | 0x102d2f74 0xfbae24bf
      M#1: U32 | 0xa1d77472 0xd62afdec | 0x102d2f74 0xfbae24bf
- name: transfers 14
  given:
    a0: 0xfaa764284e3bf43c
    a1: 0xffffffef4dc5026c
    a2: 0x20e50
    a3: 0x3ea
    a4: 11
    a5: 20
    a6: 0x448
    a7: 16
    s0: 0x438
    s1: 0xc40
    s2: 27
    s3: 8
    s4: 0x840
    s5: 0x9e3779b97f4a7c15
    memory: {0x430: 8b1ad41127df237a 16affe55aa53840f bc7f8d2668b578de 5698709e90ace601 02978663a212ab81 edd2675e34291dc5}
    tiles:
      N#1: U32 | 37 15 | 32 27
      N#2: U32 | 45 17 | 16 59
  run: |
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a1
    sbi a3, [s0, 1]
    C.BSTOP
    MCOPY [s1, s0, s2]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a3
    ldi [a6, 2], ->a0
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT N#2, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT N#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT N#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    sbi a2, [a6, 0]
    sbi a0, [a6, 1]
    sbi a0, [s0, 1]
    C.BSTOP
    MCOPY [s4, s0, s2]
    C.BSTART.STD FALL
    sbi a5, [a6, 1]
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s3; B.IOT N#1, mask=1111, <last>
    MCOPY [s1, a6, s3]
    C.BSTART.STD FALL
    ldi [s0, 2], ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s5, ->a5
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 2], ->a4
    ldi [a6, 0], ->a0
    C.BSTOP
    MCOPY [s4, s0, s2]
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT N#2, mask=1111, <last>
    MCOPY [s1, s0, s2]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a1
    C.BSTOP
  expect:
  - {a0: 0xf00000025, a1: 0x1b00000020, a2: 0xf00001450, a3: 0x3b00000010, a4: 0x1b00000020, a5: 0x9e3779b97f4a7c29, x3: 0x960000149d, memory: {0x438: 250000000f000000 200000001b000000 2d00000011000000 100000003b000000 200000001b000000, 0x840: 250000000f000000 200000001b000000 250000000f000000 20, 0xc40: 250000000f000000 200000001b000000 250000000f000000 20}}
  - {a0: 0xf00000025, a1: 0x1b00000020, a2: 0xf00001450, a3: 0x3b00000010, a4: 0x1b00000020, a5: 0x9e3779b97f4a7c29, x3: 0x960000149d, memory: {0x438: 250000000f000000 200000001b000000 2d00000011000000 100000003b000000 200000001b000000, 0x840: 250000000f000000 200000001b000000 250000000f000000 20, 0xc40: 250000000f000000 200000001b000000 2d00000011000000 10}}
- name: transfers 15
  given: {a0: 0xf4512ebfc043de5c, a1: 0xffffffec73dfb6a5, a2: 0xfffffffffffc34af, a3: 0x140, a4: -13, a5: 0xe0, a6: 0xc40, a7: 0x440, s0: 8, s1: 0x438, s2: 0x840, s3: 27, s4: 0x9e3779b97f4a7c15, memory: {0x430: 31153b8041149511 73fb63a4240e1086 b99e74c1cf92c6ec 17fd4ef29168c31c 8d6b063f200ce6d8 0d8cd3509997f58a}}
  run: |
    C.BSTART.STD FALL
    dma [a6], a7
    swi a0, [a7, 0]
    C.BSTOP
    MSET [a7, a1, s0]
    C.BSTART.STD FALL
    swi a0, [s1, 1]
    dma [s2], s1
    C.BSTOP
    MSET [a7, a0, s3]
    C.BSTART.STD FALL
    dma [a6], s1
    dma [s2], s1
    swi a1, [s1, 1]
    C.BSTOP
    MSET [s1, a4, s3]
    MSET [a7, a0, s0]
    C.BSTART.STD FALL
    ldi [s1, 2], ->a0
    dma [s2], s1
    swi a5, [a7, 0]
    dma [s2], a7
    ldi [s1, 0], ->a1
    ldi [a7, 2], ->a2
    ldi [a7, 2], ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    dma [s2], a7
    ldi [s1, 2], ->a2
    dma [a6], a7
    C.BSTOP
    MSET [s1, a4, s3]
    C.BSTART.STD FALL
    ldi [s1, 0], ->a1
    ldi [a7, 2], ->a3
    C.BSTOP
  expect: {a0: 0xf3f3f3f3f3f3f3f3, a1: 0xf3f3f3f3f3f3f3f3, a2: 0, a3: 0xf3f3f3, a5: 0x9e3779b97f4a7cf5, x3: 0xf3f3f3f3f3f3f3f3, memory: {0x438: (f3)*27 0000000000000000 0000000000}}
- name: transfers 16
  given:
    a0: 0x999837b9b4aa1160
    a1: 0xeb267275e
    a2: 0xbdb2
    a3: 0x522
    a4: 90
    a5: 0xd5
    a6: 0xc40
    a7: 0x448
    s0: 8
    s1: 0x440
    s2: 0x438
    s3: 0x840
    s4: 0x9e3779b97f4a7c15
    s5: 27
    s6: 16
    memory: {0x430: 79d9f4516b317a29 03ff49e641e24c81 1cb3cd64b7d5769c d767880d84722beb 26347d4b9405020a 14ca4a65cfcc1742}
    tiles:
      N#1: U32 | 3 22 | 37 11
      N#2: U32 | 14 21 | 18 7
  run: |
    MCOPY [a6, a7, s0]
    C.BSTART.STD FALL
    ldi [a7, 2], ->a2
    ldi [s1, 0], ->a4
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s2, s0; B.IOT mask=1111, <last>, ->T<128B>
    MCOPY [s3, s2, s0]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s1, s0; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s2, 0], ->a3
    C.BSTOP
    MCOPY [s3, s2, s0]
    C.BSTART.STD FALL
    ldi [s1, 0], ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    C.BSTOP
    MCOPY [a6, s2, s5]
    C.BSTART.STD FALL
    ldi [a7, 2], ->a3
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s1, s0; B.IOT mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    ldi [s2, 2], ->a2
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s2, s6; B.IOT mask=1111, <last>, ->T<128B>
    C.BSTART.STD FALL
    ldi [s1, 2], ->a4
    ldi [a6, 0], ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    ldi [s2, 2], ->a1
    ldi [s2, 2], ->a2
    C.BSTOP
    MCOPY [s3, a7, s5]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a3
    ldi [a7, 2], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    C.BSTOP
    MCOPY [s3, s2, s5]
    C.BSTART.STD FALL
    ldi [s2, 0], ->a4
    ldi [s1, 0], ->a1
    C.BSTOP
  expect:
    a0: 0x814ce241e649ff03
    a1: 0x9c76d5b764cdb31c
    a2: 0xeb2b72840d8867d7
    a3: 0x4217cccf654aca14
    a4: 0x814ce241e649ff03
    a5: 0xdaa66d2c7ddf7514
    x3: 0x4c06513f53dc2f22
    memory: {0x840: 03ff49e641e24c81 1cb3cd64b7d5769c d767880d84722beb 26347d, 0xc40: 03ff49e641e24c81 1cb3cd64b7d5769c d767880d84722beb 26347d}
    tiles:
      T#1: U32 | 0xe649ff03 0x814ce241 | 0x64cdb31c 0x9c76d5b7
      T#2: U32 | 0xe649ff03 0x814ce241 | 0x0d8867d7 0xeb2b7284
      U#1: &tile4 U32 | 0x64cdb31c 0x9c76d5b7 | 0x0d8867d7 0xeb2b7284
      M#1: *tile4
- name: transfers 17
  given:
    a0: 0x450b9976932a2011
    a1: 0x1a7139a402
    a2: 0x9f71d
    a3: 24
    a4: -52
    a5: 86
    a6: 0x430
    a7: 8
    s0: 0x840
    s1: 27
    s2: 0x9e3779b97f4a7c15
    s3: 16
    memory: {0x430: e5ff070e2a6390bc f6e9e32769379dfa 7576170619fdf0fc ef04b6b0622e46a1 3d52931364980f15 c28066a0c17d8c7a}
    tiles:
      N#1: U32 | 42 57 | 8 51
      N#2: U32 | 45 31 | 37 36
  run: |
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 2], ->a2
    ldi [a6, 2], ->a0
    (prfi.u [a6, 0])*2
    C.BSTOP
    MCOPY [a6, s0, s1]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a1
    prfi.u [a6, 0]
    ldi [a6, 0], ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT N#2, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT N#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    prfi.u [a6, 0]
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [a6, 2], ->a3
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#1, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    C.BSTOP
    MCOPY [a6, s0, a7]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    (BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT N#1, mask=1111, <last>)*2
    C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    ldi [a6, 2], ->a1
    prfi.u [a6, 0]
    C.BSTOP
  expect: {a0: 0x3300000008, a1: 0x3300000008, a2: 0, a3: 0x3300000008, a4: 0x390000002a, a5: 0x3c6ef372fe94f880, x3: 0xf9e1fad10c2eed24, memory: {0x430: 2a00000039000000 0800000033000000 0800000033000000 000000}}
- name: transfers 18
  given:
    a0: 0x8673ef2a8322c83d
    a1: 0x88c872ffb8
    a2: 0x5dd70
    a3: 0xfffffffffffffd4a
    a4: 5
    a5: 0x9a
    a6: 0x448
    a7: 0x430
    s0: 0x9e3779b97f4a7c15
    s1: 0x438
    s2: 8
    s3: 16
    s4: 0xc40
    memory: {0x430: fab8f1a0ce441ddc 7c06d070d3262c02 3d3385d6d4f72111 5a53c13510325695 f51c50c06f91674d bac7b290b9ae42cf}
    tiles:
      N#1: U32 | 40 48 | 22 2
      N#2: U32 | 27 51 | 23 22
  run: |
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    ldi [a7, 2], ->a4
    hl.ldip [a6, 0], ->a1, a0
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ldi [a6, 2], ->a0
    hl.ldip [a6, 0], ->a2, a3
    ldi [a6, 0], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a6, 2], ->a1
    ldi [a7, 0], ->a1
    ldi [s1, 2], ->a2
    ldi [s1, 0], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT N#2, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [s1, 0], ->a0
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s2; B.IOT N#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a1
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, s3; B.IOT N#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 2], ->a3
    hl.ldip [a7, 0], ->a4, a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a4
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s3; B.IOT N#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT N#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s1, 2], ->a0
    ldi [a7, 0], ->a1
    ldi [s1, 2], ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    dma [a7], s4
    C.BSTOP
  expect: {a0: 0x330000001b, a1: 0x330000001b, a2: 0x330000001b, a3: 0xcf42aeb990b2c7ba, a4: 0x1600000017, a5: 0x1715609f7c746d03, x3: 0x32dd42b611d1f3b9, memory: {0x430: 1b00000033000000 (1b00000033000000 1700000016000000)*2, 0xc40: 1b00000033000000 (1b00000033000000 1700000016000000)*2 bac7b290b9ae42cf}}
- name: transfers 19
  given: {a0: 0x281315ea4bbf0916, a1: 0x8e2d72b36f, a2: 0xbada0, a3: 0xa00, a4: 75, a5: 110, a6: 0x448, a7: 0x840, s0: 0x440, s1: 8, s2: 27, s3: 0x430, s4: 0xc40, s5: 0x9e3779b97f4a7c15, memory: {0x430: 9c26cd2c74b15808 1b97a44537edf6b7 14684654a8fce0f0 9f47fb02431c6fa9 8ad917b9da64a295 8b7a4816119839f7}}
  run: |
    C.BSTART.STD FALL
    hl.sdip a0, a4, [a6, 0]
    ldi [a6, 0], ->a0
    dma [a7], a6
    ldi [a6, 2], ->a2
    C.BSTOP
    MSET [s0, a2, s1]
    MSET [a6, a5, s2]
    C.BSTART.STD FALL
    hl.sdip a0, a5, [s0, 0]
    hl.sdip a0, a5, [s3, 0]
    dma [a7], a6
    dma [a7], s3
    dma [s4], s0
    ldi [s3, 2], ->a4
    C.BSTOP
    MSET [s3, a5, s1]
    MSET [a6, a5, s1]
    C.BSTART.STD FALL
    hl.sdip a2, a4, [s0, 0]
    ldi [s0, 2], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s5, ->a5
    ldi [a6, 2], ->a3
    C.BSTOP
    MSET [a6, a5, s1]
    MSET [s3, a5, s1]
    C.BSTART.STD FALL
    ldi [s0, 2], ->a1
    dma [a7], s0
    hl.sdip a1, a0, [s3, 0]
    dma [a7], s3
    ldi [s0, 2], ->a4
    C.BSTOP
  expect: {a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x9e3779b97f4a7c83, x3: 0x281315ea4bbf0916, memory: {0x430: (00)*48}}
- name: transfers 20
  given:
    a0: 0xb7a07bf51a8bc3e9
    a1: 0x50947195e4
    a2: 0x1f6b5
    a3: 0xad2
    a4: 14
    a5: 56
    a6: 0xc40
    a7: 0x840
    s0: 0x430
    s1: 8
    s2: 0x440
    s3: 16
    s4: 27
    s5: 0x9e3779b97f4a7c15
    memory: {0x430: 3c62476f8c5a93b9 acfbecb2a38e38b3 1f7af54ce913bc25 2fe3ff3f34d08577 2cd12d0299e5cb1b 4beb512a817e8b64}
    tiles:
      N#1: U32 | 54 10 | 42 24
      N#2: U32 | 14 18 | 12 5
  run: |
    C.BSTART.STD FALL
    sdi a0, [a6, 0]
    C.BSTOP
    MCOPY [a7, s0, s1]
    C.BSTART.STD FALL
    sdi a5, [a7, 0]
    ldi [s2, 0], ->a0
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s2, s3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    MCOPY [a6, s0, s1]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s3; B.IOT mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    ldi [s0, 2], ->a4
    sdi a5, [a6, 0]
    C.BSTOP
    MCOPY [a7, s2, s4]
    C.BSTART.STD FALL
    sdi a4, [a6, 0]
    C.BSTOP
    MCOPY [a7, s0, s1]
    C.BSTART.STD FALL
    ldi [s0, 0], ->a3
    C.BSTOP
    MCOPY [a7, s2, s4]
    C.BSTART.STD FALL
    ldi [s2, 2], ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s5, ->a5
    ldi [s0, 2], ->a0
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s2, 0], ->a3
    C.BSTOP
    MCOPY [a6, s2, s1]
    C.BSTART.STD FALL
    sdi a3, [a7, 0]
    ldi [s0, 2], ->a2
    sdi a5, [a6, 0]
    ldi [s2, 2], ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s5, ->a5
    sdi a1, [a6, 0]
    C.BSTOP
  expect:
    a0: 0x25bc13e94cf57a1f
    a1: 0x1bcbe599022dd12c
    a2: 0x25bc13e94cf57a1f
    a3: 0x25bc13e94cf57a1f
    a4: 0x25bc13e94cf57a1f
    a5: 0x3c6ef372fe94f862
    x3: 0xadd7894cf46e672f
    memory: {0x840: 1f7af54ce913bc25 2fe3ff3f34d08577 2cd12d0299e5cb1b 4beb51, 0xc40: 2cd12d0299e5cb1b}
    tiles:
      T#1: U32 | 0x4cf57a1f 0x25bc13e9 | 0x022dd12c 0x1bcbe599
      U#1: U32 | 0x6f47623c 0xb9935a8c | 0x4cf57a1f 0x25bc13e9
      U#2: U32 | 0x6f47623c 0xb9935a8c | 0xb2ecfbac 0xb3388ea3
- name: transfers 21
  given: {a0: 0x17522bda95142a30, a1: 0x3d20c2c0a8, a2: 0xfffffffffffc97da, a3: 0x760, a4: 98, a5: 43, a6: 0x430, a7: 0x9e3779b97f4a7c15, s0: 0xc40, s1: 0x840, s2: 8, s3: 27, memory: {0x430: 68b1cf4524109d43 1971043a48fe346f c626d290ef3c0aaa 1e083392981a4b4d 29cc7adad3be3781 555ab0eae1b4c1ff}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->t
    casd [a6], t#1, a0, ->a3
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->t
    casd [a6], t#1, a1, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    dma [a6], s0
    C.BSTOP
    (MCOPY [a6, s1, s2])*2
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a3
    dma [a6], s1
    ldi [a6, 0], ->t
    casd [a6], t#1, a3, ->a0
    ldi [a6, 0], ->t
    casd [a6], t#1, a4, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    ldi [a6, 2], ->a2
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a0
    C.BSTOP
    MCOPY [a6, s1, s3]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a3
    ldi [a6, 2], ->a2
    dma [a6], s1
    ldi [a6, 0], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ldi [a6, 2], ->a0
    ldi [a6, 0], ->a2
    C.BSTOP
  expect: {a0: 0xaa0a3cef90d226c6, a1: 0, a2: 0, a3: 0, a4: 0x17522bda95142a30, a5: 0x78dde6e5fd29f07f, x3: 0xe2a1868192667fe2, t: [0, 0, 0x17522bda95142a30, 0x439d102445cfb168], memory: {0x430: 0000000000000000, 0x848: 1971043a48fe346f c626d290ef3c0aaa 1e083392981a4b4d 29cc7adad3be3781 555ab0eae1b4c1ff, 0xc40: 302a1495da2b5217 1971043a48fe346f c626d290ef3c0aaa 1e083392981a4b4d 29cc7adad3be3781 555ab0eae1b4c1ff}}
- name: transfers 22
  given: {a0: 0xcdae4c69ff431457, a1: 0x52c4b848bf, a2: 0xfffffffffffe627d, a3: 0x115, a4: 4, a5: 0xc3, a6: 0x438, a7: 0x840, s0: 8, s1: 0xc40, s2: 0x9e3779b97f4a7c15, memory: {0x430: ea43ce7d486c5f8b 54588f4ada8a03c7 d2260e117a4517ad 28fa27a1a0b3dfec cd4f14293d91564e 6e37c4d699de361a}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 2], ->a3
    dma [a6], a7
    C.BSTOP
    MSET [a6, a3, s0]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    lhui [a6, 1], ->a2
    (dma [a6], s1; dma [a6], a7)*2
    ldi [a6, 2], ->a4
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    lhui [a6, 0], ->a0
    ldi [a6, 2], ->a2
    ldi [a6, 2], ->a1
    ldi [a6, 0], ->a0
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    ldi [a6, 2], ->a2
    lhui [a6, 0], ->a0
    ldi [a6, 2], ->a1
    lhui [a6, 1], ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    C.BSTOP
    MSET [a6, a5, s0]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a3
    dma [a6], s1
    lhui [a6, 1], ->a0
    lhui [a6, 1], ->a4
    ldi [a6, 0], ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    C.BSTOP
  expect: {a0: 0x202, a1: 0x202020202020202, a2: 0xecdfb3a0a127fa28, a3: 0x202020202020202, a4: 0x202, a5: 0x78dde6e5fd29f117, x3: 0xb96a61eff31c8598, memory: {0x438: 0202020202020202, 0x840: 2828282828282828 d2260e117a4517ad 28fa27a1a0b3dfec cd4f14293d91564e 6e37c4d699de361a, 0xc40: 0202020202020202 d2260e117a4517ad 28fa27a1a0b3dfec cd4f14293d91564e 6e37c4d699de361a}}
- name: transfers 23
  given:
    a0: 0xe95868347a668cc2
    a1: 0x24d02c56df
    a2: 0x9cecf
    a3: 0x4cd
    a4: 0x84
    a5: 0xd4
    a6: 0x438
    a7: 0x840
    s0: 27
    s1: 0x440
    s2: 0xc40
    s3: 8
    s4: 0x9e3779b97f4a7c15
    s5: 0x430
    s6: 16
    memory: {0x430: f096400908588531 46e7b0ae0ac9670c 941e48fb33a50e7f cac0f956209a42bc d38f118c2672cc2b a4b4faf619e86b16}
    tiles:
      N#1: U32 | 31 43 | 46 54
      N#2: U32 | 18 20 | 54 19
  run: |
    MCOPY [a6, a7, s0]
    C.BSTART.STD FALL
    ldi [s1, 0], ->a3
    C.BSTOP
    MCOPY [a6, s2, s0]
    C.BSTART.STD FALL
    ldi [s1, 2], ->a2
    C.BSTOP
    MCOPY [s1, s2, s3]
    MCOPY [s1, s2, s0]
    C.BSTART.STD FALL
    ldi [s1, 0], ->a3
    ldi [s1, 0], ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s4, ->a5
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s5, s6; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s6; B.IOT mask=1111, <last>, ->T<128B>
    C.BSTART.STD FALL
    ldi [s1, 0], ->a1
    C.BSTOP
    MCOPY [s5, a7, s0]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a2
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s5, s6; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s5, 0], ->a4
    C.BSTOP
    MCOPY [a6, s2, s0]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s5, s3; B.IOT mask=1111, <last>, ->M<128B>
    MCOPY [s5, s2, s3]
    C.BSTART.STD FALL
    ldi [s5, 0], ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    ldi [s1, 0], ->a3
    ldi [s5, 2], ->a0
    C.BSTOP
    MCOPY [a6, a7, s3]
    C.BSTART.STD FALL
    ldi [s2, 0], ->a4
    C.BSTOP
  expect:
    a0: 0
    a1: 0
    a2: 0
    a3: 0
    a4: 0
    a5: 0x3c6ef372fe94f8fe
    x3: 0x2bcc72268c000000
    memory: {0x430: (00)*43}
    tiles:
      T#1: U32 | 0 0 | 0 0
      U#1: U32 | 0 0 | 0 0
      M#1: U32 | 0x094096f0 0x31855808 | 0 0
      M#2: U32 | 0 0 | 0 0
      M#3: U32 | 0 0 | 0 0
- name: transfers 24
  given:
    a0: 0xb164561cdd54292b
    a1: 0x22e410bbdc
    a2: 0x73bc
    a3: 0x747
    a4: 60
    a5: 124
    a6: 0xc40
    a7: 0x448
    s0: 0x438
    s1: 0x9e3779b97f4a7c15
    s2: 0x840
    s3: 16
    s4: 8
    memory: {0x430: a8fe444d686c3ea9 c669c945ff208e35 58a73be3ba6e3648 c21b883ce8c3798f 3f3115fcf2ac565b a26bb2c04a0daa1a}
    tiles:
      N#1: U32 | 4 7 | 42 2
      N#2: U32 | 16 36 | 3 18
  run: |
    C.BSTART.STD FALL
    dma [a6], a7
    ldi [a7, 2], ->a4
    ldi [a7, 0], ->a0
    ldi [s0, 2], ->a3
    ldi [a7, 0], ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    prfi.u [a7, 0]
    ldi [s0, 2], ->a2
    dma [s2], a7
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s3; B.IOT N#2, mask=1111, <last>
    C.BSTART.STD FALL
    dma [a6], s0
    dma [s2], a7
    prfi.u [s0, 0]
    ldi [s0, 2], ->a4
    prfi.u [a7, 0]
    ldi [s0, 2], ->a3
    ldi [s0, 2], ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ldi [a7, 2], ->a4
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s4; B.IOT N#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a7, 0], ->a3
    ldi [s0, 0], ->a2
    ldi [s0, 0], ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    prfi.u [s0, 0]
    ldi [s0, 0], ->a0
    dma [a6], a7
    C.BSTOP
  expect: {a0: 0x700000004, a2: 0x700000004, a3: 0, a4: 0, a5: 0xdaa66d2c7ddf74bb, x3: 0xe00000008, memory: {0x438: 0400000007000000 2a00000002000000 (00)*24}}
- name: transfers 25
  given: {a0: 0x49655d729f186e54, a1: 0x861c0779da, a2: 0x440f1, a3: 0x2c5, a4: 0x9d, a5: 97, a6: 0x430, a7: 0x440, s0: 0xc40, s1: 8, s2: 0x9e3779b97f4a7c15, s3: 27, s4: 0x840, memory: {0x430: cb906aa57ea17b4f bf2b4e49dad25ad7 e0a73baf8b541132 d32eec22b210472a d4565bdd625883a6 8e51864588fbd592}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 2], ->a2
    ldi [a7, 0], ->a4
    ldi [a6, 2], ->a1
    C.BSTOP
    MCOPY [s0, a6, s1]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    dma [a7], s0
    swapb [a7], a2, ->a4
    swapb [a6], a0, ->a1
    ldi [a6, 2], ->a3
    ldi [a6, 2], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    ldi [a6, 0], ->a2
    swapb [a6], a5, ->a1
    ldi [a7, 2], ->a0
    swapb [a7], a0, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    swapb [a7], a4, ->a3
    ldi [a7, 0], ->a0
    C.BSTOP
    MCOPY [s0, a6, s3]
    C.BSTART.STD FALL
    (ldi [a7, 2], ->a2)*2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    C.BSTOP
    MCOPY [s4, a6, s3]
    C.BSTART.STD FALL
    dma [a7], s4
    dma [a7], s0
    swapb [a6], a3, ->a0
    ldi [a6, 2], ->a1
    C.BSTOP
  expect: {a0: 0x8b, a1: 0x3211548baf3ba7e0, a2: 0xa6835862dd5b56d4, a3: 0xd4, a4: 0xe0, a5: 0x78dde6e5fd29f0b5, x3: 0xfafba2162ac2d8cf, memory: {0x430: d4, 0x840: e0a73baf8b541132 d32eec22b210472a d4565bdd625883a6 8e51864588fbd592, 0xc40: e0a73baf8b541132 d32eec22b210472a d4565bdd625883a6 8e51864588fbd592}}
- name: transfers 26
  given: {a0: 0x6b3068003cd3f0b5, a1: 0x40eaf215a6, a2: 0x20cc4, a3: 0x620, a4: 0x94, a5: 61, a6: 0x448, a7: 0x430, s0: 0x9e3779b97f4a7c15, s1: 8, s2: 0xc40, s3: 0x440, s4: 27, s5: 0x840, memory: {0x430: 8e88aae6bddec995 34c84eeac0ad15bf 7d90e0ca369a318c 21b31fd73f5424f9 49025e89d63c9fd1 2aa30ccc13c27b17}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a6, 0], ->a2, a4
    hl.ldip [a7, 0], ->a1, a2
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    hl.ldip [a6, 0], ->a0, a2
    C.BSTOP
    MSET [a6, a5, s1]
    MCOPY [a6, s2, s1]
    MCOPY [s3, s2, s1]
    MCOPY [s3, s2, s4]
    C.BSTART.STD FALL
    hl.ldip [a7, 0], ->a4, a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ldi [a6, 2], ->a0
    ldi [a7, 2], ->a3
    ldi [a7, 0], ->a1
    ldi [a6, 2], ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    C.BSTOP
    MSET [a7, a3, s4]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a4
    ldi [a7, 2], ->a3
    C.BSTOP
    MCOPY [s3, s5, s1]
    C.BSTART.STD FALL
    hl.ldip [s3, 0], ->a2, a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    C.BSTOP
    MSET [s3, a1, s1]
    C.BSTART.STD FALL
    ldi [s3, 0], ->a3
    ldi [a6, 0], ->a2
    C.BSTOP
    MSET [a7, a5, s4]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    C.BSTOP
    MSET [a7, a5, s1]
    MCOPY [s3, s2, s4]
  expect: {a0: 0x177bc213cc000000, a1: 0x95c9debde6aa888e, a2: 0, a3: 0x8e8e8e8e8e8e8e8e, a4: 0, a5: 0x78dde6e5fd29f091, x3: 0xae349d00a78e1c5, memory: {0x430: 9191919191919191 9191919191919191 (00)*27}}
- name: transfers 27
  given:
    a0: 0xd6e3473ef190d973
    a1: 0xab06ec1dc0
    a2: 0x59010
    a3: -205
    a4: -56
    a5: 77
    a6: 0x448
    a7: 0xc40
    s0: 27
    s1: 0x9e3779b97f4a7c15
    s2: 8
    s3: 0x840
    memory: {0x430: 827e1ad4242f0270 431c13c563298d59 c0e796d70df7682a 4745061b94b8f3a3 4ed8e09ac914afa6 a8e112554161ec71}
    tiles:
      N#1: U32 | 3 57 | 18 52
      N#2: U32 | 28 40 | 51 5
  run: |
    C.BSTART.STD FALL
    lwi [a6, 1], ->a3
    ldi [a6, 2], ->a0
    C.BSTOP
    (MCOPY [a7, a6, s0])*2
    C.BSTART.STD FALL
    lwi [a6, 1], ->a2
    ldi [a6, 0], ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    lwi [a6, 0], ->a3
    C.BSTOP
    MCOPY [a7, a6, s0]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a1
    ldi [a6, 0], ->a2
    C.BSTOP
    MCOPY [a7, a6, s0]
    C.BSTART.STD FALL
    lwi [a6, 1], ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ldi [a6, 0], ->a4
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    lwi [a6, 1], ->a0
    lwi [a6, 1], ->a1
    lwi [a6, 1], ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    C.BSTOP
    MCOPY [s3, a6, s2]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a1
    ldi [a6, 2], ->a2
    C.BSTOP
    MCOPY [s3, a6, s2]
    (MCOPY [s3, a6, s0])*2
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    C.BSTOP
  expect:
    a0: 0xffffffffa3f3b894
    a1: 0x71ec61415512e1a8
    a2: 0x71ec61415512e1a8
    a3: 0xffffffffa3f3b894
    a4: 0xa3f3b8941b064547
    a5: 0xdaa66d2c7ddf748c
    x3: 0xcfb3ec3cedf52be4
    memory: {0x840: 4745061b94b8f3a3 4ed8e09ac914afa6 a8e112554161ec71, 0xc40: 4745061b94b8f3a3 4ed8e09ac914afa6 a8e112554161ec71}
    tiles:
      U#1: U32 | 0x1b064547 0xa3f3b894 | 0x9ae0d84e 0xa6af14c9
- name: transfers 28
  given:
    a0: 0x7d771178629533ab
    a1: 0xac5cfcf340
    a2: 0xb8be0
    a3: 0xfffffffffffffe16
    a4: -24
    a5: 0x9c
    a6: 0x840
    a7: 0x430
    s0: 0x440
    s1: 0xc40
    s2: 0x448
    s3: 8
    s4: 0x9e3779b97f4a7c15
    memory: {0x430: 6148a00b7c9c4925 50b9302ff16f9f2d f78dc6e6d797f573 dc245bed6646b7e2 03444bcd9ebe4118 a9f4ebb85cc9dd1b}
    tiles:
      N#1: U32 | 4 30 | 26 27
      N#2: U32 | 59 56 | 43 4
  run: |
    C.BSTART.STD FALL
    dma [a6], a7
    sdi zero, [s0, 0]
    dma [s1], s0
    ldi [a7, 2], ->a4
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s2, s3; B.IOT N#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    sdi zero, [s2, 0]
    ldi [s0, 0], ->a2
    sdi zero, [s2, 0]
    dma [a6], a7
    dma [a6], s2
    sdi zero, [a7, 0]
    sdi zero, [s0, 0]
    ldi [s0, 0], ->a3
    ldi [s0, 0], ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    sdi zero, [a7, 0]
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s3; B.IOT N#2, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [s0, 0], ->a3
    dma [s1], a7
    dma [s1], s2
    ldi [s2, 0], ->a0
    dma [s1], s0
    ldi [s2, 2], ->a4
    sdi zero, [a7, 0]
    ldi [s2, 0], ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s4, ->a5
    C.BSTOP
  expect: {a0: 0, a2: 0, a3: 0, a4: 0, a5: 0x3c6ef372fe94f8c6, memory: {0x430: (00)*48}}
- name: tiles 1
  given: {a0: 0xbb9ec135c1ab5e31, a1: 0x62580abad1, a2: 0xb66b, a3: 0x5ab, a4: 0xa6, a5: 0x96, a6: 27, tiles: {N#1: U32 | 55 6 | 26 43, N#2: U32 | 27 41 | 39 50}}
  run: |
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111, <last>, ->M<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, U#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, M#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, U#2, mask=1111, <last>, ->M<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#3, N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, U#4, mask=1111, <last>, ->T<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, U#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#3, T#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT T#3, mask=1111, <last>, ->U<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT U#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#4, T#4, mask=1111, <last>, ->T<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#5, T#5, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, T#5, mask=1111, <last>, ->M<128B>; C.BSTOP
  expect:
    tiles:
      T#1: U32 | 0xfffffff9 36 | 4 55
      T#2: &tile5 U32 | 0xffffffe5 0xffffffd9 | 0xffffffd7 0xffffffce
      T#3: U32 | 0xfffffff9 28 | 120 55
      T#4: U32 | 0 0 | 0 0
      T#5: U32 | 0 0 | 0 0
      U#1: U32 | 28 0xfffffff3 | 0xffffffdd 0xfffffff9
      U#2: U32 | 28 0xffffffc5 | 0xffffffaf 0xfffffff9
      U#3: U32 | 55 40 | 52 43
      U#4: U32 | 0xffffffe5 0xffffffd7 | 0xffffffd9 0xffffffce
      U#5: U32 | 0xfffffff9 120 | 28 55
      M#1: U32 | 28 0xffffffdd | 0xfffffff3 0xfffffff9
      M#2: U32 | 0 46 | 46 0
      M#3: U32 | 0 0 | 0 0
      M#4: U32 | 0 0xfffffff2 | 0xfffffff4 0xffffffe9
      M#5: U32 | 0 0 | 0 0
      M#6: *tile5
- name: tiles 2
  given:
    a0: 0x1466916dfcdbb048
    a1: 0xfffffff589e4cba4
    a2: 0xfffffffffffec26e
    a3: 0x6a8
    a4: 0x94
    a5: 23
    a6: 0x430
    a7: 16
    s0: 0x448
    s1: 8
    s2: 0x440
    memory: {0x430: 84b8a79aea7a0c10 3b05bc2fcf168a95 50dabbd46eb4801a c7c2b5aa86dbfa5f dd65ccee41269ff1 52113531b342cda0}
    tiles:
      N#1: U32 | 48 22 | 29 19
      N#2: U32 | 12 19 | 43 59
  run: |
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111, <last>, ->U<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, T#1, mask=1111, <last>, ->M<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT M#1, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT M#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s2, a7; B.IOT M#1, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT T#1, mask=1111, <last>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, mask=1111, <last>, ->T<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT T#3, M#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s2, a7; B.IOT M#1, mask=1111, <last>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT T#4, mask=1111, <last>
  expect:
    memory: {0x430: 7ac2feff81c2feff 99c2feffa9c2feff 7ac2feff81c2feff 6ec2feff6ec2feff 99c2feffa9c2feff}
    tiles:
      T#1: U32 | 0xfffec26e*2 | 0xfffec26e*2
      T#2: &tile6 U32 | 0xffffffc3 0xffffffd6 | 0xffffffb7 0xffffffb1
      T#3: U32 | 60 41 | 72 78
      T#4: U32 | 47 21 | 28 18
      U#1: U32 | 60 41 | 72 78
      M#1: U32 | 0xfffec27a 0xfffec281 | 0xfffec299 0xfffec2a9
      M#2: *tile6
      M#3: U32 | 0xfffffff3 0xffffffec | 0xffffffd4 0xffffffc4
      M#4: U32 | 0xfcdbb048*2 | 0xfcdbb048*2
- name: tiles 3
  given:
    a0: 0xff744d63e7ebb43c
    a1: 0xffffffd242b1ae92
    a2: 0x583eb
    a3: 0x5a9
    a4: 0xb6
    a5: 90
    a6: 0x438
    a7: 8
    s0: 16
    s1: 0x9e3779b97f4a7c15
    memory: {0x430: b4db8940f0d04474 0ab8044d6ddacfb7 9fea4b3b0f49a698 969a39b1471dddc0 7afe9ecb865e523d b9f562802e081fc5}
    tiles:
      N#1: U32 | 46 30 | 12 4
      N#2: U32 | 13 34 | 59 21
  run: |
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#1, mask=1111, <last>, ->T<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a2
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    (BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>)*2
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, M#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT T#3, mask=1111, <last>, ->M<128B>
  expect:
    a0: 0xb7cfda6d4d04b80a
    a2: 0xb7cfda6d4d04b80a
    a4: 0xb7cfda6d4d04b80a
    a5: 0x9e3779b97f4a7c6f
    x3: 0x276f8f47e70e281e
    tiles:
      T#1: U32 | 0xffffffdf 4 | 47 17
      T#2: &tile7 U32 | 0x4d04b80a 0xb7cfda6d | 0x3b4bea9f 0x98a6490f
      T#3: *tile7
      U#1: *tile7
      U#2: U32 | 0x4d04b80a 0xb7cfda6d | 0xb1399a96 0xc0dd1d47
      M#1: U32 | 0 0 | 0 0
      M#2: *tile7
      M#3: *tile7
      M#4: *tile7
      M#5: U32 | 0xb2fb4803 0x483025b5 | 0xc4b4159c 0x6759b706
- name: tiles 4
  given:
    a0: 0x956b3df4ef60b9d6
    a1: 0x59782fa8b7
    a2: 0xffffffffffff6c60
    a3: -126
    a4: 0xa0
    a5: 0xdc
    a6: 27
    a7: 0x438
    s0: 0x448
    s1: 8
    s2: 0x9e3779b97f4a7c15
    memory: {0x430: f49a652a270acfef 3cf57625ccb3aefd 4a0993ec5a5c75b1 78720507fb542882 64838ec4310d7c37 94e90241a05633b7}
    tiles:
      N#1: U32 | 5 59 | 39 32
      N#2: U32 | 26 55 | 9 27
  run: |
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->M<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT M#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a7, 0], ->a1
    ldi [a7, 0], ->a3
    ldi [s0, 0], ->a0
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR s1; B.IOT M#1, mask=1111, <last>, ->T<128B>
    C.BSTART.STD FALL
    ldi [s0, 0], ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT M#3, T#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, N#1, mask=1111, <last>, ->T<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR s1; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s0, 0], ->a0
    ldi [s0, 0], ->a4
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, U#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT M#4, mask=1111, <last>, ->U<128B>
  expect:
    a0: 0x822854fb07057278
    a1: 0xfdaeb3cc2576f53c
    a2: 0x822854fb07057278
    a3: 0xfdaeb3cc2576f53c
    a4: 0x822854fb07057278
    a5: 0x9e3779b97f4a7cf1
    x3: 0xffae118e58f8cf68
    tiles:
      T#1: U32 | 0xffffffed 0xffffffd0 | 0xfffffffe 0xffffffec
      T#2: U32 | 39 93 | 73 66
      T#3: U32 | 44 152 | 112 98
      U#1: U32 | 52 160 | 120 106
      M#1: U32 | 0xffffffe5 0xffffffc8 | 0xfffffff6 0xffffffe4
      M#2: U32 | 31 114 | 48 59
      M#3: U32 | 58 141 | 75 86
      M#4: U32 | 78 186 | 146 132
      M#5: U32 | 104 320 | 240 212
- name: tiles 5
  given:
    a0: 0xa6cdfaee3a7ee1b6
    a1: 0x513c48b1d0
    a2: 0x8eeaa
    a3: 0x4dc
    a4: -64
    a5: 48
    a6: 0x430
    a7: 8
    s0: 0x448
    s1: 16
    memory: {0x430: 21b0fcf7d45058ff b65770d16068c4f1 40bfd8d35db1e781 6eef6da0d220fee8 485163e4391a7799 65be8a8baea235aa}
    tiles:
      N#1: U32 | 47 35 | 29 7
      N#2: U32 | 47 44 | 39 21
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT M#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT M#2, mask=1111, <last>, ->T<128B>
    (BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT M#2, mask=1111, <last>, ->M<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a4; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT M#5, mask=1111, <last>, ->M<128B>
    (BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#6, mask=1111, <last>, ->T<128B>)*2
    C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
  expect:
    tiles:
      T#1: U32 | 47 39 | 44 21
      T#2: U32 | 0xffffffc0*2 | 0xffffffc0*2
      T#3: U32 | 0xffffffc0*2 | 0xffffffc0*2
      U#1: U32 | 47 39 | 44 21
      U#2: U32 | 47 39 | 44 21
      U#3: &tile8 U32 | 0xa06def6e 0xe8fe20d2 | 0x8b8abe65 0xaa35a2ae
      U#4: *tile8
      U#5: U32 | 0x3a7ee1b6*2 | 0x3a7ee1b6*2
      M#1: U32 | 0xf7fcb021 0xff5850d4 | 0xd17057b6 0xf1c46860
      M#2: U32 | 47 39 | 44 21
      M#3: U32 | 0x3a7ee1b6*2 | 0x3a7ee1b6*2
      M#4: U32 | 47 39 | 44 21
      M#5: U32 | 47 44 | 39 21
      M#6: U32 | 0xffffffc0*2 | 0xffffffc0*2
      M#7: U32 | 47 44 | 39 21
      M#8: U32 | 0xa06def6e 0xe8fe20d2 | 0xe4635148 0x99771a39
- name: tiles 6
  given:
    a0: 0xe054feeea79e756a
    a1: 0xb3aa92756b
    a2: 0xb448d
    a3: 0x39b
    a4: 2
    a5: 0xa4
    a6: 0x440
    a7: 16
    s0: 8
    s1: 0x438
    memory: {0x430: 9cb4cce9f20d14af c2709dae25b74d3b 2a7a973f31065a17 4b662913e8052e43 50036fe4d3cd72a2 93a665ffb2730209}
    tiles:
      N#1: U32 | 40 28 | 19 45
      N#2: U32 | 18 25 | 46 53
  run: |
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#1, mask=1111, <last>, ->M<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT M#1, mask=1111, <last>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, mask=1111, <last>, ->U<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT N#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, a7; B.IOT M#1, mask=1111, <last>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111, <last>, ->M<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, s0; B.IOT U#1, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT U#1, mask=1111, <last>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, mask=1111, <last>, ->U<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, mask=1111, <last>, ->T<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#3, mask=1111, <last>, ->M<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, mask=1111, <last>, ->T<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, mask=1111, <last>, ->T<128B>
  expect:
    memory: {0x438: 3a0000003d000000 3a0000003d000000 0500000018000000 3d00000018000000}
    tiles:
      T#1: U32 | 58 61 | 5 24
      T#2: U32 | 0xffffffc5 0xffffffc2 | 0xfffffffa 0xffffffe7
      T#3: U32 | 58 61 | 5 24
      U#1: U32 | 58 61 | 5 24
      U#2: U32 | 58 61 | 5 24
      U#3: U32 | 0xffffffc5 0xfffffffa | 0xffffffc2 0xffffffe7
      M#1: U32 | 58 5 | 61 24
      M#2: U32 | 58 5 | 61 24
      M#3: U32 | 58 5 | 61 24
      M#4: U32 | 58 61 | 5 24
- name: tiles 7
  given:
    a0: 0x94dc2212451af7a1
    a1: 0xffffffee5fce3d5a
    a2: 0x82ab
    a3: 0xa9b
    a4: -64
    a5: 0xa3
    a6: 0x440
    a7: 8
    s0: 27
    s1: 16
    s2: 0x448
    memory: {0x430: aa521e0420fd4511 53a1c52393c46f8f 4bf5a75bfc8bb5c2 c06a9e1acc02670d a5f644bb13e32763 542a854fa4f948d0}
    tiles:
      N#1: U32 | 6 23 | 12 9
      N#2: U32 | 16 35 | 22 25
  run: |
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#1, mask=1111, <last>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR s0; B.IOT N#1, mask=1111, <last>, ->U<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, U#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR s0; B.IOT U#1, mask=1111, <last>, ->U<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT M#1, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT M#1, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT U#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s2, a7; B.IOT U#2, mask=1111, <last>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR s0; B.IOT M#1, mask=1111, <last>, ->U<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR s0; B.IOT U#3, mask=1111, <last>, ->M<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, T#1, mask=1111, <last>, ->T<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a7; B.IOT U#3, mask=1111, <last>, ->U<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s2, s1; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s2, a7; B.IOT mask=1111, <last>, ->T<128B>
  expect:
    memory: {0x440: 3c0000004d000000 3c0000004d000000 420000003f000000}
    tiles:
      T#1: U32 | 49 85 | 61 61
      T#2: U32 | 152 224 | 176 176
      U#1: U32 | 33 50 | 39 36
      U#2: U32 | 60 77 | 66 63
      U#3: U32 | 76 112 | 88 88
      U#4: U32 | 84 120 | 96 96
      M#1: U32 | 49 85 | 61 61
      M#2: U32 | 103 139 | 115 115
      M#3: U32 | 60 77 | 0x4f852a54 0xd048f9a4
      M#4: U32 | 55 108 | 73 70
- name: tiles 8
  given:
    a0: 0x6b59872b6b8fbf37
    a1: 0xbb78304a90
    a2: 0xa2f49
    a3: 0x52d
    a4: 108
    a5: 0xb4
    a6: 0x438
    a7: 0x448
    s0: 0x430
    s1: 0x9e3779b97f4a7c15
    memory: {0x430: 25246ad4d1beecbc 43fb9ca592df2246 850bf4404defe47a e03cbb331edde25e 05fa912a48cda327 69a0541fe80cbf1a}
    tiles:
      N#1: U32 | 20 19 | 28 55
      N#2: U32 | 51 42 | 56 2
  run: |
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    ldi [a7, 0], ->a0
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>
    C.BSTART.STD FALL
    ldi [a7, 0], ->a3
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    ldi [s0, 0], ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT U#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, M#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT U#4, mask=1111, <last>, ->T<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, T#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, T#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s0, 0], ->a0
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
  expect:
    a0: 0xbcecbed1d46a2425
    a1: 0xbcecbed1d46a2425
    a2: 0x4622df92a59cfb43
    a3: 0x5ee2dd1e33bb3ce0
    a5: 0x9e3779b97f4a7cc9
    x3: 0xc0d558a0e17d9928
    tiles:
      T#1: U32 | 31 23 | 28 0xffffffcb
      T#2: U32 | 39 57 | 36 53
      T#3: U32 | 0xffffffed 0xffffffda | 0xfffffff8 2
      U#1: U32 | 20 19 | 28 55
      U#2: U32 | 51 42 | 56 2
      U#3: U32 | 0 0 | 0 0
      U#4: U32 | 39 57 | 36 53
      M#1: U32 | 20 19 | 28 55
      M#2: U32 | 20 19 | 28 55
      M#3: U32 | 50 61 | 36 0xffffffc9
      M#4: U32 | 0 0 | 0 0
- name: tiles 9
  given:
    a0: 0x7a02745963e1bc84
    a1: 0xfffffffb6b651a8b
    a2: 0x50ed4
    a3: 0x5eb
    a4: -25
    a5: 0x88
    a6: 0x430
    a7: 16
    s0: 0x440
    memory: {0x430: 1c66679fd8113888 2aa013e485311dc2 55fc97f0ff74c7c1 515aeed58f6adcbc e26d8e3ec9f7066b 261febcc9452f437}
    tiles:
      N#1: U32 | 31 46 | 37 52
      N#2: U32 | 45 24 | 47 32
  run: |
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->M<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, mask=1111, <last>, ->T<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a2; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, M#3, mask=1111, <last>, ->M<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, mask=1111, <last>, ->U<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT M#5, M#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a5; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#6, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#5, U#5, mask=1111, <last>, ->U<128B>
  expect:
    tiles:
      T#1: U32 | 45 24 | 47 32
      T#2: U32 | 136 136 | 136 136
      T#3: U32 | 0xffffff77*2 | 0xffffff77*2
      U#1: U32 | 62 92 | 74 104
      U#2: U32 | 62 92 | 74 104
      U#3: U32 | 663014 663044 | 663026 663056
      U#4: U32 | 136 136 | 136 136
      U#5: U32 | 0xf097fc55 0xc1c774ff | 0x3e8e6de2 0x6b06f7c9
      U#6: U32 | 0xffffff77*2 | 0xffffff77*2
      M#1: U32 | 0xffffffd2 0xffffffe7 | 0xffffffd0 0xffffffdf
      M#2: U32 | 0xffffffc1 0xffffffa3 | 0xffffffb5 0xffffff97
      M#3: U32 (| 331476 331476)*2
      M#4: U32 | 0x9f67661c 0x883811d8 | 0xf097fc55 0xc1c774ff
      M#5: U32 | 331507 331522 | 331513 331528
      M#6: U32 | 136 136 | 136 136
- name: tiles 10
  given:
    a0: 0xf0d48be1aad153a3
    a1: 0x5a2b2dbc5c
    a2: 0xaa330
    a3: 0xfffffffffffffd76
    a4: -50
    a5: 0xb2
    a6: 0x430
    a7: 8
    s0: 16
    memory: {0x430: afe467791e2d2af7 c8f1c202ab13f388 45288db18917550c f6a6e80e443e4990 ff0ad641e7c35acd 18650358f26d7787}
    tiles:
      N#1: U32 | 4 22 | 38 33
      N#2: U32 | 36 32 | 28 45
  run: |
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, U#1, mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, U#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, mask=1111, <last>, ->M<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, M#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT T#1, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT U#3, mask=1111, <last>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, mask=1111, <last>, ->T<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#5, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT T#3, mask=1111, <last>, ->T<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, T#5, mask=1111, <last>, ->U<128B>
  expect:
    memory: {0x430: 240000001c000000 0000000000000000 200000002d000000}
    tiles:
      T#1: U32 | 0 0 | 0 0
      T#2: U32 | 0 0 | 0 0
      T#3: U32 | 32 54 | 58 12
      T#4: U32 | 0 0 | 0 0
      T#5: U32 | 32 54 | 58 12
      U#1: U32 | 4 38 | 22 33
      U#2: U32 | 32 58 | 54 12
      U#3: U32 | 36 28 | 32 45
      U#4: U32 | 0 0 | 0 0
      U#5: U32 | 0 0 | 0 0
      M#1: U32 | 36 28 | 32 45
      M#2: U32 | 32 54 | 58 12
      M#3: U32 | 36 32 | 28 45
- name: tiles 11
  given:
    a0: 0x86af58909e6a04e
    a1: 0x15f99cf2fb
    a2: 0x6b2e3
    a3: 0xfffffffffffffe05
    a4: 0xa2
    a5: 0xad
    a6: 0x440
    a7: 8
    s0: 0x9e3779b97f4a7c15
    memory: {0x430: 2fba3addcc1f63e0 0713286f5961bd2e ae3b6d85b8182994 3471ffedd0769573 a32c6a8e3d5ba50e 3ce7c133f6adac8c}
    tiles:
      N#1: U32 | 57 3 | 23 24
      N#2: U32 | 55 3 | 16 21
  run: |
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#2, mask=1111, <last>, ->M<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a3; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, N#2, mask=1111, <last>, ->U<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a7; B.IOT U#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a1
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a4; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, U#5, mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a7; B.IOT U#4, mask=1111, <last>, ->M<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a5; B.IOT mask=1111, <last>, ->U<128B>
  expect:
    a0: 0x942918b8856d3bae
    a1: 0x942918b8856d3bae
    a2: 0x942918b8856d3bae
    a4: 0x942918b8856d3bae
    a5: 0x9e3779b97f4a7cc2
    x3: 0x50a462e215b4eeb8
    tiles:
      T#1: U32 | 0xfffffe05*2 | 0xfffffe05*2
      U#1: U32 | 0xfffffe05*2 | 0xfffffe05*2
      U#2: U32 | 0xffffffc9 0xfffffffd | 0xfffffff0 0xffffffeb
      U#3: U32 | 0 0 | 0 0
      U#4: U32 | 0x856d3bae*2 | 0x856d3bae*2
      U#5: U32 (| 439011 439011)*2
      U#6: U32 | 0xfff94d1d*2 | 0xfff94d1d*2
      M#1: U32 | 0 0 | 0 0
      M#2: U32 | 0xfffffe0d*2 | 0xfffffe0d*2
      M#3: U32 | 0xfffffe0d*2 | 0xfffffe0d*2
      M#4: U32 | 0x856d3bb6*2 | 0x856d3bb6*2
- name: tiles 12
  given:
    a0: 0xd71f89e9fea0293b
    a1: 0x4a7a2cc547
    a2: 0x4bf6e
    a3: -188
    a4: 52
    a5: 114
    a6: 0x448
    a7: 16
    s0: 0x438
    memory: {0x430: 709ce1b08504d325 23e0052934828f38 7ca13f93f7149051 54e4245e9248509f afd539b49619edf3 f2f9498eebda5776}
    tiles:
      N#1: U32 | 16 6 | 59 32
      N#2: U32 | 59 43 | 16 49
  run: |
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, N#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT M#1, mask=1111, <last>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, M#1, mask=1111, <last>, ->T<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#5, U#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a4; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, mask=1111, <last>, ->T<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT T#2, mask=1111, <last>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, mask=1111, <last>, ->T<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#7, mask=1111, <last>, ->T<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a3; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
  expect:
    memory: {0x438: 47c52c7a47c52c7a, 0x448: 47c52c7a47c52c7a, 0x458: 57c52c7a76c52c7a}
    tiles:
      T#1: U32 | 0xffffffff*2 | 0xffffffff*2
      T#2: U32 | 0x7a2cc547*2 | 0x7a2cc547*2
      T#3: U32 | 0x85d33ab8*2 | 0x85d33ab8*2
      T#4: U32 | 0x015fd6c4*2 | 0x015fd6c4*2
      U#1: U32 | 0x7a2cc547*2 | 0x7a2cc547*2
      U#2: U32 | 0x7a2cc547*2 | 0x7a2cc547*2
      U#3: U32 | 0x85d33a83 0x85d33a93 | 0x85d33aa8 0x85d33a89
      U#4: &tile9 U32 | 0x7a2cc57c 0x7a2cc56c | 0x7a2cc557 0x7a2cc576
      U#5: U32 | 0xffffffc4 0xffffffd4 | 0xffffffef 0xffffffce
      U#6: U32 | 52 52 | 52 52
      U#7: U32 | 0xfea0293b*2 | 0xfea0293b*2
      M#1: *tile9
      M#2: U32 | 0x85d33ab8*2 | 0x85d33ab8*2
      M#3: U32 | 0xffffff44*2 | 0xffffff44*2
- name: tiles 13
  given:
    a0: 0x488277380da1413b
    a1: 0x77b83ed445
    a2: 0xffffffffffff1adc
    a3: 0xfffffffffffffc26
    a4: 56
    a5: 35
    a6: 0x430
    a7: 16
    s0: 0x448
    s1: 8
    s2: 27
    s3: 0x438
    memory: {0x430: a8929a8b401450cc e189ba5f56832524 0891a927b2fc2a6e ed82a6991a0d8f2b b6a2cb84768c6b05 1372c5066f48de2e}
    tiles:
      N#1: U32 | 59 26 | 35 33
      N#2: U32 | 41 3 | 47 5
  run: |
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR s2; B.IOT M#2, mask=1111, <last>, ->T<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT T#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, M#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT M#4, mask=1111, <last>, ->U<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT U#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR s1; B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#6, U#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s3, a7; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, T#3, mask=1111, <last>, ->T<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT T#3, mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    tiles:
      T#1: &tile10 U32 | 0x99a68308 0x2b8f0d35 | 0x84cba2d1 0x056b8c91
      T#2: U32 | 59 26 | 35 33
      T#3: &tile11 U32 | 0x5fba89e1 0x24258356 | 0x99a682ed 0x2b8f0d1a
      T#4: U32 | 0x39ebf927 0x076989df | 0xeb251fe4 0xd9dc7f77
      T#5: *tile11
      U#1: U32 | 41 3 | 47 5
      U#2: *tile10
      U#3: *tile10
      U#4: U32 | 0x99a68310 0x2b8f0d3d | 0x84cba2d9 0x056b8c99
      U#5: U32 | 0xf1f40fa0 0xa0c1070b | 0xdaeee710 0x1eb9f6c5
      M#1: &tile12 U32 | 0x8b9a92a8 0xcc501440 | 0x27a99108 0x6e2afcb2
      M#2: U32 | 0x99a682ed 0x2b8f0d1a | 0x84cba2b6 0x056b8c76
      M#3: *tile12
      M#4: *tile10
      M#5: U32 | 0 0 | 0 0
      M#6: U32 | 0x8b9a92a8 0xcc501440 | 0x5fba89e1 0x24258356
- name: tiles 14
  given:
    a0: 0x5f5561f9ae592d
    a1: 0x57860191e6
    a2: 0xfffffffffffd510a
    a3: 0x4cc
    a4: 77
    a5: 0xb7
    a6: 0x440
    a7: 0x430
    memory: {0x430: ffb73634fed1c04e ea60bf8185617a12 549017fa4b5f38b4 65c2fd58e0e2106a 8ae5acb9fc6e30ee 41a364ae4fbe180e}
    tiles:
      N#1: U32 | 2 19 | 34 9
      N#2: U32 | 9 13 | 34 47
  run: |
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, N#2, mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    ldi [a7, 0], ->a4
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, N#2, mask=1111, <last>, ->U<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, mask=1111, <last>, ->M<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, mask=1111, <last>, ->T<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, M#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, mask=1111, <last>, ->M<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, M#2, mask=1111, <last>, ->T<128B>
    C.BSTART.STD FALL
    ldi [a7, 0], ->a2
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, T#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT M#3, U#1, mask=1111, <last>, ->M<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT T#3, M#4, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, mask=1111, <last>, ->U<128B>; C.BSTOP
  expect:
    a0: 0xb4385f4bfa179054
    a2: 0x4ec0d1fe3436b7ff
    a4: 0x4ec0d1fe3436b7ff
    tiles:
      T#1: U32 | 18 26 | 68 94
      T#2: U32 | 27 102 | 39 141
      T#3: U32 | 130 514 | 250 676
      T#4: U32 | 166 650 | 302 864
      T#5: U32 | 222 678 | 609 1155
      U#1: U32 | 27 39 | 102 141
      U#2: U32 | 36 52 | 136 188
      U#3: U32 | 38 155 | 86 197
      U#4: U32 | 27 102 | 39 141
      M#1: U32 | 36 136 | 52 188
      M#2: U32 | 65 257 | 125 338
      M#3: U32 | 65 125 | 257 338
      M#4: U32 | 92 164 | 359 479
- name: tiles 15
  given:
    a0: 0x257b1a292eef1dd0
    a1: 0x6b71473651
    a2: 0x1059
    a3: 0xfffffffffffffcad
    a4: -13
    a5: 87
    a6: 0x448
    a7: 8
    s0: 0x430
    s1: 0x440
    s2: 16
    memory: {0x430: 78d823d3bcf75a5b f4beb81b84454cc9 5d18c716ee17d575 883579bb90a267dc e0ac133a2b664a0a 6d46d00cca8f9382}
    tiles:
      N#1: U32 | 49 17 | 5 37
      N#2: U32 | 38 5 | 57 40
  run: |
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT N#2, mask=1111, <last>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT U#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, U#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT M#2, mask=1111, <last>, ->T<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, N#1, mask=1111, <last>, ->T<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->M<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT T#3, mask=1111, <last>, ->M<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#3, mask=1111, <last>, ->T<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT M#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#4, U#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, T#5, mask=1111, <last>, ->U<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, mask=1111, <last>, ->U<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, s2; B.IOT U#3, mask=1111, <last>
  expect:
    memory: {0x430: 2600000005000000 3900000028000000, 0x448: 2600000005000000 3900000028000000}
    tiles:
      T#1: U32 | 0 0 | 0 0
      T#2: U32 | 0 0 | 0 0
      T#3: U32 | 0xffffffcf 0xffffffef | 0xfffffffb 0xffffffdb
      T#4: U32 | 38 5 | 57 40
      T#5: U32 | 38 57 | 5 40
      U#1: U32 | 0 0 | 0 0
      U#2: &tile13 U32 | 0xffffffcf 0xfffffffb | 0xffffffef 0xffffffdb
      U#3: U32 | 0xffffffa9 0xffffffc2 | 0xffffffea 0xffffffb3
      U#4: U32 | 49 5 | 17 37
      M#1: U32 | 38 5 | 57 40
      M#2: U32 | 0 0 | 0 0
      M#3: U32 | 38 57 | 5 40
      M#4: *tile13
- name: tiles 16
  given:
    a0: 0x4f45c35c77690d4
    a1: 0x782a08345a
    a2: 0x26952
    a3: -47
    a4: 70
    a5: 29
    a6: 0x438
    a7: 0x430
    s0: 8
    s1: 16
    memory: {0x430: fa8a81f1e9082207 142eb4c273ab1190 7cb5d6af4c5429c9 a7785cfd86cfedcc 269566397298cb8f 1c40b3d75dacda7a}
    tiles:
      N#1: U32 | 25 3 | 16 44
      N#2: U32 | 4 30 | 16 8
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a1
    (B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP; BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s0)*2
    B.IOT mask=1111, <last>, ->M<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, mask=1111, <last>, ->M<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#5, mask=1111, <last>, ->M<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a4; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a7, 0], ->a4
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s0; B.IOT mask=1111, <last>, ->T<128B>
    C.BSTART.STD FALL
    ldi [a7, 0], ->a2
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#6, mask=1111, <last>, ->T<128B>
  expect:
    a0: 0x9011ab73c2b42e14
    a2: 0x72208e9f1818afa
    a4: 0x72208e9f1818afa
    tiles:
      T#1: U32 | 0xd5f7cba5*2 | 0xd5f7cba5*2
      T#2: &tile14 U32 | 0xf1818afa 0x072208e9 | 0xc2b42e14 0x9011ab73
      U#1: U32 | 0x2a08345a*2 | 0x2a08345a*2
      U#2: *tile14
      U#3: U32 | 0xd5f7cba5*2 | 0xd5f7cba5*2
      U#4: &tile15 U32 | 0xc2b42e14 0x9011ab73 | 0xfd5c78a7 0xccedcf86
      U#5: U32 | 0xf1818afa 0x072208e9 | 0xafd6b57c 0xc929544c
      U#6: U32 | 70 70 | 70 70
      M#1: *tile14
      M#2: U32 | 0x2a08345a*2 | 0x2a08345a*2
      M#3: *tile15
      M#4: U32 | 0x0e7e7505 0xf8ddf716 | 0x50294a83 0x36d6abb3
- name: constant tiles 1
  given: {a0: 0x6f54685d582ecc3c, a1: 0x886618e437, a2: 0xa5bd6, a3: 0x7f6, a4: 26, a5: 32, tiles: {N#1: U32 | 24 55 | 57 16, N#2: U32 | 11 55 | 50 51}}
  run: |
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.SFU TINSERT, U32; C.B.DIMI 0, 0, 2; B.IOT M#1, N#1, mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, N#2, mask=1111, <last>, ->T<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TINSERT, U32; C.B.DIMI 0, 0, 2; B.IOT M#1, T#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TINSERT, U32; C.B.DIMI 0, 0, 2; B.IOT T#3, T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TINSERT, U32; C.B.DIMI 0, 0, 2; B.IOT T#3, T#3, mask=1111, <last>, ->U<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, mask=1111, <last>, ->M<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, U#2, mask=1111, <last>, ->U<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT T#4, mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#3, M#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#5, U#4, mask=1111, <last>, ->U<128B>
  expect:
    tiles:
      T#1: U32 | 19 0 | 11 35
      T#2: U32 | 0 0 | 0 0
      T#3: U32 | 0 0 | 0 0
      T#4: U32 | 0 0 | 0 0
      T#5: U32 | 0 0 | 0 0
      U#1: U32 | 24 55 | 57 16
      U#2: U32 | 0 0 | 0 0
      U#3: U32 | 0 0 | 0 0
      U#4: U32 | 0 0 | 0 0
      U#5: U32 | 0xffffffff*2 | 0xffffffff*2
      M#1: U32 | 0 0 | 0 0
      M#2: U32 | 24 55 | 57 16
      M#3: U32 | 0xffffffff*2 | 0xffffffff*2
- name: constant tiles 2
  given: {a0: 0x5b38d60d4f8f9245, a1: 0x4854e5c3a5, a2: 0x52f71, a3: 0xe0, a4: 0x97, a5: 0xb3, tiles: {N#1: U32 | 21 54 | 52 17, N#2: U32 | 34 33 | 21 26}}
  run: |
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TINSERT, U32; C.B.DIMI 0, 0, 2; B.IOT U#1, T#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, U#2, mask=1111, <last>, ->M<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT M#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#3, M#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, U#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#5, M#5, mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    tiles:
      T#1: U32 | 0 0 | 0 0
      T#2: U32 | 1 1 | 1 1
      T#3: U32 | 0 0 | 0 0
      T#4: U32 | 0 0 | 0 0
      U#1: U32 | 0 0 | 0 0
      U#2: U32 | 0 0 | 0 0
      U#3: U32 | 0xffffffff*2 | 0xffffffff*2
      U#4: U32 | 0 0 | 0 0
      U#5: U32 | 0 0 | 0 0
      M#1: U32 | 0 0 | 0 0
      M#2: U32 | 0 0 | 0 0
      M#3: U32 | 0 0 | 0 0
      M#4: U32 | 0xffffffff*2 | 0xffffffff*2
      M#5: U32 | 0xffffffff*2 | 0xffffffff*2
- name: constant tiles 3
  given:
    a0: 0xf3be293c7f8b4f6
    a1: 0x3584281252
    a2: 0xb845f
    a3: 0xfffffffffffffdfb
    a4: 65
    a5: 0xd4
    a6: 0x448
    a7: 8
    s0: 16
    s1: 0x430
    memory: {0x430: 266f3cf07ee5968f 25ffa8b0033fba02 66a6f15558aed544 4abed6368c8a06ad c1f66de3511f7980 359eb27274335383}
    tiles:
      N#1: U32 | 20 11 | 51 38
      N#2: U32 | 16 24 | 41 58
  run: |
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->U<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT U#2, mask=1111, <last>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TINSERT, U32; C.B.DIMI 0, 0, 2; B.IOT U#1, U#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT T#1, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT U#3, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, a7; B.IOT U#3, mask=1111, <last>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, a7; B.IOT M#1, mask=1111, <last>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT T#2, mask=1111, <last>; C.BSTOP
  expect:
    memory: {0x430: ebfffffff4ffffff ccffffffd9ffffff, 0x448: 1000000018000000 290000003a000000 0000000000000000}
    tiles:
      T#1: U32 | 0 0 | 0 0
      T#2: U32 | 16 24 | 41 58
      U#1: &tile16 U32 | 0xffffffef 0xffffffe7 | 0xffffffd6 0xffffffc5
      U#2: U32 | 0 0 | 0 0
      U#3: *tile16
      M#1: U32 | 0xffffffeb 0xfffffff4 | 0xffffffcc 0xffffffd9
      M#2: U32 | 20 11 | 51 38
- name: constant tiles 4
  given: {a0: 0xbcd40daec67e898b, a1: 0x655a1daf4d, a2: 0xb8b40, a3: 0xfffffffffffffcf6, a4: 66, a5: 0x9b, tiles: {N#1: U32 | 48 14 | 25 57, N#2: U32 | 42 51 | 28 46}}
  run: |
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, T#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, M#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, mask=1111, <last>, ->U<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, N#2, mask=1111, <last>, ->T<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, mask=1111, <last>, ->U<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, U#6, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#6, U#5, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TINSERT, U32; C.B.DIMI 0, 0, 2; B.IOT U#7, M#3, mask=1111, <last>, ->U<128B>; C.BSTOP
  expect:
    tiles:
      T#1: U32 | 0 0 | 0 0
      T#2: U32 | 0xffffffd6 0xffffffcd | 0xffffffe4 0xffffffd2
      T#3: U32 | 0xffffffff*2 | 0xffffffff*2
      U#1: U32 | 0 0 | 0 0
      U#2: U32 | 0 0 | 0 0
      U#3: U32 | 0xffffffff*2 | 0xffffffff*2
      U#4: U32 | 0 0 | 0 0
      U#5: U32 | 0 0 | 0 0
      U#6: U32 | 0xffffffff*2 | 0xffffffff*2
      U#7: U32 | 0xffffffd7 0xffffffce | 0xffffffe5 0xffffffd3
      U#8: U32 | 41 50 | 27 45
      M#1: U32 | 0xffffffcf 0xfffffff1 | 0xffffffe6 0xffffffc6
      M#2: U32 | 0 0 | 0 0
      M#3: U32 | 41 50 | 27 45
- name: many tiles 1
  given: {a0: 0xd16cd48d4d608677, a1: 0x6410096b0e, a2: 0x980fa, a3: 0x3d0, a4: 107, a5: 0x99, a6: 27, a7: 8, tiles: {N#1: U32 | 39 52 | 13 26, N#2: U32 | 27 57 | 4 46}}
  run: |
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, N#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, M#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, U#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT U#1, mask=1111, <last>, ->U<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a7; B.IOT N#1, mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, U#3, mask=1111, <last>, ->T<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a7; B.IOT T#3, mask=1111, <last>, ->T<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, U#4, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#4, U#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#5, T#2, mask=1111, <last>, ->T<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#5, T#6, mask=1111, <last>, ->T<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, T#7, mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#8, U#6, mask=1111, <last>, ->U<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT T#8, mask=1111, <last>, ->M<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, N#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#3, M#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#8, M#4, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#9, U#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#8, T#9, mask=1111, <last>, ->M<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#5, U#9, mask=1111, <last>, ->M<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#9, M#6, mask=1111, <last>, ->U<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT T#6, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#10, M#7, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#7, U#11, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#11, U#7, mask=1111, <last>, ->M<128B>
  expect:
    tiles:
      T#1: U32 | 60 13 | 9 52
      T#2: U32 | 0 0 | 0 0
      T#3: U32 | 0xffffff93 0xffffffdb | 0xffffffd3 0xffffff83
      T#4: U32 | 0xffffff9b 0xffffffe3 | 0xffffffdb 0xffffff8b
      T#5: U32 | 8 8 | 24 56
      T#6: U32 | 95 16 | 44 71
      T#7: U32 | 8 8 | 24 56
      T#8: U32 | 0xffffff55 0xffffffcf | 0xffffffa2 0xffffff62
      T#9: U32 | 0xffffff8b 35 | 0xffffffc1 0xffffffab
      T#10: U32 | 463 60 | 237 2
      U#1: U32 | 60 13 | 9 52
      U#2: U32 | 0xffffffc4 0xfffffff3 | 0xfffffff7 0xffffffcc
      U#3: U32 | 87 40 | 36 79
      U#4: U32 | 47 60 | 21 34
      U#5: U32 | 0xffffffb4 0xffffffdf | 0xffffffce 0xffffffa9
      U#6: U32 | 79 32 | 12 23
      U#7: U32 | 0xffffff1a 0xffffffef | 0xffffffae 0xffffff75
      U#8: &tile17 U32 | 0xffffff70 0xffffffea | 0xffffffbd 0xffffff7d
      U#9: U32 | 0xffffffd7 68 | 0xfffffff3 2
      U#10: U32 | 167 0xffffffae | 78 0xffffff7f
      U#11: U32 | 341 17 | 166 0xffffffa0
      M#1: U32 | 0 0 | 0 0
      M#2: U32 | 0 0 | 0 0
      M#3: *tile17
      M#4: U32 | 0xffffffe5 0xffffffc7 | 0xfffffffc 0xffffffd2
      M#5: U32 | 251 0xffffffc9 | 124 214
      M#6: U32 | 0xffffff2c 0xffffff8d | 0xffffff8f 212
      M#7: U32 | 122 43 | 71 98
      M#8: U32 | 0xffffff25 26 | 0xffffffa1 194
- name: many tiles 2
  given:
    a0: 0x4867809fc81df4da
    a1: 0x9a7c0e5648
    a2: 0x8a969
    a3: 0x57b
    a4: 0x90
    a5: 114
    a6: 0x438
    a7: 8
    s0: 0x448
    s1: 16
    s2: 0x430
    memory: {0x430: 9ece17132a41f9e0 d743fd39e9cd4ad9 2b45f36c9a4d4047 bd4c0b518cd011e2 eb73ca7f25017dc8 78995bc2db240d57}
    tiles:
      N#1: U32 | 9 55 | 36 56
      N#2: U32 | 32 50 | 47 55
  run: |
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT N#1, mask=1111, <last>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT N#2, mask=1111, <last>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, T#1, mask=1111, <last>, ->T<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, T#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, T#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s2, s1; B.IOT M#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT T#3, mask=1111, <last>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, M#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#3, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, M#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#4, M#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#4, M#4, mask=1111, <last>, ->M<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT M#4, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s2, a7; B.IOT M#5, mask=1111, <last>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#4, M#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#5, M#5, mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, M#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, U#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#3, U#4, mask=1111, <last>, ->T<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, T#2, mask=1111, <last>, ->M<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, T#6, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#6, M#6, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, M#7, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#7, U#6, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, U#1, mask=1111, <last>, ->T<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#6, U#6, mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#7, T#7, mask=1111, <last>, ->U<128B>
  expect:
    memory: {0x430: (00)*24 2400000038000000 0000000000000000 2400000038000000}
    tiles:
      T#1: U32 | 0 0 | 0 0
      T#2: U32 | 9 55 | 36 56
      T#3: U32 | 0 0 | 0 0
      T#4: U32 | 9 55 | 36 56
      T#5: U32 | 32 50 | 47 55
      T#6: U32 | 9 55 | 36 56
      T#7: U32 | 0 0 | 0 0
      T#8: U32 | 32 50 | 47 55
      U#1: U32 | 0 0 | 0 0
      U#2: U32 | 0 0 | 0 0
      U#3: U32 | 0 0 | 0 0
      U#4: U32 | 9 55 | 36 56
      U#5: U32 | 0 0 | 0 0
      U#6: U32 | 0 0 | 0 0
      U#7: U32 | 0 0 | 0 0
      M#1: U32 | 0 0 | 0 0
      M#2: U32 | 32 50 | 47 55
      M#3: U32 | 0 0 | 0 0
      M#4: U32 | 9 55 | 36 56
      M#5: U32 | 0 0 | 0 0
      M#6: U32 | 0xfffffff7 0xffffffc9 | 0xffffffdc 0xffffffc8
      M#7: U32 | 0 0 | 0 0
- name: many tiles 3
  given:
    a0: 0xfcdf5389a539dfb
    a1: 0x844debe69e
    a2: 0x6540c
    a3: 0x675
    a4: -52
    a5: 121
    a6: 0x448
    a7: 16
    s0: 0x430
    s1: 0x9e3779b97f4a7c15
    s2: 8
    memory: {0x430: df172a3e3d65f1ef 97bac883bbc3a631 4179c6b9e4d88b1e 140a3abed2361632 3302cc445d68cad7 2db1dd92603bf539}
    tiles:
      N#1: U32 | 17 34 | 31 42
      N#2: U32 | 10 31 | 21 47
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a1
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, N#1, mask=1111, <last>, ->M<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>
    C.BSTART.STD FALL
    ldi [s0, 0], ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#2, mask=1111, <last>, ->M<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, M#2, mask=1111, <last>, ->M<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#3, T#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, M#4, mask=1111, <last>, ->T<128B>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a1
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, M#1, mask=1111, <last>, ->U<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, M#5, mask=1111, <last>, ->T<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, M#6, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#7, T#4, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#5, M#7, mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s0, 0], ->a3
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#5, M#7, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, T#6, mask=1111, <last>, ->T<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#6, U#3, mask=1111, <last>, ->T<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#7, U#4, mask=1111, <last>, ->M<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#8, M#8, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect:
    a0: 0x321636d2be3a0a14
    a1: 0x321636d2be3a0a14
    a2: 0x321636d2be3a0a14
    a3: 0xeff1653d3e2a17df
    a4: 0x321636d2be3a0a14
    a5: 0x9e3779b97f4a7c8e
    x3: 0x863409b578d8361b
    tiles:
      T#1: &tile18 U32 | 0xbe3a0a14 0x321636d2 | 0x92ddb12d 0x39f53b60
      T#2: U32 | 0x838bebe9 0x9bd3927e | 0xda449dc5 0x8c15896a
      T#3: U32 | 0x838bebe3 0x9bd39261 | 0xda449dd0 0x8c158945
      T#4: U32 | 0x41c5f5ec 0xcde9c92e | 0x6d224ed3 0xc60ac4a0
      T#5: U32 | 0xc1d5e827 0x100e9ac1 | 0x463986bf 0xe1742724
      T#6: U32 | 0x41c5ca5c 0x322746d2 | 0x1b1dbe53 0xb9f543a0
      T#7: U32 | 0x7fec2615 0x6609a431 | 0x7cdc5692 0xab83147c
      T#8: U32 | 0x039bde13 0xddf863ef | 0xb35bd592 0xa77eebc4
      T#9: U32 | 0x4565bbc0 0x03b3b77b | 0xca8a9606 0xa69d398e
      U#1: *tile18
      U#2: U32 | 0x3e2a17df 0xeff1653d | 0xb9c67941 0x1e8bd8e4
      U#3: U32 | 0x3e29ec49 0x542ee2e3 | 0x67c1e8c1 0x127657dc
      U#4: U32 | 0xc1b603c2 0x8bc4f7bd | 0x940b1706 0xaaa16246
      U#5: U32 | 0xbe3a0a14 0x321636d2 | 0x44cc0233 0xd7ca685d
      U#6: U32 | 0x3e2a17df 0xeff1653d | 0x83c8ba97 0x31a6c3bb
      M#1: U32 | 0 0 | 0 0
      M#2: U32 | 0 0 | 0 0
      M#3: U32 | 0x41c5f5fd 0xcde9c950 | 0x6d224ef2 0xc60ac4ca
      M#4: U32 | 10 31 | 21 47
      M#5: *tile18
      M#6: *tile18
      M#7: U32 | 0x80101dcb 0xdde753ef | 0x2b1bc86c 0x277ee384
      M#8: U32 | 0xbe362253 0xda44ac74 | 0xe8d13f8c 0x00e1b236
- name: many tiles 4
  given: {a0: 0xb35c7912cea54a55, a1: 0x9c52ff0b98, a2: 0x159f2, a3: 0xe5, a4: 62, a5: 87, tiles: {N#1: U32 | 47 30 | 28 35, N#2: U32 | 57 39 | 30 31}}
  run: |
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#2, mask=1111, <last>, ->M<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, U#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, M#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, U#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, U#3, mask=1111, <last>, ->U<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, U#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#5, U#5, mask=1111, <last>, ->U<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#5, U#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT M#5, M#4, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#6, U#2, mask=1111, <last>, ->M<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#3, M#6, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#6, T#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#6, T#5, mask=1111, <last>, ->M<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#3, T#5, mask=1111, <last>, ->U<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT T#6, M#2, mask=1111, <last>, ->U<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT T#6, U#7, mask=1111, <last>, ->T<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#7, U#7, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#8, T#7, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#10, U#9, mask=1111, <last>, ->U<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#8, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT T#8, U#11, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#9, M#5, mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    tiles:
      T#1: U32 | 0 0 | 0 0
      T#2: U32 | 75 105 | 34 33
      T#3: U32 | 39 0xffffffe5 | 26 29
      T#4: U32 | 0xffffffd9 27 | 0xffffffe6 0xffffffe3
      T#5: U32 | 0xcea54a55*2 | 0xcea54a55*2
      T#6: U32 | 0xcea54a55*2 | 0xcea54a55*2
      T#7: U32 | 0xcea54a55*2 | 0xcea54a55*2
      T#8: U32 | 0xcea54a26 0xcea54a37 | 0xcea54a39 0xcea54a32
      T#9: U32 | 0x9d4a94ed 0x9d4a94da | 0x9d4a94ca 0x9d4a94c5
      U#1: U32 | 114 78 | 60 62
      U#2: U32 | 0 0 | 0 0
      U#3: U32 | 114 78 | 60 62
      U#4: U32 | 228 156 | 120 124
      U#5: &tile19 U32 | 0xffffff8e 0xffffffb2 | 0xffffffc4 0xffffffc2
      U#6: U32 | 0 0 | 0 0
      U#7: U32 | 0 0 | 0 0
      U#8: U32 | 0xcea54a55*2 | 0xcea54a55*2
      U#9: U32 | 0 0 | 0 0
      U#10: U32 | 0 0 | 0 0
      U#11: U32 | 0xcea54a55*2 | 0xcea54a55*2
      U#12: U32 | 0 0 | 0 0
      M#1: U32 | 114 78 | 60 62
      M#2: U32 | 0 0 | 0 0
      M#3: U32 | 0xcea54a55*2 | 0xcea54a55*2
      M#4: U32 | 153 51 | 86 91
      M#5: *tile19
      M#6: U32 | 0 0 | 0 0
      M#7: U32 | 0xcea54a55*2 | 0xcea54a55*2
      M#8: U32 | 0xcea54a55*2 | 0xcea54a55*2
      M#9: U32 | 0x9d4a947b 0x9d4a948c | 0x9d4a948e 0x9d4a9487
- name: many tiles 5
  given: {a0: 0xf5c165c93987b573, a1: 0x9816ee6e4, a2: 0xfffffffffffc683d, a3: -69, a4: 0xad, a5: 0xca, tiles: {N#1: U32 | 18 25 | 28 51, N#2: U32 | 3 48 | 33 18}}
  run: |
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, M#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, M#1, mask=1111, <last>, ->T<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT M#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, mask=1111, <last>, ->T<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT T#1, mask=1111, <last>, ->T<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT M#3, mask=1111, <last>, ->U<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, mask=1111, <last>, ->T<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#4, U#3, mask=1111, <last>, ->U<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT M#4, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT U#4, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT M#4, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT T#6, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, T#6, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#5, T#7, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT U#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#6, M#6, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#7, T#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#7, U#7, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT M#3, mask=1111, <last>, ->M<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#8, M#8, mask=1111, <last>, ->T<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#8, T#9, mask=1111, <last>, ->U<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#7, T#9, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#9, U#9, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
  expect:
    tiles:
      T#1: U32 | 0 0 | 0 0
      T#2: U32 | 0xffffffff*2 | 0xffffffff*2
      T#3: U32 | 0 0 | 0 0
      T#4: U32 | 0xffffffff*2 | 0xffffffff*2
      T#5: U32 | 0 0 | 0 0
      T#6: U32 | 0 0 | 0 0
      T#7: U32 | 0xffffffff*2 | 0xffffffff*2
      T#8: U32 | 0 0 | 0 0
      T#9: U32 | 0xffffffff*2 | 0xffffffff*2
      U#1: &tile20 U32 | 0xffffffed 0xffffffe6 | 0xffffffe3 0xffffffcc
      U#2: U32 | 0 0 | 0 0
      U#3: U32 | 0xffffffff*2 | 0xffffffff*2
      U#4: U32 | 0 0 | 0 0
      U#5: U32 | 0 0 | 0 0
      U#6: U32 | 0 0 | 0 0
      U#7: U32 | 0 0 | 0 0
      U#8: U32 | 3 48 | 33 18
      U#9: U32 | 0 0 | 0 0
      U#10: U32 | 0 0 | 0 0
      U#11: U32 | 0 0 | 0 0
      M#1: *tile20
      M#2: U32 | 0 0 | 0 0
      M#3: U32 | 0 0 | 0 0
      M#4: U32 | 0 0 | 0 0
      M#5: U32 | 0xffffffff*2 | 0xffffffff*2
      M#6: U32 | 0 0 | 0 0
      M#7: U32 | 0 0 | 0 0
      M#8: U32 | 0xffffffff*2 | 0xffffffff*2
      M#9: U32 | 1 1 | 1 1
      M#10: U32 | 1 1 | 1 1
- name: many tiles 6
  given: {a0: 0x88cd3e6d32334cad, a1: 0xa12cea32fc, a2: 0xffffffffffff72bd, a3: 0x16d, a5: 61, tiles: {N#1: U32 | 42 4 | 26 38, N#2: U32 | 23 14 | 59 41}}
  run: |
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#2, mask=1111, <last>, ->M<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, M#1, mask=1111, <last>, ->U<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, M#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, M#1, mask=1111, <last>, ->M<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, M#2, mask=1111, <last>, ->U<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#3, mask=1111, <last>, ->T<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, T#1, mask=1111, <last>, ->T<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, M#5, mask=1111, <last>, ->T<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#4, T#3, mask=1111, <last>, ->T<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#3, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, T#4, mask=1111, <last>, ->U<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, mask=1111, <last>, ->M<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, U#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT M#6, M#7, mask=1111, <last>, ->T<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#6, U#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT T#7, M#5, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT M#8, M#8, mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#8, T#7, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#6, U#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, U#7, mask=1111, <last>, ->M<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#6, mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#7, M#9, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->U<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#8, mask=1111, <last>, ->M<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#5, U#9, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#10, U#10, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, M#10, mask=1111, <last>, ->U<128B>
  expect:
    tiles:
      T#1: U32 | 0 0 | 0 0
      T#2: U32 | 23 14 | 59 41
      T#3: U32 | 111 46 | 203 161
      T#4: U32 | 120 21 | 197 136
      T#5: U32 | 0 0 | 0 0
      T#6: U32 | 176 64 | 288 240
      T#7: U32 | 42 26 | 4 38
      T#8: U32 | 0xffffffe4 63 | 0xffffffd3 0xfffffffc
      T#9: U32 | 0xffffff41 0xffffffe5 | 0xffffff62 0xffffff6f
      U#1: U32 | 88 32 | 144 120
      U#2: U32 | 176 64 | 288 240
      U#3: U32 | 0 0 | 0 0
      U#4: U32 | 0xffffff88 0xffffffeb | 0xffffff3b 0xffffff78
      U#5: U32 | 260 116 | 296 316
      U#6: U32 | 168 32 | 144 184
      U#7: U32 | 0xffffffa4 0xffffffac | 0xffffff68 0xffffff7c
      U#8: U32 | 168 144 | 32 184
      U#9: U32 | 23 59 | 14 41
      U#10: U32 | 0xffffffe9 0xffffffc5 | 0xfffffff2 0xffffffd7
      M#1: U32 | 46 28 | 118 82
      M#2: U32 | 88 32 | 144 120
      M#3: U32 | 0 0 | 0 0
      M#4: U32 | 23 59 | 14 41
      M#5: U32 | 88 32 | 144 120
      M#6: U32 | 0 0 | 0 0
      M#7: U32 | 0 0 | 0 0
      M#8: U32 | 130 58 | 148 158
      M#9: U32 | 0xffffffe4 63 | 0xffffffd3 0xfffffffc
      M#10: U32 | 168 32 | 144 184
- name: tiles of several cells 1
  given:
    a0: 0x1a92565fd3422381
    a1: 0x236f8f9d68
    a2: 0x26b84
    a3: 0x385
    a4: 88
    a5: 10
    a6: 0x438
    a7: 32
    s0: 0x440
    s1: 64
    memory: {0x430: 5f9d19d19084564c 5cfed2f97eca6e4b 8883548b5287f166 6ce759f37de5c595 b21fd6b90e5e14d0 d92a28600618f712}
    tiles:
      N#1: U32 valid=8x8 repeat
       | 29 18 3 47 59 27 50
       | 2 46 37 11 42 5 54
       | 52 38 22 53 40 34 15
       | 45 49 58 41 33 57 26
       | 12 14 25 43 20 21 28
      N#2: &tile21 U32 valid=8x8 repeat
       | 5 7 38 20 4 19 12
       | 37 11 55 29 35 44 48
       | 57 53 43 18 8 40 58
       | 14 17 9 45 51 6 47
       | 23 26 32 49 31 56 3
  run: |
    BSTART.TSTORE U32; C.B.DIMI 8, 8, 8; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR s0, a7; B.IOT mask=1111, <last>, ->T<256B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<256B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR a6, s1; B.IOT mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 8, 8, 8; B.IOT T#2, M#1, mask=1111, <last>, ->T<256B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 8, 8, 8; B.IOR s0, s1; B.IOT M#1, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR s0, a7; B.IOT mask=1111, <last>, ->T<256B>
    BSTART.TSTORE U32; C.B.DIMI 8, 8, 8; B.IOR a6, s1; B.IOT U#1, mask=1111, <last>
    BSTART.VEC TSUB, U32; C.B.DIMI 8, 8, 8; B.IOT M#2, U#1, mask=1111, <last>, ->T<256B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 8, 8, 8; B.IOT T#4, T#5, mask=1111, <last>, ->T<256B>
  expect:
    memory: {0x438: 0500000007000000 0500000007000000 2600000014000000 0400000013000000 (0c00000005000000 370000001d000000 230000002c000000 3000000025000000)*2 3a00000039000000 090000002d000000 3300000006000000 2f0000000e000000 3900000035000000 3900000035000000 2b00000012000000 0800000028000000 0300000017000000 2600000014000000 0400000013000000 0c00000005000000 3a00000039000000 090000002d000000 3300000006000000 2f0000000e000000 3000000025000000 2b00000012000000 0800000028000000 3a00000039000000 170000001a000000 170000001a000000 2000000031000000 1f00000038, 0x578: 0300000017000000 2600000014000000 0400000013000000 0c00000005, 0x5b8: 250000000b000000 250000000b000000 370000001d000000 230000002c, 0x5f8: 3000000025000000 2b00000012000000 0800000028000000 3a00000039}
    tiles:
      T#1: U32
       | 38 20 4 19 12 5 37 11
       | 55 29 35 44 48 37 57 53
       | 43 18 8 40 58 57 14 17
       | 9 45 51 6 47 14 23 26
       | 32 49 31 56 3 23 5 7
       | 38 20 4 19 12 5 37 11
       | 55 29 35 44 48 37 57 53
       | 43 18 8 40 58 57 0 0
      T#2: *tile21
      T#3: U32 valid=8x8 repeat
       | 0*7
       | 0xffffffec 0xffffffd6 12 11 27 4 0xfffffff6
       | 34 27 11 0xffffffe1 0xffffffe9 0xfffffff0 55
       | 0xffffffe9 6 0xffffffd2 16 16 0xffffffda 0xffffffff
       | 23 26 32 49 31 56 3
       | 5 7 38 20 4 19 12
       | 37 11 55 29 35 44 48
       | 57 53 43 18 8 40 58
      T#4: U32
       | 5 7 38 20 4 19 12 5
       | 55 29 35 44 48 37 57 53
       | 57 53 43 18 8 40 58 57
       | 9 45 51 6 47 14 23 26
       | 23 26 32 49 31 56 3 23
       | 38 20 4 19 12 5 37 11
       | 37 11 55 29 35 44 48 37
       | 43 18 8 40 58 57 0 0
      T#5: U32
       | 0 0 33 13 0xffffffde 0xffffffff 8 0xfffffff2
       | 25 6 0*6
       | 0 0 0xfffffff2 0xffffffdd*2 22 50 17
       | 0xffffffd4 0xffffffd8 0*6
       | 0 0 9 23 0xffffffff 7 0xffffffe4 0xffffffdf
       | 2 0xfffffff0 0*6
       | 0 0 18 18 0xffffffec 15 13 0xfffffff9
       | 9 16 0*6
      U#1: U32
       | 5 7 5 7 38 20 4 19
       | 12 5 55 29 35 44 48 37
       | 57 53 57 53 43 18 8 40
       | 58 57 9 45 51 6 47 14
       | 23 26 23 26 32 49 31 56
       | 3 23 38 20 4 19 12 5
       | 37 11 37 11 55 29 35 44
       | 48 37 43 18 8 40 58 57
      M#1: U32 valid=8x8 repeat
       | 5 7 38 20 4 19 12
       | 57 53 43 18 8 40 58
       | 23 26 32 49 31 56 3
       | 37 11 55 29 35 44 48
       (| 0*7)*4
      M#2: *tile21
- name: tiles of several cells 2
  given:
    a0: 0x6f4b082445040f52
    a1: 0x9d7a101ef
    a2: 0x33f91
    a3: 0x7ee
    a4: 1
    a5: 0xc8
    a6: 27
    a7: 0x448
    memory: {0x430: db99b3c21f7d977b f877cc8d6f3b54d0 c895010c9c476ec6 7c262479f3b9e175 181ca498847fbe36 9b699ec5345c0d50}
    tiles:
      N#1: U32 valid=8x8 repeat
       | 40 16 29 32 57 21 59
       | 4 9 5 41 19 23 26
       | 2 38 17 45 18 14 24
       | 8 10 54 47 37 12 55
       | 22 15 58 35 49 42 33
      N#2: U32 valid=8x8 repeat
       | 57 47 58 13 29 55 10
       | 22 21 42 36 6 9 15
       | 51 19 31 35 17 45 25
       | 3 28 12 27 39 41 8
       | 24 43 18 4 54 14 20
  run: |
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 8, 8, 8; B.IOT N#2, mask=1111, <last>, ->U<256B>
    BSTART.VEC TADDS, U32; C.B.DIMI 8, 8, 8; B.IOR a6; B.IOT N#2, mask=1111, <last>, ->M<256B>
    BSTART.VEC TADDS, U32; C.B.DIMI 8, 8, 8; B.IOR a6; B.IOT M#1, mask=1111, <last>, ->U<256B>
    BSTART.VEC TADDS, U32; C.B.DIMI 8, 8, 8; B.IOR a6; B.IOT N#2, mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 8, 8; B.IOR a4; B.IOT mask=1111, <last>, ->M<256B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 8, 8; B.IOR a2; B.IOT mask=1111, <last>, ->T<256B>
    BSTART.VEC TNOT, U32; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->T<256B>
    BSTART.VEC TNOT, U32; C.B.DIMI 8, 8, 8; B.IOT M#3, mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 8, 8, 8; B.IOT N#2, mask=1111, <last>, ->T<256B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a7, 0], ->a1
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT mask=1111, <last>, ->M<256B>
  expect:
    a1: 0x75e1b9f37924267c
    tiles:
      T#1: U32 valid=8x8 repeat | 212881
      T#2: U32 valid=8x8 repeat | 0xfffcc06e
      T#3: &tile22 U32 valid=8x8 repeat
       | 0xffffffc6 0xffffffd0 0xffffffc5 0xfffffff2 0xffffffe2 0xffffffc8 0xfffffff5
       | 0xffffffe9 0xffffffea 0xffffffd5 0xffffffdb 0xfffffff9 0xfffffff6 0xfffffff0
       | 0xffffffcc 0xffffffec 0xffffffe0 0xffffffdc 0xffffffee 0xffffffd2 0xffffffe6
       | 0xfffffffc 0xffffffe3 0xfffffff3 0xffffffe4 0xffffffd8 0xffffffd6 0xfffffff7
       | 0xffffffe7 0xffffffd4 0xffffffed 0xfffffffb 0xffffffc9 0xfffffff1 0xffffffeb
      U#1: U32 valid=8x8 repeat | 0x45040f52
      U#2: *tile22
      U#3: U32 valid=8x8 repeat
       | 111 101 112 67 83 109 64
       | 76 75 96 90 60 63 69
       | 105 73 85 89 71 99 79
       | 57 82 66 81 93 95 62
       | 78 97 72 58 108 68 74
      M#1: &tile23 U32 valid=8x8 repeat
       | 84 74 85 40 56 82 37
       | 49 48 69 63 33 36 42
       | 78 46 58 62 44 72 52
       | 30 55 39 54 66 68 35
       | 51 70 45 31 81 41 47
      M#2: *tile23
      M#3: U32 valid=8x8 repeat | 1
      M#4: U32 valid=8x8 repeat | 0xfffffffe
- name: tiles of several cells 3
  given:
    a0: 0x3ec67e99fc744dbc
    a1: 0xffffffd40bee9c86
    a2: 0x28269
    a3: 0x3f0
    a4: 87
    a5: 39
    tiles:
      N#1: U32 valid=8x8 repeat
       | 8 47 48 23 26 9 57
       | 10 59 3 17 33 16 24
       | 52 4 21 36 31 50 2
       | 42 51 7 25 30 45 38
       | 28 39 46 44 40 11 20
      N#2: U32 valid=8x8 repeat
       | 10 53 59 49 41 30 50
       | 18 23 28 43 12 8 16
       | 51 29 38 34 42 40 24
       | 21 46 48 14 11 27 9
       | 47 33 5 45 4 7 37
  run: |
    BSTART.VEC TXOR, U32; C.B.DIMI 8, 8, 8; B.IOT N#2, N#1, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 8, 8, 8; B.IOT N#2, U#1, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 8, 8; B.IOR a3; B.IOT mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 8, 8; B.IOR a5; B.IOT mask=1111, <last>, ->M<256B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 8, 8, 8; B.IOT U#2, N#1, mask=1111, <last>, ->U<256B>
    BSTART.VEC TXOR, U32; C.B.DIMI 8, 8, 8; B.IOT M#1, U#3, mask=1111, <last>, ->M<256B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT U#3, mask=1111, <last>, ->U<256B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT U#4, mask=1111, <last>, ->U<256B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT U#3, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT mask=1111, <last>, ->T<256B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 8, 8; B.IOR a5; B.IOT mask=1111, <last>, ->T<256B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 8, 8, 8; B.IOT U#6, T#2, mask=1111, <last>, ->M<256B>; C.BSTOP
  expect:
    tiles:
      T#1: U32 valid=8x8 repeat | 0xfc744dbc
      T#2: U32 valid=8x8 repeat | 39
      U#1: U32 valid=8x8 repeat
       | 2 26 11 38 51 23 11
       | 24 44 31 58 45 24 8
       | 7 25 51 6 53 26 26
       | 63 29 55 23 21 54 47
       | 51 6 43 1 44 12 49
      U#2: U32 valid=8x8 repeat
       | 12 79 70 87 92 53 61
       | 42 67 59 101 57 32 24
       | 58 54 89 40 95 66 50
       | 84 75 103 37 32 81 56
       | 98 39 48 46 48 19 86
      U#3: &tile24 U32 valid=8x8 repeat
       | 20 126 118 110 118 62 118
       | 52 126 62 118 90 48 48
       | 110 58 110 76 126 116 52
       | 126 126 110 62 62 126 94
       | 126 78 94 90 88 30 106
      U#4: &tile25 U32 valid=8x8 repeat
       | 20 52 110 126 126
       | 126 126 58 126 78
       | 118 62 110 110 94
       | 110 118 76 62 90
       | 118 90 126 62 88
       | 62 48 116 126 30
       | 118 48 52 94 106
      U#5: *tile24
      U#6: *tile25
      M#1: U32 valid=8x8 repeat | 1008
      M#2: U32 valid=8x8 repeat | 39
      M#3: U32 valid=8x8 repeat
       | 996 910 902 926 902 974 902
       | 964 910 974 902 938 960 960
       | 926 970 926 956 910 900 964
       | 910 910 926 974 974 910 942
       | 910 958 942 938 936 1006 922
      M#4: U32 valid=8x8 repeat
       | 59 91 149 165 165
       | 165 165 97 165 117
       | 157 101 149 149 133
       | 149 157 115 101 129
       | 157 129 165 101 127
       | 101 87 155 165 69
       | 157 87 91 133 145
- name: tiles of several cells 4
  given:
    a0: 0xa1fda8cafadfdcee
    a1: 0xfffffff78e44d6fe
    a2: 0xfffffffffffc9768
    a4: 0x8b
    a5: 0xca
    a6: 0x440
    a7: 0x448
    memory: {0x430: eaec310575822a5e 93eefb5f87472b98 336ce5ca3be33f64 a18bc8f149119fda 267470a3c75bbd0d 3ab0cbd1e259c04f}
    tiles:
      N#1: U32 valid=8x8 repeat
       | 2 9 5 15 51 30 35
       | 28 50 33 57 43 49 45
       | 40 48 56 13 22 58 32
       | 3 41 38 42 7 44 27
       | 34 46 19 16 23 4 17
      N#2: U32 valid=8x8 repeat
       | 14 21 33 3 53 36 52
       | 47 20 40 34 49 22 56
       | 46 12 18 57 42 55 59
       | 10 44 31 4 24 29 19
       | 48 50 9 15 38 28 8
  run: |
    BSTART.VEC TSUB, U32; C.B.DIMI 8, 8, 8; B.IOT N#2, N#1, mask=1111, <last>, ->T<256B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    BSTART.VEC TXOR, U32; C.B.DIMI 8, 8, 8; B.IOT N#1, N#2, mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT M#1, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT N#2, mask=1111, <last>, ->T<256B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 8, 8, 8; B.IOT T#2, T#2, mask=1111, <last>, ->U<256B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a7, 0], ->a4
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT U#1, mask=1111, <last>, ->T<256B>
    C.BSTART.STD FALL
    ldi [a7, 0], ->a2
    BSTART.VEC TSUB, U32; C.B.DIMI 8, 8, 8; B.IOT T#2, U#1, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 8, 8, 8; B.IOT U#2, U#3, mask=1111, <last>, ->M<256B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT U#3, mask=1111, <last>, ->U<256B>; C.BSTOP
  expect:
    a0: 0x643fe33bcae56c33
    a2: 0xda9f1149f1c88ba1
    a4: 0xda9f1149f1c88ba1
    tiles:
      T#1: U32 valid=8x8 repeat
       | 12 12 28 0xfffffff4 2 6 17
       | 19 0xffffffe2 7 0xffffffe9 6 0xffffffe5 11
       | 6 0xffffffdc 0xffffffda 44 20 0xfffffffd 27
       | 7 3 0xfffffff9 0xffffffda 17 0xfffffff1 0xfffffff8
       | 14 4 0xfffffff6 0xffffffff 15 24 0xfffffff7
      T#2: U32 valid=8x8 repeat
       | 14 47 46 10 48
       | 21 20 12 44 50
       | 33 40 18 31 9
       | 3 34 57 4 15
       | 53 49 42 24 38
       | 36 22 55 29 28
       | 52 56 59 19 8
      T#3: &tile26 U32 valid=8x8 repeat
       | 12 28 36 12 6 58 23
       | 51 38 9 27 26 39 21
       | 6 60 42 52 60 13 27
       | 9 5 57 46 31 49 8
       | 18 28 26 31 49 24 25
      U#1: U32 valid=8x8 repeat
       | 12 51 6 9 18
       | 28 38 60 5 28
       | 36 9 42 57 26
       | 12 27 52 46 31
       | 6 26 60 31 49
       | 58 39 13 49 24
       | 23 21 27 8 25
      U#2: U32 valid=8x8 repeat | 0
      U#3: U32 valid=8x8 repeat
       | 2 0xfffffffc 40 1 30
       | 0xfffffff9 0xffffffee 0xffffffd0 39 22
       | 0xfffffffd 31 0xffffffe8 0xffffffe6 0xffffffef
       | 0xfffffff7 7 5 0xffffffd6 0xfffffff0
       | 47 23 0xffffffee 0xfffffff9 0xfffffff5
       | 0xffffffea 0xffffffef 42 0xffffffec 4
       | 29 35 32 11 0xffffffef
      U#4: U32 valid=8x8 repeat
       | 2 0xfffffff9 0xfffffffd 0xfffffff7 47 0xffffffea 29
       | 0xfffffffc 0xffffffee 31 7 23 0xffffffef 35
       | 40 0xffffffd0 0xffffffe8 5 0xffffffee 42 32
       | 1 39 0xffffffe6 0xffffffd6 0xfffffff9 0xffffffec 11
       | 30 22 0xffffffef 0xfffffff0 0xfffffff5 4 0xffffffef
      M#1: *tile26
      M#2: U32 valid=8x8 repeat
       | 0xfffffffe 4 0xffffffd8 0xffffffff 0xffffffe2
       | 7 18 48 0xffffffd9 0xffffffea
       | 3 0xffffffe1 24 26 17
       | 9 0xfffffff9 0xfffffffb 42 16
       | 0xffffffd1 0xffffffe9 18 7 11
       | 22 17 0xffffffd6 20 0xfffffffc
       | 0xffffffe3 0xffffffdd 0xffffffe0 0xfffffff5 17
- name: tiles of several cells 5
  given:
    a0: 0x4cd5acb6f8faca02
    a1: 0x3b9907e2c
    a2: 0xfffffffffffc5be3
    a3: 111
    a4: 0x81
    a5: 75
    a6: 27
    a7: 8
    tiles:
      N#1: U32 valid=8x8 repeat
       | 55 8 12 25 36 57 2
       | 26 28 47 45 33 24 4
       | 15 59 16 7 43 51 54
       | 40 41 42 22 46 27 31
       | 9 5 19 49 37 50 44
      N#2: &tile27 U32 valid=8x8 repeat
       | 31 46 22 48 10 52 26
       | 45 40 44 57 23 20 3
       | 37 17 30 24 9 21 34
       | 18 39 47 56 11 58 50
       | 16 49 51 38 28 5 32
  run: |
    BSTART.TMOV U32; C.B.DIMI 8, 8, 8; B.IOT N#2, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 8, 8, 8; B.IOT U#1, mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 8, 8, 8; B.IOR a6; B.IOT N#2, mask=1111, <last>, ->T<256B>
    BSTART.VEC TNOT, U32; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->T<256B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->T<256B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 8, 8, 8; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTART.VEC TNOT, U32; C.B.DIMI 8, 8, 8; B.IOT T#3, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 8, 8, 8; B.IOT T#3, mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 8, 8, 8; B.IOT T#1, M#2, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 8, 8, 8; B.IOT U#4, mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 8, 8, 8; B.IOR a6; B.IOT U#4, mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 8, 8, 8; B.IOT M#4, mask=1111, <last>, ->T<256B>; C.BSTOP
  expect:
    tiles:
      T#1: U32 valid=8x8 repeat
       | 58 73 49 75 37 79 53
       | 72 67 71 84 50 47 30
       | 64 44 57 51 36 48 61
       | 45 66 74 83 38 85 77
       | 43 76 78 65 55 32 59
      T#2: U32 valid=8x8 repeat
       | 0xffffffc5 0xffffffb6 0xffffffce 0xffffffb4 0xffffffda 0xffffffb0 0xffffffca
       | 0xffffffb7 0xffffffbc 0xffffffb8 0xffffffab 0xffffffcd 0xffffffd0 0xffffffe1
       | 0xffffffbf 0xffffffd3 0xffffffc6 0xffffffcc 0xffffffdb 0xffffffcf 0xffffffc2
       | 0xffffffd2 0xffffffbd 0xffffffb5 0xffffffac 0xffffffd9 0xffffffaa 0xffffffb2
       | 0xffffffd4 0xffffffb3 0xffffffb1 0xffffffbe 0xffffffc8 0xffffffdf 0xffffffc4
      T#3: &tile28 U32 valid=8x8 repeat
       | 89 119 71 123 47 131 79
       | 117 107 115 141 73 67 33
       | 101 61 87 75 45 69 95
       | 63 105 121 139 49 143 127
       | 59 125 129 103 83 37 91
      T#4: &tile29 U32 valid=8x8 repeat
       | 174 219 147 225 111 237 159
       | 216 201 213 252 150 141 90
       | 192 132 171 153 108 144 183
       | 135 198 222 249 114 255 231
       | 129 228 234 195 165 96 177
      U#1: *tile27
      U#2: U32 valid=8x8 repeat
       | 66 81 57 83 45 87 61
       | 80 75 79 92 58 55 38
       | 72 52 65 59 44 56 69
       | 53 74 82 91 46 93 85
       | 51 84 86 73 63 40 67
      U#3: U32 valid=8x8 repeat
       | 0xffffffa6 0xffffff88 0xffffffb8 0xffffff84 0xffffffd0 0xffffff7c 0xffffffb0
       | 0xffffff8a 0xffffff94 0xffffff8c 0xffffff72 0xffffffb6 0xffffffbc 0xffffffde
       | 0xffffff9a 0xffffffc2 0xffffffa8 0xffffffb4 0xffffffd2 0xffffffba 0xffffffa0
       | 0xffffffc0 0xffffff96 0xffffff86 0xffffff74 0xffffffce 0xffffff70 0xffffff80
       | 0xffffffc4 0xffffff82 0xffffff7e 0xffffff98 0xffffffac 0xffffffda 0xffffffa4
      U#4: U32 valid=8x8 repeat
       | 147 192 120 198 84 210 132
       | 189 174 186 225 123 114 63
       | 165 105 144 126 81 117 156
       | 108 171 195 222 87 228 204
       | 102 201 207 168 138 69 150
      M#1: *tile27
      M#2: *tile28
      M#3: U32 valid=8x8 repeat
       | 0xffffff6c 0xffffff3f 0xffffff87 0xffffff39 0xffffffab 0xffffff2d 0xffffff7b
       | 0xffffff42 0xffffff51 0xffffff45 0xffffff1e 0xffffff84 0xffffff8d 0xffffffc0
       | 0xffffff5a 0xffffff96 0xffffff6f 0xffffff81 0xffffffae 0xffffff8a 0xffffff63
       | 0xffffff93 0xffffff54 0xffffff3c 0xffffff21 0xffffffa8 0xffffff1b 0xffffff33
       | 0xffffff99 0xffffff36 0xffffff30 0xffffff57 0xffffff75 0xffffffba 0xffffff69
      M#4: *tile29
- name: tiles of several cells 6
  given:
    a0: 0x8c656befbf741a73
    a1: 0xae0a557af1
    a2: 0x24b92
    a3: 0x996
    a4: 0x9f
    a5: 33
    a6: 0x438
    a7: 32
    s0: 64
    s1: 0x448
    memory: {0x430: 40edff07354fd673 09225c71758306ea 24c70cb30a5e3031 ef597017a9d3f47e 69af08bc55c48c44 39e3963329c8dff6}
    tiles:
      N#1: U32 valid=8x8 repeat
       | 49 46 36 24 3 33 22
       | 12 35 9 32 23 55 53
       | 10 37 34 43 15 21 26
       | 27 19 58 50 38 56 13
       | 18 17 31 45 40 39 51
      N#2: U32 valid=8x8 repeat
       | 36 11 32 52 45 9 19
       | 41 53 57 15 44 8 48
       | 46 16 25 56 47 34 40
       | 30 5 14 21 4 51 13
       | 18 24 31 2 10 12 27
  run: |
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<256B>
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR a6, s0; B.IOT mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR s1, a7; B.IOT mask=1111, <last>, ->U<256B>
    C.BSTART.STD FALL
    ldi [s1, 0], ->a3
    ldi [s1, 0], ->a4
    BSTART.TSTORE U32; C.B.DIMI 8, 8, 8; B.IOR s1, s0; B.IOT N#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 8, 8, 8; B.IOR s1, s0; B.IOT U#2, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR s1, s0; B.IOT mask=1111, <last>, ->T<256B>
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR s1, a7; B.IOT mask=1111, <last>, ->U<256B>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    C.BSTOP
  expect:
    a2: 0xea068375715c2209
    a3: 0x7ef4d3a9177059ef
    a4: 0x7ef4d3a9177059ef
    memory: {0x448: 09225c71758306ea 24c70cb30a5e3031 ef597017a9d3f47e 69af08bc55c48c44, 0x488: 39e3963329c8dff6}
    tiles:
      T#1: &tile30 U32
       | 0x715c2209 0xea068375 0xb30cc724 0x31305e0a 0x177059ef 0x7ef4d3a9 0xbc08af69 0x448cc455
       | 0x3396e339 0xf6dfc829 0*6
       (| 0*8)*6
      U#1: U32
       | 0x715c2209 0xea068375 0xb30cc724 0x31305e0a 0x177059ef 0x7ef4d3a9 0xbc08af69 0x448cc455
       (| 0*8)*7
      U#2: *tile30
      U#3: U32
       | 0x177059ef 0x7ef4d3a9 0xbc08af69 0x448cc455 0x3396e339 0xf6dfc829 0 0
       (| 0*8)*7
      U#4: U32
       | 0x715c2209 0xea068375 0xb30cc724 0x31305e0a 0x177059ef 0x7ef4d3a9 0xbc08af69 0x448cc455
       | 0*8
       | 0x3396e339 0xf6dfc829 0*6
       (| 0*8)*5
      M#1: *tile30
      M#2: U32
       | (0x715c2209 0xea068375 0xb30cc724 0x31305e0a)*2
       | 0x177059ef 0x7ef4d3a9 0xbc08af69 0x448cc455 0*4
       | 0*4 0x3396e339 0xf6dfc829 0 0
       (| 0*8)*5
- name: products 1
  given:
    a0: 0x7840baad7c941a8b
    a1: 0x55894e17ed
    a2: 0x73222
    a3: 0x633
    a4: 37
    a5: 53
    a6: 0x440
    a7: 0x438
    memory: {0x430: 6c1a37a77a7eabda bd6d9af36f502a16 073b99a9ea8a141f a38d011dee179892 d279a0d9a1744373 4af04f53f40f0edf}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 5 39 | 33 35
      N#2: U16 shape=16x4 layout=CUBE_M16 | 51 40 | 27 17
      N#3: U16 shape=8x8 layout=CUBE_N8 | 23 38 | 51 42
      N#4: U16 shape=8x8 layout=CUBE_N8 | 33 32 | 28 44
  run: |
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#2, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#3, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#2, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    sdi a0, [a6, 0]
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#3, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    sdi a0, [a7, 0]
    C.BSTOP
  expect:
    memory: {0x438: 8b1a947cadba4078 8b1a947cadba4078}
    tiles:
      U#1: &tile31 U32 shape=16x2 layout=CUBE_M16 | 3361 3704 | 4613 5320
      U#2: &tile32 U32 shape=16x2 layout=CUBE_M16 | 2104 1828 | 2544 2724
      U#3: *tile31
      U#4: U32 shape=16x2 layout=CUBE_M16 | 4907 5220 | 3911 4336
      U#5: U32 shape=16x2 layout=CUBE_M16 | 9377 10714 | 7468 8672
      U#6: *tile31
      M#1: *tile32
      M#2: U32 shape=16x2 layout=CUBE_M16 | 6164 7096 | 5980 6932
      M#3: *tile32
      M#4: *tile32
- name: products 2
  given:
    a0: 0xb8270dd20c4f5c5b
    a1: 0xffffffdb59ff8e06
    a2: 0xfffffffffffeb967
    a3: 0xbf7
    a4: 53
    a5: 18
    a6: 0x438
    a7: 4
    s0: 0x448
    memory: {0x430: eb071e5242e8a22e 5cc9e29995e36c56 22538451015ff124 6ecc48bf133d14de 9de0d631dd496a1c eae19ad4e9d22f90}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 11 26 | 32 21
      N#2: U16 shape=16x4 layout=CUBE_M16 | 58 9 | 59 14
      N#3: U16 shape=8x8 layout=CUBE_N8 | 29 39 | 36 47
      N#4: U16 shape=8x8 layout=CUBE_N8 | 27 14 | 25 38
  run: |
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#6, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#6, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#6, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#5, N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#4, N#6, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
  expect:
    tiles:
      U#1: U32 shape=16x2 layout=CUBE_M16 | 947 1142 | 1389 1246
      U#2: U32 shape=16x2 layout=CUBE_M16 | 1894 2284 | 2778 2492
      U#3: &tile33 U32 shape=16x2 layout=CUBE_M16 | 5918699 6937124 | 4344921 5662321
      U#4: U32 shape=16x2 layout=CUBE_M16 | 4012 5370 | 4430 5918
      U#5: U32 shape=16x2 layout=CUBE_M16 | 3284546 4347892 | 2504517 3287727
      M#1: U32 shape=16x2 layout=CUBE_M16 | 3281481 4343664 | 2501476 3283055
      M#2: U32 shape=16x2 layout=CUBE_M16 | 2006 2685 | 2215 2959
      M#3: *tile33
      M#4: U32 shape=16x2 layout=CUBE_M16 | 2376646 2218644 | 2126147 1656366
      N#5: U16 shape=16x4 layout=CUBE_M16 | 51548 39394 | 58261 22124
      N#6: &tile34 U16 shape=16x4 layout=CUBE_M16 | 52334 48968 | 15635 56852
      N#7: *tile34
- name: products 3
  given:
    a0: 0xd3da7058d23b6ba
    a1: 0x9e95e131a7
    a2: 0xac020
    a3: 0x1eb
    a4: -55
    a5: 20
    a6: 0x438
    a7: 4
    memory: {0x430: 21af8047820176cb 4afeef656cb443e3 7ec422d3e862b8b0 7418e72a4c540573 0a60b79c4941d104 2f17caf5eeae991b}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 39 32 | 8 24
      N#2: U16 shape=16x4 layout=CUBE_M16 | 31 13 | 43 9
      N#3: U16 shape=8x8 layout=CUBE_N8 | 50 40 | 27 51
      N#4: U16 shape=8x8 layout=CUBE_N8 | 47 4 | 53 15
  run: |
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#1, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, N#1, mask=1111; B.IOT N#5, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#4, N#2, mask=1111; B.IOT N#7, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#5, N#2, mask=1111; B.IOT N#7, mask=1111, <last>, ->M<128B>; C.BSTOP
  expect:
    tiles:
      U#1: U32 shape=16x2 layout=CUBE_M16 | 4047 2222 | 4891 2486
      U#2: U32 shape=16x2 layout=CUBE_M16 | 6861 5414 | 5939 4030
      U#3: &tile35 U32 shape=16x2 layout=CUBE_M16 | 1901 1903 | 2393 2179
      U#4: U32 shape=16x2 layout=CUBE_M16 | 4016838 2879433 | 1629296 1605056
      U#5: U32 shape=16x2 layout=CUBE_M16 | 6635320 4444705 | 4844202 3250752
      M#1: U32 shape=16x2 layout=CUBE_M16 | 2146 319 | 2498 307
      M#2: *tile35
      M#3: U32 shape=16x2 layout=CUBE_M16 | 3529 636 | 1648 392
      M#4: U32 shape=16x2 layout=CUBE_M16 | 4018739 2881336 | 1631689 1607235
      M#5: U32 shape=16x2 layout=CUBE_M16 | 9253802 6009977 | 8059108 4896448
      N#5: &tile36 U16 shape=8x8 layout=CUBE_N8 | 65098 26095 | 46188 58179
      N#6: *tile36
      N#7: *tile36
- name: products 4
  given:
    a0: 0x548cdc78e2dc80d5
    a1: 0x1f50704ed2
    a2: 0xfffffffffffc6ad3
    a3: 0x4c4
    a4: 61
    a5: 0xa9
    a6: 0x448
    a7: 4
    memory: {0x430: e9271be6553ff802 c54b5bed1216d2f9 450a0f3ed522263b 130d9c011d5ade7f ba6f10fb40bd84af 86d8bcc4745cec90}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 36 16 | 37 15
      N#2: U16 shape=16x4 layout=CUBE_M16 | 36 6 | 52 53
      N#3: U16 shape=8x8 layout=CUBE_N8 | 15 59 | 39 33
      N#4: U16 shape=8x8 layout=CUBE_N8 | 22 30 | 49 10
  run: |
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#2, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#2, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#3, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#3, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#5, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#5, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
  expect:
    tiles:
      U#1: &tile37 U32 shape=16x2 layout=CUBE_M16 | 1086 1140 | 3741 2090
      U#2: &tile38 U32 shape=16x2 layout=CUBE_M16 | 2662 2380 | 5290 3350
      U#3: &tile39 U32 shape=16x2 layout=CUBE_M16 | 258906 211236 | 1396701 1756326
      U#4: U32 shape=16x2 layout=CUBE_M16 | 259992 212376 | 1400442 1758416
      U#5: *tile37
      U#6: *tile38
      M#1: U32 shape=16x2 layout=CUBE_M16 | 3436 4702 | 8137 8167
      M#2: U32 shape=16x2 layout=CUBE_M16 | 5012 5942 | 9686 9427
      M#3: U32 shape=16x2 layout=CUBE_M16 | 3748 3520 | 9031 5440
      M#4: U32 shape=16x2 layout=CUBE_M16 | 4834 4660 | 12772 7530
      M#5: *tile39
      N#5: U16 shape=8x8 layout=CUBE_N8 | 3347 412 | 23069 32734
- name: products 5
  given:
    a0: 0x5f6268ad36d3593d
    a1: 0x51ad87e5d9
    a2: 0x8a1b8
    a3: 57
    a4: -20
    a5: 95
    a6: 0x448
    a7: 4
    memory: {0x430: b8bc3d2f8afc718f a142a06b254d23c4 91ed2045b1561c97 adabf51511d5e166 bb26b236825f5acb 9f867f407ce3ca14}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 39 35 | 21 41
      N#2: U16 shape=16x4 layout=CUBE_M16 | 35 56 | 41 45
      N#3: U16 shape=8x8 layout=CUBE_N8 | 55 37 | 36 4
      N#4: U16 shape=8x8 layout=CUBE_N8 | 51 25 | 26 31
  run: |
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#3, mask=1111, <last>, ->M<128B>
    (C.BSTOP; BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>)*2
    C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#5, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#6, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#6, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#3, N#7, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#7, N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#5, N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#4, N#6, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
  expect:
    tiles:
      U#1: &tile40 U32 shape=16x2 layout=CUBE_M16 | 2390950 1274559 | 3469188 2181013
      U#2: &tile41 U32 shape=16x2 layout=CUBE_M16 | 5010501 2923156 | 7417295 4304526
      U#3: U32 shape=16x2 layout=CUBE_M16 | 2387545 1272976 | 3466557 2180072
      M#1: U32 shape=16x2 layout=CUBE_M16 | 3405 1583 | 2631 941
      M#2: U32 shape=16x2 layout=CUBE_M16 | 7346 3102 | 6506 2638
      M#3: *tile40
      M#4: *tile41
      M#5: U32 shape=16x2 layout=CUBE_M16 | 2619551 1648597 | 3948107 2123513
      M#6: U32 shape=16x2 layout=CUBE_M16 | 7398046 4196132 | 0x00a6130c 6484598
      N#5: &tile42 U16 shape=16x4 layout=CUBE_M16 | 43949 5621 | 54545 26337
      N#6: *tile42
      N#7: *tile42
- name: products 6
  given:
    a0: 0x3590172d4f3e8946
    a1: 0x8a39509e32
    a2: 0x4aba5
    a3: 0x90b
    a4: 91
    a5: 0xda
    a6: 0x430
    a7: 0x438
    memory: {0x430: e9e6974fd351ef3a 0e14a6986c1f9341 c27efefd5211f636 16703bf3740cbc68 8584275aa5d01ca0 8ad44aa253a37a9e}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 43 11 | 25 13
      N#2: U16 shape=16x4 layout=CUBE_M16 | 29 10 | 48 31
      N#3: U16 shape=8x8 layout=CUBE_N8 | 51 17 | 29 20
      N#4: U16 shape=8x8 layout=CUBE_N8 | 50 37 | 10 56
  run: |
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#1, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#1, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, N#1, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#3, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    sdi a1, [a6, 0]
    sdi a0, [a7, 0]
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
  expect:
    memory: {0x430: 329e50398a000000 46893e4f2d179035}
    tiles:
      U#1: &tile43 U32 shape=16x2 layout=CUBE_M16 | 2512 951 | 1652 685
      U#2: U32 shape=16x2 layout=CUBE_M16 | 6322 4791 | 5742 5850
      U#3: &tile44 U32 shape=16x2 layout=CUBE_M16 | 2260 2207 | 1380 1653
      U#4: &tile45 U32 shape=16x2 layout=CUBE_M16 | 1550 1633 | 2710 3512
      U#5: *tile43
      U#6: *tile45
      M#1: *tile44
      M#2: U32 shape=16x2 layout=CUBE_M16 | 5024 1902 | 3304 1370
      M#3: U32 shape=16x2 layout=CUBE_M16 | 4772 3158 | 3032 2338
      M#4: U32 shape=16x2 layout=CUBE_M16 | 7536 2853 | 4956 2055
- name: products 7
  given:
    a0: 0xae538030e7fda84b
    a1: 0x367c866e2
    a2: 0x3bb43
    a3: 0x431
    a5: 101
    a6: 0x448
    a7: 4
    s0: 0x438
    memory: {0x430: 7a34b63724813fe0 6484fbccbfeb2b16 a4ee6f1376264950 a0b10f93f096d8bc 07e4f6e1171d3847 8b57c52e25f962d3}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 11 25 | 42 30
      N#2: U16 shape=16x4 layout=CUBE_M16 | 35 50 | 22 7
      N#5: U16 shape=8x8 layout=CUBE_N8 | 35 27 | 2 44
      N#6: U16 shape=8x8 layout=CUBE_N8 | 19 27 | 39 12
  run: |
    (BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP)*2
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#6, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#4, mask=1111; B.IOT N#6, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#4, N#6, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#3, mask=1111; B.IOT N#6, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#6, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#4, N#6, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, N#2, mask=1111; B.IOT N#5, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#4, N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#5, N#4, mask=1111; B.IOT N#6, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#6, N#4, mask=1111; B.IOT N#5, mask=1111, <last>, ->M<128B>; C.BSTOP
  expect:
    tiles:
      U#1: U32 shape=16x2 layout=CUBE_M16 | 2615 1545 | 691 678
      U#2: &tile46 U32 shape=16x2 layout=CUBE_M16 | 2334816 1681053 | 2620267 1624086
      U#3: &tile47 U32 shape=16x2 layout=CUBE_M16 | 2332201 1679508 | 2619576 1623408
      U#4: *tile46
      U#5: U32 shape=16x2 layout=CUBE_M16 | 1666814 2884212 | 1449088 3170416
      U#6: U32 shape=16x2 layout=CUBE_M16 | 3999015 4563720 | 4068664 4793824
      M#1: U32 shape=16x2 layout=CUBE_M16 | 1184 597 | 1968 1494
      M#2: *tile47
      M#3: U32 shape=16x2 layout=CUBE_M16 | 2333526 1682653 | 2620360 1624310
      M#4: U32 shape=16x2 layout=CUBE_M16 | 5665829 7447932 | 5517752 7964240
      N#3: &tile48 U16 shape=16x4 layout=CUBE_M16 | 45472 37647 | 38640 48344
      N#4: *tile48
      N#7: U16 shape=16x4 layout=CUBE_M16 | 33892 52475 | 60351 5675
- name: products 8
  given:
    a0: 0x4db7c54f8d8f6943
    a1: 0xfffffff60cdd9028
    a2: 0x33ba0
    a3: 0x479
    a5: 0xd4
    a6: 0x440
    a7: 0x438
    memory: {0x430: b2f7117ee8cd9e48 ef419288de38178c 54a57fd4d9f24ca0 794dcb273eecdb0d b877dc753f0706cc 13081ba6c496550b}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 8 44 | 25 59
      N#2: U16 shape=16x4 layout=CUBE_M16 | 43 42 | 50 41
      N#3: U16 shape=8x8 layout=CUBE_N8 | 17 53 | 26 54
      N#4: U16 shape=8x8 layout=CUBE_N8 | 4 59 | 2 27
  run: |
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#1, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    sdi a2, [a6, 0]
    sdi a5, [a7, 0]
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    sdi a0, [a7, 0]
    sdi a3, [a6, 0]
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#3, N#1, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    sdi a1, [a7, 0]
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#3, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
  expect:
    memory: {0x438: 2890dd0cf6ffffff 7904000000000000}
    tiles:
      U#1: U32 shape=16x2 layout=CUBE_M16 | 1280 2800 | 1959 4511
      U#2: U32 shape=16x2 layout=CUBE_M16 | 2560 5600 | 3918 9022
      U#3: U32 shape=16x2 layout=CUBE_M16 | 1912 11802 | 2741 15693
      U#4: U32 shape=16x2 layout=CUBE_M16 | 2032 13462 | 2959 18761
      M#1: U32 shape=16x2 layout=CUBE_M16 | 1400 4460 | 2177 7579
      M#2: U32 shape=16x2 layout=CUBE_M16 | 1656 8131 | 2459 11636
      M#3: U32 shape=16x2 layout=CUBE_M16 | 3223 9007 | 4093 12443
      M#4: U32 shape=16x2 layout=CUBE_M16 | 4503 11807 | 6052 16954

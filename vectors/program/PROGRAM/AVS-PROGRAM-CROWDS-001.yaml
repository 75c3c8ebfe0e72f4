id: AVS-PROGRAM-CROWDS-001
summary: "PROGRAM: crowds"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Many steps on the same few things end as they would one at a time
given: {a3: -13}
cases:
- name: registers 1
  given: {a0: 0xacfd585eb2c6430e, a1: 0xfffffffbb9499f1f, a2: 0x647b, a3: 0x4a3, a4: 89, a5: 0x82, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    hl.mul a3, a4, ->a1, a3
    hl.mul a3, a1, ->a0, a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    srli a3, 32, ->a3
    srli a5, 32, ->a4
    hl.mul a0, a5, ->a3, a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.mul a3, a1, ->a0, a1
    srli a4, 32, ->a4
    rem a5, a4, ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    slli a4, 32, ->a0
    srli a2, 32, ->a3
    srli a3, 32, ->a1
    hl.mul a4, a5, ->a2, a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    rem a3, a2, ->a4
    slli a4, 32, ->a1
    hl.mul a5, a1, ->a0, a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    rem a5, a0, ->a4
    slli a1, 32, ->a3
    hl.mul a3, a1, ->a0, a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    slli a2, 32, ->a3
    srli a3, 32, ->a4
    srli a5, 32, ->a0
    srli a5, 32, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    slli a4, 32, ->a3
    hl.mul a5, a1, ->a2, a0
    hl.mul a4, a0, ->a0, a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    slli a1, 32, ->a0
    hl.mul a3, a5, ->a3, a2
    slli a2, 32, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    srli a3, 32, ->a0
    slli a0, 32, ->a2
    rem a5, a5, ->a1
    hl.mul a3, a1, ->a3, a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    rem a4, a5, ->a1
    hl.mul a5, a1, ->a0, a4
    srli a5, 32, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    hl.mul a3, a3, ->a1, a3
    srli a1, 32, ->a4
    slli a5, 32, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.mul a0, a1, ->a3, a1
    hl.mul a5, a5, ->a4, a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x7833556900000000, a1: 0, a2: 0x2c63a5ecdd38c5a1, a3: 0, a4: 0xda74e853647afa04, a5: 0x8d12e6b76c84d93, x3: 0xd29037bdf3bab18e}
- name: registers 2
  given: {a0: 0x215930c903e65810, a1: 0x2de704e4ba, a2: 0x4e62, a3: 0x4b0, a4: 0x89, a5: 1, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    c.movr a0, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a0
    c.movr a3, ->a3
    max a5, a3, ->a1
    divuw a1, a0, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    max a0, a2, ->a3
    c.movr a3, ->a1
    max a5, a4, ->a0
    c.movr a0, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    divuw a4, a1, ->a0
    c.movr a0, ->t
    c.add t#1, a3, ->t
    sub t#1, t#2<<1, ->a4
    max a1, a0, ->a1
    c.movr a4, ->t
    c.add t#1, a1, ->t
    sub t#1, t#2<<1, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a0, ->a0
    c.movr a5, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a3
    c.movr a3, ->t
    c.add t#1, a3, ->t
    sub t#1, t#2<<1, ->a4
    max a4, a5, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a4, ->a1
    c.movr a5, ->a4
    divuw a2, a5, ->a0
    max a2, a0, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    max a3, a1, ->a3
    max a5, a5, ->a0
    c.movr a4, ->a4
    c.movr a5, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a5, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a4
    divuw a4, a4, ->a2
    max a2, a5, ->a1
    divuw a5, a4, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movr a3, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a0
    divuw a3, a0, ->a1
    divuw a4, a2, ->a3
    c.movr a3, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    divuw a5, a3, ->a4
    divuw a4, a0, ->a0
    c.movr a0, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a0
    c.movr a3, ->t
    c.add t#1, a4, ->t
    sub t#1, t#2<<1, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movr a0, ->t
    c.add t#1, a3, ->t
    sub t#1, t#2<<1, ->a1
    divuw a2, a1, ->a0
    max a5, a2, ->a3
    max a2, a0, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0xe44323484f69b6d, a2: 0xffffffff80b583eb, a3: 0xffffffff80b583eb, a4: 0, a5: 0x2e2ac13ef8e8d8d3, x3: 0xd53369636fb1305f, t: [0xf1bbcdcc799e5cbf, 0xf1bbcdcbfa53e0a9, 0xffffffff80b583ec, 0xffffffff80b583eb]}
- name: registers 3
  given: {a0: 0x1210c20810d9c9ce, a1: 0x72efcc5df7, a2: 0xffffffffffff84a7, a3: 0x1c9, a4: -46, a5: 28, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    xor a3, a0, ->a0
    c.movi 1, ->a2
    c.movi 1, ->a3
    xor a5, a3, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    xor a4, a4, ->a2
    c.movi 0, ->a1
    addw a5, a1, ->a4
    madd a1, a0, a3, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a1
    madd a2, a0, a4, ->a4
    madd a4, a1, a0, ->a0
    c.movi 1, ->a4
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    xor a2, a3, ->a1
    addw a0, a1, ->a3
    madd a3, a0, a5, ->a2
    madd a1, a2, a0, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    xor a4, a5, ->a1
    addw a4, a4, ->a3
    addw a3, a3, ->a4
    c.movi 0, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    madd a5, a0, a4, ->a4
    xor a0, a4, ->a3
    addw a3, a1, ->a1
    addw a5, a5, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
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
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0x8ff34785799e5cd9, a4: 0, a5: 0x2e2ac13ef8e8d8ee, x3: 0x6b2a5ebbd09ede1c}
- name: registers 4
  given: {a0: 0x1a65355d8d6d7a78, a1: 0x35309cbfbf, a2: 0xfffffffffffdf072, a3: 0xa6b, a4: -12, a5: 109, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    or a0, a5, ->a3
    addi a3, 0, ->a1
    addi a0, 0, ->a2
    addi a1, 0, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.div a0, a2, ->a3, a4
    or a1, a4, ->a3
    addi a3, 0, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.div a0, a0, ->a1, a3
    add a3, a2, ->a2
    addi a0, 0, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    hl.div a4, a1, ->a2, a0
    add a0, a0, ->a3
    add a5, a3, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addi a5, 0, ->a3
    addi a2, 0, ->a2
    or a0, a2, ->a0
    add a0, a0, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    add a4, a5, ->a1
    or a5, a1, ->a2
    hl.div a3, a4, ->a2, a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    or a3, a2, ->a4
    add a4, a5, ->a3
    hl.div a3, a5, ->a2, a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    addi a0, 0, ->a3
    addi a3, 0, ->a2
    addi a2, 0, ->a1
    hl.div a0, a1, ->a4, a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    addi a0, 0, ->a2
    add a0, a5, ->a3
    add a3, a0, ->a0
    addi a0, 0, ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    hl.div a2, a1, ->a2, a3
    or a3, a4, ->a0
    hl.div a0, a1, ->a1, a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    or a0, a0, ->a2
    hl.div a2, a2, ->a4, a1
    or a1, a3, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    add a4, a5, ->a2
    or a4, a2, ->a1
    add a5, a2, ->a4
    C.BSTOP
  expect: {a0: 1, a1: 0xcc623af878335555, a2: 0xcc623af878335555, a3: 0, a4: 0x98c475f0f066aaa9, a5: 0xcc623af878335554, x3: 0xc2a8d91aed79ff5e}
- name: registers 5
  given: {a0: 0xee043c71f631294f, a1: 0x9f6544494c, a2: 0x931ec, a3: 0x1fe, a4: -11, a5: 49, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    csel a0, a0, a0, ->a0
    mul a2, a5, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a1
    c.movr a0, ->a2
    sll a1, a0, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    mul a4, a4, ->u
    c.movr a0, ->u
    sub u#1, u#2, ->a3
    mul a0, a3, ->u
    c.movr a1, ->u
    sub u#1, u#2, ->a2
    sll a3, a2, ->a4
    csel a1, a3, a1, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    mul a1, a1, ->u
    c.movr a2, ->u
    sub u#1, u#2, ->a0
    csel a3, a0, a5, ->a2
    sll a2, a2, ->a4
    c.movr a1, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    mul a4, a3, ->u
    c.movr a4, ->u
    sub u#1, u#2, ->a0
    sll a2, a3, ->a2
    sll a2, a1, ->a4
    csel a3, a2, a4, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    mul a5, a4, ->u
    c.movr a1, ->u
    sub u#1, u#2, ->a4
    c.movr a4, ->a3
    sll a0, a3, ->a2
    sll a4, a0, ->a3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a0, ->a1
    c.movr a4, ->a3
    csel a3, a0, a1, ->a2
    mul a2, a5, ->u
    c.movr a2, ->u
    sub u#1, u#2, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    csel a1, a2, a5, ->a1
    c.movr a2, ->a0
    c.movr a3, ->a4
    mul a2, a1, ->u
    c.movr a3, ->u
    sub u#1, u#2, ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    sll a4, a5, ->a2
    c.movr a1, ->a0
    mul a3, a5, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a3
    sll a2, a5, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    sll a5, a1, ->a0
    csel a3, a0, a3, ->a4
    mul a3, a2, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a3
    csel a2, a5, a5, ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    sll a1, a5, ->a3
    c.movr a0, ->a1
    mul a4, a1, ->u
    c.movr a0, ->u
    sub u#1, u#2, ->a2
    sll a2, a2, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x2168e80000000000, a1: 0xf1bbcdcbfa53e0d9, a2: 0x96cbbd02942168e8, a3: 0xf836400000000000, a4: 0xf1bbcdcbfa53e0d9, a5: 0x2e2ac13ef8e8d903, x3: 0x491c70b248dbe3c1, u: [0xf1bbcdcbfa53e0d9, 0x5af010c9663277f1, 0xf1bbcdcbfa53e0d9, 0xb2b0fef280e00000]}
- name: registers 6
  given: {a0: 0x850597308acd64bf, a1: 0x4c455afd37, a2: 0xa3ee2, a3: 0x5c4, a4: 0xaa, a5: 92, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    mulw a0, a0, ->a4
    srai a5, 32, ->a2
    srai a1, 32, ->a0
    srai a5, 32, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    srai a2, 32, ->a4
    mul a4, a4, ->a0
    c.movr a1, ->a2
    mul a4, a4, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movr a0, ->a3
    mul a3, a2, ->a2
    srai a5, 32, ->a3
    mulw a3, a1, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movr a5, ->a4
    mulw a5, a3, ->a1
    mulw a4, a1, ->a2
    mul a1, a2, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    srai a1, 32, ->a3
    mul a5, a0, ->a1
    mulw a3, a4, ->a0
    c.movr a0, ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    mulw a4, a0, ->a1
    mul a1, a5, ->a0
    c.movr a0, ->a4
    mulw a1, a5, ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    mul a4, a3, ->a1
    mul a1, a2, ->a0
    mul a2, a0, ->a3
    mulw a1, a5, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    mul a4, a0, ->a0
    srai a2, 32, ->a4
    mul a2, a4, ->a2
    mul a4, a1, ->a0
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    mulw a2, a0, ->a2
    srai a2, 32, ->a0
    mul a5, a3, ->a4
    mul a0, a4, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    mul a3, a4, ->a1
    srai a2, 32, ->a4
    c.movr a0, ->a3
    mulw a5, a0, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0xe17613968b247440, a2: 0x50088cfa, a3: 0, a4: 0, a5: 0x2e2ac13ef8e8d92e, x3: 0x14d749467bd4ae46}
- name: registers 7
  given: {a0: 0xc1cd707f93fa2cd5, a1: 0x3bcfa8c6f2, a2: 0xfffffffffffedcf9, a3: 0x5a2, a4: 20, a5: 0xdf, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    remuw a0, a3, ->a3
    lui -0x7ffff, ->a1
    remuw a5, a0, ->a4
    div a2, a4, ->a1
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addi a5, 32, ->a1
    addi a5, 32, ->a3
    div a4, a3, ->a2
    div a1, a0, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    addi a5, 32, ->a2
    lui -0x7ffff, ->a3
    div a1, a3, ->a4
    remuw a1, a3, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    remuw a4, a5, ->a2
    lui -0x7ffff, ->a4
    lui -0x7ffff, ->a3
    div a5, a3, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    addi a4, 32, ->a3
    lui -0x7ffff, ->a0
    remuw a3, a5, ->a2
    div a3, a5, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    div a3, a4, ->a1
    lui -0x7ffff, ->a1
    div a2, a2, ->a4
    remuw a0, a5, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    lui -0x7ffff, ->a4
    lui -0x7ffff, ->a3
    addi a2, 32, ->a2
    addi a2, 32, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    div a1, a1, ->a4
    lui -0x7ffff, ->a2
    remuw a2, a3, ->a3
    remuw a5, a4, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    remuw a0, a4, ->a4
    div a4, a0, ->a2
    addi a0, 32, ->a0
    lui -0x7ffff, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    div a2, a5, ->a2
    remuw a0, a3, ->a3
    addi a5, 32, ->a0
    remuw a2, a0, ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x8ff34785799e5dbc, a1: 0, a2: 0, a3: 0x38ba2d8, a4: 0, a5: 0x2e2ac13ef8e8d9b1, x3: 0x8d12e66d4ac8ea7}
- name: registers 8
  given: {a0: 0xed2758fe2ab96654, a1: 0x2fd3e9f6b, a2: 0x48b58, a3: 0xa6f, a4: 23, a5: 111, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    addiw a2, 0, ->a3
    addiw a0, 0, ->a1
    cmp.lt a1, a0, ->a2
    addiw a2, 0, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    sub a0, a5, ->a2
    cmp.lt a2, a0, ->a4
    sub a5, a4, ->a0
    sub a0, a3, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addiw a0, 0, ->a0
    cmp.lt a3, a0, ->a1
    cmp.lt a5, a5, ->a3
    cmp.lt a3, a4, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addiw a5, 0, ->a3
    sub a5, a4, ->a2
    sub a5, a1, ->a0
    addiw a4, 0, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    addiw a3, 0, ->a2
    addiw a0, 0, ->a1
    sub a4, a0, ->a3
    cmp.lt a1, a3, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    sub a5, a1, ->a3
    sub a2, a4, ->a2
    sub a0, a3, ->a0
    sub a4, a0, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    sub a4, a3, ->a3
    cmp.lt a3, a5, ->a0
    sub a4, a0, ->a1
    sub a5, a3, ->a0
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    cmp.lt a5, a5, ->a1
    cmp.lt a0, a3, ->a3
    cmp.lt a5, a3, ->a4
    cmp.lt a5, a4, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addiw a5, 0, ->a0
    cmp.lt a1, a4, ->a2
    cmp.lt a1, a2, ->a3
    cmp.lt a3, a4, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    cmp.lt a4, a1, ->a4
    addiw a5, 0, ->a2
    cmp.lt a2, a2, ->a4
    sub a4, a5, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xfffffffffa53e117, a1: 0, a2: 0x799e5d2c, a3: 0x700cb87a8661a2d4, a4: 0, a5: 0x2e2ac13ef8e8d941, x3: 0xf1bbcdce1408ec72}
- name: registers 9
  given: {a0: 0x5694a25f33557449, a1: 0xffffffd28ffe37d6, a2: 0x37231, a3: 0x443, a4: 0x81, a5: 24, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    srli a0, 32, ->a3
    addw a5, a1, ->a4
    addw a4, a3, ->a2
    addw a3, a5, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    div a1, a1, ->a3
    div a5, a3, ->a2
    div a1, a2, ->a4
    srli a0, 32, ->a2
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addw a2, a1, ->a1
    srli a5, 32, ->a4
    srli a4, 32, ->a0
    srai a5, 32, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addw a2, a0, ->a4
    srli a5, 32, ->a2
    srli a4, 32, ->a1
    srai a4, 32, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    srli a3, 32, ->a4
    srli a3, 32, ->a3
    div a3, a4, ->a2
    srli a5, 32, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    srai a3, 32, ->a1
    div a3, a2, ->a2
    div a2, a1, ->a0
    div a0, a1, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    srli a1, 32, ->a4
    div a0, a1, ->a0
    srli a0, 32, ->a2
    addw a2, a1, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    div a2, a0, ->a1
    srai a2, 32, ->a3
    srai a1, 32, ->a3
    addw a5, a1, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    div a3, a5, ->a2
    div a2, a2, ->a4
    srli a2, 32, ->a1
    div a1, a0, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    srai a1, 32, ->a4
    srai a0, 32, ->a0
    addw a0, a4, ->a2
    addw a1, a0, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x2e2ac13ef8e8d8ea, x3: 0x2ab52d159}
- name: registers 10
  given: {a0: 0x6f9a81b80c5b3175, a1: 0x1209ba718e, a2: 0x5e3fc, a3: 0x8c6, a4: 0x90, a5: 15, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    madd a2, a0, a5, ->a1
    csel a1, a1, a1, ->a4
    madd a5, a0, a4, ->a2
    madd a3, a3, a3, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    rem a1, a5, ->a4
    c.movr a4, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a3
    c.movr a3, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a1
    rem a4, a5, ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    rem a5, a3, ->a2
    c.movr a4, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a0
    madd a3, a5, a5, ->a1
    rem a0, a5, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    madd a1, a4, a4, ->a2
    csel a2, a4, a5, ->a1
    madd a1, a1, a4, ->a4
    csel a3, a4, a1, ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    rem a2, a0, ->a2
    madd a5, a1, a2, ->a3
    rem a3, a1, ->a0
    madd a5, a0, a1, ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    rem a3, a4, ->a3
    csel a3, a4, a5, ->a1
    madd a1, a5, a1, ->a0
    madd a3, a5, a4, ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a2, ->t
    c.add t#1, a4, ->t
    sub t#1, t#2<<1, ->a4
    madd a3, a0, a3, ->a2
    madd a0, a0, a4, ->a0
    madd a0, a2, a3, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    csel a4, a0, a0, ->a4
    c.movr a2, ->t
    c.add t#1, a3, ->t
    sub t#1, t#2<<1, ->a4
    rem a0, a4, ->a2
    csel a2, a0, a2, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    csel a2, a2, a3, ->a0
    rem a4, a0, ->a4
    madd a3, a5, a5, ->a1
    csel a4, a1, a0, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    csel a4, a0, a2, ->a1
    madd a1, a1, a3, ->a0
    c.movr a2, ->t
    c.add t#1, a3, ->t
    sub t#1, t#2<<1, ->a3
    c.movr a5, ->t
    c.add t#1, a1, ->t
    sub t#1, t#2<<1, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xcf8ea068ea6ea58a, a1: 0xf40a722005ccd119, a2: 0x64172a9a8c2e744d, a3: 0x41d150ef79fe9783, a4: 0xfabef961fc801f9f, a5: 0x2e2ac13ef8e8d8e1, x3: 0x90d659e3ba9d4316, t: [0x83fdb9a57f6b2de5, 0x8ff34785799e5ccc, 0xa6439350919b0aaf, 0xb23921308bce3996]}
- name: registers 11
  given: {a0: 0xf61d14bf87889011, a1: 0x5e6531f5b9, a2: 0x8eca0, a3: 0x91c, a4: 57, a5: 0x8d, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    c.movr a3, ->a1
    c.movr a4, ->a2
    hl.mul a5, a2, ->a4, a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    mul a4, a3, ->a3
    c.movr a3, ->a0
    c.movr a5, ->a0
    remuw a5, a0, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    mul a2, a2, ->a2
    hl.mul a5, a0, ->a3, a0
    mul a2, a4, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    remuw a4, a5, ->a1
    c.movr a5, ->a4
    remuw a5, a0, ->a2
    remuw a3, a3, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.mul a4, a2, ->a2, a4
    hl.mul a4, a0, ->a3, a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    hl.mul a1, a5, ->a2, a0
    remuw a0, a0, ->a1
    c.movr a5, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    remuw a5, a3, ->a0
    c.movr a0, ->a2
    c.movr a4, ->a2
    remuw a3, a1, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    mul a2, a5, ->a1
    c.movr a4, ->a4
    hl.mul a4, a2, ->a2, a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    mul a4, a0, ->a1
    c.movr a0, ->a4
    hl.mul a4, a4, ->a2, a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a1, ->a2
    remuw a2, a5, ->a4
    hl.mul a4, a5, ->a2, a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movr a3, ->a3
    remuw a3, a3, ->a2
    remuw a5, a2, ->a4
    remuw a4, a5, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.mul a0, a5, ->a1, a4
    remuw a5, a4, ->a0
    mul a4, a0, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.mul a5, a3, ->a0, a4
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x6a99b4b1f77dd189, x3: 0x99fd2cd97ab3a030}
- name: registers 12
  given: {a0: 0xaa0e4565aa02cd56, a1: 0x9a7c98e991, a2: 0xffffffffffff5f66, a3: 0xa5c, a4: 37, a5: 0xeb, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    mulw a1, a2, ->a2
    slli a5, 32, ->a4
    mulw a1, a5, ->a1
    mulw a4, a1, ->a4
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.movr a4, ->a3
    mulw a3, a3, ->a0
    c.movr a2, ->a4
    c.movi 1, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    slli a1, 32, ->a2
    slli a3, 32, ->a1
    mulw a1, a0, ->a4
    c.movr a4, ->a1
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movi 1, ->a2
    slli a4, 32, ->a0
    c.movi 1, ->a3
    slli a2, 32, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movi 1, ->a1
    mulw a5, a5, ->a2
    mulw a2, a3, ->a0
    slli a5, 32, ->a1
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a2
    slli a4, 32, ->a3
    c.movr a4, ->a1
    mulw a1, a4, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a2
    slli a3, 32, ->a4
    slli a5, 32, ->a0
    c.movi 0, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    mulw a3, a1, ->a2
    mulw a3, a0, ->a0
    mulw a0, a5, ->a4
    c.movr a5, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.movr a5, ->a4
    mulw a5, a2, ->a3
    slli a3, 32, ->a2
    slli a2, 32, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    mulw a1, a1, ->a3
    slli a3, 32, ->a0
    slli a0, 32, ->a0
    c.movr a1, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x2e2ac13ef8e8d9bd, x3: 0x3e28fc8a28d8c7bd}
- name: registers 13
  given: {a0: 0x4284ff19e5ffccfa, a1: 0xffffffc14101b466, a2: 0xfffffffffffef681, a3: 0x542, a4: 0x85, a5: 0xe0, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    or a5, a0, ->a2
    or a2, a2, ->a0
    hl.div a5, a0, ->a4, a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    or a5, a5, ->a4
    or a2, a4, ->a0
    xor a5, a5, ->a2
    or a2, a4, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    add a1, a5, ->a4
    or a4, a1, ->a2
    add a4, a5, ->a3
    or a3, a2, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    or a1, a1, ->a2
    or a4, a0, ->a0
    add a2, a0, ->a4
    hl.div a1, a1, ->a1, a0
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    hl.div a2, a0, ->a2, a1
    xor a0, a1, ->a2
    hl.div a5, a1, ->a4, a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    add a0, a4, ->a1
    hl.div a1, a4, ->a0, a2
    xor a5, a4, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    hl.div a4, a0, ->a1, a3
    add a5, a1, ->a2
    hl.div a0, a0, ->a0, a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    hl.div a4, a4, ->a2, a4
    or a4, a1, ->a0
    add a0, a5, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.div a4, a0, ->a1, a0
    or a5, a0, ->a2
    or a2, a5, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    hl.div a1, a1, ->a2, a3
    hl.div a5, a5, ->a4, a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    or a3, a0, ->a0
    add a5, a4, ->a4
    xor a4, a4, ->a0
    or a5, a0, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.div a0, a5, ->a4, a0
    xor a0, a3, ->a1
    add a0, a1, ->a4
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    add a4, a4, ->a3
    C.BSTOP
  expect: {a0: 0, a1: 0x2e2ac13ef8e8d9b2, a2: 0, a3: 0x5c55827df1d1b364, a4: 0x2e2ac13ef8e8d9b2, a5: 0x6a99b4b1f77dd1dc, x3: 0xf77efd6c22bb3a1b}
- name: registers 14
  given: {a0: 0xcc1995ddbc4b5fc, a1: 0xfffffffde5c20066, a2: 0xfffffffffffc8649, a3: 0x382, a4: 103, a5: 120, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    c.movr a4, ->a0
    sll a5, a1, ->a2
    sll a5, a2, ->a3
    divuw a5, a3, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    divuw a2, a1, ->a2
    sll a0, a0, ->a4
    sub a3, a4, ->a1
    sll a1, a1, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movr a4, ->a4
    sll a4, a5, ->a2
    divuw a2, a3, ->a0
    c.movr a0, ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    sub a4, a0, ->a2
    sll a3, a1, ->a0
    c.movr a1, ->a1
    sub a1, a4, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a1, ->a4
    sub a3, a4, ->a1
    sub a0, a4, ->a3
    sub a3, a3, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    divuw a5, a2, ->a3
    sub a5, a3, ->a2
    c.movr a5, ->a1
    sll a5, a1, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    sub a4, a5, ->a2
    sub a2, a5, ->a4
    sub a4, a3, ->a1
    c.movr a1, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    sll a5, a4, ->a1
    sub a1, a0, ->a3
    c.movr a5, ->a0
    c.movr a0, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a2, ->a1
    sll a2, a1, ->a4
    c.movr a4, ->a0
    sub a5, a5, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    sll a5, a2, ->a4
    sll a2, a4, ->a3
    sll a5, a3, ->a2
    sub a0, a0, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x22a093d84b285800, a1: 0, a2: 0x8ff34785799e5d35, a3: 0, a4: 0x8ff34785799e5d35, a5: 0x2e2ac13ef8e8d94a, x3: 0x13471b243dfb7843}
- name: registers 15
  given: {a0: 0x7f3fe5d62dcf4070, a1: 0x9434c0361f, a2: 0x9a6c6, a3: 0xfffffffffffffeb7, a4: 51, a5: 0xbf, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    addiw a2, 0, ->a1
    lui -0x7ffff, ->a2
    max a5, a0, ->a3
    addiw a5, 0, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    max a4, a3, ->a2
    addiw a2, 0, ->a3
    addi a1, 32, ->a4
    lui -0x7ffff, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    max a4, a5, ->a4
    max a4, a0, ->a1
    max a1, a1, ->a3
    lui -0x7ffff, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    max a3, a2, ->a2
    addi a0, 32, ->a4
    addi a4, 32, ->a1
    lui -0x7ffff, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addi a5, 32, ->a2
    max a5, a5, ->a4
    max a5, a4, ->a0
    lui -0x7ffff, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    lui -0x7ffff, ->a1
    addiw a5, 0, ->a2
    max a4, a5, ->a3
    addiw a1, 0, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    lui -0x7ffff, ->a0
    max a1, a0, ->a1
    addiw a0, 0, ->a2
    addiw a2, 0, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addiw a2, 0, ->a0
    max a1, a2, ->a0
    addiw a0, 0, ->a0
    lui -0x7ffff, ->a4
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addi a3, 32, ->a0
    lui -0x7ffff, ->a4
    addi a5, 32, ->a2
    addiw a2, 0, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addiw a5, 0, ->a1
    lui -0x7ffff, ->a0
    addiw a2, 0, ->a2
    addiw a1, 0, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xffffffff80001000, a1: 0x799e5d7c, a2: 0xfffffffffa53e187, a3: 0xfffffffffa53e187, a4: 0x799e5d7c, a5: 0x2e2ac13ef8e8d991, x3: 0x811ddc1e838ecd9a}
- name: registers 16
  given: {a0: 0x4ab69d627ebe52fb, a1: 0x99e1f3513, a2: 0x5e50c, a3: 0x929, a4: 0xb8, a5: 0x81, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    mul a0, a0, ->u
    c.movr a3, ->u
    sub u#1, u#2, ->a3
    addi a1, 0, ->a0
    addi a5, 0, ->a1
    rem a5, a4, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    rem a2, a5, ->a1
    rem a1, a3, ->a1
    rem a4, a2, ->a3
    rem a0, a1, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    rem a2, a0, ->a3
    mul a0, a2, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a4
    rem a0, a1, ->a1
    addi a5, 0, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    srai a0, 32, ->a4
    addi a5, 0, ->a2
    srai a5, 32, ->a0
    rem a1, a5, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    rem a5, a4, ->a3
    rem a3, a3, ->a1
    mul a1, a0, ->u
    c.movr a1, ->u
    sub u#1, u#2, ->a2
    srai a5, 32, ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    srai a5, 32, ->a1
    mul a4, a5, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a2
    srai a3, 32, ->a4
    addi a5, 0, ->a2
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    mul a5, a4, ->u
    c.movr a4, ->u
    sub u#1, u#2, ->a3
    srai a5, 32, ->a1
    addi a1, 0, ->a4
    rem a4, a3, ->a3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    srai a3, 32, ->a3
    addi a4, 0, ->a0
    addi a0, 0, ->a1
    srai a3, 32, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    mul a2, a1, ->u
    c.movr a2, ->u
    sub u#1, u#2, ->a3
    addi a2, 0, ->a4
    srai a3, 32, ->a2
    rem a0, a3, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    addi a1, 0, ->a3
    rem a0, a3, ->a3
    mul a3, a3, ->u
    c.movr a3, ->u
    sub u#1, u#2, ->a0
    srai a1, 32, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0xffffffffb54cda58, a2: -1, a3: 0, a4: -1, a5: 0x2e2ac13ef8e8d953, x3: 0x2769aee58c531c47, u: [0, 0, -1, 0x4ab325a8]}
- name: registers 17
  given: {a0: 0xf486748b34b6933c, a1: 0xac97aec7c, a2: 0xfffffffffffd0450, a3: 0x4fb, a4: 31, a5: 106, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    add a3, a3, ->a1
    add a0, a1, ->a4
    sub a4, a4, ->a3
    cmp.lt a3, a5, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    cmp.lt a2, a5, ->a4
    add a2, a2, ->a2
    addi a5, 32, ->a3
    addi a4, 32, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    add a5, a3, ->a3
    cmp.lt a3, a3, ->a2
    add a4, a3, ->a0
    cmp.lt a4, a4, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    add a1, a2, ->a2
    addi a4, 32, ->a1
    addi a1, 32, ->a4
    addi a5, 32, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    cmp.lt a0, a1, ->a2
    add a5, a1, ->a0
    sub a0, a2, ->a1
    add a2, a3, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    sub a1, a4, ->a3
    addi a2, 32, ->a0
    cmp.lt a0, a5, ->a2
    sub a2, a2, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    add a5, a0, ->a1
    cmp.lt a1, a1, ->a2
    cmp.lt a5, a2, ->a4
    sub a5, a3, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    add a0, a4, ->a2
    sub a5, a5, ->a4
    sub a4, a2, ->a1
    addi a4, 32, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    sub a0, a2, ->a2
    add a5, a2, ->a0
    addi a0, 32, ->a1
    cmp.lt a2, a2, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    sub a4, a3, ->a4
    cmp.lt a3, a4, ->a2
    addi a2, 32, ->a1
    sub a1, a4, ->a4
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xf1bbcdcbfa53e111, a1: 32, a2: 0, a3: 0, a4: 32, a5: 0x2e2ac13ef8e8d93c, x3: 0x627e53e01418f914}
- name: registers 18
  given: {a0: 0x8afc25c74fd6633e, a1: 0x92452d151d, a2: 0xfffffffffffde7e1, a3: 0x472, a4: 0x8d, a5: 78, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    divuw a2, a0, ->a3
    csel a3, a3, a1, ->a1
    divuw a1, a1, ->a4
    divuw a0, a5, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    csel a5, a3, a5, ->a0
    hl.div a1, a0, ->a1, a3
    csel a3, a3, a1, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    hl.div a5, a4, ->a3, a0
    divuw a2, a4, ->a4
    hl.div a5, a4, ->a1, a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.movr a1, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a4
    c.movr a4, ->t
    c.add t#1, a4, ->t
    sub t#1, t#2<<1, ->a1
    csel a5, a2, a1, ->a2
    hl.div a2, a2, ->a4, a4
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    hl.div a5, a5, ->a0, a2
    c.movr a5, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a4
    csel a4, a4, a1, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.div a0, a3, ->a3, a4
    hl.div a5, a5, ->a1, a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.div a2, a3, ->a3, a0
    c.movr a0, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a2
    divuw a2, a4, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    divuw a5, a5, ->a4
    csel a1, a5, a5, ->a2
    c.movr a0, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a2
    c.movr a3, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    divuw a5, a5, ->a2
    csel a0, a5, a5, ->a1
    csel a0, a5, a1, ->a3
    divuw a3, a3, ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    divuw a2, a1, ->a3
    hl.div a5, a1, ->a4, a1
    hl.div a1, a5, ->a2, a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    csel a5, a0, a2, ->a1
    divuw a1, a0, ->a4
    hl.div a0, a0, ->a0, a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    hl.div a4, a5, ->a4, a1
    c.movr a2, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a0
    c.movr a3, ->t
    c.add t#1, a1, ->t
    sub t#1, t#2<<1, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movr a1, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a0
    C.BSTOP
  expect: {a0: 0x6a99b4b1f77dd149, a1: 1, a2: 0, a3: 1, a4: 0, a5: 0x6a99b4b1f77dd14a, x3: 0x7d0799314f1e1c35, t: [0x6a99b4b1f77dd14b, 1, 1, 0]}
- name: registers 19
  given: {a0: 0x869357d27d351dae, a1: 0xfffffff8bfe29e3c, a2: 0x6a07b, a3: 0x507, a4: 0xa3, a5: 102, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    mul a3, a4, ->a3
    mul a0, a5, ->a2
    remuw a4, a1, ->a1
    remuw a2, a1, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    mul a4, a0, ->a3
    remuw a5, a0, ->a0
    lui -0x7ffff, ->a1
    remuw a1, a1, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a0, ->a4
    mul a2, a1, ->a3
    mul a0, a5, ->a1
    remuw a5, a1, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    mul a4, a2, ->a4
    c.movr a4, ->a0
    c.movr a0, ->a1
    lui -0x7ffff, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a5, ->a4
    remuw a4, a4, ->a1
    mul a1, a0, ->a3
    mul a0, a0, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movr a5, ->a3
    c.movr a3, ->a4
    c.movr a4, ->a1
    remuw a4, a5, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.movr a5, ->a2
    lui -0x7ffff, ->a0
    remuw a5, a0, ->a4
    remuw a5, a1, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    remuw a3, a2, ->a2
    remuw a5, a2, ->a4
    mul a0, a4, ->a1
    c.movr a0, ->a2
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.movr a5, ->a2
    (lui -0x7ffff, ->a0)*2
    c.movr a0, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    remuw a3, a3, ->a2
    remuw a1, a5, ->a1
    mul a5, a2, ->a4
    c.movr a2, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xffffffff80001000, a1: 0x164f9000, a2: 0, a3: 0, a4: 0, a5: 0x2e2ac13ef8e8d938, x3: 0xa774e9ac79f15974}
- name: registers 20
  given: {a0: 0xbfb509bd66bff666, a1: 0xb6605538bc, a2: 0xa6fa4, a3: 0xfffffffffffffc11, a4: 73, a5: 0xd2, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    c.movr a2, ->a3
    slli a3, 32, ->a1
    slli a0, 32, ->a4
    slli a5, 32, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    sll a5, a5, ->a3
    sll a5, a3, ->a4
    sll a4, a3, ->a1
    sll a3, a1, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movr a1, ->a1
    sll a4, a3, ->a4
    c.movr a5, ->a3
    c.movr a5, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    slli a3, 32, ->a4
    c.movr a5, ->a0
    c.movr a5, ->a2
    c.movr a2, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.movr a5, ->a0
    c.movr a2, ->a4
    c.movr a0, ->a3
    sll a0, a2, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    sll a1, a5, ->a4
    slli a1, 32, ->a1
    c.movr a1, ->a2
    c.movr a1, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    slli a2, 32, ->a3
    c.movr a5, ->a4
    sll a4, a0, ->a1
    c.movr a1, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a2, ->a2
    sll a2, a2, ->a1
    sll a1, a4, ->a0
    sll a0, a0, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    sll a1, a3, ->a0
    slli a3, 32, ->a2
    slli a3, 32, ->a1
    slli a4, 32, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    slli a3, 32, ->a2
    c.movr a5, ->a2
    c.movr a2, ->a0
    sll a5, a5, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x8ff34785799e5d8f, a1: 0, a2: 0x8ff34785799e5d8f, a3: 0xa3c2bccf2ec78000, a4: 0xfbbee95000000000, a5: 0x2e2ac13ef8e8d9a4, x3: 0x6d25fc84b21bec26}
- name: registers 21
  given: {a0: 0x1854b9f28549e084, a1: 0x89658fb20d, a2: 0x82431, a4: 78, a5: 0xbe, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    hl.mul a0, a0, ->a1, a0
    srli a1, 32, ->a4
    madd a3, a4, a5, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    hl.mul a4, a5, ->a2, a3
    srli a0, 32, ->a1
    or a1, a1, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    srli a4, 32, ->a3
    hl.mul a3, a1, ->a2, a4
    madd a3, a5, a1, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    hl.mul a3, a5, ->a1, a2
    hl.mul a4, a3, ->a3, a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    or a4, a4, ->a1
    hl.mul a4, a4, ->a3, a0
    hl.mul a0, a0, ->a0, a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    madd a0, a1, a5, ->a0
    madd a5, a2, a5, ->a1
    or a1, a3, ->a3
    or a1, a5, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    or a1, a5, ->a3
    srli a1, 32, ->a4
    or a3, a4, ->a2
    madd a1, a2, a2, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    hl.mul a1, a1, ->a0, a3
    madd a5, a3, a5, ->a4
    hl.mul a4, a4, ->a1, a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    or a5, a5, ->a4
    srli a5, 32, ->a2
    madd a4, a0, a2, ->a3
    hl.mul a1, a3, ->a0, a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    or a5, a5, ->a3
    hl.mul a3, a3, ->a0, a2
    or a4, a2, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    madd a0, a1, a1, ->a0
    or a1, a0, ->a4
    or a2, a0, ->a2
    hl.mul a4, a3, ->a3, a4
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    or a5, a3, ->a2
    madd a2, a5, a2, ->a2
    or a5, a2, ->a0
    srli a0, 32, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xed7e7afe78f3ffff, a1: 0xf1bbefcffe53e36e, a2: 0x693c7ab658d2ba5a, a3: 0xed7e7afe, a4: 0x1c1fa23995de249, a5: 0x6a99b4b1f77dd1ba, x3: 0x73f30a288f3a9fb8}
- name: registers 22
  given: {a0: 0xc761e4776b2e8707, a1: 0x5699131cef, a2: 0xfffffffffffc3897, a3: 0x1c2, a4: -54, a5: 91, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    mul a0, a2, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a1
    mul a1, a1, ->u
    c.movr a1, ->u
    sub u#1, u#2, ->a0
    mul a4, a5, ->u
    c.movr a0, ->u
    sub u#1, u#2, ->a3
    addw a5, a1, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addw a3, a5, ->a0
    mul a3, a2, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a1
    addw a1, a0, ->a2
    mul a0, a4, ->u
    c.movr a3, ->u
    sub u#1, u#2, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    xor a5, a4, ->a0
    addi a5, 0, ->a1
    addi a2, 0, ->a3
    mul a2, a1, ->u
    c.movr a3, ->u
    sub u#1, u#2, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addw a2, a2, ->a3
    xor a3, a1, ->a1
    addi a0, 0, ->a2
    mul a0, a5, ->u
    c.movr a4, ->u
    sub u#1, u#2, ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addi a1, 0, ->a4
    xor a0, a1, ->a2
    addi a1, 0, ->a3
    addi a3, 0, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    mul a2, a1, ->u
    c.movr a0, ->u
    sub u#1, u#2, ->a3
    mul a5, a1, ->u
    c.movr a4, ->u
    sub u#1, u#2, ->a0
    addi a0, 0, ->a1
    mul a1, a1, ->u
    c.movr a4, ->u
    sub u#1, u#2, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addw a0, a4, ->a1
    xor a1, a1, ->a3
    addi a3, 0, ->a0
    addw a5, a5, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addw a4, a5, ->a1
    xor a5, a5, ->a3
    xor a2, a3, ->a4
    xor a0, a5, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    mul a0, a0, ->u
    c.movr a5, ->u
    sub u#1, u#2, ->a4
    addi a5, 0, ->a0
    xor a2, a5, ->a3
    xor a3, a4, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addi a0, 0, ->a2
    addw a0, a4, ->a3
    addw a3, a5, ->a0
    addw a5, a3, ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x79bf51da, a1: 0x79bf51da, a2: 0xf1bbcdcbfa53e103, a3: 0x20f4c2, a4: 0xd59b64ff05cd13bf, a5: 0x2e2ac13ef8e8d92d, x3: 0x35517b1dfec73336, u: [0xf1bbcdcbfa53e103, 0x1c2068ccf486cd44, 0x3c6ef372e593de85, 0xbe1d94f43a6cc261]}
- name: registers 23
  given: {a0: 0xffd2e226a266fd66, a1: 0x11c201d47d, a2: 0x187f5, a3: 0x251, a4: 84, a5: 105, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    addiw a5, 0, ->a2
    div a3, a5, ->a3
    addiw a3, 0, ->a1
    addiw a4, 0, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    div a0, a1, ->a0
    max a1, a5, ->a3
    div a0, a3, ->a1
    max a0, a5, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    div a3, a1, ->a4
    addiw a5, 0, ->a3
    addiw a3, 0, ->a1
    addiw a1, 0, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    max a5, a4, ->a4
    mulw a1, a2, ->a4
    max a2, a3, ->a0
    mulw a5, a5, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    max a5, a5, ->a2
    max a4, a5, ->a1
    mulw a3, a1, ->a4
    addiw a0, 0, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    max a4, a1, ->a2
    addiw a3, 0, ->a0
    max a4, a0, ->a4
    max a4, a4, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    div a1, a1, ->a1
    mulw a5, a1, ->a2
    div a5, a2, ->a4
    addiw a2, 0, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addiw a0, 0, ->a1
    div a4, a5, ->a0
    addiw a5, 0, ->a3
    addiw a2, 0, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    max a2, a5, ->a1
    addiw a0, 0, ->a4
    addiw a2, 0, ->a3
    div a5, a4, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    mulw a2, a1, ->a3
    max a0, a2, ->a0
    max a5, a0, ->a1
    max a1, a1, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x2e2ac13ef8e8d93b, x3: 0x6a85dad4ed168a1e}
- name: registers 24
  given: {a0: 0x5ec2b5354ddd2933, a1: 0x35363fbdc, a2: 0x8480e, a3: 0xba2, a4: 58, a5: 0xf3, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    mul a5, a0, ->a1
    xor a3, a5, ->a3
    mul a3, a2, ->u
    c.movr a3, ->u
    sub u#1, u#2, ->a2
    mul a0, a2, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    xor a2, a5, ->a4
    mul a4, a3, ->a3
    xor a3, a1, ->a2
    xor a2, a2, ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    mul a5, a2, ->a3
    xor a1, a3, ->a1
    mul a2, a3, ->a4
    c.movi 1, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    xor a4, a4, ->a3
    xor a2, a3, ->a0
    xor a5, a0, ->a2
    xor a4, a5, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    mul a4, a2, ->a2
    mul a3, a0, ->u
    c.movr a2, ->u
    sub u#1, u#2, ->a3
    c.movi 1, ->a3
    mul a3, a3, ->u
    c.movr a4, ->u
    sub u#1, u#2, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a1
    mul a3, a0, ->u
    c.movr a1, ->u
    sub u#1, u#2, ->a4
    xor a1, a5, ->a3
    mul a5, a5, ->a4
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    xor a1, a5, ->a0
    c.movi 1, ->a1
    c.movi 1, ->a3
    c.movi 0, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movi 1, ->a2
    xor a4, a0, ->a4
    mul a4, a5, ->a0
    c.movi 0, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    mul a0, a5, ->a1
    mul a3, a4, ->a2
    mul a5, a1, ->u
    c.movr a0, ->u
    sub u#1, u#2, ->a0
    mul a0, a3, ->u
    c.movr a0, ->u
    sub u#1, u#2, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    mul a5, a5, ->a3
    xor a5, a3, ->a4
    c.movi 1, ->a2
    mul a2, a4, ->u
    c.movr a2, ->u
    sub u#1, u#2, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x9c60b712a1e8fb51, a1: 0x58d70a510f15f02, a2: 1, a3: 0xec6c0f6827895900, a4: 0x639f48ed5e1704b0, a5: 0x2e2ac13ef8e8d9c5, x3: 0xdfb46a70c93122bd, u: [1, 0x639f48ed5e1704b0, 0x9a190a426fb57df0, 0]}
- name: registers 25
  given: {a0: 0xa73f6086bb7b7423, a1: 0xa77a7e6360, a2: 0x9b8ca, a3: 0x55d, a4: -55, a5: 57, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    c.movr a0, ->a0
    mulw a0, a2, ->a3
    c.movr a5, ->t
    c.add t#1, a3, ->t
    sub t#1, t#2<<1, ->a2
    mulw a2, a2, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a4, ->a4
    c.movr a2, ->a1
    c.movr a4, ->a3
    c.movr a2, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a0, ->a3
    c.movr a0, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a2
    mulw a5, a1, ->a4
    mulw a3, a5, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movr a2, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a2
    c.movr a2, ->a4
    c.movr a5, ->a2
    c.movr a2, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    mulw a2, a3, ->a2
    c.movr a2, ->t
    c.add t#1, a1, ->t
    sub t#1, t#2<<1, ->a4
    c.movr a5, ->a0
    c.movr a5, ->a4
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movr a1, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a0
    c.movr a0, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a1
    c.movr a4, ->t
    c.add t#1, a3, ->t
    sub t#1, t#2<<1, ->a4
    c.movr a0, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movr a3, ->a3
    c.movr a4, ->a0
    c.movr a5, ->a1
    c.movr a5, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    c.movr a1, ->a1
    c.movr a3, ->t
    c.add t#1, a1, ->t
    sub t#1, t#2<<1, ->a2
    mulw a1, a1, ->a0
    mulw a3, a5, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movr a4, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a4
    c.movr a5, ->a3
    (c.movr a1, ->a1)*2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.movr a2, ->a2
    c.movr a5, ->a0
    c.movr a0, ->a3
    c.movr a5, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x8ff34785799e5cf6, a1: 0xb54cda58fbbee8b7, a2: 0x3c6ef372fe94f82a, a3: 0x8ff34785799e5cf6, a4: 0x8ff34785799e5cf6, a5: 0x2e2ac13ef8e8d90b, x3: 0xe8f9f93f47efd2c5, t: [0x6ad06d13bce67bc0, 0x79149f47c2929adf, 0x2e2ac13ef8e8d944, 0x78dde6e5fd29f08d]}
- name: registers 26
  given: {a0: 0x2fe604a85ddac898, a1: 0x32ebfc256c, a2: 0xfffffffffffc84ce, a3: 0xaa6, a4: 0xa0, a5: 84, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    slli a3, 32, ->a0
    addi a0, 32, ->a4
    addw a5, a4, ->a2
    slli a2, 32, ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    addi a3, 32, ->a1
    divuw a5, a5, ->a0
    addi a4, 32, ->a4
    addi a5, 32, ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addi a1, 32, ->a1
    slli a1, 32, ->a3
    addw a5, a3, ->a0
    addi a0, 32, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    divuw a5, a4, ->a0
    addi a1, 32, ->a1
    slli a3, 32, ->a2
    slli a0, 32, ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    divuw a3, a1, ->a4
    addi a5, 32, ->a2
    addi a2, 32, ->a3
    divuw a2, a2, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    addi a2, 32, ->a1
    addw a1, a1, ->a2
    divuw a3, a2, ->a4
    addw a4, a3, ->a1
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addw a5, a3, ->a3
    slli a3, 32, ->a0
    addi a4, 32, ->a1
    addw a0, a3, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addw a3, a4, ->a2
    slli a3, 32, ->a0
    addi a0, 32, ->a3
    addi a1, 32, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    addi a3, 32, ->a0
    addw a5, a3, ->a4
    addw a2, a4, ->a2
    slli a2, 32, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addi a5, 32, ->a3
    addi a4, 32, ->a4
    addi a5, 32, ->a0
    addi a2, 32, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x8ff34785799e5d31, a1: 0xffffffffec2594b0, a2: 0xffffffffec259490, a3: 0x8ff34785799e5d31, a4: 0xfffffffffa53e13c, a5: 0x2e2ac13ef8e8d926, x3: 0x7fa2fd541219513b}
- name: registers 27
  given: {a0: 0x597440adb8ec6ca0, a1: 0xb3fc561e78, a2: 0xe512, a3: 0xfffffffffffffed7, a4: 8, a5: 0x93, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    madd a0, a1, a5, ->a3
    max a5, a3, ->a0
    srli a0, 32, ->a1
    srli a1, 32, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    srli a2, 32, ->a4
    madd a2, a4, a3, ->a3
    madd a5, a0, a1, ->a1
    max a5, a4, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    madd a2, a3, a3, ->a0
    srli a5, 32, ->a3
    rem a5, a4, ->a2
    max a1, a2, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    srli a5, 32, ->a4
    max a1, a4, ->a3
    madd a5, a1, a4, ->a2
    max a3, a3, ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    max a0, a5, ->a0
    max a4, a5, ->a3
    rem a5, a1, ->a4
    rem a5, a4, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    max a2, a5, ->a1
    max a3, a5, ->a4
    madd a4, a5, a2, ->a3
    madd a5, a0, a3, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    max a0, a0, ->a4
    madd a4, a2, a4, ->a0
    madd a0, a5, a0, ->a2
    rem a5, a1, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    srli a1, 32, ->a4
    srli a1, 32, ->a2
    max a5, a2, ->a1
    rem a1, a1, ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    madd a5, a3, a3, ->a2
    rem a5, a3, ->a0
    rem a5, a0, ->a4
    max a0, a4, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    srli a5, 32, ->a3
    rem a5, a2, ->a3
    madd a1, a5, a5, ->a1
    srli a2, 32, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xf1bbcdcbfa53e13b, a1: 0x1f68bb57b9c0c730, a2: 0x78c5bdf7, a3: 0x8ff34785799e5d50, a4: 0, a5: 0x2e2ac13ef8e8d965, x3: 0x814e98a335f846ae}
- name: registers 28
  given: {a0: 0xf77f376c1588f05b, a1: 0xffffffe7902dcb75, a2: 0x677d8, a3: 0x95b, a4: 0xaa, a5: 0x87, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    add a1, a0, ->a0
    cmp.lt a4, a4, ->a4
    c.movi 0, ->a2
    add a5, a2, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    div a3, a4, ->a0
    c.movi 0, ->a3
    add a3, a3, ->a2
    add a2, a2, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    div a3, a0, ->a2
    cmp.lt a2, a3, ->a1
    add a1, a5, ->a3
    c.movi 1, ->a1
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a3
    cmp.lt a2, a2, ->a1
    c.movi 1, ->a2
    add a0, a1, ->a1
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movi 1, ->a0
    cmp.lt a0, a0, ->a1
    add a4, a1, ->a2
    div a2, a2, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    cmp.lt a5, a4, ->a1
    cmp.lt a5, a1, ->a2
    cmp.lt a1, a2, ->a3
    cmp.lt a3, a2, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a1
    add a5, a3, ->a4
    add a4, a0, ->a2
    div a0, a2, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    add a1, a1, ->a2
    c.movi 1, ->a1
    c.movi 1, ->a0
    cmp.lt a0, a0, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    div a1, a5, ->a4
    div a5, a4, ->a2
    div a5, a2, ->a1
    c.movi 0, ->a2
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    add a5, a2, ->a4
    add a4, a5, ->a3
    div a5, a3, ->a1
    c.movi 0, ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: -3, a2: 0, a3: 0x1fe68f0af33cba88, a4: 0x8ff34785799e5d44, a5: 0x2e2ac13ef8e8d959, x3: 0x4e61b60908a49ee1}
- name: registers 29
  given: {a0: 0x3feddec3beae8a98, a1: 0xbe8481c71d, a2: 0xfffffffffffc6977, a3: 0xfffffffffffffc76, a4: -12, a5: 0xdf, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    lui -0x7ffff, ->a2
    c.movr a5, ->a4
    lui -0x7ffff, ->a3
    lui -0x7ffff, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    csel a5, a0, a5, ->a1
    c.movr a1, ->a3
    c.movr a3, ->a2
    c.movr a1, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    csel a2, a4, a2, ->a2
    lui -0x7ffff, ->a1
    csel a1, a1, a4, ->a3
    lui -0x7ffff, ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    csel a2, a5, a5, ->a4
    lui -0x7ffff, ->a2
    addiw a1, 0, ->a0
    addiw a5, 0, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    csel a5, a4, a1, ->a2
    addiw a2, 0, ->a0
    addiw a2, 0, ->a4
    c.movr a2, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    csel a5, a0, a1, ->a4
    c.movr a4, ->a2
    lui -0x7ffff, ->a1
    csel a1, a4, a4, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    csel a3, a5, a5, ->a4
    addiw a4, 0, ->a2
    csel a2, a3, a2, ->a1
    csel a1, a1, a4, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    lui -0x7ffff, ->a3
    csel a1, a3, a3, ->a4
    csel a3, a1, a1, ->a1
    lui -0x7ffff, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a2, ->a0
    addiw a4, 0, ->a3
    csel a5, a3, a4, ->a4
    c.movr a4, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a3, ->a2
    csel a0, a1, a2, ->a1
    addiw a5, 0, ->a3
    lui -0x7ffff, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xffffffff80001000, a1: 0x7ddf751e, a2: 0xffffffff80001000, a3: 0x799e5d9c, a4: 0xffffffff80001000, a5: 0x2e2ac13ef8e8d9b1, x3: 0x509be261181e462}
- name: registers 30
  given: {a0: 0x1f58ce9e73529378, a1: 0x2edfe96e26, a2: 0xa9bbb, a3: 0xfffffffffffffd34, a4: 0xae, a5: 0x9e, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    hl.div a2, a1, ->a4, a1
    sll a5, a4, ->a0
    sll a4, a4, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.div a5, a3, ->a4, a2
    hl.div a2, a0, ->a3, a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    hl.div a1, a3, ->a1, a2
    sll a0, a1, ->a4
    sll a1, a5, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    srai a3, 32, ->a0
    srai a0, 32, ->a2
    sll a5, a2, ->a4
    srai a3, 32, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.div a5, a5, ->a2, a3
    hl.div a5, a3, ->a4, a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.div a0, a0, ->a0, a1
    hl.div a1, a3, ->a4, a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.div a5, a3, ->a2, a4
    sll a4, a0, ->a2
    srai a4, 32, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    remuw a2, a0, ->a2
    hl.div a2, a3, ->a1, a4
    srai a5, 32, ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    srai a4, 32, ->a0
    hl.div a0, a5, ->a1, a2
    hl.div a0, a4, ->a4, a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.div a3, a4, ->a2, a0
    sll a0, a3, ->a1
    sll a0, a0, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    remuw a4, a4, ->a0
    hl.div a2, a0, ->a4, a2
    sll a2, a4, ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    sll a4, a5, ->a0
    remuw a0, a5, ->a4
    remuw a5, a4, ->a3
    sll a4, a5, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.div a3, a5, ->a3, a1
    remuw a1, a4, ->a4
    sll a5, a4, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    srai a2, 32, ->a0
    remuw a3, a5, ->a0
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0x6a99b4b1f77dd19a, a3: 0, a4: 0, a5: 0x8d12e6b76c84daf, x3: 0x20f73555816ec77c}
- name: registers 31
  given: {a0: 0xf3b22e09454fa565, a1: 0x2158321a9e, a2: 0x54249, a3: 0xbc1, a4: 120, a5: 0x90, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    or a5, a1, ->a4
    hl.mul a4, a2, ->a3, a0
    hl.mul a5, a5, ->a1, a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addi a5, 0, ->a2
    sub a1, a2, ->a3
    sub a4, a3, ->a1
    or a3, a2, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    or a5, a0, ->a3
    sub a5, a2, ->a0
    hl.mul a3, a0, ->a1, a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addi a3, 0, ->a4
    hl.mul a1, a1, ->a4, a1
    sub a3, a1, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    addi a4, 0, ->a3
    hl.mul a3, a3, ->a0, a2
    addi a2, 0, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    sub a4, a2, ->a4
    or a4, a0, ->a1
    or a1, a1, ->a3
    addi a4, 0, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    or a5, a0, ->a3
    hl.mul a3, a5, ->a4, a2
    addi a2, 0, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    or a5, a2, ->a3
    hl.mul a3, a5, ->a4, a2
    hl.mul a2, a4, ->a1, a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.mul a1, a3, ->a3, a2
    or a0, a5, ->a1
    addi a4, 0, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.mul a0, a0, ->a3, a0
    sub a2, a1, ->a2
    hl.mul a5, a2, ->a4, a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    addi a5, 0, ->a0
    addi a3, 0, ->a2
    addi a4, 0, ->a1
    addi a2, 0, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    or a0, a5, ->a2
    or a0, a1, ->a0
    sub a5, a0, ->a1
    addi a3, 0, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xff3fefbffbecd9f7, a1: 0xcd224b387c467b80, a2: 0xee6afbfef8fbdd77, a3: 0x7a84b19fed1266a1, a4: 0xf735ef9b4bac11f5, a5: 0x6a99b4b1f77dd18c, x3: 0xcc538da8c141bcb4}
- name: registers 32
  given: {a0: 0xc3a0d0efd34fdc2f, a1: 0x2a9c0a759d, a2: 0x78ff6, a3: 0x324, a4: -9, a5: 84, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    hl.div a3, a4, ->a3, a1
    c.movr a1, ->t
    c.add t#1, a1, ->t
    sub t#1, t#2<<1, ->a4
    rem a5, a2, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    rem a4, a4, ->a4
    hl.div a5, a0, ->a3, a0
    c.movr a1, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    rem a3, a1, ->a2
    rem a2, a5, ->a1
    c.movr a1, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a0
    hl.div a4, a0, ->a3, a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    rem a2, a4, ->a3
    c.movr a5, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a0
    rem a0, a0, ->a2
    c.movr a5, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    rem a2, a3, ->a0
    c.movr a2, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a1
    hl.div a1, a2, ->a2, a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addiw a5, 0, ->a3
    c.movr a3, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a0
    rem a0, a4, ->a2
    c.movr a1, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    addiw a1, 0, ->a1
    hl.div a0, a5, ->a2, a3
    addiw a0, 0, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addiw a5, 0, ->a4
    rem a1, a5, ->a3
    hl.div a2, a3, ->a2, a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    hl.div a2, a0, ->a1, a0
    addiw a0, 0, ->a4
    c.movr a2, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.movr a1, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a2
    c.movr a4, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a1
    rem a2, a4, ->a3
    addiw a1, 0, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    hl.div a5, a5, ->a2, a4
    rem a2, a4, ->a1
    c.movr a1, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    rem a4, a0, ->a4
    c.movr a0, ->t
    c.add t#1, a0, ->t
    sub t#1, t#2<<1, ->a2
    c.movr a3, ->t
    c.add t#1, a5, ->t
    sub t#1, t#2<<1, ->a0
    C.BSTOP
  expect: {a0: 0xcc623af87833553b, a1: 1, a2: 0, a3: 0, a4: 0, a5: 0xcc623af87833553b, x3: 0x514ff226b5370271, t: [0xcc623af87833553b, 0, 0, 0]}
- name: accesses 1
  given: {a0: 0x3a0e5be5696f7932, a1: 0x2053b79915, a2: 0xbb270, a3: 0x7e8, a4: -13, a5: 0xdd, a6: 0x430, a7: 0x440, s0: 0x448, s1: 0x9e3779b97f4a7c15, memory: {0x430: 3e58f6fe0226b844 bb70ca8592d4c535 9add746a05babc2f a2c810965693c3b9 d27ee784306cee45 414d24b2a8e89bd5}}
  run: |
    C.BSTART.STD FALL
    ld.add [a6], a3, ->a1
    sdi a4, [a7, 0]
    sdi a1, [a7, 0]
    ld.add [s0], a1, ->a0
    ld.add [a7], a0, ->a3
    ld.add [a6], a4, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    lbi [a6, 1], ->a2
    sdi a2, [a7, 0]
    ldi [s0, 0], ->a3
    sdi a3, [s0, 0]
    ldi [a6, 0], ->a1
    ldi [s0, 0], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ld.add [a6], a0, ->a2
    ld.add [s0], a5, ->a0
    ld.add [a6], a3, ->a1
    ld.add [a7], a1, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ldi [a6, 0], ->a2
    sdi a2, [s0, 0]
    lbi [a7, 1], ->a3
    ldi [s0, 0], ->a4
    ldi [a7, 0], ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    lbi [s0, 0], ->a3
    sdi a3, [s0, 0]
    lbi [s0, 1], ->a4
    ld.add [s0], a0, ->a2
    ldi [s0, 0], ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sdi a5, [a6, 0]
    sdi a1, [a6, 0]
    lbi [s0, 1], ->a1
    lbi [a6, 0], ->a0
    ldi [a6, 0], ->a2
    lbi [a6, 1], ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sdi a5, [a6, 0]
    sdi a4, [a7, 0]
    ld.add [a6], a3, ->a3
    ldi [a7, 0], ->a2
    lbi [a7, 0], ->a0
    sdi a3, [a6, 0]
    sdi a2, [s0, 0]
    ld.add [a6], a2, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ld.add [a6], a2, ->a3
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a4
    ld.add [s0], a0, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    lbi [a6, 1], ->a0
    lbi [a6, 1], ->a3
    ldi [a7, 0], ->a4
    lbi [a7, 1], ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sdi a2, [s0, 0]
    lbi [a6, 1], ->a4
    lbi [a6, 1], ->a1
    lbi [s0, 1], ->a2
    sdi a5, [a6, 0]
    ld.add [s0], a1, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ldi [a6, 0], ->a3
    lbi [s0, 1], ->a4
    sdi a4, [a6, 0]
    ld.add [s0], a1, ->a0
    sdi a5, [a6, 0]
    ldi [s0, 0], ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 9, a1: -23, a2: -14, a3: 0x8ff34785799e5d9a, a4: 0, a5: 0xcc623af8783355c4, x3: 0x1b20d3815c881031, memory: {0x430: afd9e8f83ec12a2e, 0x440: 2000000000000000 f2ffffffffffffff}}
- name: accesses 2
  given: {a0: 0x86491b71d88106d7, a1: 0xffffffcc7fef1930, a2: 0x54981, a3: 0x52f, a4: 117, a5: 113, a6: 0x438, a7: 0x9e3779b97f4a7c15, memory: {0x430: 632de7e5ecdec189 36985dff1f4d6d7b a31a8cea8e95d49b 0262bb6ea6053085 8d35ca9f7ffbd5c9 552826dae252e078}}
  run: |
    C.BSTART.STD FALL
    prfi.u [a6, 0]
    ldi [a6, 0], ->a2
    sdi a0, [a6, 0]
    prfi.u [a6, 0]
    swapb [a6], a2, ->a3
    prfi.u [a6, 0]
    ldi [a6, 0], ->a0
    (prfi.u [a6, 0])*2
    sdi a5, [a6, 0]
    prfi.u [a6, 0]
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a0
    swapb [a6], a1, ->a1
    prfi.u [a6, 0]
    sdi a0, [a6, 0]
    ldi [a6, 0], ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    sdi a4, [a6, 0]
    ldi [a6, 0], ->a0
    prfi.u [a6, 0]
    sdi a0, [a6, 0]
    prfi.u [a6, 0]
    ldi [a6, 0], ->a2
    sdi a2, [a6, 0]
    prfi.u [a6, 0]
    sdi a5, [a6, 0]
    prfi.u [a6, 0]
    sdi a2, [a6, 0]
    prfi.u [a6, 0]
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sdi a5, [a6, 0]
    swapb [a6], a5, ->a1
    prfi.u [a6, 0]
    swapb [a6], a1, ->a3
    ldi [a6, 0], ->a0
    prfi.u [a6, 0]
    swapb [a6], a0, ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    swapb [a6], a5, ->a3
    sdi a2, [a6, 0]
    sdi a5, [a6, 0]
    sdi a3, [a6, 0]
    swapb [a6], a1, ->a1
    sdi a5, [a6, 0]
    (sdi a1, [a6, 0])*2
    (prfi.u [a6, 0])*2
    sdi a4, [a6, 0]
    prfi.u [a6, 0]
    sdi a1, [a6, 0]
    ldi [a6, 0], ->a0
    swapb [a6], a3, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    prfi.u [a6, 0]
    sdi a4, [a6, 0]
    ldi [a6, 0], ->a1
    sdi a5, [a6, 0]
    ldi [a6, 0], ->a4
    C.BSTOP
  expect: {a0: 0xb0, a1: 117, a2: 0xb0, a3: 0xb0, a4: 0x1715609f7c746cda, a5: 0x1715609f7c746cda, x3: 0xca120a3e53347ba5, memory: {0x438: da6c747c9f601517}}
- name: accesses 3
  given: {a0: 0x37995968b0475df7, a1: 0xffffffd33d910c4b, a2: 0xfffffffffffe9ef9, a3: 0xa4, a4: 15, a5: 0x87, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: 560beda08513b1d6 f2957bb57c3ff005 579b8e0455819fd7 9342b3f4f983c7fa 5b01a8fd8de680d1 0ae8eccb716940a3}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    sdi a2, [a6, 0]
    swi a3, [a6, 0]
    sdi a5, [a6, 0]
    (sdi a1, [a6, 0])*2
    ldi [a6, 0], ->a3
    (sdi a5, [a6, 0])*2
    ldi [a6, 0], ->a4
    lw.xor [a6], a5, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    lw.xor [a6], a4, ->a4
    ldi [a6, 0], ->a1
    swi a0, [a6, 1]
    sdi a0, [a6, 0]
    ldi [a6, 0], ->a3
    sdi a3, [a6, 0]
    lw.xor [a6], a3, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a4
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a1
    swi a5, [a6, 0]
    lw.xor [a6], a5, ->a3
    ldi [a6, 0], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    lw.xor [a6], a0, ->a3
    lw.xor [a6], a1, ->a0
    ldi [a6, 0], ->a4
    lw.xor [a6], a2, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sdi a1, [a6, 0]
    swi a2, [a6, 1]
    swi a2, [a6, 0]
    sdi a2, [a6, 0]
    lw.xor [a6], a0, ->a3
    ldi [a6, 0], ->a2
    lw.xor [a6], a4, ->a1
    lw.xor [a6], a0, ->a3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    swi a1, [a6, 1]
    sdi a5, [a6, 0]
    swi a4, [a6, 0]
    lw.xor [a6], a1, ->a0
    ldi [a6, 0], ->a1
    lw.xor [a6], a0, ->a3
    ldi [a6, 0], ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lw.xor [a6], a4, ->a3
    sdi a0, [a6, 0]
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sdi a2, [a6, 0]
    swi a5, [a6, 1]
    sdi a5, [a6, 0]
    lw.xor [a6], a4, ->a2
    swi a0, [a6, 1]
    sdi a3, [a6, 0]
    (sdi a5, [a6, 0])*2
    lw.xor [a6], a1, ->a1
    lw.xor [a6], a1, ->a3
    swi a1, [a6, 0]
    C.BSTOP
  expect: {a0: 0x87, a1: 0x7b09651a, a2: 0x7b09651a, a3: 0x7b09659d, a4: 0x87, a5: 0x538454127b09651a, x3: 0x28f2450b30d94fff, memory: {0x448: 1a65097b12548453}}
- name: accesses 4
  given: {a0: 0xb9c95a38251e38d3, a1: 0x11e28fa7a7, a2: 0xfffffffffffccc3c, a3: 0x7e8, a4: -13, a5: 120, a6: 0x438, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 5bcb275f9ec3b87d 650f8541ee37ed8f d4a023ad6ceca67f 6209bdf0c6709953 1a826a641006584b b31e9d8b3978c7b1}}
  run: |
    C.BSTART.STD FALL
    sdi zero, [a6, 0]
    sdi a1, [a7, 0]
    sdi zero, [a6, 0]
    lhui [a6, 0], ->a0
    ldi [a7, 0], ->a3
    lhui [a7, 1], ->a4
    sdi a5, [a7, 0]
    lhui [a7, 1], ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lhui [a7, 1], ->a3
    sdi zero, [a6, 0]
    ldi [a7, 0], ->a1
    sdi zero, [a6, 0]
    sdi a4, [a6, 0]
    sdi a3, [a7, 0]
    sdi zero, [a6, 0]
    sdi a1, [a7, 0]
    sdi zero, [a6, 0]
    lhui [a6, 0], ->a2
    sdi zero, [a6, 0]
    sdi a0, [a6, 0]
    ldi [a7, 0], ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a0
    sdi a0, [a7, 0]
    sdi zero, [a7, 0]
    ldi [a6, 0], ->a3
    sdi zero, [a6, 0]
    ldi [a7, 0], ->a1
    ldi [a7, 0], ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a1, [a7, 0]
    ldi [a6, 0], ->a1
    lhui [a7, 0], ->a0
    (sdi a0, [a7, 0])*3
    sdi a5, [a7, 0]
    sdi zero, [a7, 0]
    ldi [a7, 0], ->a4
    sdi zero, [a6, 0]
    ldi [a7, 0], ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a2
    sdi a5, [a7, 0]
    ldi [a7, 0], ->a2
    lhui [a6, 1], ->a4
    lhui [a6, 0], ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sdi a3, [a7, 0]
    sdi a4, [a6, 0]
    sdi a3, [a6, 0]
    lhui [a6, 1], ->a0
    ldi [a7, 0], ->a4
    lhui [a7, 0], ->a1
    lhui [a6, 1], ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lhui [a6, 1], ->a0
    sdi zero, [a6, 0]
    lhui [a7, 1], ->a2
    sdi zero, [a6, 0]
    lhui [a6, 0], ->a1
    ldi [a7, 0], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sdi a4, [a6, 0]
    lhui [a6, 1], ->a4
    sdi a4, [a7, 0]
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x538454127b09650b, x3: 0x78dde6f7dfba7c6a, memory: {0x438: 0000000000000000 0000000000000000}}
- name: accesses 5
  given: {a0: 0xfdc9da376cd5d615, a1: 0x3e0f040f02, a2: 0xfffffffffffd0106, a3: 0x5e1, a4: -60, a5: 0x88, a6: 0x430, a7: 0x9e3779b97f4a7c15, s0: 0x438, memory: {0x430: f1f3c8368cb7eda7 64e53f078818d7ad 4f4a7fa8deb662a9 3bab04dffe467adc 2f2778ee7995e1a2 519bf4930ae7458d}}
  run: |
    C.BSTART.STD FALL
    div a5, a0, ->a1
    ldi [a6, 1], ->a4
    div a5, a4, ->a3
    div a5, a5, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sdi a0, [a6, 0]
    ldi [s0, 1], ->a0
    sdi a3, [s0, 0]
    ldi [s0, 0], ->a2
    sdi a5, [a6, 0]
    div a1, a5, ->a3
    ldi [a6, 0], ->a2
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    div a2, a2, ->a2
    ldi [s0, 0], ->a0
    sdi a5, [s0, 0]
    div a5, a1, ->a4
    ldi [s0, 0], ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a1
    div a1, a0, ->a0
    div a0, a2, ->a3
    ldi [s0, 0], ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sdi a5, [a6, 0]
    div a1, a0, ->a4
    div a5, a3, ->a0
    ldi [s0, 0], ->a2
    div a2, a3, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    sdi a0, [a6, 0]
    sdi a5, [a6, 0]
    ldi [a6, 0], ->a0
    ldi [s0, 0], ->a4
    ldi [s0, 0], ->a3
    sdi a5, [s0, 0]
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a2
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a3
    div a5, a5, ->a0
    ldi [a6, 1], ->a2
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ldi [s0, 0], ->a1
    sdi a3, [s0, 0]
    ldi [a6, 0], ->a4
    div a2, a5, ->a0
    div a5, a0, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sdi a5, [a6, 0]
    sdi a5, [s0, 0]
    ldi [s0, 0], ->a3
    ldi [s0, 0], ->a1
    div a5, a5, ->a0
    ldi [s0, 1], ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a1
    div a0, a0, ->a2
    div a3, a5, ->a0
    ldi [a6, 1], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    sdi a2, [a6, 0]
    ldi [s0, 0], ->a0
    ldi [s0, 0], ->a1
    ldi [s0, 0], ->a2
    ldi [a6, 0], ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ldi [s0, 0], ->a0
    div a5, a0, ->a3
    C.BSTOP
  expect: {a0: 0xf1bbcdcbfa53e130, a1: 0xf1bbcdcbfa53e130, a2: 1, a3: 3, a4: 0x3c6ef372fe94f8b2, a5: 0xcc623af87833556f, x3: 0x102a09f69ecfc6c4, memory: {0x430: 0100000000000000 30e153facbcdbbf1}}
- name: accesses 6
  given: {a0: 0x8a0232f77e06597f, a1: 0x563c7339aa, a2: 0x13a47, a3: 0x354, a4: 54, a5: 40, a6: 0x448, a7: 0x440, s0: 0x438, s1: 0x9e3779b97f4a7c15, memory: {0x430: c47cefc1ff11848a 191ee476c295625d e7b65ccfceee2968 703ddea87b4a8861 5874a0b2fa2ef46b 36164c3475bb5be1}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a3
    ldi [a7, 0], ->a4
    hl.sdip a4, a3, [a6, 0]
    sdi a0, [a7, 0]
    hl.sdip a5, a4, [s0, 0]
    hl.sdip a3, a0, [s0, 0]
    lwi [a7, 0], ->a0
    lwi [a6, 0], ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ldi [s0, 0], ->a1
    hl.sdip a1, a4, [a7, 0]
    ldi [a7, 0], ->a4
    sdi a4, [a7, 0]
    ldi [s0, 0], ->a2
    ldi [a6, 0], ->a1
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    lwi [a7, 1], ->a1
    lwi [a7, 1], ->a3
    hl.sdip a4, a1, [a6, 0]
    lwi [s0, 0], ->a3
    hl.sdip a1, a3, [a7, 0]
    ldi [a7, 0], ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    lwi [a7, 0], ->a2
    hl.sdip a0, a5, [s0, 0]
    ldi [a6, 0], ->a4
    lwi [a7, 1], ->a3
    lwi [a6, 1], ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ldi [s0, 0], ->a3
    ldi [a7, 0], ->a3
    hl.sdip a1, a4, [a7, 0]
    hl.sdip a4, a4, [a6, 0]
    hl.sdip a3, a2, [a6, 0]
    lwi [a6, 0], ->a0
    ldi [s0, 0], ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    lwi [a6, 1], ->a2
    hl.sdip a2, a2, [a7, 0]
    lwi [a7, 1], ->a0
    lwi [a7, 0], ->a1
    ldi [a7, 0], ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    lwi [a7, 0], ->a0
    sdi a1, [s0, 0]
    hl.sdip a4, a1, [a7, 0]
    lwi [a7, 1], ->a3
    lwi [a7, 0], ->a4
    sdi a5, [a6, 0]
    ldi [s0, 0], ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sdi a1, [a6, 0]
    sdi a1, [s0, 0]
    hl.sdip a5, a1, [s0, 0]
    ldi [s0, 0], ->a4
    sdi a0, [a7, 0]
    hl.sdip a0, a1, [a7, 0]
    lwi [a7, 0], ->a2
    sdi a5, [a7, 0]
    hl.sdip a5, a2, [s0, 0]
    hl.sdip a2, a2, [a6, 0]
    ldi [a7, 0], ->a1
    hl.sdip a1, a5, [s0, 0]
    hl.sdip a1, a4, [a6, 0]
    hl.sdip a5, a4, [a7, 0]
    sdi a4, [a6, 0]
    lwi [s0, 1], ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0xffffffffdaa66d2c, a1: -1, a2: 0xffffffffdaa66d2c, a3: -1, a4: 0x538454127b0964bb, a5: 0xf1bbcdcbfa53e0d0, x3: 0x23177e50270ea139, memory: {0x438: 2c6da6daffffffff (bb64097b12548453)*3}}
- name: accesses 7
  given: {a0: 0xffda3c0fdffa8840, a1: 0xbbc3ded368, a2: 0xfffffffffffc6a9f, a3: 0xe3, a4: -35, a5: 87, a6: 0x438, a7: 0x9e3779b97f4a7c15, memory: {0x430: ecda50ba28873020 695623fd9ad5de54 d4db36655ef8e425 cbace56b3d2d3a4f 21bbe2a7472c3779 e615fea57d1b781d}}
  run: |
    C.BSTART.STD FALL
    sbi a0, [a6, 1]
    sdi a3, [a6, 0]
    sbi a2, [a6, 1]
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a0
    sdi a1, [a6, 0]
    ldi [a6, 0], ->a4
    sdi a4, [a6, 0]
    ldi [a6, 0], ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a3
    sdi a2, [a6, 1]
    sdi a1, [a6, 1]
    sbi a0, [a6, 0]
    sdi a3, [a6, 0]
    sdi a1, [a6, 0]
    ldi [a6, 0], ->a1
    sdi a4, [a6, 0]
    (sdi a5, [a6, 0])*2
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a0
    sbi a2, [a6, 0]
    ldi [a6, 0], ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sdi a4, [a6, 1]
    sdi a5, [a6, 0]
    sdi a0, [a6, 0]
    sdi a5, [a6, 1]
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a2
    sdi a2, [a6, 0]
    sdi a5, [a6, 1]
    sdi a0, [a6, 1]
    sdi a3, [a6, 0]
    sbi a2, [a6, 0]
    sdi a0, [a6, 0]
    (sdi a4, [a6, 0])*2
    ldi [a6, 0], ->a3
    sdi a5, [a6, 0]
    sdi a0, [a6, 1]
    sdi a1, [a6, 1]
    sdi a4, [a6, 0]
    sdi a5, [a6, 1]
    sdi a3, [a6, 1]
    sdi a0, [a6, 0]
    sbi a5, [a6, 0]
    ldi [a6, 0], ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a4
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a0
    sdi a0, [a6, 0]
    sbi a5, [a6, 1]
    sdi a5, [a6, 1]
    ldi [a6, 0], ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a3
    sbi a2, [a6, 1]
    C.BSTOP
  expect: {a0: 0x9fe3, a1: 0x96e3, a2: 0x96e3, a3: 0x96e3, a4: 0x9fe3, a5: 0x78dde6e5fd29f0ab, x3: 0x954a7, memory: {0x438: e3e3000000000000 9674df7d2c6da6da}}
- name: accesses 8
  given: {a0: 0xbd7ca19bd0a7ffa8, a1: 0xfffffff88e07a8bb, a2: 0xffffffffffff9469, a3: 0x152, a4: 0x83, a5: 0x8e, a6: 0x440, a7: 0x448, s0: 0x840, s1: 0x9e3779b97f4a7c15, s2: 0xc40, memory: {0x430: 3d853ba9e71bc51a 2369cb1283d7222f db761cc473a5d916 4d158cb729e27a30 2e98b4d6965e72ed 25bc584791f57f94}}
  run: |
    C.BSTART.STD FALL
    sdi a0, [a6, 0]
    ldi [a7, 0], ->a0
    ldi [s0, 0], ->a2
    hl.ldip [a7, 0], ->a4, a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sdi a0, [a7, 0]
    sdi a4, [a7, 0]
    ldi [s0, 0], ->a0
    hl.ldip [a6, 0], ->a1, a4
    ldi [s2, 0], ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ldi [s2, 0], ->a1
    sdi a4, [a7, 0]
    ldi [s2, 0], ->a4
    ldi [s0, 0], ->a0
    ldi [a7, 0], ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ldi [a7, 0], ->a3
    sdi a3, [a6, 0]
    hl.ldip [a6, 0], ->a2, a1
    hl.ldip [a7, 0], ->a0, a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sdi a4, [a6, 0]
    ldi [a6, 0], ->a4
    ldi [s2, 0], ->a1
    hl.ldip [a7, 0], ->a1, a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    hl.ldip [a6, 0], ->a2, a1
    hl.ldip [a6, 0], ->a0, a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ldi [s0, 0], ->a1
    ldi [s0, 0], ->a3
    hl.ldip [a7, 0], ->a0, a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    hl.ldip [a6, 0], ->a2, a1
    hl.ldip [a6, 0], ->a4, a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    hl.ldip [a7, 0], ->a2, a0
    ldi [s0, 0], ->a1
    hl.ldip [a7, 0], ->a3, a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    hl.ldip [a6, 0], ->a2, a0
    hl.ldip [a7, 0], ->a3, a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    hl.ldip [a6, 0], ->a3, a1
    ldi [a6, 0], ->a0
    hl.ldip [a7, 0], ->a4, a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    hl.ldip [a6, 0], ->a1, a2
    ldi [s0, 0], ->a0
    ldi [a7, 0], ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ldi [s2, 0], ->a1
    sdi a1, [a7, 0]
    sdi a1, [a6, 0]
    hl.ldip [a6, 0], ->a4, a3
    sdi a5, [a6, 0]
    hl.ldip [a7, 0], ->a0, a1
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ldi [s2, 0], ->a4
    ldi [a6, 0], ->a3
    ldi [s2, 0], ->a0
    ldi [s2, 0], ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ldi [s2, 0], ->a1
    ldi [s2, 0], ->a3
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    hl.ldip [a7, 0], ->a1, a2
    ldi [a7, 0], ->a3
    hl.ldip [a6, 0], ->a4, a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ldi [a6, 0], ->a0
    ldi [s2, 0], ->a3
    ldi [a7, 0], ->a4
    C.BSTOP
  expect: {a0: 0x6a99b4b1f77dd18a, a1: 0, a2: 0xed725e96d6b4982e, a3: 0, a4: 0, a5: 0xe3779b97f4a7c1de, x3: 0x31efe92b641065d8, memory: {0x440: 8ad17df7b1b4996a 0000000000000000}}
- name: accesses 9
  given: {a0: 0xecf1b094174bb15, a1: 0x53bc170d7d, a2: 0x5de39, a3: 0x9c8, a4: 8, a5: 0x9c, a6: 0x440, a7: 0x840, s0: 0xc40, s1: 0x9e3779b97f4a7c15, memory: {0x430: 2eacee920fe878eb a6fcba72271c95af 0188b2cd9e96ec6e 20c2fd805db94863 d4aafa97222565a2 2badab4ee1c584b5}}
  run: |
    C.BSTART.STD FALL
    sdi a3, [a6, 0]
    sdi a0, [a7, 0]
    shi a5, [a6, 0]
    sdi a0, [s0, 0]
    sdi a4, [a7, 0]
    sdi a3, [s0, 0]
    sdi a4, [a7, 0]
    sdi a0, [a7, 0]
    shi a0, [a6, 1]
    sdi a0, [s0, 0]
    sdi a0, [a7, 0]
    ldi [a6, 0], ->a1
    shi a1, [a6, 0]
    sdi a2, [a7, 0]
    ldi [a6, 0], ->a2
    sdi a1, [a7, 0]
    sdi a2, [s0, 0]
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    shi a1, [a6, 0]
    shi a2, [a6, 1]
    shi a5, [a6, 1]
    sdi a5, [a7, 0]
    shi a2, [a6, 1]
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a0
    sdi a3, [a7, 0]
    shi a5, [a6, 1]
    sdi a3, [s0, 0]
    sdi a4, [s0, 0]
    shi a3, [a6, 1]
    sdi a4, [a6, 0]
    sdi a5, [s0, 0]
    sdi a2, [a7, 0]
    sdi a0, [a7, 0]
    sdi a4, [a7, 0]
    sdi a3, [a7, 0]
    shi a5, [a6, 0]
    ldi [a6, 0], ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    shi a1, [a6, 0]
    sdi a0, [a6, 0]
    sdi a2, [a7, 0]
    sdi a0, [s0, 0]
    sdi a1, [a6, 0]
    sdi a0, [a6, 0]
    shi a0, [a6, 1]
    sdi a1, [a7, 0]
    ldi [a6, 0], ->a3
    sdi a5, [a6, 0]
    sdi a5, [s0, 0]
    (shi a4, [a6, 0])*2
    sdi a3, [s0, 0]
    sdi a4, [a6, 0]
    shi a1, [a6, 0]
    sdi a5, [a6, 0]
    (ldi [a6, 0], ->a0)*2
    sdi a2, [s0, 0]
    C.BSTOP
  expect: {a0: 0x3c6ef372fe94f8c6, a1: 0x9c7cb1, a2: 0xbb15009c, a3: 0x9c009c, a4: 0x9c009c, a5: 0x3c6ef372fe94f8c6, x3: 0x2eec480f5, memory: {0x440: c6f894fe72f36e3c, 0x840: b17c9c, 0xc40: 9c0015bb}}
- name: accesses 10
  given: {a0: 0xe9fc0b35b56ab55d, a1: 0xffffffd6d9a2f91e, a2: 0xfffffffffffe557e, a3: 0xac2, a4: -35, a5: 0x95, a6: 0x440, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 98caabdde78b8330 2fa5d8e2f6d25975 4b906b2a6f33bf5b 3e5650dcaf7f8de5 3186d509a289be85 6e3911d7de3f0fce}}
  run: |
    C.BSTART.STD FALL
    lw.xor [a6], a5, ->a1
    lw.xor [a7], a1, ->a4
    ldi [a6, 0], ->t
    casd [a6], t#1, a4, ->a0
    ldi [a6, 0], ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lw.xor [a6], a3, ->a2
    ldi [a7, 0], ->a3
    sdi a4, [a7, 0]
    lw.xor [a6], a3, ->a4
    ldi [a7, 0], ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lw.xor [a7], a5, ->a2
    ldi [a6, 0], ->t
    casd [a7], t#1, a5, ->a4
    lw.xor [a7], a5, ->a3
    sdi a3, [a6, 0]
    lw.xor [a6], a3, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->t
    casd [a6], t#1, a0, ->a2
    ldi [a7, 0], ->a1
    ldi [a7, 0], ->t
    casd [a7], t#1, a1, ->a3
    sdi a5, [a6, 0]
    lw.xor [a7], a0, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->t
    casd [a6], t#1, a4, ->a0
    lw.xor [a7], a3, ->a3
    sdi a2, [a7, 0]
    ldi [a6, 0], ->a1
    sdi a3, [a7, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a5, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a2, [a6, 0]
    lw.xor [a7], a2, ->a4
    lw.xor [a6], a4, ->a1
    ldi [a7, 0], ->t
    casd [a6], t#1, a4, ->a2
    sdi a4, [a7, 0]
    ldi [a6, 0], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->t
    casd [a6], t#1, a0, ->a2
    lw.xor [a7], a0, ->a4
    ldi [a6, 0], ->a3
    ldi [a7, 0], ->t
    casd [a6], t#1, a5, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sdi a0, [a6, 0]
    ldi [a7, 0], ->t
    casd [a6], t#1, a1, ->a1
    ldi [a7, 0], ->a2
    ldi [a6, 0], ->t
    casd [a7], t#1, a2, ->a4
    ldi [a6, 0], ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lw.xor [a6], a5, ->a4
    ldi [a7, 0], ->t
    casd [a6], t#1, a2, ->a0
    ldi [a7, 0], ->a3
    lw.xor [a7], a4, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lw.xor [a7], a5, ->a1
    lw.xor [a7], a2, ->a3
    sdi a4, [a7, 0]
    ldi [a7, 0], ->a0
    ldi [a7, 0], ->t
    casd [a7], t#1, a5, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a5, [a6, 0]
    ldi [a7, 0], ->a2
    sdi a2, [a6, 0]
    lw.xor [a7], a2, ->a4
    sdi a4, [a6, 0]
    ldi [a6, 0], ->a1
    ldi [a7, 0], ->t
    casd [a7], t#1, a4, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sdi a2, [a7, 0]
    ldi [a7, 0], ->t
    casd [a6], t#1, a0, ->a0
    lw.xor [a6], a0, ->a2
    sdi a2, [a6, 0]
    C.BSTOP
  expect: {a0: 0x799e5d52, a1: 0x799e5d52, a2: 0x799e5d52, a3: 0xffffffff870aa5ed, a4: 0x799e5d52, a5: 0xcc623af87833557c, x3: 0x3bd9af4fb1b64438, t: [0x8ff34785799e5d52, 0x8ff3478500000000, 0xfffffffffe94f8bf, 0xffffffff00000000], memory: {0x440: 525d9e7900000000 525d9e798547f38f}}
- name: accesses 11
  given: {a0: 0x1d83dc589fe452d, a1: 0x43e7aaf230, a2: 0x9601b, a3: 0xa6d, a4: -25, a5: 0x96, a6: 0x448, a7: 0x840, s0: 0x9e3779b97f4a7c15, s1: 0x430, s2: 0xc40, memory: {0x430: 572b64beb4173cf3 70c6fb5e3db1c102 896239a68076e410 913ef9117386d6a3 ab3153ead06b5a7e d129a854fc79e578}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    ldi [a7, 0], ->a2
    ldi [a6, 0], ->a0
    sdi a3, [a6, 0]
    sdi a5, [a6, 1]
    sdi a5, [a6, 0]
    ldi [a7, 0], ->a4
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sdi a0, [a6, 0]
    sdi a0, [s1, 0]
    sdi a4, [s1, 0]
    ldi [a6, 0], ->a0
    ldi [a7, 0], ->a3
    sdi a0, [s1, 1]
    ldi [s2, 0], ->a4
    sdi a4, [s1, 0]
    ldi [s1, 0], ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a0
    ldi [a7, 0], ->a1
    ldi [s1, 0], ->a3
    ldi [s2, 0], ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a2
    sdi a2, [a6, 0]
    ldi [s2, 0], ->a1
    sdi a5, [a6, 0]
    ldi [s1, 0], ->a0
    sdi a5, [a6, 0]
    sdi a4, [s1, 0]
    ldi [a7, 0], ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a1
    sdi a5, [a6, 0]
    sdi a2, [a6, 0]
    ldi [s2, 0], ->a2
    sdi a2, [s1, 0]
    ldi [a7, 0], ->a0
    sdi a5, [s1, 0]
    (sdi a0, [s1, 0])*2
    ldi [s2, 0], ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a1, [a6, 0]
    sdi a4, [s1, 1]
    ldi [a6, 0], ->a3
    ldi [s2, 0], ->a0
    ldi [a7, 0], ->a2
    ldi [a7, 0], ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi a4, [a6, 0]
    ldi [s1, 0], ->a0
    sdi a1, [s1, 0]
    ldi [a6, 0], ->a4
    sdi a5, [a6, 0]
    sdi a0, [a6, 0]
    sdi a1, [a6, 1]
    sdi a5, [a6, 1]
    sdi a4, [s1, 0]
    sdi a2, [a6, 0]
    sdi a4, [a6, 0]
    sdi a5, [s1, 0]
    ldi [a7, 0], ->a3
    ldi [a6, 0], ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a2, [a6, 1]
    sdi a2, [a6, 0]
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x538454127b096529, x3: 0xa0d06db231aaa55d, memory: {0x430: 14e9befb58da4cb5 0000000000000000, 0x448: 0000000000000000 0000000000000000}}
- name: accesses 12
  given: {a0: 0x3869b49ce7f08109, a1: 0xa0eccddf52, a2: 0x295bc, a3: 0x5c7, a4: 95, a5: 0x98, a6: 0x448, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 44bbf0161d02632c bed9074f09505717 92c5cbdbaffbe120 55680f0db8f5808d d8187c82cd9eebae a9aa49229b32593d}}
  run: |
    C.BSTART.STD FALL
    shi a2, [a6, 0]
    shi a3, [a6, 1]
    sdi a3, [a6, 0]
    shi a1, [a6, 1]
    ld.add [a6], a3, ->a0
    ld.add [a6], a0, ->a3
    sdi a1, [a6, 0]
    ldi [a7, 0], ->a2
    sdi a5, [a6, 0]
    shi a5, [a7, 0]
    shi a4, [a6, 0]
    ld.add [a6], a0, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ld.add [a6], a4, ->a3
    sdi a3, [a6, 0]
    ldi [a7, 0], ->a1
    ldi [a7, 0], ->a4
    sdi a5, [a7, 0]
    sdi a1, [a6, 0]
    sdi a4, [a7, 0]
    ldi [a7, 0], ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a4, [a7, 0]
    ldi [a7, 0], ->a4
    ldi [a6, 0], ->a0
    ld.add [a6], a0, ->a3
    ldi [a6, 0], ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a3
    sdi a3, [a6, 0]
    ld.add [a7], a1, ->a2
    sdi a3, [a7, 0]
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi a4, [a7, 0]
    ldi [a6, 0], ->a1
    sdi a4, [a7, 0]
    ldi [a7, 0], ->a4
    ld.add [a6], a0, ->a0
    ld.add [a6], a0, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ld.add [a7], a3, ->a2
    shi a1, [a6, 0]
    ldi [a7, 0], ->a4
    shi a5, [a6, 1]
    ld.add [a6], a4, ->a0
    sdi a0, [a7, 0]
    shi a3, [a6, 0]
    ldi [a6, 0], ->a2
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a2
    sdi a0, [a7, 0]
    ldi [a6, 0], ->a1
    sdi a5, [a6, 0]
    sdi a1, [a6, 0]
    sdi a1, [a7, 0]
    ldi [a6, 0], ->a0
    ld.add [a7], a3, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ld.add [a7], a3, ->a0
    ld.add [a7], a0, ->a3
    ldi [a6, 0], ->a4
    shi a3, [a7, 1]
    shi a4, [a6, 1]
    ldi [a7, 0], ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {a0: 0x70fdd7eb7f80260, a1: 0xd36ba11c039005f0, a2: 0xc54be61f00620130, a3: 0xcc5bc39db85a0390, a4: 0xc54be61f00620130, a5: 0xf1bbcdcbfa53e140, x3: 0x7cb03b216497fd7c, memory: {0x440: f00590031ca16bd3 300130011fe64bc5}}
- name: accesses 13
  given: {a0: 0x7553426907c978b9, a1: 0x6f3bc14b8c, a2: 0x555d9, a3: 0xbd, a4: 97, a5: 18, a6: 0x440, a7: 0x9e3779b97f4a7c15, memory: {0x430: 8a34d87c456b3b7d b1276a4b0e8946c9 f1b73d11757e5b5d 4dd755a29b138299 ee5f6154fc657125 ca402241665174ce}}
  run: |
    C.BSTART.STD FALL
    (sdi a0, [a6, 0])*2
    sdi a4, [a6, 0]
    sdi a0, [a6, 0]
    div a0, a0, ->a3
    swapb [a6], a0, ->a0
    div a4, a0, ->a2
    swapb [a6], a5, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    swapb [a6], a5, ->a1
    swapb [a6], a1, ->a4
    ldi [a6, 0], ->a3
    swapb [a6], a3, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    swapb [a6], a3, ->a0
    sdi a0, [a6, 0]
    ldi [a6, 0], ->a2
    swapb [a6], a0, ->a4
    sdi a1, [a6, 0]
    ldi [a6, 0], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    swapb [a6], a3, ->a2
    div a3, a0, ->a4
    sdi a1, [a6, 0]
    swapb [a6], a1, ->a1
    div a0, a2, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    sdi a0, [a6, 0]
    ldi [a6, 0], ->a1
    div a0, a1, ->a3
    ldi [a6, 0], ->a2
    swapb [a6], a5, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a4
    swapb [a6], a1, ->a3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    div a5, a5, ->a1
    div a5, a3, ->a2
    sdi a0, [a6, 0]
    swapb [a6], a5, ->a4
    ldi [a6, 0], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    sdi a3, [a6, 0]
    div a1, a2, ->a0
    sdi a2, [a6, 0]
    sdi a5, [a6, 0]
    sdi a3, [a6, 0]
    sdi a1, [a6, 0]
    swapb [a6], a5, ->a1
    div a1, a3, ->a2
    ldi [a6, 0], ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    div a0, a4, ->a1
    swapb [a6], a3, ->a2
    div a1, a2, ->a4
    div a5, a5, ->a1
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sdi a2, [a6, 0]
    div a1, a2, ->a1
    swapb [a6], a1, ->a0
    div a5, a0, ->a3
    div a3, a5, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    div a5, a1, ->a0
    swapb [a6], a5, ->a3
    swapb [a6], a3, ->a4
    div a4, a4, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sdi a2, [a6, 0]
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 1, a3: 0, a4: 0xe4, a5: 0xcc623af8783354f9, x3: 0x73e9ee48369e0302, memory: {0x440: 0100000000000000}}
- name: accesses 14
  given: {a0: 0xd8c97f70940e20f0, a1: 0x3ce9ed7b9d, a2: 0x60f2, a3: 0x182, a4: 16, a5: 0xba, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: a5dbbd77e729b579 ab0f995a4870e428 47331ed3955b6cd6 e803c5b48a5183a4 136aa99aaaf790e5 1206ce2d7af89dc8}}
  run: |
    C.BSTART.STD FALL
    (swi a0, [a6, 0])*2
    sbi a1, [a6, 1]
    (swi a0, [a6, 0])*2
    sdi a1, [a6, 0]
    swi a0, [a6, 0]
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a0
    swi a0, [a6, 0]
    (sdi a2, [a6, 0])*2
    (swi a4, [a6, 0])*2
    swi a5, [a6, 0]
    ldi [a6, 0], ->a4
    sdi a5, [a6, 0]
    swi a5, [a6, 1]
    swi a2, [a6, 0]
    sdi a1, [a6, 0]
    sbi a4, [a6, 1]
    ldi [a6, 0], ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a3
    sbi a3, [a6, 1]
    ldi [a6, 0], ->a4
    swi a1, [a6, 1]
    sbi a5, [a6, 0]
    swi a4, [a6, 0]
    sbi a4, [a6, 0]
    ldi [a6, 0], ->a2
    sbi a2, [a6, 0]
    swi a5, [a6, 0]
    ldi [a6, 0], ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    sdi a0, [a6, 0]
    ldi [a6, 0], ->a4
    swi a1, [a6, 1]
    swi a4, [a6, 0]
    sdi a4, [a6, 0]
    swi a4, [a6, 0]
    sbi a4, [a6, 1]
    sbi a5, [a6, 0]
    sbi a1, [a6, 0]
    sbi a2, [a6, 1]
    sbi a1, [a6, 1]
    swi a5, [a6, 0]
    ldi [a6, 0], ->a1
    sbi a3, [a6, 0]
    swi a2, [a6, 0]
    swi a1, [a6, 1]
    ldi [a6, 0], ->a3
    swi a2, [a6, 1]
    sbi a5, [a6, 1]
    sdi a0, [a6, 0]
    ldi [a6, 0], ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a3
    swi a0, [a6, 0]
    (sdi a3, [a6, 0]; swi a3, [a6, 1])*2
    C.BSTOP
  expect: {a0: 0x3c940e20f0, a1: 0x3cfe94f8e4, a2: 0x3c940e20f0, a3: 0x3c940e20f0, a4: 0x3c940e20f0, a5: 0xdaa66d2c7ddf74f9, x3: 0xd26ff2425fbc483e, memory: {0x448: f0200e94f0200e94}}
- name: accesses 15
  given: {a0: 0x4461365c9c673a42, a1: 0xfffffffc29173e21, a2: 0xfffffffffffcb7cb, a3: 0xfffffffffffffd32, a4: 123, a5: 0x8c, a6: 0x840, a7: 0x430, s0: 0x448, s1: 0xc40, s2: 0x9e3779b97f4a7c15, memory: {0x430: 77da3d9de287b0a6 f7485bede3835e07 61caadef2d404f11 ebcee4ff840491fa 2579b7016afe202a 736794dcd9450c08}}
  run: |
    C.BSTART.STD FALL
    sdi a2, [a6, 0]
    ldi [a7, 0], ->a2
    ldi [s0, 0], ->a0
    lbi [s0, 1], ->a3
    sdi a5, [s1, 0]
    lbi [s0, 0], ->a2
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    lbi [s0, 1], ->a1
    (sdi a5, [s0, 0])*2
    sdi a1, [a7, 0]
    sdi a5, [a6, 0]
    lbi [s0, 1], ->a2
    sdi a4, [a7, 0]
    sdi a3, [s0, 0]
    sdi a2, [s0, 0]
    lbi [a7, 0], ->a0
    lbi [a7, 0], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    sdi a4, [s0, 0]
    ldi [s0, 0], ->a4
    ldi [s0, 0], ->a1
    sdi a2, [a6, 0]
    ldi [a7, 0], ->a2
    ldi [a7, 0], ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    ldi [s0, 0], ->a4
    ldi [s0, 0], ->a1
    sdi a3, [a7, 0]
    ldi [a7, 0], ->a3
    lbi [s0, 0], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    sdi a0, [a6, 0]
    sdi a0, [s0, 0]
    ldi [a7, 0], ->a0
    sdi a4, [a7, 0]
    sdi a5, [s1, 0]
    sdi a0, [a7, 0]
    ldi [s0, 0], ->a2
    lbi [a7, 1], ->a1
    sdi a4, [s0, 0]
    ldi [a7, 0], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    sdi a1, [a6, 0]
    lbi [a7, 0], ->a1
    sdi a1, [a7, 0]
    sdi a0, [a6, 0]
    ldi [s0, 0], ->a4
    lbi [s0, 1], ->a0
    sdi a5, [a7, 0]
    sdi a0, [s0, 0]
    sdi a1, [a7, 0]
    lbi [s0, 1], ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    lbi [s0, 1], ->a1
    sdi a1, [s1, 0]
    ldi [s0, 0], ->a0
    sdi a0, [a7, 0]
    lbi [a7, 1], ->a3
    lbi [a7, 1], ->a1
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    sdi a2, [s1, 0]
    ldi [s0, 0], ->a2
    sdi a2, [s0, 0]
    sdi a5, [a6, 0]
    lbi [s0, 0], ->a0
    lbi [s0, 1], ->a3
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a5: 0x538454127b09651f, x3: 0xfa910484ffe4d623, memory: {0x430: 0000000000000000, 0x448: 0000000000000000, 0x840: 1f65097b12548453}}
- name: accesses 16
  given: {a0: 0x6b21cd420a23582c, a1: 0x1e1bc9fbe2, a2: 0x54ef4, a3: 0x250, a4: -55, a5: 60, a6: 0x438, a7: 0x9e3779b97f4a7c15, memory: {0x430: 2a18c54b2fc4d881 1124cf4322283f9b ec564aed0c1c74a2 062bb4d78689680e cc5a58405bce59b5 a0b2b11a36c6a7cb}}
  run: |
    C.BSTART.STD FALL
    sdi a4, [a6, 0]
    lwi [a6, 0], ->a1
    sdi zero, [a6, 0]
    ldi [a6, 0], ->a3
    (sdi zero, [a6, 0])*2
    lwi [a6, 0], ->a4
    sdi zero, [a6, 0]
    sdi a5, [a6, 0]
    lwi [a6, 1], ->a1
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sdi zero, [a6, 0]
    sdi a5, [a6, 0]
    sdi a3, [a6, 0]
    sdi a5, [a6, 0]
    (sdi zero, [a6, 0])*2
    lwi [a6, 0], ->a1
    (sdi zero, [a6, 0])*2
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a2
    sdi a2, [a6, 0]
    lwi [a6, 1], ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a4
    lwi [a6, 1], ->a1
    ldi [a6, 0], ->a0
    sdi zero, [a6, 0]
    ldi [a6, 0], ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sdi zero, [a6, 0]
    sdi a2, [a6, 0]
    lwi [a6, 0], ->a0
    ldi [a6, 0], ->a4
    sdi a2, [a6, 0]
    lwi [a6, 0], ->a2
    lwi [a6, 0], ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    lwi [a6, 1], ->a0
    ldi [a6, 0], ->a3
    lwi [a6, 1], ->a1
    ldi [a6, 0], ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a3
    sdi zero, [a6, 0]
    sdi a3, [a6, 0]
    lwi [a6, 0], ->a1
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a4
    (sdi a5, [a6, 0])*2
    sdi a4, [a6, 0]
    sdi a1, [a6, 0]
    sdi zero, [a6, 0]
    sdi a4, [a6, 0]
    lwi [a6, 1], ->a1
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    lwi [a6, 1], ->a0
    sdi zero, [a6, 0]
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a1
    lwi [a6, 1], ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a3
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x538454127b0964cf, memory: {0x438: 0000000000000000}}
- name: accesses 17
  given: {a0: 0x9bd7b7a95eef17f, a1: 0xb06b3a3058, a2: 0x33dd6, a3: 0x110, a4: 0xa6, a5: 45, a6: 0x438, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 9b7912d33485c78e fc0fad96a3f3db89 e9e8b2f6909309ec 7516015a80fa7fac 600c2fa9b05f2a7a ee4e61c142b7d0f9}}
  run: |
    C.BSTART.STD FALL
    prfi.u [a6, 0]
    sdi a0, [a7, 0]
    sdi a0, [a6, 0]
    prfi.u [a7, 0]
    ldi [a7, 0], ->a3
    sdi a3, [a6, 0]
    ldi [a7, 0], ->a2
    sdi a5, [a7, 0]
    ldi [a7, 0], ->a1
    sdi a2, [a7, 0]
    ldi [a7, 0], ->a2
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    prfi.u [a7, 0]
    ldi [a7, 0], ->a3
    sdi a1, [a6, 0]
    sdi a3, [a7, 0]
    ldi [a7, 0], ->a1
    prfi.u [a7, 0]
    ldi [a7, 0], ->a2
    ldi [a6, 1], ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a3
    ldi [a7, 0], ->a3
    ldi [a7, 1], ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a1
    sdi a2, [a7, 0]
    ldi [a6, 1], ->a2
    sdi a2, [a6, 0]
    ldi [a7, 1], ->a3
    sdi a3, [a6, 0]
    sdi a5, [a6, 0]
    ldi [a6, 0], ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a7, 1], ->a4
    ldi [a7, 0], ->a0
    prfi.u [a6, 0]
    ldi [a6, 0], ->a3
    sdi a3, [a7, 0]
    (prfi.u [a7, 0])*3
    ldi [a7, 0], ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ldi [a7, 1], ->a1
    prfi.u [a6, 0]
    ldi [a7, 0], ->a3
    prfi.u [a7, 0]
    sdi a2, [a6, 0]
    ldi [a7, 1], ->a4
    sdi a5, [a6, 0]
    ldi [a6, 0], ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a3
    ldi [a7, 0], ->a0
    sdi a0, [a6, 0]
    sdi a5, [a7, 0]
    ldi [a6, 1], ->a4
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    prfi.u [a7, 0]
    ldi [a7, 0], ->a1
    ldi [a7, 1], ->a0
    ldi [a6, 0], ->a2
    ldi [a6, 1], ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a4
    C.BSTOP
  expect: {a0: 0x7a2a5fb0a92f0c60, a1: 0xb54cda58fbbee8ab, a2: 0xdaa66d2c7ddf746c, a3: 0xec099390f6b2e8e9, a4: 0xdaa66d2c7ddf746c, a5: 0xf1bbcdcbfa53e0d5, x3: 0xd4b11764d3530543, memory: {0x438: 6c74df7d2c6da6da, 0x448: abe8befb58da4cb5}}
- name: accesses 18
  given: {a0: 0x24732da184b83ab8, a1: 0xffffffd80718f318, a2: 0xb8876, a3: 0xfffffffffffffdd1, a4: 81, a5: 25, a6: 0x440, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 1ffd50b155b431e2 4b3aa429cd3567ba 532227b375cac818 11e16dae5a9b39bc f870fb905fc9b079 58ec9a95effc16d9}}
  run: |
    C.BSTART.STD FALL
    lhui [a6, 0], ->a2
    lhui [a6, 0], ->a0
    sdi a5, [a6, 0]
    sdi a3, [a6, 0]
    sdi a0, [a7, 0]
    lhui [a6, 1], ->a4
    sdi a2, [a7, 0]
    hl.ldip [a7, 0], ->a0, a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi a1, [a6, 0]
    ldi [a6, 0], ->a3
    hl.ldip [a6, 0], ->a1, a0
    hl.ldip [a7, 0], ->a2, a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lhui [a7, 0], ->a4
    lhui [a7, 1], ->a0
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a1
    lhui [a7, 1], ->a3
    lhui [a7, 0], ->a2
    sdi a4, [a6, 0]
    ldi [a7, 0], ->a1
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lhui [a7, 0], ->a1
    sdi a5, [a7, 0]
    lhui [a7, 1], ->a3
    lhui [a6, 1], ->a4
    lhui [a6, 1], ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a5, [a6, 0]
    sdi a2, [a6, 0]
    sdi a0, [a7, 0]
    sdi a3, [a7, 0]
    hl.ldip [a7, 0], ->a3, a0
    ldi [a6, 0], ->a1
    ldi [a7, 0], ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a4, [a6, 0]
    sdi a5, [a6, 0]
    sdi a2, [a6, 0]
    ldi [a7, 0], ->a3
    hl.ldip [a6, 0], ->a2, a3
    lhui [a6, 0], ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a5, [a7, 0]
    lhui [a7, 0], ->a1
    sdi a1, [a6, 0]
    hl.ldip [a6, 0], ->a4, a0
    hl.ldip [a6, 0], ->a4, a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    hl.ldip [a6, 0], ->a3, a1
    ldi [a6, 0], ->a4
    hl.ldip [a7, 0], ->a0, a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    hl.ldip [a7, 0], ->a0, a3
    hl.ldip [a7, 0], ->a1, a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lhui [a7, 1], ->a0
    lhui [a7, 0], ->a1
    sdi a0, [a7, 0]
    (ldi [a7, 0], ->a3)*2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    hl.ldip [a6, 0], ->a2, a0
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a0
    hl.ldip [a6, 0], ->a1, a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a4
    sdi a4, [a6, 0]
    C.BSTOP
  expect: {a0: 0x64ac, a1: 0x64ac, a2: 0x64ac, a3: 0x7b09, a4: 0x7b09, a5: 0x6a99b4b1f77dd115, x3: 0xb601d62a8c14fec2, memory: {0x440: 097b000000000000 097b000000000000}}
- name: accesses 19
  given: {a0: 0xf4d7b24b170c6807, a1: 0x23ebfd560f, a2: 0x89990, a3: 0x2fb, a4: -47, a5: 7, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: c792b104f7558018 de5cdae59b575b7d d8569653fcaef173 af5ed644672984c2 ba976c8a2c190232 dca23fa714e6583e}}
  run: |
    C.BSTART.STD FALL
    hl.sdip a0, a5, [a6, 0]
    sdi a0, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a5, ->a0
    sdi a5, [a6, 0]
    hl.sdip a0, a5, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a1, ->a2
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    hl.sdip a1, a5, [a6, 0]
    hl.sdip a5, a4, [a6, 0]
    hl.sdip a4, a2, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a4, ->a3
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->t
    casd [a6], t#1, a2, ->a3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    hl.sdip a4, a4, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a3, ->a2
    ldi [a6, 0], ->t
    casd [a6], t#1, a5, ->a4
    (ldi [a6, 0], ->a0)*2
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    hl.sdip a5, a0, [a6, 0]
    sdi a2, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a2, ->a1
    ldi [a6, 0], ->t
    casd [a6], t#1, a0, ->a3
    ldi [a6, 0], ->t
    casd [a6], t#1, a5, ->a2
    hl.sdip a3, a4, [a6, 0]
    ldi [a6, 0], ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    hl.sdip a5, a4, [a6, 0]
    sdi a5, [a6, 0]
    hl.sdip a4, a4, [a6, 0]
    sdi a1, [a6, 0]
    hl.sdip a5, a3, [a6, 0]
    sdi a4, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a4, ->a2
    ldi [a6, 0], ->t
    casd [a6], t#1, a1, ->a1
    ldi [a6, 0], ->a0
    hl.sdip a2, a1, [a6, 0]
    ldi [a6, 0], ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    sdi a5, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a3, ->a4
    hl.sdip a3, a3, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a0, ->a2
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    sdi a0, [a6, 0]
    hl.sdip a4, a1, [a6, 0]
    hl.sdip a2, a4, [a6, 0]
    hl.sdip a3, a3, [a6, 0]
    ldi [a6, 0], ->a4
    hl.sdip a0, a4, [a6, 0]
    hl.sdip a5, a0, [a6, 0]
    hl.sdip a4, a5, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a4, ->a3
    sdi a3, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a3, ->a1
    sdi a4, [a6, 0]
    hl.sdip a1, a5, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a3, ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->t
    casd [a6], t#1, a3, ->a2
    C.BSTOP
  expect: {a1: 0xf4d7b24b170c6807, a2: 0xf4d7b24b170c6807, a3: 0xf4d7b24b170c6807, a4: 0xf4d7b24b170c6807, a5: 0x538454127b09649a, x3: 0x8f544c448bbbb573, t: [0xf4d7b24b170c6807, 0xf4d7b24b170c6807, 0xf4d7b24b170c6807, 0xf4d7b24b170c6807], memory: {0x448: 07680c174bb2d7f4 85e8befb58da4cb5}}
- name: accesses 20
  given: {a0: 0xfa2db6e83d001169, a1: 0x5df75ad76d, a2: 0x53628, a3: 0xa3c, a4: -19, a5: 39, a6: 0x448, a7: 0x440, s0: 0x438, s1: 0xc40, s2: 0x840, s3: 0x9e3779b97f4a7c15, memory: {0x430: 4d866830aa24f3db 8337416e4fcf1e57 0661814288e85546 a64bcc3373dce096 ecddea64fc13dac3 149b3e0380de7577}}
  run: |
    C.BSTART.STD FALL
    sdi a3, [a6, 0]
    sdi a3, [a7, 0]
    ldi [s0, 0], ->a3
    sdi a3, [s1, 0]
    ldi [s2, 0], ->a2
    sdi a2, [s1, 0]
    ldi [a7, 0], ->a4
    (sdi a4, [a6, 0])*2
    ldi [a7, 0], ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    sdi a0, [s1, 0]
    sdi a0, [a7, 0]
    ldi [s2, 0], ->a1
    ldi [s1, 0], ->a3
    ldi [s2, 0], ->a2
    ldi [s2, 0], ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    sdi a2, [s1, 0]
    ldi [a6, 0], ->a3
    sdi a5, [s2, 0]
    sdi a3, [s2, 0]
    sdi a3, [a6, 0]
    ldi [s1, 0], ->a4
    sdi a0, [s2, 0]
    ldi [s1, 0], ->a1
    ldi [s1, 0], ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    sdi a2, [a6, 0]
    sdi a5, [s1, 0]
    sdi a0, [s0, 0]
    sdi a5, [s2, 0]
    ldi [s1, 0], ->a0
    sdi a5, [s2, 0]
    (ldi [a7, 0], ->a1)*2
    sdi a1, [s1, 0]
    ldi [a7, 0], ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    sdi a3, [a6, 0]
    ldi [a7, 0], ->a3
    sdi a3, [s2, 0]
    sdi a5, [a7, 0]
    ldi [s0, 0], ->a1
    ldi [s2, 0], ->a0
    ldi [s2, 0], ->a1
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    sdi a1, [s1, 0]
    ldi [a7, 0], ->a3
    sdi a4, [s2, 0]
    sdi a4, [s1, 0]
    ldi [a6, 0], ->a2
    sdi a5, [a7, 0]
    sdi a0, [s1, 0]
    ldi [s0, 0], ->a1
    ldi [s1, 0], ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    sdi a2, [a6, 0]
    sdi a0, [a7, 0]
    sdi a3, [s2, 0]
    ldi [s1, 0], ->a2
    ldi [s2, 0], ->a1
    sdi a5, [a7, 0]
    ldi [s0, 0], ->a0
    ldi [s2, 0], ->a2
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    ldi [s2, 0], ->a4
    C.BSTOP
  expect: {a0: 0xa3c, a1: 0x78dde6e5fd29f07b, a2: 0x78dde6e5fd29f07b, a3: 0x78dde6e5fd29f07b, a4: 0x78dde6e5fd29f07b, a5: 0x538454127b0964ba, x3: 0x9c5ef12de39f0266, memory: {0x438: 3c0a000000000000 a5e8befb58da4cb5 3c0a000000000000, 0x840: 7bf029fde5e6dd78, 0xc40: 3c0a}}
- name: accesses 21
  given: {a0: 0x3c149e1fc4e0745, a1: 0x798f717ae0, a2: 0x36518, a3: 0x7ef, a4: 46, a5: 0x9d, a6: 0x438, a7: 0x430, s0: 0x440, s1: 0x9e3779b97f4a7c15, memory: {0x430: 9493b53da1541e9b 2bee26d831a0b80f 3b30f8987359fed7 aa20e4c1c4b0090b 27e763b199ba8e0d f93e8d87376c5351}}
  run: |
    C.BSTART.STD FALL
    prfi.u [a6, 0]
    ldi [a7, 0], ->a0
    prfi.u [a6, 0]
    sdi a5, [a6, 0]
    ldi [s0, 0], ->a2
    prfi.u [a7, 0]
    ldi [s0, 1], ->a3
    (prfi.u [a7, 0])*2
    ldi [a7, 0], ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ldi [a6, 1], ->a2
    sdi a3, [a7, 0]
    sdi a4, [s0, 0]
    prfi.u [a7, 0]
    ldi [a7, 0], ->a0
    ldi [a7, 0], ->a3
    prfi.u [s0, 0]
    ldi [s0, 0], ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sdi a2, [s0, 0]
    ldi [a6, 0], ->a4
    ldi [s0, 0], ->a2
    sdi a1, [a7, 0]
    prfi.u [a7, 0]
    sdi a4, [a7, 0]
    ldi [a6, 0], ->a1
    ldi [s0, 0], ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ldi [a7, 1], ->a4
    ldi [a7, 0], ->a3
    prfi.u [a6, 0]
    ldi [a6, 0], ->a1
    sdi a5, [a7, 0]
    prfi.u [a7, 0]
    ldi [s0, 0], ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ldi [a7, 1], ->a0
    prfi.u [s0, 0]
    (prfi.u [a6, 0])*2
    sdi a5, [a6, 0]
    sdi a0, [a7, 0]
    ldi [a6, 1], ->a4
    ldi [s0, 1], ->a0
    ldi [a7, 0], ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    sdi a1, [a6, 0]
    sdi a4, [a6, 0]
    prfi.u [a6, 0]
    ldi [a7, 0], ->a3
    ldi [s0, 0], ->a1
    ldi [a7, 1], ->a0
    ldi [a6, 1], ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    prfi.u [a7, 0]
    prfi.u [s0, 0]
    ldi [a7, 1], ->a2
    prfi.u [a6, 0]
    (sdi a3, [s0, 0])*2
    prfi.u [s0, 0]
    prfi.u [a6, 0]
    (prfi.u [s0, 0])*2
    ldi [s0, 0], ->a0
    C.BSTOP
  expect: {a0: 0x9d, a1: 0xd7fe597398f8303b, a2: 0xd7fe597398f8303b, a3: 0x9d, a4: 0xd7fe597398f8303b, a5: 0xb54cda58fbbee91b, x3: 0xfa549165e3b55fbf, memory: {0x430: 9d00000000000000 3b30f8987359fed7 9d00000000000000}}
- name: accesses 22
  given: {a0: 0x7f7e3d0963fd73c4, a1: 0x9a26d7c433, a2: 0xb232d, a3: 0x3e5, a4: 0x97, a5: 0xfb, a6: 0x430, a7: 0x9e3779b97f4a7c15, s0: 0x448, memory: {0x430: 136ebdd49872daba e5854b27dd637e68 ffd06919cf10c247 1d866cde1e071c92 e3e7d5952617a473 042ecad27d01aeeb}}
  run: |
    C.BSTART.STD FALL
    lhui [a6, 0], ->a4
    hl.sdip a2, a4, [a6, 0]
    lhui [a6, 0], ->a2
    lhui [a6, 1], ->a3
    hl.sdip a3, a5, [a6, 0]
    ldi [a6, 0], ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ldi [s0, 0], ->a0
    sdi a3, [s0, 0]
    ldi [s0, 0], ->a2
    lhui [s0, 0], ->a1
    ldi [s0, 0], ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a4
    ldi [s0, 0], ->a3
    ldi [s0, 0], ->a1
    ldi [s0, 0], ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    hl.sdip a0, a0, [a6, 0]
    hl.sdip a1, a0, [a6, 0]
    ldi [a6, 0], ->a3
    ldi [s0, 0], ->a2
    lhui [s0, 1], ->a1
    ldi [s0, 0], ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a2
    ldi [s0, 0], ->a4
    hl.sdip a4, a0, [s0, 0]
    sdi a4, [s0, 0]
    sdi a4, [a6, 0]
    lhui [a6, 0], ->a0
    sdi a1, [s0, 0]
    lhui [a6, 0], ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a3
    sdi a3, [s0, 0]
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a0
    hl.sdip a4, a0, [s0, 0]
    lhui [a6, 0], ->a2
    hl.sdip a5, a1, [s0, 0]
    hl.sdip a2, a2, [s0, 0]
    sdi a5, [s0, 0]
    sdi a2, [s0, 0]
    lhui [s0, 0], ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    lhui [s0, 1], ->a1
    sdi a4, [a6, 0]
    ldi [a6, 0], ->a0
    lhui [a6, 1], ->a2
    ldi [a6, 0], ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    lhui [a6, 1], ->a2
    lhui [a6, 1], ->a3
    ldi [a6, 0], ->a4
    hl.sdip a4, a0, [s0, 0]
    lhui [a6, 0], ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ldi [s0, 0], ->a3
    lhui [a6, 0], ->a0
    lhui [s0, 0], ->a4
    hl.sdip a2, a4, [a6, 0]
    ldi [s0, 0], ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sdi a4, [a6, 0]
    sdi a3, [a6, 0]
    hl.sdip a0, a1, [s0, 0]
    ldi [s0, 0], ->a2
    hl.sdip a2, a5, [s0, 0]
    C.BSTOP
  expect: {a0: 11, a1: 11, a2: 11, a3: 11, a4: 11, a5: 0x8ff34785799e5db8, x3: 0x921c071ede6d1886, memory: {0x430: 0b00000000000000 0b00000000000000, 0x448: 0b00000000000000 b85d9e798547f38f}}
- name: accesses 23
  given: {a0: 0x8737b99463682bcd, a1: 0x7113e5c57a, a2: 0x360e7, a3: 0x87d, a4: -14, a5: 0xbc, a6: 0x430, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: 59cf29dcc95cc1db 61ce7a093f112a72 8955f9df90600fb8 4d750e5016055b3b b24237408c657eb9 cb2ddac0c30dc735}}
  run: |
    C.BSTART.STD FALL
    swi a0, [a6, 0]
    swi a0, [a7, 0]
    ldi [a7, 0], ->a0
    sdi a4, [a6, 0]
    ldi [a7, 0], ->a2
    ldi [a6, 0], ->a3
    sdi a3, [a6, 0]
    swi a3, [a7, 0]
    swi a5, [a7, 0]
    ldi [a7, 0], ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a1, [a6, 0]
    swi a5, [a6, 0]
    sdi a4, [a7, 0]
    lw.xor [a6], a5, ->a1
    lw.xor [a7], a5, ->a4
    sdi a4, [a7, 0]
    sdi a0, [a6, 0]
    lw.xor [a6], a4, ->a0
    swi a4, [a6, 0]
    lw.xor [a7], a0, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    swi a3, [a6, 1]
    swi a3, [a7, 1]
    lw.xor [a6], a5, ->a2
    sdi a3, [a7, 0]
    swi a5, [a7, 0]
    ldi [a6, 0], ->a4
    lw.xor [a7], a0, ->a3
    lw.xor [a6], a3, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a3
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a2
    swi a4, [a7, 1]
    ldi [a7, 0], ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    swi a1, [a7, 1]
    sdi a2, [a7, 0]
    lw.xor [a7], a5, ->a4
    ldi [a7, 0], ->a1
    swi a1, [a6, 0]
    lw.xor [a7], a2, ->a0
    ldi [a6, 0], ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a2, [a6, 0]
    sdi a1, [a6, 0]
    sdi a5, [a7, 0]
    ldi [a7, 0], ->a2
    lw.xor [a6], a2, ->a4
    lw.xor [a6], a5, ->a3
    lw.xor [a6], a3, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a4
    swi a4, [a6, 1]
    ldi [a7, 0], ->a1
    lw.xor [a6], a1, ->a3
    ldi [a6, 0], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    swi a0, [a6, 1]
    lw.xor [a7], a4, ->a0
    ldi [a6, 0], ->a4
    swi a5, [a6, 1]
    ldi [a7, 0], ->a2
    sdi a4, [a6, 0]
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {a0: 0x7c746d25, a1: 0x1715609f7c746d25, a2: 0x1715609f00000000, a3: 0x7c746d25, a4: 0, a5: 0xf1bbcdcbfa53e164, x3: 0x2f4827ce3f257901, memory: {0x430: 256d747c00000000 000000009f601517}}
- name: accesses 24
  given: {a0: 0x619da857661d7959, a1: 0x3fb1004f16, a2: 0xfffffffffffc0c5f, a3: 0xfffffffffffffecf, a4: 84, a5: 50, a6: 0x440, a7: 0x438, s0: 0x9e3779b97f4a7c15, s1: 0x430, memory: {0x430: 1c8d82e374ac5242 e8b6db45b143f618 0f78c536f4a16f75 32b9c883bb1f6d2a 811b1d4416c0402b fe2fcc038e56de87}}
  run: |
    C.BSTART.STD FALL
    div a2, a2, ->a1
    sdi a0, [a6, 0]
    ldi [a6, 0], ->a2
    div a2, a0, ->a1
    shi a1, [a7, 1]
    div a5, a1, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    shi a4, [a7, 1]
    div a5, a4, ->a2
    sdi a5, [a6, 0]
    ldi [s1, 0], ->a3
    div a3, a3, ->a1
    sdi a1, [a7, 0]
    sdi a5, [a6, 0]
    div a1, a5, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    shi a4, [s1, 0]
    sdi a4, [a7, 0]
    shi a3, [s1, 0]
    div a4, a5, ->a3
    sdi a3, [a7, 0]
    ldi [a6, 0], ->a4
    shi a5, [s1, 0]
    sdi a1, [a7, 0]
    shi a2, [a7, 1]
    div a1, a3, ->a2
    div a2, a0, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    shi a1, [a7, 0]
    shi a4, [a7, 1]
    div a1, a4, ->a2
    div a1, a0, ->a0
    shi a1, [a6, 0]
    ldi [s1, 0], ->a4
    div a4, a3, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi a0, [s1, 0]
    div a1, a1, ->a0
    ldi [a7, 0], ->a1
    sdi a1, [a7, 0]
    div a1, a4, ->a2
    shi a2, [a6, 1]
    sdi a0, [a6, 0]
    div a5, a5, ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    shi a1, [a6, 0]
    div a2, a5, ->a4
    div a1, a5, ->a1
    ldi [a7, 0], ->a4
    ldi [s1, 0], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [s1, 0], ->a1
    ldi [a7, 0], ->a0
    shi a3, [a6, 0]
    div a0, a5, ->a3
    shi a3, [s1, 1]
    sdi a5, [a6, 0]
    sdi a1, [s1, 0]
    div a4, a5, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    div a2, a2, ->a0
    div a3, a0, ->a3
    shi a3, [s1, 0]
    sdi a5, [a7, 0]
    div a1, a5, ->a3
    sdi a3, [a7, 0]
    shi a0, [s1, 1]
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0x7c470000, a5: 0x538454127b0964c5, x3: 0x8285d4759990c578, memory: {0x430: 0000000000000000 0000000000000000 b0e8befb58da4cb5}}
- name: accesses 25
  given: {a0: 0xba639a18d8bd327b, a1: 0x7712a62f5, a2: 0x87cd9, a3: 0xb2, a4: 77, a5: 88, a6: 0x430, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 19b258b391743c6d 4a1ff78ce820c622 5199505461273f30 a3d7ae7c8fe2e9dd 5dbe297085b1212b a567c21e15a714cb}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a6, 0], ->a1, a2
    sdi a2, [a7, 0]
    sdi zero, [a7, 0]
    sdi a5, [a6, 0]
    sdi a4, [a7, 0]
    sdi a1, [a6, 0]
    sdi a2, [a6, 0]
    ldi [a7, 0], ->a1
    ldi [a6, 0], ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    hl.ldip [a7, 0], ->a2, a4
    sdi zero, [a7, 0]
    ldi [a6, 0], ->a2
    sdi zero, [a6, 0]
    hl.ldip [a6, 0], ->a2, a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi zero, [a6, 0]
    hl.ldip [a7, 0], ->a2, a4
    sdi zero, [a7, 0]
    sdi a4, [a6, 0]
    ldi [a7, 0], ->a3
    (sdi a3, [a7, 0]; sdi zero, [a6, 0])*2
    ldi [a6, 0], ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    hl.ldip [a7, 0], ->a3, a4
    sdi zero, [a6, 0]
    sdi a0, [a6, 0]
    ldi [a7, 0], ->a1
    ldi [a7, 0], ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sdi zero, [a7, 0]
    sdi a5, [a6, 0]
    ldi [a7, 0], ->a3
    ldi [a7, 0], ->a2
    hl.ldip [a6, 0], ->a1, a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi zero, [a6, 0]
    hl.ldip [a7, 0], ->a0, a1
    (sdi zero, [a7, 0])*2
    sdi a5, [a6, 0]
    hl.ldip [a6, 0], ->a3, a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a4, [a6, 0]
    ldi [a7, 0], ->a1
    ldi [a7, 0], ->a0
    sdi a5, [a7, 0]
    ldi [a6, 0], ->a4
    sdi a4, [a7, 0]
    sdi a4, [a6, 0]
    (sdi zero, [a6, 0])*2
    ldi [a6, 0], ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a5, [a7, 0]
    hl.ldip [a6, 0], ->a0, a4
    sdi a3, [a6, 0]
    hl.ldip [a7, 0], ->a2, a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    hl.ldip [a6, 0], ->a0, a3
    sdi a0, [a7, 0]
    sdi a4, [a6, 0]
    hl.ldip [a6, 0], ->a1, a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    hl.ldip [a7, 0], ->a2, a0
    hl.ldip [a6, 0], ->a3, a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {a0: 0x2b21b1857029be5d, a1: 0x22c620e88cf71f4a, a2: 0x1715609f7c746cc1, a3: 0x22c620e88cf71f4a, a4: 0x22c620e88cf71f4a, a5: 0x2e2ac13ef8e8d92a, x3: 0xb5b610de2a2089cd, memory: {0x430: 4a1ff78ce820c622, 0x448: c16c747c9f601517}}
- name: accesses 26
  given: {a0: 0x72cfd9a835eac569, a1: 0x2fe7527ba4, a2: 0xb51d1, a3: 0x270, a4: 0x85, a5: 0xbb, a6: 0x430, a7: 0x440, s0: 0x438, s1: 0x9e3779b97f4a7c15, memory: {0x430: 1ae31013e8bd2edd 8f47b4f9e9de05b0 4372bca44889e0f5 b29458a1ac912728 39d397a25218fc2b ec95bf3af375b12d}}
  run: |
    C.BSTART.STD FALL
    sdi a0, [a6, 0]
    sdi a1, [a6, 0]
    ldi [a7, 0], ->a2
    sbi a2, [s0, 1]
    sbi a2, [a6, 1]
    ldi [s0, 0], ->a4
    sbi a2, [a7, 1]
    sdi a4, [a6, 0]
    sbi a3, [a7, 1]
    sbi a5, [a6, 0]
    sbi a0, [s0, 0]
    ldi [s0, 0], ->a0
    ldi [a6, 0], ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    sdi a3, [a7, 0]
    sbi a2, [a6, 0]
    ldi [a6, 0], ->a4
    sbi a4, [s0, 1]
    sdi a0, [a7, 1]
    sbi a4, [a7, 0]
    sbi a0, [s0, 0]
    ldi [s0, 0], ->a1
    sdi a1, [a7, 0]
    sdi a0, [a6, 1]
    sbi a5, [a6, 0]
    sbi a1, [a7, 0]
    sdi a2, [a6, 0]
    ldi [s0, 0], ->a3
    sdi a3, [s0, 0]
    sbi a4, [a6, 1]
    ldi [a7, 0], ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ldi [a7, 0], ->a0
    ldi [s0, 0], ->a1
    sbi a4, [a7, 0]
    sdi a1, [s0, 0]
    sbi a0, [s0, 1]
    sbi a1, [a7, 1]
    sdi a1, [a6, 0]
    sdi a1, [a7, 0]
    sbi a4, [a6, 0]
    sdi a2, [a7, 0]
    sbi a5, [a6, 1]
    ldi [a6, 0], ->a4
    sbi a3, [s0, 0]
    ldi [a7, 0], ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    sdi a3, [a6, 0]
    sdi a1, [a7, 0]
    sdi a2, [a6, 0]
    sdi a2, [s0, 1]
    ldi [a7, 0], ->a1
    sdi a1, [a7, 0]
    sdi a2, [s0, 0]
    sdi a5, [a7, 0]
    sdi a1, [a7, 1]
    sdi a1, [a6, 0]
    ldi [a7, 0], ->a0
    sdi a1, [a7, 0]
    sbi a0, [a7, 1]
    sdi a0, [a6, 0]
    sdi a5, [a6, 0]
    ldi [a7, 0], ->a2
    C.BSTOP
  expect: {a0: 0xdaa66d2c7ddf74fa, a1: 0xb005dee9f9b44369, a2: 0xb005dee9f9b4fa69, a3: 0xb005dee9f9b44369, a4: 0xb005dee9f9b4e543, a5: 0xdaa66d2c7ddf74fa, x3: 0x86211d565f7bf9f2, memory: {0x430: fa74df7d2c6da6da 6943b4f9e9de05b0 69fab4f9e9de05b0 6943b4f9e9de05b0}}
- name: accesses 27
  given: {a0: 0x87a751330f78f378, a1: 0xfffffff4444624b8, a2: 0x86280, a3: 0xfffffffffffffc71, a4: 0xb3, a5: 115, a6: 0x430, a7: 0x9e3779b97f4a7c15, memory: {0x430: 977e3ff0bf60adf1 5637b392a58ce6fa bd675fa63dd20617 a83c1978f73eead8 6258577563223504 e01c86e532e7da41}}
  run: |
    C.BSTART.STD FALL
    ld.add [a6], a4, ->a3
    ld.add [a6], a1, ->a2
    sdi a0, [a6, 0]
    ld.add [a6], a2, ->a4
    ldi [a6, 0], ->t
    casd [a6], t#1, a5, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->t
    casd [a6], t#1, a3, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ld.add [a6], a1, ->a4
    ld.add [a6], a4, ->a2
    ldi [a6, 0], ->t
    casd [a6], t#1, a2, ->a1
    ld.add [a6], a5, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    ld.add [a6], a0, ->a2
    sdi a3, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a2, ->a4
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->t
    casd [a6], t#1, a0, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ld.add [a6], a1, ->a0
    ld.add [a6], a2, ->a2
    ld.add [a6], a2, ->a3
    ldi [a6, 0], ->t
    casd [a6], t#1, a3, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sdi a5, [a6, 0]
    sdi a1, [a6, 0]
    ld.add [a6], a4, ->a3
    ldi [a6, 0], ->t
    casd [a6], t#1, a0, ->a1
    ld.add [a6], a5, ->a0
    ldi [a6, 0], ->t
    casd [a6], t#1, a1, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ld.add [a6], a2, ->a3
    sdi a5, [a6, 0]
    sdi a4, [a6, 0]
    ldi [a6, 0], ->a4
    sdi a4, [a6, 0]
    sdi a5, [a6, 0]
    sdi a4, [a6, 0]
    sdi a3, [a6, 0]
    sdi a4, [a6, 0]
    ld.add [a6], a0, ->a2
    ldi [a6, 0], ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a3
    sdi a3, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a5, ->a2
    ld.add [a6], a2, ->a0
    ldi [a6, 0], ->t
    casd [a6], t#1, a2, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sdi a5, [a6, 0]
    ld.add [a6], a2, ->a2
    ldi [a6, 0], ->t
    casd [a6], t#1, a1, ->a4
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    ld.add [a6], a3, ->a3
    ldi [a6, 0], ->a1
    sdi a5, [a6, 0]
    ldi [a6, 0], ->t
    casd [a6], t#1, a0, ->a4
    sdi a4, [a6, 0]
    ld.add [a6], a0, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->t
    casd [a6], t#1, a2, ->a3
    ldi [a6, 0], ->t
    casd [a6], t#1, a3, ->a1
    ld.add [a6], a3, ->a0
    ldi [a6, 0], ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sdi a3, [a6, 0]
    C.BSTOP
  expect: {a0: 0xfa8cfc37711c3642, a1: 0x8ff34785799e5d30, a2: 0xf519f86ee2386c84, a3: 0xfa8cfc37711c3642, a4: 0x8ff34785799e5d30, a5: 0xcc623af87833555a, x3: 0x7ee255e8fbc7d1c4, t: [0x8ff34785799e5d30, 0xfa8cfc37711c3642, 0x8ff34785799e5d30, 0x5c55827df1d1ba2d], memory: {0x430: 42361c7137fc8cfa}}
- name: accesses 28
  given: {a0: 0x9ecac82dc2780b7, a1: 0x874548638d, a2: 0xbc499, a3: 0xfffffffffffffd42, a4: 50, a5: 110, a6: 0x440, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: 462217f584fea4cf d3cbffa7fa06c43b 98c92be3411b08d6 8bb9c724f6884ce7 97743f123e71168f d43953f743efec26}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a3
    sdi a5, [a7, 0]
    sdi a2, [a7, 0]
    swapb [a6], a2, ->a2
    swapb [a7], a2, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lbi [a7, 1], ->a4
    sdi a5, [a7, 0]
    swapb [a7], a5, ->a0
    lbi [a7, 0], ->a1
    swapb [a6], a5, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a3
    swapb [a6], a3, ->a4
    lbi [a7, 0], ->a2
    lbi [a7, 1], ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lbi [a6, 0], ->a1
    sdi a0, [a7, 0]
    ldi [a6, 0], ->a3
    sdi a5, [a6, 0]
    sdi a5, [a7, 0]
    lbi [a6, 1], ->a4
    sdi a4, [a6, 0]
    lbi [a7, 0], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sdi a4, [a7, 0]
    swapb [a7], a5, ->a0
    lbi [a6, 1], ->a4
    ldi [a7, 0], ->a3
    sdi a0, [a6, 0]
    swapb [a7], a2, ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lbi [a7, 1], ->a0
    swapb [a7], a3, ->a3
    ldi [a6, 0], ->a2
    ldi [a7, 0], ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a0
    sdi a0, [a6, 0]
    swapb [a7], a2, ->a2
    ldi [a7, 0], ->a2
    ldi [a6, 0], ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lbi [a7, 1], ->a1
    sdi a5, [a7, 0]
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a0
    lbi [a7, 1], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lbi [a6, 0], ->a2
    ldi [a7, 0], ->a3
    swapb [a7], a2, ->a1
    ldi [a7, 0], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a4, [a7, 0]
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
    lbi [a6, 0], ->a4
    ldi [a6, 0], ->a0
    lbi [a6, 1], ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lbi [a6, 0], ->a1
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a4
    C.BSTOP
  expect: {a0: 116, a1: 116, a2: 116, a3: 0, a4: 116, a5: 0xcc623af878335555, x3: 0x8e47aad4083032ce, memory: {0x430: 2b5d9e798547f38f, 0x440: 7400000000000000}}
- name: accesses 29
  given: {a0: 0x4b25be3d67e947b4, a1: 0xbd4aa73eea, a2: 0x9c41, a3: 0xfffffffffffffe32, a4: 0x9e, a5: 24, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: 6198634cbf131494 1a9c733bf1a910e4 cf1ef6e9e8fc78e1 860a6709f0a00843 6c41898d20db6a91 3980ba02ea4f6e70}}
  run: |
    C.BSTART.STD FALL
    lwi [a6, 1], ->a2
    ldi [a6, 0], ->a0
    (lw.xor [a6], a0, ->a1)*2
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    lw.xor [a6], a0, ->a0
    lwi [a6, 0], ->a3
    lwi [a6, 0], ->a1
    sdi a0, [a6, 0]
    sdi a1, [a6, 0]
    lwi [a6, 0], ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lw.xor [a6], a3, ->a2
    lw.xor [a6], a2, ->a1
    lwi [a6, 1], ->a4
    sdi a0, [a6, 0]
    lwi [a6, 1], ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    lwi [a6, 1], ->a1
    lwi [a6, 1], ->a3
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a1
    (sdi a0, [a6, 0])*2
    lw.xor [a6], a5, ->a4
    lw.xor [a6], a0, ->a0
    lwi [a6, 1], ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a2
    lwi [a6, 1], ->a4
    lw.xor [a6], a4, ->a3
    sdi a4, [a6, 0]
    (sdi a3, [a6, 0])*2
    ldi [a6, 0], ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sdi a0, [a6, 0]
    sdi a1, [a6, 0]
    lw.xor [a6], a0, ->a0
    lw.xor [a6], a0, ->a4
    lw.xor [a6], a5, ->a2
    lwi [a6, 0], ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    lwi [a6, 1], ->a4
    lw.xor [a6], a4, ->a3
    lw.xor [a6], a5, ->a4
    lwi [a6, 0], ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sdi a2, [a6, 0]
    lwi [a6, 1], ->a0
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a2
    lwi [a6, 1], ->a0
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a3
    lwi [a6, 0], ->a4
    lw.xor [a6], a4, ->a1
    ldi [a6, 0], ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lw.xor [a6], a5, ->a4
    lwi [a6, 1], ->a3
    ldi [a6, 0], ->a0
    sdi a4, [a6, 0]
    ldi [a6, 0], ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lwi [a6, 1], ->a3
    sdi a5, [a6, 0]
    lwi [a6, 0], ->a0
    sdi a3, [a6, 0]
    C.BSTOP
  expect: {a0: 0x783354ff, a1: 0xfffffffffd29f06c, a2: 0, a3: 0, a4: 0, a5: 0xcc623af8783354ff, x3: 0x4308a0f0de3df461, memory: {0x448: 0000000000000000}}
- name: accesses 30
  given: {a0: 0x87e3ae8192255c1b, a1: 0x4403418832, a2: 0xbf96d, a3: 0x699, a4: 30, a5: 0xdf, a6: 0x440, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: f3c252e671f2618d 54fdf8b5cd7069dc 9849e9c3ed86f61b a5eb062e51670aca a31aac070b94c0ab 6d5808e7f7770dd0}}
  run: |
    C.BSTART.STD FALL
    sdi a1, [a6, 0]
    ld.add [a7], a0, ->a2
    shi a5, [a6, 1]
    shi a5, [a7, 0]
    ld.add [a7], a0, ->a1
    ldi [a7, 0], ->a3
    sdi a2, [a6, 0]
    ldi [a6, 0], ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ld.add [a7], a0, ->a2
    shi a2, [a7, 0]
    shi a3, [a7, 0]
    ldi [a6, 0], ->a4
    shi a5, [a6, 0]
    sdi a5, [a6, 0]
    shi a4, [a6, 1]
    ld.add [a6], a4, ->a1
    ld.add [a7], a5, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a3
    ldi [a7, 0], ->a0
    shi a0, [a6, 0]
    shi a0, [a6, 1]
    ldi [a6, 0], ->a2
    sdi a2, [a6, 0]
    ldi [a7, 0], ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi a2, [a6, 0]
    sdi a0, [a7, 0]
    sdi a5, [a6, 0]
    ldi [a6, 0], ->a0
    shi a0, [a7, 0]
    shi a3, [a7, 0]
    ld.add [a7], a3, ->a1
    sdi a4, [a6, 0]
    ldi [a6, 0], ->a3
    ld.add [a6], a3, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    shi a2, [a7, 0]
    ld.add [a6], a2, ->a4
    ldi [a7, 0], ->a1
    shi a0, [a6, 1]
    ld.add [a7], a1, ->a3
    sdi a3, [a7, 0]
    sdi a2, [a7, 0]
    ld.add [a7], a5, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    shi a3, [a7, 1]
    ld.add [a7], a1, ->a1
    ld.add [a6], a1, ->a2
    ld.add [a6], a0, ->a0
    ld.add [a6], a5, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a4
    ld.add [a7], a4, ->a2
    shi a0, [a7, 1]
    ldi [a7, 0], ->a4
    sdi a4, [a7, 0]
    shi a4, [a7, 1]
    ldi [a7, 0], ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sdi a5, [a6, 0]
    ldi [a7, 0], ->a2
    ld.add [a6], a2, ->a1
    shi a2, [a7, 0]
    ldi [a6, 0], ->a4
    ldi [a7, 0], ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {a0: 0xa107842b60c49fc7, a1: 0x538454127b096572, a2: 0x800126994aaa4aaa, a3: 0x800126994aaa4aaa, a4: 0xd3857aabc5b3b01c, a5: 0xf1bbcdcbfa53e187, x3: 0x85bc5ba3305b0ece, memory: {0x440: 1cb0b3c5ab7a85d3 aa4aaa4a99260180}}
- name: accesses 31
  given: {a0: 0x1ab9ea62ef7aaab, a1: 0x632afcc548, a2: 0xfffffffffffe2c9f, a3: 0x411, a4: 91, a5: 124, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: ca7a9588b2d92e6e 7b40fba4f498040e 87d58f89db39725c 639afcc4dc4d6db8 41b0830af852cde6 aaa6667832a219b7}}
  run: |
    C.BSTART.STD FALL
    hl.sdip a1, a5, [a6, 0]
    sdi zero, [a6, 0]
    ldi [a6, 0], ->a4
    hl.sdip a0, a5, [a6, 0]
    sdi a0, [a6, 0]
    hl.sdip a0, a4, [a6, 0]
    hl.sdip a4, a1, [a6, 0]
    sdi a5, [a6, 0]
    hl.sdip a5, a4, [a6, 0]
    ldi [a6, 0], ->a2
    hl.sdip a5, a5, [a6, 0]
    hl.sdip a2, a0, [a6, 0]
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sdi zero, [a6, 0]
    hl.sdip a4, a0, [a6, 0]
    hl.sdip a4, a3, [a6, 0]
    sdi a0, [a6, 0]
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a1
    (sdi zero, [a6, 0])*2
    ldi [a6, 0], ->a2
    sdi a1, [a6, 0]
    ldi [a6, 0], ->a3
    sdi a2, [a6, 0]
    sdi zero, [a6, 0]
    sdi a3, [a6, 0]
    hl.sdip a4, a5, [a6, 0]
    hl.sdip a1, a2, [a6, 0]
    sdi a3, [a6, 0]
    ldi [a6, 0], ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a4
    hl.sdip a2, a2, [a6, 0]
    (hl.sdip a2, a4, [a6, 0])*2
    sdi a4, [a6, 0]
    ldi [a6, 0], ->a2
    sdi a2, [a6, 0]
    sdi a3, [a6, 0]
    sdi zero, [a6, 0]
    ldi [a6, 0], ->a3
    sdi zero, [a6, 0]
    ldi [a6, 0], ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    (sdi zero, [a6, 0])*2
    hl.sdip a5, a5, [a6, 0]
    ldi [a6, 0], ->a1
    sdi a1, [a6, 0]
    sdi zero, [a6, 0]
    hl.sdip a3, a0, [a6, 0]
    hl.sdip a1, a3, [a6, 0]
    sdi zero, [a6, 0]
    hl.sdip a2, a3, [a6, 0]
    ldi [a6, 0], ->a3
    sdi a0, [a6, 0]
    hl.sdip a2, a1, [a6, 0]
    (sdi zero, [a6, 0])*2
    sdi a3, [a6, 0]
    C.BSTOP
  expect: {a0: 0, a1: 0xdaa66d2c7ddf74bb, a2: 124, a3: 124, a4: 124, a5: 0xdaa66d2c7ddf74bb, x3: 0x3e0, memory: {0x448: 7c00000000000000 bb74df7d2c6da6da}}
- name: accesses 32
  given: {a0: 0xa8a70bf4be5489cb, a1: 0x41d4637fbd, a2: 0x26e71, a3: 0x6b7, a4: 40, a5: 116, a6: 0x440, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 7276443d90f06433 8797eacf3adf828c b19336feddc70b59 41455a8661403f46 738db6cbfb6347ad 20197f2f248a0731}}
  run: |
    C.BSTART.STD FALL
    swapb [a6], a5, ->a1
    swapb [a7], a0, ->a4
    div a4, a5, ->a2
    sdi a3, [a7, 0]
    sdi a0, [a7, 0]
    swapb [a6], a5, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    swapb [a7], a5, ->a3
    sdi a5, [a6, 0]
    div a2, a4, ->a1
    div a3, a5, ->a2
    ldi [a6, 0], ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    swapb [a6], a3, ->a1
    ldi [a6, 0], ->a4
    div a0, a2, ->a2
    div a5, a4, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a3
    sdi a5, [a6, 0]
    sdi a0, [a7, 0]
    sdi a5, [a6, 0]
    sdi a4, [a7, 0]
    sdi a0, [a6, 0]
    div a2, a1, ->a4
    ldi [a6, 0], ->a1
    swapb [a6], a0, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    div a2, a5, ->a1
    sdi a0, [a7, 0]
    sdi a3, [a6, 0]
    ldi [a7, 0], ->a0
    div a0, a5, ->a2
    div a1, a2, ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    swapb [a7], a1, ->a2
    ldi [a7, 0], ->a4
    ldi [a7, 0], ->a1
    sdi a1, [a6, 0]
    swapb [a7], a1, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    div a3, a5, ->a4
    div a2, a4, ->a0
    swapb [a6], a1, ->a3
    swapb [a6], a0, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ldi [a7, 0], ->a3
    div a2, a0, ->a0
    sdi a0, [a6, 0]
    ldi [a6, 0], ->a2
    sdi a3, [a6, 0]
    swapb [a6], a4, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sdi a5, [a7, 0]
    ldi [a6, 0], ->a1
    div a2, a2, ->a0
    div a1, a2, ->a2
    swapb [a6], a2, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    div a1, a4, ->a4
    sdi a1, [a7, 0]
    ldi [a7, 0], ->a1
    div a1, a4, ->a3
    ldi [a6, 0], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    div a2, a4, ->a2
    swapb [a7], a0, ->a1
    ldi [a7, 0], ->a0
    div a3, a3, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    swapb [a7], a4, ->a3
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xcc623af87833555b, x3: 0xe515ff67bce98597, memory: {0x440: 0000000000000000 0000000000000000}}
- name: reservations 1
  given: {a0: 0x8af55b20fe613c2b, a1: 0x51dd4762d1, a2: 0x6c99, a3: -79, a4: 0x95, a5: 48, a6: 0x430, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 61f64a137a6caca0 f2e56d496b19aed6 35efa27b31369b7c 2e73876545f85356 d25b05db162d1b8e 692fdf0d993a7e97}}
  run: |
    C.BSTART.STD FALL
    sc.d a1, [a6], ->a4
    lr.d [a7], ->a3
    lhui [a7, 0], ->a0
    lr.d [a6], ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sc.d a2, [a6], ->a3
    lr.d [a6], ->a4
    lhui [a7, 0], ->a1
    lhui [a7, 1], ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lhui [a7, 1], ->a3
    sc.d a2, [a6], ->a0
    sc.d a0, [a6], ->a4
    lhui [a7, 0], ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sbi a3, [a6, 1]
    sc.d a0, [a6], ->a2
    lhui [a6, 0], ->a3
    lr.d [a6], ->a0
    sbi a1, [a6, 1]
    sc.d a0, [a7], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a4
    lr.d [a7], ->a3
    lr.d [a7], ->a0
    sc.d a0, [a7], ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sbi a2, [a6, 0]
    sc.d a5, [a7], ->a1
    lhui [a6, 1], ->a3
    sbi a4, [a6, 0]
    lhui [a7, 0], ->a2
    sbi a1, [a6, 0]
    lr.d [a7], ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a0
    lhui [a7, 1], ->a4
    lhui [a7, 1], ->a2
    lr.d [a6], ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a0
    lr.d [a6], ->a1
    lhui [a7, 1], ->a2
    sbi a2, [a6, 1]
    sbi a2, [a7, 1]
    sbi a2, [a6, 1]
    sbi a3, [a6, 0]
    sbi a2, [a7, 1]
    lhui [a6, 0], ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sc.d a4, [a7], ->a1
    lhui [a7, 0], ->a4
    sc.d a4, [a7], ->a0
    lr.d [a6], ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sc.d a1, [a6], ->a3
    lhui [a6, 1], ->a2
    lr.d [a7], ->a1
    lhui [a7, 1], ->a3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {a0: 1, a1: 0x7c9b36317ba2a235, a2: 0, a3: 0x7ba2, a4: 0xa235, a5: 0x2e2ac13ef8e8d902, x3: 0x8eae7d474ca0d90, memory: {0x430: 0100000000000000, 0x441: a2}}
- name: reservations 2
  given: {a0: 0xfa0887a6a44fcc8, a1: 0xfffffff6b859d307, a2: 0xfffffffffffdbe77, a3: 0x302, a4: 52, a5: 67, a6: 0xc40, a7: 0x438, s0: 0x9e3779b97f4a7c15, s1: 0x840, memory: {0x430: f481e47088b8083b 03d5dfd89695daec c991f6e823c4d419 0943726501c3ac9a 6d8047027c7b7db9 a5292036125eaf27}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    sc.d a2, [a7], ->a1
    lr.d [a7], ->a3
    ldi [a6, 0], ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sc.d a4, [a7], ->a4
    sdi a5, [a7, 1]
    lr.d [a7], ->a1
    (sdi a2, [a7, 0])*2
    lr.d [a7], ->a2
    lr.d [a7], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sdi a0, [a7, 1]
    lr.d [a7], ->a0
    sdi a0, [a7, 1]
    sdi a2, [a7, 0]
    sc.d a0, [a7], ->a3
    ldi [a6, 0], ->a4
    sdi a4, [a7, 1]
    ldi [a6, 0], ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a4
    sc.d a4, [a7], ->a0
    lr.d [a7], ->a3
    sc.d a4, [a7], ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a5, [a7, 1]
    sc.d a2, [a7], ->a3
    sdi a1, [a7, 0]
    ldi [s1, 0], ->a0
    sc.d a5, [a7], ->a1
    sc.d a3, [a7], ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sc.d a4, [a7], ->a4
    lr.d [a7], ->a3
    lr.d [a7], ->a0
    ldi [s1, 0], ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sc.d a0, [a7], ->a1
    lr.d [a7], ->a4
    sdi a1, [a7, 0]
    ldi [a6, 0], ->a3
    sc.d a3, [a7], ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sdi a4, [a7, 0]
    sdi a3, [a7, 1]
    sc.d a1, [a7], ->a2
    ldi [s1, 0], ->a3
    sc.d a3, [a7], ->a4
    lr.d [a7], ->a2
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [s1, 0], ->a2
    sdi a3, [a7, 0]
    sdi a5, [a7, 0]
    sdi a4, [a7, 1]
    sdi a5, [a7, 0]
    sdi a5, [a7, 1]
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 1, a5: 0xf1bbcdcbfa53e0eb, x3: 0xecda9596d8d48d5e, memory: {0x438: ebe053facbcdbbf1 ebe053facbcdbbf1}}
- name: reservations 3
  given: {a0: 0x3a4adcd75df22e83, a1: 0x4dd6efb757, a2: 0x25434, a3: 0x292, a4: -24, a5: 0xa7, a6: 0x448, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: ff019a2f9b667ca5 d2bebabdb6a011b9 ac6d82121ada69e2 dd52df560692266c 4e9889d08723c8f4 e642ea5a197bf786}}
  run: |
    C.BSTART.STD FALL
    lr.d [a6], ->a2
    hl.ldip [a7, 0], ->a4, a3
    sc.d a3, [a7], ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    hl.ldip [a7, 0], ->a4, a3
    sc.d a3, [a7], ->a2
    sc.d a5, [a7], ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sc.d a2, [a7], ->a2
    lr.d [a7], ->a1
    lr.d [a7], ->a0
    lr.d [a6], ->a1
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a2
    sc.d a0, [a6], ->a0
    sc.d a3, [a6], ->a4
    shi a5, [a6, 1]
    lr.d [a6], ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a2
    hl.ldip [a7, 0], ->a4, a3
    sc.d a3, [a6], ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    hl.ldip [a6, 0], ->a0, a3
    sc.d a3, [a7], ->a1
    lr.d [a6], ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    hl.ldip [a7, 0], ->a1, a4
    hl.ldip [a6, 0], ->a2, a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    sc.d a1, [a7], ->a1
    lr.d [a6], ->a0
    sc.d a0, [a6], ->a2
    shi a2, [a7, 1]
    sc.d a2, [a7], ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    shi a3, [a6, 1]
    sc.d a1, [a7], ->a2
    shi a2, [a7, 1]
    hl.ldip [a6, 0], ->a4, a0
    lr.d [a7], ->a4
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sc.d a1, [a7], ->a2
    lr.d [a7], ->a3
    lr.d [a7], ->a4
    hl.ldip [a6, 0], ->a1, a3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a2
    hl.ldip [a6, 0], ->a3, a0
    lr.d [a7], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sc.d a4, [a7], ->a1
    shi a2, [a6, 1]
    hl.ldip [a7, 0], ->a3, a4
    shi a3, [a7, 0]
    sc.d a5, [a7], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    shi a1, [a7, 0]
    sc.d a3, [a7], ->a0
    shi a4, [a7, 1]
    lr.d [a7], ->a3
    sc.d a5, [a7], ->a2
    C.BSTOP
  expect: {a0: 1, a1: 0, a2: 0, a3: 0x52dd0000, a4: 0x6c269206000052dd, a5: 0x6a99b4b1f77dd1a3, x3: 0x1d55f43f4755e07e, memory: {0x440: a3d17df7b1b4996a dd520000}}
- name: reservations 4
  given: {a0: 0x8fab6b206903e79d, a1: 0xfffffff3d52b4e3c, a2: 0xffffffffffff5d85, a3: 0x9b2, a4: 98, a5: 0x9f, a6: 0x440, a7: 0x430, s0: 0x9e3779b97f4a7c15, s1: 0x438, memory: {0x430: eec427ecdb7531e0 87370d6351bc993e 8e78f11ad7b5fab8 dcea1d5f337cf205 4c64d6cd849cdfab 2212a01fa6b2e6a7}}
  run: |
    C.BSTART.STD FALL
    lw.xor [a6], a0, ->a1
    lr.d [a6], ->a2
    lr.d [a7], ->a0
    sc.d a2, [a7], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sc.d a3, [a6], ->a4
    sc.d a4, [a7], ->a3
    swapb [s1], a3, ->a2
    sc.d a5, [a6], ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a3
    swapb [a7], a5, ->a4
    lr.d [a6], ->a1
    swapb [s1], a4, ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    sc.d a2, [a6], ->a3
    swapb [a6], a5, ->a0
    swapb [a7], a2, ->a4
    lw.xor [a6], a5, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lw.xor [s1], a5, ->a2
    swapb [a6], a1, ->a4
    swapb [a6], a0, ->a1
    lw.xor [a7], a2, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    swapb [s1], a5, ->a2
    sc.d a2, [a7], ->a3
    swapb [a7], a1, ->a0
    sc.d a3, [a6], ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    swapb [a7], a2, ->a3
    sc.d a2, [a6], ->a1
    lw.xor [a7], a2, ->a0
    swapb [a6], a1, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lw.xor [a6], a5, ->a1
    lr.d [a6], ->a0
    lr.d [a6], ->a2
    lr.d [s1], ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    swapb [s1], a3, ->a4
    lw.xor [s1], a0, ->a2
    swapb [a6], a0, ->a0
    lr.d [a6], ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lw.xor [a6], a1, ->a0
    lw.xor [s1], a5, ->a3
    swapb [a6], a3, ->a3
    swapb [s1], a1, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a3
    lw.xor [a7], a2, ->a2
    lr.d [a6], ->a1
    lw.xor [s1], a1, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    swapb [s1], a4, ->a2
    lw.xor [s1], a0, ->a0
    lr.d [a6], ->a1
    lw.xor [a7], a1, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a3
    lw.xor [a6], a5, ->a2
    C.BSTOP
  expect: {a0: 0xffffffffe16c8b08, a1: 59, a2: 59, a3: 59, a4: 0xffffffff8edb6f08, a5: 0x6a99b4b1f77dd19b, x3: 0x49bb53b40f337602, memory: {0x430: 336fdb8ed7b5fab8 3b00000051bc993e a0d17df700000000}}
- name: reservations 5
  given: {a0: 0x3add267ea11c7e2a, a1: 0xb02316a42a, a2: 0x118ce, a3: 0x371, a4: 0xaa, a5: 0xc7, a6: 0x448, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 757eefd58e830228 85a1e1d89992245f 98d922ac2ab27d37 ee68da544ff288b6 9317a074cfec01ff df1d81c9f1af33bb}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->t
    casd [a7], t#1, a3, ->a3
    ldi [a7, 0], ->t
    casd [a6], t#1, a3, ->a1
    ldi [a6, 0], ->t
    casd [a7], t#1, a1, ->a0
    swi a2, [a7, 0]
    ldi [a7, 0], ->t
    casd [a7], t#1, a0, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    swi a2, [a7, 0]
    sc.d a5, [a7], ->a2
    sc.d a2, [a7], ->a0
    ldi [a7, 0], ->t
    casd [a6], t#1, a0, ->a1
    swi a0, [a6, 1]
    sc.d a3, [a7], ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a4
    lr.d [a7], ->a0
    lr.d [a6], ->a1
    sc.d a1, [a7], ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    swi a5, [a6, 1]
    ldi [a6, 0], ->t
    casd [a6], t#1, a5, ->a2
    ldi [a7, 0], ->t
    casd [a7], t#1, a5, ->a3
    swi a1, [a7, 0]
    sc.d a1, [a7], ->a1
    lr.d [a7], ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->t
    casd [a7], t#1, a0, ->a1
    swi a2, [a7, 1]
    sc.d a3, [a6], ->a0
    swi a1, [a6, 1]
    swi a0, [a6, 1]
    sc.d a5, [a7], ->a2
    sc.d a4, [a6], ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a0
    swi a5, [a7, 0]
    swi a0, [a6, 1]
    ldi [a7, 0], ->t
    casd [a7], t#1, a2, ->a4
    lr.d [a6], ->a1
    sc.d a5, [a6], ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a2
    swi a2, [a6, 1]
    lr.d [a7], ->a4
    sc.d a2, [a7], ->a3
    sc.d a2, [a7], ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    swi a2, [a6, 1]
    lr.d [a7], ->a1
    lr.d [a6], ->a4
    swi a4, [a7, 1]
    lr.d [a6], ->a2
    ldi [a7, 0], ->t
    casd [a6], t#1, a5, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sc.d a4, [a7], ->a2
    ldi [a7, 0], ->t
    casd [a6], t#1, a0, ->a1
    lr.d [a7], ->a0
    swi a5, [a7, 1]
    sc.d a5, [a6], ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {a0: 0x17c746d30, a1: 0x17c746d30, a2: 0, a3: 0, a4: 1, a5: 0x8ff34785799e5d84, x3: 0x886c8cd190bb5554, t: [0x17c746d30, 0x7c746d3000000001, 0x54da68ee7c746d30, 0xdaa66d2c7ddf7506], memory: {0x440: 306d747c6fe153fa 306d747c01000000}}
- name: reservations 6
  given: {a0: 0xd20719caf030429a, a1: 0xa6d94e231e, a2: 0x20da1, a3: 0xb85, a4: 0x8b, a5: 21, a6: 0x438, a7: 0x440, s0: 0x448, s1: 0x9e3779b97f4a7c15, s2: 0xc40, s3: 0x840, memory: {0x430: 83e1e7705c608c14 4825e0a82ffaa958 7eab99adb279512e c21b4d310fcce642 b88a64ef78ecdd4b c028febd3e8243ce}}
  run: |
    C.BSTART.STD FALL
    lr.d [a6], ->a3
    lr.d [a7], ->a1
    lr.d [s0], ->a0
    sc.d a0, [a6], ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sdi a0, [a7, 0]
    sdi a5, [a6, 0]
    sdi a1, [s2, 0]
    lr.d [a6], ->a0
    sc.d a5, [s0], ->a4
    sdi a4, [s3, 0]
    sdi a1, [s2, 0]
    sdi a5, [s3, 0]
    lr.d [s0], ->a1
    sc.d a4, [a6], ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sdi a0, [s3, 0]
    sc.d a1, [s0], ->a3
    sdi a1, [s2, 0]
    lr.d [a6], ->a1
    sdi a3, [a7, 0]
    lr.d [a7], ->a0
    sdi a2, [s3, 0]
    lr.d [a6], ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    sdi a5, [s3, 0]
    sc.d a2, [a6], ->a1
    sc.d a2, [a6], ->a0
    sdi a0, [a6, 0]
    sdi a0, [a7, 0]
    (sdi a0, [s2, 0])*2
    sdi a4, [a6, 0]
    sdi a3, [a7, 0]
    sc.d a0, [a6], ->a2
    lr.d [a6], ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    lr.d [a7], ->a2
    sdi a0, [a7, 0]
    lr.d [a6], ->a4
    sc.d a5, [s0], ->a0
    sc.d a5, [a6], ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    lr.d [a7], ->a3
    sdi a1, [s3, 0]
    lr.d [s0], ->a2
    sdi a3, [s2, 0]
    sc.d a5, [a6], ->a0
    lr.d [s0], ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sdi a3, [s2, 0]
    sdi a4, [s2, 0]
    sdi a5, [s3, 0]
    sc.d a5, [s0], ->a3
    sdi a5, [s0, 0]
    sdi a3, [s3, 0]
    C.BSTOP
  expect: {a0: 1, a1: 0, a2: 0x42e6cc0f314d1bc2, a3: 0, a4: 0x42e6cc0f314d1bc2, a5: 0xb54cda58fbbee893, x3: 0x2a56453c68409898, memory: {0x438: 0100000000000000 0100000000000000 93e8befb58da4cb5, 0xc40: c21b4d310fcce642}}
- name: reservations 7
  given: {a0: 0x676a2125e3d6c042, a1: 0x9a76610201, a2: 0xa72e2, a3: -8, a4: 0x80, a5: 115, a6: 0x438, a7: 0x9e3779b97f4a7c15, memory: {0x430: a2d3ccf454f755bd 442c8aa529a073c4 2f59d5ad0f74fa70 fdefdddb615f1322 1c87b30b8b43480d 1ec5a30c0379818c}}
  run: |
    C.BSTART.STD FALL
    lwi [a6, 1], ->a2
    ld.add [a6], a2, ->a0
    ld.add [a6], a5, ->a4
    lr.d [a6], ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ld.add [a6], a0, ->a3
    ld.add [a6], a5, ->a1
    lwi [a6, 0], ->a1
    lwi [a6, 0], ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sc.d a4, [a6], ->a3
    lr.d [a6], ->a2
    ld.add [a6], a2, ->a1
    lr.d [a6], ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ld.add [a6], a0, ->a2
    lwi [a6, 0], ->a0
    sc.d a2, [a6], ->a4
    lr.d [a6], ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    lwi [a6, 0], ->a0
    lwi [a6, 0], ->a3
    lr.d [a6], ->a1
    sc.d a5, [a6], ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lwi [a6, 0], ->a3
    ld.add [a6], a4, ->a3
    lr.d [a6], ->a2
    sc.d a4, [a6], ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sc.d a1, [a6], ->a4
    ld.add [a6], a5, ->a3
    sc.d a3, [a6], ->a1
    ld.add [a6], a1, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lwi [a6, 1], ->a2
    sc.d a2, [a6], ->a4
    sc.d a4, [a6], ->a1
    ld.add [a6], a1, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ld.add [a6], a3, ->a4
    sc.d a1, [a6], ->a0
    lwi [a6, 0], ->a1
    lr.d [a6], ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a1
    sc.d a4, [a6], ->a0
    lr.d [a6], ->a2
    lwi [a6, 1], ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sc.d a2, [a6], ->a2
    lwi [a6, 1], ->a0
    sc.d a0, [a6], ->a4
    lr.d [a6], ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    sc.d a1, [a6], ->a1
    lwi [a6, 1], ->a3
    sc.d a1, [a6], ->a2
    ld.add [a6], a4, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a4
    lwi [a6, 1], ->a3
    C.BSTOP
  expect: {a0: 0xffffffffb54cda58, a1: 0, a2: 1, a3: -1, a4: 0xffffffffb54cda59, a5: 0x6a99b4b1f77dd16f, x3: 0xb1b8bedcfcfcd219, memory: {0x438: 59da4cb5ffffffff}}
- name: reservations 8
  given: {a0: 0x3f8244091a218ccc, a1: 0x4a4d675239, a2: 0xfffffffffffc91d2, a3: 0x5f3, a4: 6, a5: 0xed, a6: 0x438, a7: 0x9e3779b97f4a7c15, s0: 0x440, memory: {0x430: 7e854b1748ed6298 b229cb3c6ccc4ef8 16a74366a8c4df74 50b5448655e20779 149e67f605d735fb 6447534977546af7}}
  run: |
    C.BSTART.STD FALL
    lbi [a6, 0], ->a0
    lw.xor [a6], a5, ->a4
    (lr.d [a6], ->a3)*2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    sc.d a1, [s0], ->a4
    lbi [a6, 1], ->a1
    sc.d a1, [a6], ->a2
    sc.d a5, [s0], ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    lw.xor [s0], a5, ->a1
    lbi [s0, 0], ->a3
    lr.d [s0], ->a4
    lbi [s0, 1], ->a1
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    lw.xor [a6], a5, ->a1
    sc.d a2, [s0], ->a2
    lr.d [a6], ->a0
    lr.d [a6], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    lbi [s0, 1], ->a3
    lbi [a6, 1], ->a0
    lbi [s0, 1], ->a2
    lr.d [s0], ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    lbi [s0, 0], ->a4
    sc.d a4, [s0], ->a3
    lbi [s0, 1], ->a3
    lw.xor [s0], a3, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    lbi [a6, 0], ->a2
    lw.xor [a6], a5, ->a4
    lr.d [s0], ->a0
    lw.xor [s0], a5, ->a4
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sc.d a0, [s0], ->a4
    lw.xor [a6], a4, ->a3
    sc.d a3, [a6], ->a1
    lr.d [s0], ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sc.d a0, [a6], ->a3
    lw.xor [a6], a0, ->a1
    lw.xor [s0], a3, ->a3
    lw.xor [s0], a5, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sc.d a0, [a6], ->a3
    lw.xor [a6], a5, ->a2
    sc.d a2, [a6], ->a4
    lbi [a6, 1], ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    lr.d [s0], ->a0
    lw.xor [a6], a0, ->a2
    lr.d [s0], ->a1
    lr.d [a6], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    lr.d [s0], ->a0
    lw.xor [a6], a3, ->a1
    lw.xor [a6], a5, ->a3
    lbi [a6, 1], ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    lw.xor [a6], a5, ->a0
    lw.xor [a6], a5, ->a4
    C.BSTOP
  expect: {a0: 0x783355d4, a1: 0xffffffffc2d9e04c, a2: 0xffffffffc334e8b2, a3: 0, a4: 0xffffffff8f4e843d, a5: 0x6a99b4b1f77dd1e9, x3: 0x561af65a434e3475, memory: {0x438: d45533786ccc4ef8 fe08ed0100000000}}
- name: reservations 9
  given: {a0: 0x6f925f4fd25716b7, a1: 0x6a590fd7fd, a2: 0xfffffffffffcb222, a3: 0x4d7, a4: 31, a5: 120, a6: 0x430, a7: 0x9e3779b97f4a7c15, memory: {0x430: 037a74044aabdf2e 80d1f68e93366f1d 2239bd5d518dcc28 4f371adcd07bfbed c08254faa1b5e21b 5f01bcd5c4971984}}
  run: |
    C.BSTART.STD FALL
    sc.d a0, [a6], ->a3
    shi a3, [a6, 1]
    sc.d a4, [a6], ->a0
    sc.d a5, [a6], ->a4
    lr.d [a6], ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a4
    shi a2, [a6, 1]
    ld.add [a6], a1, ->a1
    lr.d [a6], ->a2
    shi a5, [a6, 0]
    sc.d a2, [a6], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a3
    lr.d [a6], ->a2
    ld.add [a6], a4, ->a4
    ld.add [a6], a4, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sc.d a0, [a6], ->a2
    lr.d [a6], ->a1
    lr.d [a6], ->a3
    lr.d [a6], ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a3
    sc.d a5, [a6], ->a2
    sc.d a2, [a6], ->a1
    lr.d [a6], ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a0
    sc.d a0, [a6], ->a1
    shi a0, [a6, 1]
    ld.add [a6], a4, ->a4
    lr.d [a6], ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    ld.add [a6], a2, ->a2
    shi a5, [a6, 0]
    ld.add [a6], a2, ->a3
    shi a0, [a6, 0]
    ld.add [a6], a3, ->a0
    sc.d a0, [a6], ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    sc.d a1, [a6], ->a1
    shi a3, [a6, 0]
    lr.d [a6], ->a3
    ld.add [a6], a0, ->a0
    lr.d [a6], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    shi a5, [a6, 1]
    ld.add [a6], a2, ->a3
    shi a0, [a6, 0]
    shi a4, [a6, 1]
    shi a5, [a6, 1]
    shi a2, [a6, 1]
    lr.d [a6], ->a2
    lr.d [a6], ->a4
    sc.d a4, [a6], ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a1
    sc.d a0, [a6], ->a4
    C.BSTOP
  expect: {a0: 0, a1: 0x3164366663e9d9c2, a2: 0x3164366663e9d9c2, a3: 0x2be74ccce120d9c2, a4: 0, a5: 0x8ff34785799e5d35, x3: 0x3f64c0ca914fbcb2, memory: {0x430: 0000000000000000}}
- name: reservations 10
  given: {a0: 0xa87a139c361fde7d, a1: 0x5776f2c251, a2: 0x9410e, a3: 0x541, a4: -45, a6: 0x438, a7: 0x440, s0: 0x448, s1: 0x9e3779b97f4a7c15, memory: {0x430: 6fb6ac12ec2640ce 1fbc616583ab41c4 cd7710c6781131a3 2b192cd368a4c905 f48a599fd2535d7f cf58176b9a3e8bc8}}
  run: |
    C.BSTART.STD FALL
    sdi a5, [a6, 0]
    ldi [a7, 0], ->a1
    sdi a2, [s0, 0]
    ldi [a6, 1], ->a3
    sdi a5, [s0, 0]
    sdi a3, [a7, 0]
    sc.d a3, [a7], ->a0
    lr.d [s0], ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sc.d a1, [a6], ->a3
    sdi a5, [a7, 0]
    ldi [s0, 0], ->a4
    sdi a2, [s0, 0]
    sdi a4, [a6, 0]
    lr.d [s0], ->a2
    lr.d [a6], ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ldi [a6, 1], ->a3
    ldi [a7, 0], ->a4
    sdi a4, [a6, 0]
    ldi [s0, 0], ->a2
    ldi [a7, 0], ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    sc.d a0, [a7], ->a3
    sdi a5, [a7, 0]
    ldi [a7, 0], ->a1
    lr.d [a6], ->a4
    lr.d [s0], ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    lr.d [s0], ->a1
    sc.d a5, [a7], ->a3
    sc.d a5, [s0], ->a0
    ldi [a6, 0], ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ldi [a7, 1], ->a1
    sdi a0, [a6, 0]
    ldi [a7, 1], ->a3
    lr.d [a6], ->a0
    lr.d [a6], ->a2
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    sdi a2, [s0, 0]
    ldi [a6, 0], ->a3
    ldi [s0, 1], ->a0
    ldi [a6, 0], ->a2
    sdi a3, [a7, 0]
    ldi [a7, 1], ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sc.d a4, [s0], ->a4
    sdi a5, [a7, 0]
    sc.d a1, [a7], ->a0
    sdi a2, [s0, 0]
    lr.d [a6], ->a0
    ldi [s0, 1], ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    lr.d [a6], ->a0
    lr.d [a7], ->a4
    lr.d [a6], ->a3
    lr.d [a7], ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 1, a1: 0x538454127b096493, a2: 0x7f5d53d29f598af4, a3: 1, a4: 0x538454127b096493, a5: 0x8ff34785799e5cbd, x3: 0xdde14087bb7235b1, memory: {0x438: 0100000000000000 9364097b12548453 0100000000000000}}
- name: reservations 11
  given: {a0: 0xc309a69351d2d1af, a1: 0xffffffe427642e6e, a2: 0x70173, a3: 0x74c, a4: -7, a5: 70, a6: 0x430, a7: 0x9e3779b97f4a7c15, memory: {0x430: 1eb8dc06c3175b7f f1cf714bfce27891 f8cddbc2a62a84f4 55336739904df3fd 08ce6d35f5762cb9 aab40e7ce0cb5e1c}}
  run: |
    C.BSTART.STD FALL
    lr.d [a6], ->a4
    sc.d a4, [a6], ->a2
    lr.d [a6], ->a3
    sc.d a3, [a6], ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sc.d a3, [a6], ->a0
    lr.d [a6], ->a2
    lr.d [a6], ->a3
    lr.d [a6], ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sc.d a3, [a6], ->a1
    lr.d [a6], ->a2
    sc.d a1, [a6], ->a3
    sc.d a5, [a6], ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a1
    sdi a4, [a6, 1]
    sdi a5, [a6, 1]
    sc.d a5, [a6], ->a0
    lr.d [a6], ->a3
    lr.d [a6], ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    shi a4, [a6, 0]
    shi a5, [a6, 1]
    shi a2, [a6, 0]
    sc.d a4, [a6], ->a4
    lr.d [a6], ->a1
    lr.d [a6], ->a3
    shi a4, [a6, 1]
    sc.d a5, [a6], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    shi a2, [a6, 0]
    lr.d [a6], ->a4
    lr.d [a6], ->a3
    sdi a3, [a6, 1]
    shi a3, [a6, 1]
    sdi a3, [a6, 0]
    lr.d [a6], ->a0
    shi a0, [a6, 0]
    sc.d a3, [a6], ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    shi a4, [a6, 0]
    sdi a2, [a6, 1]
    shi a3, [a6, 1]
    sc.d a4, [a6], ->a0
    sc.d a5, [a6], ->a1
    sdi a1, [a6, 1]
    sdi a5, [a6, 1]
    lr.d [a6], ->a1
    sc.d a2, [a6], ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a2
    shi a2, [a6, 0]
    shi a5, [a6, 1]
    lr.d [a6], ->a0
    sc.d a1, [a6], ->a0
    sdi a0, [a6, 0]
    C.BSTOP
  expect: {a0: 0, a1: 0xb81eb81e, a2: 1, a3: 0x1b81e, a4: 0x1b81e, a5: 0x538454127b0964d9, x3: 0xfc228e94c285a16f, memory: {0x430: 0000000000000000 c4e8befb58da4cb5}}
- name: reservations 12
  given: {a0: 0x7c815b6214019913, a1: 0xffffffd7fbd10b53, a2: 0x8dfec, a3: 0x9fa, a4: 98, a5: 70, a6: 0x440, a7: 0x9e3779b97f4a7c15, memory: {0x430: 90f78e8744bcfe29 e2dfbe256f30c372 50c0f5addce9176d a08fab69a3106b61 1e744218decf4a23 2ee814b9d7e5bbcd}}
  run: |
    C.BSTART.STD FALL
    lr.d [a6], ->a2
    sc.d a5, [a6], ->a0
    lr.d [a6], ->a4
    lr.d [a6], ->a2
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sdi zero, [a6, 0]
    sc.d a4, [a6], ->a2
    lw.xor [a6], a3, ->a1
    sc.d a1, [a6], ->a3
    sdi zero, [a6, 0]
    lw.xor [a6], a3, ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sdi zero, [a6, 0]
    sc.d a3, [a6], ->a3
    sc.d a1, [a6], ->a2
    lr.d [a6], ->a1
    sc.d a1, [a6], ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    lw.xor [a6], a2, ->a3
    lr.d [a6], ->a4
    sdi zero, [a6, 0]
    lw.xor [a6], a1, ->a4
    sdi zero, [a6, 0]
    sc.d a1, [a6], ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    sdi zero, [a6, 0]
    sc.d a5, [a6], ->a0
    sdi zero, [a6, 0]
    sc.d a0, [a6], ->a2
    sdi zero, [a6, 0]
    lr.d [a6], ->a3
    sdi zero, [a6, 0]
    lw.xor [a6], a2, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sdi zero, [a6, 0]
    lr.d [a6], ->a0
    lw.xor [a6], a1, ->a2
    sc.d a2, [a6], ->a0
    sdi zero, [a6, 0]
    sc.d a0, [a6], ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    sc.d a5, [a6], ->a4
    sc.d a4, [a6], ->a1
    lr.d [a6], ->a3
    lr.d [a6], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    lw.xor [a6], a5, ->a2
    lw.xor [a6], a2, ->a1
    sc.d a1, [a6], ->a3
    sc.d a3, [a6], ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sdi zero, [a6, 0]
    lr.d [a6], ->a0
    lr.d [a6], ->a3
    lw.xor [a6], a0, ->a2
    lw.xor [a6], a5, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a4
    sdi zero, [a6, 0]
    C.BSTOP
  expect: {a0: 0, a1: 0x7b0964d9, a2: 0, a3: 0, a4: 0xfa53e0ee, a5: 0x8ff34785799e5d03, x3: 0x7b096572, memory: {0x440: 0000000000000000}}
- name: reservations 13
  given: {a0: 0xcc33937e328389a1, a1: 0x97897d0d73, a2: 0x6da76, a3: 0x241, a4: 0xa2, a5: 0xa1, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: 154544785220a732 6873a01d7f490b3e 96240e55a26c9d30 da257de0f77759f6 4e1c767cebccab9e 2ea856b61636e772}}
  run: |
    C.BSTART.STD FALL
    sc.d a3, [a6], ->a3
    sc.d a3, [a6], ->a1
    swapb [a6], a5, ->a2
    ld.add [a6], a5, ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    swapb [a6], a5, ->a1
    lr.d [a6], ->a0
    ld.add [a6], a5, ->a2
    ld.add [a6], a2, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    ld.add [a6], a1, ->a4
    sc.d a2, [a6], ->a2
    lr.d [a6], ->a0
    sc.d a4, [a6], ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    swapb [a6], a0, ->a0
    sc.d a2, [a6], ->a1
    swapb [a6], a1, ->a4
    sc.d a3, [a6], ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lr.d [a6], ->a1
    lr.d [a6], ->a3
    lr.d [a6], ->a2
    swapb [a6], a1, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sc.d a4, [a6], ->a4
    ld.add [a6], a5, ->a0
    swapb [a6], a5, ->a3
    lr.d [a6], ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    swapb [a6], a5, ->a3
    swapb [a6], a2, ->a3
    lr.d [a6], ->a4
    lr.d [a6], ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ld.add [a6], a1, ->a0
    ld.add [a6], a5, ->a4
    sc.d a2, [a6], ->a2
    ld.add [a6], a1, ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    sc.d a2, [a6], ->a2
    sc.d a1, [a6], ->a4
    lr.d [a6], ->a0
    ld.add [a6], a5, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    swapb [a6], a5, ->a1
    ld.add [a6], a4, ->a4
    swapb [a6], a0, ->a0
    swapb [a6], a3, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    ld.add [a6], a5, ->a2
    ld.add [a6], a1, ->a3
    lr.d [a6], ->a1
    ld.add [a6], a1, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    sc.d a4, [a6], ->a4
    lr.d [a6], ->a3
    lr.d [a6], ->a1
    swapb [a6], a5, ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    sc.d a0, [a6], ->a0
    swapb [a6], a2, ->a4
    C.BSTOP
  expect: {a0: 1, a1: 0xb2d483ef48e38a24, a2: 0x2b3f80b8ab88eb1f, a3: 0xb2d483ef48e38a24, a4: 0x88, a5: 0x6a99b4b1f77dd19d, x3: 0x580caef91c474142, memory: {0x448: 1f8ae348ef83d4b2}}
- name: reservations 14
  given: {a0: 0xfa68a9360ab8d346, a1: 0x8e4f2ce0a4, a2: 0x988a, a3: 0xfffffffffffffefb, a4: 99, a5: 0xa8, a6: 0x430, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 48f43596e661b397 ac3ace8b65c00486 e038934abc15a089 c85bd2ae16fcdf66 b42187d5e92e5ebd 9eed5257014d4c85}}
  run: |
    C.BSTART.STD FALL
    lr.d [a6], ->a2
    sc.d a5, [a7], ->a0
    sdi a5, [a7, 0]
    sdi a0, [a6, 0]
    lr.d [a6], ->a4
    sc.d a1, [a7], ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sdi a5, [a6, 1]
    sbi a1, [a6, 0]
    sdi a3, [a6, 0]
    sc.d a3, [a6], ->a1
    sc.d a3, [a6], ->a3
    lr.d [a7], ->a4
    sc.d a0, [a6], ->a3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sdi a3, [a7, 1]
    sc.d a5, [a7], ->a2
    sdi a5, [a7, 0]
    lr.d [a6], ->a3
    lr.d [a6], ->a4
    sc.d a0, [a7], ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    sbi a0, [a6, 0]
    sc.d a1, [a7], ->a1
    lr.d [a6], ->a4
    sc.d a5, [a7], ->a3
    sc.d a3, [a7], ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a2
    sdi a4, [a6, 0]
    sc.d a5, [a6], ->a3
    sc.d a5, [a6], ->a1
    sbi a1, [a6, 0]
    lr.d [a6], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    sc.d a3, [a6], ->a2
    sbi a5, [a7, 1]
    lr.d [a6], ->a3
    sc.d a5, [a7], ->a1
    lr.d [a7], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a4
    sbi a4, [a7, 1]
    lr.d [a6], ->a2
    sbi a1, [a7, 1]
    lr.d [a7], ->a1
    sbi a5, [a7, 0]
    lr.d [a6], ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sbi a5, [a6, 0]
    sc.d a3, [a6], ->a2
    sc.d a2, [a7], ->a0
    sdi a1, [a7, 1]
    sbi a3, [a6, 0]
    lr.d [a6], ->a3
    sdi a4, [a7, 1]
    sbi a3, [a7, 1]
    C.BSTOP
  expect: {a0: 1, a1: 0x3c6ef372fe9401d2, a2: 1, a3: 1, a4: 0x3c6ef372fe9411d2, a5: 0x538454127b09653b, x3: 0x4d003c3f91f21a7b, memory: {0x430: 0100000000000000 bd7c4a7fb979379e 260194fe72f36e3c d21194fe72f36e3c}}
- name: reservations 15
  given: {a0: 0x6053b2b976ffcf0d, a1: 0xef8fc9114, a2: 0xac354, a3: 0x578, a4: 0xa7, a5: 105, a6: 0x438, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: 520ce1b50205b706 e8fa7d342d99fb13 53f26d356f3b8326 a4e4f8c58d11dbcb ad093f9f47b21238 b92407517215b49c}}
  run: |
    C.BSTART.STD FALL
    lr.d [a6], ->a2
    sc.d a5, [a6], ->a1
    lr.d [a7], ->a3
    lr.d [a6], ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a4
    prfi.u [a6, 0]
    lr.d [a6], ->a0
    lr.d [a6], ->a2
    sc.d a4, [a6], ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    prfi.u [a6, 0]
    sc.d a3, [a7], ->a1
    swi a5, [a7, 1]
    lr.d [a6], ->a4
    (prfi.u [a6, 0])*2
    swi a0, [a7, 1]
    swi a5, [a6, 0]
    sc.d a4, [a7], ->a0
    swi a1, [a7, 1]
    lr.d [a7], ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    sc.d a1, [a7], ->a0
    sc.d a1, [a6], ->a2
    lr.d [a7], ->a1
    sc.d a0, [a7], ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    prfi.u [a6, 0]
    lr.d [a6], ->a0
    sc.d a1, [a7], ->a2
    sc.d a1, [a7], ->a3
    swi a4, [a7, 0]
    sc.d a3, [a7], ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a3
    prfi.u [a6, 0]
    sc.d a3, [a6], ->a2
    sc.d a2, [a7], ->a0
    lr.d [a6], ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    lr.d [a7], ->a2
    prfi.u [a6, 0]
    prfi.u [a7, 0]
    lr.d [a6], ->a3
    swi a1, [a7, 0]
    lr.d [a7], ->a0
    lr.d [a6], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    lr.d [a6], ->a2
    lr.d [a7], ->a4
    lr.d [a7], ->a3
    prfi.u [a6, 0]
    sc.d a3, [a7], ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    prfi.u [a7, 0]
    sc.d a3, [a7], ->a1
    prfi.u [a6, 0]
    C.BSTOP
  expect: {a0: 0, a1: 1, a2: 0x6b70502fe94f893, a3: 0xfe94f893, a4: 0xfe94f893, a5: 0xf1bbcdcbfa53e111, x3: 0x506ac64bff3eea9d, memory: {0x430: 93f894fe00000000 93f894fe0205b706}}
- name: reservations 16
  given: {a0: 0xd78f587049c73888, a1: 0xfffffffe8a34af9a, a2: 0x1d8d8, a3: -103, a4: 0xb5, a5: 8, a6: 0x430, a7: 0x438, s0: 0x448, s1: 0x9e3779b97f4a7c15, memory: {0x430: 8208e42538c516c3 68cfdf59721caec9 26c8294ab5a0656c 664b75308fdcc149 09d062432ab27839 0605b9d4ff9c6d7c}}
  run: |
    C.BSTART.STD FALL
    sbi a0, [a6, 0]
    sbi a5, [a7, 0]
    lr.d [s0], ->a4
    div a1, a0, ->a3
    (sbi a5, [s0, 1])*2
    div a5, a5, ->a0
    sc.d a5, [a6], ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    sc.d a2, [s0], ->a3
    lr.d [s0], ->a1
    sbi a5, [a6, 0]
    lr.d [s0], ->a0
    lr.d [a6], ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sbi a2, [s0, 0]
    lr.d [a7], ->a3
    div a3, a4, ->a0
    lr.d [a7], ->a4
    sc.d a3, [s0], ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    sc.d a0, [s0], ->a3
    lr.d [a7], ->a2
    sc.d a4, [s0], ->a0
    lr.d [a7], ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    div a1, a4, ->a2
    lr.d [s0], ->a4
    div a5, a1, ->a4
    sbi a4, [s0, 0]
    sc.d a5, [a7], ->a2
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    lr.d [a6], ->a2
    lr.d [a7], ->a0
    sbi a3, [a6, 0]
    sbi a5, [s0, 0]
    div a0, a2, ->a1
    lr.d [a6], ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    sc.d a3, [a7], ->a1
    sc.d a5, [a6], ->a0
    lr.d [a6], ->a3
    sbi a3, [a7, 0]
    lr.d [a7], ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    sc.d a4, [a7], ->a3
    div a4, a2, ->a0
    div a5, a3, ->a1
    lr.d [a7], ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    sc.d a3, [s0], ->a4
    sbi a3, [a6, 1]
    lr.d [a6], ->a0
    sc.d a3, [a7], ->a1
    sbi a2, [a7, 0]
    sc.d a5, [s0], ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    lr.d [s0], ->a0
    div a4, a1, ->a2
    C.BSTOP
  expect: {a0: 0x49c1dc8f30750871, a1: 0, a2: 0, a3: 0, a4: 1, a5: 0x8ff34785799e5cc5, x3: 0x234b88725bfa97a2, memory: {0x430: 0100e42538c516c3 0100000000000000, 0x448: 7108}}
- name: rounding 1
  tags: [numeric-profile]
  given: {a0: 0xbbb6bbfa6dea7897, a1: 0x4099001979, a2: 0x22988, a3: 0xfffffffffffffd81, a4: 36, a5: 0xc1, a6: 0x2000000000, a7: 0x3f800001, s0: 0xc0e00000, s1: 0x9e3779b97f4a7c15, s2: 0x4000000000, s3: 0x40400000, s4: 0x6000000000}
  run: |
    C.BSTART.SYS FALL
    ssrset a6, CORE_STATE
    ssrset zero, CORE_STATE
    fdiv.fs a7, s0, ->a0
    fdiv.fs zero, a7, ->a2
    fsub.fs zero, a7, ->a2
    fdiv.fs zero, zero, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    (ssrswap s2, CORE_STATE, ->zero)*2
    fdiv.fs zero, s0, ->a3
    ssrswap s2, CORE_STATE, ->zero
    ssrswap zero, CORE_STATE, ->zero
    fdiv.fs a7, s3, ->a4
    fsub.fs s3, zero, ->a2
    ssrswap s4, CORE_STATE, ->zero
    fsub.fs a7, zero, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ssrswap zero, CORE_STATE, ->zero
    fsub.fs a7, a7, ->a0
    ssrswap a6, CORE_STATE, ->zero
    ssrswap zero, CORE_STATE, ->zero
    fdiv.fs zero, s0, ->a3
    fsub.fs s0, a7, ->a2
    ssrswap a6, CORE_STATE, ->zero
    ssrswap zero, CORE_STATE, ->zero
    fsub.fs s0, s3, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    fsub.fs s0, s3, ->a2
    fdiv.fs zero, a7, ->a4
    (ssrset a6, CORE_STATE)*2
    fsub.fs a7, s0, ->a0
    ssrset s4, CORE_STATE
    ssrswap s4, CORE_STATE, ->zero
    fsub.fs s0, zero, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ssrset s2, CORE_STATE
    fsub.fs a7, zero, ->a4
    fdiv.fs a7, a7, ->a0
    ssrswap zero, CORE_STATE, ->zero
    ssrswap a6, CORE_STATE, ->zero
    fsub.fs s3, s0, ->a1
    ssrswap zero, CORE_STATE, ->zero
    fdiv.fs s3, s3, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0x3f800000, a1: 0x41200000, a2: 0xc1200000, a3: 0x3f800000, a4: 0x3f800001, a5: 0x1715609f7c746d2a, x3: 0x8007cf3d5}
- name: rounding 2
  tags: [numeric-profile]
  given: {a0: 0x523eaef445db12d2, a1: 0xffffffdb796d32a6, a2: 0xffffffffffff9946, a3: 0x1ae, a4: 67, a5: 0xf9, a6: 0x9e3779b97f4a7c15, a7: 0xc0e00000, s0: 0x40400000, s1: 0x6000000000, s2: 0x3f800001, s3: 0x2000000000, s4: 0x4000000000}
  run: |
    C.BSTART.SYS FALL
    ssrswap zero, CORE_STATE, ->a0
    ssrswap zero, CORE_STATE, ->a3
    hl.ssrget CORE_STATE, ->a1
    hl.ssrget CORE_STATE, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    fmul.fs a7, zero, ->a3
    fmul.fs a7, s0, ->a0
    ssrswap zero, CORE_STATE, ->a2
    fmul.fs a7, zero, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ssrswap zero, CORE_STATE, ->a2
    ssrswap zero, CORE_STATE, ->a0
    ssrswap s1, CORE_STATE, ->a1
    ssrswap zero, CORE_STATE, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    fmul.fs zero, s2, ->a0
    flt.fs a7, s0, ->a3
    ssrswap zero, CORE_STATE, ->a1
    fmul.fs s2, zero, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    hl.ssrget CORE_STATE, ->a2
    fmul.fs s0, s0, ->a3
    hl.ssrget CORE_STATE, ->a4
    flt.fs s2, s2, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    fmul.fs s0, s0, ->a1
    flt.fs s0, a7, ->a2
    ssrswap s3, CORE_STATE, ->a3
    fmul.fs s0, zero, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    flt.fs s2, s0, ->a1
    ssrswap s3, CORE_STATE, ->a4
    flt.fs a7, a7, ->a3
    flt.fs s2, s2, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    flt.fs zero, zero, ->a0
    ssrswap zero, CORE_STATE, ->a1
    ssrswap s3, CORE_STATE, ->a4
    flt.fs zero, a7, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    hl.ssrget CORE_STATE, ->a3
    hl.ssrget CORE_STATE, ->a2
    ssrswap s4, CORE_STATE, ->a0
    fmul.fs s0, a7, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ssrswap zero, CORE_STATE, ->a3
    fmul.fs s2, s0, ->a0
    fmul.fs s0, s2, ->a1
    flt.fs s2, a7, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x40400002, a1: 0x40400002, a2: 0, a3: 0x4000000000, a4: 0xc1a80000, a5: 0x2e2ac13ef8e8d9cb, x3: 0x14385f00006, flags: inexact}
- name: rounding 3
  tags: [numeric-profile]
  given: {a0: 0x723c30218e8c02a5, a1: 0xffffffff119b9cb6, a2: 0x104f9, a3: 0x70f, a4: -60, a5: 0xf3, a6: 0xc0e00000, a7: 0x7f7fffff, s0: 0x40400000, s1: 0x2000000000, s2: 0x6000000000, s3: 0x9e3779b97f4a7c15, s4: 0x4000000000, s5: 0x3f800001}
  run: |
    C.BSTART.SYS FALL
    fadd.fs a6, a7, ->a0
    fadd.fs a6, s0, ->a4
    ssrswap s1, CORE_STATE, ->a1
    (ssrswap s1, CORE_STATE, ->zero)*2
    ssrswap s2, CORE_STATE, ->a4
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    ssrswap s2, CORE_STATE, ->a2
    ssrswap zero, CORE_STATE, ->a0
    ssrswap s4, CORE_STATE, ->a4
    ssrswap s1, CORE_STATE, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    ssrswap s4, CORE_STATE, ->a3
    ssrswap s1, CORE_STATE, ->a2
    ssrswap s1, CORE_STATE, ->a4
    ssrswap s1, CORE_STATE, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    ssrswap s1, CORE_STATE, ->a4
    ssrswap s2, CORE_STATE, ->zero
    fadd.fs a7, a7, ->a3
    ssrswap s2, CORE_STATE, ->zero
    fadd.fs s0, a7, ->a1
    scvtf.sd2fs a3, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    scvtf.sd2fs a4, ->a0
    scvtf.sd2fs a4, ->a3
    fadd.fs s0, s0, ->a4
    ssrswap s2, CORE_STATE, ->zero
    fadd.fs s0, a6, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    scvtf.sd2fs a4, ->a3
    fadd.fs s0, s0, ->a1
    fadd.fs a6, a6, ->a2
    fadd.fs s5, a7, ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    fadd.fs a6, a7, ->a4
    ssrswap s1, CORE_STATE, ->a3
    scvtf.sd2fs a3, ->a0
    ssrswap s1, CORE_STATE, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    scvtf.sd2fs a0, ->a3
    ssrswap s2, CORE_STATE, ->zero
    ssrswap s1, CORE_STATE, ->a0
    scvtf.sd2fs a0, ->a4
    ssrswap s2, CORE_STATE, ->zero
    ssrswap s1, CORE_STATE, ->a3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    scvtf.sd2fs a3, ->a2
    C.BSTOP
  expect: {a0: 0x6000000000, a1: 0x2000000000, a2: 0x52c00000, a3: 0x6000000000, a4: 0x52c00000, a5: 0xf1bbcdcbfa53e19b, x3: 0x34668007ff9, rounding: RDN}
- name: rounding 4
  tags: [numeric-profile]
  given: {a0: 0x5ba67a206bf5e526, a1: 0x241f07fefe, a2: 0x8e5a6, a3: 0x7fb, a4: 0xa6, a5: 0xc6, a6: 0x7f7fffff, a7: 0x4000000000, s0: 0x6000000000, s1: 0x40400000, s2: 0x3f800001, s3: 0x2000000000, s4: 0x9e3779b97f4a7c15, s5: 0xc0e00000}
  run: |
    C.BSTART.SYS FALL
    hl.ssrset zero, CORE_STATE
    fsqrt.fs a6, ->a2
    hl.ssrset a7, CORE_STATE
    ssrset s0, CORE_STATE
    hl.ssrset zero, CORE_STATE
    fsqrt.fs s1, ->a4
    fmadd.fs s1, s2, s1, ->a3
    ssrset a7, CORE_STATE
    hl.ssrset s3, CORE_STATE
    fsqrt.fs a6, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s4, ->a5
    hl.ssrset a7, CORE_STATE
    fsqrt.fs s1, ->a1
    fmadd.fs a6, a6, s5, ->a4
    hl.ssrset zero, CORE_STATE
    fsqrt.fs s1, ->a3
    fmadd.fs s2, a6, s2, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s4, ->a5
    hl.ssrset s3, CORE_STATE
    fsqrt.fs s2, ->a2
    fmadd.fs s5, s2, s5, ->a3
    fsqrt.fs s1, ->a4
    hl.ssrset a7, CORE_STATE
    ssrset s3, CORE_STATE
    ssrset s0, CORE_STATE
    fsqrt.fs a6, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    hl.ssrset zero, CORE_STATE
    fmadd.fs a6, s1, a6, ->a3
    ssrset s3, CORE_STATE
    hl.ssrset s3, CORE_STATE
    fmadd.fs s1, s5, s5, ->a0
    ssrset s0, CORE_STATE
    (hl.ssrset s0, CORE_STATE)*2
    fsqrt.fs s1, ->a3
    fmadd.fs s5, s5, s1, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s4, ->a5
    hl.ssrset s3, CORE_STATE
    hl.ssrset zero, CORE_STATE
    ssrset a7, CORE_STATE
    fsqrt.fs s2, ->a3
    fmadd.fs a6, s5, a6, ->a2
    fsqrt.fs a6, ->a4
    C.BSTOP
  expect: {a0: 0xc1e00000, a1: 0x3fddb3d8, a2: 0xff7fffff, a3: 0x3f800001, a4: 0x5f800000, a5: 0x78dde6e5fd29f11a, x3: 0x5a2a48333, rounding: RUP, flags: overflow inexact}
- name: rounding 5
  tags: [numeric-profile]
  given: {a0: 0x284bcda1242811c7, a1: 0xffffffc886300f7a, a2: 0xfffffffffffd1dca, a3: 84, a4: 0xb8, a5: 110, a6: 0x6000000000, a7: 0xc0e00000, s0: 0x40400000, s1: 0x3f800001, s2: 0x9e3779b97f4a7c15, s3: 0x4000000000, s4: 0x2000000000, s5: 0x800000}
  run: |
    C.BSTART.SYS FALL
    hl.ssrset a6, CORE_STATE
    hl.ssrset zero, CORE_STATE
    hl.ssrset a6, CORE_STATE
    fadd.fs a7, s0, ->a0
    (hl.ssrset zero, CORE_STATE)*2
    scvtf.sd2fs a5, ->a2
    fadd.fs s0, s0, ->a4
    fadd.fs s1, a7, ->a0
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    (hl.ssrset a6, CORE_STATE)*3
    hl.ssrset s3, CORE_STATE
    scvtf.sd2fs a0, ->a0
    hl.ssrset s3, CORE_STATE
    fadd.fs s0, s0, ->a2
    hl.ssrset s4, CORE_STATE
    hl.ssrset zero, CORE_STATE
    fadd.fs s1, s0, ->a1
    scvtf.sd2fs a1, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    hl.ssrset zero, CORE_STATE
    hl.ssrset s3, CORE_STATE
    hl.ssrset a6, CORE_STATE
    hl.ssrset zero, CORE_STATE
    hl.ssrset s3, CORE_STATE
    scvtf.sd2fs a3, ->a1
    scvtf.sd2fs a0, ->a2
    fadd.fs s1, a7, ->a2
    hl.ssrset s3, CORE_STATE
    hl.ssrset zero, CORE_STATE
    fadd.fs s0, s0, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    fadd.fs a7, s5, ->a4
    hl.ssrset zero, CORE_STATE
    fadd.fs a7, a7, ->a0
    hl.ssrset s3, CORE_STATE
    fadd.fs s5, s5, ->a3
    hl.ssrset s4, CORE_STATE
    scvtf.sd2fs a4, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    hl.ssrset zero, CORE_STATE
    fadd.fs s5, s1, ->a3
    C.BSTOP
  expect: {a0: 0xc1600000, a1: 0x4f40e000, a2: 0xc0bfffff, a3: 0x3f800001, a4: 0xc0e00000, a5: 0x78dde6e5fd29f0c2, x3: 0x585fba1ff, flags: inexact}
- name: rounding 6
  tags: [numeric-profile]
  given: {a0: 0xb42aea54562bbf4a, a1: 0x9f9bd86895, a2: 0x96cbb, a3: 0x7a8, a4: -58, a5: 0x99, a6: 0x40400000, a7: 0x3f800001, s0: 0x9e3779b97f4a7c15, s1: 0xc0e00000, s2: 0x2000000000, s3: 0x4000000000, s4: 0x6000000000}
  run: |
    C.BSTART.SYS FALL
    fsqrt.fs a6, ->a0
    fsqrt.fs a6, ->a3
    ssrget CORE_STATE, ->a1
    ssrswap zero, CORE_STATE, ->zero
    fsqrt.fs a7, ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ssrswap zero, CORE_STATE, ->zero
    fsqrt.fs a7, ->a2
    ssrget CORE_STATE, ->a3
    ssrget CORE_STATE, ->a4
    flt.fs s1, a7, ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    fsqrt.fs a7, ->a3
    ssrswap s2, CORE_STATE, ->zero
    fsqrt.fs a7, ->a0
    fsqrt.fs a7, ->a2
    ssrswap zero, CORE_STATE, ->zero
    ssrswap s3, CORE_STATE, ->zero
    fsqrt.fs zero, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ssrswap s2, CORE_STATE, ->zero
    ssrswap zero, CORE_STATE, ->zero
    flt.fs a6, a6, ->a2
    flt.fs zero, zero, ->a4
    ssrget CORE_STATE, ->a3
    flt.fs s1, a6, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    (ssrswap s4, CORE_STATE, ->zero)*2
    flt.fs zero, a6, ->a0
    fsqrt.fs a7, ->a2
    ssrswap zero, CORE_STATE, ->zero
    fsqrt.fs s1, ->a4
    fsqrt.fs zero, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    flt.fs zero, s1, ->a3
    ssrget CORE_STATE, ->a1
    flt.fs zero, a7, ->a4
    ssrswap s3, CORE_STATE, ->zero
    flt.fs zero, zero, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    flt.fs s1, s1, ->a2
    flt.fs zero, a7, ->a3
    flt.fs a7, a7, ->a1
    fsqrt.fs a7, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ssrswap zero, CORE_STATE, ->zero
    C.BSTOP
  expect: {a0: 0x3f800001, a1: 0, a2: 0, a3: 1, a4: 1, a5: 0x538454127b09652c, x3: 0x33bbfb67b4}
- name: rounding 7
  tags: [numeric-profile]
  given: {a0: 0x9bb4153c2a45120d, a1: 0xfffffffea8a08f93, a2: 0x588f7, a3: 0xfffffffffffffda1, a4: 112, a5: 0x9d, a6: 0xc0e00000, a7: 0x40400000, s0: 0x2000000000, s1: 0x9e3779b97f4a7c15, s2: 0x3f800001, s3: 0x6000000000, s4: 0x4000000000}
  run: |
    C.BSTART.SYS FALL
    ssrset zero, CORE_STATE
    fsub.fs a6, a7, ->a3
    fsub.fs a7, zero, ->a1
    ssrswap s0, CORE_STATE, ->a4
    ssrswap zero, CORE_STATE, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    fmadd.fs a7, s2, zero, ->a2
    ssrswap zero, CORE_STATE, ->a4
    ssrswap s0, CORE_STATE, ->a3
    fsub.fs zero, s2, ->a4
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ssrswap s3, CORE_STATE, ->a2
    fsub.fs a6, a6, ->a0
    fmadd.fs a6, a6, zero, ->a1
    fsub.fs s2, a6, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    fmadd.fs a7, zero, zero, ->a4
    fsub.fs a6, s2, ->a0
    ssrset zero, CORE_STATE
    fsub.fs zero, zero, ->a1
    fsub.fs a7, s2, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ssrset zero, CORE_STATE
    ssrswap zero, CORE_STATE, ->a4
    ssrset s4, CORE_STATE
    fsub.fs a6, zero, ->a0
    (ssrset zero, CORE_STATE)*2
    ssrswap zero, CORE_STATE, ->a3
    fsub.fs zero, a6, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ssrswap s4, CORE_STATE, ->a2
    fsub.fs a7, a7, ->a1
    fsub.fs a6, zero, ->a4
    (ssrset zero, CORE_STATE)*2
    ssrset s0, CORE_STATE
    fmadd.fs a7, s2, a7, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    fmadd.fs a7, s2, a6, ->a2
    fmadd.fs s2, a6, a7, ->a0
    fmadd.fs s2, a7, s2, ->a3
    ssrset s3, CORE_STATE
    ssrswap zero, CORE_STATE, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    fmadd.fs a7, a6, s2, ->a1
    ssrswap s4, CORE_STATE, ->a4
    C.BSTOP
  expect: {a0: 0xc0800002, a1: 0xc1a00000, a2: 0xc07fffff, a3: 0x40800001, a4: 0x1000000000, a5: 0x538454127b096530, x3: 0xa74a440004, rounding: RUP}
- name: rounding 8
  tags: [numeric-profile]
  given: {a0: 0x39f09a4f5b335112, a1: 0x6e2b337f8b, a2: 0xfffffffffffd778c, a3: 0xfffffffffffffe7a, a4: 0xb9, a5: 123, a6: 0x40400000, a7: 0xc0e00000, s0: 0x6000000000, s1: 0x9e3779b97f4a7c15, s2: 0x3f800001, s3: 0x4000000000}
  run: |
    C.BSTART.SYS FALL
    fmul.fs zero, a6, ->a0
    fmul.fs a6, a7, ->a2
    ssrget CORE_STATE, ->a1
    ssrswap s0, CORE_STATE, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ssrswap s0, CORE_STATE, ->a2
    fmul.fs s2, a7, ->a4
    ssrget CORE_STATE, ->a3
    fdiv.fs a6, a6, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    fdiv.fs s2, a7, ->a1
    ssrswap s3, CORE_STATE, ->a0
    fmul.fs a6, s2, ->a3
    fmul.fs a7, a7, ->a1
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    fmul.fs s2, a6, ->a0
    ssrget CORE_STATE, ->a1
    fdiv.fs a7, a7, ->a3
    fmul.fs a7, s2, ->a0
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ssrswap s0, CORE_STATE, ->a1
    ssrswap s3, CORE_STATE, ->a4
    ssrget CORE_STATE, ->a3
    ssrget CORE_STATE, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    fdiv.fs s2, s2, ->a1
    fmul.fs s2, a7, ->a0
    fmul.fs a6, s2, ->a3
    fdiv.fs a6, a6, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ssrswap s3, CORE_STATE, ->a1
    fdiv.fs a7, a7, ->a4
    fdiv.fs a7, zero, ->a2
    ssrget CORE_STATE, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ssrget CORE_STATE, ->a0
    fdiv.fs zero, a7, ->a3
    ssrget CORE_STATE, ->a4
    fdiv.fs a7, a7, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ssrget CORE_STATE, ->a3
    ssrget CORE_STATE, ->a2
    fmul.fs zero, zero, ->a1
    ssrget CORE_STATE, ->a2
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    fmul.fs a6, a7, ->a0
    ssrget CORE_STATE, ->a1
    ssrget CORE_STATE, ->a4
    ssrget CORE_STATE, ->a1
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0xc1a80000, a1: 0x4200000000, a2: 0x4200000000, a3: 0x4200000000, a4: 0x4200000000, a5: 0x2e2ac13ef8e8d94d, x3: 0x4e585340007, rounding: RUP, flags: divide-by-zero}
- name: rounding 9
  tags: [numeric-profile]
  given: {a0: 0xa3efd36dc8dc6819, a1: 0x1b0c806eb5, a2: 0x7e014, a3: 0x2ae, a4: -41, a5: 122, a6: 0x4000000000, a7: 0x7f7fffff, s0: 0x40400000, s1: 0x9e3779b97f4a7c15, s2: 0xc0e00000, s3: 0x3f800001, s4: 0x2000000000, s5: 0x6000000000}
  run: |
    C.BSTART.SYS FALL
    ssrswap a6, CORE_STATE, ->zero
    hl.ssrget CORE_STATE, ->a3
    flt.fs a7, s0, ->a1
    scvtf.sd2fs a0, ->a2
    scvtf.sd2fs a5, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    flt.fs s2, a7, ->a3
    ssrswap zero, CORE_STATE, ->zero
    flt.fs a7, a7, ->a0
    hl.ssrget CORE_STATE, ->a3
    ssrswap zero, CORE_STATE, ->zero
    scvtf.sd2fs a5, ->a0
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    hl.ssrget CORE_STATE, ->a1
    scvtf.sd2fs a5, ->a4
    flt.fs s3, s0, ->a0
    scvtf.sd2fs a5, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    scvtf.sd2fs a1, ->a1
    scvtf.sd2fs a1, ->a4
    hl.ssrget CORE_STATE, ->a2
    scvtf.sd2fs a3, ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ssrswap s4, CORE_STATE, ->zero
    scvtf.sd2fs a5, ->a4
    scvtf.sd2fs a4, ->a0
    hl.ssrget CORE_STATE, ->a2
    ssrswap s4, CORE_STATE, ->zero
    ssrswap a6, CORE_STATE, ->zero
    ssrswap s4, CORE_STATE, ->zero
    scvtf.sd2fs a4, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    scvtf.sd2fs a1, ->a3
    ssrswap zero, CORE_STATE, ->zero
    ssrswap s5, CORE_STATE, ->zero
    flt.fs s0, s3, ->a1
    ssrswap s5, CORE_STATE, ->zero
    hl.ssrget CORE_STATE, ->a4
    ssrswap s5, CORE_STATE, ->zero
    scvtf.sd2fs a5, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    flt.fs s0, s2, ->a4
    hl.ssrget CORE_STATE, ->a3
    ssrswap s5, CORE_STATE, ->zero
    ssrswap s4, CORE_STATE, ->zero
    scvtf.sd2fs a3, ->a0
    C.BSTOP
  expect: {a0: 0x52e00000, a1: 0, a2: 0x3000000000, a3: 0x7000000000, a4: 0, a5: 0xb54cda58fbbee8f8, x3: 0xf554f6b600, rounding: RDN}
- name: rounding 10
  tags: [numeric-profile]
  given: {a0: 0x688aa79009c0d412, a1: 0x8cf7338705, a2: 0x99041, a3: 0x20d, a4: 0x85, a5: 78, a6: 0x6000000000, a7: 0x2000000000, s0: 0x40400000, s1: 0x7f7fffff, s2: 0x9e3779b97f4a7c15, s3: 0x3f800001, s4: 0xc0e00000, s5: 0x4000000000}
  run: |
    C.BSTART.SYS FALL
    hl.ssrset a6, CORE_STATE
    ssrswap a7, CORE_STATE, ->a2
    ssrswap a7, CORE_STATE, ->a0
    fsub.fs s0, s1, ->a3
    fsqrt.fs s1, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    fsub.fs s3, s0, ->a4
    ssrswap a7, CORE_STATE, ->a0
    fsub.fs s1, s4, ->a2
    fsub.fs s4, s1, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    fsub.fs s3, s4, ->a0
    fsub.fs s1, s0, ->a2
    fsub.fs s4, s3, ->a0
    fsub.fs s0, s1, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    hl.ssrset zero, CORE_STATE
    fsqrt.fs s4, ->a1
    hl.ssrset s5, CORE_STATE
    fsqrt.fs s1, ->a2
    fsub.fs s4, s4, ->a3
    fsqrt.fs s3, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    ssrswap zero, CORE_STATE, ->a4
    fsqrt.fs s1, ->a2
    hl.ssrset a6, CORE_STATE
    ssrswap a7, CORE_STATE, ->a0
    fsqrt.fs s1, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    fsqrt.fs s1, ->a2
    hl.ssrset s5, CORE_STATE
    fsub.fs s0, s1, ->a0
    fsub.fs s1, s1, ->a2
    hl.ssrset zero, CORE_STATE
    hl.ssrset a6, CORE_STATE
    hl.ssrset a7, CORE_STATE
    fsqrt.fs s4, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    ssrswap zero, CORE_STATE, ->a3
    hl.ssrset zero, CORE_STATE
    fsqrt.fs s4, ->a0
    hl.ssrset zero, CORE_STATE
    ssrswap s5, CORE_STATE, ->a2
    fsub.fs s3, s1, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    fsqrt.fs s1, ->a0
    ssrswap a6, CORE_STATE, ->a4
    C.BSTOP
  expect: {a0: 0x5f800000, a1: 0xff7ffffe, a2: 0, a3: 0x2100000000, a4: 0x5000000000, a5: 0x538454127b0964e1, x3: 0x18bba3ffff5, rounding: RTZ}
- name: rounding 11
  tags: [numeric-profile]
  given: {a0: 0xc27ed26d985fd748, a1: 0x25cea305d9, a2: 0xb6aa7, a3: 0x1bf, a4: 69, a5: 13, a6: 0x800000, a7: 0xc0e00000, s0: 0x3f800001, s1: 0x4000000000, s2: 0x6000000000, s3: 0x9e3779b97f4a7c15, s4: 0x40400000, s5: 0x2000000000}
  run: |
    C.BSTART.SYS FALL
    ssrswap zero, CORE_STATE, ->zero
    fdiv.fs a6, a7, ->a4
    ssrswap zero, CORE_STATE, ->zero
    fmul.fs s0, a6, ->a2
    ssrswap s1, CORE_STATE, ->zero
    ssrset s2, CORE_STATE
    fdiv.fs a7, a7, ->a0
    ssrset s1, CORE_STATE
    fmul.fs a6, a7, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    ssrset s1, CORE_STATE
    fdiv.fs a7, s4, ->a4
    ssrset s1, CORE_STATE
    fdiv.fs a7, a7, ->a3
    fmul.fs s0, s4, ->a3
    fdiv.fs a6, a7, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    fdiv.fs s4, s0, ->a1
    fmul.fs s0, s4, ->a2
    ssrswap s2, CORE_STATE, ->zero
    fdiv.fs s4, a7, ->a4
    fmul.fs a7, a6, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    fdiv.fs s0, s0, ->a2
    ssrswap s2, CORE_STATE, ->zero
    fmul.fs s4, a7, ->a4
    ssrswap zero, CORE_STATE, ->zero
    fmul.fs s4, s0, ->a0
    ssrset zero, CORE_STATE
    ssrset s5, CORE_STATE
    ssrset zero, CORE_STATE
    fmul.fs a6, a6, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    (ssrswap s5, CORE_STATE, ->zero)*2
    fmul.fs s0, a6, ->a4
    (ssrswap zero, CORE_STATE, ->zero)*2
    ssrswap s5, CORE_STATE, ->zero
    fmul.fs a6, s0, ->a1
    fdiv.fs a7, s4, ->a3
    fdiv.fs a6, s4, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    ssrswap zero, CORE_STATE, ->zero
    fmul.fs a6, a7, ->a4
    C.BSTOP
  expect: {a0: 0x2aaaaa, a1: 0x800001, a2: 0x3f800000, a3: 0xc0155556, a4: 0x81e00000, a5: 0x1715609f7c746c76, x3: 0x6863d555c}
- name: rounding 12
  tags: [numeric-profile]
  given: {a0: 0xd085ed1dead29d8a, a1: 0x41da753502, a2: 0x993ab, a3: 0x294, a4: 13, a5: 85, a6: 0xc0e00000, a7: 0x40400000, s0: 0x800000, s1: 0x2000000000, s2: 0x9e3779b97f4a7c15, s3: 0x4000000000, s4: 0x3f800001, s5: 0x6000000000}
  run: |
    C.BSTART.SYS FALL
    ssrset zero, CORE_STATE
    fadd.fs a6, a7, ->a3
    fmadd.fs a7, a6, s0, ->a2
    hl.ssrset s1, CORE_STATE
    hl.ssrset zero, CORE_STATE
    fmadd.fs a6, s0, s0, ->a4
    fmadd.fs s0, a6, a7, ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    hl.ssrset s3, CORE_STATE
    fmadd.fs s4, s0, s0, ->a0
    fadd.fs s0, a6, ->a2
    fmadd.fs s4, a6, s4, ->a4
    ssrset s5, CORE_STATE
    ssrset zero, CORE_STATE
    ssrset s3, CORE_STATE
    hl.ssrset s5, CORE_STATE
    hl.ssrset s3, CORE_STATE
    fadd.fs s4, a6, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    fadd.fs s4, s0, ->a0
    fadd.fs a7, a7, ->a2
    fadd.fs a7, s0, ->a3
    fmadd.fs a6, s4, s4, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    ssrset zero, CORE_STATE
    ssrset s5, CORE_STATE
    (hl.ssrset s5, CORE_STATE)*2
    fmadd.fs a7, s0, a7, ->a4
    fadd.fs s0, a6, ->a2
    fmadd.fs s0, a6, s0, ->a3
    hl.ssrset s1, CORE_STATE
    fadd.fs a7, s0, ->a4
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    fmadd.fs a7, s4, a6, ->a4
    fadd.fs a6, s0, ->a0
    fadd.fs s0, s4, ->a1
    hl.ssrset zero, CORE_STATE
    fmadd.fs a6, s4, s0, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    fadd.fs s0, a7, ->a3
    fmadd.fs s0, s0, a7, ->a1
    hl.ssrset s5, CORE_STATE
    fadd.fs a7, s0, ->a0
    fmadd.fs s4, s0, s0, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    C.BSTOP
  expect: {a0: 0x40400000, a1: 0x40400000, a2: 0x1000000, a3: 0x40400000, a4: 0xc07fffff, a5: 0xb54cda58fbbee8d3, x3: 0xa8ee80004, rounding: RTZ, flags: inexact}
- name: rounding 13
  tags: [numeric-profile]
  given: {a0: 0xab0b39c8ba5f482, a1: 0x96848f461e, a2: 0xfffffffffffd5410, a3: 0xfffffffffffffdf4, a4: 97, a5: 0xdb, a6: 0x40400000, a7: 0x3f800001, s0: 0xc0e00000, s1: 0x6000000000, s2: 0x4000000000, s3: 0x2000000000, s4: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    fmadd.fs a6, zero, a7, ->a0
    fmul.fs a6, s0, ->a0
    fmadd.fs a7, a7, a7, ->a2
    hl.ssrset zero, CORE_STATE
    hl.ssrset s1, CORE_STATE
    (hl.ssrset zero, CORE_STATE)*2
    ssrswap s2, CORE_STATE, ->zero
    ssrswap s1, CORE_STATE, ->zero
    hl.ssrset s3, CORE_STATE
    ssrswap zero, CORE_STATE, ->zero
    fmadd.fs s0, s0, zero, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    fmul.fs a6, a6, ->a0
    fmadd.fs zero, zero, zero, ->a3
    ssrswap s1, CORE_STATE, ->zero
    ssrswap s2, CORE_STATE, ->zero
    hl.ssrset zero, CORE_STATE
    fmadd.fs zero, zero, s0, ->a4
    ssrswap s1, CORE_STATE, ->zero
    ssrswap zero, CORE_STATE, ->zero
    ssrswap s3, CORE_STATE, ->zero
    fmadd.fs a7, a7, zero, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s4, ->a5
    fmul.fs s0, a6, ->a3
    (hl.ssrset s1, CORE_STATE)*2
    fmul.fs a7, a7, ->a0
    fmul.fs zero, a7, ->a4
    hl.ssrset zero, CORE_STATE
    fmul.fs s0, a6, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s4, ->a5
    fmadd.fs a7, s0, a6, ->a1
    fmadd.fs zero, a6, a7, ->a0
    fmul.fs zero, a7, ->a2
    hl.ssrset s3, CORE_STATE
    hl.ssrset zero, CORE_STATE
    ssrswap s3, CORE_STATE, ->zero
    (hl.ssrset s3, CORE_STATE)*2
    fmadd.fs a6, a7, zero, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s4, ->a5
    hl.ssrset s2, CORE_STATE
    fmul.fs s0, zero, ->a4
    C.BSTOP
  expect: {a0: 0x3f800001, a1: 0xc0800002, a2: 0, a3: 0xc1a80000, a4: 0x80000000, a5: 0x78dde6e5fd29f12f, x3: 0x5886c000a, rounding: RUP}
- name: rounding 14
  tags: [numeric-profile]
  given: {a0: 0xc78edf2a767ad50a, a1: 0xfffffff6c13a28b9, a2: 0x16d8c, a3: 0x4d4, a4: 103, a5: 0xed, a6: 0xc0e00000, a7: 0x6000000000, s0: 0x2000000000, s1: 0x7f7fffff, s2: 0x9e3779b97f4a7c15, s3: 0x4000000000, s4: 0x3f800001, s5: 0x40400000}
  run: |
    C.BSTART.SYS FALL
    fsqrt.fs a6, ->a2
    hl.ssrset zero, CORE_STATE
    hl.ssrset a7, CORE_STATE
    scvtf.sd2fs a5, ->a3
    scvtf.sd2fs a0, ->a1
    (hl.ssrset s0, CORE_STATE)*2
    fsqrt.fs s1, ->a0
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    ssrset s3, CORE_STATE
    ssrset s0, CORE_STATE
    hl.ssrset zero, CORE_STATE
    ssrset zero, CORE_STATE
    fsqrt.fs s4, ->a2
    fsqrt.fs s1, ->a3
    ssrset zero, CORE_STATE
    scvtf.sd2fs a0, ->a2
    hl.ssrset a7, CORE_STATE
    ssrset a7, CORE_STATE
    fsqrt.fs s4, ->a2
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    fsqrt.fs a6, ->a3
    ssrset s0, CORE_STATE
    fsqrt.fs a6, ->a4
    fsqrt.fs s5, ->a1
    ssrset zero, CORE_STATE
    ssrset s0, CORE_STATE
    fsqrt.fs s5, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    ssrset zero, CORE_STATE
    ssrset s3, CORE_STATE
    fsqrt.fs s5, ->a0
    scvtf.sd2fs a4, ->a2
    fsqrt.fs s4, ->a4
    ssrset a7, CORE_STATE
    hl.ssrset s3, CORE_STATE
    fsqrt.fs s5, ->a0
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    scvtf.sd2fs a2, ->a0
    ssrset s0, CORE_STATE
    hl.ssrset a7, CORE_STATE
    scvtf.sd2fs a0, ->a3
    fsqrt.fs s5, ->a2
    hl.ssrset zero, CORE_STATE
    C.BSTOP
  expect: {a0: 0x4e9dff00, a1: 0x3fddb3d7, a2: 0x3fddb3d7, a3: 0x4e9d3bfe, a4: 0x3f800001, a5: 0x78dde6e5fd29f141, x3: 0x4eda76008}
- name: rounding 15
  tags: [numeric-profile]
  given: {a0: 0x9e8248f55457dadc, a1: 0x8a7c01e0b4, a2: 0x3ae7, a3: 0xfffffffffffffcd4, a4: -31, a5: 14, a6: 0x2000000000, a7: 0x4000000000, s0: 0x3f800001, s1: 0x40400000, s2: 0x6000000000, s3: 0xc0e00000, s4: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    ssrset a6, CORE_STATE
    (ssrswap a7, CORE_STATE, ->zero)*2
    ssrswap zero, CORE_STATE, ->zero
    ssrset a7, CORE_STATE
    flt.fs s0, s1, ->a2
    ssrset a7, CORE_STATE
    (ssrswap s2, CORE_STATE, ->zero)*2
    fadd.fs s0, s3, ->a0
    ssrset s2, CORE_STATE
    ssrset zero, CORE_STATE
    fadd.fs s0, s3, ->a4
    fadd.fs s1, s3, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    ssrset s2, CORE_STATE
    ssrswap a6, CORE_STATE, ->zero
    ssrset zero, CORE_STATE
    ssrswap zero, CORE_STATE, ->zero
    fadd.fs zero, s3, ->a3
    flt.fs s1, s1, ->a0
    fadd.fs s1, s1, ->a4
    flt.fs s1, s1, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s4, ->a5
    flt.fs s0, zero, ->a0
    flt.fs s1, s0, ->a1
    ssrswap a7, CORE_STATE, ->zero
    ssrswap zero, CORE_STATE, ->zero
    fadd.fs s3, zero, ->a2
    flt.fs zero, zero, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s4, ->a5
    flt.fs s3, s1, ->a3
    ssrswap s2, CORE_STATE, ->zero
    ssrswap a6, CORE_STATE, ->zero
    fadd.fs s0, s3, ->a0
    flt.fs s1, s3, ->a2
    ssrset a6, CORE_STATE
    ssrswap a7, CORE_STATE, ->zero
    ssrset a7, CORE_STATE
    fadd.fs zero, s1, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s4, ->a5
    flt.fs s1, s1, ->a4
    ssrswap a6, CORE_STATE, ->zero
    fadd.fs s0, s3, ->a1
    C.BSTOP
  expect: {a0: 0xc0c00000, a1: 0xc0c00000, a2: 0, a3: 1, a4: 0, a5: 0x78dde6e5fd29f062, x3: 0x505800001, rounding: RDN, flags: inexact}
- name: rounding 16
  tags: [numeric-profile]
  given: {a0: 0xa236b7ac4c369382, a1: 0x6ed21b556d, a2: 0x9cba5, a3: 0x9b7, a4: 113, a5: 0xad, a6: 0x3f800001, a7: 0x4000000000, s0: 0xc0e00000, s1: 0x9e3779b97f4a7c15, s2: 0x40400000, s3: 0x2000000000, s4: 0x6000000000}
  run: |
    C.BSTART.SYS FALL
    fsub.fs zero, a6, ->a1
    ssrswap a7, CORE_STATE, ->a3
    fsub.fs a6, zero, ->a2
    fsub.fs s0, s0, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    fdiv.fs s2, s2, ->a4
    fsub.fs s2, a6, ->a2
    ssrget CORE_STATE, ->a2
    fdiv.fs s0, a6, ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ssrget CORE_STATE, ->a4
    ssrget CORE_STATE, ->a3
    fsub.fs zero, a6, ->a2
    ssrswap zero, CORE_STATE, ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ssrget CORE_STATE, ->a2
    ssrget CORE_STATE, ->a3
    fsub.fs s0, a6, ->a4
    ssrswap s3, CORE_STATE, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ssrswap a7, CORE_STATE, ->a4
    fdiv.fs s0, zero, ->a3
    fsub.fs zero, s2, ->a0
    ssrswap a7, CORE_STATE, ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    fsub.fs s2, s2, ->a4
    ssrswap a7, CORE_STATE, ->a0
    fsub.fs s0, s2, ->a3
    ssrswap s3, CORE_STATE, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ssrswap a7, CORE_STATE, ->a2
    fsub.fs s2, zero, ->a1
    ssrget CORE_STATE, ->a3
    fsub.fs a6, s0, ->a1
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    fdiv.fs s0, s0, ->a2
    ssrget CORE_STATE, ->a0
    ssrget CORE_STATE, ->a1
    ssrswap s4, CORE_STATE, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    fdiv.fs s2, a6, ->a4
    ssrget CORE_STATE, ->a0
    ssrget CORE_STATE, ->a2
    ssrget CORE_STATE, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    fsub.fs s0, a6, ->a0
    ssrswap a7, CORE_STATE, ->a1
    fsub.fs s0, zero, ->a4
    ssrget CORE_STATE, ->a0
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0x4000000000, a1: 0x7000000000, a2: 0x7000000000, a3: 0x7000000000, a4: 0xc0e00000, a5: 0x2e2ac13ef8e8d97f, x3: 0x57800400000, rounding: RUP}
- name: rounding 17
  tags: [numeric-profile]
  given: {a0: 0xbd6f3112f128ae66, a1: 0x1c423bb0f4, a2: 0xb2ddc, a3: 0x7de, a4: 0xb5, a5: 69, a6: 0x6000000000, a7: 0xc0e00000, s0: 0x3f800001, s1: 0x2000000000, s2: 0x4000000000, s3: 0x40400000, s4: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    ssrset zero, CORE_STATE
    ssrset a6, CORE_STATE
    hl.ssrget CORE_STATE, ->a0
    fmul.fs a7, s0, ->a2
    fsub.fs zero, s0, ->a1
    ssrset a6, CORE_STATE
    ssrset s1, CORE_STATE
    ssrset s2, CORE_STATE
    fsub.fs zero, s3, ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    hl.ssrget CORE_STATE, ->a3
    fmul.fs s3, s0, ->a1
    fsub.fs zero, a7, ->a2
    fmul.fs s0, zero, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    ssrset s2, CORE_STATE
    fmul.fs s3, s3, ->a4
    fsub.fs s0, zero, ->a1
    fmul.fs zero, a7, ->a2
    fmul.fs s3, s3, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    ssrset zero, CORE_STATE
    fsub.fs a7, a7, ->a0
    fmul.fs s0, s3, ->a1
    hl.ssrget CORE_STATE, ->a2
    fsub.fs s0, s0, ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s4, ->a5
    ssrset s2, CORE_STATE
    fsub.fs a7, s0, ->a0
    fmul.fs s3, s0, ->a2
    fsub.fs zero, s0, ->a3
    fmul.fs s0, zero, ->a2
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    ssrset s1, CORE_STATE
    fsub.fs s0, s3, ->a3
    fmul.fs s3, s3, ->a4
    ssrset s2, CORE_STATE
    ssrset a6, CORE_STATE
    ssrset s1, CORE_STATE
    fsub.fs s0, s3, ->a2
    ssrset zero, CORE_STATE
    hl.ssrget CORE_STATE, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    fsub.fs s3, s3, ->a4
    fmul.fs zero, a7, ->a3
    fsub.fs s0, s3, ->a1
    C.BSTOP
  expect: {a0: 0, a1: 0xbfffffff, a2: 0xbfffffff, a3: 0x80000000, a4: 0, a5: 0xb54cda58fbbee8c3, x3: 0xb785300006}
- name: rounding 18
  tags: [numeric-profile]
  given: {a0: 0x1bcfd2b85da69c73, a1: 0xae03d74a50, a2: 0x166ad, a3: 0xfffffffffffffcd3, a4: 71, a5: 0xf6, a6: 0x2000000000, a7: 0x4000000000, s0: 0x9e3779b97f4a7c15, s1: 0x3f800001, s2: 0xc0e00000, s3: 0x40400000, s4: 0x6000000000, s5: 0x800000}
  run: |
    C.BSTART.SYS FALL
    scvtf.sd2fs a5, ->a1
    ssrswap zero, CORE_STATE, ->a2
    hl.ssrset a6, CORE_STATE
    hl.ssrset a7, CORE_STATE
    hl.ssrset zero, CORE_STATE
    ssrswap zero, CORE_STATE, ->a0
    scvtf.sd2fs a3, ->a1
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    hl.ssrset zero, CORE_STATE
    scvtf.sd2fs a4, ->a1
    hl.ssrset a7, CORE_STATE
    scvtf.sd2fs a5, ->a4
    scvtf.sd2fs a4, ->a2
    fdiv.fs s1, s2, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    scvtf.sd2fs a3, ->a2
    (hl.ssrset a6, CORE_STATE)*2
    scvtf.sd2fs a0, ->a3
    hl.ssrset zero, CORE_STATE
    ssrswap zero, CORE_STATE, ->a0
    fdiv.fs s3, s3, ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    ssrswap a7, CORE_STATE, ->a3
    ssrswap a6, CORE_STATE, ->a1
    scvtf.sd2fs a5, ->a0
    hl.ssrset zero, CORE_STATE
    hl.ssrset s4, CORE_STATE
    hl.ssrset a6, CORE_STATE
    ssrswap s4, CORE_STATE, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    hl.ssrset a7, CORE_STATE
    fdiv.fs s2, s5, ->a2
    ssrswap s4, CORE_STATE, ->a1
    fdiv.fs s1, s2, ->a3
    scvtf.sd2fs a3, ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ssrswap a6, CORE_STATE, ->a3
    fdiv.fs s1, s1, ->a2
    hl.ssrset zero, CORE_STATE
    scvtf.sd2fs a2, ->a1
    hl.ssrset a6, CORE_STATE
    fdiv.fs s3, s3, ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ssrswap s4, CORE_STATE, ->a4
    hl.ssrset s4, CORE_STATE
    C.BSTOP
  expect: {a0: 0x3f800000, a1: 0x4e7e0000, a2: 0x3f800000, a3: 0x7000000000, a4: 0x2000000000, a5: 0xb54cda58fbbee974, x3: 0x12bfe7af1c5, rounding: RTZ}
- name: rounding 19
  tags: [numeric-profile]
  given: {a0: 0xc50039bed7e3930d, a1: 0x74f4bb1226, a2: 0xfffffffffffdd667, a3: 0xfffffffffffffd05, a4: 0x87, a5: 1, a6: 0x3f800001, a7: 0x40400000, s0: 0x9e3779b97f4a7c15, s1: 0xc0e00000, s2: 0x6000000000, s3: 0x2000000000, s4: 0x4000000000}
  run: |
    C.BSTART.SYS FALL
    flt.fs a6, a7, ->a1
    fsqrt.fs zero, ->a4
    fsqrt.fs a6, ->a0
    fsqrt.fs a6, ->a4
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    flt.fs a7, s1, ->a2
    fsqrt.fs a6, ->a4
    hl.ssrset s2, CORE_STATE
    flt.fs s1, zero, ->a3
    hl.ssrset zero, CORE_STATE
    flt.fs zero, s1, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    hl.ssrset s2, CORE_STATE
    hl.ssrset s3, CORE_STATE
    flt.fs a6, zero, ->a4
    ssrswap s4, CORE_STATE, ->zero
    flt.fs a7, a7, ->a0
    flt.fs a7, s1, ->a1
    fsqrt.fs a7, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    flt.fs zero, a6, ->a4
    fsqrt.fs s1, ->a1
    ssrswap s4, CORE_STATE, ->zero
    ssrswap zero, CORE_STATE, ->zero
    hl.ssrset s3, CORE_STATE
    flt.fs s1, a7, ->a0
    hl.ssrset s4, CORE_STATE
    fsqrt.fs a6, ->a2
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    ssrswap zero, CORE_STATE, ->zero
    flt.fs a7, s1, ->a2
    hl.ssrset zero, CORE_STATE
    fsqrt.fs zero, ->a3
    hl.ssrset s3, CORE_STATE
    flt.fs a7, a6, ->a4
    ssrswap s3, CORE_STATE, ->zero
    hl.ssrset s2, CORE_STATE
    ssrswap zero, CORE_STATE, ->zero
    hl.ssrset s4, CORE_STATE
    flt.fs zero, a7, ->a2
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    flt.fs s1, a7, ->a1
    fsqrt.fs a7, ->a4
    fsqrt.fs zero, ->a0
    hl.ssrset s3, CORE_STATE
    C.BSTOP
  expect: {a0: 0, a1: 1, a2: 1, a3: 0, a4: 0x3fddb3d8, a5: 0x1715609f7c746c6a, x3: 0x1bd9db3de, rounding: RDN}
- name: rounding 20
  tags: [numeric-profile]
  given: {a0: 0x4c09b085b2c6ed8c, a1: 0xffffffcbd663c1b4, a2: 0x2cc2b, a3: 0x494, a4: -20, a5: 0xe2, a6: 0x6000000000, a7: 0x40400000, s0: 0x800000, s1: 0x9e3779b97f4a7c15, s2: 0x3f800001, s3: 0xc0e00000, s4: 0x2000000000, s5: 0x4000000000}
  run: |
    C.BSTART.SYS FALL
    ssrswap zero, CORE_STATE, ->a4
    ssrget CORE_STATE, ->a1
    ssrswap a6, CORE_STATE, ->a2
    fmadd.fs a7, s0, a7, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    fadd.fs s2, a7, ->a0
    ssrget CORE_STATE, ->a4
    fadd.fs s0, s2, ->a3
    ssrget CORE_STATE, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    fadd.fs s3, s0, ->a0
    fadd.fs s3, a7, ->a4
    fmadd.fs s0, a7, s3, ->a3
    fmadd.fs s3, s3, s3, ->a2
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    fmadd.fs s3, s2, s0, ->a4
    fmadd.fs a7, s3, s0, ->a0
    fmadd.fs s0, a7, s3, ->a1
    fadd.fs s3, s2, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    fmadd.fs s3, a7, a7, ->a3
    fadd.fs s0, a7, ->a4
    fadd.fs s0, s3, ->a0
    ssrswap s4, CORE_STATE, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    fadd.fs s2, s0, ->a3
    ssrswap s5, CORE_STATE, ->a2
    ssrget CORE_STATE, ->a1
    ssrget CORE_STATE, ->a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ssrswap s4, CORE_STATE, ->a4
    ssrget CORE_STATE, ->a2
    fadd.fs a7, s0, ->a4
    ssrswap s5, CORE_STATE, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ssrget CORE_STATE, ->a2
    fmadd.fs s2, s2, s3, ->a0
    fadd.fs s2, s0, ->a3
    fadd.fs s2, s3, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    fmadd.fs a7, s3, a7, ->a4
    ssrget CORE_STATE, ->a3
    fmadd.fs s2, a7, s0, ->a0
    fadd.fs s0, a7, ->a4
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    fadd.fs s3, s0, ->a3
    fadd.fs s2, s0, ->a0
    fmadd.fs s2, s0, s3, ->a1
    fadd.fs s3, s0, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0x3f800002, a1: 0xc0dfffff, a2: 0xc0dfffff, a3: 0xc0dfffff, a4: 0x40400001, a5: 0x2e2ac13ef8e8d9b4, x3: 0x2ed4edfffff, rounding: RUP, flags: inexact}
- name: rounding 21
  tags: [numeric-profile]
  given: {a0: 0xb25de1664d186eb7, a1: 0x9b65d097a5, a2: 0x1e64c, a3: 0x954, a4: -40, a5: 18, a6: 0x6000000000, a7: 0x4000000000, s0: 0xc0e00000, s1: 0x3f800001, s2: 0x9e3779b97f4a7c15, s3: 0x40400000, s4: 0x2000000000}
  run: |
    C.BSTART.SYS FALL
    hl.ssrget CORE_STATE, ->a0
    ssrswap a6, CORE_STATE, ->a4
    ssrswap a7, CORE_STATE, ->a1
    fsub.fs s0, s1, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    flt.fs zero, s0, ->a4
    ssrswap a7, CORE_STATE, ->a1
    hl.ssrget CORE_STATE, ->a0
    flt.fs s1, s3, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    fsub.fs zero, s1, ->a2
    ssrswap s4, CORE_STATE, ->a0
    hl.ssrget CORE_STATE, ->a4
    flt.fs s3, s0, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    hl.ssrget CORE_STATE, ->a4
    fsub.fs s3, s3, ->a3
    fsub.fs s1, zero, ->a1
    hl.ssrget CORE_STATE, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    ssrswap s4, CORE_STATE, ->a1
    flt.fs s0, zero, ->a2
    ssrswap zero, CORE_STATE, ->a4
    hl.ssrget CORE_STATE, ->a0
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    ssrswap s4, CORE_STATE, ->a3
    hl.ssrget CORE_STATE, ->a4
    flt.fs s3, s1, ->a1
    fsub.fs s3, s3, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    hl.ssrget CORE_STATE, ->a4
    fsub.fs zero, s1, ->a2
    ssrswap a7, CORE_STATE, ->a1
    hl.ssrget CORE_STATE, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    ssrswap a7, CORE_STATE, ->a4
    flt.fs s0, s0, ->a2
    ssrswap a6, CORE_STATE, ->a3
    hl.ssrget CORE_STATE, ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    ssrswap s4, CORE_STATE, ->a2
    ssrswap zero, CORE_STATE, ->a1
    flt.fs s1, s1, ->a4
    hl.ssrget CORE_STATE, ->a2
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    ssrswap zero, CORE_STATE, ->a4
    ssrswap zero, CORE_STATE, ->a0
    ssrswap zero, CORE_STATE, ->a4
    flt.fs s3, s0, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0x2000000000, a2: 0, a3: 0x4000000000, a4: 0, a5: 0x2e2ac13ef8e8d8e4, x3: 0x3737f800005}
- name: rounding 22
  tags: [numeric-profile]
  given: {a0: 0x99acc8378f4337d, a1: 0xa92fe5405c, a2: 0xfffffffffffef442, a3: 0x71e, a4: 0x81, a5: 0xbb, a6: 0x4000000000, a7: 0x2000000000, s0: 0x40400000, s1: 0xc0e00000, s2: 0x3f800001, s3: 0x7f7fffff, s4: 0x6000000000, s5: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    ssrset a6, CORE_STATE
    ssrset a7, CORE_STATE
    fadd.fs s0, s1, ->a0
    fadd.fs s2, s0, ->a2
    fadd.fs s3, s0, ->a3
    ssrset s4, CORE_STATE
    fadd.fs s3, s2, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s5, ->a5
    ssrset a6, CORE_STATE
    fadd.fs s3, s1, ->a1
    (ssrset zero, CORE_STATE)*2
    (ssrset a6, CORE_STATE)*2
    fdiv.fs s3, s2, ->a2
    fadd.fs s3, s3, ->a4
    fdiv.fs s1, s3, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s5, ->a5
    fdiv.fs s2, s3, ->a3
    ssrset a6, CORE_STATE
    ssrset s4, CORE_STATE
    ssrset a7, CORE_STATE
    ssrset a6, CORE_STATE
    (ssrset s4, CORE_STATE)*2
    ssrset zero, CORE_STATE
    ssrset a6, CORE_STATE
    fdiv.fs s2, s1, ->a1
    fadd.fs s1, s2, ->a0
    ssrset a7, CORE_STATE
    ssrset a6, CORE_STATE
    fdiv.fs s2, s1, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s5, ->a5
    fdiv.fs s3, s0, ->a4
    fadd.fs s0, s3, ->a0
    fadd.fs s1, s2, ->a1
    fadd.fs s0, s0, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s5, ->a5
    (ssrset a7, CORE_STATE)*2
    fdiv.fs s3, s0, ->a2
    fadd.fs s3, s3, ->a4
    fadd.fs s3, s1, ->a0
    fadd.fs s1, s1, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s5, ->a5
    C.BSTOP
  expect: {a0: 0x7f7ffffe, a1: 0x40c00000, a2: 0x7eaaaaaa, a3: 0xc1600000, a4: 0x7f7fffff, a5: 0x1715609f7c746d24, x3: 0x9ba59e796, rounding: RDN, flags: overflow inexact}
- name: rounding 23
  tags: [numeric-profile]
  given: {a0: 0x3493e0f6ce5954e9, a1: 0xffffffc5ff3d6fee, a2: 0x63e98, a3: 0x760, a4: 102, a5: 67, a6: 0xc0e00000, a7: 0x40400000, s0: 0x2000000000, s1: 0x3f800001, s2: 0x800000, s3: 0x4000000000, s4: 0x9e3779b97f4a7c15, s5: 0x6000000000}
  run: |
    C.BSTART.SYS FALL
    ssrswap zero, CORE_STATE, ->a2
    fmul.fs a6, a7, ->a1
    (hl.ssrset s0, CORE_STATE)*3
    fmul.fs s1, s2, ->a0
    hl.ssrset zero, CORE_STATE
    hl.ssrset s3, CORE_STATE
    scvtf.sd2fs a2, ->a1
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    scvtf.sd2fs a1, ->a2
    fmul.fs a6, a6, ->a3
    scvtf.sd2fs a2, ->a0
    scvtf.sd2fs a3, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s4, ->a5
    ssrswap zero, CORE_STATE, ->a0
    hl.ssrset s0, CORE_STATE
    scvtf.sd2fs a5, ->a2
    hl.ssrset zero, CORE_STATE
    scvtf.sd2fs a2, ->a3
    scvtf.sd2fs a3, ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s4, ->a5
    fmul.fs s2, s2, ->a0
    scvtf.sd2fs a1, ->a2
    ssrswap s3, CORE_STATE, ->a3
    hl.ssrset s0, CORE_STATE
    fmul.fs a6, s1, ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s4, ->a5
    hl.ssrset s3, CORE_STATE
    hl.ssrset zero, CORE_STATE
    hl.ssrset s3, CORE_STATE
    ssrswap s0, CORE_STATE, ->a1
    fmul.fs a7, s1, ->a3
    ssrswap s5, CORE_STATE, ->a2
    hl.ssrset s5, CORE_STATE
    hl.ssrset s3, CORE_STATE
    scvtf.sd2fs a2, ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s4, ->a5
    hl.ssrset s5, CORE_STATE
    fmul.fs s1, s1, ->a2
    hl.ssrset s0, CORE_STATE
    ssrswap s3, CORE_STATE, ->a1
    scvtf.sd2fs a1, ->a2
    hl.ssrset s3, CORE_STATE
    ssrswap s5, CORE_STATE, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s4, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0x2000000000, a2: 0x52000000, a3: 0x40400001, a4: 0x4000000000, a5: 0xb54cda58fbbee8c1, x3: 0x12b8111dc04, rounding: RTZ}
- name: rounding 24
  tags: [numeric-profile]
  given: {a0: 0x53d45d9ff09f245c, a1: 0x2720f8099d, a2: 0xfffffffffffe525f, a3: 0xfffffffffffffd3c, a4: 55, a5: 0xb4, a6: 0xc0e00000, a7: 0x4000000000, s0: 0x3f800001, s1: 0x2000000000, s2: 0x6000000000, s3: 0x9e3779b97f4a7c15, s4: 0x40400000}
  run: |
    C.BSTART.SYS FALL
    fsqrt.fs a6, ->a2
    ssrswap a7, CORE_STATE, ->zero
    fmadd.fs s0, zero, a6, ->a4
    fsqrt.fs zero, ->a3
    ssrswap s1, CORE_STATE, ->zero
    ssrswap s2, CORE_STATE, ->zero
    ssrswap a7, CORE_STATE, ->zero
    fmadd.fs zero, zero, s0, ->a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    ssrswap a7, CORE_STATE, ->zero
    fsqrt.fs zero, ->a2
    fmadd.fs s4, a6, zero, ->a3
    fmadd.fs s0, zero, s0, ->a0
    ssrswap s2, CORE_STATE, ->zero
    fmadd.fs s4, s4, s4, ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    (ssrswap a7, CORE_STATE, ->zero)*2
    ssrswap s2, CORE_STATE, ->zero
    ssrswap zero, CORE_STATE, ->zero
    ssrswap s2, CORE_STATE, ->zero
    fmadd.fs s0, zero, s4, ->a1
    fmadd.fs s4, s4, zero, ->a4
    (ssrswap s2, CORE_STATE, ->zero)*2
    fsqrt.fs s0, ->a0
    ssrswap a7, CORE_STATE, ->zero
    fmadd.fs zero, zero, s4, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    ssrswap a7, CORE_STATE, ->zero
    fsqrt.fs zero, ->a1
    fmadd.fs s0, a6, s0, ->a2
    ssrswap a7, CORE_STATE, ->zero
    fmadd.fs s0, s4, s0, ->a0
    (ssrswap a7, CORE_STATE, ->zero)*3
    fsqrt.fs s0, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    ssrswap s1, CORE_STATE, ->zero
    fmadd.fs a6, s4, a6, ->a4
    fmadd.fs s0, zero, zero, ->a0
    fsqrt.fs zero, ->a3
    fmadd.fs a6, zero, zero, ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0x80000000, a3: 0, a4: 0xc1e00000, a5: 0x1715609f7c746d1d, x3: 0x646380005, rounding: RDN}
- name: system registers 1
  given: {a0: 0x99f35d91b435a880, a1: 0x81ea036172, a2: 0x8b67b, a3: 0xa2d, a4: -7, a5: 0xb9, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    ssrget GLOBAL_PTR, ->a1
    addi a5, 0, ->a2
    addi a5, 0, ->a3
    ssrset a5, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    addi a3, 0, ->a3
    ssrget GLOBAL_PTR, ->a1
    addi a0, 0, ->a4
    ssrset a4, THREAD_PTR
    ssrget GLOBAL_PTR, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    addi a5, 0, ->a1
    addi a5, 0, ->a3
    ssrget GLOBAL_PTR, ->a2
    ssrswap a5, THREAD_PTR, ->a3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    ssrget GLOBAL_PTR, ->a3
    ssrset a3, GLOBAL_PTR
    addi a0, 0, ->a3
    ssrset a3, GLOBAL_PTR
    ssrswap a0, THREAD_PTR, ->a3
    ssrswap a3, THREAD_PTR, ->a1
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrget GLOBAL_PTR, ->a1
    ssrget GLOBAL_PTR, ->a0
    addi a5, 0, ->a4
    ssrswap a4, THREAD_PTR, ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrset a5, THREAD_PTR
    ssrswap a0, THREAD_PTR, ->a4
    ssrswap a4, THREAD_PTR, ->a0
    ssrset a2, GLOBAL_PTR
    addi a5, 0, ->a1
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrset a3, GLOBAL_PTR
    (ssrset a5, GLOBAL_PTR)*2
    ssrget GLOBAL_PTR, ->a3
    addi a0, 0, ->a0
    addi a2, 0, ->a2
    ssrset a2, GLOBAL_PTR
    ssrset a5, THREAD_PTR
    addi a4, 0, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0xb9, a1: 0x1715609f7c746d22, a2: 0xb9, a3: 0xb54cda58fbbee937, a4: 0x1715609f7c746d22, a5: 0x538454127b09654c, x3: 0x73b3d9394ee4d3da}
- name: system registers 2
  given: {a0: 0x902869bd2ced5571, a1: 0xa14d17c6e1, a2: 0x96ed, a3: 0xa5b, a4: -49, a5: 38, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    ssrget THREAD_PTR, ->a4
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a1
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a3
    ssrget THREAD_PTR, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    ssrswap a0, GLOBAL_PTR, ->a0
    ssrget THREAD_PTR, ->a4
    ssrget THREAD_PTR, ->a1
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrget THREAD_PTR, ->a1
    ssrswap a3, GLOBAL_PTR, ->a4
    ssrget THREAD_PTR, ->a2
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    c.movr a3, ->a2
    ssrget THREAD_PTR, ->a3
    ssrget THREAD_PTR, ->a0
    ssrget THREAD_PTR, ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a4
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a3
    (ssrget THREAD_PTR, ->a1)*2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrget THREAD_PTR, ->a3
    ssrswap a2, GLOBAL_PTR, ->a1
    c.movr a1, ->a0
    ssrswap a4, GLOBAL_PTR, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a4
    ssrswap a0, GLOBAL_PTR, ->a2
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a3
    c.movr a5, ->a2
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movr a2, ->a0
    ssrget THREAD_PTR, ->a3
    ssrget THREAD_PTR, ->a4
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    ssrswap a2, GLOBAL_PTR, ->a4
    ssrget THREAD_PTR, ->a1
    ssrget THREAD_PTR, ->a0
    ssrget THREAD_PTR, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrswap a3, GLOBAL_PTR, ->a0
    c.movr a1, ->a4
    c.movr a4, ->a2
    ssrget THREAD_PTR, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x2e2ac13ef8e8d8f8, x3: 0x6a99b4b1f77dd148, t: [0, 0, 0, 0]}
- name: system registers 3
  given: {a0: 0x66832173393d64e8, a1: 0x31e0875352, a2: 0x7a2e3, a4: 0x91, a5: 47, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    ssrget GLOBAL_PTR, ->a1
    ssrswap a4, THREAD_PTR, ->a0
    ssrget GLOBAL_PTR, ->a4
    ssrset a5, GLOBAL_PTR
    ssrswap a1, THREAD_PTR, ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    ssrswap a5, THREAD_PTR, ->a2
    ssrswap a5, THREAD_PTR, ->a1
    ssrswap a2, THREAD_PTR, ->a4
    mul a4, a2, ->u
    c.movr a2, ->u
    sub u#1, u#2, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a2
    ssrswap a5, THREAD_PTR, ->a4
    ssrswap a4, THREAD_PTR, ->a1
    ssrset a4, GLOBAL_PTR
    ssrset a1, GLOBAL_PTR
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrset a0, GLOBAL_PTR
    ssrswap a1, THREAD_PTR, ->a1
    ssrswap a5, THREAD_PTR, ->a1
    ssrswap a1, THREAD_PTR, ->a4
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    mul a3, a5, ->u
    c.movr a3, ->u
    sub u#1, u#2, ->a1
    mul a5, a0, ->u
    c.movr a2, ->u
    sub u#1, u#2, ->a3
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a2
    ssrget GLOBAL_PTR, ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    ssrset a2, GLOBAL_PTR
    ssrswap a0, THREAD_PTR, ->a2
    ssrget GLOBAL_PTR, ->a3
    ssrswap a0, THREAD_PTR, ->a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrswap a1, THREAD_PTR, ->a4
    ssrset a2, GLOBAL_PTR
    (ssrset a4, GLOBAL_PTR)*2
    mul a5, a0, ->u
    c.movr a1, ->u
    sub u#1, u#2, ->a4
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a1
    ssrset a5, GLOBAL_PTR
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    mul a3, a3, ->u
    c.movr a3, ->u
    sub u#1, u#2, ->a2
    ssrset a5, GLOBAL_PTR
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x538454127b0964c2, x3: 0x3e7195e4c9a2ba12, t: [0, 0, 0x3c6ef372fe94f859, 0x3c6ef372fe94f859], u: [0, 0, 0, 0]}
- name: system registers 4
  given: {a0: 0x8287a1e09b015e61, a1: 0x9fd6ebe324, a2: 0x6037a, a3: 0xa8, a4: 94, a5: 0xf9, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    ssrswap a1, THREAD_PTR, ->a4
    madd a4, a4, a4, ->a2
    ssrswap a5, GLOBAL_PTR, ->a4
    ssrswap a2, GLOBAL_PTR, ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrswap a3, GLOBAL_PTR, ->a3
    madd a3, a3, a3, ->a1
    ssrswap a3, GLOBAL_PTR, ->a2
    ssrswap a2, GLOBAL_PTR, ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    (ssrset a0, THREAD_PTR)*2
    ssrswap a1, GLOBAL_PTR, ->a0
    ssrset a0, THREAD_PTR
    ssrswap a0, GLOBAL_PTR, ->a1
    ssrswap a5, GLOBAL_PTR, ->a4
    ssrswap a2, THREAD_PTR, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    ssrset a4, THREAD_PTR
    madd a4, a2, a3, ->a0
    madd a5, a2, a5, ->a3
    ssrswap a2, GLOBAL_PTR, ->a2
    ssrswap a2, GLOBAL_PTR, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    madd a1, a2, a5, ->a2
    ssrswap a0, THREAD_PTR, ->a1
    ssrswap a1, GLOBAL_PTR, ->a3
    ssrswap a3, GLOBAL_PTR, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ssrswap a2, GLOBAL_PTR, ->a3
    madd a0, a5, a3, ->a4
    ssrswap a5, THREAD_PTR, ->a1
    ssrset a1, THREAD_PTR
    ssrswap a4, GLOBAL_PTR, ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    ssrset a5, THREAD_PTR
    madd a2, a0, a4, ->a3
    ssrswap a1, GLOBAL_PTR, ->a1
    ssrset a2, THREAD_PTR
    ssrswap a3, GLOBAL_PTR, ->a2
    ssrset a1, THREAD_PTR
    ssrswap a1, GLOBAL_PTR, ->a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ssrset a5, THREAD_PTR
    ssrswap a5, THREAD_PTR, ->a4
    ssrswap a4, THREAD_PTR, ->a3
    ssrswap a4, THREAD_PTR, ->a0
    C.BSTOP
  expect: {a0: 0x538454127b09658c, a1: 0xdcdd359fe0448ce5, a2: 0xf231, a3: 0x538454127b09658c, a4: 0x538454127b09658c, a5: 0x538454127b09658c, x3: 0x3fb0b1125baabb38}
- name: system registers 5
  given: {a0: 0xded990570e042f60, a1: 0x44524a199, a2: 0x792e6, a3: 0xfffffffffffffe96, a4: 114, a5: 0xd9, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    addw a0, a1, ->a1
    addw a1, a4, ->a2
    ssrget GLOBAL_PTR, ->a0
    ssrget THREAD_PTR, ->a4
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ssrget GLOBAL_PTR, ->a3
    ssrget GLOBAL_PTR, ->a1
    ssrset a1, GLOBAL_PTR
    addw a1, a2, ->a4
    ssrset a5, GLOBAL_PTR
    addw a5, a5, ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    ssrget THREAD_PTR, ->a0
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a0
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a3
    addw a1, a4, ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrset a4, GLOBAL_PTR
    ssrget THREAD_PTR, ->a0
    ssrget THREAD_PTR, ->a1
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a2
    addw a0, a3, ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    addw a3, a3, ->a2
    ssrset a3, GLOBAL_PTR
    addw a4, a3, ->a3
    addw a0, a3, ->a0
    ssrget THREAD_PTR, ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrget THREAD_PTR, ->a3
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a0
    addw a5, a0, ->a2
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrget THREAD_PTR, ->a4
    ssrget GLOBAL_PTR, ->a0
    ssrget GLOBAL_PTR, ->a3
    ssrget GLOBAL_PTR, ->a0
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrset a0, GLOBAL_PTR
    ssrset a2, GLOBAL_PTR
    addw a2, a5, ->a4
    ssrget THREAD_PTR, ->a3
    ssrset a4, GLOBAL_PTR
    c.ssrget THREAD_PTR, ->t
    c.movr t#1, ->a1
    addw a0, a3, ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {a0: 0x5328d16b, a1: 0, a2: 0xffffffffcf9d3ead, a3: 0, a4: 0x4aa6a419, a5: 0xf1bbcdcbfa53e181, x3: 0x358710a5e, t: [0, 0, 0, 0]}
- name: system registers 6
  given: {a0: 0x611803f60e6396e6, a1: 0xffffffd26c1e9bd3, a2: 0x6ee63, a3: 0xfffffffffffffda2, a4: 16, a5: 73, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    ssrset a3, THREAD_PTR
    ssrget GLOBAL_PTR, ->a4
    ssrget THREAD_PTR, ->a1
    ssrget GLOBAL_PTR, ->a0
    hl.div a5, a0, ->a2, a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrset a3, GLOBAL_PTR
    ssrset a4, GLOBAL_PTR
    ssrset a5, THREAD_PTR
    ssrget GLOBAL_PTR, ->a2
    ssrset a5, GLOBAL_PTR
    ssrset a2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a0
    ssrset a3, THREAD_PTR
    ssrset a2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a1
    ssrget THREAD_PTR, ->a3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrget GLOBAL_PTR, ->a2
    ssrget THREAD_PTR, ->a0
    ssrset a0, THREAD_PTR
    ssrget GLOBAL_PTR, ->a4
    hl.div a2, a4, ->a1, a2
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    ssrget THREAD_PTR, ->a1
    hl.div a0, a1, ->a0, a0
    (ssrset a0, GLOBAL_PTR)*2
    ssrget THREAD_PTR, ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrset a2, THREAD_PTR
    ssrset a3, GLOBAL_PTR
    hl.div a5, a3, ->a3, a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a4
    ssrget GLOBAL_PTR, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    hl.div a0, a1, ->a0, a2
    ssrset a3, GLOBAL_PTR
    hl.div a5, a2, ->a4, a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ssrget THREAD_PTR, ->a2
    hl.div a2, a5, ->a0, a1
    hl.div a3, a1, ->a3, a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    ssrget GLOBAL_PTR, ->a2
    ssrget GLOBAL_PTR, ->a0
    C.BSTOP
  expect: {a0: 0x1a7dc96702e29df, a1: 0, a2: 0x1a7dc96702e29df, a3: 0, a4: 0x1715609f7c746cb2, a5: 0x538454127b0964dc, x3: 0x2fd29dd569170265}
- name: managed queues 1
  given: {a0: 0x93436e0f622577b6, a1: 0x7f211f384a, a2: 0x96ef9, a3: 0xa13, a4: 21, a5: 0xc2, a6: 0x400, a7: 0x440, s0: 2, s1: 7, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    HL.QPUSH a7, a5, ->zero
    HL.QPUSH.h a6, a0, ->a1
    HL.QPUSH a7, a1, ->zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a1, zero
    HL.QPOP a6, ->a4, zero
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a4, zero
    HL.QPUSH.h a7, a4, ->a2
    HL.QPUSH.h a6, a3, ->a0
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a3, zero
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a7, ->a2, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH a7, a5, ->zero
    HL.QPUSH a7, a4, ->zero
    HL.QPUSH.h a7, a5, ->a0
    HL.QPUSH.h a7, a5, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a7, ->a0, zero
    HL.QPUSH.h a6, a0, ->a4
    HL.QPOP a7, ->a1, zero
    HL.QPOP a6, ->a2, zero
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a7, a4, ->zero
    HL.QPOP a7, ->a4, zero
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH.h a6, a4, ->a2
    HL.QPUSH a7, a2, ->zero
    HL.QPOP a7, ->a3, zero
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPUSH.h a6, a3, ->a3
    HL.QPUSH.h a6, a2, ->a2
    HL.QPUSH.h a6, a5, ->a0
    HL.QPOP a6, ->a1, zero
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPUSH a7, a5, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a7, ->a0, zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a2, zero
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a7, ->a1, zero
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a7, a5, ->zero
    HL.QPUSH.h a7, a5, ->a0
    HL.QPOP a6, ->a3, zero
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a7, ->a1, zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH.h a7, a3, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a7, a4, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a7, ->a2, zero
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0x538454127b096555, a2: 0, a3: 0x538454127b096555, a4: 0, a5: 0x2e2ac13ef8e8d994, x3: 0x782938f5b1db9375}
- name: managed queues 2
  given: {a0: 0x1c0572d04e1ba141, a1: 0xffffffd0285c369a, a2: 0x80de6, a3: 0x7f5, a4: -37, a5: 0xa5, a6: 0x400, a7: 5, s0: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, a7, ->zero
    (HL.QPUSH a6, a3, ->zero)*2
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPOP a6, ->a2, zero
    (HL.QPUSH a6, a5, ->zero)*3
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a3, zero
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a3, ->zero
    (HL.QPUSH a6, a5, ->zero)*3
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPOP a6, ->a2, zero
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a1, zero
    (HL.QPUSH a6, a5, ->zero)*2
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a6, ->a3, zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a2, zero
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a0, zero
    HL.QPUSH a6, a2, ->zero
    (HL.QPUSH a6, a0, ->zero)*2
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a3, zero
    (HL.QPUSH a6, a5, ->zero; HL.QPUSH a6, a3, ->zero)*2
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a6, ->a2, zero
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a0, ->zero
    (HL.QPUSH a6, a5, ->zero)*2
    HL.QPUSH a6, a1, ->zero
    C.BSTOP
  expect: {a1: 0x3c6ef372fe94f8cf, a2: 0x3c6ef372fe94f8cf, a3: 0x1c0572d04e1ba141, a4: 0xa5, a5: 0x78dde6e5fd29f0f9, x3: 0x4168183aaaa559a5}
- name: managed queues 3
  given: {a0: 0x4b3eceaaa5f094a7, a1: 0xfffffff62e410e64, a2: 0xfffffffffffc6329, a3: 0xbca, a4: -11, a5: 0xe0, a6: 0x400, a7: 0x440, s0: 2, s1: 6, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    HL.QPOP a7, ->a2, zero
    HL.QPUSH a7, a2, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPUSH a7, a2, ->zero
    HL.QPOP a6, ->a4, a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a7, ->a1, zero
    HL.QPOP a6, ->a2, zero
    HL.QPOP a7, ->a4, zero
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a4, a3
    HL.QPOP a6, ->a0, a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a3, a2
    (HL.QPUSH a6, a2, ->zero)*2
    HL.QPOP a6, ->a3, a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a1, a2
    HL.QPOP a7, ->a0, a4
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH a7, a4, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a7, ->a0, zero
    HL.QPOP a7, ->a4, zero
    HL.QPOP a6, ->a2, a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPUSH a7, a4, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a7, a0, ->zero
    HL.QPUSH a7, a3, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a7, ->a0, zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a7, ->a4, zero
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a0, zero
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPOP a7, ->a4, a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a2, zero
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a7, ->a0, zero
    HL.QPOP a6, ->a4, a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a4, a2
    HL.QPOP a7, ->a0, a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a7, ->a4, zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a7, ->a1, a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a2, a4
    HL.QPOP a6, ->a3, zero
    HL.QPOP a7, ->a4, a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a3, zero
    HL.QPUSH a7, a4, ->zero
    HL.QPOP a7, ->a2, zero
    HL.QPOP a7, ->a0, zero
    HL.QPOP a6, ->a4, zero
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0x4000000000000000, a2: 0, a3: 0, a4: 0, a5: 0x8d12e6b76c84df1, x3: 0xb6fbefa09df236ea}
- name: managed queues 4
  given: {a0: 0x467a5eaf1c03491e, a1: 0xffffffcffc3f295d, a2: 0x7ff4a, a3: 0x5dd, a4: 0x8e, a5: 50, a6: 0x400, a7: 0x440, s0: 6, s1: 7, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    HL.QPUSH a7, a0, ->zero
    HL.QPOP a7, ->a1, zero
    HL.QPOP a7, ->a2, zero
    HL.QPOP a7, ->a3, zero
    HL.QPUSH a7, a5, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a0, zero
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a3, zero
    HL.QPUSH a6, a5, ->zero
    (HL.QPUSH a7, a0, ->zero)*2
    HL.QPOP a6, ->a4, zero
    HL.QPOP a7, ->a0, zero
    HL.QPUSH a7, a2, ->zero
    HL.QPOP a6, ->a2, zero
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a2, zero
    HL.QPOP a7, ->a0, zero
    HL.QPOP a7, ->a3, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a3, zero
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a7, a5, ->zero
    HL.QPUSH a7, a3, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a7, ->a4, zero
    HL.QPUSH a7, a4, ->zero
    HL.QPUSH a7, a5, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a3, zero
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a3, zero
    HL.QPUSH a7, a1, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH a7, a1, ->zero
    (HL.QPOP a6, ->a0, zero)*2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH a7, a0, ->zero
    HL.QPOP a7, ->a3, zero
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a7, a1, ->zero
    HL.QPOP a7, ->a4, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a7, ->a1, zero
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a1, zero
    HL.QPOP a7, ->a4, zero
    HL.QPUSH a7, a3, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPUSH a7, a0, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a7, ->a3, zero
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a2, zero
    HL.QPOP a7, ->a4, zero
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a7, ->a0, zero
    HL.QPUSH a7, a2, ->zero
    HL.QPOP a6, ->a3, zero
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    C.BSTOP
  expect: {a0: 0x3c6ef372fe94f85c, a1: 0, a2: 0, a3: 0xb54cda58fbbee8b0, a4: 0xdaa66d2c7ddf7471, a5: 0xf1bbcdcbfa53e0da, x3: 0x86477cc5027cbf32}
- name: managed queues 5
  given: {a0: 0x5676daad9a53f603, a1: 0x67fd459c46, a2: 0xfffffffffffff699, a3: 0x8e0, a4: 48, a5: 82, a6: 0x400, a7: 0x440, s0: 7, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s0, ->zero
    HL.QPUSH a7, a0, ->zero
    HL.QPUSH a7, a1, ->zero
    HL.QPUSH a7, a2, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a6, ->a3, zero
    HL.QPUSH a7, a0, ->zero
    HL.QPUSH a7, a5, ->zero
    HL.QPUSH a7, a4, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a7, ->a2, zero
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH a7, a3, ->zero
    HL.QPUSH a7, a5, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a7, a0, ->zero
    HL.QPOP a7, ->a1, zero
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a7, ->a2, zero
    HL.QPUSH a7, a4, ->zero
    HL.QPUSH a7, a5, ->zero
    HL.QPUSH a7, a3, ->zero
    HL.QPOP a7, ->a3, zero
    HL.QPOP a7, ->a0, zero
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a7, ->a2, zero
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPUSH a7, a4, ->zero
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH a7, a4, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a0, zero
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    HL.QPUSH a7, a4, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a3, zero
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    HL.QPUSH a7, a5, ->zero
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH a7, a5, ->zero
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a7, ->a2, zero
    HL.QPUSH a6, a3, ->zero
    (HL.QPUSH a6, a0, ->zero)*2
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a7, ->a0, zero
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a7, ->a3, zero
    HL.QPOP a7, ->a1, zero
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    HL.QPUSH a7, a1, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPUSH a6, a0, ->zero
    C.BSTOP
  expect: {a0: 0x67fd459c46, a1: 0x9e3779b97f4a7c67, a2: 48, a3: 0x67fd459c46, a4: 0x3c6ef372fe94f87c, a5: 0x1715609f7c746cbb, x3: 0x37e6698bab41980d}
- name: managed queues 6
  given: {a0: 0xf2dd8b6fc3a9115, a1: 0x4b244e8b3c, a2: 0xfffffffffffcc731, a3: 0xafb, a4: 0xb2, a5: 0xae, a6: 0x400, a7: 0x440, s0: 6, s1: 3, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a7, ->a3, zero
    HL.QPUSH a7, a4, ->zero
    HL.QPOP a7, ->a4, zero
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a3, zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPOP a6, ->a2, zero
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPOP a7, ->a3, zero
    HL.QPOP a6, ->a4, zero
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a3, zero
    HL.QPOP a7, ->a4, zero
    HL.QPUSH a7, a4, ->zero
    HL.QPOP a7, ->a1, zero
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a7, ->a1, zero
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a7, a4, ->zero
    HL.QPUSH a7, a2, ->zero
    HL.QPOP a7, ->a4, zero
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a7, ->a3, zero
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a7, ->a0, zero
    HL.QPOP a7, ->a2, zero
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a7, a2, ->zero
    HL.QPOP a6, ->a4, zero
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPUSH a7, a5, ->zero
    HL.QPOP a7, ->a2, zero
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a7, ->a2, zero
    HL.QPUSH a7, a3, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPOP a7, ->a4, zero
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPUSH a7, a0, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a7, a4, ->zero
    HL.QPOP a7, ->a3, zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a7, ->a3, zero
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a0, zero
    HL.QPUSH a7, a0, ->zero
    HL.QPUSH a6, a2, ->zero
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0xafb, a3: 0, a4: 0, a5: 0x8ff34785799e5d6b, x3: 0xf1bbcdcbfa5402f9}
- name: managed queues 7
  given: {a0: 0x27d641e314bb89e2, a1: 0x9bf1e74b2b, a2: 0xffffffffffff841c, a3: 0x48f, a4: 0x8f, a5: 0xca, a6: 0x400, a7: 0x440, s0: 2, s1: 4, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    HL.QPUSH a7, a5, ->zero
    HL.QPUSH a7, a0, ->zero
    HL.QPOP a7, ->a3, zero
    HL.QPOP a6, ->a3, a0
    HL.QPUSH a7, a2, ->zero
    HL.QPOP a7, ->a4, a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH a7, a2, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a7, ->a0, zero
    HL.QPOP a7, ->a1, a2
    HL.QPOP a6, ->a3, a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a3, a2
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a7, ->a1, a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH a6, a3, ->zero
    (HL.QPUSH a6, a4, ->zero)*2
    HL.QPOP a7, ->a2, a4
    HL.QPOP a7, ->a3, zero
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a6, ->a0, zero
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a4, a1
    HL.QPOP a6, ->a3, a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a4, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a7, a1, ->zero
    HL.QPOP a7, ->a1, a0
    HL.QPOP a7, ->a2, a3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a1, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPOP a7, ->a3, zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a7, ->a0, a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a1, zero
    HL.QPOP a6, ->a2, a0
    HL.QPOP a6, ->a3, zero
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPOP a7, ->a4, zero
    HL.QPUSH a7, a5, ->zero
    HL.QPOP a7, ->a2, zero
    HL.QPOP a7, ->a3, a1
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a3, zero
    HL.QPUSH a7, a1, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a7, ->a1, zero
    HL.QPUSH a7, a2, ->zero
    HL.QPOP a7, ->a2, zero
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a3, a2
    HL.QPOP a7, ->a3, a4
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    HL.QPOP a6, ->a4, a0
    HL.QPOP a7, ->a3, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a1, zero
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    HL.QPOP a7, ->a0, zero
    HL.QPOP a6, ->a1, a4
    HL.QPOP a7, ->a3, a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0x4000000000000000, a3: 0, a4: 0x4000000000000000, a5: 0x8d12e6b76c84ddb, x3: 0xb7c989688e596c53}
- name: managed queues 8
  given: {a0: 0xa915be83d2aa2420, a1: 0xffffffd2aff35151, a2: 0xfffffffffffcdc12, a3: 0x88d, a4: -37, a5: 0x83, a6: 0x400, a7: 4, s0: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, a7, ->zero
    HL.QPUSH a6, a5, ->zero
    HL.QPOP a6, ->a3, zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH.h a6, a3, ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH.h a6, a5, ->a1
    HL.QPOP a6, ->a2, zero
    HL.QPOP a6, ->a4, zero
    HL.QPUSH.h a6, a5, ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a4, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPOP a6, ->a1, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH a6, a2, ->zero
    HL.QPUSH.h a6, a3, ->a4
    HL.QPUSH.h a6, a4, ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a0, zero
    HL.QPUSH.h a6, a5, ->a1
    HL.QPOP a6, ->a2, zero
    HL.QPOP a6, ->a4, zero
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    HL.QPUSH.h a6, a5, ->a0
    HL.QPUSH a6, a0, ->zero
    HL.QPOP a6, ->a3, zero
    HL.QPUSH a6, a4, ->zero
    HL.QPUSH.h a6, a5, ->a1
    HL.QPOP a6, ->a4, zero
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH.h a6, a4, ->a2
    HL.QPUSH a6, a5, ->zero
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a6, ->a0, zero
    HL.QPUSH a6, a3, ->zero
    HL.QPUSH.h a6, a2, ->a3
    HL.QPUSH.h a6, a5, ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    HL.QPUSH a6, a0, ->zero
    HL.QPUSH.h a6, a5, ->a4
    HL.QPOP a6, ->a0, zero
    HL.QPOP a6, ->a2, zero
    HL.QPUSH.h a6, a0, ->a0
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a1, zero
    HL.QPUSH.h a6, a5, ->a4
    HL.QPUSH.h a6, a3, ->a3
    HL.QPUSH.h a6, a1, ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    HL.QPUSH.h a6, a2, ->a0
    HL.QPUSH.h a6, a3, ->a1
    HL.QPUSH.h a6, a1, ->a3
    HL.QPUSH.h a6, a3, ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s0, ->a5
    HL.QPUSH.h a6, a2, ->a3
    HL.QPUSH a6, a3, ->zero
    HL.QPOP a6, ->a2, zero
    HL.QPUSH.h a6, a2, ->a4
    HL.QPOP a6, ->a0, zero
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    HL.QPOP a6, ->a2, zero
    HL.QPUSH a6, a2, ->zero
    HL.QPOP a6, ->a1, zero
    HL.QPUSH.h a6, a1, ->a0
    HL.QPOP a6, ->a3, zero
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {a0: 1, a1: 0x78dde6e5fd29f0d7, a2: 0x538454127b096516, a3: 0x78dde6e5fd29f0d7, a4: 0, a5: 0xcc623af87833556a, x3: 0x95336963eefba827}
- name: frames 1
  given: {sp: 0xa00, a0: 0x65216b8018ab838c, a1: 0x4aedcff4d1, a2: 0x96da3, a3: 107, a4: 85, a5: 12, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    hl.ldi.po [sp, 1], ->a0, sp
    C.BSTOP
    FEXIT [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    hl.ldi.po [sp, 1], ->a3, sp
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    subi sp, 8, ->sp
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    subi sp, 8, ->sp
    hl.ldi.po [sp, 1], ->a0, sp
    hl.ldi.po [sp, 1], ->a1, sp
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    (subi sp, 8, ->sp)*2
    hl.ldi.po [sp, 1], ->a0, sp
    hl.sdi.pr a2, [sp, -1], ->sp
    subi sp, 8, ->sp
    C.BSTOP
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    subi sp, 8, ->sp
    hl.ldi.po [sp, 1], ->a3, sp
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.sdi.pr a3, [sp, -1], ->sp
    subi sp, 8, ->sp
    C.BSTOP
  expect: {sp: 0x9d8, a0: 0, a1: 0, a2: 0, a3: 0, a5: 0x78dde6e5fd29f060, x3: 0x4aedcff4d1, memory: {0xa10: d1f4cfed4a}}
- name: frames 2
  given: {sp: 0xa00, a0: 0x9041994a66d6368, a1: 0xa8c75916f4, a2: 0xb0f55, a3: 0x9b0, a4: 0x9f, a5: 0xe6, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    sdi a3, [sp, 1]
    addi sp, 8, ->sp
    ldi [sp, 0], ->a3
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    FEXIT [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    addi sp, 8, ->sp
    sdi a1, [sp, 0]
    addi sp, 8, ->sp
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    (addi sp, 8, ->sp)*3
    sdi a4, [sp, 1]
    sdi a5, [sp, 0]
    ldi [sp, 0], ->a0
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    (addi sp, 8, ->sp)*2
    C.BSTOP
  expect: {a0: 0x3c6ef372fe94f910, a2: 0xa8c75916f4, a3: 0xb0f55, a5: 0xdaa66d2c7ddf7525, x3: 0x3c6ef767aac1a172, memory: {0x9e8: f41659c7a8000000 f41659c7a8000000 10f994fe72f36e3c 10f994fe72f36e3c 9f}}
- name: frames 3
  given: {sp: 0xa00, a0: 0x1faf81876ec7d6c7, a1: 0x4dd8208078, a2: 0xfffffffffffea16e, a3: 0x845, a4: 85, a5: 0xd5, a6: 0x9e3779b97f4a7c15}
  run: |
    FENTRY [a3 ~ a4], sp!, 16
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    sdi a5, [sp, 1]
    sdi a0, [sp, 1]
    subi sp, 8, ->sp
    ldi [sp, 0], ->a3
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ldi [sp, 0], ->a2
    C.BSTOP
    FEXIT [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    sdi a2, [sp, 1]
    subi sp, 8, ->sp
    C.BSTOP
    FEXIT [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FEXIT [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    sdi a5, [sp, 0]
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    FEXIT [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FEXIT [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    sdi a1, [sp, 1]
    C.BSTOP
  expect: {a1: 0x845, a2: 0x1faf81876ec7d6c7, a3: 0, a4: 0x1faf81876ec7d6c7, a5: 0x1715609f7c746d3e, x3: 0x9e6d87a529e76c70, memory: {0x9d8: 4508000000000000 4508000000000000 c7d6c76e8781af1f c7d6c76e8781af1f, 0xa00: 1475df7d2c6da6da 4508}}
- name: frames 4
  given: {sp: 0xa00, a0: 0x9ff9b4aead30108, a1: 0x40c095eee, a2: 0x65cf, a3: 0x9bf, a4: 0xba, a5: 0x84, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    hl.ldi.po [sp, 1], ->a3, sp
    addi sp, 8, ->sp
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    FEXIT [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    hl.ldi.po [sp, 1], ->a1, sp
    C.BSTOP
    (FEXIT [a3 ~ a4], sp!, 16)*2
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    hl.sdi.pr a1, [sp, -1], ->sp
    hl.sdi.pr a5, [sp, -1], ->sp
    C.BSTOP
    FEXIT [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    hl.sdi.pr a4, [sp, -1], ->sp
    C.BSTOP
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    hl.ldi.po [sp, 1], ->a4, sp
    hl.sdi.pr a2, [sp, -1], ->sp
    addi sp, 8, ->sp
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FEXIT [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    hl.ldi.po [sp, 1], ->a4, sp
    C.BSTOP
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {sp: 0xa50, a1: 0, a2: 0, a3: 0x3c6ef372fe94f8ae, a4: 0, a5: 0x1715609f7c746ced, x3: 0x2e2ac14710fc64e0, memory: {0xa00: cf65000000000000 ee5e090c04, 0xa28: aef894fe72f36e3c}}
- name: frames 5
  given: {sp: 0xa00, a0: 0x82990c6999abd7dc, a1: 0xbecf296a04, a2: 0x9d9ae, a3: 0xfffffffffffffef8, a4: -47, a5: 113, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    (addi sp, 8, ->sp)*2
    hl.sdi.pr a0, [sp, -1], ->sp
    C.BSTOP
    FEXIT [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    hl.sdi.pr a4, [sp, -1], ->sp
    addi sp, 8, ->sp
    hl.sdi.pr a1, [sp, -1], ->sp
    addi sp, 8, ->sp
    sdi a5, [sp, 0]
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    addi sp, 8, ->sp
    hl.sdi.pr a5, [sp, -1], ->sp
    hl.sdi.pr a0, [sp, -1], ->sp
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    sdi a5, [sp, 0]
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    sdi a5, [sp, 1]
    hl.sdi.pr a0, [sp, -1], ->sp
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {sp: 0x9b8, a3: 0, a4: 0x82990c6999abd7dc, a5: 0xdaa66d2c7ddf74b0, x3: 0x8cfd3f8d9eb7e502, memory: {0x9b8: dcd7ab99690c9982, 0x9c8: dcd7ab99690c9982 046a29cfbe000000 9bf894fe72f36e3c dcd7ab99690c9982, 0x9f0: 867c4a7fb979379e aed9090000000000 dcd7ab99690c9982 867c4a7fb979379e dcd7ab99690c9982 71}}
- name: frames 6
  given: {sp: 0xa00, a0: 0xdcde618eac5efee9, a1: 0xffffffcf558327d4, a2: 0xffffffffffff44ff, a3: 0xb14, a4: 26, a5: 0x9a, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    hl.ldi.po [sp, 1], ->a4, sp
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    subi sp, 8, ->sp
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    subi sp, 8, ->sp
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    FEXIT [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    ldi [sp, 0], ->a0
    hl.ldi.po [sp, 1], ->a3, sp
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FEXIT [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    ldi [sp, 0], ->a2
    hl.ldi.po [sp, 1], ->a2, sp
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    subi sp, 8, ->sp
    ldi [sp, 0], ->a0
    hl.ldi.po [sp, 1], ->a3, sp
    C.BSTOP
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    ldi [sp, 0], ->a4
    hl.ldi.po [sp, 1], ->a2, sp
    hl.ldi.po [sp, 1], ->a0, sp
    C.BSTOP
  expect: {sp: 0xa08, a0: 0xffffffffffff44ff, a1: 0, a2: 0xb14, a3: 0xffffffffffff44ff, a4: 0xb14, a5: 0x1715609f7c746d03, x3: 0xffffff3d5606226f, memory: {0x9c8: ff44ffffffffffff d4278355cfffffff, 0x9e0: ff44ffffffffffff d4278355cfffffff, 0x9f8: 140b000000000000 ff44ffffffffffff}}
- name: frames 7
  given: {sp: 0xa00, a0: 0x290c204542cf0a12, a1: 0x1f7974bb4e, a2: 0x7d189, a3: 0xfffffffffffffed1, a4: 54, a5: 0xe9, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    ldi [sp, 1], ->a1
    hl.sdi.pr a5, [sp, -1], ->sp
    hl.sdi.pr a3, [sp, -1], ->sp
    subi sp, 8, ->sp
    ldi [sp, 0], ->a4
    ldi [sp, 0], ->a2
    ldi [sp, 1], ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    subi sp, 8, ->sp
    hl.sdi.pr a3, [sp, -1], ->sp
    C.BSTOP
    FEXIT [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    ldi [sp, 0], ->a2
    C.BSTOP
    FEXIT [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    ldi [sp, 1], ->a2
    subi sp, 8, ->sp
    hl.sdi.pr a2, [sp, -1], ->sp
    hl.sdi.pr a4, [sp, -1], ->sp
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    hl.sdi.pr a2, [sp, -1], ->sp
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FEXIT [a1 ~ a2], sp!, 16
  expect: {sp: 0x9c8, a0: 0, a1: 0xfffffffffffffed1, a2: 0, a3: 0, a4: 0, a5: 0xdaa66d2c7ddf7528, x3: 0xfffffffffffffb44, memory: {0x9c0: d1feffffffffffff, 0x9d8: d1feffffffffffff, 0x9f0: d1feffffffffffff e9}}
- name: frames 8
  given: {sp: 0xa00, a0: 0x9e316b227f51d002, a1: 0xffffffe7674ab680, a2: 0x1fc1b, a3: 0x15f, a4: 0xb3, a5: 0xa7, a6: 0x9e3779b97f4a7c15}
  run: |
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    hl.ldi.po [sp, 1], ->a3, sp
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    (addi sp, 8, ->sp)*4
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    FEXIT [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    hl.ldi.po [sp, 1], ->a4, sp
    C.BSTOP
    FEXIT [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    sdi a4, [sp, 0]
    hl.ldi.po [sp, 1], ->a0, sp
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    sdi a4, [sp, 0]
    sdi a3, [sp, 1]
    sdi a0, [sp, 0]
    C.BSTOP
    FEXIT [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    sdi a5, [sp, 0]
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
  expect: {sp: 0xa18, a0: 0, a1: 0, a3: 0xb3, a4: 0, a5: 0x78dde6e5fd29f0fb, x3: 0xffffffe76752a905, memory: {0x9e8: b300000000000000 1bfc010000000000 1bfc010000000000 80b64a67e7ffffff, 0xa18: 1bfc01, 0xa28: b300000000000000 1bfc010000000000 e674df7d2c6da6da}}
- name: frames 9
  given: {sp: 0xa00, a0: 0x336b5589aa2dd98a, a1: 0x18325ecbe2, a2: 0x7def2, a3: 0x2f6, a4: -12, a5: 4, a6: 0x9e3779b97f4a7c15}
  run: |
    FEXIT [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    sdi a5, [sp, 0]
    (sdi a5, [sp, 1])*2
    subi sp, 8, ->sp
    sdi a2, [sp, 0]
    C.BSTOP
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    subi sp, 8, ->sp
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    FEXIT [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    subi sp, 8, ->sp
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    sdi a1, [sp, 0]
    subi sp, 8, ->sp
    sdi a2, [sp, 1]
    sdi a3, [sp, 1]
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FEXIT [a0 ~ a1], sp!, 16
  expect: {sp: 0x9f0, a0: 0x2f6, a1: -12, a2: -12, a5: 0x78dde6e5fd29f058, x3: 0x7ed94, memory: {0x9e0: f4ffffffffffffff f602, 0x9f8: (f602000000000000)*3 0400000000000000 04}}
- name: frames 10
  given: {sp: 0xa00, a0: 0x41df9152a1cbde6a, a1: 0x140f3e80e4, a2: 0xfffffffffffd6531, a3: 0xfffffffffffffeed, a4: 0x9a, a5: 106, a6: 0x9e3779b97f4a7c15}
  run: |
    (FENTRY [a0 ~ a1], sp!, 16)*2
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    (addi sp, 8, ->sp)*2
    ldi [sp, 0], ->a0
    C.BSTOP
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    hl.sdi.pr a5, [sp, -1], ->sp
    hl.sdi.pr a0, [sp, -1], ->sp
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    ldi [sp, 1], ->a0
    ldi [sp, 1], ->a1
    C.BSTOP
    FEXIT [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    hl.sdi.pr a3, [sp, -1], ->sp
    C.BSTOP
    FEXIT [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    addi sp, 8, ->sp
    ldi [sp, 0], ->a3
    ldi [sp, 0], ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    FEXIT [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    hl.sdi.pr a2, [sp, -1], ->sp
    ldi [sp, 1], ->a4
    C.BSTOP
  expect: {sp: 0xa08, a0: 0x140f3e80e4, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x78dde6e5fd29f0be, x3: 0x77e45d6f1e4ffe4, memory: {0x9e0: 6adecba15291df41 6adecba15291df41 e4803e0f14000000 7f7c4a7fb979379e}}
- name: conditions 1
  given: {a0: 0x7ec2a40731aeff02, a1: 0x83ef280676, a2: 0xfffffffffffd313c, a3: 0x434, a4: -13, a5: 36, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: fa5d851f0eed67c3 dc0ffc2b792c3fcf eb86e9f47f2e3082 0b3632c1f57b29b8 6f56ea3159a8a0b3 22d6e8529caf844e}}
  run: |
    C.BSTART COND, 12
    setc.geu a0, a0
    ldi [a6, 0], ->a0
    C.BSTOP
    C.BSTART.STD FALL
    max a2, a0, ->a2
    max a5, a2, ->a4
    C.BSTOP
    C.BSTART COND, 12
    mul a1, a3, ->a3
    setc.geu a1, a4
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    C.BSTOP
    C.BSTART COND, 12
    mul a5, a0, ->a3
    setc.geu a5, a3
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a5, a1
    ldi [a6, 0], ->a1
    C.BSTOP
    C.BSTART.STD FALL
    max a1, a1, ->a0
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a0, a0
    ldi [a6, 0], ->a0
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    C.BSTOP
    C.BSTART COND, 12
    mul a5, a0, ->a0
    setc.geu a3, a1
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a1, a1
    ldi [a6, 0], ->a3
    C.BSTOP
    C.BSTART COND, 12
    mul a0, a0, ->a4
    setc.geu a5, a3
    C.BSTOP
    C.BSTART COND, 12
    ldi [a6, 0], ->a1
    setc.lt a0, a0
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    C.BSTOP
  expect: {tpc: 0x20c, a0: 0x4adfdc95aa031f5a, a1: 0xb8297bf5c132360b, a3: 0xb8297bf5c132360b, a4: 0x5d39547147f2eba4, a5: 0xdaa66d2c7ddf7463, x3: 0xd9456cef56b2cf00}
- name: conditions 2
  given: {a0: 0x5cedbab0713cb331, a1: 0x68d2360bb8, a2: 0xfffffffffffed03c, a3: 0xfffffffffffffe53, a4: 52, a5: 0xf7, a6: 0x430, a7: 0x9e3779b97f4a7c15, s0: 0x440, s1: 0x438, memory: {0x430: 44188f3df8195167 3c8a8b9fd252c2b4 277b616e26e3cea3 590f89ed1ff00dc4 f607550a72571eb0 d6f7ba29634f2a0c}}
  run: |
    C.BSTART COND, 12
    ldi [a6, 0], ->a3
    setc.eq a3, a5
    C.BSTOP
    C.BSTART.STD FALL
    or a5, a2, ->a1
    or a1, a4, ->a0
    C.BSTOP
    C.BSTART COND, 12
    mul a5, a0, ->a2
    setc.eq a5, a2
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    C.BSTOP
    C.BSTART COND, 12
    ldi [s0, 0], ->a2
    setc.eq a3, a2
    C.BSTOP
    C.BSTART COND, 12
    mul a5, a2, ->a4
    setc.lt a5, a1
    C.BSTOP
    C.BSTART.STD FALL
    or a5, a5, ->a0
    C.BSTOP
    C.BSTART COND, 12
    ldi [s1, 0], ->a1
    setc.eq a2, a2
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    or a0, a2, ->a2
    C.BSTOP
    C.BSTART COND, 12
    mul a2, a5, ->a4
    setc.eq a4, a3
    C.BSTOP
    C.BSTART COND, 12
    mul a2, a4, ->a0
    setc.eq a0, a0
    C.BSTOP
    C.BSTART COND, 12
    mul a3, a0, ->a1
    setc.lt a5, a5
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    C.BSTOP
  expect: {tpc: 0x1e4, a0: 0xea1361a93bb997c1, a1: 0x85bf405a05556744, a2: 0xbffffbbf7f6b7f2f, a3: 0x675119f83d8f1844, a4: 0xb8c948e324bc1c0f, a5: 0xdaa66d2c7ddf7536, x3: 0x1238cc7866d04dd1}
- name: conditions 3
  given: {a0: 0x548fab25d6042b7c, a1: 0x6fd994afd0, a2: 0xfffffffffffd3c73, a3: 0x38a, a4: 4, a5: 101, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART COND, 12
    setc.eq a5, a2
    subw a1, a0, ->a2
    C.BSTOP
    C.BSTART.STD FALL
    sll a2, a5, ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a3, a5
    subw a3, a3, ->a0
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a0, a4
    subw a5, a4, ->a4
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    sll a4, a5, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a0, a4
    subw a4, a5, ->a1
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a1, a0
    subw a1, a5, ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a4, a3
    subw a2, a5, ->a0
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a5, a2
    div a0, a1, ->a1
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a0, a5
    subw a5, a0, ->a4
    C.BSTOP
    C.BSTART.STD FALL
    sll a4, a4, ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a3, a2
    subw a5, a5, ->a0
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {tpc: 0x1ec, a0: 0, a1: 0, a2: 0x3908454, a3: 0x16a0000000000000, a4: 0x7a4ef0b5, a5: 0xdaa66d2c7ddf74a4, x3: 0xcb08a7f844607d6}
- name: conditions 4
  given: {a0: 0x7b52b046c54f4aaa, a1: 0xffffffd3d1673fff, a2: 0xffffffffffff1805, a3: -10, a4: 0x83, a5: 0x9c, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART COND, 12
    setc.eq a1, a0
    mul a1, a3, ->a3
    C.BSTOP
    C.BSTART.STD FALL
    mulw a3, a4, ->a2
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a4, a1
    mul a3, a1, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a2, a5
    mul a0, a2, ->a1
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    subw a5, a2, ->a1
    setc.geu a1, a3
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a2, a3
    mul a1, a1, ->a0
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a3, a0
    mul a4, a4, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a4, a4
    mul a4, a1, ->a3
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    mulw a4, a3, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a4, a3
    mul a0, a5, ->a0
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a3, a4
    mul a5, a5, ->a3
    C.BSTOP
    C.BSTART.STD FALL
    mulw a3, a5, ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {tpc: 0x1e8, a0: 0x39b00c3a10227d36, a1: 0x747711d8, a2: 0x71a6851e, a3: 0x244968b17eb03924, a4: 0x6e16de30, a5: 0xdaa66d2c7ddf74db, x3: 0x73d969432a206938}
- name: conditions 5
  given: {a0: 0xcd4a20355cdee292, a1: 0xa738f302ac, a2: 0xffffffffffffb330, a3: 0x163, a4: 93, a5: 75, a6: 0x430, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 08cd2c2831f5bfef 9563aeb121266113 2f3ccb144cac2b54 a8fa7ae57b67b342 160b46104ea75859 fce4730eb74337aa}}
  run: |
    C.BSTART COND, 12
    ldi [a6, 0], ->a1
    setc.geu a1, a1
    C.BSTOP
    C.BSTART COND, 12
    div a1, a1, ->a4
    setc.eq a0, a2
    C.BSTOP
    C.BSTART COND, 12
    div a2, a4, ->a2
    setc.eq a3, a4
    C.BSTOP
    C.BSTART COND, 12
    ldi [a7, 0], ->a0
    setc.geu a0, a2
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    C.BSTOP
    C.BSTART COND, 12
    ldi [a7, 0], ->a3
    setc.geu a4, a0
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a3, a4
    div a3, a5, ->a0
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a5, a5
    div a1, a1, ->a2
    C.BSTOP
    C.BSTART COND, 12
    div a4, a3, ->a1
    setc.eq a5, a3
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    C.BSTOP
    C.BSTART COND, 12
    ldi [a7, 0], ->a4
    setc.geu a5, a5
    C.BSTOP
    C.BSTART COND, 12
    ldi [a6, 0], ->a3
    setc.geu a5, a5
    C.BSTOP
    C.BSTART COND, 12
    div a1, a3, ->a2
    setc.eq a5, a2
    C.BSTOP
    C.BSTART COND, 12
    div a5, a4, ->a0
    setc.eq a5, a3
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect: {tpc: 0x208, a0: 0, a1: 0, a2: 0, a3: 0xefbff531282ccd08, a4: 0x42b3677be57afaa8, a5: 0xdaa66d2c7ddf748a, x3: 0xa79a20d600ca3d3a}
- name: conditions 6
  given: {a0: 0x58f557c69a51029c, a1: 0xffffffe41bd9e37f, a2: 0x87311, a3: 0x197, a4: -61, a5: 38, a6: 0x9e3779b97f4a7c15, a7: 0x448, s0: 0x430, memory: {0x430: a30adeaf39df585f d85b0cdd21b0627c 6f1dcf7de8305787 82e507a09597d94c 2237f0040e407f89 24c699c9458efad3}}
  run: |
    C.BSTART.STD FALL
    lui -0x7ffff, ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a3, a3
    subw a2, a0, ->a0
    C.BSTOP
    C.BSTART.STD FALL
    lui -0x7ffff, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a5, a5
    subw a4, a0, ->a2
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a2, a2
    ldi [a7, 0], ->a2
    C.BSTOP
    C.BSTART.STD FALL
    lui -0x7ffff, ->a1
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a1, a1
    ldi [s0, 0], ->a0
    C.BSTOP
    C.BSTART.STD FALL
    lui -0x7ffff, ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    lui -0x7ffff, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a2, a4
    div a1, a2, ->a1
    C.BSTOP
    C.BSTART.STD FALL
    lui -0x7ffff, ->a2
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a3, a5
    subw a0, a5, ->a0
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {tpc: 0x1c4, a0: 0xffffffffb1491253, a1: 0, a2: 0xffffffff80001000, a3: 0xffffffff80001000, a4: 0xffffffff80001000, a5: 0xdaa66d2c7ddf7465, x3: 0xac3276cc812f7278}
- name: conditions 7
  given: {a0: 0xe0e1f7c4be069afd, a1: 0x701c4bf04a, a2: 0x1e5cd, a3: 0x3f6, a4: 0x98, a5: 0xed, a6: 0x9e3779b97f4a7c15, a7: 0x440, s0: 0x448, memory: {0x430: 6e45bbc3bf42b8f4 a3a71927ddc01e6a 34be4da8852a8ae1 adc24e8d0e83a138 4c37ba568ca423ce 98e2e5cdf3f7fd58}}
  run: |
    C.BSTART COND, 12
    div a3, a0, ->a3
    setc.lt a0, a1
    C.BSTOP
    C.BSTART COND, 12
    div a4, a3, ->a2
    setc.lt a2, a4
    C.BSTOP
    C.BSTART.STD FALL
    madd a2, a5, a5, ->a0
    C.BSTOP
    C.BSTART COND, 12
    div a4, a4, ->a1
    setc.lt a2, a5
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a5, a2
    ldi [a7, 0], ->a0
    C.BSTOP
    C.BSTART COND, 12
    div a1, a0, ->a4
    setc.lt a5, a4
    C.BSTOP
    C.BSTART COND, 12
    div a5, a2, ->a1
    setc.geu a1, a1
    C.BSTOP
    C.BSTART.STD FALL
    madd a1, a4, a2, ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    div a3, a0, ->a0
    setc.geu a2, a0
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a3, a5
    ldi [a7, 0], ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a5, a4
    ldi [s0, 0], ->a1
    C.BSTOP
    C.BSTART COND, 12
    div a1, a5, ->a2
    setc.geu a2, a5
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {tpc: 0x214, a0: 0, a1: 0x38a1830e8d4ec2ad, a2: 0, a3: 0xe18a2a85a84dbe34, a4: 0, a5: 0xdaa66d2c7ddf752c, x3: 0xfbb5d819ddea4003}
- name: conditions 8
  given: {a0: 0x42767c116b219f7b, a1: 0xfffffff915c9645d, a2: 0xba5b, a3: -85, a4: -62, a5: 0xee, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART COND, 12
    subw a0, a0, ->a4
    setc.lt a2, a5
    C.BSTOP
    C.BSTART COND, 12
    subw a2, a2, ->a3
    setc.lt a3, a0
    C.BSTOP
    C.BSTART COND, 12
    subw a3, a5, ->a0
    setc.eq a1, a3
    C.BSTOP
    C.BSTART.STD FALL
    add a2, a5, ->a2
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    subw a3, a2, ->a2
    setc.eq a1, a1
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a4, a5
    mul a3, a3, ->a4
    C.BSTOP
    C.BSTART COND, 12
    subw a1, a2, ->a1
    setc.eq a1, a0
    C.BSTOP
    C.BSTART.STD FALL
    add a5, a0, ->a4
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a4, a4
    mul a5, a4, ->a2
    C.BSTOP
    C.BSTART.STD FALL
    add a2, a2, ->a1
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a0, a5
    mul a2, a5, ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a5, a2
    mul a2, a5, ->a0
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {tpc: 0x1f0, a0: 0xb182c526f1709f40, a1: 0xac370973e7a01df0, a2: 0xd61b84b9f3d00ef8, a3: 0xb182c526f1709f40, a4: 0x9e3779b97f4a7c15, a5: 0xdaa66d2c7ddf752d, x3: 0x838f923553660635}
- name: conditions 9
  given: {a0: 0xc69cf8f8c48d4c2a, a1: 0xb13a016849, a2: 0x58e81, a3: 0x88e, a4: 13, a5: 19, a6: 0x440, a7: 0x9e3779b97f4a7c15, memory: {0x430: 4cd6bca849140405 57d931e85b1ecf7e 83f42244b7171960 b073e56a3cb6ec5d d41b5a161a4f797c 9daa330b8c115e52}}
  run: |
    C.BSTART COND, 12
    div a2, a3, ->a0
    setc.lt a5, a2
    C.BSTOP
    C.BSTART.STD FALL
    c.movr a3, ->t
    c.add t#1, a1, ->t
    sub t#1, t#2<<1, ->a3
    c.movr a4, ->t
    c.add t#1, a4, ->t
    sub t#1, t#2<<1, ->a2
    C.BSTOP
    C.BSTART COND, 12
    ldi [a6, 0], ->a4
    setc.geu a1, a0
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    c.movr a4, ->t
    c.add t#1, a4, ->t
    sub t#1, t#2<<1, ->a3
    C.BSTOP
    C.BSTART COND, 12
    div a5, a5, ->a3
    setc.lt a5, a5
    C.BSTOP
    C.BSTART COND, 12
    div a1, a1, ->a0
    setc.lt a2, a4
    C.BSTOP
    C.BSTART.STD FALL
    c.movr a0, ->t
    c.add t#1, a3, ->t
    sub t#1, t#2<<1, ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    c.movr a5, ->t
    c.add t#1, a2, ->t
    sub t#1, t#2<<1, ->a4
    C.BSTOP
    C.BSTART COND, 12
    div a5, a4, ->a1
    setc.lt a3, a1
    C.BSTOP
    C.BSTART COND, 12
    ldi [a6, 0], ->a2
    setc.eq a1, a5
    C.BSTOP
    C.BSTART COND, 12
    ldi [a6, 0], ->a0
    setc.eq a4, a3
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    C.BSTOP
  expect: {tpc: 0x1e8, a0: 0x601917b74422f483, a1: -1, a2: 0x601917b74422f483, a3: 1, a4: 0xc3910c8d016b07c3, a5: 0xdaa66d2c7ddf7452, x3: 0xe3dc546407d545ae, t: [0x3c6ef372fe94f83d, 0x3c6ef372fe94f83d, 2, 1]}
- name: conditions 10
  given: {a0: 0x6892c044e8db05e1, a1: 0x2982660968, a2: 0x801cb, a3: 0x56b, a4: -51, a5: 0xe7, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: e6a8e981f11bb26b 1624c92538add9a4 9545c0ee29642273 4e1edea7e7ab06b0 a301752aaa84e36f b404e48ba0639485}}
  run: |
    C.BSTART.STD FALL
    c.movr a1, ->a4
    C.BSTOP
    C.BSTART COND, 12
    ldi [a6, 0], ->a2
    setc.lt a2, a2
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a2, a2
    div a2, a5, ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a5, a5
    div a4, a5, ->a1
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a4, a1
    div a3, a4, ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a5, a5
    div a5, a3, ->a1
    C.BSTOP
    C.BSTART COND, 12
    setc.eq a1, a3
    div a1, a5, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a4, a2
    ldi [a6, 0], ->a0
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    c.movr a1, ->a2
    c.movr a5, ->a4
    C.BSTOP
    C.BSTART COND, 12
    ldi [a6, 0], ->a3
    setc.lt a4, a2
    C.BSTOP
    C.BSTART.STD FALL
    c.movr a2, ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    C.BSTOP
  expect: {tpc: 0x1d8, a0: 0x2dcc0730dbaa, a1: 0x2dcc0730dbaa, a2: 0x2dcc0730dbaa, a3: 0xb006abe7a7de1e4e, a4: 0x3c6ef372fe94f911, a5: 0xdaa66d2c7ddf7526, x3: 0x4c2adfa938ff4f9e}
- name: conditions 11
  given: {a0: 0xbff2d66d009f7dab, a1: 0x6e42ddb3c0, a2: 0x6dd67, a3: -244, a4: -12, a5: 0xfd, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: e182132016cdfaf9 01c3687098d11c18 2189f36ab7abc090 074623e2252b78a6 2f368e50dba35aca 9ff0f61733bd545b}}
  run: |
    C.BSTART COND, 12
    setc.lt a5, a0
    div a0, a5, ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a3, a3
    div a1, a5, ->a0
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a2, a0
    div a0, a5, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a1, a4
    ldi [a6, 0], ->a1
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a1, a5
    div a5, a2, ->a1
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a2, a4
    ldi [a6, 0], ->a2
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a5, a4
    div a4, a2, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a3, a5
    ldi [a6, 0], ->a3
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a7, ->a5
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a4, a2
    div a4, a3, ->a0
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a3, a0
    div a4, a4, ->a1
    C.BSTOP
    C.BSTART COND, 12
    setc.geu a3, a1
    div a1, a1, ->a3
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a2, a5
    div a2, a5, ->a4
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    C.BSTOP
  expect: {tpc: 0x238, a0: 0, a1: 0, a2: 0xa6782b25e2234607, a3: 0, a4: -1, a5: 0xdaa66d2c7ddf753c, x3: 0xf327a39b405f7691}
- name: conditions 12
  given: {a0: 0xb07ae3173f1e06c3, a1: 0x8af2d029ff, a2: 0xb6c44, a3: 0x8e3, a4: 67, a5: 83, a6: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    c.movi 0, ->a3
    C.BSTOP
    C.BSTART COND, 12
    div a3, a5, ->a2
    setc.geu a3, a4
    C.BSTOP
    C.BSTART COND, 12
    mul a5, a2, ->a0
    setc.geu a0, a5
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a4, a4
    subw a1, a2, ->a1
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, a6, ->a5
    C.BSTOP
    C.BSTART COND, 12
    mul a3, a1, ->a0
    setc.geu a0, a3
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a5, a5
    subw a5, a2, ->a2
    C.BSTOP
    C.BSTART.STD FALL
    c.movi 0, ->a4
    C.BSTOP
    C.BSTART COND, 12
    setc.lt a4, a4
    subw a4, a4, ->a3
    C.BSTOP
    C.BSTART.STD FALL
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, a6, ->a5
    c.movi 0, ->a2
    C.BSTOP
    C.BSTART COND, 12
    div a5, a4, ->a1
    setc.geu a0, a1
    C.BSTOP
    C.BSTART COND, 12
    mul a3, a5, ->a2
    setc.geu a2, a0
    C.BSTOP
    C.BSTART.STD FALL
    c.movi 0, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, a6, ->a5
    C.BSTOP
  expect: {tpc: 0x1d8, a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xdaa66d2c7ddf7492, x3: 0x721aa667}
- name: tile transfers 1
  given:
    a0: 0xc77a083f58c31fc0
    a1: 0x980466b436
    a2: 0xa2d48
    a3: 0x826
    a4: -11
    a5: 118
    a6: 0x448
    a7: 16
    s0: 0x440
    s1: 8
    memory: {0x430: 7809b749c6033765 eeeb9be79e146213 2b4125ad6f714cc8 5f3d3eea61d0dba5 5df823ce920fe4cc d4f78ffc9ad86c10}
    tiles:
      N#1: U32 | 44 57 | 59 56
      N#2: U32 | 49 6 | 48 41
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT N#2, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT mask=1111, <last>, ->T<128B>
    (C.BSTOP; BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT T#1, mask=1111, <last>)*2
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1
    (B.IOT T#2, mask=1111, <last>; BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7)*2
    B.IOT T#1, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT M#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT T#2, mask=1111, <last>; C.BSTOP
  expect:
    memory: {0x440: 3100000006000000 3100000006000000 3000000029000000 2c00000039000000}
    tiles:
      T#1: U32 | 0xea3e3d5f 0xa5dbd061 | 0xfc8ff7d4 0x106cd89a
      T#2: U32 | 49 6 | 44 57
      U#1: U32 | 49 6 | 0xea3e3d5f 0xa5dbd061
      M#1: U32 | 49 6 | 48 41
- name: tile transfers 2
  given:
    a0: 0x754977fae52f2d8c
    a1: 0x2962c8260f
    a2: 0xfffffffffffd1d7e
    a3: 0xba8
    a4: 0xb3
    a5: 55
    a6: 0x438
    a7: 8
    s0: 16
    memory: {0x430: 37d86d634da154d2 e20b88a67f726f7c 0edb5682f3598fac 05cf626a3116f773 d00d64bbdfd3287e 71aa18c6f178323e}
    tiles:
      N#1: U32 | 11 58 | 22 27
      N#2: U32 | 26 35 | 14 17
  run: |
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#1, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT M#1, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT U#3, mask=1111, <last>
    (BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>)*2
    C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect:
    memory: {0x438: 1a00000023000000 05cf626a3116f773}
    tiles:
      T#1: U32 | 26 35 | 0x6a62cf05 0x73f71631
      U#1: U32 | 26 35 | 0x6a62cf05 0x73f71631
      U#2: U32 | 26 35 | 0x6a62cf05 0x73f71631
      U#3: U32 | 26 35 | 0x6a62cf05 0x73f71631
      U#4: U32 | 26 35 | 0x6a62cf05 0x73f71631
      U#5: U32 | 26 35 | 0x6a62cf05 0x73f71631
      U#6: U32 | 26 35 | 0x6a62cf05 0x73f71631
      M#1: U32 | 26 35 | 0x6a62cf05 0x73f71631
      M#2: U32 | 26 35 | 0x6a62cf05 0x73f71631
      M#3: U32 | 26 35 | 0x6a62cf05 0x73f71631
- name: tile transfers 3
  given:
    a0: 0xcdea79c1ce81d29c
    a1: 0x80d393f5db
    a2: 0x640ba
    a3: 0x73b
    a4: 29
    a5: 0xc9
    a6: 0x448
    a7: 16
    s0: 8
    s1: 0x840
    s2: 0x438
    s3: 0xc40
    s4: 27
    memory: {0x430: bf421f9d2a18fb8a e9bbc654eb98fc0f bd770690121bb1d7 5fd0beea094a084f 30a6f40e137d0469 9a22dab749832dcc}
    tiles:
      N#1: U32 | 5 59 | 22 39
      N#2: U32 | 13 47 | 16 24
  run: |
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#1, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT U#2, mask=1111, <last>; C.BSTOP
    MCOPY [s1, s2, s0]
    MCOPY [s3, a6, s4]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>
    MCOPY [s3, s2, s0]
    (BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s2, s0; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP)*2
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s2, s0; B.IOT U#3, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s2, s0; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s2, s0; B.IOT U#4, mask=1111, <last>; C.BSTOP
  expect:
    memory: {0x448: 050000003b000000, 0x458: 30a6f40e137d0469, 0x840: e9bbc654eb98fc0f, 0xc40: e9bbc654eb98fc0f 30a6f40e137d0469 30a6f40e137d0469}
    tiles:
      T#1: U32 | 5 59 | 0x0ef4a630 0x69047d13
      U#1: U32 | 5 59 | 22 39
      U#2: U32 | 5 59 | 0x0ef4a630 0x69047d13
      U#3: U32 | 5 59 | 0x0ef4a630 0x69047d13
      U#4: &tile1 U32 | 0x54c6bbe9 0x0ffc98eb | 0x900677bd 0xd7b11b12
      U#5: *tile1
      U#6: U32 | 5 59 | 0x0ef4a630 0x69047d13
- name: tile transfers 4
  given:
    a0: 0x51cb6ea0c2def8bd
    a1: 0x7059584e11
    a2: 0x8cbdc
    a3: 0x2f1
    a4: -17
    a5: 0x83
    a6: 0x438
    a7: 8
    s0: 0x448
    s1: 16
    memory: {0x430: 64da111d07fae275 5ccf0fe31bb14b72 ef7e5446a52e0983 12407cc1fe9771c2 5e9b1393df82ae1e ebc98aca4381570b}
    tiles:
      N#1: U32 | 4 44 | 53 25
      N#2: U32 | 37 10 | 6 7
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT N#2, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT U#3, mask=1111, <last>; C.BSTOP
    (BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT U#2, mask=1111, <last>)*2
    C.BSTOP
    C.BSTART.STD FALL
    sdi a3, [s0, 0]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    sdi a5, [s0, 0]
    sdi a0, [a6, 0]
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT U#4, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT U#2, mask=1111, <last>
    C.BSTART.STD FALL
    sdi a0, [a6, 0]
    C.BSTOP
  expect:
    memory: {0x438: bdf8dec2a06ecb51 250000000a000000 250000000a000000 0600000007000000}
    tiles:
      U#1: U32 | 0xe30fcf5c 0x724bb11b | 0x46547eef 0x83092ea5
      U#2: U32 | 0xe30fcf5c 0x724bb11b | 37 10
      U#3: U32 | 37 10 | 0xca8ac9eb 0x0b578143
      U#4: U32 | 753 0 | 6 7
- name: tile transfers 5
  given:
    a0: 0x8f7b6f32a76341bb
    a1: 0xffffffe14256798c
    a2: 0x680f2
    a3: 0x461
    a4: 0x9b
    a5: 10
    a6: 0x438
    a7: 0xc40
    s0: 8
    s1: 0x448
    s2: 0x840
    s3: 16
    s4: 0x430
    memory: {0x430: 7c0cf78d9f1ec5b6 0143ddfed4a0f21b 2e36ce10057191da a8ab860a9d5b750b 24d3805f9b28a7fc 6c3f3ec8f6b8ede9}
    tiles:
      N#1: U32 | 6 32 | 51 34
      N#2: U32 | 47 11 | 40 20
  run: |
    C.BSTART.STD FALL
    dma [a6], a7
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT N#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    dma [s1], s2
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, s3; B.IOT N#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT N#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s4, s0; B.IOT N#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT N#1, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s4, s3; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s4, s0; B.IOT N#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    dma [s1], a7
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s1, s3; B.IOT mask=1111, <last>, ->M<128B>
    C.BSTART.STD FALL
    dma [s4], s2
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s4, s3; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s4, s0; B.IOT mask=1111, <last>, ->T<128B>
  expect:
    memory: {0x430: 2f0000000b000000 2800000014000000 2800000014000000 3300000022000000, 0x458: 2800000014000000, 0x840: 2f0000000b000000 2800000014000000 2800000014000000 3300000022000000 24d3805f9b28a7fc 2800000014, 0xc40: 3300000022000000 24d3805f9b28a7fc 2800000014}
    tiles:
      T#1: U32 | 47 11 | 40 20
      M#1: U32 | 47 11 | 40 20
      M#2: U32 | 51 34 | 40 20
- name: tile transfers 6
  given:
    a0: 0x91219d2bad226d65
    a1: 0xb57a23ead
    a2: 0x8f3c3
    a3: 0x4f7
    a4: -16
    a5: 0xd4
    a6: 0xc40
    a7: 0x438
    s0: 8
    s1: 16
    s2: 0x840
    memory: {0x430: 44a9d6c50fdcf6e2 d713e8a0251228a2 2116c7901a98de6e 0d7a8ecff7954514 101ff32ec33c4d62 dfbcaa8633b9a5c6}
    tiles:
      N#1: U32 | 30 27 | 47 5
      N#2: U32 | 12 22 | 42 6
  run: |
    C.BSTART.STD FALL
    dma [a6], a7
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    dma [a6], a7
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    dma [s2], a7
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s0; B.IOT mask=1111, <last>, ->M<128B>
    C.BSTART.STD FALL
    dma [a6], a7
    dma [s2], a7
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT M#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    dma [a6], a7
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT U#2, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    memory: {0x438: (00)*40}
    tiles:
      T#1: U32 | 0 0 | 0 0
      T#2: U32 | 0 0 | 0 0
      U#1: U32 | 0 0 | 0 0
      U#2: U32 | 0 0 | 0 0
      M#1: U32 | 0 0 | 0 0
      M#2: U32 | 0 0 | 0 0
- name: tile transfers 7
  given:
    a0: 0xe3044a02d196d48f
    a1: 0xffffffe61de95a24
    a2: 0xb57b
    a3: 0x322
    a5: 0xe6
    a6: 0x438
    a7: 8
    s0: 0x440
    s1: 16
    s2: 0x9e3779b97f4a7c15
    memory: {0x430: 956867b76c0d7be5 57138a7ddfdb88a6 f7e65965ce2f8018 fa2470c41e9c7479 e21448c68e41f10e 3d3a5c28e94afc93}
    tiles:
      N#1: U32 | 33 15 | 2 19
      N#2: U32 | 46 57 | 52 43
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a1
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT T#1, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->U<128B>
    (BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT T#1, mask=1111, <last>; C.BSTOP)*2
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT T#1, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a1
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    ldi [a6, 0], ->a2
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>
  expect:
    a1: 0xa688dbdf7d8a1357
    a2: 0xa688dbdf7d8a1357
    a4: 0xa688dbdf7d8a1357
    a5: 0x9e3779b97f4a7cfb
    x3: 0xf39a939e789e3a05
    memory: {0x440: 57138a7ddfdb88a6 f7e65965ce2f8018 f7e65965ce2f8018}
    tiles:
      T#1: &tile2 U32 | 0x7d8a1357 0xa688dbdf | 0x6559e6f7 0x18802fce
      T#2: U32 (| 0x7d8a1357 0xa688dbdf)*2
      U#1: *tile2
      U#2: U32 (| 0x7d8a1357 0xa688dbdf)*2
- name: tile transfers 8
  given:
    a0: 0x6f8dde878670c505
    a1: 0x82383887a8
    a2: 0x99ac
    a3: 0xfffffffffffffe2b
    a4: 15
    a5: 0x93
    a6: 0x438
    a7: 8
    s0: 0x430
    s1: 16
    s2: 0xc40
    s3: 27
    s4: 0x840
    memory: {0x430: 0ec21aa8f44b1b3c b62abb9f148c5d57 54e1d909721778cd e6ae34be264f2495 68c5b2f5a67f4745 64b099eb4e8bf8a4}
    tiles:
      N#1: U32 | 29 21 | 15 19
      N#2: U32 | 54 57 | 40 3
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT M#1, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT M#1, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    MCOPY [a6, s2, s3]
    MCOPY [s0, s2, a7]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    (MCOPY [s0, s2, s3]; MCOPY [a6, s2, s3])*2
    MCOPY [a6, s4, a7]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT mask=1111, <last>, ->M<128B>
  expect: {memory: {0x430: (00)*35}, tiles: {T#1: U32 | 0x9fbb2ab6 0x575d8c14 | 15 19, M#1: U32 | 0x9fbb2ab6 0x575d8c14 | 0x09d9e154 0xcd781772, M#2: U32 | 0 0 | 0 0}}
- name: transfers 1
  given: {a0: 0x17c7556814c34f41, a1: 0x226ac3fa09, a2: 0xfffffffffffc4b5c, a3: 0xa0a, a4: 47, a5: 0xc9, a6: 0x448, a7: 0x430, s0: 0xc40, s1: 0x440, s2: 27, s3: 8, s4: 0x9e3779b97f4a7c15, s5: 0x840, memory: {0x430: 403510c1ecb4439a 9c53dd44908cd550 331963d04f81087c 72139ef22896a218 edeb3cde0ca89469 5422c2f5ffd9cb34}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    ldi [a7, 2], ->a2
    C.BSTOP
    MCOPY [s0, s1, s2]
    MSET [a6, a1, s3]
    MCOPY [s0, a7, s3]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a0
    ldi [a6, 0], ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s4, ->a5
    C.BSTOP
    MSET [s1, a0, s2]
    C.BSTART.STD FALL
    swapb [a7], a5, ->a3
    ldi [a6, 0], ->a4
    swapb [a7], a5, ->a1
    swapb [a7], a5, ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s4, ->a5
    C.BSTOP
    MSET [a7, a2, s2]
    MCOPY [s5, s1, s2]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a0
    C.BSTOP
    MSET [a7, a0, s3]
    C.BSTART.STD FALL
    swapb [s1], a2, ->a4
    ldi [a7, 2], ->a1
    ldi [a7, 0], ->a3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    C.BSTOP
    MSET [s1, a4, s2]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a4
    ldi [a6, 0], ->a2
    ldi [a6, 0], ->a4
    ldi [a6, 2], ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s4, ->a5
    C.BSTOP
  expect: {a0: 0xdededededededede, a1: 0x34cbd9fff5dedede, a2: 0xdededededededede, a3: 0xdededededededede, a4: 0xdededededededede, a5: 0x78dde6e5fd29f11d, x3: 0x75e4a091d93e73c, memory: {0x430: (de)*43, 0x840: dededededededede dedede4040404040 4040404040404040 404040, 0xc40: 403510c1ecb4439a 72139ef22896a218 edeb3cde0ca89469 5422c2}}
- name: transfers 2
  given: {a0: 0x73d86a1060c38616, a1: 0x48d926545d, a2: 0x63cd8, a3: 0xfffffffffffffd67, a4: -60, a5: 120, a6: 0x430, a7: 0x9e3779b97f4a7c15, s0: 0x840, s1: 27, s2: 0xc40, s3: 8, memory: {0x430: e9fbf40bddcac7b5 369150984b5a6563 4994d2bddf9ae635 93d441e218fde1b2 fca86d73979d9570 1b292f3cb3519910}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    ldi [a6, 2], ->a2
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    lbi [a6, 0], ->a1
    lbi [a6, 0], ->a4
    ldi [a6, 0], ->a3
    ldi [a6, 2], ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    (ldi [a6, 0], ->a2)*2
    ldi [a6, 2], ->a0
    ldi [a6, 0], ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a3
    ldi [a6, 2], ->a4
    dma [s0], a6
    C.BSTOP
    MCOPY [a6, s0, s1]
    MCOPY [a6, s2, s3]
    C.BSTART.STD FALL
    lbi [a6, 1], ->a0
    ldi [a6, 0], ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    lbi [a6, 0], ->a3
    lbi [a6, 0], ->a1
    ldi [a6, 2], ->a3
    dma [s0], a6
    lbi [a6, 1], ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0x35e69adfbdd29449, a5: 0x1715609f7c746ce1, x3: 0x502fc78cfcdaccb5, memory: {0x430: (00)*48}}
- name: transfers 3
  given:
    a0: 0xa60f432d831db541
    a1: 0x42d060432
    a2: 0x77735
    a3: 0x6bd
    a4: -14
    a5: 50
    a6: 0x440
    a7: 0x9e3779b97f4a7c15
    s0: 8
    s1: 16
    memory: {0x430: a15c2b1fc1a7cdd4 e0489e2159374c24 1d26626f0156e388 b784250b2ef73a83 babb420e4d754172 7cf3b254a9556da4}
    tiles:
      N#1: U32 | 17 46 | 31 54
      N#2: U32 | 15 37 | 30 32
  run: |
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    ldi [a6, 2], ->a2
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT N#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT N#2, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    lwi [a6, 0], ->a4
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    ldi [a6, 2], ->a3
    ldi [a6, 0], ->a2
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, a7, ->a5
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT U#1, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT T#1, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT M#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    lwi [a6, 0], ->a3
    ldi [a6, 2], ->a2
    ldi [a6, 0], ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, a7, ->a5
    ldi [a6, 0], ->a4
    (BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT M#1, mask=1111, <last>)*2
    C.BSTART.STD FALL
    lwi [a6, 0], ->a1
    C.BSTOP
  expect:
    a0: 0x200000001e
    a1: 15
    a2: 0x200000001e
    a3: 15
    a4: 0x250000000f
    a5: 0xdaa66d2c7ddf7471
    x3: 0xf6499766fb49c462
    memory: {0x440: 0f00000025000000 1e00000020000000 1e00000020000000}
    tiles:
      T#1: U32 | 15 37 | 30 32
      U#1: U32 | 15 37 | 30 32
      M#1: U32 | 15 37 | 30 32
- name: transfers 4
  given: {a0: 0xfcb1f13b0c5a7e17, a1: 0x910b218e0c, a2: 0x41ed7, a3: 0x2d7, a4: 43, a5: 0x8c, a6: 0x438, a7: 0xc40, s0: 0x840, s1: 0x9e3779b97f4a7c15, memory: {0x430: 89700eb6c759a092 a74895ca6703e725 6657f4cc610d4950 93b93b4d54b8103e 3a1d19ce4f6878c8 f09afbcbf5757ca3}}
  run: |
    C.BSTART.STD FALL
    dma [a6], a7
    (sdi a5, [s0, 0])*2
    sdi a5, [a7, 0]
    ldi [a6, 0], ->a4
    dma [s0], a6
    ldi [a6, 2], ->a2
    dma [s0], a6
    ldi [a6, 0], ->a1
    dma [a6], a7
    ldi [a6, 0], ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ldi [a6, 0], ->a3
    sdi a4, [a7, 0]
    dma [a6], s0
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a4
    dma [a6], s0
    ldi [a6, 2], ->a2
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ldi [a6, 0], ->a4
    ldi [a6, 2], ->a3
    ldi [a6, 0], ->a2
    dma [a6], s0
    dma [a7], a6
    ldi [a6, 2], ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0x8c, a2: 0x8c, a3: 0, a4: 0x8c, a5: 0xdaa66d2c7ddf74cb, x3: 0x25e70367ca954c7b, memory: {0x440: (00)*32, 0x840: 8c, 0xc40: a74895ca6703e725}}
- name: transfers 5
  given: {a0: 0x3ffee42c83d4bcb9, a1: 0x353ee3a657, a2: 0x1280, a3: 0xfffffffffffffd84, a4: 0x82, a5: 0xba, a6: 0xc40, a7: 0x430, s0: 27, s1: 0x9e3779b97f4a7c15, s2: 0x840, s3: 8, memory: {0x430: 788bd49bb1fc1c4c 7e6b822b7cb3c622 acd136f262392a92 109d75f6ba5a0387 762c3b988a37f373 f7fa01f1a75d02a3}}
  run: |
    MCOPY [a6, a7, s0]
    C.BSTART.STD FALL
    dma [a7], a6
    ldi [a7, 0], ->a0
    ldi [a7, 0], ->a2
    dma [a7], a6
    (ldi [a7, 2], ->a3)*2
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    C.BSTOP
    MCOPY [s2, a7, s0]
    C.BSTART.STD FALL
    hl.sdip a3, a5, [a7, 0]
    hl.sdip a5, a3, [a7, 0]
    C.BSTOP
    MCOPY [a6, a7, s0]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a0
    hl.sdip a0, a0, [a7, 0]
    ldi [a7, 0], ->a1
    hl.sdip a5, a1, [a7, 0]
    hl.sdip a1, a2, [a7, 0]
    C.BSTOP
    (MCOPY [s2, a7, s3])*2
    C.BSTART.STD FALL
    dma [a7], s2
    ldi [a7, 2], ->a4
    ldi [a7, 2], ->a2
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    dma [a7], a6
    C.BSTOP
    (MCOPY [a6, a7, s0])*2
  expect: {a0: 0x9e3779b97f4a7ccf, a1: 0x9e3779b97f4a7ccf, a2: 0x922a3962f236d1ac, a3: 0x922a3962f236d1ac, a4: 0x922a3962f236d1ac, a5: 0x3c6ef372fe94f8e4, x3: 0x8b2798ff0ce28592, memory: {0x430: cf7c4a7fb979379e 788bd49bb1fc1c4c, 0x840: cf7c4a7fb979379e 788bd49bb1fc1c4c acd136f262392a92 109d75f6ba5a0387 762c3b988a37f373 f7fa01f1a75d02a3, 0xc40: cf7c4a7fb979379e 788bd49bb1fc1c4c acd136f262392a92 109d75f6ba5a0387 762c3b988a37f373 f7fa01f1a75d02a3}}
- name: transfers 6
  given:
    a0: 0xa5e12669804b90bc
    a1: 0xffffffeedf1f94b4
    a2: 0x6a31a
    a3: 0xbfb
    a4: 76
    a5: 69
    a6: 0x430
    a7: 0x438
    s0: 0x448
    s1: 8
    s2: 16
    s3: 0x9e3779b97f4a7c15
    s4: 0x840
    memory: {0x430: cfea375228a9f594 d7bc1c6a90b50fcb 0d185d47b7600916 c3af26a83df04255 419f080592c57c57 546d36396cb68a1b}
    tiles:
      N#1: U32 | 13 44 | 26 57
      N#2: U32 | 47 6 | 49 20
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    ldi [a7, 2], ->a2
    ldi [a6, 2], ->a0
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    swi a1, [a6, 0]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s2; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s2; B.IOT mask=1111, <last>, ->T<128B>
    C.BSTART.STD FALL
    ldi [a6, 2], ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    swi a4, [a7, 0]
    ldi [a6, 0], ->a1
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s0, 0], ->a4
    swi a4, [a6, 0]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    MCOPY [a6, s4, s1]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s2; B.IOT mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    ldi [a7, 2], ->a3
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a7, 0], ->a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    swi a2, [a6, 0]
    C.BSTOP
  expect:
    a0: 0x160960b7475d180d
    a1: 0x94f5a928df1f94b4
    a2: 0xcb0fb5905237eacf
    a3: 0x5542f03da826afc3
    a4: 0x5542f03da826afc3
    a5: 0x3c6ef372fe94f86f
    x3: 0x20d69a090abda9b5
    memory: {0x434: 00000000cfea3752}
    tiles:
      T#1: &tile3 U32 | 0xa826afc3 0x5542f03d | 0x39366d54 0x1b8ab66c
      T#2: &tile4 U32 | 0xdf1f94b4 0x94f5a928 | 0x475d180d 0x160960b7
      T#3: &tile5 U32 | 0x5237eacf 0xcb0fb590 | 0x475d180d 0x160960b7
      U#1: *tile4
      U#2: &tile6 U32 | 0xa826afc3 0x5542f03d | 0x05089f41 0x577cc592
      U#3: *tile6
      U#4: *tile3
      M#1: *tile6
      M#2: U32 | 0x5237eacf 0x94f5a928 | 0x6a1cbcd7 0xcb0fb590
      M#3: U32 | 0x6a1cbcd7 0xcb0fb590 | 0xa826afc3 0x5542f03d
      M#4: *tile5
- name: transfers 7
  given:
    a0: 0x323b772a8db0e671
    a1: 0xffffffd049109ef2
    a2: 0xfffffffffffe70cf
    a3: 0xfffffffffffffd7e
    a4: -54
    a5: 53
    a6: 0x440
    a7: 0x430
    s0: 8
    s1: 0x9e3779b97f4a7c15
    s2: 16
    s3: 27
    memory: {0x430: 0ec8782001215d4f 7d363ea0821064e0 f82613aa0565c2a3 efbce3538e513bff 8c45e966e655c356 d44384a84e3c49cd}
    tiles:
      N#1: U32 | 4 32 | 37 29
      N#2: U32 | 47 35 | 51 28
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    ldi [a6, 2], ->a0
    ldi [a6, 2], ->a3
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s0; B.IOT N#2, mask=1111, <last>
    C.BSTART.STD FALL
    ld.add [a7], a3, ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ld.add [a6], a4, ->a0
    ldi [a6, 2], ->a3
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT N#2, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s2; B.IOT N#2, mask=1111, <last>
    MSET [a7, a4, s0]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    ldi [a7, 2], ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ldi [a6, 0], ->a1
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT N#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    ld.add [a6], a0, ->a3
    ldi [a7, 2], ->a3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ldi [a6, 2], ->a4
    C.BSTOP
    MSET [a6, a4, s3]
    MSET [a7, a3, s0]
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s0; B.IOT N#2, mask=1111, <last>
    C.BSTART.STD FALL
    ld.add [a7], a3, ->a3
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0x8c8c8c8c8c8c8c8c, a1: 0x8c8c8c8c8c8c8c8c, a2: 0x1c00000033, a3: 0x230000002f, a4: 0x56c355e666e9458c, a5: 0x78dde6e5fd29f089, x3: 0x6931e747d6b70976, memory: {0x430: ea45e9662c56c356 330000001c000000 (8c)*27}}
- name: transfers 8
  given: {a0: 0x38ac4db66f362e88, a1: 0x6a95fae0a9, a2: 0x931ca, a3: 0xfffffffffffffcab, a4: 0xb8, a5: 119, a6: 0x430, a7: 0x840, s0: 27, s1: 0x9e3779b97f4a7c15, s2: 0xc40, s3: 8, memory: {0x430: f8305d5521361ceb 53d6d8bea12d5cbc 10c73f540c8840cd 89bb2873049c9123 2e0ed3f320569f4e fe1dddaa03761b8c}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 2], ->a2
    dma [a6], a7
    C.BSTOP
    MCOPY [a6, a7, s0]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a1
    hl.ldip [a6, 0], ->a3, a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ldi [a6, 2], ->a1
    ldi [a6, 2], ->a4
    C.BSTOP
    MCOPY [a6, s2, s3]
    C.BSTART.STD FALL
    dma [a6], s2
    hl.ldip [a6, 0], ->a3, a2
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    C.BSTOP
    MCOPY [a6, a7, s0]
    C.BSTART.STD FALL
    dma [a6], s2
    ldi [a6, 2], ->a4
    ldi [a6, 0], ->a1
    ldi [a6, 2], ->a2
    dma [a6], s2
    ldi [a6, 0], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    ldi [a6, 2], ->a3
    dma [a6], s2
    ldi [a6, 0], ->a1
    hl.ldip [a6, 0], ->a4, a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    ldi [a6, 2], ->a4
    ldi [a6, 2], ->a1
    dma [a6], a7
    C.BSTOP
  expect: {a0: 0xeb1c3621555d30f8, a1: 0xcd40880c543fc710, a2: 0xbc5c2da1bed8d653, a3: 0xcd40880c543fc710, a4: 0xcd40880c543fc710, a5: 0x78dde6e5fd29f0cb, x3: 0x69654fe2351ae941, memory: {0x840: f8305d5521361ceb 53d6d8bea12d5cbc 10c73f540c8840cd 89bb2873049c9123 2e0ed3f320569f4e fe1dddaa03761b8c, 0xc40: f8305d5521361ceb 53d6d8bea12d5cbc 10c73f540c8840cd 89bb2873049c9123 2e0ed3f320569f4e fe1dddaa03761b8c}}
- name: transfers 9
  given:
    a0: 0x6a8982610be2acc8
    a1: 0x4a184c6650
    a2: 0x2282
    a3: 0x42d
    a4: 47
    a5: 123
    a6: 0x440
    a7: 16
    s0: 0x430
    s1: 0x9e3779b97f4a7c15
    s2: 8
    memory: {0x430: 5140ef95c3fc4648 2a856fce50445af8 72fa83c6ae0974b0 3feb82c18ac5107a 43ee57d46511bb54 f13daf0752b3b218}
    tiles:
      N#1: U32 | 23 57 | 6 47
      N#2: U32 | 33 13 | 26 55
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT M#1, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [a6, 2], ->a2
    ldi [a6, 2], ->a0
    ldi [s0, 2], ->a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ldi [s0, 0], ->a1
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT U#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 2], ->a4
    ldi [a6, 0], ->a2
    ldi [s0, 0], ->a1
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s1, ->a5
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT N#2, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT U#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s0, 0], ->a2
    ldi [a6, 2], ->a4
    ldi [s0, 2], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    ldi [s0, 2], ->a2
    ldi [a6, 2], ->a4
    ldi [a6, 2], ->a0
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT N#2, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s2; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT M#1, mask=1111, <last>
  expect:
    a0: 0x54bb1165d457ee43
    a1: 0xb07409aec683fa72
    a2: 0xb07409aec683fa72
    a3: 0xb07409aec683fa72
    a4: 0x54bb1165d457ee43
    a5: 0xdaa66d2c7ddf74ba
    x3: 0x9e4c7ef6797a058a
    memory: {0x440: 210000000d000000 1a00000037000000}
    tiles:
      U#1: U32 | 0x95ef4051 0x4846fcc3 | 0xc683fa72 0xb07409ae
      U#2: U32 | 0x95ef4051 0x4846fcc3 | 0xce6f852a 0xf85a4450
      M#1: U32 | 0xc683fa72 0xb07409ae | 0xd457ee43 0x54bb1165
- name: transfers 10
  given: {a0: 0x840442412cf76b25, a1: 0xffffffd685ed783f, a2: 0xae2ff, a3: 0xfffffffffffffe17, a4: 46, a5: 0xa6, a6: 0xc40, a7: 0x448, s0: 8, s1: 0x840, s2: 27, s3: 0x9e3779b97f4a7c15, memory: {0x430: 97698cf98221512b 6e9053a78e295ea4 30404b6ab547d7db bbb2dc79941e848b 1f3d277554233b9b 6017e1633a012ee5}}
  run: |
    MCOPY [a6, a7, s0]
    C.BSTART.STD FALL
    lw.xor [a7], a1, ->a4
    ldi [a7, 0], ->a2
    C.BSTOP
    MCOPY [s1, a7, s2]
    C.BSTART.STD FALL
    ldi [a7, 2], ->a0
    C.BSTOP
    MCOPY [a6, a7, s2]
    C.BSTART.STD FALL
    ldi [a7, 2], ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    C.BSTOP
    MCOPY [s1, a7, s2]
    C.BSTART.STD FALL
    lw.xor [a7], a0, ->a0
    ldi [a7, 2], ->a2
    ldi [a7, 2], ->a4
    ldi [a7, 2], ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    ldi [a7, 2], ->a3
    ldi [a7, 0], ->a4
    C.BSTOP
    MCOPY [a6, a7, s2]
    MCOPY [s1, a7, s2]
    C.BSTART.STD FALL
    lw.xor [a7], a1, ->a3
    ldi [a7, 2], ->a2
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    lw.xor [a7], a1, ->a2
    dma [s1], a7
    lw.xor [a7], a3, ->a0
    ldi [a7, 2], ->a2
    ldi [a7, 0], ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    C.BSTOP
    MCOPY [s1, a7, s0]
  expect: {a0: 0xffffffff9fd0dde4, a1: 0x8b841e9400000000, a2: 0xe52e013a63e11760, a3: 0xffffffff9fd0dde4, a4: 0x8b841e949fd0dde4, a5: 0x78dde6e5fd29f0fa, x3: 0xe6ce64560cda850f, memory: {0x448: 00000000, 0x844: 941e848b1f3d2775 54233b9b6017e163 3a012ee5, 0xc40: e4ddd09f941e848b 1f3d277554233b9b 6017e1633a012ee5}}
- name: transfers 11
  given: {a0: 0x761c281a0138aed3, a1: 0x73ef359945, a2: 0x38864, a3: 0xb6b, a4: 89, a5: 33, a6: 0x840, a7: 0xc40, s0: 0x438, s1: 8, s2: 0x440, s3: 0x9e3779b97f4a7c15, s4: 27, memory: {0x430: 9d4088f541292105 e9f4d40ceb39ee25 e1e5bb2c088ecc52 ceba04ef74f6c489 dc771619dfa56e9a 131b820d78bc4fc5}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a1
    ldi [a7, 0], ->a0
    C.BSTOP
    MCOPY [s0, a7, s1]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a3
    ldi [s2, 0], ->a2
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s3, ->a5
    C.BSTOP
    MCOPY [s0, a6, s4]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a3
    C.BSTOP
    MCOPY [s2, a7, s1]
    C.BSTART.STD FALL
    ldi [s2, 0], ->a4
    ldi [s0, 2], ->a0
    ldi [s2, 2], ->a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    ldi [s2, 0], ->a3
    ldi [s2, 2], ->a2
    C.BSTOP
    MSET [s0, a5, s4]
    C.BSTART.STD FALL
    ldi [s2, 2], ->a1
    C.BSTOP
    MSET [s0, a1, s4]
    C.BSTART.STD FALL
    ldi [s0, 2], ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    C.BSTOP
    MCOPY [s2, a7, s1]
    C.BSTART.STD FALL
    ldi [s2, 2], ->a2
    C.BSTOP
    MSET [s0, a1, s4]
    C.BSTART.STD FALL
    ldi [s2, 2], ->a1
    ldi [s2, 0], ->a4
    C.BSTOP
    MCOPY [s2, a6, s4]
    C.BSTART.STD FALL
    ldi [s0, 0], ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    C.BSTOP
  expect: {a0: 0x4b4b4b4b4b4b4b4b, a1: 0x9a6ea5df194b4b4b, a2: 0x9a6ea5df194b4b4b, a3: 0, a4: 0x4b4b4b4b4b4b4b4b, a5: 0x78dde6e5fd29f075, x3: 0xed8c61fa41345e58, memory: {0x438: 4b4b4b4b4b4b4b4b (00)*27}}
- name: transfers 12
  given: {a0: 0x7c6b817c80b4b868, a1: 0x28c7bc6916, a2: 0xf68e, a3: 0x815, a4: 100, a5: 45, a6: 0x430, a7: 0x840, s0: 0x448, s1: 0x9e3779b97f4a7c15, s2: 0xc40, memory: {0x430: af02e00f367f9bf8 b7cff30b0e4f400c dab5f568ee20d867 c8c45fdb4aec112f ba2a1ec63eb0b47d 7ce44eb1d34c103f}}
  run: |
    C.BSTART.STD FALL
    dma [a6], a7
    ldi [s0, 2], ->a0
    sbi a3, [s0, 1]
    sbi a0, [a6, 0]
    ldi [a6, 0], ->a2
    ldi [s0, 2], ->a1
    ldi [a6, 0], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    dma [a6], s2
    dma [a7], s0
    ldi [a6, 0], ->a1
    sbi a1, [a6, 1]
    ldi [s0, 2], ->a3
    sbi a3, [s0, 1]
    ldi [a6, 0], ->a2
    dma [s2], a6
    sbi a2, [a6, 1]
    ldi [s0, 2], ->a4
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ldi [s0, 2], ->a1
    ldi [a6, 0], ->a4
    ldi [a6, 2], ->a2
    ldi [s0, 2], ->a3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s1, ->a5
    sbi a4, [a6, 0]
    sbi a3, [s0, 0]
    sbi a0, [s0, 0]
    C.BSTOP
  expect: {a0: 0x3f104cd3b14ee47c, a1: 0x3f104cd3b14ee47c, a2: 0x67d820ee68f5b5da, a3: 0x3f104cd3b14ee47c, a4: 0xf89b7f360fe07c7c, a5: 0xdaa66d2c7ddf746c, x3: 0xe60b3e0d97d6e28c, memory: {0x430: 7c7c, 0x448: 7c15, 0x470: 7ce44eb1d34c103f, 0x840: af02e00f367f9bf8 b7cff30b0e4f400c dab5f568ee20d867 c8c45fdb4aec112f ba2a1ec63eb0b47d 7ce44eb1d34c103f, 0xc40: 7c02e00f367f9bf8 b7cff30b0e4f400c dab5f568ee20d867 c8155fdb4aec112f ba2a1ec63eb0b47d 7ce44eb1d34c103f}}
- name: transfers 13
  given: {a0: 0x7ca6948a9e7911cf, a1: 0x4ec3498a4b, a2: 0x5ce04, a3: 0xa04, a4: 36, a5: 0xc4, a6: 0x430, a7: 8, s0: 0x438, s1: 0xc40, s2: 0x9e3779b97f4a7c15, s3: 0x840, s4: 27, memory: {0x430: e932ba0ec20493ab d1fb0ad27d9bdf55 b4a594a3063584b7 1e8fd773fe1153d0 2dd33e77755bc708 ec2b6e12077bf2da}}
  run: |
    MSET [a6, a0, a7]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    ldi [s0, 2], ->a1
    ldi [s0, 2], ->a2
    C.BSTOP
    MCOPY [s1, s0, a7]
    C.BSTART.STD FALL
    ldi [s0, 2], ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    ldi [a6, 0], ->a0
    ldi [s0, 2], ->a3
    ldi [s0, 2], ->a2
    ldi [a6, 0], ->a0
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    ldi [s0, 0], ->a0
    C.BSTOP
    MCOPY [s3, s0, a7]
    C.BSTART.STD FALL
    lhui [s0, 1], ->a1
    C.BSTOP
    MCOPY [s3, s0, a7]
    MSET [a6, a4, a7]
    C.BSTART.STD FALL
    lhui [s0, 1], ->a2
    lhui [s0, 0], ->a3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    C.BSTOP
    MSET [a6, a5, a7]
    C.BSTART.STD FALL
    lhui [s0, 0], ->a4
    C.BSTOP
    MSET [a6, a5, a7]
    C.BSTART.STD FALL
    lhui [a6, 0], ->a0
    C.BSTOP
    MCOPY [s3, s0, s4]
    C.BSTART.STD FALL
    ldi [s0, 0], ->a1
    C.BSTOP
    MSET [s0, a1, a7]
  expect: {a0: 0x303, a1: 0x55df9b7dd20afbd1, a2: 0xd20a, a3: 0xfbd1, a4: 0xfbd1, a5: 0xdaa66d2c7ddf7503, x3: 0xeed2fa4c88a7dccf, memory: {0x430: 0303030303030303 d1d1d1d1d1d1d1d1, 0x840: d1fb0ad27d9bdf55 b4a594a3063584b7 1e8fd773fe1153d0 2dd33e, 0xc40: d1fb0ad27d9bdf55}}
- name: transfers 14
  given:
    a0: 0x14a09ddc2af0db8a
    a1: 0xbe5e1468ef
    a2: 0x19423
    a3: 0x82e
    a4: 97
    a5: 0xca
    a6: 0x438
    a7: 16
    s0: 0x448
    s1: 0x9e3779b97f4a7c15
    s2: 8
    memory: {0x430: 73e72a29a750c6cf f9f85de69e9b4e74 68b38f6bb1ef0f61 430dbc37dda03d4f 5abe7fa672f56e0b 59847016e0152be4}
    tiles:
      N#1: U32 | 9 35 | 28 24
      N#2: U32 | 16 5 | 18 15
  run: |
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a3
    ldi [s0, 2], ->a2
    ldi [a6, 0], ->a4
    ldi [s0, 2], ->a1
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ldi [s0, 0], ->a1
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>
    C.BSTART.STD FALL
    ldi [s0, 2], ->a4
    ldi [a6, 2], ->a3
    ldi [s0, 1], ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT T#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 1], ->a0
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT N#1, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [s0, 0], ->a4
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s2; B.IOT N#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a3
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s2; B.IOT N#1, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [s0, 0], ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ldi [s0, 0], ->a4
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s2; B.IOT N#1, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->T<128B>
    C.BSTART.STD FALL
    ldi [a6, 2], ->a1
    ldi [s0, 2], ->a0
    ldi [s0, 0], ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect:
    a0: 0x2300000009
    a1: 0x2300000009
    a2: 0xe42b15e016708459
    a3: 0x2300000009
    a4: 0x2300000009
    a5: 0x78dde6e5fd29f11e
    x3: 0xb7f03872e9d14c01
    memory: {0x438: (0900000023000000 1c00000018000000)*2 1c00000018000000}
    tiles:
      T#1: U32 | 9 35 | 28 24
      T#2: U32 | 9 35 | 28 24
- name: transfers 15
  given: {a0: 0xbb5afb3f5d576934, a1: 0xb9e3fcc5cd, a2: 0xcf60, a3: 0x5ce, a4: 0x93, a5: 11, a6: 0x430, a7: 0x9e3779b97f4a7c15, s0: 0xc40, s1: 8, s2: 0x840, memory: {0x430: 0ebf40d2da690930 5d89d11606f29802 d5440496ce3d2056 2d294b48c46c1d2b bbe8a1fa8c2a7bc3 60df3ea058f6e1f8}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 2], ->a3
    ldi [a6, 0], ->a4
    ldi [a6, 0], ->a2
    ldi [a6, 2], ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    C.BSTOP
    MCOPY [s0, a6, s1]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    ldi [a6, 2], ->a3
    ldi [a6, 2], ->a2
    ldi [a6, 0], ->a1
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, a7, ->a5
    ldi [a6, 2], ->a3
    ldi [a6, 2], ->a4
    C.BSTOP
    MCOPY [s2, a6, s1]
    C.BSTART.STD FALL
    prfi.u [a6, 0]
    ldi [a6, 0], ->a4
    C.BSTOP
    MCOPY [a6, s2, s1]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    ldi [a6, 2], ->a4
    C.BSTOP
    MCOPY [a6, s0, s1]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    (prfi.u [a6, 0])*2
    ldi [a6, 2], ->a3
    C.BSTOP
    MCOPY [a6, s0, s1]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, a7, ->a5
    C.BSTOP
  expect: {a0: 0x56203dce960444d5, a1: 0x300969dad240bf0e, a2: 0x300969dad240bf0e, a3: 0x56203dce960444d5, a4: 0x56203dce960444d5, a5: 0x78dde6e5fd29f05f, x3: 0x143d3706fe7600a, memory: {0x840: 0ebf40d2da690930, 0xc40: 0ebf40d2da690930}}
- name: transfers 16
  given:
    a0: 0xa74d60b2a756b13d
    a1: 0x62caa19369
    a2: 0xfffffffffffe8e1b
    a3: 0x202
    a4: -46
    a5: 58
    a6: 0x430
    a7: 0x448
    s0: 16
    s1: 0x438
    s2: 0x9e3779b97f4a7c15
    s3: 8
    s4: 0xc40
    memory: {0x430: 37359907f4848b26 c3614bbe05080aaf 3277565f510f7679 fd30f27290b84571 18df1a88a2ce3f6d 5c6afc6cbd0b7f5e}
    tiles:
      N#1: U32 | 12 45 | 31 41
      N#2: U32 | 36 47 | 16 34
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    ldi [a7, 2], ->a1
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s0; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a7, 2], ->a2
    shi a2, [a6, 0]
    ldi [s1, 2], ->a4
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s3; B.IOT mask=1111, <last>, ->M<128B>
    C.BSTART.STD FALL
    dma [s4], a6
    shi a4, [a7, 0]
    ldi [a6, 0], ->a4
    ldi [a7, 2], ->a0
    shi a5, [a7, 0]
    ldi [s1, 0], ->a2
    ldi [a6, 0], ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    dma [s4], s1
    shi a5, [a7, 0]
    ldi [a7, 0], ->a3
    ldi [s1, 2], ->a0
    ldi [a6, 0], ->a1
    ldi [s1, 0], ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    shi a4, [s1, 1]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s1, 2], ->a2
    C.BSTOP
  expect:
    a0: 0xf864
    a1: 0
    a2: 0xf864
    a3: 0xf864
    a4: 0
    a5: 0xdaa66d2c7ddf7479
    x3: 0x2e43d00b4cecf67d
    memory: {0x430: (00)*24 64f8000000000000 0000000000000000 0000000000000000}
    tiles:
      U#1: U32 | 0x72f230fd 0x7145b890 | 0x6cfc6a5c 0x5e7f0bbd
      U#2: U32 | 0 0 | 0 0
      U#3: U32 | 0 0 | 0 0
      M#1: U32 | 0x72f230fd 0x7145b890 | 0x881adf18 0x6d3fcea2
- name: transfers 17
  given:
    a0: 0xefc1c795816559e0
    a1: 0xfffffffe450d1222
    a2: 0x1c298
    a3: 100
    a4: 0x8e
    a5: 54
    a6: 0x448
    a7: 27
    s0: 0x9e3779b97f4a7c15
    s1: 16
    s2: 8
    memory: {0x430: ee4e1c7452ab4415 1a5731a1edead3e2 a42c145d62920fe8 66450b8a6c97d7f7 643784536a09cf02 fba8b1493523fe36}
    tiles:
      N#1: U32 | 19 41 | 26 23
      N#2: U32 | 26 48 | 45 36
  run: |
    C.BSTART.STD FALL
    div a0, a3, ->a1
    div a2, a3, ->a0
    C.BSTOP
    MSET [a6, a2, a7]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    div a4, a1, ->a4
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a6, 2], ->a2
    ldi [a6, 2], ->a1
    ldi [a6, 2], ->a3
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT N#1, mask=1111, <last>
    C.BSTART.STD FALL
    div a5, a3, ->a4
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a0
    ldi [a6, 2], ->a1
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT N#1, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [a6, 2], ->a2
    ldi [a6, 0], ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    div a3, a4, ->a2
    ldi [a6, 0], ->a0
    ldi [a6, 2], ->a1
    ldi [a6, 2], ->a4
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    div a0, a3, ->a4
    ldi [a6, 2], ->a2
    C.BSTOP
    MSET [a6, a1, s2]
    MSET [a6, a3, a7]
    MSET [a6, a2, a7]
  expect: {a0: 0x2900000013, a1: 0x170000001a, a2: 0x170000001a, a3: 0x9898989898989898, a4: 0, a5: 0x78dde6e5fd29f08a, x3: 0x6238ce2e11cbda96, memory: {0x448: (1a)*27}}
- name: transfers 18
  given: {a0: 0xf0d399cb2652aab2, a1: 0x5873f1ccc8, a2: 0xffffffffffffaea0, a3: 0x2b6, a4: 98, a5: 49, a6: 0x448, a7: 27, s0: 0xc40, s1: 0x840, s2: 0x9e3779b97f4a7c15, s3: 8, memory: {0x430: e820d88df17fe9cb 407743ed3eb95e19 99fe210e9282faaa c8f361a3c3d5d1c9 0654157cf29134ff 1d29ee6e18eac073}}
  run: |
    MSET [a6, a5, a7]
    C.BSTART.STD FALL
    sdi zero, [a6, 0]
    ldi [a6, 0], ->a3
    C.BSTOP
    MSET [a6, a3, a7]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a1
    ldi [a6, 0], ->a0
    dma [a6], s0
    dma [a6], s0
    (sdi zero, [a6, 0])*3
    dma [a6], s1
    dma [a6], s0
    C.BSTOP
    MSET [a6, a4, a7]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    ldi [a6, 0], ->a4
    sdi zero, [a6, 0]
    ldi [a6, 2], ->a1
    sdi zero, [a6, 0]
    C.BSTOP
    MSET [a6, a5, a7]
    MSET [a6, a0, s3]
    C.BSTART.STD FALL
    sdi zero, [a6, 0]
    dma [a6], s1
    C.BSTOP
    MSET [a6, a1, s3]
  expect: {a0: 0, a1: 0x6262626262626262, a2: 0x6262626262626262, a3: 0, a4: 0x6262626262626262, a5: 0x9e3779b97f4a7c46, x3: 0x6262626262626262, memory: {0x448: 6262626262626262 4646464646464646 4646464646464646 464646, 0x848: 4646464646464646 4646464646464646 464646}}
- name: transfers 19
  given: {a0: 0xa74cb0e4c7d1a54, a1: 0xb4c873600e, a2: 0xf1cd, a3: 0x848, a4: 0x84, a5: 93, a6: 0x440, a7: 0x840, s0: 0x448, s1: 0x9e3779b97f4a7c15, s2: 0xc40, memory: {0x430: b62ea81b6e43c249 0f2cf02542d18b74 d698a286b07c44cd 22b15b703f8d3c10 a43d6c1d6711f6ae 168f4a568c53ce94}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a3
    dma [a7], a6
    dma [a7], a6
    ldi [a6, 2], ->a0
    dma [a7], a6
    ldi [a6, 0], ->t
    casd [s0], t#1, a0, ->a2
    dma [a7], a6
    ldi [s0, 0], ->t
    casd [s0], t#1, a3, ->a1
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ldi [a6, 0], ->a2
    dma [s0], a7
    ldi [a6, 2], ->a0
    dma [s2], a6
    dma [a7], s0
    dma [a6], s2
    dma [s0], s2
    dma [s0], s2
    ldi [a6, 2], ->a4
    dma [a6], a7
    ldi [a6, 0], ->a1
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    ldi [a6, 0], ->a4
    dma [a6], s2
    ldi [s0, 2], ->a1
    ldi [a6, 0], ->a2
    ldi [s0, 0], ->t
    casd [a6], t#1, a2, ->a0
    add x3, a4, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0xcd447cb086a298d6, a4: 0, a5: 0xdaa66d2c7ddf749c, x3: 0xcd447cb086a298d6, t: [0xcd447cb086a298d6, 0, 0], memory: {0x440: 0000000000000000 d698a286b07c44cd 0000000000000000 0000000000000000, 0x848: d698a286b07c44cd, 0xc48: d698a286b07c44cd}}
- name: transfers 20
  given:
    a0: 0x573526944f9203b5
    a1: 0xb3b0b9cdbe
    a2: 0xfffffffffffec8eb
    a3: -97
    a4: -62
    a5: 0xcf
    a6: 0xc40
    a7: 0x440
    s0: 27
    s1: 16
    s2: 0x9e3779b97f4a7c15
    s3: 8
    s4: 0x840
    memory: {0x430: cb207cd372d0382d 3ab349c8e0a28bdd 27f49c4d5234bb93 43d9abdcf3a31115 78e305bde8991cea 81428377e93780f0}
    tiles:
      N#1: U32 | 43 27 | 44 36
      N#2: U32 | 21 49 | 50 9
  run: |
    MCOPY [a6, a7, s0]
    C.BSTART.STD FALL
    ldi [a7, 2], ->a3
    lw.xor [a7], a0, ->a1
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT N#2, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [a7, 0], ->a4
    ldi [a7, 2], ->a2
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s2, ->a5
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s3; B.IOT N#1, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [a7, 0], ->a3
    ldi [a7, 2], ->a0
    lw.xor [a7], a5, ->a3
    C.BSTOP
    (MCOPY [s4, a7, s0])*2
    C.BSTART.STD FALL
    ldi [a7, 0], ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    C.BSTOP
    MCOPY [a6, a7, s3]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a4
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT N#2, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [a7, 0], ->a2
    ldi [a7, 2], ->a0
    ldi [a7, 0], ->a1
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    ldi [a7, 2], ->a0
    ldi [a7, 0], ->a4
    lw.xor [a7], a4, ->a3
    C.BSTOP
    MCOPY [a6, a7, s3]
    C.BSTART.STD FALL
    ldi [a7, 2], ->a1
    add x3, a0, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    C.BSTOP
  expect: {a0: 0x900000032, a1: 0x900000032, a2: 0x3100000015, a3: 21, a4: 0x3100000015, a5: 0x78dde6e5fd29f123, x3: 0xea1c9b110937d2cb, memory: {0x440: 0000000031000000 2c00000024000000 3200000009000000, 0x840: cf7c4a7f1b000000 2c00000024000000 3200000009000000 814283, 0xc44: 3100000043d9abdc f3a3111578e305bd e8991cea814283}}
- name: transfers 21
  given:
    a0: 0x98ff5376aec9a4b7
    a1: 0x42632a224c
    a2: 0xb026
    a3: 0x2b2
    a4: 0x8e
    a5: 0xf9
    a6: 0x430
    a7: 0x840
    s0: 8
    s1: 27
    s2: 0xc40
    s3: 0x9e3779b97f4a7c15
    s4: 16
    memory: {0x430: b598f16bf001cbce 9772148cba47b83c d03fcfbec9f80cbb 6992a5e59689496a 6888f28f2a294f46 811976c815ab9c37}
    tiles:
      N#1: U32 | 52 34 | 47 58
      N#2: U32 | 39 25 | 55 31
  run: |
    MCOPY [a6, a7, s0]
    (MCOPY [a6, a7, s1])*2
    C.BSTART.STD FALL
    ldi [a6, 2], ->a2
    ldi [a6, 0], ->a1
    sdi a5, [a6, 0]
    C.BSTOP
    MCOPY [a6, s2, s1]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    sdi a2, [a6, 1]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    ldi [a6, 2], ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    sdi a3, [a6, 1]
    sdi a1, [a6, 0]
    sdi a0, [a6, 1]
    sdi a1, [a6, 0]
    ldi [a6, 2], ->a0
    sdi a5, [a6, 1]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s4; B.IOT mask=1111, <last>, ->T<128B>
    MCOPY [a6, a7, s1]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a1
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    MCOPY [a6, a7, s0]
  expect:
    a0: 0
    a1: 0
    a2: 0
    a3: 0
    a5: 0x9e3779b97f4a7d0e
    memory: {0x430: (00)*27}
    tiles:
      T#1: U32 | 0 0 | 0 0
      T#2: U32 | 0 0 | 0 0
      T#3: U32 | 0 0 | 0 0
      T#4: U32 | 0 0 | 0 0
      U#1: U32 | 0 0 | 0 0
- name: transfers 22
  given:
    a0: 0x607ba8419835a21a
    a1: 0xaea679b48a
    a2: 0xfffffffffffe2621
    a3: 0x889
    a4: 49
    a5: 0xdf
    a6: 0x438
    a7: 16
    s0: 0x448
    s1: 0x9e3779b97f4a7c15
    s2: 0x840
    s3: 8
    memory: {0x430: 4b4038fa9368f1e5 5b1b631553d5acb6 ec6bb0b7d898a754 9d04853aef5a7ac7 1f9eed7df41436f6 69499959b1426a0c}
    tiles:
      N#1: U32 | 43 39 | 10 45
      N#2: U32 | 46 35 | 52 43
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a3
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 2], ->a2
    prfi.u [a6, 0]
    ldi [s0, 0], ->a4
    ldi [s0, 0], ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    C.BSTOP
    MCOPY [s0, s2, s3]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a3
    prfi.u [s0, 0]
    ldi [s0, 0], ->a1
    ldi [s0, 2], ->a2
    ldi [a6, 2], ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s1, ->a5
    prfi.u [s0, 0]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT mask=1111, <last>, ->M<128B>
    C.BSTART.STD FALL
    prfi.u [s0, 0]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    prfi.u [s0, 0]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    prfi.u [a6, 0]
    C.BSTOP
    MCOPY [s0, s2, s3]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0
    a1: 0
    a2: 0xc6a42b159994969
    a3: 0
    a4: 0xb6acd55315631b5b
    a5: 0x3c6ef372fe94f909
    x3: 0x198628d21e8b729b
    memory: {0x448: 0000000000000000}
    tiles:
      T#1: U32 | 0 0 | 0x59994969 0x0c6a42b1
      T#2: &tile7 U32 | 0x15631b5b 0xb6acd553 | 0xb7b06bec 0x54a798d8
      U#1: &tile8 U32 | 0x15631b5b 0xb6acd553 | 0x3a85049d 0xc77a5aef
      U#2: U32 | 0x15631b5b 0xb6acd553 | 0 0
      M#1: *tile8
      M#2: *tile7
      M#3: *tile7
- name: transfers 23
  given: {a0: 0x90310cef148c41ff, a1: 0x21900e815b, a2: 0xfffffffffffc41b1, a3: 0x21b, a4: -4, a5: 44, a6: 0x440, a7: 0x448, s0: 0x840, s1: 0x438, s2: 0x9e3779b97f4a7c15, s3: 0xc40, memory: {0x430: 5798831585fd9dc2 07b5a1d17d4e7f55 470c14a875fcc31a 281284181f4ddde9 218beaeb08d296fb 19436354cee22259}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    hl.ldip [a7, 0], ->a2, a1
    dma [a7], s0
    dma [s0], a6
    hl.ldip [s1, 0], ->a4, a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    ldi [a7, 0], ->a4
    ldi [a7, 2], ->a2
    hl.ldip [a7, 0], ->a0, a3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    dma [s1], s0
    dma [s3], s1
    ldi [a6, 2], ->a0
    dma [s3], s1
    ldi [a7, 0], ->a3
    ldi [a7, 0], ->a2
    ldi [a6, 2], ->a4
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    ldi [s1, 0], ->a3
    ldi [s1, 0], ->a4
    ldi [s1, 0], ->a0
    hl.ldip [a6, 0], ->a2, a1
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s2, ->a5
    hl.ldip [a6, 0], ->a4, a3
    ldi [s1, 2], ->a1
    (dma [s3], s1)*3
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x78dde6e5fd29f080, x3: 0x8fe53e1ac2e0ca1a, memory: {0x438: (00)*40, 0x840: 07b5a1d17d4e7f55 281284181f4ddde9 218beaeb08d296fb 19436354cee22259}}
- name: transfers 24
  given:
    a0: 0xa66990dc6e18f372
    a1: 0x8ecfc3fc73
    a2: 0x59b3
    a3: 0xfffffffffffffde3
    a4: 38
    a5: 29
    a6: 0x430
    a7: 0x438
    s0: 0x9e3779b97f4a7c15
    s1: 8
    s2: 27
    memory: {0x430: 9348ec07ce7cabc3 451d32a0e253f374 c403f779d68ffb50 229c3b14983082b9 85f69a365b4c0c4d bc7b3cfd68a18101}
    tiles:
      N#1: U32 | 21 17 | 11 25
      N#2: U32 | 33 17 | 2 39
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a2
    ldi [a7, 0], ->a1
    ldi [a6, 0], ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a4
    C.BSTOP
    MSET [a7, a4, s1]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a3
    ldi [a6, 2], ->a1
    ldi [a7, 2], ->a0
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 2], ->a1
    C.BSTOP
    MSET [a6, a3, s2]
    C.BSTART.STD FALL
    swapb [a6], a2, ->a3
    ldi [a7, 0], ->a2
    ldi [a7, 2], ->a0
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 0], ->a1
    swapb [a6], a1, ->a4
    swapb [a6], a0, ->a3
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT N#2, mask=1111, <last>
    C.BSTART.STD FALL
    swapb [a6], a1, ->a0
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    swapb [a7], a4, ->a0
    ldi [a7, 2], ->a1
    swapb [a7], a4, ->a3
    ldi [a6, 2], ->a4
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    swapb [a6], a1, ->a4
    C.BSTOP
  expect: {a0: 33, a1: 0xb982309814939393, a2: 0x9393939393939393, a3: 0x93, a4: 0x93, a5: 0x1715609f7c746c86, x3: 0xcd9b371abeec81c, memory: {0x431: 9393939393939393 0000001100000002 0000002700000093 9393}}
- name: transfers 25
  given: {a0: 0xfa66e8bf4e8eaa1b, a1: 0x25327b31e7, a2: 0xffffffffffffa568, a3: 0x58c, a4: -55, a5: 0xed, a6: 0xc40, a7: 0x448, s0: 8, s1: 0x840, s2: 0x430, s3: 0x9e3779b97f4a7c15, s4: 27, memory: {0x430: 378353f6fc5b0824 26d4905558bf2f66 3c41c91e5dc793cb 1f27f4a407be4305 f30228ccce565f33 f0b7f52291e12d87}}
  run: |
    C.BSTART.STD FALL
    dma [a6], a7
    hl.sdip a0, a4, [a7, 0]
    ldi [a7, 0], ->a2
    C.BSTOP
    MCOPY [a6, a7, s0]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a3
    dma [s1], s2
    C.BSTOP
    MCOPY [a6, a7, s0]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a4
    ldi [s2, 0], ->a1
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    ldi [s2, 2], ->a2
    C.BSTOP
    MCOPY [a6, s2, s4]
    MCOPY [s1, s2, s4]
    C.BSTART.STD FALL
    ldi [s2, 2], ->a3
    ldi [s2, 0], ->a0
    C.BSTOP
    MCOPY [s1, a7, s4]
    C.BSTART.STD FALL
    dma [s1], s2
    ldi [a7, 2], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a4, ->x3
    add a5, s3, ->a5
    dma [a6], a7
    C.BSTOP
    MCOPY [a6, a7, s0]
    C.BSTART.STD FALL
    ldi [a7, 2], ->a1
    hl.sdip a4, a0, [a7, 0]
    ldi [s2, 0], ->a0
    ldi [a7, 2], ->a3
    dma [a6], a7
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0x3c6ef372fe94f917, x3: 0xf4cdd17e9d1d5436, memory: {0x430: (00)*48}}
- name: transfers 26
  given:
    a0: 0xb63e76fb8e33b836
    a1: 0x63c7e0195b
    a2: 0x62396
    a3: 0xfffffffffffffd5a
    a4: -10
    a5: 4
    a6: 0x430
    a7: 0x440
    s0: 0x448
    s1: 0xc40
    s2: 8
    s3: 16
    s4: 0x9e3779b97f4a7c15
    s5: 27
    s6: 0x840
    memory: {0x430: 0b5f15ec4c892ca2 975a3ae1c5ada5e2 b9bec0e3ff77e443 c8b1d00401316755 9f29911ec3dbfb9d 8af52f701b68a36c}
    tiles:
      N#1: U32 | 53 10 | 49 25
      N#2: U32 | 53 41 | 43 44
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->t
    casd [a7], t#1, a0, ->a0
    ldi [s0, 0], ->t
    casd [a7], t#1, a2, ->a3
    C.BSTOP
    MCOPY [s0, s1, s2]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s3; B.IOT N#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 2], ->a2
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add x3, a2, ->x3
    add a5, s4, ->a5
    C.BSTOP
    MCOPY [a6, s1, s5]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a1
    C.BSTOP
    MCOPY [a6, s6, s5]
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s2; B.IOT N#1, mask=1111, <last>; C.BSTOP
    MCOPY [a6, s1, s5]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    ldi [s0, 0], ->t
    casd [a6], t#1, a1, ->a4
    ldi [a6, 0], ->a3
    add x3, a1, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s4, ->a5
    C.BSTOP
    MCOPY [a6, s6, s5]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    ldi [a7, 2], ->a1
    ldi [s0, 0], ->t
    casd [a7], t#1, a2, ->a3
    C.BSTOP
    MCOPY [a7, s6, s5]
    C.BSTART.STD FALL
    ldi [a6, 2], ->a0
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a3, ->x3
    add x3, a0, ->x3
    add a5, s4, ->a5
    ldi [a6, 0], ->t
    casd [a6], t#1, a3, ->a0
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s3; B.IOT N#1, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [a6, 2], ->a4
    C.BSTOP
    MCOPY [a6, s1, s2]
  expect: {a0: 0, a1: 0x9dfbdbc31e91299f, a2: 0, a3: 0, a4: 0, a5: 0xdaa66d2c7ddf7443, x3: 0xc7f1553bd2280647, t: [0, 0x1900000000, 0x1900000000, 0x5567310104d0b1c8], memory: {0x430: (00)*24 350000000a000000 0000000000000000 3100000019000000}}
- name: transfers 27
  given:
    a0: 0xcd8afcd030f8ebc
    a1: 0x6b01fda0ff
    a2: 0x36c3e
    a3: 0x4f3
    a4: 35
    a5: 0xba
    a6: 0x430
    a7: 8
    s0: 0x9e3779b97f4a7c15
    s1: 27
    memory: {0x430: 6e5d15c153d7ef46 30a898e778c87b49 7cf199d2ea066487 ad38350cb9a58886 74f2b40d9f8c8182 621ac07523e4090a}
    tiles:
      N#1: U32 | 22 51 | 48 30
      N#2: U32 | 5 50 | 22 14
  run: |
    C.BSTART.STD FALL
    lbi [a6, 0], ->a0
    ldi [a6, 0], ->a2
    ldi [a6, 2], ->a4
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a1
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a1, ->x3
    add a5, s0, ->a5
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    lbi [a6, 0], ->a3
    ldi [a6, 2], ->a2
    ldi [a6, 2], ->a4
    lbi [a6, 1], ->a0
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 2], ->a3
    lbi [a6, 0], ->a1
    ldi [a6, 0], ->a4
    C.BSTOP
    MSET [a6, a4, s1]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    add x3, a3, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s0, ->a5
    ldi [a6, 2], ->a0
    C.BSTOP
    MSET [a6, a4, s1]
    MSET [a6, a0, s1]
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    MSET [a6, a4, s1]
    MSET [a6, a0, s1]
    C.BSTART.STD FALL
    lbi [a6, 0], ->a2
    ldi [a6, 0], ->a3
    ldi [a6, 2], ->a4
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s0, ->a5
    C.BSTOP
  expect:
    a0: 0x6e6e6e6e6e6e6e6e
    a1: 110
    a2: 110
    a3: 0x6e6e6e6e6e6e6e6e
    a4: 0x6e6e6e6e6e6e6e6e
    a5: 0x78dde6e5fd29f10e
    x3: 0xac195b6047619a07
    memory: {0x431: (6e)*26}
    tiles:
      U#1: &tile9 U32 | 0xc1155d6e 0x46efd753 | 0xe798a830 0x497bc878
      M#1: *tile9
      M#2: U32 | 0x6e6e6e6e*2 | 0x6e6e6e6e*2
- name: transfers 28
  given: {a0: 0x7ab64515cd93e695, a1: 0x9484fea3c9, a2: 0x81d1a, a4: 25, a5: 0xe7, a6: 0x430, a7: 0x438, s0: 0x840, s1: 0x448, s2: 0xc40, s3: 0x9e3779b97f4a7c15, s4: 27, s5: 8, memory: {0x430: 732982a031dbcc3f afc5f93b8186c723 573e33ee37b91727 2ba267c68babec8d 961b59c313ca5538 5ded717ba94fdadc}}
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    ldi [a7, 0], ->a2
    dma [a6], s0
    dma [s1], s2
    ldi [a6, 0], ->a4
    ldi [a7, 2], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s3, ->a5
    C.BSTOP
    MCOPY [s0, s1, s4]
    C.BSTART.STD FALL
    ldi [a7, 0], ->a4
    ldi [a7, 2], ->a3
    ldi [a6, 0], ->a2
    C.BSTOP
    MCOPY [s0, a6, s4]
    MCOPY [s0, a6, s5]
    C.BSTART.STD FALL
    dma [a6], s0
    ldi [a7, 2], ->a1
    add x3, a4, ->x3
    add x3, a3, ->x3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add a5, s3, ->a5
    C.BSTOP
    MCOPY [s0, a6, s5]
    C.BSTART.STD FALL
    dma [a7], s2
    ldi [a7, 0], ->a2
    ldi [s1, 2], ->a4
    dma [s1], s0
    ldi [a6, 0], ->a0
    ldi [s1, 0], ->a0
    add x3, a2, ->x3
    add x3, a4, ->x3
    add x3, a0, ->x3
    add a5, s3, ->a5
    ldi [a7, 1], ->a3
    ldi [a7, 0], ->a4
    ldi [a6, 0], ->a0
    C.BSTOP
  expect: {a0: 0x3fccdb31a0822973, a1: 0x8decab8bc667a22b, a2: 0x23c786813bf9c5af, a3: 0x2717b937ee333e57, a4: 0x23c786813bf9c5af, a5: 0xdaa66d2c7ddf7526, x3: 0x3f4a22f12a84436f, memory: {0x840: 2ba267c68babec8d 961b59c313ca5538 5ded717ba94fdadc, 0xc40: afc5f93b8186c723 573e33ee37b91727 2ba267c68babec8d 961b59c313ca5538 5ded717ba94fdadc}}
- name: tiles 1
  given: {a0: 0x1eb85e7c16a0f204, a1: 0xffffffe857a4493a, a2: 0xfffffffffffda220, a3: 0xd9, a4: -9, a5: 0xf3, tiles: {N#1: U32 | 26 15 | 38 4, N#2: U32 | 54 4 | 13 15}}
  run: |
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->M<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, N#2, mask=1111, <last>, ->U<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, U#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, M#2, mask=1111, <last>, ->U<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT M#2, mask=1111, <last>, ->M<128B>
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, M#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT U#4, mask=1111, <last>, ->T<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#5, mask=1111, <last>, ->T<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, T#2, mask=1111, <last>, ->U<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#6, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#6, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#7, U#8, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT U#8, mask=1111, <last>, ->T<128B>
  expect:
    tiles:
      T#1: U32 | 0 0 | 0 0
      T#2: U32 | 0 0 | 0 0
      T#3: U32 | 0xffffffff*2 | 0xffffffff*2
      T#4: U32 | 0 0 | 0 0
      U#1: U32 | 0xffffffff*2 | 0xffffffff*2
      U#2: U32 | 0xffffff93 0xfffffff7 | 0xffffffe5 0xffffffe1
      U#3: U32 | 54 4 | 13 15
      U#4: U32 | 0 0 | 0 0
      U#5: U32 | 0 0 | 0 0
      U#6: U32 | 0 0 | 0 0
      U#7: U32 | 0xffffffff*2 | 0xffffffff*2
      U#8: U32 | 0xffffffff*2 | 0xffffffff*2
      M#1: U32 | 0xffffffc9 0xfffffffb | 0xfffffff2 0xfffffff0
      M#2: U32 | 53 3 | 12 14
      M#3: U32 | 53 3 | 12 14
- name: tiles 2
  given:
    a0: 0x280497d6c8ca10a2
    a1: 0xffffffe245be84e0
    a2: 0x1113e
    a3: 0xfffffffffffffc77
    a4: -50
    a5: 15
    a6: 0x438
    a7: 0x448
    s0: 16
    s1: 8
    s2: 0x9e3779b97f4a7c15
    memory: {0x430: 36e9912041637842 2c5b51b31cf6f7eb b79ab2d7a849a295 29827f38c157a9c3 ed72d9e844e7ec7e 14dcf0309f70b4c5}
    tiles:
      N#1: U32 | 54 39 | 2 42
      N#2: U32 | 54 42 | 41 43
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, s0; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#1, mask=1111, <last>, ->T<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT T#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s0; B.IOT T#1, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, U#2, mask=1111, <last>, ->M<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT U#2, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT T#2, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a3
    ldi [a6, 0], ->a4
    add x3, a2, ->x3
    add x3, a3, ->x3
    add x3, a4, ->x3
    add a5, s2, ->a5
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, M#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, M#2, mask=1111, <last>, ->M<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, s1; B.IOT M#1, mask=1111, <last>
  expect:
    a2: 0xebf7f61cb3515b2c
    a3: 0xebf7f61cb3515b2c
    a4: 0xebf7f61cb3515b2c
    a5: 0x9e3779b97f4a7c24
    x3: 0xc3e7e25619f41184
    memory: {0x440: 2b0000000c000000 000000000d000000 2b00000001000000 2b00000001000000}
    tiles:
      T#1: U32 | 0 13 | 43 1
      T#2: U32 | 0xb3515b2c 0xebf7f61c | 0 13
      U#1: U32 | 0x387f8229 0xc3a957c1 | 0x30f0dc14 0xc5b4709f
      U#2: U32 | 0xb3515b2c 0xebf7f611 | 43 12
      M#1: U32 | 0xb3515b2c 0xebf7f61c | 0 13
      M#2: U32 | 0 13 | 43 1
      M#3: U32 | 0 0 | 0 0
- name: tiles 3
  given:
    a0: 0xab6d19841b4d31e9
    a1: 0xbd64a789a0
    a2: 0xffffffffffff03d3
    a3: 0x775
    a4: 0x97
    a5: 0xa2
    a6: 27
    a7: 8
    tiles:
      N#1: U32 | 45 14 | 53 20
      N#2: U32 | 39 20 | 28 23
  run: |
    BSTART.VEC TNOT, U32
    (C.B.DIMI 2, 2, 2; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTART.SFU TTRANS, U32)*2
    C.B.DIMI 2, 2, 2
    B.IOT U#2, mask=1111, <last>, ->M<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT U#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT M#2, mask=1111, <last>, ->U<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a7; B.IOT M#1, mask=1111, <last>, ->U<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, mask=1111, <last>, ->M<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT U#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a5; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT U#5, mask=1111, <last>, ->U<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, mask=1111, <last>, ->T<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT T#3, mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    tiles:
      T#1: U32 | 151 151 | 151 151
      T#2: U32 | 151 151 | 151 151
      T#3: U32 | 151 151 | 151 151
      T#4: U32 | 151 151 | 151 151
      U#1: U32 | 0xffffffd2 0xfffffff1 | 0xffffffca 0xffffffeb
      U#2: U32 | 45 53 | 14 20
      U#3: U32 | 99 107 | 68 74
      U#4: U32 | 53 22 | 61 28
      U#5: U32 | 126 134 | 95 101
      U#6: U32 | 153 161 | 122 128
      U#7: U32 | 151 151 | 151 151
      M#1: U32 | 45 14 | 53 20
      M#2: U32 | 72 80 | 41 47
      M#3: U32 | 53 61 | 22 28
      M#4: U32 | 162 162 | 162 162
      M#5: U32 | 162 162 | 162 162
- name: tiles 4
  given:
    a0: 0xf2897de1b62d40a2
    a1: 0x25968f1cb4
    a2: 0xbf2ed
    a3: 0x113
    a4: 47
    a5: 0xfb
    a6: 0x430
    a7: 16
    s0: 8
    memory: {0x430: 2eca28513eefd6a8 6fa9fb88fcbad078 9413030d9e339f5a 27b6d3b8a63dde44 7cf91790cb74be09 6238aa0c4bd11ef2}
    tiles:
      N#1: U32 | 17 9 | 14 15
      N#2: U32 | 39 56 | 7 41
  run: |
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a1; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, U#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT T#3, mask=1111, <last>, ->U<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT U#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT U#2, mask=1111, <last>, ->U<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, U#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT M#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, M#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT M#3, mask=1111, <last>, ->T<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect:
    tiles:
      T#1: U32 | 17 9 | 14 15
      T#2: &tile10 U32 | 0x5128ca2e 0xa8d6ef3e | 0x0d031394 0x5a9f339e
      T#3: &tile11 U32 | 0xa251945c 0x51adde7c | 0x1a062728 0xb53e673c
      T#4: &tile12 U32 | 0x5128ca2e 0xa8d6ef3e | 0x88fba96f 0x78d0bafc
      U#1: *tile10
      U#2: U32 | 0xb62d40a2*2 | 0xb62d40a2*2
      U#3: *tile11
      U#4: *tile11
      U#5: U32 | 0xb62d40a2*2 | 0xb62d40a2*2
      U#6: U32 | 0x587ed4fe 0x07db1f1e | 0xd03367ca 0x6b6ba7de
      U#7: U32 | 0xa251945c 0x51adde7c | 0x11f752de 0xf1a175f8
      U#8: U32 | 0xb62d40a2*2 | 0xb62d40a2*2
      U#9: *tile12
      M#1: U32 | 0x968f1cb4*2 | 0x968f1cb4*2
      M#2: *tile12
      M#3: *tile12
- name: tiles 5
  given:
    a0: 0xa20f80f2d4bb3542
    a1: 0xffffffdc57bb563f
    a2: 0x6417b
    a3: 0xfffffffffffffe03
    a4: 93
    a5: 0xd2
    a6: 0x430
    a7: 16
    s0: 0x440
    s1: 0x9e3779b97f4a7c15
    memory: {0x430: 447c5bd9efebdce5 7a86d8612051cddb 04597ddfa0037b0d 419e884ee0b31721 c7aa58d58467e187 a4e93837833e1ff6}
    tiles:
      N#1: U32 | 18 41 | 14 24
      N#2: U32 | 30 53 | 47 48
  run: |
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, M#1, mask=1111, <last>, ->M<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT M#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s0, 0], ->a3
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT N#2, mask=1111, <last>
    C.BSTART.STD FALL
    ldi [s0, 0], ->a0
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, M#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s0, 0], ->a1
    ldi [a6, 0], ->a4
    add x3, a3, ->x3
    add x3, a0, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add a5, s1, ->a5
    ldi [s0, 0], ->a4
    ldi [a6, 0], ->a0
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, M#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s0, 0], ->a3
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    C.BSTART.STD FALL
    ldi [a6, 0], ->a1
    add x3, a4, ->x3
    add x3, a0, ->x3
    add x3, a3, ->x3
    add x3, a1, ->x3
    add a5, s1, ->a5
    C.BSTOP
  expect:
    a0: 0x350000001e
    a1: 0x350000001e
    a3: 0x350000001e
    a4: 0x350000001e
    a5: 0x3c6ef372fe94f8fc
    x3: 0x1ac000000e4
    memory: {0x430: 1e00000035000000, 0x440: 1e00000035000000, 0x450: 2f00000030000000}
    tiles:
      T#1: U32 | 0 0 | 0 0
      U#1: U32 | 0xfffffffa 0xffffffd3 | 19 0xfffffff0
      M#1: U32 | 12 12 | 33 24
      M#2: U32 | 18 57 | 14 40
      M#3: U32 | 6 45 | 0xffffffed 16
- name: tiles 6
  given: {a0: 0x3184b1add7c97fe9, a1: 0x210b26c0c6, a2: 0x3ead1, a3: 0xb4, a4: 0x9b, a5: 110, a6: 27, tiles: {N#1: U32 | 20 33 | 41 5, N#2: U32 | 46 34 | 17 55}}
  run: |
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, mask=1111, <last>, ->M<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, T#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT T#2, mask=1111, <last>, ->T<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, T#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT T#3, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT T#4, T#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, T#5, mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, U#1, mask=1111, <last>, ->T<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, U#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#5, U#5, mask=1111, <last>, ->T<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT U#4, mask=1111, <last>, ->M<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT M#2, mask=1111, <last>, ->T<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#7, T#8, mask=1111, <last>, ->M<128B>; C.BSTOP
  expect:
    tiles:
      T#1: U32 | 40 66 | 82 10
      T#2: U32 | 80 132 | 164 20
      T#3: U32 | 107 159 | 191 47
      T#4: U32 | 59 27 | 27 59
      T#5: U32 | 166 186 | 218 106
      T#6: U32 | 474 254 | 862 238
      T#7: U32 | 0 0 | 0 0
      T#8: U32 | 220 240 | 272 160
      U#1: U32 | 187 291 | 355 67
      U#2: U32 | 353 477 | 573 173
      U#3: U32 | 166 218 | 186 106
      U#4: U32 | 166 186 | 218 106
      U#5: U32 | 332 372 | 436 212
      M#1: U32 | 40 82 | 66 10
      M#2: U32 | 193 213 | 245 133
      M#3: U32 | 220 240 | 272 160
- name: tiles 7
  given:
    a0: 0x61b82365755a1ae9
    a1: 0x43cd891480
    a2: 0xfffffffffffe6419
    a3: 0xfffffffffffffea2
    a4: 0xa9
    a5: 58
    a6: 0x438
    a7: 27
    s0: 8
    s1: 0x448
    s2: 0x9e3779b97f4a7c15
    memory: {0x430: fd6759a7d607c8ea fe7485cda9caeddf d47287f2e3792653 2ab9b8428dd546c2 6512b26b73b09ba5 5b0d6c86198a2bec}
    tiles:
      N#1: U32 | 46 57 | 51 17
      N#2: U32 | 27 44 | 3 26
  run: |
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a2
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->T<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a7; B.IOT T#3, mask=1111, <last>, ->U<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR s0; B.IOT U#2, mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    ldi [s1, 0], ->a1
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, U#3, mask=1111, <last>, ->U<128B>
    C.BSTART.STD FALL
    ldi [s1, 0], ->a4
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT U#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT U#4, mask=1111, <last>, ->M<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a7; B.IOT M#1, mask=1111, <last>, ->M<128B>
    C.BSTART.STD FALL
    ldi [s1, 0], ->a3
    add x3, a2, ->x3
    add x3, a1, ->x3
    add x3, a4, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT U#5, mask=1111, <last>, ->T<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT M#1, mask=1111, <last>, ->T<128B>
  expect:
    a1: 0xc246d58d42b8b92a
    a2: 0xdfedcaa9cd8574fe
    a3: 0xc246d58d42b8b92a
    a4: 0xc246d58d42b8b92a
    a5: 0x9e3779b97f4a7c4f
    x3: 0x26c24b5195afa07c
    tiles:
      T#1: U32 | 0 0 | 0 0
      T#2: U32 | 27 44 | 3 26
      T#3: U32 | 27 27 | 27 27
      T#4: U32 | 62 62 | 62 62
      U#1: U32 | 0 0 | 0 0
      U#2: U32 | 54 54 | 54 54
      U#3: U32 | 62 62 | 62 62
      U#4: U32 | 0xfffffff8*2 | 0xfffffff8*2
      U#5: U32 | 62 62 | 62 62
      M#1: U32 | 0xfffffff8*2 | 0xfffffff8*2
      M#2: U32 | 19 19 | 19 19
- name: tiles 8
  given:
    a0: 0x7b8058720354085d
    a1: 0x4f2e3777cd
    a2: 0xb52eb
    a3: 87
    a4: 0xb5
    a5: 13
    a6: 0x440
    a7: 8
    s0: 0x430
    s1: 16
    memory: {0x430: 7703623b57c4dc0c 12e56b9f918b70de 4a5215df2b2efbec b250ab873ef2846c db58bc048882d00d 1f7d460b369511e4}
    tiles:
      N#1: U32 | 49 30 | 37 4
      N#2: U32 | 52 50 | 57 13
  run: |
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT T#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT T#1, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT T#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT T#2, mask=1111, <last>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, mask=1111, <last>, ->T<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, mask=1111, <last>, ->M<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, s1; B.IOT M#1, mask=1111, <last>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT T#3, mask=1111, <last>, ->T<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s1; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, mask=1111, <last>, ->M<128B>
  expect:
    memory: {0x430: 4a5215dfb250ab87, 0x440: 2b2efbec3ef2846c dafffffffbffffff}
    tiles:
      T#1: U32 | 0xffffffce 0xffffffe1 | 0xffffffda 0xfffffffb
      T#2: &tile13 U32 | 0xdf15524a 0xecfb2e2b | 0x87ab50b2 0x6c84f23e
      T#3: U32 | 0x20eaadb5 0x1304d1d4 | 0x7854af4d 0x937b0dc1
      T#4: U32 | 0x20eaadb5 0x7854af4d | 0x1304d1d4 0x937b0dc1
      T#5: *tile13
      T#6: U32 | 0xdf15524a 0x87ab50b2 | 0x9f6be512 0xde708b91
      U#1: U32 | 0x3b620377 0x0cdcc457 | 0x9f6be512 0xde708b91
      U#2: U32 | 0xecfb2e2b 0x6c84f23e | 0xffffffda 0xfffffffb
      M#1: U32 | 0xdf15524a 0x87ab50b2 | 0xecfb2e2b 0x6c84f23e
      M#2: U32 | 0xecfb2e2b 0x6c84f23e | 0x04bc58db 0x0dd08288
- name: tiles 9
  given:
    a0: 0xd5c67ee07833414e
    a1: 0x13e5e4661d
    a2: 0xbd1cc
    a3: 0xa4d
    a4: 0x96
    a5: 0xb5
    a6: 0x430
    a7: 16
    s0: 8
    memory: {0x430: 8e06d592d40d8c3d f8a87d0456cae864 e26ac9c7a67e40ae c001a23667daff39 520fcb1035bb7477 ad2f16c6fe12e526}
    tiles:
      N#1: U32 | 20 48 | 50 56
      N#2: U32 | 40 34 | 37 56
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a0
    ldi [a6, 0], ->a3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a1; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a3; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a5; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a1; B.IOT mask=1111, <last>, ->U<128B>
    (C.BSTOP; BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s0; B.IOT mask=1111, <last>, ->M<128B>)*2
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT U#5, mask=1111, <last>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a4
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT M#3, mask=1111, <last>
  expect:
    a0: 0x3d8c0dd492d5068e
    a3: 0x3d8c0dd492d5068e
    a4: 0xe5e4661de5e4661d
    memory: {0x430: 1d66e4e51d66e4e5, 0x440: 1d66e4e51d66e4e5}
    tiles:
      T#1: U32 | 0x92d5068e*2 | 0x92d5068e*2
      T#2: U32 (| 774604 774604)*2
      U#1: U32 | 0xe5e4661d*2 | 0xe5e4661d*2
      U#2: U32 | 40 34 | 37 56
      U#3: U32 | 0x92d5068e*2 | 0x92d5068e*2
      U#4: U32 | 181 181 | 181 181
      U#5: U32 | 0xe5e4661d*2 | 0xe5e4661d*2
      M#1: U32 | 40 34 | 0x047da8f8 0x64e8ca56
      M#2: U32 | 40 34 | 0x047da8f8 0x64e8ca56
      M#3: U32 | 0xe5e4661d*2 | 0xe5e4661d*2
- name: tiles 10
  given: {a0: 0x40de2cce98a3caac, a1: 0x8e290da3e, a2: 0x5a1cd, a3: 0x86b, a4: 24, a5: 77, a6: 27, a7: 8, tiles: {N#1: U32 | 59 5 | 44 48, N#2: U32 | 49 20 | 25 12}}
  run: |
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->T<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT M#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT T#2, mask=1111, <last>, ->U<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a4; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a7; B.IOT M#4, mask=1111, <last>, ->U<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a5; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT M#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT U#2, mask=1111, <last>, ->U<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT U#5, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#5, mask=1111, <last>, ->M<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a7; B.IOT U#5, mask=1111, <last>, ->M<128B>
    (BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#7, mask=1111, <last>, ->U<128B>)*2
  expect:
    tiles:
      T#1: U32 | 59 44 | 5 48
      T#2: U32 | 49 20 | 25 12
      U#1: U32 | 76 47 | 52 39
      U#2: U32 | 0x98a3cab4*2 | 0x98a3cab4*2
      U#3: U32 | 77 77 | 77 77
      U#4: U32 | 0x98a3caac*2 | 0x98a3caac*2
      U#5: U32 | 0x98a3cacf*2 | 0x98a3cacf*2
      U#6: U32 | 0x98a3cad7*2 | 0x98a3cad7*2
      M#1: U32 | 0x98a3caac*2 | 0x98a3caac*2
      M#2: U32 | 0x98a3cac7*2 | 0x98a3cac7*2
      M#3: U32 | 24 24 | 24 24
      M#4: U32 | 0x98a3caac*2 | 0x98a3caac*2
      M#5: U32 | 0x98a3caea*2 | 0x98a3caea*2
      M#6: U32 | 0x98a3cacf*2 | 0x98a3cacf*2
      M#7: U32 | 0x98a3cad7*2 | 0x98a3cad7*2
- name: tiles 11
  given:
    a0: 0x765b2a359a5064cc
    a1: 0xffffffd7e90d500f
    a2: 0x53012
    a3: 0xfffffffffffffedb
    a4: -5
    a5: 92
    tiles:
      N#1: U32 | 39 37 | 54 22
      N#2: U32 | 53 3 | 12 18
  run: |
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, M#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, T#1, mask=1111, <last>, ->T<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, T#2, mask=1111, <last>, ->U<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT M#2, mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, M#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, U#3, mask=1111, <last>, ->M<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, U#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#4, mask=1111, <last>, ->M<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT M#5, M#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT M#5, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT M#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#5, mask=1111, <last>, ->M<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#6, M#6, mask=1111, <last>, ->U<128B>; C.BSTOP
  expect:
    tiles:
      T#1: &tile14 U32 | 0xffffffd8 0xffffffda | 0xffffffc9 0xffffffe9
      T#2: *tile14
      U#1: U32 | 0 0 | 0 0
      U#2: U32 | 0xffffffb0 0xffffffb4 | 0xffffff92 0xffffffd2
      U#3: U32 | 0 0 | 0 0
      U#4: U32 | 0xffffffff*2 | 0xffffffff*2
      U#5: U32 | 0xffffffff*2 | 0xffffffff*2
      U#6: U32 | 0xffffffff*2 | 0xffffffff*2
      U#7: U32 | 0xfffffffe*2 | 0xfffffffe*2
      M#1: *tile14
      M#2: U32 | 0xffffffff*2 | 0xffffffff*2
      M#3: U32 | 0xffffffff*2 | 0xffffffff*2
      M#4: U32 | 0 0 | 0 0
      M#5: U32 | 0 0 | 0 0
      M#6: U32 | 0xffffffff*2 | 0xffffffff*2
      M#7: U32 | 0 0 | 0 0
- name: tiles 12
  given: {a0: 0x2730f3d21d1d9fb5, a1: 0x9fc1cf455c, a2: 0x6b54, a3: 0x85e, a4: 0xa3, a5: 104, tiles: {N#1: U32 | 50 56 | 28 25, N#2: U32 | 52 19 | 3 13}}
  run: |
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#1, mask=1111, <last>, ->T<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT N#2, N#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, mask=1111, <last>, ->U<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, M#1, mask=1111, <last>, ->T<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, U#2, mask=1111, <last>, ->T<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT T#2, mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT T#3, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, U#4, mask=1111, <last>, ->U<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#6, mask=1111, <last>, ->U<128B>
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#7, U#7, mask=1111, <last>, ->U<128B>
    BSTART.VEC TNOT, U32; C.B.DIMI 2, 2, 2; B.IOT U#7, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#7, T#4, mask=1111, <last>, ->U<128B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 2, 2; B.IOT U#8, U#9, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 2, 2, 2; B.IOT U#9, T#4, mask=1111, <last>, ->M<128B>
  expect:
    tiles:
      T#1: U32 | 102 75 | 31 38
      T#2: U32 | 208 76 | 12 52
      T#3: U32 | 208 12 | 76 52
      T#4: U32 | 208 12 | 76 52
      U#1: U32 | 0xffffff97 0xffffffd9 | 0xfffffff9 0xffffffe5
      U#2: U32 | 104 6 | 38 26
      U#3: &tile15 U32 | 0xffffff2f 0xffffffb3 | 0xfffffff3 0xffffffcb
      U#4: U32 | 0 0 | 0 0
      U#5: U32 | 208 76 | 12 52
      U#6: *tile15
      U#7: U32 | 0xffffff2f 0xfffffff3 | 0xffffffb3 0xffffffcb
      U#8: U32 | 0 0 | 0 0
      U#9: U32 | 0xffffffff*2 | 0xffffffff*2
      M#1: U32 | 104 38 | 6 26
      M#2: U32 | 0xffffffff*2 | 0xffffffff*2
- name: tiles 13
  given:
    a0: 0xe13ad4d4540d224e
    a1: 0x6ff126ab78
    a2: 0x8af12
    a3: 0x9e
    a4: 88
    a5: 105
    a6: 8
    a7: 0x448
    s0: 0x438
    s1: 27
    s2: 0x9e3779b97f4a7c15
    memory: {0x430: 0aaa3b2fbdcb824e b3362928deba1376 e4d0e33a9af31ae0 7893154c237d094b 433261869e39cd0f 2e6362f9eb99f21e}
    tiles:
      N#1: U32 | 11 31 | 30 59
      N#2: U32 | 47 57 | 32 41
  run: |
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR a6; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a7, 0], ->a0
    ldi [s0, 0], ->a2
    ldi [a7, 0], ->a2
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT M#1, M#1, mask=1111, <last>, ->U<128B>
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 2, 2; B.IOR s1; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a7, 0], ->a3
    add x3, a0, ->x3
    add x3, a2, ->x3
    add x3, a3, ->x3
    add a5, s2, ->a5
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#2, U#1, mask=1111, <last>, ->T<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a3; B.IOT mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a7, 0], ->a4
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a4; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, T#3, mask=1111, <last>, ->U<128B>
  expect:
    a0: 0x4b097d234c159378
    a2: 0x4b097d234c159378
    a3: 0x4b097d234c159378
    a4: 0x4b097d234c159378
    a5: 0x9e3779b97f4a7c7e
    x3: 0xe11c7769e440ba68
    tiles:
      T#1: U32 | 19 39 | 38 67
      T#2: U32 | 46 66 | 65 94
      T#3: U32 | 0x4c159378*2 | 0x4c159378*2
      U#1: U32 | 0 0 | 0 0
      U#2: U32 | 46 66 | 65 94
      U#3: U32 | 0x4c159378*2 | 0x4c159378*2
      M#1: U32 | 19 39 | 38 67
      M#2: U32 | 0 0 | 0 0
      M#3: U32 | 0x4c159378*2 | 0x4c159378*2
      M#4: U32 | 0x4c159378*2 | 0x4c159378*2
- name: tiles 14
  given:
    a0: 0x23ba73f02c02cb63
    a1: 0x492411bbb
    a2: 0xffffffffffff34ce
    a3: 0x87f
    a4: 121
    a5: 12
    a6: 0x448
    a7: 16
    s0: 0x440
    s1: 0x430
    s2: 8
    memory: {0x430: dc5e748aaa3ac3b9 91d6d051a44f622b b06546943338e966 c1f3b541483d12f0 6fb4da504bc4ff43 f685a87aef3c5c26}
    tiles:
      N#1: U32 | 7 21 | 15 50
      N#2: U32 | 17 13 | 14 30
  run: |
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT N#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, a7; B.IOT N#2, mask=1111, <last>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT N#1, mask=1111, <last>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->U<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT U#1, mask=1111, <last>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT N#2, mask=1111, <last>, ->U<128B>
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT U#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, s2; B.IOT U#1, mask=1111, <last>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 2, 2, 2; B.IOT U#2, mask=1111, <last>, ->U<128B>
    BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT U#2, mask=1111, <last>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, s2; B.IOT mask=1111, <last>, ->M<128B>
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, s2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 2, 2, 2; B.IOT U#5, mask=1111, <last>, ->U<128B>; C.BSTOP
  expect:
    memory: {0x430: 110000000d000000 0e0000001e000000 110000000d000000 0700000015000000 0e0000001e000000 0e0000001e000000}
    tiles:
      T#1: U32 | 17 14 | 13 30
      T#2: U32 | 17 13 | 14 30
      U#1: U32 | 17 13 | 14 30
      U#2: U32 | 17 13 | 14 30
      U#3: U32 | 17 13 | 14 30
      U#4: U32 | 17 13 | 14 30
      U#5: U32 | 7 21 | 14 30
      U#6: U32 | 7 14 | 21 30
      M#1: U32 | 17 13 | 7 21
- name: tiles of several cells 1
  given:
    a0: 0x7170560ed011b328
    a1: 0xffffffcac21fc36a
    a2: 0x499bc
    a3: 0x538
    a4: 0x86
    a5: 100
    a6: 27
    a7: 8
    s0: 0x430
    s1: 0x440
    memory: {0x430: b650245991f5a8ca 8654cea6b26ef82b 36ee5ac1c77456df 62b520affeb4ea12 f77879168a0a4a3f 422246f997085352}
    tiles:
      N#1: U32 valid=8x8 repeat
       | 55 47 5 24 52 26 13
       | 27 28 31 8 6 38 33
       | 49 34 53 14 11 45 32
       | 3 15 4 48 40 25 36
       | 22 7 39 44 10 16 20
      N#2: U32 valid=8x8 repeat
       | 33 31 48 51 35 38 8
       | 12 34 11 53 10 21 29
       | 42 22 49 39 14 18 7
       | 26 52 59 2 58 15 9
       | 57 20 17 41 4 25 37
  run: |
    BSTART.VEC TADDS, U32; C.B.DIMI 8, 8, 8; B.IOR a6; B.IOT N#2, mask=1111, <last>, ->M<256B>
    BSTART.VEC TADDS, U32; C.B.DIMI 8, 8, 8; B.IOR a7; B.IOT N#2, mask=1111, <last>, ->U<256B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT N#2, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 8, 8, 8; B.IOT U#1, mask=1111, <last>, ->T<256B>
    BSTART.VEC TADDS, U32; C.B.DIMI 8, 8, 8; B.IOR a6; B.IOT U#2, mask=1111, <last>, ->T<256B>
    BSTART.TMOV U32; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->T<256B>
    BSTART.VEC TADDS, U32; C.B.DIMI 8, 8, 8; B.IOR a6; B.IOT T#1, mask=1111, <last>, ->M<256B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s0, 0], ->a4
    BSTART.TMOV U32; C.B.DIMI 8, 8, 8; B.IOT T#2, mask=1111, <last>, ->U<256B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT U#3, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.TMOV U32; C.B.DIMI 8, 8, 8; B.IOT U#3, mask=1111, <last>, ->M<256B>
    C.BSTART.STD FALL
    ldi [s1, 0], ->a2
    C.BSTOP
  expect:
    a2: 0xdf5674c7c15aee36
    a4: 0xcaa8f591592450b6
    tiles:
      T#1: &tile16 U32 valid=8x8 repeat
       | 41 39 56 59 43 46 16
       | 20 42 19 61 18 29 37
       | 50 30 57 47 22 26 15
       | 34 60 67 10 66 23 17
       | 65 28 25 49 12 33 45
      T#2: &tile17 U32 valid=8x8 repeat
       | 60 39 69 53 84
       | 58 61 49 79 47
       | 75 38 76 86 44
       | 78 80 66 29 68
       | 62 37 41 85 31
       | 65 48 45 42 52
       | 35 56 34 36 64
      T#3: *tile16
      U#1: *tile16
      U#2: U32 valid=8x8 repeat
       | 33 12 42 26 57
       | 31 34 22 52 20
       | 48 11 49 59 17
       | 51 53 39 2 41
       | 35 10 14 58 4
       | 38 21 18 15 25
       | 8 29 7 9 37
      U#3: *tile17
      U#4: &tile18 U32 valid=8x8 repeat
       | 60 58 75 78 62 65 35
       | 39 61 38 80 37 48 56
       | 69 49 76 66 41 45 34
       | 53 79 86 29 85 42 36
       | 84 47 44 68 31 52 64
      M#1: *tile18
      M#2: U32 valid=8x8 repeat
       | 68 66 83 86 70 73 43
       | 47 69 46 88 45 56 64
       | 77 57 84 74 49 53 42
       | 61 87 94 37 93 50 44
       | 92 55 52 76 39 60 72
      M#3: *tile17
- name: tiles of several cells 2
  given:
    a0: 0x394b6373a2af62c7
    a1: 0xb97e5ff840
    a2: 0xa59fc
    a3: 0x9d9
    a4: -5
    a5: 0xa3
    a6: 0x448
    a7: 32
    s0: 64
    s1: 0x430
    memory: {0x430: a490df277dea5ba8 4f1c0274c78c770f 2137241abcd14e13 4746999f25a6db8e ae87c88d334932dc 7e0a93ff556c5a5e}
    tiles:
      N#1: U32 valid=8x8 repeat
       | 45 54 37 23 2 21 19
       | 29 49 22 17 34 56 51
       | 10 44 40 6 50 55 11
       | 12 35 18 59 52 36 4
       | 25 32 31 53 39 57 20
      N#2: U32 valid=8x8 repeat
       | 29 41 20 38 48 5 40
       | 59 3 51 4 45 17 50
       | 44 58 6 52 36 34 28
       | 26 54 16 37 57 42 2
       | 47 35 43 14 9 46 12
  run: |
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<256B>
    BSTART.VEC TSUB, U32; C.B.DIMI 8, 8, 8; B.IOT M#1, N#2, mask=1111, <last>, ->T<256B>
    BSTART.VEC TNOT, U32; C.B.DIMI 8, 8, 8; B.IOT M#1, mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR a6, a7; B.IOT mask=1111, <last>, ->M<256B>
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR a6, s0; B.IOT mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 8, 8, 8; B.IOT M#3, mask=1111, <last>, ->M<256B>
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR s1, a7; B.IOT mask=1111, <last>, ->T<256B>; C.BSTOP
    BSTART.VEC TXOR, U32; C.B.DIMI 8, 8, 8; B.IOT T#2, T#2, mask=1111, <last>, ->U<256B>
    BSTART.VEC TNOT, U32; C.B.DIMI 8, 8, 8; B.IOT U#1, mask=1111, <last>, ->T<256B>
    BSTART.VEC TNOT, U32; C.B.DIMI 8, 8, 8; B.IOT T#3, mask=1111, <last>, ->U<256B>; C.BSTOP
    (BSTART.VEC TNOT, U32; C.B.DIMI 8, 8, 8; B.IOT U#2, mask=1111, <last>, ->U<256B>)*2
    C.BSTOP
  expect:
    tiles:
      T#1: U32
       | 0x9f99462a 0x8edba5fc 0x8dc8879a 0xdc32490d 0xff930a4e 0x5e5a6c50 0xffffffd8 0xffffffe3
       | 0xffffffc5 0xfffffffd 0xffffffcd 0xfffffffc 0xffffffd3 0xffffffef 0xffffffce 0xffffffc5
       | 0xffffffd4 0xffffffc6 0xfffffffa 0xffffffcc 0xffffffdc 0xffffffde 0xffffffe4 0xffffffd4
       | 0xffffffe6 0xffffffca 0xfffffff0 0xffffffdb 0xffffffc7 0xffffffd6 0xfffffffe 0xffffffe6
       | 0xffffffd1 0xffffffdd 0xffffffd5 0xfffffff2 0xfffffff7 0xffffffd2 0xfffffff4 0xffffffd1
       | 0xffffffe3 0xffffffd7 0xffffffec 0xffffffda 0xffffffd0 0xfffffffb 0xffffffd8 0xffffffe3
       | 0xffffffc5 0xfffffffd 0xffffffcd 0xfffffffc 0xffffffd3 0xffffffef 0xffffffce 0xffffffc5
       | 0xffffffd4 0xffffffc6 0xfffffffa 0xffffffcc 0xffffffdc 0xffffffde 0xffffffe4 0xffffffd4
      T#2: U32
       | 0x27df90a4 0xa85bea7d 0x74021c4f 0x0f778cc7 0x1a243721 0x134ed1bc 0x9f994647 0x8edba625
       | 0x8dc887ae 0xdc324933 0xff930a7e 0x5e5a6c55 0*4
       (| 0*8)*6
      T#3: U32 valid=8x8 repeat | 0xffffffff
      U#1: U32 valid=8x8 repeat | 0
      U#2: U32 valid=8x8 repeat | 0
      U#3: U32 valid=8x8 repeat | 0xffffffff
      U#4: U32 valid=8x8 repeat | 0xffffffff
      M#1: &tile19 U32
       | 0x9f994647 0x8edba625 0x8dc887ae 0xdc324933 0xff930a7e 0x5e5a6c55 0 0
       (| 0*8)*7
      M#2: &tile20 U32
       | 0x6066b9b8 0x712459da 0x72377851 0x23cdb6cc 7140737 0xa1a593aa 0xffffffff*2
       (| 0xffffffff*8)*7
      M#3: *tile19
      M#4: *tile19
      M#5: *tile20
- name: tiles of several cells 3
  given:
    a0: 0x1eeac65c5983dbb8
    a1: 0x2d010abfde
    a2: 0x25b26
    a3: 0x2cd
    a4: 32
    a5: 0xb9
    a6: 0x448
    a7: 32
    memory: {0x430: 35b41edb88a786b9 ea227ca3300e3296 04da8d87b6a8bb1d fbcf94c367d68f45 dfa03d55e627138a f2cbe9c0c6664dc1}
    tiles:
      N#1: U32 valid=8x8 repeat
       | 28 32 23 27 47 18 29
       | 44 57 15 31 50 12 34
       | 22 2 39 33 55 56 24
       | 21 51 58 19 53 36 8
       | 16 14 17 59 30 6 43
      N#2: U32 valid=8x8 repeat
       | 50 47 23 34 40 17 25
       | 22 5 48 49 57 28 16
       | 55 9 31 19 51 42 11
       | 13 53 44 26 18 6 32
       | 39 33 20 3 38 2 56
  run: |
    BSTART.SFU TPARTADD, U32; C.B.DIMI 8, 8, 8; B.IOT N#2, N#2, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 8, 8, 8; B.IOT U#1, N#2, mask=1111, <last>, ->M<256B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 8, 8; B.IOR a5; B.IOT mask=1111, <last>, ->T<256B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 8, 8; B.IOR a5; B.IOT mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 8, 8, 8; B.IOT M#1, mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.VEC TNOT, U32; C.B.DIMI 8, 8, 8; B.IOT M#2, mask=1111, <last>, ->M<256B>
    BSTART.VEC TNOT, U32; C.B.DIMI 8, 8, 8; B.IOT U#2, mask=1111, <last>, ->T<256B>
    BSTART.SFU TPARTADD, U32; C.B.DIMI 8, 8, 8; B.IOT M#3, M#3, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 8, 8, 8; B.IOR a6, a7; B.IOT M#3, mask=1111, <last>; C.BSTOP
    BSTART.SFU TPARTADD, U32; C.B.DIMI 8, 8, 8; B.IOT U#3, M#3, mask=1111, <last>, ->U<256B>
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT mask=1111, <last>, ->T<256B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT mask=1111, <last>, ->U<256B>; C.BSTOP
  expect:
    memory: {0x448: 960000008d000000 4500000066000000 7800000033000000 4b00000096000000 420000000f000000 9000000093000000 ab00000054000000 3000000042000000 a50000001b000000 5d00000039000000 990000007e000000 21000000a5000000 270000009f000000 840000004e000000 3600000012000000 6000000027000000 7500000063000000 3c00000009000000 7200000006000000 a800000075000000 960000008d000000 4500000066000000 7800000033000000 4b00000096000000 420000000f000000 9000000093000000 ab00000054000000 3000000042000000 a50000001b000000 5d00000039000000 990000007e000000 21000000a5}
    tiles:
      T#1: U32 valid=8x8 repeat | 185
      T#2: U32 valid=8x8 repeat | 0xffffff46
      T#3: U32 valid=8x8 repeat | 0x5983dbb8
      U#1: U32 valid=8x8 repeat
       | 100 94 46 68 80 34 50
       | 44 10 96 98 114 56 32
       | 110 18 62 38 102 84 22
       | 26 106 88 52 36 12 64
       | 78 66 40 6 76 4 112
      U#2: U32 valid=8x8 repeat | 185
      U#3: U32 valid=8x8 repeat
       | 300 282 138 204 240 102 150
       | 132 30 288 294 342 168 96
       | 330 54 186 114 306 252 66
       | 78 318 264 156 108 36 192
       | 234 198 120 18 228 12 336
      U#4: U32 valid=8x8 repeat
       | 450 423 207 306 360 153 225
       | 198 45 432 441 513 252 144
       | 495 81 279 171 459 378 99
       | 117 477 396 234 162 54 288
       | 351 297 180 27 342 18 504
      U#5: U32 valid=8x8 repeat | 0x5983dbb8
      M#1: &tile21 U32 valid=8x8 repeat
       | 150 141 69 102 120 51 75
       | 66 15 144 147 171 84 48
       | 165 27 93 57 153 126 33
       | 39 159 132 78 54 18 96
       | 117 99 60 9 114 6 168
      M#2: U32 valid=8x8 repeat
       | 0xffffff69 0xffffff72 0xffffffba 0xffffff99 0xffffff87 0xffffffcc 0xffffffb4
       | 0xffffffbd 0xfffffff0 0xffffff6f 0xffffff6c 0xffffff54 0xffffffab 0xffffffcf
       | 0xffffff5a 0xffffffe4 0xffffffa2 0xffffffc6 0xffffff66 0xffffff81 0xffffffde
       | 0xffffffd8 0xffffff60 0xffffff7b 0xffffffb1 0xffffffc9 0xffffffed 0xffffff9f
       | 0xffffff8a 0xffffff9c 0xffffffc3 0xfffffff6 0xffffff8d 0xfffffff9 0xffffff57
      M#3: *tile21
- name: tiles of several cells 4
  given:
    a0: 0x429d4fc31c713a88
    a1: 0x6efd39afe6
    a2: 0x2fe87
    a3: -46
    a4: 107
    a5: 74
    a6: 0x430
    a7: 64
    s0: 0x440
    s1: 32
    memory: {0x430: 6a524d17a04fb61b baf250981eb22c97 cd5b183d90c5a96f 26d20d249e481208 dcc840e2c16d3fa8 5599639a281cb49f}
    tiles:
      N#1: U32 valid=8x8 repeat
       | 55 47 5 48 14 4 32
       | 22 28 56 58 51 50 34
       | 10 45 53 37 17 23 21
       | 57 43 29 59 15 25 44
       | 24 9 27 39 16 33 35
      N#2: U32 valid=8x8 repeat
       | 57 10 2 31 51 53 17
       | 48 6 46 44 25 9 50
       | 11 5 32 35 24 29 41
       | 36 13 45 56 3 34 12
       | 59 16 14 26 43 42 27
  run: |
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT N#2, mask=1111, <last>, ->M<256B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT N#2, mask=1111, <last>, ->U<256B>
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR a6, a7; B.IOT mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT U#2, mask=1111, <last>, ->T<256B>
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR s0, s1; B.IOT mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT U#2, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 8, 8, 8; B.IOR s0, s1; B.IOT mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT mask=1111, <last>, ->M<256B>; C.BSTOP
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT M#4, mask=1111, <last>, ->M<256B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT M#5, mask=1111, <last>, ->T<256B>
    BSTART.SFU TTRANS, U32; C.B.DIMI 8, 8, 8; B.IOT M#4, mask=1111, <last>, ->M<256B>
  expect:
    tiles:
      T#1: &tile22 U32
       | 0x174d526a 0*7
       | 0x1bb64fa0 0*7
       | 0x9850f2ba 0*7
       | 0x972cb21e 0*7
       | 0x3d185bcd 0*7
       | 0x6fa9c590 0*7
       | 0x240dd226 0*7
       | 0x0812489e 0*7
      T#2: U32 valid=8x8 repeat | 0x1c713a88
      U#1: &tile23 U32 valid=8x8 repeat
       | 57 48 11 36 59
       | 10 6 5 13 16
       | 2 46 32 45 14
       | 31 44 35 56 26
       | 51 25 24 3 43
       | 53 9 29 34 42
       | 17 50 41 12 27
      U#2: &tile24 U32
       | 0x174d526a 0x1bb64fa0 0x9850f2ba 0x972cb21e 0x3d185bcd 0x6fa9c590 0x240dd226 0x0812489e
       (| 0*8)*7
      U#3: &tile25 U32
       | 0x3d185bcd 0x6fa9c590 0x240dd226 0x0812489e 0xe240c8dc 0xa83f6dc1 0x9a639955 0x9fb41c28
       (| 0*8)*7
      U#4: *tile22
      M#1: *tile23
      M#2: *tile24
      M#3: *tile25
      M#4: U32 valid=8x8 repeat | 0x1c713a88
      M#5: U32 valid=8x8 repeat | 0x1c713a88
- name: tiles of several cells 5
  given:
    a0: 0x9967c82ac4cc44f3
    a1: 0x763d504928
    a2: 0xbee3c
    a3: 0x53b
    a4: 108
    a5: 18
    a6: 0x430
    a7: 0x438
    memory: {0x430: a07cbe0e863db11c 9633255330ebb261 dbcef32201bfc0c4 8349ec29d7bb1116 34425dd52ddd5123 a745e4edf798a58c}
    tiles:
      N#1: &tile26 U32 valid=8x8 repeat
       | 8 31 26 21 50 24 45
       | 49 29 33 51 2 15 14
       | 11 32 57 59 18 7 34
       | 25 6 16 30 48 53 17
       | 22 10 42 58 20 28 35
      N#2: U32 valid=8x8 repeat
       | 40 23 42 36 59 24 20
       | 51 53 2 50 44 16 14
       | 19 11 22 30 26 35 28
       | 3 13 12 10 39 49 31
       | 8 37 43 29 48 32 46
  run: |
    C.BSTART.STD FALL
    ldi [a6, 0], ->a1
    ldi [a7, 0], ->a0
    BSTART.VEC TXOR, U32; C.B.DIMI 8, 8, 8; B.IOT N#1, N#1, mask=1111, <last>, ->M<256B>
    BSTART.VEC TSUB, U32; C.B.DIMI 8, 8, 8; B.IOT N#1, M#1, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 8, 8, 8; B.IOT U#1, U#1, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 8, 8, 8; B.IOT U#2, U#2, mask=1111, <last>, ->U<256B>; C.BSTOP
    BSTART.VEC TSUB, U32; C.B.DIMI 8, 8, 8; B.IOT U#2, U#3, mask=1111, <last>, ->T<256B>
    BSTART.VEC TXOR, U32; C.B.DIMI 8, 8, 8; B.IOT T#1, U#3, mask=1111, <last>, ->T<256B>
    BSTART.VEC TXOR, U32; C.B.DIMI 8, 8, 8; B.IOT T#2, T#2, mask=1111, <last>, ->M<256B>
    BSTART.VEC TXOR, U32; C.B.DIMI 8, 8, 8; B.IOT T#2, T#2, mask=1111, <last>, ->T<256B>
    BSTART.VEC TSUB, U32; C.B.DIMI 8, 8, 8; B.IOT T#2, M#2, mask=1111, <last>, ->U<256B>
    C.BSTART.STD FALL
    ldi [a7, 0], ->a4
    C.BSTOP
  expect:
    a0: 0x61b2eb3053253396
    a1: 0x1cb13d860ebe7ca0
    a4: 0x61b2eb3053253396
    tiles:
      T#1: U32 valid=8x8 repeat | 0
      T#2: U32 valid=8x8 repeat | 0
      T#3: U32 valid=8x8 repeat | 0
      U#1: *tile26
      U#2: U32 valid=8x8 repeat | 0
      U#3: U32 valid=8x8 repeat | 0
      U#4: U32 valid=8x8 repeat | 0
      M#1: U32 valid=8x8 repeat | 0
      M#2: U32 valid=8x8 repeat | 0
- name: tiles of several cells 6
  given:
    a0: 0x9d2f8e0a3bc8a2a1
    a1: 0xffffffef300ce807
    a2: 0xa115c
    a3: 0xfffffffffffffd2a
    a4: 24
    a5: 0xfc
    a6: 0x430
    a7: 32
    s0: 64
    s1: 0x438
    s2: 8
    s3: 0x448
    s4: 27
    memory: {0x430: 5326e0777d4aa8b8 eee2f9a345f5bc3c aa045f152190de51 d46d482402a5fdab 28206f7a86a95850 fb370981aceb4d12}
    tiles:
      N#1: U32 valid=8x8 repeat
       | 53 26 36 9 44 27 23
       | 7 20 22 17 12 54 43
       | 25 18 16 32 39 46 4
       | 19 55 45 28 13 58 31
       | 29 42 11 38 50 56 34
      N#2: U32 valid=8x8 repeat
       | 18 26 11 45 41 2 15
       | 43 4 44 53 37 8 39
       | 58 12 7 29 17 27 5
       | 22 25 38 40 23 31 47
       | 36 51 14 3 32 28 56
  run: |
    BSTART.TSTORE U32; C.B.DIMI 8, 8, 8; B.IOR a6, a7; B.IOT N#2, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 8, 8, 8; B.IOR a6, s0; B.IOT N#1, mask=1111, <last>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 8, 8, 8; B.IOR s1, a7; B.IOT N#2, mask=1111, <last>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 8, 8, 8; B.IOR s2; B.IOT N#2, mask=1111, <last>, ->M<256B>
    C.BSTART.STD FALL
    ldi [s3, 0], ->a4
    BSTART.VEC TADDS, U32; C.B.DIMI 8, 8, 8; B.IOR s2; B.IOT M#1, mask=1111, <last>, ->U<256B>
    BSTART.VEC TADDS, U32; C.B.DIMI 8, 8, 8; B.IOR s4; B.IOT U#1, mask=1111, <last>, ->M<256B>
    C.BSTART.STD FALL
    ldi [s3, 0], ->a2
    BSTART.TSTORE U32; C.B.DIMI 8, 8, 8; B.IOR s3, s0; B.IOT U#1, mask=1111, <last>
    BSTART.VEC TADDS, U32; C.B.DIMI 8, 8, 8; B.IOR s2; B.IOT M#2, mask=1111, <last>, ->T<256B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 8, 8, 8; B.IOR a6, a7; B.IOT U#1, mask=1111, <last>
    BSTART.VEC TSUB, U32; C.B.DIMI 8, 8, 8; B.IOT T#1, T#1, mask=1111, <last>, ->U<256B>
  expect:
    a2: 0x200000029
    a4: 0x200000029
    memory: {0x430: 220000002a000000 1b0000003d000000 3900000012000000 1f00000022000000 3b00000014000000 3c00000045000000 3500000018000000 370000003b000000 4a0000001c000000 170000002d000000 210000002b000000 150000004a000000 2600000029000000 3600000038000000 270000002f000000 3f00000026000000 3400000043000000 1e00000013000000 300000002c000000 4800000034000000 220000002a000000 1b0000003d000000 3900000012000000 1f00000022000000 3b00000014000000 3c00000045000000 3500000018000000 370000003b000000 4a0000001c000000 170000002d000000 210000002b000000 150000004a000000 050000003a000000 0b00000026000000 3200000038000000 3400000043000000 1e00000013000000 300000002c000000 4800000034, 0x570: 350000001a000000 2400000009000000 2c0000001b000000 220000002a000000 1b0000003d000000 3900000012000000 1f00000022, 0x5b0: 0700000014000000 1600000011000000 0c00000036000000 3b00000014000000 3c00000045000000 3500000018000000 370000003b, 0x5f0: 1900000012000000 1000000020000000 270000002e000000 4a0000001c000000 170000002d000000 210000002b000000 150000004a}
    tiles:
      T#1: U32 valid=8x8 repeat
       | 69 77 62 96 92 53 66
       | 94 55 95 104 88 59 90
       | 109 63 58 80 68 78 56
       | 73 76 89 91 74 82 98
       | 87 102 65 54 83 79 107
      U#1: U32 valid=8x8 repeat
       | 34 42 27 61 57 18 31
       | 59 20 60 69 53 24 55
       | 74 28 23 45 33 43 21
       | 38 41 54 56 39 47 63
       | 52 67 30 19 48 44 72
      M#1: U32 valid=8x8 repeat
       | 26 34 19 53 49 10 23
       | 51 12 52 61 45 16 47
       | 66 20 15 37 25 35 13
       | 30 33 46 48 31 39 55
       | 44 59 22 11 40 36 64
      M#2: U32 valid=8x8 repeat
       | 61 69 54 88 84 45 58
       | 86 47 87 96 80 51 82
       | 101 55 50 72 60 70 48
       | 65 68 81 83 66 74 90
       | 79 94 57 46 75 71 99
- name: products 1
  given:
    a0: 0x84851d2efd8641dd
    a1: 0xffffffce60c76c5f
    a2: 0xa1b62
    a3: 0x31c
    a4: 65
    a5: 0xc4
    a6: 0x440
    a7: 4
    s0: 0x438
    memory: {0x430: ef75db1ea9b3d93b 9a5f6d7c8b651fac 517dda2414405ead 0b5bed425c32cd22 a457531384e7b899 39588045a28c2338}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 47 57 | 56 3
      N#2: U16 shape=16x4 layout=CUBE_M16 | 57 21 | 20 43
      N#3: U16 shape=8x8 layout=CUBE_N8 | 2 19 | 16 47
      N#4: U16 shape=8x8 layout=CUBE_N8 | 25 19 | 42 28
  run: |
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#1, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#1, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, N#2, mask=1111; B.IOT N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#3, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#2, N#1, mask=1111; B.IOT N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#3, N#2, mask=1111; B.IOT N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#3, N#1, mask=1111; B.IOT N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#4, N#2, mask=1111; B.IOT N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#6, N#1, mask=1111; B.IOT N#6, mask=1111, <last>, ->U<128B>; C.BSTOP
  expect:
    tiles:
      U#1: U32 shape=16x2 layout=CUBE_M16 | 2177676 1475821 | 1348678 2099459
      U#2: U32 shape=16x2 layout=CUBE_M16 | 8144 8550 | 3212 3501
      U#3: U32 shape=16x2 layout=CUBE_M16 | 2450979 2981722 | 1848960 664951
      U#4: U32 shape=16x2 layout=CUBE_M16 | 4624080 4451482 | 3195952 2762057
      U#5: U32 shape=16x2 layout=CUBE_M16 | 4893814 5954894 | 3694708 1326401
      U#6: U32 shape=16x2 layout=CUBE_M16 | 6797181 5921242 | 4542944 4859163
      U#7: U32 shape=16x2 layout=CUBE_M16 | 9429174 9929924 | 5991473 6775120
      M#1: U32 shape=16x2 layout=CUBE_M16 | 3569 2489 | 1526 1148
      M#2: &tile27 U32 shape=16x2 layout=CUBE_M16 | 4575 6061 | 1686 2353
      M#3: *tile27
      N#5: U16 shape=8x8 layout=CUBE_N8 | 32081 9434 | 16404 44382
      N#6: U16 shape=8x8 layout=CUBE_N8 | 24474 31853 | 25995 44063
- name: products 2
  given:
    a0: 0xc1cf9ece62f70e45
    a1: 0x6be692d482
    a2: 0xffffffffffff4250
    a3: 0xfffffffffffffe3d
    a4: 0xb3
    a5: 0xd0
    a6: 0x438
    memory: {0x430: 40c80b923d65137d 895fe39e1b70feb9 8af1ab9874052c06 1de5031fcfe44e17 7ee659b5f754287c 635c41ac8880deda}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 53 40 | 30 37
      N#2: U16 shape=16x4 layout=CUBE_M16 | 53 13 | 34 42
      N#3: U16 shape=8x8 layout=CUBE_N8 | 16 37 | 53 20
      N#4: U16 shape=8x8 layout=CUBE_N8 | 49 22 | 4 59
  run: |
    C.BSTART.STD FALL
    sdi a0, [a6, 0]
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#1, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    sdi a4, [a6, 0]
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#1, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#2, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#3, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#3, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    (sdi a0, [a6, 0])*2
    C.BSTOP
  expect:
    memory: {0x438: 450ef762ce9ecfc1}
    tiles:
      U#1: U32 shape=16x2 layout=CUBE_M16 | 4505 4982 | 5211 3948
      U#2: U32 shape=16x2 layout=CUBE_M16 | 5725 6287 | 4059 4693
      U#3: U32 shape=16x2 layout=CUBE_M16 | 7262 8508 | 6829 6791
      U#4: &tile28 U32 shape=16x2 layout=CUBE_M16 | 2968 2761 | 2441 1850
      U#5: U32 shape=16x2 layout=CUBE_M16 | 10122 9676 | 9486 9024
      U#6: U32 shape=16x2 layout=CUBE_M16 | 9911 10441 | 8663 10017
      M#1: U32 shape=16x2 layout=CUBE_M16 | 1537 2221 | 2770 2098
      M#2: *tile28
      M#3: U32 shape=16x2 layout=CUBE_M16 | 7473 7743 | 7652 5798
- name: products 3
  given:
    a0: 0xd534506b64f3ce44
    a1: 0x8a917fa27d
    a2: 0xbca7f
    a3: -61
    a4: 0x85
    a5: 118
    a6: 0x440
    a7: 4
    memory: {0x430: 3f5b1c72acd5c783 495311ad44eea11b e2c4a06ec37accd6 678431018af041a6 2ee0dc1f92b074ae d98ed22160bd4baa}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 57 7 | 54 19
      N#2: U16 shape=16x4 layout=CUBE_M16 | 48 8 | 55 9
      N#3: U16 shape=8x8 layout=CUBE_N8 | 7 16 | 14 33
      N#4: U16 shape=8x8 layout=CUBE_N8 | 40 4 | 41 53
  run: |
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#3, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#4, N#5, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#4, N#5, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
  expect:
    tiles:
      U#1: &tile29 U32 shape=16x2 layout=CUBE_M16 | 3064 1742 | 3583 2714
      U#2: U32 shape=16x2 layout=CUBE_M16 | 5631 2341 | 6522 3937
      U#3: U32 shape=16x2 layout=CUBE_M16 | 5312 2358 | 6152 3411
      U#4: &tile30 U32 shape=16x2 layout=CUBE_M16 | 448 1032 | 511 1177
      U#5: &tile31 U32 shape=16x2 layout=CUBE_M16 | 3182960 1705958 | 3518251 3044660
      M#1: U32 shape=16x2 layout=CUBE_M16 | 497 1143 | 644 1491
      M#2: *tile29
      M#3: U32 shape=16x2 layout=CUBE_M16 | 945 2175 | 1155 2668
      M#4: U32 shape=16x2 layout=CUBE_M16 | 5760 3390 | 6663 4588
      M#5: *tile31
      M#6: *tile30
      N#5: &tile32 U16 shape=16x4 layout=CUBE_M16 | 50402 28320 | 31427 54988
      N#6: *tile32
- name: products 4
  given:
    a0: 0x4f79066f2cc9713
    a1: 0xfffffff3e81e98f4
    a2: 0xb78bd
    a3: 0x260
    a4: 0x8c
    a5: 68
    a6: 0x440
    a7: 4
    s0: 0x430
    memory: {0x430: 0e2633399f6ceac1 cb018209a995e1d5 bcbe56b024184140 6ae4cc0a7b43bd2b 1223782aaba3f72c 2fc9e99d3f082265}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 19 56 | 47 22
      N#2: U16 shape=16x4 layout=CUBE_M16 | 32 38 | 55 29
      N#3: U16 shape=8x8 layout=CUBE_N8 | 23 44 | 51 41
      N#4: U16 shape=8x8 layout=CUBE_N8 | 50 5 | 48 25
  run: |
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#1, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#2, mask=1111; B.IOT N#5, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#2, N#1, mask=1111; B.IOT N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#3, N#2, mask=1111; B.IOT N#5, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#3, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#6, mask=1111, <last>, ->M<128B>; C.BSTOP
  expect:
    tiles:
      U#1: U32 shape=16x2 layout=CUBE_M16 | 2674 2966 | 2744 3609
      U#2: U32 shape=16x2 layout=CUBE_M16 | 5348 5932 | 5488 7218
      U#3: &tile33 U32 shape=16x2 layout=CUBE_M16 | 1273812 1778842 | 2430876 2483552
      U#4: U32 shape=16x2 layout=CUBE_M16 | 1279160 1784774 | 2436364 2490770
      U#5: U32 shape=16x2 layout=CUBE_M16 | 1277236 1779952 | 2435018 2484552
      U#6: *tile33
      M#1: U32 shape=16x2 layout=CUBE_M16 | 5967 6098 | 4947 6579
      M#2: U32 shape=16x2 layout=CUBE_M16 | 3293 3132 | 2203 2970
      M#3: U32 shape=16x2 layout=CUBE_M16 | 1803303 2075704 | 2869707 2966410
      M#4: U32 shape=16x2 layout=CUBE_M16 | 3600639 4145310 | 5734467 5926241
      M#5: U32 shape=16x2 layout=CUBE_M16 | 1742290 3058169 | 1069628 1780345
      N#5: U16 shape=8x8 layout=CUBE_N8 | 48828 45142 | 6180 16449
      N#6: U16 shape=8x8 layout=CUBE_N8 | 9742 14643 | 27807 49642
- name: products 5
  given:
    a0: 0x6372210091f8ded0
    a1: 0x81d1f64fdc
    a2: 0x6df1b
    a3: 0x14f
    a4: 0x94
    a5: 0x9b
    a6: 0x438
    a7: 4
    s0: 0x430
    memory: {0x430: 48c659f431fa14bf ce432c9a1fe50346 2a999b5219f0c9e0 652bbdd774f70793 f5fb0154cdd1bcd8 e67ca411f8306158}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 27 37 | 38 16
      N#2: U16 shape=16x4 layout=CUBE_M16 | 15 55 | 52 50
      N#3: U16 shape=8x8 layout=CUBE_N8 | 2 57 | 13 22
      N#4: U16 shape=8x8 layout=CUBE_N8 | 48 56 | 9 13
  run: |
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#6, N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#2, N#6, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#3, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#2, N#6, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#5, N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
  expect:
    tiles:
      U#1: &tile34 U32 shape=16x2 layout=CUBE_M16 | 1215 1555 | 2946 3562
      U#2: U32 shape=16x2 layout=CUBE_M16 | 1188396 1485132 | 2976747 3517679
      U#3: U32 shape=16x2 layout=CUBE_M16 | 1736196 3342834 | 3327056 7255320
      U#4: U32 shape=16x2 layout=CUBE_M16 | 1736941 3344899 | 3327810 7259384
      U#5: U32 shape=16x2 layout=CUBE_M16 | 2376792 2970264 | 5953494 7035358
      U#6: U32 shape=16x2 layout=CUBE_M16 | 547800 1857702 | 350309 3737641
      M#1: U32 shape=16x2 layout=CUBE_M16 | 2430 3110 | 5892 7124
      M#2: U32 shape=16x2 layout=CUBE_M16 | 745 2065 | 754 4064
      M#3: *tile34
      N#5: &tile35 U16 shape=16x4 layout=CUBE_M16 | 17358 39468 | 58655 17923
      N#6: *tile35
      N#7: U16 shape=16x4 layout=CUBE_M16 | 50760 62553 | 64049 48916
- name: products 6
  given:
    a0: 0x8172baa37dcabe1e
    a1: 0xffffffde52287464
    a2: 0x2a2b2
    a3: 0xfffffffffffffe22
    a4: 125
    a5: 0xd6
    a6: 0x438
    a7: 0x448
    s0: 0x440
    memory: {0x430: 959b1806917fc78c e6da6a4b94a9473d 0b1f108ea7627b58 2c31d40c32843e37 cbdc2804ac5a82b1 aef797e803bcb5ab}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 6 19 | 31 34
      N#2: U16 shape=16x4 layout=CUBE_M16 | 15 28 | 14 45
      N#3: U16 shape=8x8 layout=CUBE_N8 | 9 51 | 55 39
      N#4: U16 shape=8x8 layout=CUBE_N8 | 28 57 | 59 37
  run: |
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    C.BSTART.STD FALL
    sdi a1, [a6, 0]
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#2, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    sdi a3, [a7, 0]
    sdi a5, [a6, 0]
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#3, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    sdi a1, [s0, 0]
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#5, N#1, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
  expect:
    memory: {0x438: d600000000000000 64742852deffffff 22feffffffffffff}
    tiles:
      U#1: &tile36 U32 shape=16x2 layout=CUBE_M16 | 1289 1045 | 2874 3025
      U#2: U32 shape=16x2 layout=CUBE_M16 | 3867 3135 | 8622 9075
      U#3: U32 shape=16x2 layout=CUBE_M16 | 5542 4992 | 11223 11544
      U#4: U32 shape=16x2 layout=CUBE_M16 | 7217 6849 | 13824 14013
      U#5: *tile36
      M#1: U32 shape=16x2 layout=CUBE_M16 | 2964 2902 | 5475 5494
      M#2: U32 shape=16x2 layout=CUBE_M16 | 2578 2090 | 5748 6050
      M#3: U32 shape=16x2 layout=CUBE_M16 | 2388 2092 | 5023 5932
- name: products 7
  given:
    a0: 0x4f585caa034cbdc9
    a1: 0x451bda6478
    a2: 0x4b52c
    a3: 0x275
    a4: 38
    a5: 0xc6
    a6: 0x448
    a7: 4
    s0: 0x430
    s1: 0x440
    memory: {0x430: ce907b9469206dc5 fe10cc2c457ce9bd 9a1230d99c1ef06a 3e09fa93654a86b1 bc72875f8e39a854 66ea82ff52d6c79f}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 22 4 | 52 46
      N#2: U16 shape=16x4 layout=CUBE_M16 | 52 47 | 32 59
      N#3: U16 shape=8x8 layout=CUBE_N8 | 21 33 | 36 29
      N#4: U16 shape=8x8 layout=CUBE_N8 | 46 21 | 19 44
  run: |
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#1, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#2, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#5, N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#5, N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#3, N#7, mask=1111; B.IOT N#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR s1, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
  expect:
    tiles:
      U#1: U32 shape=16x2 layout=CUBE_M16 | 1088 638 | 3266 3116
      U#2: U32 shape=16x2 layout=CUBE_M16 | 4373 3798 | 5859 6384
      U#3: &tile37 U32 shape=16x2 layout=CUBE_M16 | 2176 1276 | 6532 6232
      U#4: &tile38 U32 shape=16x2 layout=CUBE_M16 | 1413438 1176656 | 2036001 1946419
      M#1: *tile37
      M#2: U32 shape=16x2 layout=CUBE_M16 | 7157 6877 | 8655 9151
      M#3: *tile38
      M#4: U32 shape=16x2 layout=CUBE_M16 | 3560304 3502285 | 4029714 3685909
      N#5: &tile39 U16 shape=16x4 layout=CUBE_M16 | 2366 37882 | 19045 45446
      N#6: *tile39
      N#7: &tile40 U16 shape=16x4 layout=CUBE_M16 | 37070 38011 | 8297 50541
      N#8: U16 shape=16x4 layout=CUBE_M16 | 4762 55600 | 7836 27376
      N#9: *tile40
- name: products 8
  given:
    a0: 0x78013b9a9e8c8bc9
    a1: 0x31ebe57e01
    a2: 0x6c58a
    a3: 0x743
    a4: 62
    a5: 47
    a6: 0x438
    a7: 4
    s0: 0x440
    s1: 0x448
    memory: {0x430: a43ac55b97444ab7 68c00eb645731f7f df50ac5426fa72ea db3683e02eb3e4bd 9df6e77edea2be8d dcf42cf39a1056f8}
    tiles:
      N#1: U16 shape=16x4 layout=CUBE_M16 | 39 54 | 48 30
      N#2: U16 shape=16x4 layout=CUBE_M16 | 29 50 | 19 57
      N#3: U16 shape=8x8 layout=CUBE_N8 | 18 29 | 54 20
      N#4: U16 shape=8x8 layout=CUBE_N8 | 7 49 | 45 22
  run: |
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#1, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#2, N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#3, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#2, N#2, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#4, N#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR a6, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT U#2, N#1, mask=1111; B.IOT N#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR s0, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR s1, a7; B.IOT mask=1111, <last>, ->N<128B>; C.BSTOP
  expect:
    tiles:
      U#1: &tile41 U32 shape=16x2 layout=CUBE_M16 | 2453 2521 | 2698 2185
      U#2: U32 shape=16x2 layout=CUBE_M16 | 9812 10084 | 10792 8740
      U#3: U32 shape=16x2 layout=CUBE_M16 | 13034 11925 | 14212 10431
      U#4: &tile42 U32 shape=16x2 layout=CUBE_M16 | 7359 7563 | 8094 6555
      U#5: U32 shape=16x2 layout=CUBE_M16 | 13430 12295 | 13276 10732
      U#6: U32 shape=16x2 layout=CUBE_M16 | 3514470 3574956 | 3249558 3213378
      M#1: &tile43 U32 shape=16x2 layout=CUBE_M16 | 4906 5042 | 5396 4370
      M#2: *tile42
      M#3: *tile41
      M#4: *tile43
      N#5: U16 shape=8x8 layout=CUBE_N8 | 49256 46606 | 29509 32543
      N#6: U16 shape=8x8 layout=CUBE_N8 | 20703 21676 | 64038 60018
      N#7: U16 shape=8x8 layout=CUBE_N8 | 14043 57475 | 45870 48612

id: PTO-AVS-SCALAR-HL-CASD-MATCH-001
summary: "HL.CASD: elements, lanes, crossings, last places"
instruction: HL.CASD
origin: avs fill, with the model's results
given: {a0: 0x6e8, a3: -91}
run: hl.casd [a0], a1, a2, ->a3
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x800, a1: 0x8000000000000000, a2: 0x7fffffffffffffff, memory: {0x7fe: fe36000000000000 0080df2b}}
    expect: {a3: 0x8000000000000000, memory: {0x800: ffffffffffffff7f}}
  - name: the largest
    given: {a1: 0x7fffffffffffffff, a2: 0x8000000000000000, memory: {0x6e6: 25eeffffffffffff ff7f3fad}}
    expect: {a3: 0x7fffffffffffffff, memory: {0x6e8: 0000000000000080}}
  - name: zero
    given: {a0: 0xa18, a2: -1, memory: {0xa16: d5b9, 0xa20: 363b}}
    expect: {a3: 0, memory: {0xa18: ffffffffffffffff}}
  - name: all ones
    given: {a0: 0xa70, a1: -1, memory: {0xa6e: ad9fffffffffffff ffffca0f}}
    expect: {a3: -1, memory: {0xa70: 0000000000000000}}
  - name: mixed bytes
    given: {a1: 0xd1d0f986b74cff6c, a2: 0x2e2f067948b30093, memory: {0x6e6: 97766cff4cb786f9 d0d1f11b}}
    expect: {a3: 0xd1d0f986b74cff6c, memory: {0x6e8: 9300b34879062f2e}}
  - name: their complement
    given: {a0: 0x878, a1: 0x2e2f067948b30093, a2: 0xd1d0f986b74cff6c, memory: {0x876: 2e999300b3487906 2f2e826a}}
    expect: {a3: 0x2e2f067948b30093, memory: {0x878: 6cff4cb786f9d0d1}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0xacda83e4503cb49a, a1: 0x88faa6473e285f7, a3: 0x688, a4: 0x1c8ddb7c88e346d2, a5: 0x8cd9d7dcef8bd4ca, memory: {0x600: 9ab43c50e483daac, 0x688: d246e3887cdb8d1c}}
    run: hl.casd.f [sp], a0, a1, ->a2; hl.casd.rl [a3], a4, a5, ->a6
    expect: {a2: 0xacda83e4503cb49a, a6: 0x1c8ddb7c88e346d2, memory: {0x600: f785e27364aa8f08, 0x688: cad48befdcd7d98c}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x302d963b1f7c9306, a2: 0xfd7db884fbefe424, memory: {0x540: 06937c1f3b962d30}}
    run: hl.casd.rl [a0], a1, a2, ->a3
    expect: {a3: 0x302d963b1f7c9306, memory: {0x540: 24e4effb84b87dfd}}
  - name: at the end of a line
    given: {a0: 0xa78, a1: 0xbb9b3fd05997f121, a2: 0x6b7639f56d17ecd9, memory: {0xa78: 21f19759d03f9bbb}}
    run: hl.casd.rlf [a0], a1, a2, ->a3
    expect: {a3: 0xbb9b3fd05997f121, memory: {0xa78: d9ec176df539766b}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x753135f3b64f423f, a2: 0xc7c81481edb57b7d, memory_size: 32768, memory: {0x5000: 3f424fb6f3353175}}
    expect: {a3: 0x753135f3b64f423f, memory: {0x5000: 7d7bb5ed8114c8c7}}
  - name: at the end of a page
    given: {a0: 0xeff8, a1: 0xe99408124425c5c9, a2: 0xb70c1374eb37d66d, memory_size: 65536, memory: {0xeff8: c9c52544120894e9}}
    run: hl.casd.aqrl [a0], a1, a2, ->a3
    expect: {a3: 0xe99408124425c5c9, memory: {0xeff8: 6dd637eb74130cb7}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x92fce2ee644033ee, a2: 0xdc84f32cd9155df8, memory: {0xff8: ee334064eee2fc92}}
    expect: {a3: 0x92fce2ee644033ee, memory: {0xff8: f85d15d92cf384dc}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0xc57e67099b729af9, a2: 0x737f4efba484f242, ring: 2, memory: {0xbf8: f99a729b09677ec5}}
    run: hl.casd.rlf [a0], a1, a2, ->a3
    expect: {a3: 0xc57e67099b729af9, memory: {0xbf8: 42f284a4fb4e7f73}}

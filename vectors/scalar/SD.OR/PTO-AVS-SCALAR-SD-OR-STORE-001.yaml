id: PTO-AVS-SCALAR-SD-OR-STORE-001
summary: "SD.OR: elements, updates, lanes, crossings, last places"
instruction: SD.OR
origin: avs fill, with the model's results
run: sd.or [a0], a1
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a0: 0x928}
  cases:
  - name: the smallest
    given: {a0: 0x648, a1: 0x7fffffffffffffff, memory: {0x646: 3821000000000000 008006d9}}
    expect: {memory: {0x648: ffffffffffffffff}}
  - name: the largest
    given: {a1: 0x8000000000000000, memory: {0x926: 304fffffffffffff ff7f6beb}}
    expect: {memory: {0x92f: ff}}
  - name: zero
    given: {a1: -1, memory: {0x926: 5b48, 0x930: b34e}}
    expect: {memory: {0x928: ffffffffffffffff}}
  - name: all ones
    given: {a0: 0x5e0, memory: {0x5de: 6fe5ffffffffffff ffffadb4}}
    expect: {}
  - name: mixed bytes
    given: {a0: 0xaf8, a1: 0x18d56b6cd3747e95, memory: {0xaf6: a1816a818b2c9394 2ae7c711}}
    expect: {memory: {0xaf8: ffffffffffffffff}}
  - name: their complement
    given: {a0: 0x4c0, a1: 0xe72a94932c8b816a, memory: {0x4be: 79ad957e74d36c6b d518f1b2}}
    expect: {memory: {0x4c0: ffffffffffffffff}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a1: 0x808, a3: 0x810, a4: 0x818}
  cases:
  - name: the limits, 0 and 0 to the largest and 1
    given: {a2: 1, a4: -1, a5: 0x818, a6: 0x7fffffffffffffff, a7: 0x820, ra: 0x8000000000000000, s0: 0x828, s1: 0x830, s2: 0x838, s3: 0x840, s4: 0x848, s5: 0x850, s6: 0x858, s7: 0x860, s8: 0x868, x0: 0x870, x1: 0x878, x2: 0x880, memory: {0x828: (0100000000000000)*5 (ff)*47 7fffffffffffffff 7f}}
    run: |
      sd.or [sp], a0
      sd.or [a1], a2
      sd.or [a3], a4
      sd.or [a5], a6
      sd.or [a7], ra
      sd.or [s0], a0
      sd.or [s1], a2
      sd.or [s2], a4
      sd.or [s3], a6
      sd.or [s4], ra
      sd.or [s5], a0
      sd.or [s6], a2
      sd.or [s7], a4
      sd.or [s8], a6
      sd.or [x0], ra
      sd.or [x1], a0
      sd.or [x2], a2
    expect: {memory: {0x808: 0100000000000000 ffffffffffffffff ffffffffffffff7f 0000000000000080, 0x838: ffffffffffffffff ffffffffffffff7f 0100000000000080}}
  - name: the limits, the largest and -1 to the smallest and the smallest
    given: {sp: 0x888, a0: -1, a1: 0x890, a2: 0x7fffffffffffffff, a3: 0x898, a4: 0x8000000000000000, a5: 0x8a0, a7: 0x8a8, ra: 1, s0: 0x8b0, s1: 0x8b8, s2: 0x8c0, memory: {0x888: (ffffffffffffff7f)*3 (0000000000000080)*5}}
    run: sd.or [sp], a0; sd.or [a1], a2; sd.or [a3], a4; sd.or [a5], a6; sd.or [a7], ra; sd.or [s0], a0; sd.or [s1], a2; sd.or [s2], a4
    expect: {memory: {0x88f: ff, 0x89f: ff, 0x8a8: 0100000000000080 ffffffffffffffff ffffffffffffffff}}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {a0: 1, a2: 0x810, a3: 0x80000000, a5: -1, a6: 0x820, a7: 0x828, ra: 0x100000000, s0: 0x830, s1: 0x8000000000000000, s2: 0x838, memory: {0x800: ffffff7f00000000 ffffffff00000000 0000008000000000 00000080ffffffff 0000000001000000 01, 0x837: 80}}
    run: sd.or [sp], a0; sd.or [a1], a0; sd.or [a2], a3; sd.or [a4], a5; sd.or [a6], a0; sd.or [a7], ra; sd.or [s0], s1; sd.or [s2], s1
    expect: {memory: {0x818: ffffffffffffffff 01, 0x82c: 01, 0x83f: 80}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0x77e8391ab06688e6, a2: 0x8817c6e54f997719, memory: {0x800: afabbc62a32f665e afabbc62a32f665e 5054439d5cd099a1 5054439d5cd099a1}}
    run: sd.or [sp], a0; sd.or [a1], a2; sd.or [a3], a0; sd.or [a4], a2
    expect: {memory: {0x800: efabfef2bb3fee7f bfffbd6fe7ef77de f6dc67bd5ef9f9f7 5977dbdffdd69fa9}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0x32be41a36428aa4, a1: 0x688, a2: 0x4ab2646df2936157, memory: {0x600: 95b64e97b8a45015, 0x688: f4bad574118f03ba}}
    run: sd.or.rlf [sp], a0; sd.or.rlf [a1], a2
    expect: {memory: {0x600: b5be4eb7bae47b17, 0x688: f7fbd7f67defb3fa}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x79c88ce2b4fdb263, memory: {0x540: 63cf7cdb8029cc81}}
    expect: {memory: {0x541: fffdffe2adccf9}}
  - name: at the end of a line
    given: {a0: 0xa78, a1: 0x289fd70fd5f6a0fa, memory: {0xa78: 5854f4ff37b5ddd9}}
    run: sd.or.rlf [a0], a1
    expect: {memory: {0xa78: faf4f6ff3ff7dff9}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x55cd564fa98bf3f4, memory_size: 32768, memory: {0x5000: d2ea26d5add15a8d}}
    run: sd.or.f [a0], a1
    expect: {memory: {0x5000: f6fbaffdefd7dfdd}}
  - name: at the end of a page
    given: {a0: 0xeff8, a1: 0x4321c0c802b4ba72, memory_size: 65536, memory: {0xeff8: e79ef021af806ec6}}
    run: sd.or.f [a0], a1
    expect: {memory: {0xeff8: f7bef423efc06fc7}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x95f8c0634c351395, ring: 1, memory: {0xff8: 0ff0abd273d02e8b}}
    run: sd.or.rlf [a0], a1
    expect: {memory: {0xff8: 9ff3bfde73d0fe9f}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0xa221d179d93f2934, ring: 2, memory: {0xbf8: e3bc2a379b280de1}}
    expect: {memory: {0xbf8: f7bd3ffffbf92de3}}

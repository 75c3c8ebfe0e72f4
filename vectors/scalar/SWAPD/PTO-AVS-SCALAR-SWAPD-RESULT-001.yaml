id: PTO-AVS-SCALAR-SWAPD-RESULT-001
summary: "SWAPD: elements, lanes, crossings, last places"
instruction: SWAPD
origin: avs fill, with the model's results
given: {a2: -91}
run: swapd [a0], a1, ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x7d0, a1: 0x7fffffffffffffff, memory: {0x7ce: 2fb7000000000000 00804845}}
    expect: {a2: 0x8000000000000000, memory: {0x7d0: ffffffffffffff7f}}
  - name: the largest
    given: {a0: 0x480, a1: 0x8000000000000000, memory: {0x47e: 8632ffffffffffff ff7fb719}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x480: 0000000000000080}}
  - name: zero
    given: {a0: 0x888, a1: -1, memory: {0x886: 29d5, 0x890: 0222}}
    expect: {a2: 0, memory: {0x888: ffffffffffffffff}}
  - name: all ones
    given: {a0: 0x650, memory: {0x64e: eb61ffffffffffff fffff861}}
    expect: {a2: -1, memory: {0x650: 0000000000000000}}
  - name: mixed bytes
    given: {a0: 0x930, a1: 0xd6cee0eac67916d, memory: {0x92e: 62d8926e9853f111 93f2adf6}}
    expect: {a2: 0xf29311f153986e92, memory: {0x930: 6d9167ac0eee6c0d}}
  - name: their complement
    given: {a0: 0x6e8, a1: 0xf29311f153986e92, memory: {0x6e6: 9c406d9167ac0eee 6c0d217c}}
    expect: {a2: 0xd6cee0eac67916d, memory: {0x6e8: 926e9853f11193f2}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0x948687b8eb30b69f, a2: 0x688, a3: 0xcb5a1348d5ca6d68, memory: {0x600: 16712369931d9499, 0x688: ca3128eaa418856f}}
    run: swapd.rlf [sp], a0, ->a1; swapd.rl [a2], a3, ->a4
    expect: {a1: 0x99941d9369237116, a4: 0x6f8518a4ea2831ca, memory: {0x600: 9fb630ebb8878694, 0x688: 686dcad548135acb}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x461540dd4784bd75, memory: {0x540: 7d3941b7d388189c}}
    run: swapd.rl [a0], a1, ->a2
    expect: {a2: 0x9c1888d3b741397d, memory: {0x540: 75bd8447dd401546}}
  - name: at the end of a line
    given: {a0: 0xa78, a1: 0x36a7086c55621bdd, memory: {0xa78: 4e96269f03f6e23a}}
    run: swapd.aq [a0], a1, ->a2
    expect: {a2: 0x3ae2f6039f26964e, memory: {0xa78: dd1b62556c08a736}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0xf906785a4117b653, memory_size: 32768, memory: {0x5000: 333a73f07e299d4b}}
    expect: {a2: 0x4b9d297ef0733a33, memory: {0x5000: 53b617415a7806f9}}
  - name: at the end of a page
    given: {a0: 0xeff8, a1: 0xb879a499d22a5bfb, memory_size: 65536, memory: {0xeff8: 718e1655e7aae03f}}
    expect: {a2: 0x3fe0aae755168e71, memory: {0xeff8: fb5b2ad299a479b8}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0xc5ff943fd9a613bd, memory: {0xff8: b13ce7f61f79e218}}
    run: swapd.f [a0], a1, ->a2
    expect: {a2: 0x18e2791ff6e73cb1, memory: {0xff8: bd13a6d93f94ffc5}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x47e1059a453520a0, ring: 10, memory: {0xbf8: 325fcea42c3dfdd4}}
    run: swapd.aq [a0], a1, ->a2
    expect: {a2: 0xd4fd3d2ca4ce5f32, memory: {0xbf8: a02035459a05e147}}

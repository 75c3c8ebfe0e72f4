id: PTO-AVS-AGU-C-SDI-BOUND-001
summary: "C.SDI: offsets, crossings, last places"
instruction: C.SDI
origin: avs fill, with the model's results
run: c.sdi t#1, [a0, 1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x4001d6779b5dcd1e, a0: 0x8c8, a1: 0x27611186de01388c, a2: 0x6a8, a3: 0x59e1ca2e59d9cb34, a4: 0x638, a5: 0xac7683759963a3ae, a6: 0x530, a7: 0x83390437d5dc26ff, ra: 0x8a8, memory: {0x5a8: f33b90e110a1244b, 0x630: 2134472973fe9d54, 0x6b0: 933bea8f88e520f4, 0x828: 7376edffac566f50, 0x8c8: 7baffc27296e6eda}}
    run: |
      c.movr sp, ->t
      c.sdi t#1, [a0, 0]
      c.movr a1, ->t
      c.sdi t#1, [a2, 1]
      c.movr a3, ->t
      c.sdi t#1, [a4, -1]
      c.movr a5, ->t
      c.sdi t#1, [a6, 15]
      c.movr a7, ->t
      c.sdi t#1, [ra, -16]
    expect: {t: [0x83390437d5dc26ff, 0xac7683759963a3ae, 0x59e1ca2e59d9cb34, 0x27611186de01388c], memory: {0x5a8: aea36399758376ac, 0x630: 34cbd9592ecae159, 0x6b0: 8c3801de86116127, 0x828: ff26dcd537043983, 0x8c8: 1ecd5d9b77d60140}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x538, t: [0x37863f8db83a8c26], memory: {0x540: f36037f05bcc5db9}}
    expect: {memory: {0x540: 268c3ab88d3f8637}}
  - name: down across a line
    given: {a0: 0xa80, t: [0xaa70453fcd87738d], memory: {0xa78: cd4d085068d923b1}}
    run: c.sdi t#1, [a0, -1]
    expect: {memory: {0xa78: 8d7387cd3f4570aa}}
  - name: up across a page
    given: {a0: 0x4ff8, t: [0x348510ef5f282e06], memory_size: 32768, memory: {0x5000: 0b031935e1171b8f}}
    expect: {memory: {0x5000: 062e285fef108534}}
  - name: down across a page
    given: {a0: 0xf000, t: [0xf44d484e73a729a6], memory_size: 65536, memory: {0xeff8: 25c28b9c97f74683}}
    run: c.sdi t#1, [a0, -1]
    expect: {memory: {0xeff8: a629a7734e484df4}}
  - name: up past the top
    given: {a0: -8, t: [0x92a6d7db373e81cc], memory: {0x8: c3886945c6ff382d}}
    run: c.sdi t#1, [a0, 2]
    expect: {memory: {0x8: cc813e37dbd7a692}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfb8, t: [0x6ae90f2c44c45feb], memory: {0xff8: f7f19d67d1dee84b}}
    run: c.sdi t#1, [a0, 8]
    expect: {memory: {0xff8: eb5fc4442c0fe96a}}
  - name: the end of an application's memory
    given: {a0: 0xc50, t: [0x63534f74b016cae6], ring: 2, memory: {0xbf8: a3be043e2f2fc778}}
    run: c.sdi t#1, [a0, -11]
    expect: {memory: {0xbf8: e6ca16b0744f5363}}

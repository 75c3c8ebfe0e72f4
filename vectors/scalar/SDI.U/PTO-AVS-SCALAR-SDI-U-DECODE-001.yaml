id: PTO-AVS-SCALAR-SDI-U-DECODE-001
summary: "SDI.U: encoding"
instruction: SDI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sdi.u ra, [u#4, 0x135]
    given: {ra: 0x2990bb508cfdf84, u: [28, 29, 30, 0x69b], memory: {0x7d0: 6de98f6a8ed73c40}}
    run: sdi.u ra, [u#4, 0x135]
    expect: {memory: {0x7d0: 84dfcf08b50b9902}}
  - name: the fields of sdi.u x1, [x0, 165]
    given: {x0: 0x993, x1: 0xda470e6a05c35a87, memory: {0xa38: 13b57daea67ee396}}
    run: sdi.u x1, [x0, 165]
    expect: {memory: {0xa38: 875ac3056a0e47da}}
  - name: the fields of sdi.u a7, [s7, -0x1c0]
    given: {a7: 0x80a4070feb484196, s7: 0xad0, memory: {0x910: bdd526ef568f1855}}
    run: sdi.u a7, [s7, -0x1c0]
    expect: {memory: {0x910: 964148eb0f07a480}}
  - name: the fields of sdi.u a4, [s0, 0x2ea]
    given: {a4: 0x4c598f3ace4ce709, s0: 0x246, memory: {0x530: 6f1d15c6410a98b8}}
    run: sdi.u a4, [s0, 0x2ea]
    expect: {memory: {0x530: 09e74cce3a8f594c}}
  - name: the fields of sdi.u s5, [sp, 0x70b]
    given: {sp: 0x1e5, s5: 0xd4472acf41515a07, memory: {0x8f0: 2bb792f4497520de}}
    run: sdi.u s5, [sp, 0x70b]
    expect: {memory: {0x8f0: 075a5141cf2a47d4}}
  - name: the fields of sdi.u x0, [a6, -0x3ea]
    given: {a6: 0xb82, x0: 0x67aa17483483bbaa, memory: {0x798: 933c763eecd6dcb8}}
    run: sdi.u x0, [a6, -0x3ea]
    expect: {memory: {0x798: aabb83344817aa67}}
  - name: the fields of sdi.u s0, [a2, -0x628]
    given: {a2: 0xe20, s0: 0x24f73e97eb5d50f1, memory: {0x7f8: 59c8b807bfed96eb}}
    run: sdi.u s0, [a2, -0x628]
    expect: {memory: {0x7f8: f1505deb973ef724}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xcbba0bd72f8ca74c, a1: 0xaac, memory: {0xaa8: c3afe41496eaf710}}
  cases:
  - name: bit 1 inverted
    run: 0xf8317fdb
  - name: bit 2 inverted
    run: 0xf8317fdd
  - name: bit 3 inverted
    run: 0xf8317fd1
  - name: bit 4 inverted
    run: 0xf8317fc9
  - name: bit 5 inverted
    run: 0xf8317ff9
  - name: bit 6 inverted
    run: 0xf8317f99

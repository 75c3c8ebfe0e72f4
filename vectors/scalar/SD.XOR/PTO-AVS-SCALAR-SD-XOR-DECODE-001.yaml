id: PTO-AVS-SCALAR-SD-XOR-DECODE-001
summary: "SD.XOR: encoding"
instruction: SD.XOR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sd.xor.f [s3], sp
    given: {sp: 0x63a2c97b81e1a392, s3: 0x8c0, memory: {0x8c0: 59fdbd68960ec3e1}}
    run: sd.xor.f [s3], sp
    expect: {memory: {0x8c0: cb5e5ce9edc76182}}
  - name: the fields of sd.xor [ra], u#3
    given: {ra: 0x6a0, u: [28, 29, 0x2858023f40a91197], memory: {0x6a0: b888c6ce9666eea8}}
    run: sd.xor [ra], u#3
    expect: {memory: {0x6a0: 2f996f8ea964b680}}
  - name: the fields of sd.xor.f [x1], s5
    given: {s5: 0xddd06ef2946d9976, x1: 0x5d8, memory: {0x5d8: a6e79adba9af964c}}
    run: sd.xor.f [x1], s5
    expect: {memory: {0x5d8: d07ef74f5bc14691}}
  - name: the fields of sd.xor.rlf [sp], t#3
    given: {sp: 0x4f8, t: [24, 25, 0xc81c62b546210b39], memory: {0x4f8: 35a518ed6550122f}}
    run: sd.xor.rlf [sp], t#3
    expect: {memory: {0x4f8: 0cae39abd0320ee7}}
  - name: the fields of sd.xor.rl [u#1], s2
    given: {s2: 0xb14839f7357127b5, u: [0x698], memory: {0x698: b9e68cb13544c5e4}}
    run: sd.xor.rl [u#1], s2
    expect: {memory: {0x698: 0cc1fd84c27d8d55}}
  - name: the fields of sd.xor.rl [s8], a5
    given: {a5: 0xb071cb03e71a6e4c, s8: 0x898, memory: {0x898: c86fdf219f19c533}}
    run: sd.xor.rl [s8], a5
    expect: {memory: {0x898: 8401c5c69cd2b483}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x760, a1: 0x78dcdebe7a86fe6a, memory: {0x760: b41f34df0d4e967c}}
  cases:
  - name: bit 3 inverted
    run: 0x32315003
  - name: bit 4 inverted
    run: 0x3231501b
  - name: bit 5 inverted
    run: 0x3231502b
  - name: bit 7 inverted
    run: 0x3231508b
  - name: bit 8 inverted
    run: 0x3231510b
  - name: bit 9 inverted
    run: 0x3231520b
  - name: bit 10 inverted
    run: 0x3231540b
  - name: bit 11 inverted
    run: 0x3231580b
  - name: bit 13 inverted
    run: 0x3231700b
  - name: bit 26 inverted
    run: 0x3631500b
  - name: bit 31 inverted
    run: 0xb231500b

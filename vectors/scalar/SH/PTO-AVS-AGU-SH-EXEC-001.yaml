id: PTO-AVS-AGU-SH-EXEC-001
summary: "SH: elements, lanes"
instruction: SH
origin: avs fill, with the model's results
run: sh a0, [a1, a2<<1]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x354b21acff8000, a1: 0x7f4, a2: 7, memory: {0x800: d903ff7fef2c}}
    expect: {memory: {0x802: 0080}}
  - name: the largest
    given: {a0: 0x8ccdaada6ddb7fff, a1: 0x47c, a2: -12, memory: {0x462: e8b400808a27}}
    expect: {memory: {0x464: ff7f}}
  - name: mixed bytes
    given: {a0: 0x738afbd2d223f5ba, a1: 0x4f2, a2: -7, memory: {0x4e2: 299b450a0bdd}}
    expect: {memory: {0x4e4: baf5}}
  - name: their complement
    given: {a0: 0xeac0464faea10a45, a1: 0x8f8, a2: 9, memory: {0x908: 03a9baf5a391}}
    expect: {memory: {0x90a: 450a}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0xfa5f6f059258b6f6, a0: 0x61e, a1: -15, a2: 0x97ecb2b2dadafd1c, a3: 0x632, a4: -8, a5: 0x8d67bc3d5ddcfb7b, a6: 0x630, a7: 10, ra: 0x1a96009c91066f37, s0: 0x66e, s1: -4, s2: 0x147e0fe835f931ab, s3: 0x6a0, s4: -12, s5: 0x23bd47511ebb49d7, s6: 0x6b8, s7: -7, s8: 0xc41916ad34965144, x0: 0x6c2, x1: 5, memory: {0x600: 0f83, 0x622: 2b05, 0x644: 8de1, 0x666: 9925, 0x688: 255c, 0x6aa: 29b5, 0x6cc: 31fa}}
    run: sh sp, [a0, a1<<1]; sh a2, [a3, a4<<1]; sh a5, [a6, a7<<1]; sh ra, [s0, s1<<1]; sh s2, [s3, s4<<1]; sh s5, [s6, s7<<1]; sh s8, [x0, x1<<1]
    expect: {memory: {0x600: f6b6, 0x622: 1cfd, 0x644: 7bfb, 0x666: 376f, 0x688: ab31, 0x6aa: d749, 0x6cc: 4451}}
  - name: at byte 14
    given: {sp: 0x5b9ec42bb442c0b8, a0: 0x700, a1: -9, memory: {0x6ee: b5c6}}
    run: sh sp, [a0, a1<<1]
    expect: {memory: {0x6ee: b8c0}}

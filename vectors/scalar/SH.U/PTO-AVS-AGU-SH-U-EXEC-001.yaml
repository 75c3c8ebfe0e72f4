id: PTO-AVS-AGU-SH-U-EXEC-001
summary: "SH.U: elements, lanes"
instruction: SH.U
origin: avs fill, with the model's results
run: sh.u a0, [a1, a2]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x35a86133edb8000, a1: 0xa3b, a2: 7, memory: {0xa40: b6a0ff7f828f}}
    expect: {memory: {0xa42: 0080}}
  - name: the largest
    given: {a0: 0xbd1ad8697ebf7fff, a1: 0x850, a2: -12, memory: {0x842: 679c008028d8}}
    expect: {memory: {0x844: ff7f}}
  - name: mixed bytes
    given: {a0: 0x379bb6a59cb1c960, a1: 0x6e5, a2: 11, memory: {0x6ee: da7a9f362135}}
    expect: {memory: {0x6f0: 60c9}}
  - name: their complement
    given: {a0: 0x8ca5c09c5b41369f, a1: 0x7d8, a2: -6, memory: {0x7d0: cecc60c9de74}}
    expect: {memory: {0x7d2: 9f36}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x6cebceccbf33709a, a0: 0x5ff, a1: 1, a2: 0xcf1645fb53696fd, a3: 0x624, a4: -2, a5: 0x106a98ba85d9c52b, a6: 0x638, a7: 12, ra: 0x12d0073ce2bc2d2, s0: 0x65f, s1: 7, s2: 0x9df1127bcab3f6fd, s3: 0x67b, s4: 13, s5: 0x672fa909d27ca0ff, s6: 0x6ae, s7: -4, s8: 0x5fcd113472310747, x0: 0x6cf, x1: -3, memory: {0x600: b5b2, 0x622: c72b, 0x644: 4b9d, 0x666: 2522, 0x688: 537d, 0x6aa: e9b1, 0x6cc: 890b}}
    run: sh.u sp, [a0, a1]; sh.u a2, [a3, a4]; sh.u a5, [a6, a7]; sh.u ra, [s0, s1]; sh.u s2, [s3, s4]; sh.u s5, [s6, s7]; sh.u s8, [x0, x1]
    expect: {memory: {0x600: 9a70, 0x622: fd96, 0x644: 2bc5, 0x666: d2c2, 0x688: fdf6, 0x6aa: ffa0, 0x6cc: 4707}}
  - name: at byte 14
    given: {sp: 0x8cd848d9a94d5388, a0: 0x6f5, a1: -7, memory: {0x6ee: 418a}}
    run: sh.u sp, [a0, a1]
    expect: {memory: {0x6ee: 8853}}

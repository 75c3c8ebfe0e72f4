id: PTO-AVS-BLOCK-TSTORE-SHAPE-001
summary: "BSTART.TSTORE: registers, unwritten"
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
given: {a0: 0x416}
run: BSTART.TSTORE.SPART U16; C.B.DIMI 2, 4, 16; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
expect: {fault: TileLegality}
cases:
- rule: A register is written with its own descriptor, and read with that or a smaller region
  given: {a1: 6, memory: {0x414: (a5)*26}}
  cases:
  - name: SPART, a register with another type
    breaks: shared-source-type
    given: {tiles: {S37: S16 shape=4x16 pad=5 published=false | 13942 23435 | -10858 -8362 | -29654 -21686 | 21370 3980}}
  - name: SPART, a register with another layout
    breaks: shared-source-layout
    given: {tiles: {S37: U16 shape=4x16 layout=ColumnMajor pad=5 published=false | 34061 40376 | 64403 19731 | 23153 12254 | 21967 42592}}
  - name: SPART, a register with other physical columns
    breaks: shared-source-shape
    given: {tiles: {S37: U16 shape=8x8 pad=5 published=false | 22958 27137 | 5318 22164 | 61283 6526 | 49787 26369}}
  - name: SPART, a register with a valid row fewer
    breaks: shared-source-region
    given: {tiles: {S37: U16 shape=4x16 pad=5 published=false | 57262 44803 | 60652 42026 | 27679 37417}}
  - name: SPART, a register with a valid column fewer
    breaks: shared-source-region
    given: {tiles: {S37: U16 shape=4x16 pad=5 published=false | 4528 | 54524 | 16881 | 15320}}
  - name: SPART, a register with another capacity
    given: {tiles: {S37: U16 shape=8x16 pad=5 published=false | 46947 30220 | 15061 12401 | 37292 45607 | 41455 59725}}
    expect: {memory: {0x416: 63b70c76a5a5d53a 7130a5a5ac9127b2 a5a5efa14de9}}
  - name: SPART, a register with a larger region
    given:
      tiles:
        S37: U16 shape=4x16 pad=5 published=false
         | 63655 24450 5877
         | 46641 44070 44283
         | 9674 22073 4238
         | 58514 18942 20153
    expect: {memory: {0x416: a7f8825fa5a531b6 26aca5a5ca253956}}
  - name: SPART, a smaller region
    given: {tiles: {S37: U16 shape=4x16 pad=5 | 51083 31082 | 45831 47848 | 8627 12366 | 59404 24989}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 1, 3, 16; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x416: 8bc7a5a5a5a507b3 a5a5a5a5b321}}
  - name: SPART, three columns
    breaks: shared-dimensions-fit
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 2, 4, 3; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
- rule: What no PE has written is stored as any value, from the least capacity that fits
  breaks: shared-dimensions-fit
  given: {a0: 0x400, memory: {0x420: (a5)*26}}
  cases:
  - name: no capacity fits 512 KiB
    given: {a1: 8}
    run: BSTART.TSTORE U64; C.B.DIMI 1, 2; B.DIM zero, 0x8000, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: no capacity fits 65,535 rows
    run: BSTART.TSTORE U8; C.B.DIMI 1, ->LB0; B.DIM zero, 0xffff, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: no capacity fits three columns
    given: {a0: 0x422, a1: 6}
    run: BSTART.TSTORE U16; C.B.DIMI 2, 4, 3; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: no capacity fits more valid columns than physical
    given: {a0: 0x422, a1: 6}
    run: BSTART.TSTORE U16; C.B.DIMI 2, 4, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP

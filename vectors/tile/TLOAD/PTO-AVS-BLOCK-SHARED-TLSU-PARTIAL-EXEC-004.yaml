id: PTO-AVS-BLOCK-SHARED-TLSU-PARTIAL-EXEC-004
summary: "TLOAD: registers, publication, TSTORE unwritten"
instruction: TLOAD
origin: avs fill, with the model's results
given: {a0: 0x416, a1: 6}
run: BSTART.TLOAD U16; C.B.DIMI 2, 4, 16; B.IOR a0, a1; B.IOS mask=1110, ->S37<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: A register is written with its own descriptor, and read with that or a smaller region
  breaks: shared-write-keeps-descriptor
  given: {memory: {0x414: a5a53dd59818a5a5 ac505608a5a566e9 e681a5a563abf557 a5a5}}
  cases:
  - name: Shared, a register with another type
    given: {tiles: {S37: S16 shape=4x16 pad=5 published=false | -8630 6792 | 21128 -4578 | -9304 -673 | 7754 -7604}}
  - name: Shared, a register with another layout
    given: {tiles: {S37: U16 shape=4x16 layout=ColumnMajor pad=5 published=false | 1002 61075 | 2604 53964 | 34388 48279 | 16125 27796}}
  - name: Shared, a register with other physical columns
    given: {tiles: {S37: U16 shape=8x8 pad=5 published=false | 8408 39667 | 57443 36891 | 7588 30579 | 47376 56436}}
  - name: Shared, a register with a valid row fewer
    given: {tiles: {S37: U16 shape=4x16 pad=5 published=false | 1111 19027 | 19770 47003 | 12685 8925}}
  - name: Shared, a register with a valid column fewer
    given: {tiles: {S37: U16 shape=4x16 pad=5 published=false | 34556 | 24217 | 62355 | 58707}}
  - name: Shared, a register with another capacity
    given: {tiles: {S37: U16 shape=8x16 pad=5 published=false | 33894 41178 | 17805 2714 | 7632 30018 | 32984 55187}}
  - name: Shared, a register with a larger region
    given:
      tiles:
        S37: U16 shape=4x16 pad=5 published=false
         | 29166 17317 18777
         | 18065 25939 53367
         | 28024 17999 50512
         | 47153 42911 55369
- rule: A load publishes once every PE has written, PUBLISH needs that, and BROADCAST waits for it
  cases:
  - name: Shared, with a quarter missing
    given:
      a0: 0x402
      memory: {0x400: a5a5eaa6a1f6a5a5 f9f659dea5a573a3 4462a5a57b4daffe a5a5}
      tiles:
        S37: U16 shape=4x16 valid=4x2 initialized=1100 published=false | 53504 34977 5*14 | 25995 60262 5*14 | _*16 | _*16
    run: BSTART.TLOAD U16; C.B.DIMI 2, 4, 16; B.IOR a0, a1; B.IOS mask=0010, ->S37<128B>; BSTOP
    expect:
      tiles:
        S37: U16 shape=4x16 valid=4x2 initialized=1110 published=false
         | 53504 34977 5*14
         | 25995 60262 5*14
         | 41843 25156 _*14
         | _*16
- rule: What no PE has written is stored as any value, from the least capacity that fits
  given: {memory: {0x438: (a5)*26}}
  cases:
  - name: TSTORE, an unallocated register
    given: {a0: 0x43a}
    run: BSTART.TSTORE U16; C.B.DIMI 2, 4, 16; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x43a: xxxxxxxxa5a5xxxx xxxxa5a5xxxxxxxx a5a5xxxxxxxx}}
  - name: TSTORE, a misaligned address
    breaks: access-aligned
    given: {a0: 0x401}
    run: BSTART.TSTORE U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {fault: DataAlignment, address: 0x401}

id: PTO-AVS-BLOCK-FRET-STK-RANGE-001
summary: "FRET.STK: ends, small frames"
instruction: FRET.STK
origin: avs fill, with the model's results
given: {sp: 0x700}
expect: {fault: IllegalInstruction}
cases:
- rule: Both ends of the run are among a0 to x3, and FRET.STK's begins at ra
  breaks: field-not-reserved
  given: {t: [2], u: [3, 3, 3, 3], memory: {0x7e0: b800000000000000 2100000000000000 b14c069a0c930a49 340a}}
  cases:
  - name: DstBegin of 0
    run: 0x40c03041
  - name: DstBegin of 1
    run: 0x40c0b041
  - name: DstBegin of 2
    run: 0x40c13041
  - name: DstBegin of 9
    run: 0x40c4b041
  - name: DstBegin of 11
    run: 0x40c5b041
  - name: DstBegin of 23
    run: 0x40cbb041
  - name: DstBegin of 24
    run: 0x40cc3041
  - name: DstBegin of 28
    run: 0x40ce3041
  - name: DstBegin of 31
    run: 0x40cfb041
  - name: DstEnd of 0
    run: 0x40053041
  - name: DstEnd of 1
    run: 0x40153041
  - name: DstEnd of 24
    run: 0x41853041
  - name: DstEnd of 28
    run: 0x41c53041
  - name: DstEnd of 31
    run: 0x41f53041
- rule: A frame with fewer slots than registers is illegal, and sp does not move
  breaks: frame-holds-registers
  cases:
  - name: no slot
    given: {sp: 0x800, memory: {0x7f0: b2d37ba76d3b0f5f 140a}}
    run: FRET.STK [ra ~ ra], sp!, 0
  - name: a slot short
    given: {sp: 0x7e8, memory: {0x7d8: 0300000000000000 8200000000000000 9100000000000000 c8c92865f0baf564 fe0a}}
    run: FRET.STK [ra ~ s2], sp!, 24
  - name: a slot short of all
    given: {sp: 0x758, memory: {0x748: ff00000000000000 f600000000000000 b700000000000000 5800000000000000 1d00000000000000 8e00000000000000 cb00000000000000 4e00000000000000 c100000000000000 6700000000000000 8000000000000000 de00000000000000 1000000000000000 4f00000000000000 aa00000000000000 6200000000000000 a900000000000000 a300000000000000 1800000000000000 7400000000000000 f700000000000000 4f8b530ce98fff51 8e0b}}
    run: FRET.STK [ra ~ a7], sp!, 168

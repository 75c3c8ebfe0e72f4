id: PTO-AVS-TILE-TEXTRACT-WINDOW-001
summary: "TEXTRACT: window"
instruction: TEXTRACT
origin: avs fill, with the model's results
run: BSTART.SFU TEXTRACT, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: LB0 is the first row and the number of columns, and LB1 the reverse
  tags: [version-specific]
  cases:
  - name: at the far corner
    given:
      tiles:
        T#1: U8
         | 38 3 50 21 15
         | 33 48 36 24 54
         | 8 56 39 35 49
         | 16 57 28 34 13
         | 53 4 41 59 5
    run: BSTART.SFU TEXTRACT, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 28 34 13 | 41 59 5}}
  - name: inside
    given:
      tiles:
        T#1: U8 valid=6x7 repeat
         | 2 13 36 46 55 3 49
         | 47 56 38 50 59 35 6
         | 23 21 53 41 11 12 57
         | 9 10 29 40 42 17 31
         | 37 44 58 48 34 4 39
    run: BSTART.SFU TEXTRACT, U8; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 41 11 | 40 42 | 48 34}}
  - name: far down
    given:
      tiles:
        T#1: U8 valid=36x37 repeat
         | 32 56 15 54 44 30 52
         | 48 19 34 13 39 53 55
         | 45 11 4 16 17 35 6
         | 47 50 26 8 29 23 42
         | 40 27 58 12 59 24 49
    run: BSTART.SFU TEXTRACT, U8; C.B.DIMI 34, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x34 repeat | 58 12 59 24 49 40 27 | 15 54 44 30 52 32 56}}
  - name: far across
    given:
      tiles:
        T#1: U8 valid=36x37 repeat
         | 59 53 40 18 11 54 49
         | 43 9 5 31 28 25 45
         | 44 33 14 22 46 51 6
         | 41 56 26 32 52 57 4
         | 34 17 24 36 29 8 47
    run: BSTART.SFU TEXTRACT, U8; C.B.DIMI 1, 35, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=35x1 repeat | 43 | 44 | 41 | 34 | 59}}
- rule: Any B.DATR makes the padding zero
  tags: [version-specific]
  cases:
  - name: an empty B.DATR
    given: {tiles: {T#1: U8 | 38 50 15 | 20 17 39 | 42 12 10}}
    run: BSTART.SFU TEXTRACT, U8; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 12 10}}
- rule: LB0 is the first row and the number of columns, and LB1 the reverse
  tags: [version-specific]
  cases:
  - name: a row short
    breaks: window-rows-fit
    given: {tiles: {T#1: U8 | 49 58 25 | 17 37 6}}
  - name: a column short
    breaks: window-columns-fit
    given: {tiles: {T#1: U8 | 12 33 | 57 47 | 21 51}}

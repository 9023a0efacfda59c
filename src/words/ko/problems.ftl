## What each problem asks for, under the name of its format

native = 모든 규칙을 담는 형식
boj1194 = 열쇠와 문을 지나 출구로
boj17244 = 아이템을 다 모아 출구로
boj2206 = 벽을 한 번 부수기
boj14442 = 벽을 K번까지 부수기
boj1600 = 나이트 점프 K번까지
boj2178 = 기본 BFS: 왼쪽 위에서 오른쪽 아래로
boj4991 = 더러운 칸 모두 청소하기
leetcode864 = 열쇠 모두 모으기
leetcode1293 = 장애물 k개까지 없애기
programmers1844 = 기본 BFS, 길이 없을 수도 있음
programmers159993 = 레버를 당기고 출구로
abc420d = 차단벽을 뒤바꾸는 스위치
